"""What the scenery does to the pond: its land, its depth and its shade. Lengths are design units."""

import math
from dataclasses import dataclass
from functools import lru_cache
from statistics import median

import numpy as np
from numpy.typing import NDArray

from effects.drawing.arrays import Field, blur, box_distance, noise_at, patch, smoothstep
from effects.scenery import Box, Scenery
from effects.water.clock import STEP_SECONDS
from effects.water.grid import Grid
from effects.water.land import land_of

SHADOW_OFFSET = (11.3, 15.3)
"""How far a shadow on the bed lies to the right and below."""
SHADOW_SOFTNESS = 7.3
_DAMPING, _REEDS_DAMPING = 0.42, 9.0  # a second. Viscosity adds about as much again for a ripple.
_SHORE_SOFTNESS, _SHELF, _REEDS_SOFTNESS, _POOL_SLOPE = 4.7, 28, 6, 46
"""The widths over which these give way to open water."""
_SHORE_DEPTH = 0.15  # a share of the greatest depth
_POOL_DEEPENING = 0.9  # a share of the way from the open water's depth to the greatest
_LAND_SHADE, _POOL_SHADE = 0.85, 0.12
_POOL_SUN = 0.7  # the share of the caustics that is left under a board
_MIDDLE_DEPTH, _RIM_RISE, _LEAST_DEPTH = 0.76, 0.64, 0.1  # of open water, as shares of the greatest depth


@dataclass(frozen=True, eq=False)
class Basin:
    """The ground under one pond. Each array has a value for each cell."""

    scenery: Scenery
    wet: NDArray[np.bool_]
    damping: Field
    depth: Field  # from 0 to 1, as are the rest
    shade: Field
    sun: Field  # the strength of caustics
    pool: Field  # 1 under the board


def survey(grid: Grid, scenery: Scenery) -> Basin:
    """Work out the basin that some scenery makes."""
    scale = grid.unit / grid.cell
    land = land_of(grid, scenery)
    near = blur(land, _SHORE_SOFTNESS * scale)
    # Small islands have narrow shelves, so that a crowded board keeps its deep water.
    radius = median(island[2] for island in scenery.islands) if scenery.islands else math.inf
    shelf = np.tanh(0.8 * near + 2.6 * blur(near, min(0.7 * radius / grid.cell, _SHELF * scale)))
    pool = _pool(grid, scenery.quiet)
    damping = np.full(grid.cells, _DAMPING, np.float32)
    if scenery.reeds:
        reeds = land_of(grid, Scenery(islands=scenery.reeds))
        damping += _REEDS_DAMPING * blur(reeds, _REEDS_SOFTNESS * scale)
    open_depth, dapple = _open_water(grid)

    depth = open_depth + (1 - open_depth) * _POOL_DEEPENING * pool
    depth += (_SHORE_DEPTH - depth) * shelf
    right, down = (round(offset * scale) for offset in SHADOW_OFFSET)
    shadow = np.pad(near, ((down, 0), (right, 0)), mode="edge")[: len(near), : near.shape[1]]
    return Basin(
        scenery,
        wet=land < 0.5,
        damping=damping * STEP_SECONDS,
        depth=depth,
        shade=np.maximum(_POOL_SHADE * pool * (1 - shelf), _LAND_SHADE * shadow),
        sun=dapple * (1 - (1 - _POOL_SUN) * pool) * (1 - shadow).clip(0, 1),
        pool=pool,
    )


def _pool(grid: Grid, box: Box | None) -> Field:
    pool = np.zeros(grid.cells, np.float32)
    if box is not None:
        left, top, width, height = box
        half = (width / 2 / grid.cell, height / 2 / grid.cell)
        slope = _POOL_SLOPE * grid.unit / grid.cell
        centre = grid.to_cells((left + width / 2, top + height / 2))
        where, x, y = patch(grid.cells, centre, (half[0] + slope, half[1] + slope))
        pool[where] = smoothstep(slope, -slope / 4, box_distance(x, y, half, min(*half, slope / 2)))
    return pool


@lru_cache(maxsize=1)
def _open_water(grid: Grid) -> tuple[Field, Field]:
    """Return the depth with no scenery, and the patches where the sun is stronger."""
    x, y = grid.axes
    depth = _MIDDLE_DEPTH - _RIM_RISE * rim(grid, x, y) + 0.07 * noise_at(x, y, 153.3, 7)
    dapple = 0.36 + 0.5 * smoothstep(-1.3, 1.2, noise_at(x, y, 126.7, 8))
    return np.clip(depth, _LEAST_DEPTH, 1), dapple


def rim(grid: Grid, x: Field, y: Field) -> Field:
    """Return 0 in the middle of the pond, rising to 1 in its corners. x and y are in design units."""
    width, height = (side / grid.unit for side in grid.window)
    return smoothstep(0.1, 1.8, (2 * x / width - 1) ** 2 + (2 * y / height - 1) ** 2)

"""What the scenery does to the pond: its depth, its shade, and how waves travel in it."""

import math
from dataclasses import dataclass
from functools import lru_cache
from statistics import median

import numpy as np

from effects.drawing.arrays import Bytes, Field, blur, box_distance, noise_at, patch, smoothstep
from effects.scenery import Box, Scenery
from effects.water.grid import Grid
from effects.water.land import land_of
from effects.water.waves import MAX_SPEED, STEP_SECONDS

WAVE_SPEED = 106.7  # design units a second, in deep water
SHALLOW_SPEED = 0.62  # as a share of that, at the shore
DAMPING = 0.42  # a second
QUIET_DAMPING = 0.55
REEDS_DAMPING = 2.5
SHELF = 28  # design units: the width of the shallows
SHADOW_OFFSET = (11.3, 15.3)  # design units: how far a shadow on the bed lies to the right and below
SHADOW_SOFTNESS = 7.3  # design units

SHORE_DEPTH = 0.15  # of the greatest


@dataclass(frozen=True, eq=False)
class Basin:
    """Each array has a value for each cell."""

    speed: Field
    damping: Field
    liveliness: Field  # how much of the breeze's swell is felt
    depth: Field  # from 0 to 1, as are the next two
    shade: Field  # cast by land and by the board
    sun: Field  # the strength of caustics
    surf: Bytes  # lasting foam, in the units of `Foam.amount`


def survey(grid: Grid, scenery: Scenery) -> Basin:
    scale = grid.unit / grid.cell
    land = land_of(grid, scenery)
    near = blur(land, 4.7 * scale)
    # Small islands have narrow shelves and little surf, so that a crowded board keeps its deep water.
    radius = median(island[2] for island in scenery.islands) if scenery.islands else math.inf
    surf = np.minimum(near * 560, 185) * (near < 0.97) * min(1, 0.15 + radius / grid.unit / 50)
    shelf = np.tanh(0.8 * near + 2.6 * blur(near, min(0.7 * radius / grid.cell, SHELF * scale)))
    quiet = _quiet(grid, scenery.quiet)
    reeds = blur(land_of(grid, Scenery(islands=scenery.reeds)), 6 * scale) if scenery.reeds else 0
    open_depth, dapple = _open_water(grid)

    depth = open_depth + (1 - open_depth) * 0.75 * quiet
    depth += (SHORE_DEPTH - depth) * shelf
    right, down = (round(offset * scale) for offset in SHADOW_OFFSET)
    shadow = np.pad(near, ((down, 0), (right, 0)), mode="edge")[: len(near), : near.shape[1]]
    shade = np.maximum(0.36 * quiet * (1 - shelf), 0.85 * shadow)

    deep_speed = min(WAVE_SPEED * scale * STEP_SECONDS, MAX_SPEED - 0.01)
    return Basin(
        speed=deep_speed * (1 - (1 - SHALLOW_SPEED) * shelf) * (land < 0.5),
        damping=(DAMPING + QUIET_DAMPING * quiet + REEDS_DAMPING * reeds) * STEP_SECONDS,
        liveliness=(1 - 0.5 * quiet) * (1 - 0.8 * reeds),
        depth=depth,
        shade=shade,
        sun=dapple * (1 - 0.45 * quiet) * (1 - 0.99 * shadow),
        surf=surf.astype(np.uint8),
    )


def _quiet(grid: Grid, box: Box | None) -> Field:
    quiet = np.zeros(grid.cells, np.float32)
    if box is not None:
        left, top, width, height = box
        half = (width / 2 / grid.cell, height / 2 / grid.cell)
        fade = 73 * grid.unit / grid.cell
        centre = grid.to_cells((left + width / 2, top + height / 2))
        where, x, y = patch(grid.cells, centre, (half[0] + fade, half[1] + fade))
        quiet[where] = smoothstep(fade, -0.45 * fade, box_distance(x, y, half, min(*half, fade / 2)))
    return quiet


@lru_cache(maxsize=1)
def _open_water(grid: Grid) -> tuple[Field, Field]:
    """Depth with no scenery, and the patches where the sun is stronger."""
    x, y = grid.axes
    depth = 0.76 - 0.64 * rim(grid, x, y) + 0.07 * noise_at(x, y, 153.3, 7)
    dapple = 0.36 + 0.5 * smoothstep(-1.3, 1.2, noise_at(x, y, 126.7, 8))
    return np.clip(depth, 0.1, 1), dapple


def rim(grid: Grid, x: Field, y: Field) -> Field:
    """0 in the middle of the pond, rising to 1 in its corners. x and y are in design units."""
    width, height = (side / grid.unit for side in grid.window)
    return smoothstep(0.1, 1.8, (2 * x / width - 1) ** 2 + (2 * y / height - 1) ** 2)

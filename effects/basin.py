"""What the scenery does to the pond: its depth, its colour, and how waves travel in it."""

import math
from dataclasses import dataclass
from functools import lru_cache
from statistics import median

import numpy as np
import pygame

from effects.bed import rim
from effects.fields import Bytes, Field, blur, box_distance, noise, patch, smoothstep
from effects.grid import BORDER, Grid
from effects.pixels import Pixels, doubled, pack
from effects.scenery import Box, Scenery
from effects.waves import MAX_SPEED, STEP_SECONDS

WAVE_SPEED = 160  # design pixels a second, in deep water
SHALLOW_SPEED = 0.62  # as a share of that, at the shore
DAMPING = 0.42  # a second
QUIET_DAMPING = 0.55
SHELF = 42  # design pixels: the width of the shallows
SHADOW_OFFSET = (17, 23)

SHORE_DEPTH = 0.15  # of the greatest
DEPTHS, SHADES = 256, 64
ABSORPTION = np.array((2.75, 1.3, 1.1))  # of red, green and blue, at full depth
DEEP_COLOUR = np.array((2, 64, 99))


@dataclass(frozen=True)
class Basin:
    # For each cell:
    speed: Field
    damping: Field
    liveliness: Field  # how much of the breeze's swell is felt
    # For each texel:
    clarity: Pixels  # the share of the bed's colour that reaches the eye
    haze: Pixels  # the water's own colour
    sun: Pixels  # the strength of caustics
    surf: Bytes  # lasting foam


def survey(grid: Grid, scenery: Scenery) -> Basin:
    scale = grid.unit / grid.cell
    outline = _land(grid, scenery)
    land = outline[::2, ::2].astype(np.float32) / 255
    near = blur(land, 7 * scale)
    # Small islands have narrow shelves and little surf, so that a crowded board keeps its deep water.
    radius = median(island[2] for island in scenery.islands) if scenery.islands else math.inf
    surf = np.minimum(near * 560, 185) * (near < 0.97) * min(1, 0.15 + radius / grid.unit / 75)
    shelf = np.tanh(0.8 * near + 2.6 * blur(near, min(0.7 * radius / grid.cell, SHELF * scale)))
    quiet = _quiet(grid, scenery.quiet)
    open_depth, dapple = _open_water(grid)

    depth = open_depth + (1 - open_depth) * 0.75 * quiet
    depth += (SHORE_DEPTH - depth) * shelf
    right, down = (round(offset * scale) for offset in SHADOW_OFFSET)
    shadow = np.pad(near, ((down, 0), (right, 0)), mode="edge")[: len(near), : near.shape[1]]
    shade = np.maximum(0.36 * quiet * (1 - shelf), 0.85 * shadow)
    tone = (depth * (DEPTHS - 1)).astype(np.intp) * SHADES + (shade * (SHADES - 1)).astype(np.intp)
    clarity, haze = (doubled(table.take(tone)) for table in _tones())
    sun = (255 * dapple * (1 - 0.45 * quiet) * (1 - 0.99 * shadow)).astype(np.uint8)

    deep_speed = min(WAVE_SPEED * scale * STEP_SECONDS, MAX_SPEED - 0.01)
    return Basin(
        speed=deep_speed * (1 - (1 - SHALLOW_SPEED) * shelf) * (land < 0.5),
        damping=(DAMPING + QUIET_DAMPING * quiet) * STEP_SECONDS,
        liveliness=1 - 0.5 * quiet,
        clarity=clarity,
        haze=haze,
        sun=doubled(sun) * np.uint32(0x01010101),
        surf=doubled(surf.astype(np.uint8)),
    )


def _land(grid: Grid, scenery: Scenery) -> Bytes:
    rows, columns = grid.texels
    land = np.zeros((rows, columns), np.uint8)
    mask = pygame.image.frombuffer(land.data, (columns, rows), "P")
    for x, y, radius in scenery.islands:
        pygame.draw.circle(mask, 255, grid.to_texels((x, y)), radius / grid.texel)
    for bank in scenery.banks:
        if len(bank) < 3:
            raise ValueError(f"a bank needs at least three corners, not {len(bank)}")
        pygame.draw.polygon(mask, 255, [grid.to_texels(corner) for corner in bank])
    # Land that touches the window's edge carries on beyond it, and has no shore there.
    first = 2 * BORDER + 1
    last_column, last_row = (int(side) - 2 for side in grid.to_texels(grid.window))
    for view, last in ((land, last_row), (land.T, last_column)):
        view[:first], view[last:] = view[first], view[last]
    return land


def _quiet(grid: Grid, box: Box | None) -> Field:
    quiet = np.zeros(grid.cells, np.float32)
    if box is not None:
        left, top, width, height = box
        half = (width / 2 / grid.cell, height / 2 / grid.cell)
        fade = 110 * grid.unit / grid.cell
        centre = grid.to_cells((left + width / 2, top + height / 2))
        where, x, y = patch(grid.cells, centre, (half[0] + fade, half[1] + fade))
        quiet[where] = smoothstep(fade, -0.45 * fade, box_distance(x, y, half, 0, min(*half, fade / 2)))
    return quiet


@lru_cache(maxsize=1)
def _open_water(grid: Grid) -> tuple[Field, Field]:
    """Depth with no scenery, and the patches where the sun is stronger."""
    scale = grid.unit / grid.cell
    depth = 0.76 - 0.64 * rim(grid) + 0.07 * noise(grid.cells, 230 * scale, 7)
    dapple = 0.36 + 0.5 * smoothstep(-1.3, 1.2, noise(grid.cells, 190 * scale, 8))
    return np.clip(depth, 0.1, 1), dapple


@lru_cache(maxsize=1)
def _tones() -> tuple[Pixels, Pixels]:
    """Clarity and haze by depth and shade: red is absorbed first, and blue-green is scattered back."""
    depth = np.linspace(0, 1, DEPTHS)[:, None, None]
    shade = np.linspace(0, 1, SHADES)[None, :, None]
    clarity = 235 * np.exp(-ABSORPTION * (depth + 0.04)) * (1 - (0.8, 0.58, 0.52) * shade)
    haze = DEEP_COLOUR * (1 - np.exp(-2.0 * (depth + 0.2))) * (1 - 0.32 * shade)
    return pack(clarity).ravel(), pack(haze).ravel()

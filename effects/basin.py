"""What the scenery does to the pond: its depth, its colour, and how waves travel in it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame

from effects.bed import rim
from effects.fields import Bytes, Field, blur, box_distance, noise, patch, smoothstep
from effects.grid import Grid
from effects.pixels import Pixels, doubled, pack
from effects.scenery import Box, Scenery
from effects.waves import MAX_SPEED, STEP_SECONDS

WAVE_SPEED = 160  # design pixels a second, in deep water
SHALLOW_SPEED = 0.62  # as a share of that, at the shore
DAMPING = 0.42  # a second
QUIET_DAMPING = 0.3
SHADOW_OFFSET = (13, 17)  # design pixels

DEPTHS, SHADES = 256, 64
ABSORPTION = np.array((2.75, 1.3, 1.1))  # of red, green and blue, at full depth
DEEP_COLOUR = np.array((2, 66, 98))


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
    wide = blur(near, 24 * scale)
    # Among many islands the shelves narrow, so that a crowded board keeps its deep water.
    crowd = blur(wide, 60 * scale)
    shelf = np.tanh(0.9 * near + 5 * np.maximum(wide - 0.8 * crowd * (1 - crowd), 0))
    quiet = _quiet(grid, scenery.quiet)
    open_depth, dapple = _open_water(grid)

    depth = (open_depth + (0.97 - open_depth) * 0.7 * quiet) * (1 - 0.85 * shelf)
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
        surf=doubled((np.minimum(near * 640, 215) * (near < 0.97)).astype(np.uint8)),
    )


def _land(grid: Grid, scenery: Scenery) -> Bytes:
    rows, columns = grid.texels
    mask = pygame.Surface((columns, rows), depth=8)
    for x, y, radius in scenery.islands:
        pygame.draw.circle(mask, 255, grid.to_texels((x, y)), radius / grid.texel)
    for bank in scenery.banks:
        if len(bank) < 3:
            raise ValueError(f"a bank needs at least three corners, not {len(bank)}")
        pygame.draw.polygon(mask, 255, [grid.to_texels(corner) for corner in bank])
    land: Bytes = pygame.surfarray.pixels2d(mask).T.copy()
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
    depth = 0.66 - 0.52 * rim(grid) + 0.1 * noise(grid.cells, 230 * scale, 7)
    dapple = 0.34 + 0.62 * smoothstep(-1.3, 1.2, noise(grid.cells, 190 * scale, 8))
    return np.clip(depth, 0.1, 1), dapple


@lru_cache(maxsize=1)
def _tones() -> tuple[Pixels, Pixels]:
    """Clarity and haze by depth and shade: red is absorbed first, and blue-green is scattered back."""
    depth = np.linspace(0, 1, DEPTHS)[:, None, None]
    shade = np.linspace(0, 1, SHADES)[None, :, None]
    clarity = 235 * np.exp(-ABSORPTION * (depth + 0.04)) * (1 - 0.62 * shade)
    haze = DEEP_COLOUR * (1 - np.exp(-2.0 * (depth + 0.1))) * (1 - 0.36 * shade)
    return pack(clarity).ravel(), pack(haze).ravel()

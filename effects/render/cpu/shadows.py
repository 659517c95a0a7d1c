"""The soft shadows that floating things cast on the bed."""

import math
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import patch, smoothstep
from effects.drawing.pixels import as_surface, pack
from effects.scenery import Body, Point
from effects.water.basin import SHADOW_OFFSET, SHADOW_SOFTNESS
from effects.water.grid import Grid
from effects.water.shapes import distance_outside, reach_of

Shadow = tuple[pygame.Surface, tuple[int, int]]  # a sprite and its corner, in texels

SHADOW_COLOUR = np.array((128, 133, 139), np.float32)  # deep blue, as the shader stores colours
SHADOW_DEPTH = 170  # of 255
SHADOW_ANGLES = 60


def shadow(grid: Grid, body: Body) -> Shadow:
    centre, half_size, angle = body.centre, body.half_size, body.angle
    half = (round(half_size[0] / grid.texel), round(half_size[1] / grid.texel))
    turn = 0 if half[0] == half[1] else round(angle / math.pi * SHADOW_ANGLES) % SHADOW_ANGLES
    sprite = _shadow_sprite(half, turn, SHADOW_SOFTNESS * grid.unit / grid.texel)
    x, y = grid.to_texels(
        (centre[0] + SHADOW_OFFSET[0] * grid.unit, centre[1] + SHADOW_OFFSET[1] * grid.unit)
    )
    return sprite, (round(x) - sprite.width // 2, round(y) - sprite.height // 2)


@lru_cache(maxsize=256)
def _shadow_sprite(half: Point, turn: int, softness: float) -> pygame.Surface:
    angle = turn * math.pi / SHADOW_ANGLES
    wide, tall = (math.ceil(side) for side in reach_of(half, angle, softness))
    _, x, y = patch((2 * tall + 1, 2 * wide + 1), (wide, tall), (wide, tall))
    cover = smoothstep(softness, -softness, distance_outside(x, y, half, angle))
    alpha = np.rint(cover * SHADOW_DEPTH)
    # Premultiplied, and rounded up so that no byte of the shader's picture falls below 128.
    return as_surface(pack(np.ceil(alpha[..., None] / 255 * SHADOW_COLOUR), alpha))

"""The flagstones that mark a board's cells. They lie on the bed, so every wave bends their joints."""

import random
from typing import NamedTuple

import numpy as np
import pygame

from effects.drawing.arrays import box_distance, noise, smoothstep
from effects.drawing.pixels import as_surface, pack
from effects.places.look import Look
from effects.scenery import Scenery

_SHAPES = 3
_JOINT, _CORNER, _BEVEL, _KERB = 0.02, 0.1, 0.06, 0.09  # shares of a stone's side
_SOFTNESS = 1.9  # the picture's pixels: a sharper joint would show steps where the processor bends it
_COVER = 0.5, 0.3  # how much of the bed the dark stones hide, and the pale ones
_MORTAR_ALPHA = 120


class Paving(NamedTuple):
    picture: pygame.Surface
    box: pygame.FRect
    """Its place in the window."""


def paving(scenery: Scenery, look: Look, pixel: float) -> Paving | None:
    """Paint the scenery's flagstones, if it has any, with `pixel` window pixels to each of the picture's."""
    if not (scenery.paving and scenery.quiet):
        return None
    (columns, rows), board = scenery.paving, pygame.FRect(scenery.quiet)
    side = board.width / columns / pixel
    kerb = max(1, round(_KERB * side))
    size = round(columns * side) + 2 * kerb, round(rows * side) + 2 * kerb
    picture, mortar = pygame.Surface(size, pygame.SRCALPHA), (*look.mortar, _MORTAR_ALPHA)
    picture.fill((*look.mortar, 0))
    pygame.draw.rect(picture, mortar, picture.get_rect(), border_radius=2 * kerb)
    stones = [[_stone(look, int(side) + 1, cover, shape) for shape in range(_SHAPES)] for cover in _COVER]
    rng = random.Random(1)
    for row, column in np.ndindex(rows, columns):
        stone = rng.choice(stones[(row + column) % 2])
        corner = kerb + round(column * side), kerb + round(row * side)
        picture.fill((0, 0, 0, 0), stone.get_rect(topleft=corner))
        picture.blit(stone, corner)
    box = pygame.FRect(board.x - kerb * pixel, board.y - kerb * pixel, size[0] * pixel, size[1] * pixel)
    return Paving(picture, box)


def _stone(look: Look, side: int, cover: float, shape: int) -> pygame.Surface:
    """Paint one stone in its mortar."""
    axis = (np.arange(side, dtype=np.float32) + 0.5) / side - 0.5
    x, y = axis[None, :], axis[:, None]
    outside = box_distance(x, y, (0.5 - _JOINT,) * 2, _CORNER) + 0.004 * noise(4 * x + 2, 4 * y + 2, shape)
    is_mortar = smoothstep(-_SOFTNESS / side, _SOFTNESS / side, outside)
    mottle = noise(3 * x + 2, 3 * y + 2, shape + 3)
    gloom = smoothstep(-_BEVEL, 0, outside) * (0.08 + 0.16 * (x + y)) + 0.03 * mottle
    stone_alpha, mortar_alpha = (cover + gloom) * (1 - is_mortar), _MORTAR_ALPHA / 255 * is_mortar
    alpha = stone_alpha + mortar_alpha
    dark = 0.8 * np.array(look.deep_colour)
    colour = dark + (mortar_alpha / alpha)[..., None] * (look.mortar - dark)
    return as_surface(pack(colour, 255 * alpha))

"""Sprites that ride on the simulated surface."""

import pygame
from pygame import Surface

from game.ui.canvas import Canvas, Point
from game.ui.sprite_cache import cached_sprite

Sway = tuple[float, float, float]
"""A shift in x and y, and a tilt in degrees, as the stage reads them from the water."""

_TILT_STEP = 0.4


@cached_sprite
def _tilted(sprite: Surface, steps: int) -> Surface:
    # Level sprites are resampled too, or they would look sharper for a moment as they rock through level.
    return pygame.transform.rotozoom(sprite, -(steps + 0.5) * _TILT_STEP, 1)


def put_afloat(canvas: Canvas, sprite: Surface, centre: Point, sway: Sway, opacity: float = 1.0) -> None:
    x, y, tilt = sway
    canvas.put(_tilted(sprite, int(tilt // _TILT_STEP)), (centre[0] + x, centre[1] + y), opacity)

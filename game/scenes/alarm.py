"""The sign that a run is nearly over."""

import pygame
from pygame import Surface

from effects.drawing.sprite_cache import cached_sprite
from game.ui.canvas import Canvas
from game.ui.theme import paint


def draw_alarm(canvas: Canvas, strength: float) -> None:
    """Draw a red glow along the edges of the window."""
    (width, height), depth = canvas.layout.size, canvas.layout.px(70)
    for side, corner in enumerate(((0, 0), (0, 0), (0, height - depth), (width - depth, 0))):
        canvas.put_at(_glow(height if side % 2 else width, depth, side), corner, strength)


@cached_sprite
def _glow(length: int, depth: int, quarter_turns: int) -> Surface:
    """Paint a strip that is brightest along its top edge, and turn it to the left."""
    strip = Surface((1, depth), pygame.SRCALPHA)
    for row in range(depth):
        strip.set_at((0, row), paint((255, 50, 36), round(190 * (1 - row / depth) ** 2)))
    return pygame.transform.rotate(pygame.transform.scale(strip, (length, depth)), 90 * quarter_turns)

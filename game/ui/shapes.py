"""Smooth-edged boxes, discs and rings. pygame's own rounded rectangles are jagged."""

import numpy as np
import pygame
from pygame import Rect, Surface

from effects.drawing.arrays import Field, box_distance
from effects.drawing.sprite_cache import cached_sprite
from game.art.paint import grid
from game.ui.theme import CLEAR, Paint

_SHADOW: Paint = (0, 14, 22, 110)


@cached_sprite
def box(
    size: tuple[int, int], radius: int, fill: Paint, edge: Paint = CLEAR, line: int = 1, shadow: int = 0
) -> Surface:
    """Paint a rounded box. A shadow makes the sprite larger all round, so place it by its centre."""
    width, height = max(size[0], 2), max(size[1], 2)
    radius = min(radius, width // 2, height // 2)
    # Only the corners are computed: the straight sides between them are one pixel, stretched.
    corner = max(radius, line) + shadow
    core = min(width, 2 * corner + 1), min(height, 2 * corner + 1)
    distance = _distance(core, radius, shadow, 0)
    inside = np.clip(0.5 - distance, 0, 1)
    layers = [(fill, inside), (edge, inside - np.clip(0.5 - distance - line, 0, 1))]
    if shadow:
        falloff = np.clip(0.6 - _distance(core, radius, shadow, shadow / 4) / (1.25 * shadow), 0, 1)
        layers.insert(0, (_SHADOW, falloff**2 * (1 - inside)))
    return _stretched(_composite(layers), (width + 2 * shadow, height + 2 * shadow))


@cached_sprite
def pierced(
    sprite: Surface, corner: tuple[int, int], size: tuple[int, int], radius: int, glass: Paint
) -> Surface:
    """Cut a rounded window out of a copy of the sprite, and glaze it."""
    framed = sprite.copy()
    framed.blit(box(size, radius, (0, 0, 0, 255)), corner, special_flags=pygame.BLEND_RGBA_SUB)
    framed.blit(box(size, radius, glass), corner)
    return framed


def disc(radius: float, fill: Paint, edge: Paint = CLEAR, line: float = 1) -> Surface:
    side = 2 * max(1, round(radius))
    return box((side, side), side, fill, edge, max(1, round(line)))


def ring(radius: float, colour: Paint, line: float) -> Surface:
    return disc(radius, CLEAR, colour, line)


def _distance(size: tuple[int, int], radius: int, margin: int, drop: float) -> Field:
    """Compute the signed distance from a rounded box, for each pixel of it and of a margin around it."""
    x, y = grid(size[0] + 2 * margin, size[1] + 2 * margin)
    return box_distance(x, y - drop, (size[0] / 2, size[1] / 2), radius)


def _composite(layers: list[tuple[Paint, Field]]) -> Surface:
    height, width = layers[0][1].shape
    pixels = np.zeros((height, width, 4), np.float32)
    for (red, green, blue, opacity), cover in layers:
        if opacity:
            alpha = (cover * (opacity / 255)).astype(np.float32)[..., None]
            pixels += (np.array((blue, green, red, 255), np.float32) - pixels) * alpha
    pixels[..., :3] *= 255 / np.maximum(pixels[..., 3:], 1e-3)
    return pygame.image.frombytes((pixels + 0.5).astype(np.uint8).tobytes(), (width, height), "BGRA")


def _stretched(core: Surface, size: tuple[int, int]) -> Surface:
    if core.size == size:
        return core
    sprite = Surface(size, pygame.SRCALPHA)
    for x, width, to_x, to_width in _thirds(core.width, size[0]):
        for y, height, to_y, to_height in _thirds(core.height, size[1]):
            target = sprite.subsurface(Rect(to_x, to_y, to_width, to_height))
            pygame.transform.scale(core.subsurface(x, y, width, height), target.size, target)
    return sprite


def _thirds(length: int, stretched: int) -> list[tuple[int, int, int, int]]:
    """Start and length of each part, before and after the middle pixel is stretched."""
    half, extra = length // 2, stretched - length
    rest = length - half - 1
    parts = [(0, half, 0, half), (half, 1, half, 1 + extra), (half + 1, rest, half + 1 + extra, rest)]
    return [part for part in parts if part[1]]

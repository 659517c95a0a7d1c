"""The two banks. Only the strip along the water is painted pixel by pixel; the meadow is stamped."""

import math
import random
from functools import lru_cache

import numpy as np
import pygame

from game.art import plants
from game.art.paint import WET, Canvas, Field, cover, lit, mix, noise, ramp, rgb
from game.art.stones import rock

SAND = rgb(240, 212, 150)
SHADED_GRASS = rgb(84, 146, 60)
SUNNY_GRASS = rgb(132, 182, 74)
EARTH = rgb(58, 92, 44)

# Lengths are in units, which are pixels when the bank is 520 by 1080.
SWAY = 30  # the furthest that the water reaches into the bank's rectangle
BEACH = 34
STRIP = 96  # holds the sway, the beach and the ragged edge of the turf
SHORE_POINTS = 64


def _unit(width: int, height: int) -> float:
    return min(width / 380, height / 1080)


def _inset(y: Field, unit: float, left: bool) -> Field:
    """How far the waterline lies from the river side of the rectangle, in pixels."""
    along = y / unit + (0 if left else 410)
    return (0.52 + 0.3 * np.sin(along / 105) + 0.16 * np.sin(along / 47 + 1)) * (SWAY * unit)


def shoreline(rect: pygame.Rect, left: bool) -> tuple[tuple[float, float], ...]:
    """The polygon of the bank that fills `rect`: down the waterline, then round the two dry corners."""
    ys = np.linspace(0, rect.height, SHORE_POINTS)
    insets = _inset(ys, _unit(*rect.size), left)
    xs, outer = (rect.right - insets, rect.left) if left else (rect.left + insets, rect.right)
    waterline = zip(xs.tolist(), (ys + rect.top).tolist(), strict=True)
    return (*waterline, (outer, rect.bottom), (outer, rect.top))


@lru_cache(maxsize=4)
def bank(size: tuple[int, int], left: bool) -> pygame.Surface:
    """A meadow with a sandy edge, clear in the middle for the figures."""
    unit = _unit(*size)
    surface = _meadow(size, unit, left)
    _beach(surface, unit, left)
    _plant(surface, unit, left)
    return surface


def _meadow(size: tuple[int, int], unit: float, left: bool) -> pygame.Surface:
    step = max(1.0, 8 * unit)
    canvas = Canvas(math.ceil(size[0] / step), math.ceil(size[1] / step))
    x, y = canvas.x, canvas.y
    tone = 0.55 + noise(x / 22, y / 16, left) * 0.16 + noise(x / 4, y / 2.5, left + 2) * 0.06
    canvas.paint(mix(SHADED_GRASS, SUNNY_GRASS, tone), np.ones_like(tone))
    surface = pygame.transform.smoothscale(canvas.surface(), size)
    surface.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # scaling rounds the alpha down
    return surface


def _beach(surface: pygame.Surface, unit: float, left: bool) -> None:
    width, height = min(surface.width, math.ceil(STRIP * unit)), surface.height
    canvas = Canvas(width, height)
    x, y = canvas.x, canvas.y + height / 2
    inland = (width / 2 - x if left else width / 2 + x) - _inset(y, unit, left)
    fine = noise(x / (9 * unit), y / (6 * unit), 4)
    turf = inland - (BEACH + noise(x[:, :1] * 0, y / (70 * unit), left).clip(-2, 2) * 5 + fine * 2) * unit
    # The left bank's turf shades its beach; the right bank's faces the sun.
    shadow = ramp(turf, (-11 if left else -4) * unit, 0)
    wet = ramp(inland + fine * unit, 15 * unit, 4 * unit)
    sand = lit(SAND * (1 - wet * rgb(0.2, 0.24, 0.28)), 1 - shadow * 0.45 + fine * 0.02)
    canvas.paint(EARTH, ramp(turf, 7 * unit, -2 * unit) * (0.8 if left else 0.45))
    canvas.paint(mix(sand, WET, cover(inland - 1.5 * unit) * 0.6), cover(turf))
    start = surface.width - width if left else 0
    surface.blit(canvas.surface(), (start, 0))
    pygame.surfarray.pixels_alpha(surface)[start : start + width] = cover(-inland).T * 255


def _plant(surface: pygame.Surface, unit: float, left: bool) -> None:
    chance = random.Random(left)
    width, height = surface.width / unit, surface.height / unit

    def pixels(radius: float) -> int:
        return max(2, round(radius * unit))

    def stamp(sprite: pygame.Surface, inland: float, down: float) -> None:
        x = (width - inland if left else inland) * unit
        surface.blit(sprite, sprite.get_rect(center=(x, down * unit)))

    for index in range(round(width * height / 1500)):
        grass = plants.tuft(pixels(6 + index % 3 * 2), index % 6, (70, 134, 56), (158, 202, 92))
        stamp(grass, chance.uniform(STRIP - 14, width), chance.uniform(0, height))
    for patch in range(round(height / 60)):
        inland = width - chance.uniform(50, 120) if patch % 3 else STRIP + chance.uniform(0, 14)
        down = chance.uniform(0, height)
        for bloom in range(chance.randint(2, 4)):
            spot = inland + chance.uniform(-16, 16), down + chance.uniform(-24, 24)
            stamp(plants.flower(pixels(6 + bloom % 2 * 2), patch % 4), *spot)
    for index, share in enumerate((0.04, 0.1, 0.2, 0.24, 0.76, 0.84, 0.89, 0.97)):
        # The middle of the waterline is the boat's landing.
        down = height * (share + chance.uniform(-0.015, 0.015))
        shore = float(_inset(np.array(down * unit), unit, left)) / unit
        if index % 3 == 2:
            stamp(rock(pixels(11), index), shore + 20, down)
            stamp(rock(pixels(6), index + 1), shore + 13, down + 17)
        else:
            stamp(plants.reeds(pixels(30 + index % 2 * 8), index % 2), shore + 34, down)
    for index in range(math.ceil(height / 52) + 1):
        size = (58, 40, 48)[index % 3]
        spot = width - chance.uniform(-14, 24), index * 52 + chance.uniform(-16, 16)
        stamp(plants.bush(pixels(size), index % 3), *spot)

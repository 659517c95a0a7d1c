"""The two banks. Only the strip along the water is painted pixel by pixel; the meadow is stamped."""

import math
import random
from functools import partial

import numpy as np
import pygame

from effects.drawing.arrays import Field, noise, smoothstep
from effects.places import POND
from effects.places.place import Place
from game.art import plants
from game.art.paint import WET, Painting, along_profile, cover, grid, lit, mix, rgb, stamp
from game.art.stones import rock

# Lengths are design units. `unit` is the pixels to one, which is less for a narrow bank or a thumbnail.
SWAY = 20  # the furthest that the water reaches into the bank's rectangle
_BEACH = 22.7
_STRIP = 56  # holds the sway, the beach and the ragged edge of the turf
_CLEARING = 280  # kept free of flowers and bushes, for the figures
FULL_WIDTH = 667  # of a picture with both banks; in a narrower one everything shrinks
_SHORE_POINTS = 64
_WATERSIDE = (0.04, 0.1, 0.2, 0.24, 0.76, 0.84, 0.89, 0.96)  # reeds and rocks keep clear of the landing


def _inset(y: Field, unit: float, left: bool) -> Field:
    """Return how far the waterline lies from the river side of the rectangle, in pixels."""
    along = y / unit + (0 if left else 273)
    return (0.52 + 0.3 * np.sin(along / 70) + 0.16 * np.sin(along / 31.3 + 1)) * (SWAY * unit)


def shoreline(rect: pygame.Rect, left: bool, unit: float = 1.0) -> tuple[tuple[float, float], ...]:
    """Return the outline of the bank that fills `rect`: down the waterline, then round the dry corners."""
    ys = np.linspace(0, rect.height, _SHORE_POINTS)
    insets = _inset(ys, min(unit, rect.width / _STRIP), left)
    xs, outer = (rect.right - insets, rect.left) if left else (rect.left + insets, rect.right)
    waterline = zip(xs.tolist(), (ys + rect.top).tolist(), strict=True)
    return (*waterline, (outer, rect.bottom), (outer, rect.top))


def bank(size: tuple[int, int], left: bool, unit: float = 1.0, place: Place = POND) -> pygame.Surface:
    """Return a meadow with a sandy edge, clear in the middle for the figures."""
    unit = min(unit, size[0] / _STRIP)
    surface = _meadow(size, unit, left, place)
    _beach(surface, unit, left, place)
    _plant(surface, unit, left, place)
    return surface


def _meadow(size: tuple[int, int], unit: float, left: bool, place: Place) -> pygame.Surface:
    step = max(1.0, 5.3 * unit)
    painting = Painting(math.ceil(size[0] / step), math.ceil(size[1] / step))
    x, y = painting.x, painting.y
    tone = 0.55 + noise(x / 22, y / 16, left) * 0.16 + noise(x / 4, y / 2.5, left + 2) * 0.06
    painting.paint(mix(rgb(*place.land[0]), rgb(*place.land[1]), tone), np.ones_like(tone))
    surface = pygame.transform.smoothscale(painting.surface(), size)
    surface.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # scaling rounds the alpha down
    return surface


def _beach_profile(unit: float, left: bool, place: Place, painting: Painting, inland: Field) -> None:
    """Paint the beach from the waterline inland, until it fades into the meadow."""
    turf = inland - _BEACH * unit
    # The left bank's turf shades its beach; the right bank's faces the sun.
    shadow = smoothstep((-6 if left else -2) * unit, 0, turf)
    wet = smoothstep(9.3 * unit, 4.7 * unit, inland)
    sand = lit(
        mix(rgb(*place.land[1]), rgb(*place.look.sand) * 1.15, 0.9) * (1 - wet * rgb(0.14, 0.18, 0.22)),
        1 - shadow * 0.45,
    )
    painting.paint(
        rgb(*place.land[0]) * 0.66, smoothstep(4 * unit, -1.3 * unit, turf) * (0.8 if left else 0.45)
    )
    painting.paint(mix(sand, WET, cover(inland - unit) * 0.6), cover(turf))


def _beach(surface: pygame.Surface, unit: float, left: bool, place: Place) -> None:
    width, height = min(surface.width, math.ceil(_STRIP * unit)), surface.height
    x, y = grid(width, height)
    y = y + height / 2
    inland = (width / 2 - x if left else width / 2 + x) - _inset(y, unit, left)
    along, line = y / unit, x[:, :1] * 0
    scallops = np.abs(np.sin(along / 4.7 + noise(line, along / 27, 5) * 0.8))
    ragged = noise(line, along / 47, left).clip(-2, 2) * 3.3 + scallops * 3 - 1.3
    # The profile is stretched row by row, most at the turf and not at all at the waterline.
    depth = inland + (inland * (1 / (_BEACH * unit))).clip(0, 1) ** 2 * (ragged * unit)
    start = surface.width - width if left else 0
    surface.blit(along_profile(partial(_beach_profile, unit, left, place), depth, _STRIP * unit), (start, 0))
    pygame.surfarray.pixels_alpha(surface)[start : start + width] = cover(-inland).T * 255


def _plant(surface: pygame.Surface, unit: float, left: bool, place: Place) -> None:
    chance = random.Random(left)
    width, height = surface.width / unit, surface.height / unit

    def pixels(radius: float) -> int:
        return max(2, round(radius * unit))

    def put(sprite: pygame.Surface, inland: float, down: float) -> None:
        stamp(surface, sprite, (width - inland if left else inland) * unit, down * unit)

    def shore(down: float) -> float:
        return float(_inset(np.array(down * unit), unit, left)) / unit

    tufts = [plants.tuft(pixels(size), size, *place.foliage) for size in (5, 6, 8)]
    for index in range(round(width * height / 1156)):
        put(tufts[index % 3], chance.uniform(_STRIP - 3, width), chance.uniform(0, height))
    for patch in range(round(height / 40)):
        inland = width - chance.uniform(47, 87) if patch % 3 else _STRIP + chance.uniform(7, 16)
        down = chance.uniform(0, height)
        among_figures = inland < _CLEARING and abs(down / height - 0.5) < 0.38
        for bloom in range(0 if among_figures or inland < _STRIP else chance.randint(2, 4)):
            spot = inland + chance.uniform(-11, 11), down + chance.uniform(-16, 16)
            put(plants.flower(pixels(5.3 + 0.7 * (bloom % 2)), patch % 3), *spot)
        put(rock(pixels(2)), shore(down) + chance.uniform(5, 13), down)
    for index, share in enumerate(_WATERSIDE):
        down = height * (share + chance.uniform(-0.015, 0.015))
        if index % 3 == 2:
            put(rock(pixels(8.7)), shore(down) + 12, down)
            put(rock(pixels(4.7), 1), shore(down) + 8, down + 13)
        else:
            put(plants.reeds(pixels(21 + index % 2 * 7), index % 2), shore(down) + 27, down)
    if width < _CLEARING:
        return
    for index in range(math.ceil(height / 33) + 1):
        large = chance.random() < 0.55
        spot = width - chance.uniform(-7, 11 if large else 29), index * 33 + chance.uniform(-11, 11)
        put(plants.bush(pixels(43 if large else 27), large, *place.foliage), *spot)

"""What the weather puts in the air: mist, streaks of rain and fireflies. All follow from the clock."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import noise, smoothstep
from effects.drawing.pixels import as_surface, pack
from effects.drawing.sprite import Sprite
from effects.drawing.vector import render
from effects.places.place import Weather
from effects.scenery import Box, Point
from effects.surroundings.art import halo
from effects.water.grid import Grid

# Lengths are design units.
_WISP_SIZE, _WISP_SPEED = (560, 130), 9
_WISP_HEIGHTS = 0.9, 0.1, 0.72, 0.34  # shares of the window's
_STREAKS = 70  # in a downpour
_STREAK_SECONDS, _STREAK_FALL = 0.34, (-52, 260)  # how long each lasts, and how far it goes
_FIREFLY_SECONDS, _FIREFLY_ROAM = 9, 46  # the same for a firefly


def wisps(
    weather: Weather, grid: Grid, seconds: float, board: Box | None, opacity: float
) -> Iterator[Sprite]:
    """Yield the wisps of mist, which thin out as they cross the board."""
    width, height = grid.window
    for index in range(weather.wisps):
        image = _wisp(index % 2, grid.unit)
        span = width + image.width
        x = (span * (0.2 + 0.618 * index) + seconds * _WISP_SPEED * (1 + 0.3 * index) * grid.unit) % span
        area = image.get_frect(midright=(x, height * _WISP_HEIGHTS[index % len(_WISP_HEIGHTS)]))
        over = area.clip(board or (0, 0, 0, 0))
        yield Sprite(image, area.center, opacity * (1 - 1.4 * over.w * over.h / (area.w * area.h)))


def streaks(
    weather: Weather, grid: Grid, seconds: float, board: Box | None, opacity: float
) -> Iterator[Sprite]:
    for index in range(count := round(_STREAKS * weather.rain)):
        (x, y), age = _whereabouts(index, count, seconds / _STREAK_SECONDS, grid)
        at = x + _STREAK_FALL[0] * grid.unit * (age - 0.5), y + _STREAK_FALL[1] * grid.unit * (age - 0.5)
        if not _is_over(board, at):
            yield Sprite(_streak(index % 3, grid.unit), at, opacity)


def fireflies(
    weather: Weather, grid: Grid, seconds: float, board: Box | None, opacity: float
) -> Iterator[Sprite]:
    roam = _FIREFLY_ROAM * grid.unit
    for index in range(weather.fireflies):
        (x, y), age = _whereabouts(index, weather.fireflies, seconds / _FIREFLY_SECONDS, grid)
        if not _is_over(board, (x, y), roam):
            at = x + roam * math.sin(5 * age + index), y + 0.6 * roam * math.sin(8 * age + 2 * index)
            glow = min(1, 3 * math.sin(math.pi * age)) * (0.7 + 0.3 * math.sin(2.3 * seconds + index))
            yield Sprite(_firefly(round(13 * grid.unit)), at, glow * opacity)


def _whereabouts(index: int, count: int, lives: float, grid: Grid) -> tuple[Point, float]:
    """Return where one of several things that come and go spends this life, and how much has passed."""
    life, age = divmod(lives + index / count, 1)
    number = index + count * life
    # Squares times an irrational number are spread evenly, and in no pattern.
    return (number * number * 0.754877 % 1 * grid.window[0], number * 0.569840 % 1 * grid.window[1]), age


def _is_over(board: Box | None, point: Point, margin: float = 0) -> bool:
    return board is not None and pygame.Rect(board).inflate(2 * margin, 2 * margin).collidepoint(point)


@lru_cache(maxsize=2)
def _wisp(shape: int, unit: float) -> pygame.Surface:
    x = np.linspace(-1, 1, 140, dtype=np.float32)[None, :]
    y = np.linspace(-1, 1, 44, dtype=np.float32)[:, None]
    billow = 0.6 * noise(1.3 * x, 1.2 * y, shape) + 0.3 * noise(3 * x, 3 * y, shape + 2)
    density = smoothstep(1, 0, np.hypot(x, y)) * np.clip(0.7 + 0.5 * billow, 0, 1.3)
    small = as_surface(pack((228, 238, 230), 120 * density))
    return pygame.transform.smoothscale(small, [round(side * unit) for side in _WISP_SIZE])


@lru_cache(maxsize=3)
def _streak(weight: int, unit: float) -> pygame.Surface:
    markup = f'<path d="M11 0L.3 49.5L1.7 50z" fill="#e4f0f8" opacity="{0.3 + 0.14 * weight}"/>'
    scale = (0.7 + 0.25 * weight) * unit
    return render(markup, (12, 50), (math.ceil(12 * scale), math.ceil(50 * scale)))


@lru_cache(maxsize=1)
def _firefly(radius: int) -> pygame.Surface:
    image, spark = halo(radius, (200, 255, 96), 0.7).copy(), halo(max(2, radius // 3), (250, 255, 200), 2)
    image.blit(spark, spark.get_rect(center=image.get_rect().center))
    return image

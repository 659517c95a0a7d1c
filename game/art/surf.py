"""White water: a current, and the wave of a big mine. Lengths are cells, and `way` is (dx, dy)."""

from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import Field, box_distance, noise, smoothstep
from game.art.paint import WET, Painting, cover, rgb

PHASES = 16
"""The number of pictures of a current, after which each crest has taken the place of the next."""
CLEAREST_PHASE = 13
"""The picture that shows two whole crests, for when nothing moves."""
CRESTS = 2.5
"""The number of crests in the length of a cell."""
_SWEEP = 0.85
"""How far a crest's arms trail, for each cell that they reach sideways."""
_FOAM, _RACE, _TROUGH = rgb(250, 255, 252), rgb(70, 206, 226), rgb(4, 62, 96)


def _along_and_across(painting: Painting, side: int, way: tuple[int, int]) -> tuple[Field, Field]:
    """Return a row and a column of coordinates: downstream, and across the stream."""
    x, y = painting.x / side, painting.y / side
    return (x * way[0], y) if way[0] else (y * way[1], x)


def _streaks(along: Field, across: Field, seed: int) -> Field:
    """Return noise over the two coordinates, whichever of them is the row."""
    return noise(along, across, seed) if len(along) == 1 else noise(across, along, seed)


@lru_cache(maxsize=4 * PHASES)
def current(side: int, way: tuple[int, int], phase: int) -> pygame.Surface:
    """Paint a tongue of quick water, with crests of foam that point downstream like arrowheads."""
    painting = Painting(side, side)
    along, across = _along_and_across(painting, side, way)
    inside = smoothstep(0.5, 0.36, np.abs(across)) * smoothstep(0.52, 0.36, np.abs(along))
    threads = _streaks(along * 1.6, across * 21, 3)
    ragged = 0.012 * _streaks(along * 6, across * 15, 4)
    behind = (phase / PHASES - (along + _SWEEP * np.hypot(across, 0.035) + ragged) * CRESTS) % 1 / CRESTS
    arms = smoothstep(0.42, 0.26, np.abs(across)) * smoothstep(0.52, 0.34, np.abs(along))
    painting.paint(_RACE, inside * (0.42 + 0.1 * threads).clip(0, 1))
    painting.paint(_TROUGH, arms * smoothstep(1 / CRESTS - 0.13, 1 / CRESTS, behind) * 0.6)
    tail = 0.15 + 0.045 * threads.clip(-1.4, 2.5)
    painting.paint(_FOAM, arms * cover(1 - behind * side) * smoothstep(1, 0.25, behind / tail))
    return painting.surface()


@lru_cache(maxsize=16)
def current_sign(side: int, way: tuple[int, int]) -> pygame.Surface:
    """Paint a current as two bold arrowheads on a tile, for high contrast and for thumbnails."""
    painting = Painting(side, side)
    along, across = _along_and_across(painting, side, way)
    painting.paint(rgb(16, 124, 190), cover(box_distance(along, across, (0.46, 0.46), 0.12) * side))
    heads = np.abs(np.abs(along + _SWEEP * np.abs(across) - 0.12) - 0.15) - 0.075
    shape = np.maximum(heads * 0.75, np.abs(across) - 0.3) * side
    painting.paint(WET, cover(shape - side / 40) * 0.7)
    painting.paint(_FOAM, cover(shape))
    return painting.surface()


@lru_cache(maxsize=8)
def breaker(side: int, way: tuple[int, int]) -> pygame.Surface:
    """Paint a breaking wave a cell wide, with its crest on the middle of the picture and its wash behind."""
    painting = Painting(*(round(side * (1.3 + 1.7 * abs(part))) for part in way))
    along, across = _along_and_across(painting, side, way)
    behind = -(along + 0.55 * across**2) + 0.035 * _streaks(along * 5, across * 11, 8)
    threads = _streaks(along * 1.5, across * 17, 9).clip(-1.5, 2)
    width = smoothstep(0.64, 0.46, np.abs(across) + 0.14 * behind.clip(0, None))
    passed = cover(-behind * side) * width
    painting.paint(_TROUGH, width * smoothstep(0.24, 0, np.abs(behind + 0.03)) * 0.75)
    painting.paint(_RACE, passed * smoothstep(1.45, 0.1, behind) * 0.8)
    painting.paint(_FOAM, passed * smoothstep(1, 0.1, behind / (0.4 + 0.22 * threads)))
    return painting.surface()

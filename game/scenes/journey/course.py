"""The course of the stream across the map, and the land around it."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from effects.drawing.arrays import Field, box_distance, noise
from effects.drawing.sprite_cache import cached_sprite
from effects.places.place import Place
from effects.scenery import Point
from game.art import plants, stones
from game.art.paint import Painting, mix, rgb, stamp
from game.ui import shapes
from game.ui.theme import CLEAR

_TALLEST_ROW, _LEAST_STONE, _SHORTEST_REACH = 220, 35, 420
"""In design units."""
_FEW_CHAPTERS = 4
_EMBLEM_SHARE, _BEND_SHARE = 0.11, 0.52
"""Of a reach's length, and of a row's height."""
_SAND, _TURF = (226, 202, 146, 255), (52, 66, 44, 255)
_BLOCK = 10
"""The meadow's colours are worked out for blocks of so many design units, and enlarged."""


class Reach(NamedTuple):
    """The part of the stream that belongs to one chapter."""

    emblem: Point
    stones: list[Point]
    """One for each level."""
    sign: Rect
    """Room for the chapter's name."""
    rightwards: bool


@dataclass(frozen=True)
class Course:
    """It winds from the top left, row by row, with one or two chapters to a row. Points are window pixels."""

    room: tuple[int, int, int, int]
    scale: float
    chapters: tuple[int, ...]
    """How many levels each has."""

    @cached_property
    def _per_row(self) -> int:
        return (
            2 if self.room[2] > 2 * _SHORTEST_REACH * self.scale and len(self.chapters) > _FEW_CHAPTERS else 1
        )

    @cached_property
    def _rows(self) -> int:
        return math.ceil(len(self.chapters) / self._per_row)

    @cached_property
    def row_height(self) -> float:
        """Tall rows have wide bends, which must leave room for the stones."""
        stones = self._per_row * max(self.chapters) * (_LEAST_STONE + 1) * self.scale
        widest = ((1 - _EMBLEM_SHARE) * self.room[2] - stones) / (2 * _BEND_SHARE)
        return min((self.room[3] - 16 * self.scale) / self._rows, _TALLEST_ROW * self.scale, widest)

    @cached_property
    def stone_side(self) -> int:
        spacing = min(
            abs(reach.stones[-1][0] - reach.stones[0][0]) / max(1, len(reach.stones) - 1) or math.inf
            for reach in self.reaches
        )
        return int(min(spacing - 1, max(0.42 * self.row_height, _LEAST_STONE * self.scale)))

    @property
    def emblem_side(self) -> int:
        return round(min(0.72 * self.row_height, _EMBLEM_SHARE * self.room[2] / self._per_row))

    @property
    def _margin(self) -> float:
        """Room for a bend."""
        return _BEND_SHARE * self.row_height

    def _point(self, row: int, share: float) -> Point:
        """`share` runs along the row with the current."""
        left, top, width, height = self.room
        margin = self._margin
        across = 1 - share if row % 2 else share
        meander = 0.07 * math.sin(across * math.tau * self._per_row) * math.sin(math.pi * across) ** 2
        first = top + (height - self._rows * self.row_height) / 2
        return left + margin + across * (width - 2 * margin), first + (row + 0.62 + meander) * self.row_height

    @cached_property
    def reaches(self) -> list[Reach]:
        reaches, length = [], self.room[2] - 2 * self._margin
        for chapter, levels in enumerate(self.chapters):
            row, place = divmod(chapter, self._per_row)
            span = 1 / min(self._per_row, len(self.chapters) - row * self._per_row)
            clear = 0.5 * self.emblem_side / length
            first, last = (
                place * span + clear,
                (place + 1) * span - (clear if (place + 1) * span < 1 else -0.4 * clear),
            )
            stones = [
                self._point(row, first + (last - first) * (level + 0.5) / levels) for level in range(levels)
            ]
            ends = sorted(self._point(row, share)[0] for share in (first, last))
            top = self._point(row, 0)[1] - 0.6 * self.row_height
            sign = Rect(
                ends[0],
                min(y for _, y in stones) - 0.24 * self.row_height - 26 * self.scale,
                ends[1] - ends[0],
                26 * self.scale,
            )
            sign.top = max(sign.top, round(top))
            reaches.append(Reach(self._point(row, place * span), stones, sign, row % 2 == 0))
        return reaches

    def line(self) -> list[Point]:
        """The middle of the stream, from beyond one edge of the map to beyond another."""
        radius = self.row_height / 2
        # A bend begins within its row, so that it reaches only half its radius beyond the row's end.
        inset = 0.5 * radius / (self.room[2] - 2 * self._margin)
        points = []
        for row in range(self._rows):
            is_last = row + 1 == self._rows
            points += [
                self._point(row, share)
                for share in np.linspace(inset if row else -0.15, 1.15 if is_last else 1 - inset, 48)
            ]
            (x, y), side = points[-1], -1 if row % 2 else 1
            for turn in () if is_last else np.linspace(0, math.pi, 20)[1:-1]:
                points.append((x + side * radius * math.sin(turn), y + radius * (1 - math.cos(turn))))
        return points


@cached_sprite
def land(course: Course, places: tuple[Place, ...]) -> Surface:
    """Each chapter's stretch has the colours of its place. The stream is left clear, for the real water."""
    surface = _meadow(course, places)
    _plant(surface, course, places)
    middle = np.array(course.line()) - course.room[:2]
    across = np.gradient(middle, axis=0)[:, ::-1] * (1, -1)
    across /= np.hypot(*across.T)[:, None]
    wander = 1 + 0.05 * noise(np.arange(len(middle)) / 4, np.arange(2.0), 1)
    for margin, fill, edge in ((6, _TURF, _TURF), (4.5, _SAND, _SAND), (0, CLEAR, _SAND)):
        left, right = (
            middle + sign * across * (0.23 * course.row_height * width[:, None] + margin * course.scale)
            for sign, width in zip((1, -1), wander, strict=True)
        )
        outline = [*left.tolist(), *right[::-1].tolist()]
        pygame.draw.polygon(surface, fill, outline)
        pygame.draw.aalines(surface, edge, False, outline)
    corners = shapes.box(surface.size, round(18 * course.scale), (255, 255, 255, 255))
    surface.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _meadow(course: Course, places: Sequence[Place]) -> Surface:
    left, top, width, height = course.room
    block = _BLOCK * course.scale
    painting = Painting(math.ceil(width / block), math.ceil(height / block))
    x, y = painting.x * block + left + width / 2, painting.y * block + top + height / 2
    tone = (
        0.55
        + noise(painting.x / 9, painting.y / 7, 1) * 0.2
        + noise(painting.x / 2, painting.y / 1.5, 2) * 0.07
    )
    distances = np.stack([_distance(x, y, reach, course) for reach in course.reaches])
    weights = np.exp((distances.min(axis=0) - distances) / (9 * course.scale))
    colours = [mix(rgb(*place.land[0]), rgb(*place.land[1]), tone) for place in places]
    painting.paint(
        np.einsum("pcyx,pyx->cyx", np.stack(colours), weights / weights.sum(axis=0)), np.ones_like(tone)
    )
    surface = pygame.transform.smoothscale(painting.surface(), (width, height))
    pygame.surfarray.pixels_alpha(surface)[:] = 255  # scaling rounds it down
    return surface


def _distance(x: Field, y: Field, reach: Reach, course: Course) -> Field:
    (start, level), end = reach.emblem, reach.stones[-1][0]
    return box_distance(
        x - (start + end) / 2, y - level + 0.1 * course.row_height, (abs(end - start) / 2, 0), 0
    )


def _plant(surface: Surface, course: Course, places: Sequence[Place]) -> None:
    chance, scale = random.Random(2), course.scale
    for reach, place in zip(course.reaches, places, strict=True):
        (start, level), end = reach.emblem, reach.stones[-1][0]
        shade, light = place.land
        deep = (shade[0] * 2 // 3, shade[1] * 2 // 3, shade[2] * 2 // 3)
        for number in range(22):
            share, aside = chance.uniform(0, 1.05), chance.choice((-1, 1)) * chance.uniform(0.36, 0.5)
            sprite = plants.tuft(round(7 * scale), 0, deep, light)
            if number % 11 == 0:
                sprite = stones.rock(round(5 * scale), number % 2)
            elif number % 2 and (share > 0.6 or aside > 0):  # The chapter's name stands over the rest.
                sprite = plants.bush(round((9 + 5 * (number % 4 // 2)) * scale), 0, deep, light)
            stamp(
                surface,
                sprite,
                start + share * (end - start) - course.room[0],
                level + aside * course.row_height - course.room[1],
            )

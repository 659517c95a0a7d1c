"""A chapter's levels as stepping stones, which wind across the water."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from pygame import Rect

from effects.scenery import Box, Point
from game.art.icons import star
from game.art.stones import rock
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.text import stamped
from game.ui.theme import AMBER, CREAM, paint

_LARGEST_RADIUS = 44
"""The radius of a stone that has all the room it wants, in design units."""
_STONES_A_BEND = 3.2
"""The fewest stones to a bend. With fewer, they would look like a table rather than a way."""
_STRIDE, _LEAST_STRIDE = 3.4, 2.5
"""The radii from one stone to the next: where there is room, and before the stones have to shrink."""
_DOTS_A_STRIDE, _DOTS_IN_THE_OPEN = 9, range(3, 7)


@dataclass(frozen=True)
class Stones:
    """A row of stones from left to right, or else `downwards`. Lengths are window pixels."""

    room: tuple[int, int, int, int]
    scale: float
    count: int
    downwards: bool
    mirrored: bool = False
    """Whether the first bend goes the other way."""

    @cached_property
    def _way(self) -> list[Point]:
        """The wave that allows the largest stones, and of those the one that winds most."""
        most_bends = max(1, round(self.count / _STONES_A_BEND))
        return max(map(self._wave, range(most_bends, 0, -1)), key=self._radius_on)

    def _radius_on(self, way: list[Point]) -> int:
        places = np.array(way[::_DOTS_A_STRIDE])
        apart = abs(places - places[:, None])[np.triu_indices(self.count, 1)]
        # The squares that take their clicks must not overlap either.
        radii = np.minimum(np.hypot(*apart.T) / _LEAST_STRIDE, apart.max(axis=1) / 2 - 1)
        return int(radii.min(initial=_LARGEST_RADIUS * self.scale))

    def _wave(self, bends: int) -> list[Point]:
        """Return evenly spaced points along a wave, of which every so many is a stone."""
        room, largest = Rect(self.room), _LARGEST_RADIUS * self.scale
        length, breadth = (side - 2.4 * largest for side in room.size[:: -1 if self.downwards else 1])
        length = min(length, (self.count - 1) * _STRIDE * largest)
        # The more stones there are to a length, the wider the way has to swing.
        swing = min(breadth / 2, (self.count - 1) ** 1.5 * 1.5 * largest**2 / max(length, 1))
        share = np.linspace(0, 1, 200)
        wave = (share - 0.5) * length + 1j * swing * np.cos(np.pi * (bends * share + self.mirrored))
        if self.downwards:
            wave *= 1j
        walked = np.cumsum(abs(np.diff(wave, prepend=wave[0])))
        even = np.interp(np.linspace(0, walked[-1], (self.count - 1) * _DOTS_A_STRIDE + 1), walked, wave)
        return [(room.centerx + point.real, room.centery + point.imag) for point in even.tolist()]

    @cached_property
    def centres(self) -> list[Point]:
        return self._way[::_DOTS_A_STRIDE]

    @cached_property
    def radius(self) -> int:
        return self._radius_on(self._way)

    def rect(self, index: int) -> Rect:
        return Rect(0, 0, 2 * self.radius, 2 * self.radius).move_to(center=self.centres[index])

    @cached_property
    def bounds(self) -> Box:
        left, top, width, height = self.rect(0).unionall(list(map(self.rect, range(self.count))))
        return left, top, width, height

    def draw_beacon(self, canvas: Canvas, index: int, beat: float) -> None:
        """Ring a stone. `beat` runs from 0 to 1, as a second ring spreads and fades."""
        for growth, opacity in ((0, 1.0), (round(10 * beat) / 22, 1 - beat)):
            ring = shapes.ring(self.radius * (1.2 + growth), paint(AMBER), canvas.layout.px(4))
            canvas.put(ring, self.centres[index], opacity)

    def draw(self, canvas: Canvas, stars: list[int]) -> None:
        radius = self.radius
        dot = shapes.disc(0.06 * radius, paint(CREAM, 200))
        for step in _DOTS_IN_THE_OPEN:
            for point in self._way[step::_DOTS_A_STRIDE]:
                canvas.put(dot, point)
        for index, (x, y) in enumerate(self.centres):
            canvas.put(stamped(rock(radius, index % 3), str(index + 1), round(0.9 * radius)), (x, y))
        for (x, y), earned in zip(self.centres, stars, strict=True):
            for place in range(earned):
                aside = (place - (earned - 1) / 2) * 0.56 * radius
                canvas.put(
                    star(round(0.68 * radius), True), (x + aside, y + 0.84 * radius - 0.25 * abs(aside))
                )

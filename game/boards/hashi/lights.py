"""A ring from an island that has just been finished, and light through the whole network on a win."""

from collections.abc import Iterator

from pygame import Surface

from effects.drawing.arrays import box_distance, norm, smoothstep
from effects.drawing.sprite_cache import cached_sprite
from game.art.paint import Painting, rgb
from game.boards.hashi import painter
from game.boards.hashi.geometry import Geometry
from game.ui import shapes
from game.ui.canvas import Canvas, ease_out
from game.ui.theme import paint
from solver.hashi.rules import Position

_GOLD = (255, 238, 170)
_LIT_SECONDS = 0.55
_SECONDS_A_BRIDGE, _LONGEST_WAVE_SECONDS = 0.13, 1.8
_RING_SIZES = 8
"""The number of steps in which a ring grows, since each size is an image of its own."""


class Lights:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._islands: dict[int, float] = {}
        self._lanes: dict[int, float] = {}
        """When each island, and each lane, lights up."""

    def light_up(self, island: int) -> None:
        self._islands[island] = self._seconds

    def run_through(self, position: Position, start: int) -> None:
        """Start a wave of light that spreads from one island, a bridge at a time."""
        puzzle, bridges_away, reached = position.puzzle, {start: 0}, [start]
        for island in reached:
            for lane in puzzle.lanes_of[island]:
                for other in puzzle.lanes[lane][:2] if position.bridges[lane] > 0 else ():
                    if other not in bridges_away:
                        bridges_away[other] = bridges_away[island] + 1
                        reached.append(other)
        pace = min(_SECONDS_A_BRIDGE, _LONGEST_WAVE_SECONDS / (1 + bridges_away[reached[-1]]))
        self._islands = {island: self._seconds + pace * away for island, away in bridges_away.items()}
        self._lanes = {
            lane: (self._islands[first] + self._islands[second]) / 2
            for lane, (first, second, _) in enumerate(puzzle.lanes)
            if position.bridges[lane] > 0
        }

    def clear(self) -> None:
        self._islands, self._lanes = {}, {}

    def update(self, dt: float) -> list[int]:
        """Let time pass, and return the islands that have just lit up."""
        before, self._seconds = self._seconds, self._seconds + dt
        lit = [island for island, when in self._islands.items() if before <= when < self._seconds]
        self._islands, self._lanes = (
            {key: when for key, when in times.items() if self._seconds - when < _LIT_SECONDS}
            for times in (self._islands, self._lanes)
        )
        return lit

    def draw(self, canvas: Canvas, geometry: Geometry, position: Position, *, calm: bool) -> None:
        for lane, age in self._ages(self._lanes):
            upright = position.puzzle.lanes[lane].upright
            deck = geometry.lane_rect(lane, geometry.breadth * position.bridges[lane])
            canvas.put(_glow(deck.size, geometry.breadth), deck.center, 1 - age**2)
            for rect in geometry.strands(lane, position.bridges[lane]):
                canvas.put_at(painter.bridge(rect.size, upright, _GOLD), rect.topleft, 1 - age**2)
        for island, age in self._ages(self._islands):
            centre, radius = geometry.centres[island], geometry.radius
            if position.won:
                canvas.put(_halo(radius), centre, 1 - age**2)
            growth = 0 if calm else round(ease_out(age) * _RING_SIZES) / _RING_SIZES
            canvas.put(
                shapes.ring(radius * (1.1 + 0.6 * growth), paint(_GOLD), max(1, radius / 16)), centre, 1 - age
            )

    def _ages(self, times: dict[int, float]) -> Iterator[tuple[int, float]]:
        """Give those that are lit, each with its age from 0 to 1."""
        return (
            (key, (self._seconds - when) / _LIT_SECONDS)
            for key, when in times.items()
            if when < self._seconds
        )


@cached_sprite
def _glow(size: tuple[int, int], reach: int) -> Surface:
    painting = Painting(size[0] + 2 * reach, size[1] + 2 * reach)
    outside = box_distance(painting.x, painting.y, (size[0] / 2, size[1] / 2), min(size) / 2)
    painting.paint(rgb(*_GOLD), smoothstep(reach, -reach, outside) * 0.95)
    return painting.surface()


@cached_sprite
def _halo(radius: int) -> Surface:
    """Return an island's glow. It is brightest at the shore, so that the number can still be read."""
    painting = Painting(4 * radius, 4 * radius)
    out = norm(painting.x, painting.y) / radius
    painting.paint(rgb(*_GOLD), smoothstep(1.9, 0.9, out) ** 2 * (0.2 + 0.75 * smoothstep(0.4, 1, out)))
    return painting.surface()

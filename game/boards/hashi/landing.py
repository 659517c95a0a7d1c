"""A bridge dropping into place, plank by plank."""

from dataclasses import dataclass

from pygame import Rect

from game.boards.hashi import art, painter
from game.boards.hashi.geometry import Geometry
from game.ui.canvas import Canvas

_SECONDS = 0.3
_PLANKS_IN_THE_AIR = 5


@dataclass
class Landing:
    lane: int
    strand: int
    count: int
    backwards: bool
    """Laid from the lane's second island to its first."""
    splashes: bool
    age: float
    """Negative while it waits its turn."""

    @property
    def landed(self) -> bool:
        return self.age >= _SECONDS

    def draw(self, canvas: Canvas, geometry: Geometry) -> None:
        if self.age <= 0:
            return
        rect = geometry.strands(self.lane, self.count)[self.strand]
        upright = geometry.puzzle.lanes[self.lane].upright
        span = rect.height if upright else rect.width
        planks = art.plank_count(span, geometry.breadth)
        front = (planks + _PLANKS_IN_THE_AIR) * self.age / _SECONDS
        laid = max(0, int(front) - _PLANKS_IN_THE_AIR)
        sprite = painter.bridge(rect.size, upright)
        part = self._stretch(
            0, laid * span // planks, span, sprite.width if upright else sprite.height, upright
        )
        canvas.put_at(sprite, (rect.left + part.left, rect.top + part.top), part=part)
        for plank in range(laid, min(int(front) + 1, planks)):
            height = max(0.0, 1 - (front - plank) / _PLANKS_IN_THE_AIR)
            place = self._stretch(plank * span // planks, span // planks, span, geometry.breadth, upright)
            x, y = place.move(rect.topleft).center
            lift = height * height * geometry.breadth
            falling = art.plank(geometry.breadth, max(1, span // planks), plank % 3, upright)
            canvas.put(falling, (x - 0.6 * lift, y - 1.4 * lift), 1.6 - 1.4 * height)

    def _stretch(self, start: int, length: int, span: int, breadth: int, upright: bool) -> Rect:
        """A part of the bridge, counted from the end where laying began."""
        start = span - start - length if self.backwards else start
        return Rect(0, start, breadth, length) if upright else Rect(start, 0, length, breadth)

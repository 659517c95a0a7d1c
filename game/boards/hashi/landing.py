"""A bridge that unrolls plank by plank above the water, and then drops into place."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.boards.hashi import art
from game.boards.hashi.geometry import Geometry
from game.ui import shapes
from game.ui.canvas import Canvas

_UNROLL_SECONDS, _DROP_SECONDS = 0.2, 0.09
_PLANKS_IN_THE_AIR = 3
_LIFT = 0.2
"""How high an unrolling bridge is held, in breadths."""


@dataclass
class Strand:
    """One of the `count` bridges of a lane, as far as it is unrolled."""

    lane: int
    strand: int
    count: int
    backwards: bool
    """Whether it unrolls from the lane's second island to its first."""
    share: float = 0.0

    def draw(self, canvas: Canvas, geometry: Geometry, height: float = 1.0) -> None:
        rect, breadth = geometry.strands(self.lane, self.count)[self.strand], geometry.breadth
        upright = geometry.puzzle.lanes[self.lane].upright
        span = rect.height if upright else rect.width
        planks = art.plank_count(span, breadth)
        front = self.share * planks
        laid = planks if self.share >= 1 else max(0, math.ceil(front) - _PLANKS_IN_THE_AIR)
        part = self._stretch(0, laid * span // planks, span, breadth, upright)
        lift = height * _LIFT * breadth
        shadow = shapes.box(rect.size, max(1, breadth // 4), art.SHADOW)
        under = self._stretch(0, round(self.share * span), span, breadth, upright)
        canvas.put_at(
            shadow, under.move(rect.topleft).move(breadth / 4 + lift, breadth / 4 + lift).topleft, part=under
        )
        x, y = part.move(rect.topleft).topleft
        canvas.put_at(art.bridge(span, breadth, upright), (x - 0.4 * lift, y - lift), part=part)
        for plank in range(laid, min(math.ceil(front), planks)):
            # The newest planks tumble off the roll.
            newness = max(0.0, 1 - (front - plank) / _PLANKS_IN_THE_AIR)
            x, y = (
                self._stretch(plank * span // planks, span // planks, span, breadth, upright)
                .move(rect.topleft)
                .center
            )
            rise = lift + 0.7 * breadth * newness**2
            image = art.plank(breadth, max(1, span // planks), plank % 3, upright)
            canvas.put(
                image,
                (x - 0.4 * rise, y - rise),
                3 * (1 - newness),
                (-1) ** plank * 16 * newness,
                1 + 0.3 * newness,
            )

    def _stretch(self, start: int, length: int, span: int, breadth: int, upright: bool) -> Rect:
        """Return a part of the bridge, counted from the end where unrolling began."""
        start = span - start - length if self.backwards else start
        return Rect(0, start, breadth, length) if upright else Rect(start, 0, length, breadth)


@dataclass
class Landing:
    """A bridge that has been let go. It unrolls the rest of the way by itself, and drops."""

    bridge: Strand
    force: float
    """How hard it strikes the water: less when many land at once."""
    wait: float = 0.0
    _fallen: float = 0.0

    @property
    def landed(self) -> bool:
        return self._fallen >= 1

    def update(self, dt: float) -> None:
        self.wait -= dt
        if self.bridge.share >= 1:
            self._fallen += dt / _DROP_SECONDS
        elif self.wait < 0:
            self.bridge.share = min(1, self.bridge.share + dt / _UNROLL_SECONDS)

    def draw(self, canvas: Canvas, geometry: Geometry) -> None:
        if self.bridge.share:
            self.bridge.draw(canvas, geometry, 1 - min(1, self._fallen) ** 2)

"""How logs move on screen after the rule has decided: slides, knocks, leaning and gliding back."""

import math
from dataclasses import dataclass, field

from pygame import Vector2

from effects.scenery import Point
from game.boards.lattice import vector_of
from game.boards.logs.geometry import Afloat
from solver.logs.rules import Log, Slide

_MINE_REACH = 0.62
"""How far short of a mine's cell a log touches its horns."""
_DRIFT_CELLS = 1.2
_STIFFNESS, _DAMPING = 22.0, 0.55


@dataclass
class Spring:
    """A log's distance from its cells, which rings down to a target."""

    offset: Vector2 = field(default_factory=Vector2)
    speed: Vector2 = field(default_factory=Vector2)

    def update(self, dt: float, target: Point) -> None:
        steps = math.ceil(dt * 240)
        for _ in range(steps):
            pull = (target - self.offset) * _STIFFNESS**2 - self.speed * (2 * _DAMPING * _STIFFNESS)
            self.speed += pull * (dt / steps)
            self.offset += self.speed * (dt / steps)


class Run:
    """One slide being shown."""

    def __init__(self, slide: Slide, head_start: Point) -> None:
        self.slide = slide
        self.heading = Vector2(vector_of(slide.direction))
        self.adrift = slide.stopper is None and not slide.mines
        self._start = self.heading.dot(head_start)
        self._end = slide.steps + (_DRIFT_CELLS if self.adrift else -_MINE_REACH if slide.mines else 0)
        self._seconds = 0.1 + 0.085 * self._end + 0.35 * self.adrift
        self._progress = 0.0

    @property
    def arrived(self) -> bool:
        return self._progress >= 1

    @property
    def destination(self) -> Log:
        return self.slide.log.moved(self.slide.direction, self.slide.steps)

    def update(self, dt: float) -> None:
        self._progress = min(1.0, self._progress + dt / self._seconds)

    def afloat(self) -> Afloat:
        # It gathers speed up to an impact; with nothing to hit, it coasts.
        share = math.sin(self._progress * math.pi / 2) if self.adrift else self._progress**1.35
        distance = self._start + (self._end - self._start) * share
        opacity = min(1.0, (1 - self._progress) * 2.5) if self.adrift else 1.0
        x, y = self.heading * distance
        return Afloat(self.slide.log, (x, y), opacity=opacity)

"""How logs run, knock and glide back after the rule has decided. Lengths are cells."""

import math
from dataclasses import dataclass, field

from pygame import Vector2

from game.boards.lattice import vector_of
from game.boards.logs.geometry import END_GAP, GIRTH, ROCK_RADIUS, Afloat
from solver.grid import Direction
from solver.logs.rules import Log, Slide

_MINE_REACH = 0.66
"""How far short of a mine's cell a log strikes its hull."""
_DRIFT_CELLS = 1.4
_PUSH_SPEED, _FASTEST_THROW = 2.5, 24.0
_ACCELERATION = 34.0
_DRIFT_SPEED = 3.5
"""A log that has left the board slows to this."""
_BRAKING_CELLS, _BRAKING, _CAUGHT_SPEED = 0.9, 13.0, 1.8
"""Reeds slow a log over this distance, by so much for each cell, to this speed."""
_USUAL_IMPACT = 16.0
"""The speed of a log that has run four cells from a push."""


def gap_between(log: Log, other: Log | None, direction: Direction) -> float:
    """The water left between a log and another in a neighbouring cell, or else a rock."""
    upright_way = direction in (Direction.UP, Direction.DOWN)

    def margin(each: Log) -> float:
        return (END_GAP if each.upright == upright_way else 1 - GIRTH) / 2

    return margin(log) + (margin(other) if other else 0.5 - ROCK_RADIUS)


def force_of(speed: float) -> float:
    """How hard a log hits at this speed, where 1 is usual."""
    return min(0.3 + 0.7 * speed / _USUAL_IMPACT, 1.7)


@dataclass
class Spring:
    """A log's distance from its cells, which rings down to a target."""

    offset: Vector2 = field(default_factory=Vector2)
    speed: Vector2 = field(default_factory=Vector2)

    def update(
        self,
        dt: float,
        target: Vector2,
        carried: Vector2 | None = None,
        stiffness: float = 16,
        damping: float = 0.6,
    ) -> None:
        """The water resists any speed but `carried`."""
        steps = math.ceil(dt * 240)
        for _ in range(steps):
            slip = self.speed if carried is None else self.speed - carried
            self.speed += ((target - self.offset) * stiffness**2 - slip * (2 * damping * stiffness)) * (
                dt / steps
            )
            self.offset += self.speed * (dt / steps)


class Run:
    """One slide being shown, from wherever the hand let go and at the hand's speed."""

    def __init__(self, slide: Slide, offset: Vector2, hand_speed: float) -> None:
        self.slide = slide
        self.heading = Vector2(vector_of(slide.direction))
        self.speed = min(max(hand_speed, _PUSH_SPEED), _FASTEST_THROW)
        self.distance = self.heading.dot(offset)
        if slide.stopper or slide.rocks:
            self._end = slide.steps + gap_between(slide.log, slide.stopper, slide.direction)
        elif slide.reeds:
            self._end = slide.steps
        else:
            self._end = slide.steps + (_DRIFT_CELLS if self.slide.adrift else -_MINE_REACH)
        self.began_at_the_end = self.distance > self._end - 0.05

    @property
    def arrived(self) -> bool:
        return self.distance >= self._end

    @property
    def overrun(self) -> Vector2:
        """From the cells in which the rule leaves the log to where it strikes."""
        return self.heading * (self._end - self.slide.steps)

    def update(self, dt: float) -> None:
        before = self.speed
        if self.slide.adrift and self.distance > self.slide.steps - 1:
            self.speed = _DRIFT_SPEED + (self.speed - _DRIFT_SPEED) * math.exp(-7 * dt)
        elif self.slide.reeds and (left := self._end - self.distance) < _BRAKING_CELLS:
            self.speed = min(self.speed + _ACCELERATION * dt, _CAUGHT_SPEED + _BRAKING * left)
        else:
            self.speed += _ACCELERATION * dt
        self.distance = min(self._end, self.distance + (before + self.speed) / 2 * dt)

    def finish(self) -> None:
        self.distance = self._end

    def afloat(self) -> Afloat:
        opacity = min(1.0, (self._end - self.distance) / _DRIFT_CELLS) if self.slide.adrift else 1.0
        x, y = self.heading * self.distance
        return Afloat(self.slide.log, (x, y), opacity=opacity)

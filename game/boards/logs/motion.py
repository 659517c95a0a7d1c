"""How logs run, knock and glide back after the rule has decided. Lengths are cells."""

import math
from dataclasses import dataclass, field

from pygame import Vector2

from game.boards.lattice import vector_of
from game.boards.logs.geometry import END_GAP, GIRTH, ROCK_RADIUS, Afloat
from solver.grid import Direction
from solver.logs.rules import Ending, Log, Slide

_MINE_REACH = 0.66
"""How far short of a mine's cell a log strikes its hull."""
_DRIFT_CELLS, _DRIFT_SPEED, _DRIFT_DRAG = 1.4, 3.5, 7.0
"""How far a log drifts off the board as it fades, the speed to which it slows, and the rate of that."""
_PUSH_SPEED, _FASTEST_THROW = 2.5, 24.0
_ACCELERATION = 34.0
_BRAKING_CELLS, _BRAKING, _CAUGHT_SPEED = 0.9, 13.0, 1.8
"""The distance over which reeds slow a log, the speed that it loses for each cell, and its last speed."""
_CORNER, _CORNER_SPEED, _SWING = 0.4, 6.5, 11.0
"""How far ahead a turn is rounded, the speed at which it is taken, and the log's swing in degrees."""
_SINKING_SECONDS, _SINKING_SPIN = 1.3, 400.0
"""How long a log takes to sink after its first round of a whirlpool, and the degrees that it spins."""
_SPRING_STEPS_A_SECOND = 240
_RECENTRING = 12.0
"""The rate a second at which a log that was tugged aside comes back to its lane."""
_USUAL_IMPACT = 16.0
"""The speed of a log that has run four cells from a push."""


def gap_between(log: Log, other: Log | None, direction: Direction) -> float:
    """Return the water left between a log and another in a neighbouring cell, or else a rock."""
    upright_way = direction in (Direction.UP, Direction.DOWN)

    def margin(each: Log) -> float:
        return (END_GAP if each.upright == upright_way else 1 - GIRTH) / 2

    return margin(log) + (margin(other) if other else 0.5 - ROCK_RADIUS)


def force_of(speed: float) -> float:
    """Return how hard a log hits at this speed, where 1 is usual."""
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
        """Swing towards the target, in water that resists any speed but `carried`."""
        steps = math.ceil(dt * _SPRING_STEPS_A_SECOND)
        for _ in range(steps):
            slip = self.speed if carried is None else self.speed - carried
            self.speed += ((target - self.offset) * stiffness**2 - slip * (2 * damping * stiffness)) * (
                dt / steps
            )
            self.offset += self.speed * (dt / steps)


class Run:
    """One slide being shown, from wherever the log was let go or struck, and at that speed."""

    def __init__(self, slide: Slide, offset: Vector2, speed: float) -> None:
        self.slide, self._ending = slide, slide.ending
        home, setting_out = Vector2(slide.log.cells[0][::-1]), Vector2(vector_of(slide.direction))
        self._path = [log.cells[0][::-1] - home for log in slide.path]
        self.speed = min(max(speed, _PUSH_SPEED), _FASTEST_THROW)
        self.distance = min(setting_out.dot(offset), slide.turns[0][0] if slide.turns else math.inf)
        """How far the log has come along its path, round the corners."""
        self._aside = offset - setting_out * self.distance
        beyond = {
            Ending.MINE: -_MINE_REACH,
            Ending.REEDS: 0,
            Ending.ADRIFT: _DRIFT_CELLS,
            Ending.WHIRLPOOL: _SINKING_SECONDS * _CORNER_SPEED,
        }
        self._end = slide.steps + beyond.get(
            slide.ending, gap_between(slide.log, slide.stopper, slide.heading)
        )
        self.began_at_the_end = not slide.turns and self.distance > self._end - 0.05
        """Whether the hand had already brought it all the way."""

    @property
    def arrived(self) -> bool:
        return self.distance >= self._end

    @property
    def direction(self) -> Direction:
        """The way that the log is going now."""
        turned = (direction for step, direction in reversed(self.slide.turns) if step <= self.distance)
        return next(turned, self.slide.direction)

    @property
    def overrun(self) -> Vector2:
        """The offset from the cells in which the rule leaves the log to where it strikes."""
        return self._at(self._end) - self._path[-1]

    def update(self, dt: float) -> None:
        before, left = self.speed, self._end - self.distance
        if self._ending is Ending.ADRIFT and self.distance > self.slide.steps - 1:
            self.speed = _DRIFT_SPEED + (self.speed - _DRIFT_SPEED) * math.exp(-_DRIFT_DRAG * dt)
        elif self._ending is Ending.REEDS and left < _BRAKING_CELLS:
            self.speed = min(self.speed + _ACCELERATION * dt, _CAUGHT_SPEED + _BRAKING * left)
        elif self._sunk:
            self.speed = _CORNER_SPEED
        else:
            to_a_turn = min((abs(step - self.distance) for step, _ in self.slide.turns), default=math.inf)
            self.speed = min(self.speed + _ACCELERATION * dt, _CORNER_SPEED + _BRAKING * to_a_turn**2)
        self.distance = min(self._end, self.distance + (before + self.speed) / 2 * dt)
        self._aside *= math.exp(-_RECENTRING * dt)

    def finish(self) -> None:
        self.distance = self._end

    @property
    def eye(self) -> Vector2:
        """The middle of the whirlpool, as an offset."""
        return sum(self._path[-self.slide.lap :], Vector2()) / self.slide.lap

    def afloat(self) -> Afloat:
        reach = _CORNER if self._sunk else max(0, min(_CORNER, self._end - self.distance))
        before, here, ahead = (self._at(self.distance + way * reach) for way in (-1, 0, 1))
        offset = (before + here + ahead) / 3 + self._aside
        # The end that entered the current is carried off first, so the swing comes just after the turn.
        earlier = self._at(self.distance - reach - _CORNER)
        tilt = _SWING * (before - earlier).cross(ahead - here) / _CORNER**2
        if sunk := self._sunk:
            x, y = offset.lerp(self.eye, sunk**0.7)
            return Afloat(self.slide.log, (x, y), _SINKING_SPIN * sunk**2, 1 - sunk**4, 1 - 0.8 * sunk**2)
        opacity = (
            min(1.0, (self._end - self.distance) / _DRIFT_CELLS) if self._ending is Ending.ADRIFT else 1.0
        )
        return Afloat(self.slide.log, (offset.x, offset.y), tilt, opacity)

    @property
    def _sunk(self) -> float:
        """How far a whirlpool has drawn the log down, from 0 to 1."""
        steps = self.slide.steps
        return max(0, (self.distance - steps) / (self._end - steps)) if self.slide.lap else 0

    def _at(self, distance: float) -> Vector2:
        """Return the offset so far along the path, which goes straight on at its ends, or round again."""
        slide = self.slide
        if slide.lap and distance >= slide.steps:
            distance = slide.steps - slide.lap + (distance - slide.steps) % slide.lap
        if distance >= slide.steps:
            return self._path[-1] + Vector2(vector_of(slide.heading)) * (distance - slide.steps)
        step = max(0, math.floor(distance))
        return self._path[step] + (self._path[step + 1] - self._path[step]) * (distance - step)

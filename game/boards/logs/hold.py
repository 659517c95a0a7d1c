"""A log in the hand: how far it can be pulled, how it follows, and what letting go means.

Lengths are cells. Nothing here changes the position: the rule decides once the log is let go.
"""

import math
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector2

from game.boards.lattice import direction_of, vector_of
from game.boards.logs.geometry import currents_of
from game.boards.logs.motion import Spring, gap_between
from game.ui.pointer_speed import PointerSpeed
from solver.errors import IllegalMove
from solver.grid import Cell, Direction
from solver.logs.rules import Log, Move, Position, Slide, push

_PULL_TO_PUSH = 1 / 3
_LEAST_FLICK, _FLICK_SPEED = 0.14, 3.0
"""The shorter pull that pushes too, if the hand is going at so many cells a second."""
_NEAR_HOME = 0.3
"""How near to its cells a log has to be to change from one axis to the other."""
_SHORT_OF_A_MINE = 0.03
"""How far into its last free cell's margin a log is pulled."""
_EDGE_GIVE, _REEDS_GIVE, _LONGEST_SHOVE = 0.22, 0.12, 0.07
"""How far a log can be pulled over the edge, through reeds, and into another log."""
_AIM_BEYOND = 0.4
"""How far past the end of its lane a log is drawn, so that it arrives with a bump and does not creep."""
_STIFFNESS, _DAMPING = 21.0, 0.85
_ANTICIPATION = 0.7
"""The share of the hand's speed that the water does not resist. The rest makes the log trail, as weight."""
_TUG, _TUG_REACH, _TUG_RATE = 0.2, 0.7, 9.0
"""How far a current draws a held log, from how far away, and how fast it jerks, in radians a second."""
_MOST_YAW_DEGREES = 4.5


class Obstacle(Enum):
    LOG = auto()
    ROCK = auto()
    REEDS = auto()
    MINE = auto()
    CURRENT = auto()
    EDGE = auto()


_GIVES = {Obstacle.LOG: _LONGEST_SHOVE, Obstacle.REEDS: _REEDS_GIVE, Obstacle.EDGE: _EDGE_GIVE}


class Lane(NamedTuple):
    """The open water ahead of a log in one direction."""

    length: float
    obstacle: Obstacle
    slide: Slide | None
    """What the rule says of a push this way. None where another log or a rock leaves it no room."""
    blocker: Log | None = None
    rocks: frozenset[Cell] = frozenset()


def lane_of(position: Position, log: Log, direction: Direction) -> Lane:
    try:
        slide = push(position, Move(log.label, direction))
    except IllegalMove:
        return _up_to_contact(position, log, direction, None)
    if slide.turns:  # The hand cannot follow it round the corner.
        return Lane(slide.turns[0][0], Obstacle.CURRENT, slide)
    if slide.stopper or slide.rocks:
        return _up_to_contact(position, log, direction, slide)
    if slide.reeds:
        return Lane(slide.steps, Obstacle.REEDS, slide)
    if slide.mines:
        return Lane(slide.steps - 1 + _SHORT_OF_A_MINE, Obstacle.MINE, slide)
    inside = (
        steps
        for steps in range(slide.steps)
        if all(map(position.contains, log.moved(direction, steps).cells))
    )
    return Lane(max(inside), Obstacle.EDGE, slide)


def _up_to_contact(position: Position, log: Log, direction: Direction, slide: Slide | None) -> Lane:
    steps = slide.steps if slide else 0
    ahead = log.moved(direction, steps + 1).cells
    blocker = next((other for other in position.logs if other != log and {*other.cells} & {*ahead}), None)
    length = steps + gap_between(log, blocker, direction)
    return Lane(
        length, Obstacle.LOG if blocker else Obstacle.ROCK, slide, blocker, position.rocks.intersection(ahead)
    )


class Hold:
    def __init__(self, position: Position, log: Log, spring: Spring, grip: Vector2) -> None:
        """Take a log, to move it by its `spring`. `grip` is where the hand took it, from its middle."""
        self.log = log
        self.pull = Vector2()
        """How far the hand has gone."""
        self.direction = Direction.RIGHT
        self.left_home = False
        """Whether the log has at any time been pulled far enough for a push."""
        self._spring, self._grip = spring, grip
        self._lanes = {direction: lane_of(position, log, direction) for direction in Direction}
        self._hand = PointerSpeed(self.pull)
        self._touching = False
        self._currents = currents_of(position)
        self._seconds = 0.0

    @property
    def lane(self) -> Lane:
        return self._lanes[self.direction]

    @property
    def heading(self) -> Vector2:
        return Vector2(vector_of(self.direction))

    @property
    def would_push(self) -> bool:
        return self.pull.dot(self.heading) >= _PULL_TO_PUSH

    @property
    def room_left(self) -> float:
        return self.lane.length - self._spring.offset.dot(self.heading)

    @property
    def hand_speed(self) -> float:
        """The hand's speed along the lane, in cells a second."""
        return self._hand.reaching(self.pull).dot(self.heading)

    @property
    def shove(self) -> Vector2:
        """How far the log that is in the way gives."""
        return self.heading * (
            _LONGEST_SHOVE * math.tanh(max(0, self.pull.dot(self.heading) - self.lane.length))
        )

    @property
    def yaw(self) -> float:
        """The log's turn, in degrees. The end that is held leads, and one in a current is drawn round."""
        drawn = sum(arm.cross(tug) for arm, tug in self._tugs()) / _TUG
        return _MOST_YAW_DEGREES * math.tanh(0.3 * self._grip.cross(self._spring.speed) + 2 * drawn)

    def _tugs(self) -> Iterator[tuple[Vector2, Vector2]]:
        """Give each current under the log: its place from the log's middle, and how far it draws."""
        first, last = (Vector2(self.log.cells[end][::-1]) + self._spring.offset for end in (0, -1))
        middle, half = (first + last) / 2, (last - first) / 2
        strength = _TUG * (0.8 + 0.2 * math.sin(_TUG_RATE * self._seconds))
        for cell, flow in self._currents:
            arm = cell[::-1] - middle
            outside = max(abs(arm.x) - half.x, abs(arm.y) - half.y, 0)
            if outside < _TUG_REACH:
                yield arm, Vector2(vector_of(flow)) * strength * min(1, 2 * (1 - outside / _TUG_REACH))

    def pull_to(self, pull: Vector2) -> None:
        self.pull = pull
        if self._spring.offset.length() >= _NEAR_HOME:
            pull = pull.project(self.heading)
        if pull:
            self.direction = direction_of((pull.x, pull.y))
        self.left_home |= self.would_push

    def pushes_on_release(self) -> bool:
        """Return whether letting go pushes. The hand's way home with a log is not taken for a flick."""
        flicked = self.pull.dot(self.heading) >= _LEAST_FLICK and self.hand_speed >= _FLICK_SPEED
        return self.would_push or (flicked and not self.left_home)

    def update(self, dt: float) -> float:
        """Follow the hand, and return the speed at which the log has just met the end of its lane, or 0."""
        spring, heading, wanted = self._spring, self.heading, self.pull.dot(self.heading)
        free = wanted < self.lane.length
        carried = self._hand.reaching(self.pull).project(heading) * (_ANTICIPATION * free)
        self._hand.note(self.pull, dt)
        limit = self._limit(self.direction)
        self._seconds += dt
        tug = sum((each for _, each in self._tugs()), Vector2())
        tug = tug.clamp_magnitude(_TUG) if tug else tug
        spring.update(dt, heading * min(wanted, limit + _AIM_BEYOND) + tug, carried, _STIFFNESS, _DAMPING)
        impact = max(self._keep_within(direction) for direction in Direction)
        was_touching, self._touching = self._touching, spring.offset.dot(heading) > limit - 0.05
        return 0 if was_touching else impact

    def _limit(self, direction: Direction) -> float:
        lane, heading = self._lanes[direction], Vector2(vector_of(direction))
        beyond = max(0, self.pull.dot(heading) - lane.length)
        return lane.length + _GIVES.get(lane.obstacle, 0) * math.tanh(beyond)

    def _keep_within(self, direction: Direction) -> float:
        """Hold the log back at its limit that way, and return the speed that this took away."""
        spring, heading = self._spring, Vector2(vector_of(direction))
        excess = spring.offset.dot(heading) - self._limit(direction)
        if excess <= 0:
            return 0
        lost = max(0, spring.speed.dot(heading))
        spring.offset -= heading * excess
        spring.speed -= heading * lost
        return lost

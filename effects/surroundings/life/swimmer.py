"""Something that makes its own way over the pond, from one goal to the next."""

import random
from typing import NamedTuple

from pygame import Vector2

from effects.surroundings.life.room import Room

FADE_SECONDS = 0.7
_DIVE_SECONDS = 0.25  # to vanish from under a board that has just come
_FLIGHT_SECONDS = 1.1
_FLIGHT_REACH, _GOAL_REACH = 260, 320  # design units
_PANIC_QUICKNESS = 7  # how many times its usual agility is added by a fresh fright
_TURNING_RESPONSE, _SPEED_RESPONSE = 4, 2  # shares of the gap to what it wants that are closed in a second
_SHARP_TURN, _TURN_BRAKING = 100, 0.75  # degrees off course, and the share of its speed that this takes
_TURNING_BACK = 0.25  # the chance that a goal behind it is taken


class Manner(NamedTuple):
    """How a kind of swimmer moves."""

    margin: float  # design units kept from the board and the land
    speed: float  # design units a second
    flight_speed: float  # added by a fresh fright
    agility: float  # degrees a second


class Swimmer:
    def __init__(self, manner: Manner, rng: random.Random) -> None:
        self.manner, self._rng = manner, rng
        self.at = Vector2()
        self.heading = rng.uniform(0, 360)
        self.speed = self.turning = 0.0
        """Its speed in design units a second, and its turning in degrees a second."""
        self.opacity = 0.0
        self.leaving = False
        self.goal: Vector2 | None = None
        self.fright = 0.0
        """The seconds of flight that are left."""

    @property
    def ahead(self) -> Vector2:
        return Vector2(1, 0).rotate(self.heading)

    def flee(self, danger: Vector2, room: Room) -> None:
        """Make straight away from a danger, or as nearly so as there is room for."""
        away = (self.at - danger).as_polar()[1]
        for reach in (_FLIGHT_REACH, _FLIGHT_REACH / 3):
            for aside in (0, 35, -35, 70, -70, 95, -95):
                goal = self.at + Vector2(reach * room.unit, 0).rotate(away + aside)
                if room.has_way(self.at, goal, self.manner.margin):
                    self.goal, self.fright = goal, _FLIGHT_SECONDS
                    return

    def swim(self, dt: float, room: Room, effort: float, birthplace: Vector2 | None = None) -> None:
        """Swim on at `effort` times its usual speed. If unseen, appear at `birthplace` or anywhere."""
        margin = self.manner.margin
        if not self.opacity:
            self.at, self.goal = birthplace or room.anywhere(self._rng), None
        self._steer(dt, room, effort)
        onwards = self.at + self.ahead * (self.speed * room.unit * dt)
        if room.is_clear(onwards, margin):
            self.at = onwards
        elif room.is_clear(self.at, margin):
            self.speed = 0
            if self.goal and not room.has_way(self.at, self.goal, margin):
                self.goal = None
        else:
            self.opacity = max(0, self.opacity - dt / _DIVE_SECONDS)
            return
        self.opacity = min(max(self.opacity + (-dt if self.leaving else dt) / FADE_SECONDS, 0), 1)

    def _steer(self, dt: float, room: Room, effort: float) -> None:
        manner, self.fright = self.manner, max(0, self.fright - dt)
        if self.goal is None or self.at.distance_to(self.goal) < manner.margin * room.unit:
            self.goal = self._new_goal(room)
        off = ((self.goal - self.at).as_polar()[1] - self.heading + 180) % 360 - 180 if self.goal else 0
        panic = self.fright / _FLIGHT_SECONDS
        quickness = 1 + _PANIC_QUICKNESS * panic
        turning = min(max(2 * off, -manner.agility), manner.agility) * quickness
        self.turning += (turning - self.turning) * min(1, _TURNING_RESPONSE * quickness * dt)
        self.heading += self.turning * dt
        # It slows down for a sharp turn, which keeps the turn tight.
        braking = _TURN_BRAKING * min(1, abs(off) / _SHARP_TURN)
        speed = (manner.speed * effort + manner.flight_speed * panic) * (1 - braking)
        self.speed += (speed - self.speed) * min(1, _SPEED_RESPONSE * quickness * dt)

    def _new_goal(self, room: Room) -> Vector2 | None:
        """Try once for a goal. Goals that lie ahead are liked best."""
        goal = self.at.move_towards(room.anywhere(self._rng), _GOAL_REACH * room.unit)
        is_liked = (goal - self.at).dot(self.ahead) > 0 or self._rng.random() < _TURNING_BACK
        return goal if is_liked and room.has_way(self.at, goal, self.manner.margin + 4) else None

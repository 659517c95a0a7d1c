"""How a figure hops, and how the boat glides, rocks and is rowed."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field

from pygame import Vector2

from effects.drawing.arrays import smoothstep
from game.boards.river.art.rowboat import OAR_AT_REST

HOP_SECONDS = 0.3
_STROKE_SECONDS = 0.5
_OAR_SWEEP_DEGREES = 42
_ROCK_DEGREES, _ROCK_RATE, _ROCK_SECONDS = 3.6, 11, 0.45
"""How far the boat rocks, how fast in radians a second, and how soon that falls to 1/e."""
_TOWING_RATE, _OAR_RATE = 28, 14
"""The rates a second at which the boat follows the hand, and the oars their stroke."""


def _approach(value: float, target: float, rate: float, dt: float) -> float:
    return target + (value - target) * math.exp(-rate * dt)


@dataclass
class Hopper:
    """A figure, which hops whenever it is given another place. A place may move, as a seat does."""

    place: Hashable
    feet: Vector2
    _start: Vector2 = field(default_factory=Vector2)
    _progress: float = 1.0
    _height: float = 0.0

    @property
    def lift(self) -> float:
        """Its height above the ground, in pixels. A longer hop is a higher one."""
        return 4 * self._progress * (1 - self._progress) * self._height

    def update(self, dt: float, place: Hashable, target: Vector2, highest: float) -> bool:
        """Hop on towards the target, and return whether it has just landed."""
        if place != self.place:
            self.place, self._start, self._progress = place, self.feet - Vector2(0, self.lift), 0.0
            self._height = min(highest, 0.4 * self._start.distance_to(target))
        airborne = self._progress < 1
        self._progress = min(1.0, self._progress + dt / HOP_SECONDS)
        self.feet = self._start.lerp(target, float(smoothstep(0, 1, self._progress)))
        return airborne and self._progress == 1


class Boat:
    def __init__(self, far: bool) -> None:
        self.share = float(far)
        """How far over it is: 0 at the near bank, and 1 at the far one."""
        self.oar_angle = self._resting_angle(far)
        self._far = far
        self._start = self.share
        self._seconds = self._duration = 0.0
        self._rock_age = math.inf
        self._stroke = 0.0

    @staticmethod
    def _resting_angle(far: bool) -> float:
        return 180 - OAR_AT_REST if far else OAR_AT_REST

    @property
    def tilt(self) -> float:
        strength = math.exp(-self._rock_age / _ROCK_SECONDS)
        return _ROCK_DEGREES * strength * math.sin(_ROCK_RATE * self._rock_age) if strength > 0.02 else 0.0

    def rock(self) -> None:
        self._rock_age = 0.0

    def head_for(self, far: bool, whole_seconds: float) -> float:
        """Set out for a bank, and return how long that will take. The whole river takes `whole_seconds`."""
        self._far, self._start, self._seconds = far, self.share, 0.0
        self._duration = whole_seconds * math.sqrt(abs(far - self.share))
        return self._duration

    def update(self, dt: float, towed_to: float | None, manned: bool) -> bool:
        """Move on, and return whether the oars have just dipped, which they do when furthest forward."""
        before, stroke = self.share, abs(self._stroke)
        self._rock_age += dt
        self._seconds += dt
        if towed_to is not None:
            self.share = _approach(self.share, towed_to, _TOWING_RATE, dt)
        else:
            progress = min(1.0, self._seconds / self._duration) if self._duration else 1.0
            self.share = self._start + (self._far - self._start) * float(smoothstep(0, 1, progress))
        if manned and abs(self.share - before) > 0.1 * dt:
            self._stroke += dt / _STROKE_SECONDS * math.copysign(1, self.share - before)
            angle = 90 + _OAR_SWEEP_DEGREES * math.sin(math.tau * self._stroke)
        else:
            self._stroke, angle = 0.0, self._resting_angle(self._far)
        self.oar_angle = _approach(self.oar_angle, angle, _OAR_RATE, dt)
        return (stroke + 0.75) // 1 < (abs(self._stroke) + 0.75) // 1

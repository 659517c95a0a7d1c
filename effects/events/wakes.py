"""What moves through the water, as the game reports it frame by frame and the water feels it step by step."""

import cmath
import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from effects.events import recipes
from effects.events.maker import Maker, between
from effects.scenery import Body, Point
from effects.water.hulls import on_the_way

_FINGER_SECONDS = 0.25  # without a move, after which a finger is lifted
_BOW_LEAN = 0.7  # how far a bow's spray goes ahead, for each unit that it goes outwards


@dataclass(eq=False)
class _Finger:
    """The pointer in the water."""

    start: Point
    """Where it was when this frame began."""
    end: Point
    weight: float
    rested: float = 0.0
    is_felt: bool = False


class Wakes:
    """The bodies and the fingers that the game has reported for this frame."""

    def __init__(self) -> None:
        self.bodies: Sequence[Body] = ()
        self._last_frame: dict[Hashable, Body] = {}
        self._fingers: list[_Finger] = []
        self._throws_owed = 0.0

    def stir(self, start: Point, end: Point, weight: float) -> None:
        """Draw a finger on from where one was left, or else put a new one in."""
        finger = next((each for each in self._fingers if math.dist(each.end, start) < 1), None)
        if finger is None:
            self._fingers.append(finger := _Finger(start, end, weight))
        finger.end, finger.weight, finger.rested = end, weight, 0

    def afloat(self, share: float, unit: float) -> Iterator[tuple[Body, float]]:
        """Yield each body as it lies when `share` of the frame has passed, and how hard it presses."""
        for body in self.bodies:
            if not body.adrift:
                yield on_the_way(self._last_frame.get(body.key), body, share, unit), 1
        size = (recipes.FINGER_RADIUS * unit,) * 2
        for finger in self._fingers:
            if not finger.is_felt:  # The water has to know where its first stroke begins.
                yield Body(finger, finger.start, size, solid=False), finger.weight
            finger.is_felt = True
            yield Body(finger, between(finger.start, finger.end, share), size, solid=False), finger.weight

    def end_frame(self, dt: float) -> None:
        self._last_frame = {body.key: body for body in self.bodies}
        for finger in self._fingers:
            finger.start = finger.end if finger.is_felt else finger.start
            finger.rested += dt
        self._fingers = [finger for finger in self._fingers if finger.rested <= _FINGER_SECONDS]

    def throw_from_bow(self, maker: Maker, corners: tuple[Point, Point], velocity: Point, dt: float) -> None:
        """Throw spray outwards and ahead from both corners of a bow."""
        ahead = complex(*velocity) / maker.unit
        force = min(abs(ahead) / recipes.BOW_FULL_SPEED, 1)
        self._throws_owed += recipes.BOW_THROWS_A_SECOND * force**2 * dt
        while self._throws_owed >= 1:
            self._throws_owed -= 1
            for corner, other in (corners, corners[::-1]):
                outwards = cmath.rect(1, cmath.phase(complex(*corner) - complex(*other)))
                heading = cmath.phase(outwards + _BOW_LEAN * cmath.rect(1, cmath.phase(ahead)))
                for throw in recipes.BOW_SPRAY:
                    maker.spray.throw(throw, corner, math.sqrt(force), heading=heading)

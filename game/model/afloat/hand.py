"""The player's hand in a pool: it holds one thing and throws it, or stirs up a whirl."""

import math
from collections import deque

import pymunk

from game.model.afloat.clock import STEP_SECONDS
from game.model.afloat.things import Thing, capped, direction

HARDEST_THROW = 1500
WHIRL_RADIUS = 125
_GENTLEST_FLICK = 200
"""The least speed of the hand that throws. A slower one only lets go."""
_THROW_GAIN, _SOFTEST_THROW = 1.15, 560
"""A throw's speed as a multiple of the hand's, and its least, so that any flick carries a good way."""
_MEMORY_STEPS, _LONGEST_MEMORY = 7, 14
"""The usual steps over which the hand's speed is measured, and the most that a slow frame counts for."""
_PULL, _GRIP = 24, 16_000
"""The rate a second at which a held thing closes in on the hand, and the greatest acceleration."""
_WHIRL_SPEED, _WHIRL_INFLOW, _WHIRL_TURN = 290, 3.0, 1.1
"""The greatest speed at which a whirl carries a thing, and its rates a second inwards and round."""
_WHIRL_FOLLOWING = 0.7
"""The share of the hand's velocity that the stirred water takes on."""
_WHIRL_RIM = 1 / 4
"""The outer share of a whirl's radius, across which its hold fades."""
_EASY_CROWD = 3
"""The number of things that a whirl tows as fast as it tows one."""
_WHIRL_RISE_SECONDS, _WHIRL_FALL_SECONDS = 0.15, 0.3


class Hand:
    def __init__(self, space: pymunk.Space) -> None:
        self.spot = 0j
        self.held: Thing | None = None
        self.stirring = False
        self.whirl = 0j
        """Where the water turns. It stays behind, and dies down, when the hand is lifted."""
        self.whirl_strength = 0.0
        self.tow = math.inf
        """How fast the whirl can draw things to the left, added up over all of them."""
        self._space = space
        self._joint: pymunk.PivotJoint | None = None
        self._steps = 0
        self._trail: deque[tuple[int, complex]] = deque(maxlen=_MEMORY_STEPS + 1)
        """The hand's latest spots, each with the step at which it got there."""

    def move(self, spot: complex) -> None:
        self.spot = spot
        if self._trail and self._trail[-1][0] == self._steps:
            self._trail.pop()
        self._trail.append((self._steps, spot))

    @property
    def velocity(self) -> complex:
        if not self._trail:
            return 0j
        earlier = (each for each in reversed(self._trail) if each[0] <= self._steps - _MEMORY_STEPS)
        step, spot = next(earlier, self._trail[0])
        return (self.spot - spot) / (min(max(self._steps - step, 2), _LONGEST_MEMORY) * STEP_SECONDS)

    def press(self, thing: Thing | None) -> None:
        """Take hold of a thing where it is nearest, or with None dip into the water."""
        self.drop()
        self._trail.clear()
        self.move(self.spot)
        self.held, self.stirring = thing, thing is None
        if thing:
            thing.land()
            grip = thing.spine_near(self.spot)
            own = thing.body.world_to_local((grip.real, grip.imag))
            self._joint = pymunk.PivotJoint(self._space.static_body, thing.body, (grip.real, grip.imag), own)
            self._joint.max_force, self._joint.error_bias = _GRIP * thing.body.mass, math.exp(-_PULL)
            self._joint.max_bias = HARDEST_THROW
            self._space.add(self._joint)

    def release(self) -> None:
        """Let go, and throw what is held if the hand is moving."""
        velocity = self.velocity
        if abs(velocity) > _GENTLEST_FLICK:
            self.throw(direction(velocity) * max(_THROW_GAIN * abs(velocity), _SOFTEST_THROW))
        self.drop()

    def throw(self, velocity: complex) -> None:
        if thing := self.held:
            thing.fly(capped(velocity, HARDEST_THROW))
        self.drop()

    def drop(self) -> None:
        if self._joint:
            self._space.remove(self._joint)
        self.held, self._joint, self.stirring = None, None, False

    def step(self) -> None:
        self._steps += 1
        if self._joint:
            self._joint.anchor_a = self.spot.real, self.spot.imag
        if self.stirring:
            self.whirl = self.spot
        change = STEP_SECONDS / (_WHIRL_RISE_SECONDS if self.stirring else -_WHIRL_FALL_SECONDS)
        self.whirl_strength = min(max(self.whirl_strength + change, 0), 1)

    def swirl_at(self, spot: complex, water: complex, crowd: int) -> tuple[complex, float]:
        """Return the velocity of the `water` at a spot once it is stirred, and the whirl's hold there.

        Against a current its pull is weak, and is shared by the `crowd` of things that are in it.
        """
        inwards = self.whirl - spot
        if not self.whirl_strength or abs(inwards) > WHIRL_RADIUS:
            return water, 0
        flow = (
            inwards * complex(_WHIRL_INFLOW, -_WHIRL_TURN) + _WHIRL_FOLLOWING * self.velocity * self.stirring
        )
        flow = capped(flow, _WHIRL_SPEED)
        flow = complex(max(flow.real, water.real - self.tow / max(crowd, _EASY_CROWD)), flow.imag)
        hold = self.whirl_strength * min(1, (1 - abs(inwards) / WHIRL_RADIUS) / _WHIRL_RIM)
        return water + (flow - water) * hold, hold

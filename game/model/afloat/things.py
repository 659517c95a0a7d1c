"""What floats or stands in a pool, and what can happen to it."""

import cmath
import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pymunk

from game.model.afloat.sorts import Sort

LOG_LENGTH, LOG_GIRTH = 112, 34
_SPINE = (LOG_LENGTH - LOG_GIRTH) / 2
"""Half the length of the line that a log's rounded shape is drawn about."""


class Build(NamedTuple):
    """The physical make of a sort."""

    radius: float
    mass: float
    bounce: float
    """Its elasticity. That of a collision is the product of both things'."""
    reach: float = 0
    """How far its blast sets off mines, from centre to centre. Only a mine has any."""


BUILDS = {
    Sort.LOG: Build(LOG_GIRTH / 2, 3, 0.4),
    Sort.MINE: Build(22, 1, 0.3, reach=112),
    Sort.BIG_MINE: Build(35, 4, 0.3, reach=215),
    Sort.ROCK: Build(30, 1, 2.2),
    Sort.DUCK: Build(17, 0.4, 0.2),
    Sort.LANTERN: Build(16, 0.2, 0.2),
}
_ROCK_GROWTH = 9
"""The radius that each variant of a rock adds to the last."""
_HEFT = 10
"""How many times heavier a thing is in flight, so that an idle log in its way does not spoil the aim."""


@dataclass(eq=False)
class Chain:
    """The blasts that one strike leads to."""

    start: complex
    flight: float
    """How far the log went after it left the hand."""
    bounced: bool
    """Whether the log came off a rock."""
    streak: int
    """How many strikes came just before it, with no throw that missed."""
    length: int = 0
    next_blast: float = 0.0
    """The earliest time of the next blast, so that each is seen and heard by itself."""


class Thing:
    """One body in a pool."""

    def __init__(self, sort: Sort, spot: complex, angle: float = 0, variant: int = 0) -> None:
        self.sort, self.variant = sort, variant
        self.radius, mass, bounce, self.reach = BUILDS[sort]
        self.body = pymunk.Body(body_type=pymunk.Body.STATIC if sort is Sort.ROCK else pymunk.Body.DYNAMIC)
        self.body.position, self.body.angle = (spot.real, spot.imag), angle
        if sort is Sort.ROCK:
            self.radius += _ROCK_GROWTH * variant
        self.is_mine = self.reach > 0
        self.shape: pymunk.Shape = (
            pymunk.Segment(self.body, (-_SPINE, 0), (_SPINE, 0), self.radius)
            if sort is Sort.LOG
            else pymunk.Circle(self.body, self.radius)
        )
        self.shape.mass, self.shape.elasticity = mass, bounce
        self.armed = True
        """Whether it is in play. A mine that is still out of sight cannot be set off."""
        self.chain: Chain | None = None
        """The chain that has lit a mine's fuse."""
        self.due = math.inf
        """The pool's time at which that mine goes off."""
        self.thrown_from: complex | None = None
        """Where its flight began, or None if it is not in flight."""
        self.bounced = self.strayed = False
        """Whether in this flight it has hit a rock, and a bank. The second makes it a miss."""

    @cached_property
    def spot(self) -> complex:
        """Where its centre is. This is kept until `moved`, since asking pymunk is slow."""
        return complex(*self.body.position)

    def moved(self) -> None:
        vars(self).pop("spot", None)

    @property
    def is_flying(self) -> bool:
        return self.thrown_from is not None

    @property
    def velocity(self) -> complex:
        return complex(*self.body.velocity)

    @velocity.setter
    def velocity(self, velocity: complex) -> None:
        self.body.velocity = velocity.real, velocity.imag

    def fly(self, velocity: complex) -> None:
        self.shape.mass = _HEFT * BUILDS[self.sort].mass
        self.velocity, self.thrown_from = velocity, self.spot

    def land(self) -> None:
        self.shape.mass = BUILDS[self.sort].mass
        self.thrown_from, self.bounced, self.strayed = None, False, False

    def spine_near(self, spot: complex) -> complex:
        """Return the spot of its spine that is nearest to `spot`. Only a log's is more than its centre."""
        if self.sort is not Sort.LOG:
            return self.spot
        axis = cmath.rect(1, self.body.angle)
        return self.spot + axis * min(max(((spot - self.spot) / axis).real, -_SPINE), _SPINE)

    def gap_to(self, spot: complex) -> float:
        return abs(spot - self.spine_near(spot)) - self.radius


class Bump(NamedTuple):
    """A log has hit something that does not go off."""

    spot: complex
    speed: float


class Blast(NamedTuple):
    """A mine has gone off."""

    mine: Thing
    chain: Chain
    number: int
    """Its number in the chain, from 1."""


class ChainEnd(NamedTuple):
    """A chain's last blast has run its course."""

    chain: Chain


class Caught(NamedTuple):
    """A blast has reached a duck, which flies off."""

    duck: Thing


Happening = Bump | Blast | ChainEnd | Caught


def capped(vector: complex, most: float) -> complex:
    return vector if abs(vector) <= most else vector * (most / abs(vector))


def direction(vector: complex) -> complex:
    """Return the vector of length 1 that points the same way. That of 0 points right."""
    return cmath.rect(1, cmath.phase(vector))

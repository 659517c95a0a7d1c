"""What floats or stands in a pool, and what can happen to it. Lengths are field units."""

import cmath
import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pymunk

from game.model.afloat.sorts import Sort

LOG_LENGTH, LOG_GIRTH = 112, 34
_SPINE = (LOG_LENGTH - LOG_GIRTH) / 2


class Build(NamedTuple):
    radius: float
    mass: float
    bounce: float
    """That of two things together is the product of theirs."""
    reach: float = 0
    """How far its blast sets off mines, from centre to centre."""


BUILDS = {
    Sort.LOG: Build(LOG_GIRTH / 2, 3, 0.4),
    Sort.MINE: Build(22, 1, 0.3, reach=112),
    Sort.BIG_MINE: Build(35, 4, 0.3, reach=215),
    Sort.ROCK: Build(30, 1, 2.2),
    Sort.DUCK: Build(17, 0.4, 0.2),
    Sort.LANTERN: Build(16, 0.2, 0.2),
}
_ROCK_GROWTH = 9
"""Each variant of a rock is so much larger than the last."""
_HEFT = 10
"""In flight a thing is so many times heavier, so that an idle log in its way does not spoil the aim."""


@dataclass(eq=False)
class Chain:
    """The blasts that one strike leads to."""

    start: complex
    flight: float
    """How far the log went after it left the hand."""
    bounced: bool
    streak: int
    """How many strikes came just before it, with no throw that missed."""
    length: int = 0
    next_blast: float = 0.0
    """The earliest time for it, so that each blast is seen and heard by itself."""


class Thing:
    def __init__(self, sort: Sort, place: complex, angle: float = 0, variant: int = 0) -> None:
        self.sort, self.variant = sort, variant
        self.radius, mass, bounce, self.reach = BUILDS[sort]
        self.body = pymunk.Body(body_type=pymunk.Body.STATIC if sort is Sort.ROCK else pymunk.Body.DYNAMIC)
        self.body.position, self.body.angle = (place.real, place.imag), angle
        if sort is Sort.ROCK:
            self.radius += _ROCK_GROWTH * variant
        self.shape: pymunk.Shape = (
            pymunk.Segment(self.body, (-_SPINE, 0), (_SPINE, 0), self.radius)
            if sort is Sort.LOG
            else pymunk.Circle(self.body, self.radius)
        )
        self.shape.mass, self.shape.elasticity = mass, bounce
        self.armed = True
        """Whether a mine can be set off."""
        self.chain: Chain | None = None
        """For a mine whose fuse is lit."""
        self.due = math.inf
        """When it goes off."""
        self.thrown_from: complex | None = None
        """For a log in flight."""
        self.bounced = self.strayed = False
        """Whether in this flight it has hit a rock, and a bank. The second makes it a miss."""

    @cached_property
    def place(self) -> complex:
        """It is kept until `moved`, since asking pymunk is slow."""
        return complex(*self.body.position)

    def moved(self) -> None:
        vars(self).pop("place", None)

    @property
    def velocity(self) -> complex:
        return complex(*self.body.velocity)

    @velocity.setter
    def velocity(self, velocity: complex) -> None:
        self.body.velocity = velocity.real, velocity.imag

    def fly(self, velocity: complex) -> None:
        self.shape.mass = _HEFT * BUILDS[self.sort].mass
        self.velocity, self.thrown_from = velocity, self.place

    def land(self) -> None:
        self.shape.mass = BUILDS[self.sort].mass
        self.thrown_from, self.bounced, self.strayed = None, False, False

    def spine_near(self, point: complex) -> complex:
        """Return the point of its spine that is nearest to `point`. Only a log's is more than its centre."""
        if self.sort is not Sort.LOG:
            return self.place
        axis = cmath.rect(1, self.body.angle)
        return self.place + axis * min(max(((point - self.place) / axis).real, -_SPINE), _SPINE)

    def gap_to(self, point: complex) -> float:
        return abs(point - self.spine_near(point)) - self.radius


class Bump(NamedTuple):
    """A log has hit something that does not go off."""

    place: complex
    speed: float


class Blast(NamedTuple):
    mine: Thing
    chain: Chain
    number: int
    """Its place in the chain, from 1."""


class ChainEnd(NamedTuple):
    chain: Chain


class Caught(NamedTuple):
    """A blast has reached a duck, which flies off."""

    duck: Thing


Happening = Bump | Blast | ChainEnd | Caught


def capped(vector: complex, most: float) -> complex:
    return vector if abs(vector) <= most else vector * (most / abs(vector))


def direction(vector: complex) -> complex:
    return cmath.rect(1, cmath.phase(vector))

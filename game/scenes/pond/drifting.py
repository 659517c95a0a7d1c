"""How the Pond's things drift and nudge each other. Lengths are design units, so a resize moves nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import combinations

from pygame import Vector2

LOG_LENGTH, LOG_GIRTH, MINE_DIAMETER = 150, 46, 60
_STRIKING_SPEED = 70
"""A log that only drifts against a mine does not set it off."""
_BLAST_REACH, _BLAST_SPEED, _FUSE_SECONDS = 210, 320, 0.3
_WAVE_PUSH, _WATER_DRAG, _HAND_PULL, _NUDGE, _BOUNCE = 14.0, 0.9, 7.0, 15.0, 4.0
"""Rates, each for a second."""


class Shape(Enum):
    LOG = auto()
    MINE = auto()
    ROCK = auto()


@dataclass(eq=False)
class Thing:
    shape: Shape
    place: Vector2
    radius: float
    variant: int = 0
    heading: float = 0.0
    """In degrees."""
    fuse: float = math.inf
    """For a mine, the seconds until it goes off."""
    speed: Vector2 = field(default_factory=Vector2)

    def nearest_to(self, point: Vector2) -> Vector2:
        """The point of its spine nearest to `point`. Only a log's is more than its centre."""
        if self.shape is not Shape.LOG:
            return self.place
        axis, reach = Vector2(1, 0).rotate(self.heading), (LOG_LENGTH - LOG_GIRTH) / 2
        return self.place + axis * min(max(axis.dot(point - self.place), -reach), reach)

    def drift(self, dt: float, sway: Vector2, hand: Vector2 | None) -> None:
        """With the waves, unless a hand is pulling it."""
        if hand is None:
            self.speed += (sway * _WAVE_PUSH - self.speed * _WATER_DRAG) * dt
        else:
            self.speed = (hand - self.place) * _HAND_PULL / (1 + _HAND_PULL * dt)
        self.place += self.speed * dt


def keep_apart(things: Sequence[Thing], dt: float) -> list[tuple[Thing, Thing]]:
    """Returns each log that has struck a mine, with that mine."""
    strikes = []
    for first, second in combinations(things, 2):
        if first.place.distance_to(second.place) > LOG_LENGTH:
            continue
        near_first = first.nearest_to(second.nearest_to(first.place))
        apart = second.nearest_to(near_first) - near_first
        overlap = first.radius + second.radius - apart.length()
        away = apart.normalize() if apart.length() > 0.01 else Vector2(0, 1)
        pair = {thing.shape: thing for thing in (first, second)}
        if (
            overlap > 0
            and pair.keys() == {Shape.LOG, Shape.MINE}
            and (first.speed - second.speed).dot(away) > _STRIKING_SPEED
        ):
            strikes.append((pair[Shape.LOG], pair[Shape.MINE]))
        for thing, way in ((first, -away), (second, away)):
            if overlap > 0 and thing.shape is not Shape.ROCK:
                push = way * overlap * min(0.5, _NUDGE * dt)
                thing.place += push
                thing.speed += push * _BOUNCE
    return strikes


def feel_blast(things: Sequence[Thing], centre: Vector2) -> None:
    """It throws what floats outwards, and lights the fuses of the mines nearby."""
    for thing in things:
        away = thing.place - centre
        if away and away.length() < _BLAST_REACH:
            thing.speed += away.normalize() * _BLAST_SPEED * (1 - away.length() / _BLAST_REACH)
        if thing.shape is Shape.MINE and away.length() < _BLAST_REACH:
            thing.fuse = min(thing.fuse, _FUSE_SECONDS * (0.5 + away.length() / _BLAST_REACH))

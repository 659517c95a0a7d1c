"""How the Pond's logs drift and nudge each other. Lengths are design units, so a resize moves nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from pygame import Vector2

LOG_LENGTH, LOG_GIRTH = 150, 46
_WAVE_PUSH, _WATER_DRAG, _HAND_PULL, _NUDGE, _BOUNCE = 14.0, 0.9, 7.0, 15.0, 4.0
"""Rates, each for a second."""


@dataclass(eq=False)
class Thing:
    place: Vector2
    radius: float
    variant: int
    heading: float | None = None
    """In degrees for a log; None for a rock, which does not float."""
    speed: Vector2 = field(default_factory=Vector2)

    def nearest_to(self, point: Vector2) -> Vector2:
        """The point of its spine nearest to `point`. A rock's spine is its centre."""
        if self.heading is None:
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


def keep_apart(things: Sequence[Thing], dt: float) -> None:
    for first, second in combinations(things, 2):
        if first.place.distance_to(second.place) > LOG_LENGTH:
            continue
        near_first = first.nearest_to(second.nearest_to(first.place))
        apart = second.nearest_to(near_first) - near_first
        overlap = first.radius + second.radius - apart.length()
        away = apart.normalize() if apart.length() > 0.01 else Vector2(0, 1)
        for thing, way in ((first, -away), (second, away)):
            if overlap > 0 and thing.heading is not None:
                push = way * overlap * min(0.5, _NUDGE * dt)
                thing.place += push
                thing.speed += push * _BOUNCE

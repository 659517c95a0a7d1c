"""The outline of a floating body: a box with round corners, or a disc."""

import math

from effects.drawing.arrays import Field, box_distance
from effects.scenery import Point

_ROUNDNESS = 0.7  # the radius of a box's corners, as a share of its shorter half


def corner_radius(half: Point) -> float:
    return half[0] if half[0] == half[1] else _ROUNDNESS * min(half)


def distance_outside(x: Field, y: Field, half: Point, angle: float) -> Field:
    """Return the distance outside a body that lies about the origin. It is negative inside."""
    return box_distance(x, y, half, corner_radius(half), angle)


def reach_of(half: Point, angle: float, margin: float) -> Point:
    """Return half the width and height of an upright box that holds a turned one, with a margin."""
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    return half[0] * cos + half[1] * sin + margin, half[0] * sin + half[1] * cos + margin

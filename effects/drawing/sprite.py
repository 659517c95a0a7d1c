"""What a renderer is given to draw. An image is never changed once drawn, so a GPU may keep its copy."""

from typing import NamedTuple

from pygame import Rect, Surface

from effects.scenery import Point

Placed = tuple[Surface, Point]
"""An image that is drawn just as it is, and its top left corner."""


class Sprite(NamedTuple):
    image: Surface
    centre: Point
    opacity: float = 1.0
    angle: float | None = None
    """In degrees, clockwise. With None the image lies on whole pixels, which keeps text sharp."""
    scale: float = 1.0
    """Only for a sprite that has an angle."""
    part: Rect | None = None
    """The part of the image to draw. Only for a sprite without an angle."""
    rough: bool = False
    """Its angle and scale may be rounded to coarse steps: it tumbles or swells fast, or does not turn."""

"""What a renderer is given to draw. An image is never changed once drawn, so a GPU may keep its copy."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface

from effects.drawing.arrays import Field, Places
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


class Swarm(NamedTuple):
    """Hundreds of small things that share a few images. Each array has a value for each thing."""

    images: tuple[Surface, ...]
    looks: NDArray[np.integer[Any]]
    """Which of the images it has."""
    centres: Places
    angles: Field
    """In radians, clockwise. These and the opacities may be rounded to coarse steps."""
    opacities: Field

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
    """Its turn in degrees, clockwise. With None the image lies on whole pixels, which keeps text sharp."""
    scale: float = 1.0
    """Its enlargement, which applies only if it has an angle."""
    part: Rect | None = None
    """The part of the image to draw, which applies only if it has no angle."""
    rough: bool = False
    """Whether its angle and scale may be rounded coarsely: it tumbles or swells fast, or does not turn."""


class Swarm(NamedTuple):
    """Hundreds of small things that share a few images. Each array has a value for each thing."""

    images: tuple[Surface, ...]
    looks: NDArray[np.integer[Any]]
    """The index of each one's image."""
    centres: Places
    angles: Field
    """Each one's turn in radians, clockwise. These and the opacities may be rounded to coarse steps."""
    opacities: Field

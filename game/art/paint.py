"""Painting with arrays: shapes are signed distances, form is a height field, and there is one sun.

A field is indexed [row, column] and may be a single row or column, which broadcasts. A `Pigment` is a
colour with its three channels, 0 to 255, on a first axis of its own, so that fields multiply it freely.
"""

import math
from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray

from effects.drawing.arrays import Field
from effects.drawing.pixels import Pixels, pixels_of

Pigment = NDArray[np.floating]

# Towards the sun. It lies on the diagonal, so a transposed sprite is still lit correctly.
SUN = (-0.46, -0.46, 0.76)
PROFILE_STEPS = 8  # to a pixel


def rgb(red: float, green: float, blue: float) -> Pigment:
    return np.array([red, green, blue], np.float32).reshape(3, 1, 1)


WET = rgb(8, 36, 44)
SUNLIGHT = rgb(255, 248, 224)
SKYLIGHT = rgb(0.34, 0.37, 0.46)  # the share of each channel that is left in full shade


def grid(width: int, height: int) -> tuple[Field, Field]:
    """Return a row of x and a column of y: pixel centres, measured from the middle."""
    x = np.arange(width, dtype=np.float32) - (width - 1) / 2
    y = np.arange(height, dtype=np.float32) - (height - 1) / 2
    return x[None, :], y[:, None]


def cover(distance: Field, softness: float = 1.0) -> Field:
    """Return the share of each pixel inside a shape whose signed distance is negative inside."""
    return (0.5 - distance * (1 / softness)).clip(0, 1)


def mix(first: Pigment, second: Pigment, share: Field | float) -> Pigment:
    return first + (second - first) * share


def sunshine(height: Field) -> Field:
    """Return how much sun a height field in pixels catches: 1 where it is level, 0 where it faces away."""
    dx, dy = np.zeros_like(height), np.zeros_like(height)
    dx[:, 1:-1] = (height[:, 2:] - height[:, :-2]) * 0.5
    dy[1:-1] = (height[2:] - height[:-2]) * 0.5
    facing = (1 - (dx + dy) * (SUN[0] / SUN[2])) / np.sqrt(1 + dx * dx + dy * dy)
    return facing.clip(0, None)


def lit(colour: Pigment, sun: Field) -> Pigment:
    """Return a colour as it looks under the warm sun and the cool sky."""
    return colour * (SKYLIGHT + (1 - SKYLIGHT) * sun)


def dome(distance: Field, radius: float) -> Field:
    """Return the height of a shape whose edge is rounded over with this radius."""
    rest = (distance + radius).clip(0, radius)
    height: Field = np.sqrt(np.maximum(radius * radius - rest * rest, 0))
    return height


class Painting:
    """Layers of paint, kept premultiplied until they become a surface."""

    def __init__(self, width: int, height: int) -> None:
        self.x, self.y = grid(width, height)
        self.colour: Pigment = np.zeros((3, height, width), np.float32)
        self.alpha: Field = np.zeros((height, width), np.float32)

    def paint(self, colour: Pigment, share: Field) -> None:
        change = colour - self.colour
        change *= share
        self.colour += change
        self.alpha += (1 - self.alpha) * share

    def surface(self) -> pygame.Surface:
        straight = self.colour * (1 / np.maximum(self.alpha, 1e-4))
        red, green, blue = straight.clip(0, 255, out=straight).astype(np.int32)
        packed = (self.alpha * 255 + 0.5).astype(np.int32) << 24 | red << 16 | green << 8 | blue
        return _from_pixels(packed.view(np.uint32))


def _from_pixels(packed: Pixels) -> pygame.Surface:
    """Return a new surface of ARGB pixels that are indexed [row, column]."""
    surface = pygame.Surface(packed.T.shape, pygame.SRCALPHA, 32)
    pygame.surfarray.pixels2d(surface)[:] = packed.T
    return surface


def along_profile(paint: Callable[[Painting, Field], None], depth: Field, deepest: float) -> pygame.Surface:
    """Paint a picture whose colour depends only on `depth`, in pixels from 0 to `deepest`.

    `paint` is given one row and its depths; every pixel is then looked up in that row.
    """
    row = Painting(math.ceil(deepest * PROFILE_STEPS), 1)
    paint(row, (row.x - row.x[0, 0]) / PROFILE_STEPS)
    colours = pixels_of(row.surface()).ravel()
    return _from_pixels(colours.take((depth * PROFILE_STEPS).astype(np.intp), mode="clip"))


def opacity_of(sprite: pygame.Surface, margin: int) -> Field:
    """Return a sprite's alpha from 0 to 1, with a clear margin all round."""
    return np.pad(pygame.surfarray.array_alpha(sprite).T.astype(np.float32) / 255, margin)


def transposed(sprite: pygame.Surface) -> pygame.Surface:
    """Mirror a sprite in the sun's diagonal, which is the one way to turn it that keeps its lighting."""
    return _from_pixels(pygame.surfarray.pixels2d(sprite))


def stamp(surface: pygame.Surface, sprite: pygame.Surface, x: float, y: float) -> None:
    """Draw a sprite centred on a point."""
    surface.blit(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)))

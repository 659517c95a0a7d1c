"""Painting with arrays: shapes are signed distances, form is a height field, and there is one sun.

A field is indexed [row, column] and may be a single row or column, which broadcasts. A colour has
its three channels, 0 to 255, on a first axis of its own, so that colours and fields multiply freely.
"""

import math
from collections.abc import Callable
from functools import cache

import numpy as np
import pygame
from numpy import fft
from numpy.random import default_rng
from numpy.typing import NDArray

Field = NDArray[np.floating]
Colour = NDArray[np.floating]

# Towards the sun. It lies on the diagonal, so a transposed sprite is still lit correctly.
SUN = (-0.46, -0.46, 0.76)
PROFILE_STEPS = 8  # to a pixel
NOISE_TILE = 128
NOISE_BLOB = 6  # texels across one light or dark patch of the tile


def rgb(red: float, green: float, blue: float) -> Colour:
    return np.array([red, green, blue], np.float32).reshape(3, 1, 1)


WET = rgb(8, 36, 44)
SUNLIGHT = rgb(255, 248, 224)
SKYLIGHT = rgb(0.34, 0.37, 0.46)  # the share of each channel that is left in full shade


def grid(width: int, height: int) -> tuple[Field, Field]:
    """A row of x and a column of y: pixel centres, measured from the middle."""
    x = np.arange(width, dtype=np.float32) - (width - 1) / 2
    y = np.arange(height, dtype=np.float32) - (height - 1) / 2
    return x[None, :], y[:, None]


def norm(x: Field, y: Field) -> Field:
    """Like np.hypot, at a fraction of its cost."""
    return np.sqrt(x * x + y * y)


def cover(distance: Field, softness: float = 1.0) -> Field:
    """The share of each pixel inside a shape whose signed distance is negative inside."""
    return (0.5 - distance * (1 / softness)).clip(0, 1)


def ramp(value: Field, start: float, end: float) -> Field:
    """Rises smoothly from 0 at `start` to 1 at `end`, which may come in either order."""
    share = ((value - start) * (1 / (end - start))).clip(0, 1)
    eased: Field = share * share * (3 - 2 * share)
    return eased


def mix(first: Colour, second: Colour, share: Field | float) -> Colour:
    return first + (second - first) * share


def rounded_box(x: Field, y: Field, half_width: float, half_height: float, radius: float) -> Field:
    """The signed distance to a box with round corners."""
    dx, dy = np.abs(x) - (half_width - radius), np.abs(y) - (half_height - radius)
    inside: Field = np.minimum(np.maximum(dx, dy), 0)
    return norm(np.maximum(dx, 0), np.maximum(dy, 0)) + inside - radius


@cache
def _noise_tile() -> Field:
    white = default_rng(1).standard_normal((NOISE_TILE, NOISE_TILE), np.float32)
    squared = fft.fftfreq(NOISE_TILE)[:, None] ** 2 + fft.rfftfreq(NOISE_TILE) ** 2
    band = (squared**0.25 * np.exp(-squared * (1.7 * NOISE_BLOB) ** 2)).astype(np.float32)
    tile = fft.irfft2(fft.rfft2(white) * band)
    scaled: Field = (tile / tile.std()).astype(np.float32)
    return scaled


def noise(x: Field, y: Field, seed: int) -> Field:
    """Smooth noise of deviation 1 with patches about 1 across, on a row of x and a column of y."""
    field = _noise_tile()
    for axis, position in ((1, x * NOISE_BLOB + seed * 53), (0, y * NOISE_BLOB + seed * 37)):
        whole = np.floor(position)
        index = whole.astype(np.intp).ravel() % NOISE_TILE
        before = field.take(index, axis)
        field = before + (field.take((index + 1) % NOISE_TILE, axis) - before) * (position - whole)
    return field


def blur(field: Field, reach: int) -> Field:
    """Two box filters along each axis, with zero beyond the edges."""
    for _ in range(4):
        padded = np.zeros((field.shape[0] + 2 * reach + 1, field.shape[1]), np.float32)
        padded[reach + 1 : -reach] = field
        sums = padded.cumsum(0)
        field = (sums[2 * reach + 1 :] - sums[: -2 * reach - 1]).T / (2 * reach + 1)
    return field


def sunshine(height: Field) -> Field:
    """How much sun a height field in pixels catches: 1 where it is level, 0 where it faces away."""
    dx, dy = np.zeros_like(height), np.zeros_like(height)
    dx[:, 1:-1] = (height[:, 2:] - height[:, :-2]) * 0.5
    dy[1:-1] = (height[2:] - height[:-2]) * 0.5
    facing = (1 - (dx + dy) * (SUN[0] / SUN[2])) / np.sqrt(1 + dx * dx + dy * dy)
    return facing.clip(0, None)


def lit(colour: Colour, sun: Field) -> Colour:
    """A colour under the warm sun and the cool sky."""
    return colour * (SKYLIGHT + (1 - SKYLIGHT) * sun)


def dome(distance: Field, radius: float) -> Field:
    """The height of a shape whose edge is rounded over with this radius."""
    rest = (distance + radius).clip(0, radius)
    height: Field = np.sqrt(np.maximum(radius * radius - rest * rest, 0))
    return height


class Canvas:
    """Layers of paint, kept premultiplied until they become a surface."""

    def __init__(self, width: int, height: int) -> None:
        self.x, self.y = grid(width, height)
        self.colour: Colour = np.zeros((3, height, width), np.float32)
        self.alpha: Field = np.zeros((height, width), np.float32)

    def paint(self, colour: Colour, share: Field) -> None:
        change = colour - self.colour
        change *= share
        self.colour += change
        self.alpha += (1 - self.alpha) * share

    def surface(self) -> pygame.Surface:
        straight = self.colour * (1 / np.maximum(self.alpha, 1e-4))
        red, green, blue = straight.clip(0, 255, out=straight).astype(np.int32)
        packed = (self.alpha * 255 + 0.5).astype(np.int32) << 24 | red << 16 | green << 8 | blue
        return _from_pixels(packed.view(np.uint32))


def _from_pixels(packed: NDArray[np.uint32]) -> pygame.Surface:
    """A surface from ARGB pixels indexed [row, column]."""
    surface = pygame.Surface(packed.T.shape, pygame.SRCALPHA, 32)
    pygame.surfarray.pixels2d(surface)[:] = packed.T
    return surface


def along_profile(paint: Callable[[Canvas, Field], None], depth: Field, deepest: float) -> pygame.Surface:
    """A picture whose colour depends only on `depth`, in pixels from 0 to `deepest`.

    `paint` is given one row and its depths; every pixel is then looked up in that row.
    """
    row = Canvas(math.ceil(deepest * PROFILE_STEPS), 1)
    paint(row, (row.x - row.x[0, 0]) / PROFILE_STEPS)
    colours = pygame.surfarray.array2d(row.surface()).ravel().view(np.uint32)
    return _from_pixels(colours.take((depth * PROFILE_STEPS).astype(np.intp), mode="clip"))


def transposed(sprite: pygame.Surface) -> pygame.Surface:
    """Mirrored in the sun's diagonal: the one way to turn a sprite that keeps its lighting."""
    return _from_pixels(pygame.surfarray.pixels2d(sprite))


def stamp(surface: pygame.Surface, sprite: pygame.Surface, x: float, y: float) -> None:
    """Draw a sprite centred on a point."""
    surface.blit(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)))

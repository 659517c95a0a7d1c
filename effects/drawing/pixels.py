"""Pictures as arrays of packed 0xAARRGGBB pixels."""

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

Pixels = NDArray[np.uint32]
OPAQUE = np.uint32(0xFF000000)


def pack(colour: ArrayLike, alpha: ArrayLike = 255) -> Pixels:
    """Pack colours whose last axis is red, green and blue, from 0 to 255. One colour may serve all alphas."""
    rgb = np.clip(np.asarray(colour), 0, 255)
    channels = np.empty((*np.broadcast_shapes(rgb.shape[:-1], np.shape(alpha)), 4), np.uint8)
    channels[..., 2::-1] = rgb
    channels[..., 3] = np.clip(np.asarray(alpha), 0, 255)
    return channels.view(np.uint32)[..., 0]


def as_surface(pixels: Pixels) -> pygame.Surface:
    """Return a surface that shares the array's memory."""
    return pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")


def pixels_of(surface: pygame.Surface) -> Pixels:
    """Return a copy of a surface's pixels, by row and column."""
    return np.ascontiguousarray(pygame.surfarray.array2d(surface).T).view(np.uint32)

"""Pictures as arrays of packed 0xAARRGGBB pixels, and fast ways to enlarge them."""

from typing import Any, TypeVar

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

Pixels = NDArray[np.uint32]
Packed = TypeVar("Packed", bound=np.unsignedinteger[Any])

RGB_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)
GREY = np.uint32(0x01010101)
BAND_TEXELS = 24_000  # work on this many at a time, and the temporaries stay in the processor's cache


def pack(colour: ArrayLike, alpha: ArrayLike = 255) -> Pixels:
    """Pack colours whose last axis is red, green and blue, from 0 to 255."""
    rgb = np.clip(np.asarray(colour), 0, 255)
    channels = np.empty((*rgb.shape[:-1], 4), np.uint8)
    channels[..., 2::-1] = rgb
    channels[..., 3] = np.clip(np.asarray(alpha), 0, 255)
    return channels.view(np.uint32)[..., 0]


def as_surface(pixels: Pixels) -> pygame.Surface:
    """A surface that shares the array's memory."""
    return pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")


def halve(packed: NDArray[Packed]) -> NDArray[Packed]:
    """Halve every byte, so that two such values add up without carrying."""
    half: NDArray[Packed] = packed >> 1
    half &= np.iinfo(packed.dtype).max // 255 * 0x7F
    return half


def _repeat(packed: NDArray[Packed], times: int) -> NDArray[Packed]:
    """Repeat along rows. Multiplying into a type twice as wide doubles much faster than `np.repeat`."""
    if times == 1:
        return packed
    if times % 2:
        return np.stack([packed] * times, axis=-1).reshape(len(packed), -1)
    wide = packed.astype(f"u{2 * packed.itemsize}")
    wide *= 1 + (1 << 8 * packed.itemsize)
    return _repeat(wide.view(packed.dtype), times // 2)


def enlarge(halves: NDArray[Packed], factor: int, out: NDArray[Packed]) -> None:
    """Fill `out` from halved samples `factor` apart, with their means in between.

    `halves` needs a row and a column to spare. At a factor of 2 this is bilinear interpolation.
    """
    width, shift = out.shape[1], factor // 2
    for phases, source in (
        (range(factor - shift), halves[:-1]),
        (range(factor - shift, factor), halve(halves[:-1] + halves[1:])),
    ):
        wide = _repeat(source, factor)
        for phase in phases:
            rows = out[phase::factor]
            np.add(wide[: len(rows), :width], wide[: len(rows), shift : shift + width], out=rows)


def doubled(packed: NDArray[Packed]) -> NDArray[Packed]:
    out = np.empty((2 * packed.shape[0], 2 * packed.shape[1]), packed.dtype)
    enlarge(halve(np.pad(packed, (0, 1), mode="edge")), 2, out)
    return out


def present(picture: Pixels, left: int, factor: int, surface: pygame.Surface) -> None:
    """Fill the surface with the picture from column `left` on, enlarged."""
    if surface.get_masks() != RGB_MASKS:
        plain = pygame.Surface(surface.get_size(), 0, 32, RGB_MASKS)
        present(picture, left, factor, plain)
        surface.blit(plain, (0, 0))
        return
    window = pygame.surfarray.pixels2d(surface).T
    band = max(1, BAND_TEXELS // picture.shape[1])
    for top in range(0, -(-len(window) // factor), band):
        halves = halve(picture[top : top + band + 1, left:])
        enlarge(halves, factor, window[top * factor : (top + band) * factor])

"""Fast ways to enlarge pictures by a whole factor."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from effects.drawing.arrays import CACHE_LINE, Bytes, aligned, unbuffered
from effects.drawing.pixels import OPAQUE, Pixels

Packed = TypeVar("Packed", bound=np.unsignedinteger[Any])

RGB_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)
STORED_BLACK = np.uint32(0xFF808080)
"""Black as the layers of `shading` hold it. No byte of theirs may fall below it."""


def halve(packed: NDArray[Packed], out: NDArray[Packed] | None = None) -> NDArray[Packed]:
    """Halve every byte, so that two such values add up without carrying."""
    half: NDArray[Packed] = np.right_shift(packed, 1, out=out)
    half &= (1 << 8 * packed.itemsize) // 255 * 0x7F
    return half


class Enlarger:
    """Enlarges by a whole factor, interpolating every byte at once. It allocates nothing as it works.

    With each sample halved and repeated along its row, an output row is the sum of two shifted rows:

        a a b b     a+a a+b     At a factor of 2 this is linear interpolation over triangles.
        c c d d     a+c a+d     Beyond that, each of the four sums fills a small block.
    """

    def __init__(self, like: NDArray[Any], factor: int) -> None:
        """Make room for inputs of the type of `like`, and at most its shape."""
        self._factor, self._columns = factor, like.shape[1]
        # A cache line of zeros leads the widened samples, so that a view can begin one item before them.
        lead = CACHE_LINE // like.itemsize
        items = aligned((lead + 2 * like.size,), like.dtype.type)
        self._spaced, self._shifted = items[lead:], items[lead - 1 : -1]
        self._widened = self._spaced.view(f"u{2 * like.itemsize}")
        self._pairs = aligned((2 * like.size,), like.dtype.type)
        self._wide = self._pairs if factor == 2 else aligned((factor * like.size,), like.dtype.type)
        self._terms: dict[tuple[int, ...], list[tuple[Bytes, Bytes]]] = {}

    def enlarge(self, halves: NDArray[Packed], out: NDArray[Packed], left: int = 0) -> None:
        """Fill `out` from column `left` on. `halves` is contiguous, with a row and a column to spare."""
        self._repeat(halves.ravel())
        area, sums = (left, *out.shape), out.view(np.uint8)
        if area not in self._terms:
            self._terms[area] = self._terms_for(*area)
        for phase, (first, second) in enumerate(self._terms[area]):
            np.add(first, second, out=sums[phase :: self._factor])

    def _terms_for(self, left: int, height: int, width: int) -> list[tuple[Bytes, Bytes]]:
        """Return the two views to add for each row of a block. Making them each time costs a tenth more."""
        factor, shift = self._factor, self._factor // 2
        wide, start, terms = self._wide.reshape(-1, factor * self._columns), left * factor, []
        for phase in range(factor):
            rows, below = len(range(phase, height, factor)), int(phase >= factor - shift)
            first, second = (
                wide[down : down + rows, start + right : start + right + width].view(np.uint8)
                for down, right in ((0, 0), (below, shift))
            )
            terms.append((first, second))
        return terms

    def _repeat(self, samples: NDArray[Packed]) -> None:
        count, times, target = samples.size, self._factor, self._wide
        if times % 2 == 0:
            # Widening puts a zero after each sample, and a shifted sum fills it: faster than strided writes.
            self._widened[:count] = samples
            pairs = np.add(
                self._spaced[: 2 * count], self._shifted[: 2 * count], out=self._pairs[: 2 * count]
            )
            if times == 2:
                return
            samples, target = pairs.view(self._widened.dtype), target.view(self._widened.dtype)
            times //= 2
        for phase in range(times):
            target[phase : count * times : times] = samples


class SmoothDoubler:
    """Doubles bytes by interpolating over squares. Triangles would give a slanting ring stair-steps."""

    def __init__(self, shape: tuple[int, int]) -> None:
        """Make room for inputs of at most this shape."""
        self._wide, self._pairs = (aligned(shape, np.uint16) for _ in range(2))

    def double(self, halves: Bytes, out: Bytes) -> None:
        """Fill `out`, which is exactly twice as wide as `halves`. That has a row to spare."""
        samples, pairs = self._wide[: len(halves)], self._pairs[: len(halves)]
        samples[:] = halves
        # Each 16 bits become a + a in the low byte and a + b in the high one.
        np.left_shift(samples.ravel()[1:], 8, out=pairs.ravel()[:-1])
        samples *= 0x0102
        pairs += samples
        wide = pairs.view(np.uint8)
        out[::2] = wide[:-1]
        halve(pairs, pairs)
        np.add(wide[:-1], wide[1:], out=out[1::2])


def doubled(packed: NDArray[Packed], edge: Literal["edge", "wrap"] = "edge") -> NDArray[Packed]:
    """Return a picture at twice its size."""
    halves = halve(np.pad(packed, (0, 1), mode=edge))
    out = np.empty((2 * packed.shape[0], 2 * packed.shape[1]), packed.dtype)
    with unbuffered():
        Enlarger(halves, 2).enlarge(halves, out)
    return out


class Presenter:
    """Enlarges a picture of halved colours onto the window, band by band as it is made."""

    def __init__(self, band: Pixels, margin: int, factor: int) -> None:
        self._margin, self._factor = margin, factor
        self._enlarger = Enlarger(band, factor)
        self._plain: pygame.Surface | None = None

    def present(self, bands: Iterable[Pixels], surface: pygame.Surface) -> None:
        """Fill the surface from the top. Each band's last row is the first of the next."""
        masks = surface.get_masks()
        if masks[:3] != RGB_MASKS[:3] or surface.get_bytesize() != 4:
            self._plain = self._plain or pygame.Surface(surface.get_size(), 0, 32, RGB_MASKS)
            self.present(bands, self._plain)
            surface.blit(self._plain, (0, 0))
            return
        window = pygame.surfarray.pixels2d(surface).T
        with unbuffered():
            for band in bands:
                height = (len(band) - 1) * self._factor
                self._enlarger.enlarge(band, window[:height], self._margin)
                if masks[3]:  # As on macOS. These rows are still in the cache, so it is cheaper than a copy.
                    window[:height] |= OPAQUE
                window = window[height:]

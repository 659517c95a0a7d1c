"""Refraction: each texel shows the bed a little aside, by the slope of the water above it.

A cell's two slopes share one 16-bit number, so that one pass enlarges both. Each slope is a byte, and its
top four bits are a shift from 0 to 15 texels, where 8 is straight down:

    bit   15 14 13 12 │ 11 10 9 8 │  7  6  5  4 │ 3 2 1 0
          shift down  │ fraction  │ shift right │ fraction
"""

import numpy as np
from numpy.typing import NDArray

from effects.drawing.arrays import aligned
from effects.drawing.pixels import Pixels
from effects.render.cpu.enlarging import Enlarger
from effects.water.grid import Grid

SLOPE_GAIN = 112  # steps of a halved slope byte for a slope of 1
SPARE_BITS = 3  # of precision in heights, dropped once they are differenced
HEIGHT_GAIN = SLOPE_GAIN << SPARE_BITS

_BYTE_BITS, _FRACTION_BITS = 8, 4
_SHIFT_MASK = 0b1111
_STRAIGHT = 8  # the shift of flat water
# A halved byte for flat water. It is in the middle of its shift, so that still water does not tremble.
_FLAT_HALF = ((_STRAIGHT << _FRACTION_BITS) + (1 << _FRACTION_BITS) // 2) // 2
_GREATEST_HALF = 127
_COARSE_TEXEL = 1.87  # design units


def has_coarse_texels(grid: Grid) -> bool:
    return grid.texel / grid.unit > _COARSE_TEXEL


class Refractor:
    def __init__(self, grid: Grid, band_rows: int) -> None:
        band = band_rows, grid.texels[1]
        self._right, self._down = (aligned(grid.cells, np.int16) for _ in range(2))
        self._enlarger = Enlarger(self._down[: band_rows // 2 + 1].view(np.uint16), 2)
        self._slopes, self._shift_right = (aligned(band, np.uint16) for _ in range(2))
        # Places count from the top of a band, so that 16 bits are nearly always enough.
        narrow = np.min_scalar_type(max((band_rows + 2 * _STRAIGHT) * band[1], 256))
        self._own_place = np.arange(band_rows * band[1], dtype=narrow).reshape(band)
        self._place = aligned(band, narrow.type)
        self._index = aligned(band, np.intp)
        # Coarse texels are shifted half as many, which is about as far.
        self._dropped_bits = SPARE_BITS + has_coarse_texels(grid)

    def bend(self, bed: Pixels, heights: NDArray[np.int16], bands: list[slice], out: Pixels) -> None:
        """Fill some neighbouring bands of `out`. `heights` are in steps of 1 / HEIGHT_GAIN."""
        top, bottom = bands[0].start, bands[-1].stop
        halves = self._halved_slopes(heights, slice(top // 2, bottom // 2 + 1))
        for rows in bands:
            self._bend_band(bed, halves[(rows.start - top) // 2 : (rows.stop - top) // 2 + 1], rows, out)

    def _halved_slopes(self, heights: NDArray[np.int16], rows: slice) -> NDArray[np.uint16]:
        """Return both slopes of some rows of cells. Each byte is halved, which is what `Enlarger` takes."""
        flat, pitch = heights.ravel(), heights.shape[1]
        start, stop = rows.start * pitch, rows.stop * pitch
        right, down = self._right[: rows.stop - rows.start], self._down[: rows.stop - rows.start]
        for rise, back in ((right.ravel(), 1), (down.ravel(), pitch)):
            np.subtract(flat[start:stop], flat[start - back : stop - back], out=rise)
            rise >>= self._dropped_bits
            rise += _FLAT_HALF
            rise.clip(np.int16(0), np.int16(_GREATEST_HALF), out=rise)
        down <<= _BYTE_BITS
        down += right
        return down.view(np.uint16)

    def _bend_band(self, bed: Pixels, halves: NDArray[np.uint16], rows: slice, out: Pixels) -> None:
        """Look up each texel of a band at its own place + shift down × pitch + shift right."""
        count, pitch = rows.stop - rows.start, bed.shape[1]
        slopes, index = self._slopes[:count], self._index[:count]
        self._enlarger.enlarge(halves, slopes[:, :-2])
        place = np.right_shift(slopes, _BYTE_BITS + _FRACTION_BITS, out=self._place[:count])
        place *= pitch
        shift_right = np.right_shift(slopes, _FRACTION_BITS, out=self._shift_right[:count])
        shift_right &= _SHIFT_MASK
        place += shift_right
        place += self._own_place[:count]
        index[:] = place
        origin = (rows.start - _STRAIGHT) * pitch - _STRAIGHT
        bed.ravel()[origin:].take(index, out=out[rows], mode="wrap")

"""How bright the waves make each cell: by leaning towards the sun, and by focusing it on the bed."""

import numpy as np
from numpy.typing import NDArray

from effects.drawing.arrays import Bytes, aligned
from effects.render.cpu.refraction import SPARE_BITS, has_coarse_texels
from effects.water.basin import SHADOW_OFFSET
from effects.water.grid import BORDER, Grid

FLAT, STEEPEST = 76, 254  # brightnesses
FAINTEST_FOCUS, STRONGEST_FOCUS = 8, 46  # the swell seldom passes the first
RIPPLE_FOCUS = 26  # a ripple that focuses less moves the bed by only a texel or two
_KNEES = np.int16(-16), np.int16(22)  # beyond which the light changes slowly
_HEIGHT_BITS = 7  # dropped from a height, to give the light that shines through it


class Facing:
    def __init__(self, grid: Grid) -> None:
        self._pitch = grid.cells[1]
        right, down = (round(offset * grid.unit / grid.cell) for offset in SHADOW_OFFSET)
        self._bed_offset = max(1, down * self._pitch + right)
        is_coarse = has_coarse_texels(grid)  # Across a coarse cell, the same curve bends twice as much.
        self._focus_bits, self._height_bits = SPARE_BITS + is_coarse, _HEIGHT_BITS - is_coarse
        inner = (grid.cells[0] - 2) * self._pitch
        self._rise, self._curve, self._scratch = (aligned((inner,), np.int16) for _ in range(3))
        self._halves = aligned(grid.cells, np.uint8)

    def measure(self, heights: NDArray[np.int16]) -> Bytes:
        """Return half of each cell's brightness, which is what `SmoothDoubler` takes."""
        flat, pitch, rise, curve = heights.ravel(), self._pitch, self._rise, self._curve
        here, above, left, right, below = (
            flat[pitch + step : len(flat) - pitch + step] for step in (0, -pitch, -1, 1, pitch)
        )
        # Water that rises to the right and downwards faces the sun: (here − above) + (here − left).
        np.add(here, here, out=curve)
        np.subtract(curve, above, out=rise)
        rise -= left
        # A crest stands above all four of its neighbours.
        curve += rise
        curve -= right
        curve -= below
        # Some curvature is added to the slope, or waves that run across the sun's direction would vanish.
        rise += rise
        rise += curve
        rise >>= SPARE_BITS + 2  # for a plane, that sum is four times the mean of the two slopes
        # Light shines through a high wave, which gives a long one a body.
        rise += np.right_shift(here, self._height_bits, out=self._scratch)
        # Beyond its knees the light changes a fifth as fast, or a large wave would be one flat blot.
        quarter = np.right_shift(rise, 2, out=self._scratch)
        rise.clip(*_KNEES, out=rise)
        rise += quarter
        self._add_light_on_the_bed(rise, curve)
        rise += (FLAT - FAINTEST_FOCUS) // 2
        self._halves.ravel()[pitch:-pitch] = rise.clip(np.int16(0), np.int16(STEEPEST // 2), out=rise)
        return self._halves

    def has_ripples(self, texel_rows: slice) -> bool:
        """Say whether these rows had ripples when they were last measured."""
        rows = self._curve.reshape(-1, self._pitch)[texel_rows.start // 2 : texel_rows.stop // 2]
        # Where one row wraps round to the next, even calm water has a step.
        return bool(rows[:, BORDER:-BORDER].max() > RIPPLE_FOCUS // 2)

    def _add_light_on_the_bed(self, rise: NDArray[np.int16], curve: NDArray[np.int16]) -> None:
        """Add the ring of light that a crest focuses, which lies where a shadow would."""
        curve >>= self._focus_bits
        curve.clip(np.int16(FAINTEST_FOCUS // 2), np.int16(STRONGEST_FOCUS // 2), out=curve)
        rise[self._bed_offset :] += curve[: -self._bed_offset]
        rise[: self._bed_offset] += FAINTEST_FOCUS // 2

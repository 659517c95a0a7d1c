"""The light that strong ripples throw on the bed. A crest is a lens, so the light follows the curvature."""

import numpy as np
import pygame
from numpy.typing import NDArray

from effects.arrays import aligned
from effects.render.cpu.enlarging import SmoothDoubler
from effects.render.look import Look
from effects.water.basin import SHADOW_OFFSET
from effects.water.grid import BORDER, Grid

FAINTEST, BRIGHTEST = 40, 255  # curvatures, as bytes
STRENGTH = 0.17  # of the sun's colour, at the brightest
_COARSE_CELL = 3.74  # design units


class RingLight:
    def __init__(self, grid: Grid, look: Look, band_rows: int) -> None:
        cells, columns = (band_rows // 2 + 1, grid.cells[1]), grid.texels[1]
        right, down = (min(round(offset * grid.unit / grid.cell), BORDER - 2) for offset in SHADOW_OFFSET)
        self._offset = down * cells[1] + right
        # Across a coarse cell, the same curve bends about twice as much.
        self._dropped_bits = 1 + (grid.cell / grid.unit > _COARSE_CELL)
        self._curve, self._halves = aligned(cells, np.int16), aligned(cells, np.uint8)
        self._doubler = SmoothDoubler(cells)
        self._focus = aligned((band_rows, columns), np.uint8)
        self._focus_surface = pygame.image.frombuffer(self._focus.data, (columns, band_rows), "P")
        glow = np.interp(range(256), (FAINTEST, BRIGHTEST), (0, 1))[:, None] ** 0.8
        colour = STRENGTH * np.array(look.sun_colour) * np.exp(-0.3 * np.array(look.absorption))
        self._focus_surface.set_palette(np.rint(glow * colour).astype(int).tolist())

    def add(
        self, heights: NDArray[np.int16], rows: slice, bed: pygame.Surface, scratch: pygame.Surface
    ) -> None:
        """Light one band of texels, unless its water is calm."""
        count, pitch, flat = rows.stop - rows.start, heights.shape[1], heights.ravel()
        curve, halves = self._curve[: count // 2 + 1].ravel(), self._halves[: count // 2 + 1]
        start = rows.start // 2 * pitch - self._offset
        np.multiply(flat[start : start + curve.size], 4, out=curve)
        for neighbour in (start - pitch, start - 1, start + 1, start + pitch):
            curve -= flat[neighbour : neighbour + curve.size]
        curve >>= self._dropped_bits
        if 2 * int(curve.max()) <= FAINTEST:
            return
        halves.ravel()[:] = curve.clip(np.int16(0), np.int16(BRIGHTEST // 2), out=curve)
        self._doubler.double(halves, self._focus[:count])
        area = 0, 0, 2 * pitch, count
        scratch.blit(self._focus_surface, (0, 0), area)
        bed.blit(scratch, (0, rows.start), area, pygame.BLEND_RGB_ADD)

"""The three nested grids: window pixels, texels that are shaded, and cells that are simulated."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from effects.drawing.arrays import Field, Places
from effects.drawing.scale import pixels_per_unit
from effects.quality import Quality
from effects.scenery import Point, Size

TEXEL_BUDGET = {Quality.HIGH: 960 * 540, Quality.MEDIUM: 640 * 360, Quality.LOW: 480 * 270}
BORDER = 6  # cells shaded beyond the window, for refraction and the screen shake to look into
_OVER_BUDGET = 0.15  # pixels to a texel that are forgiven, so that 1920×1200 is drawn like 1920×1080
_LEAST_UNIT = 0.375  # in a tiny window, nothing shrinks to less than a pixel


@dataclass(frozen=True)
class Grid:
    window: Size
    texel: int  # window pixels to a texel: a whole number, which is what makes enlarging cheap

    @classmethod
    def fit(cls, window: Size, quality: Quality) -> "Grid":
        if min(window) < 1:
            raise ValueError(f"the water needs a window of at least one pixel, not {window[0]}x{window[1]}")
        exact = math.sqrt(window[0] * window[1] / TEXEL_BUDGET[quality])
        return cls(window, max(1, math.ceil(exact - _OVER_BUDGET)))

    @cached_property
    def cell(self) -> int:
        return 2 * self.texel

    @cached_property
    def unit(self) -> float:
        """The window pixels to a design unit."""
        return max(pixels_per_unit(self.window), _LEAST_UNIT)

    @cached_property
    def cells(self) -> tuple[int, int]:
        """The rows and the columns of cells."""
        width, height = self.window
        columns = math.ceil(width / self.cell) + 2 * BORDER
        rows = math.ceil(height / self.cell) + 2 * BORDER
        return rows, columns + -columns % 8  # whole cache lines of texels

    @property
    def texels(self) -> tuple[int, int]:
        rows, columns = self.cells
        return 2 * rows, 2 * columns

    @property
    def axes(self) -> tuple[Field, Field]:
        """A row of x and a column of y for the cells, in design units: the same places at every quality."""
        y, x = ((np.arange(side, dtype=np.float32) - BORDER) * (self.cell / self.unit) for side in self.cells)
        return x[None, :], y[:, None]

    def to_cells(self, point: Point) -> Point:
        return point[0] / self.cell + BORDER, point[1] / self.cell + BORDER

    def cell_indices(self, places: Places) -> NDArray[np.intp]:
        """Return the flat index of the cell under each place. Beyond the grid, the nearest cell stands in."""
        rows, columns = self.cells
        both = (places.view(np.float32) * (1 / self.cell) + (BORDER + 0.5)).astype(np.intp)
        x, y = (
            np.minimum(np.maximum(both[axis::2], 0), side - 1) for axis, side in enumerate((columns, rows))
        )
        indices: NDArray[np.intp] = y * columns + x
        return indices

    def to_texels(self, point: Point) -> Point:
        return point[0] / self.texel + 2 * BORDER, point[1] / self.texel + 2 * BORDER

"""How the water moves what floats on it, by a plane fitted to the heights around each thing."""

from collections.abc import Sequence

import numpy as np

from effects.drawing.arrays import Field
from effects.scenery import Point
from effects.water.grid import BORDER, Grid
from effects.water.swell import Swell

Sway = tuple[float, float, float]
"""A push to the right and one down, in window pixels, and a tilt in degrees."""

_SPACING = 5
"""The design units between the points at which a thing feels the water. Shorter ripples pass under it."""
_TAPS = np.arange(-2, 3)
_MOST_SHIFT, _MOST_TILT = 6.5, 8.0  # design units, and degrees
_SHIFT_BY_SLOPE, _SHIFT_BY_HEIGHT, _TILT_BY_SLOPE = 3.0, 0.22, 4.5
"""The response to the water, as shares of the most. Height tilts too, so that a wave from any side does."""
_BY_SWELL = 0.12, 0.2, 0.14
"""What a design unit of swell adds to each part of a sway."""


class Rocking:
    def __init__(self, grid: Grid, swell: Swell) -> None:
        self._grid, self._swell = grid, swell
        spacing = max(1, min(round(_SPACING * grid.unit / grid.cell), (min(grid.cells) - 1) // 4))
        self._reach = spacing * int(_TAPS[-1])
        self._around = (spacing * (_TAPS[:, None] * grid.cells[1] + _TAPS)).ravel()
        fit = _TAPS / (spacing * np.sum(_TAPS**2) * _TAPS.size)
        slope_x, slope_y = (slope.ravel() for slope in np.meshgrid(fit, fit))
        lift = _SHIFT_BY_HEIGHT * grid.cell / grid.unit / _TAPS.size**2
        self._weights = np.column_stack(
            [
                -_SHIFT_BY_SLOPE * slope_x,
                -_SHIFT_BY_SLOPE * slope_y - lift,
                _TILT_BY_SLOPE * (slope_x - slope_y) + lift,
            ]
        )
        """What each height around a point adds to each part of its sway."""
        self._limits = np.array([_MOST_SHIFT * grid.unit, _MOST_SHIFT * grid.unit, _MOST_TILT])

    def at(self, points: Sequence[Point], height: Field) -> list[Sway]:
        if not len(points):
            return []
        cell, reach, (rows, columns) = self._grid.cell, self._reach, self._grid.cells
        # For the few points of a frame, plain Python is quicker here than numpy.
        down = [min(max(round(y / cell) + BORDER, reach), rows - 1 - reach) for _, y in points]
        across = [min(max(round(x / cell) + BORDER, reach), columns - 1 - reach) for x, _ in points]
        centres = [row * columns + column for row, column in zip(down, across, strict=True)]
        motion = height.take(np.add.outer(centres, self._around)) @ self._weights
        motion += self._swell.fields[down, :, across] @ self._by_swell()
        return list(map(tuple, (np.tanh(motion) * self._limits).tolist()))

    def _by_swell(self) -> list[tuple[float, float, float]]:
        """Return what each field of the swell adds to a sway. Sliding and tilting lead by a quarter wave."""
        a, b, c, d = (weight * self._grid.cell / self._grid.unit for weight in self._swell.weights)
        right, up, tilt = _BY_SWELL
        return [(right * early, -up * now, tilt * early) for now, early in ((a, -b), (b, a), (c, -d), (d, c))]

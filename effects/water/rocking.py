"""How the water moves what floats on it, by a plane fitted to the heights around each thing."""

from collections.abc import Sequence

import numpy as np

from effects.drawing.arrays import Field
from effects.scenery import Point
from effects.water.grid import BORDER, Grid

Sway = tuple[float, float, float]
"""A push to the right and one down, in window pixels, and a tilt in degrees."""

SPACING = 5.3  # design units between the points at which a thing feels the water
TAPS = np.arange(-2, 3)
MOST_SHIFT = 4.7  # design units
MOST_TILT = 7.0


class Rocking:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        spacing = max(1, round(SPACING * grid.unit / grid.cell))
        self._reach = spacing * int(TAPS[-1])
        self._around = (spacing * (TAPS[:, None] * grid.cells[1] + TAPS)).ravel()
        fit = TAPS / (spacing * np.sum(TAPS**2) * TAPS.size)
        slope_x, slope_y = (slope.ravel() for slope in np.meshgrid(fit, fit))
        lift = grid.cell / grid.unit / TAPS.size**2
        self._weights = np.column_stack([-5 * slope_x, -5 * slope_y - 0.24 * lift, 4 * (slope_x - slope_y)])
        """What each height around a point adds to each part of its sway."""
        self._limits = np.array([MOST_SHIFT * grid.unit, MOST_SHIFT * grid.unit, MOST_TILT])

    def at(self, points: Sequence[Point], height: Field) -> list[Sway]:
        if not len(points):
            return []
        cell, reach, (rows, columns) = self._grid.cell, self._reach, self._grid.cells
        # For the few points of a frame, plain Python is quicker here than numpy.
        centres = [
            min(max(round(y / cell) + BORDER, reach), rows - 1 - reach) * columns
            + min(max(round(x / cell) + BORDER, reach), columns - 1 - reach)
            for x, y in points
        ]
        motion = height.take(np.add.outer(centres, self._around)) @ self._weights
        return list(map(tuple, (np.tanh(motion) * self._limits).tolist()))

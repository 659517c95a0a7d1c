"""Foam: an amount for each texel that drains away."""

import math

import numpy as np

from effects.drawing.arrays import patch, resampled
from effects.scenery import Point
from effects.water.grid import BORDER, Grid

DRAIN = 62  # of 255, a second
BAND = 64  # rows


class Foam:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        rows, columns = grid.texels
        self.amount = np.zeros((rows, columns), np.uint8)
        self.most = [0] * math.ceil(rows / BAND)
        """An upper bound for each band of rows, by which clear bands are skipped."""
        self.carried = (0, 0)
        """How many texels the current has moved it to the right and down."""
        self._loss = np.zeros((BAND, columns), np.uint8)
        self._owed = 0.0

    def add(self, point: Point, radius: float, thickness: float = 1.0) -> None:
        """A round patch that thins towards its edge; `thickness` is from 0 to 1."""
        reach = max(radius / self._grid.texel, 1.5)
        where, x, y = patch(self.amount.shape, self._grid.to_texels(point), (reach, reach))
        peak = 255 * min(thickness, 1)
        puff = np.maximum(peak - (x * x + y * y) * (peak / reach**2), 0).astype(np.uint8)
        np.maximum(self.amount[where], puff, out=self.amount[where])
        for band in range(where[0].start // BAND, math.ceil(where[0].stop / BAND)):
            self.most[band] = max(self.most[band], int(peak))

    def carry_on_from(self, other: "Foam", drift: Point) -> None:
        step = self._grid.texel / other._grid.texel
        self.amount[:] = resampled(other.amount, self.amount.shape, step, 2 * BORDER)
        self.carried = self._in_texels(drift)
        self._measure()

    def update(self, dt: float, drift: Point) -> None:
        """`drift` is how far the current has carried the surface so far, in window pixels."""
        x, y = self._in_texels(drift)
        if (x, y) != self.carried:
            self._carry(x - self.carried[0], y - self.carried[1])
        self.carried = x, y
        self._owed += DRAIN * dt
        drained = int(self._owed)
        self._owed -= drained
        for band, most in enumerate(self.most):
            if most and drained:
                rows = self.amount[band * BAND : (band + 1) * BAND]
                loss = self._loss[: len(rows)]
                loss.fill(drained)
                rows -= np.minimum(rows, loss, out=loss)
                self.most[band] = max(most - drained, 0)

    def _in_texels(self, drift: Point) -> tuple[int, int]:
        return round(drift[0] / self._grid.texel), round(drift[1] / self._grid.texel)

    def _carry(self, right: int, down: int) -> None:
        self.amount = np.roll(self.amount, (down, right), (0, 1))
        self._measure()

    def _measure(self) -> None:
        self.most = [int(self.amount[top : top + BAND].max()) for top in range(0, len(self.amount), BAND)]

"""The breeze's slow swell, which keeps idle water alive. It is added to the simulated waves, not stepped."""

import math

import numpy as np

from effects.arrays import Field, noise_over
from effects.water.grid import Grid

# Wavelength (design units), heading (radians), period (seconds) and slope of each train.
TRAINS = ((126.67, 0.5, 4.7, 0.065), (50.67, 1.5, 2.6, 0.06))
PARTS = 3


class Swell:
    """Each train is a sine and a cosine field with wandering crests; mixing the two makes it travel."""

    def __init__(self, grid: Grid) -> None:
        scale = grid.unit / grid.cell
        y, x = (np.arange(side, dtype=np.float32) for side in grid.cells)
        fields = []
        for seed, (wavelength, heading, _, slope) in enumerate(TRAINS):
            cells = wavelength * scale
            phase = (x * math.cos(heading) + y[:, None] * math.sin(heading)) * (math.tau / cells)
            real, imaginary = (noise_over(grid.cells, 0.55 * cells, 20 + 2 * seed + part) for part in (0, 1))
            cos, sin = (part(phase) * (0.7 * slope * cells / math.tau) for part in (np.cos, np.sin))
            fields += [real * cos - imaginary * sin, real * sin + imaginary * cos]
        self._open: Field = np.stack(fields)
        self._fields = self._open
        self.height: Field = np.zeros(grid.cells, np.float32)
        self._next = self.height.copy()
        self._part = -1
        self._moment = 0.0

    def set_liveliness(self, liveliness: Field) -> None:
        self._fields = self._open * liveliness

    def update(self, seconds: float, strength: float) -> None:
        """The swell is slow, so each call works out only a part of its next shape."""
        self._part = (self._part + 1) % PARTS
        if self._part == 0:
            self.height, self._next = self._next, self.height
            self._moment = seconds
        rows = slice(*(len(self.height) * part // PARTS for part in (self._part, self._part + 1)))
        turns = [math.tau * self._moment / period for _, _, period, _ in TRAINS]
        weights = [part(turn) * strength for turn in turns for part in (math.cos, math.sin)]
        np.einsum("w,wyx->yx", np.array(weights, np.float32), self._fields[:, rows], out=self._next[rows])

"""The breeze's slow swell, which keeps idle water alive. It is added to the simulated waves, not stepped."""

import math

import numpy as np

from effects.drawing.arrays import Field, noise_at
from effects.water.grid import Grid

# Wavelength (design units), heading (radians), period (seconds) and slope of each train.
TRAINS = ((126.67, 0.5, 4.7, 0.065), (50.67, 1.5, 2.6, 0.06))
PARTS = 3


class Swell:
    """Each train is a sine and a cosine field with wandering crests; mixing the two makes it travel."""

    def __init__(self, grid: Grid) -> None:
        x, y = grid.axes
        fields = []
        for seed, (wavelength, heading, _, slope) in enumerate(TRAINS):
            phase = (x * math.cos(heading) + y * math.sin(heading)) * (math.tau / wavelength)
            real, imaginary = (noise_at(x, y, 0.55 * wavelength, 20 + 2 * seed + part) for part in (0, 1))
            height = 0.7 * slope * wavelength / math.tau * grid.unit / grid.cell
            cos, sin = (part(phase) * height for part in (np.cos, np.sin))
            fields += [real * cos - imaginary * sin, real * sin + imaginary * cos]
        self._open: Field = np.stack(fields, axis=1)
        """By row, field and column: a row at a time is mixed within the cache, and on one thread."""
        self._fields = self._open
        self.height: Field = np.zeros(grid.cells, np.float32)
        self._next = self.height.copy()
        self._part: int | None = None
        self._moment = 0.0

    def set_liveliness(self, liveliness: Field) -> None:
        self._fields = self._open * liveliness[:, None]

    def update(self, seconds: float, strength: float, in_turns: bool) -> None:
        """The swell is slow, so `in_turns` each call works out only a part of its next shape."""
        if self._part is None or not in_turns:
            self._mix(slice(None), seconds, strength)
            self._part = PARTS - 1
        self._part = (self._part + 1) % PARTS
        if self._part == 0:
            self.height, self._next = self._next, self.height
            self._moment = seconds
        if in_turns:
            rows = slice(*(len(self.height) * part // PARTS for part in (self._part, self._part + 1)))
            self._mix(rows, self._moment, strength)

    def _mix(self, rows: slice, seconds: float, strength: float) -> None:
        turns = [math.tau * seconds / period for _, _, period, _ in TRAINS]
        weights = [part(turn) * strength for turn in turns for part in (math.cos, math.sin)]
        np.matmul(np.array(weights, np.float32), self._fields[rows], out=self._next[rows])

"""The breeze's slow swell, which keeps idle water alive. It is added to the simulated waves, not stepped."""

import math

import numpy as np

from effects.fields import Field, noise
from effects.grid import Grid

# Wavelength (design pixels), heading (radians), period (seconds) and slope of each train.
TRAINS = ((170, 0.5, 4.3, 0.062), (88, 2.1, 2.7, 0.05))


class Swell:
    """Each train is a sine and a cosine field with wandering crests; mixing the two makes it travel."""

    def __init__(self, grid: Grid) -> None:
        scale = grid.unit / grid.cell
        y, x = (np.arange(side, dtype=np.float32) for side in grid.cells)
        fields = []
        for seed, (wavelength, heading, _, slope) in enumerate(TRAINS):
            cells = wavelength * scale
            phase = (x * math.cos(heading) + y[:, None] * math.sin(heading)) * (math.tau / cells)
            real, imaginary = (noise(grid.cells, 0.55 * cells, 20 + 2 * seed + part) for part in (0, 1))
            cos, sin = (part(phase) * (0.7 * slope * cells / math.tau) for part in (np.cos, np.sin))
            fields += [real * cos - imaginary * sin, real * sin + imaginary * cos]
        self._open: Field = np.stack(fields)
        self._fields = self._open

    def set_liveliness(self, liveliness: Field) -> None:
        self._fields = self._open * liveliness

    def add_to(self, height: Field, seconds: float, strength: float) -> None:
        turns = [math.tau * seconds / period for _, _, period, _ in TRAINS]
        weights = np.array(
            [part(turn) * strength for turn in turns for part in (math.cos, math.sin)], np.float32
        )
        height += np.einsum("w,wyx->yx", weights, self._fields)

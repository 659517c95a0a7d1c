"""The breeze's slow swell, which keeps idle water alive. It is added to the simulated waves, not stepped."""

import math

import numpy as np

from effects.drawing.arrays import Field, noise_at
from effects.water.grid import Grid

TRAINS = ((126.67, 0.5, 4.7, 0.065), (50.67, 1.5, 2.6, 0.06))
"""The wavelength in design units, the heading in radians, the period in seconds and the slope of each."""


class Swell:
    """Trains of waves, each a sine and a cosine field with wandering crests. Mixing the two moves it."""

    def __init__(self, grid: Grid) -> None:
        x, y = grid.axes
        fields = []
        for seed, (wavelength, heading, _, slope) in enumerate(TRAINS):
            phase = (x * math.cos(heading) + y * math.sin(heading)) * (math.tau / wavelength)
            real, imaginary = (noise_at(x, y, 0.55 * wavelength, 20 + 2 * seed + part) for part in (0, 1))
            height = 0.7 * slope * wavelength / math.tau * grid.unit / grid.cell
            cos, sin = (part(phase) * height for part in (np.cos, np.sin))
            fields += [real * cos - imaginary * sin, real * sin + imaginary * cos]
        self.fields: Field = np.stack(fields, axis=1)
        """Heights in cells, by row, field and column: a row at a time is mixed within the cache."""
        self.set_time(0, 1)

    def set_time(self, seconds: float, strength: float) -> None:
        turns = [math.tau * seconds / period for _, _, period, _ in TRAINS]
        self.weights = tuple(part(turn) * strength for turn in turns for part in (math.cos, math.sin))
        """How much there is of each field."""

"""How the surface moves along: the steady current, and eddies. Lengths are pixels, and times are steps."""

import numpy as np

from effects.drawing.arrays import Places
from effects.drawing.gradual import Gradual
from effects.water.basin import Basin
from effects.water.current import steady_current
from effects.water.grid import Grid

_MOST_EDDIES = 28
_EDDY_FADING, _OUTFLOW_FADING, _EDDY_SPREADING = 0.988, 0.95, 1.003  # factors, in each step
_FAINTEST_EDDY = 0.04  # design units a step
_PEAK = 0.325
"""The greatest value of r / (1 + r²)², which is the shape of an eddy's speed."""


class Flow:
    """The current and the eddies. Water turns round each eddy, and so they carry each other along."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.current: Places | None = None
        """The velocity of each cell, or None in still water."""
        self._coming: Gradual[Places] | None = None
        self.centres: Places = np.zeros(0, np.complex64)
        self._strengths: Places = np.zeros(0, np.complex64)
        """The strength of each eddy. The real part drives water out, and the imaginary part clockwise."""
        self._radii = np.zeros(0, np.float32)

    def set_basin(self, basin: Basin) -> None:
        """Begin to work out the current. The last one flows on until `work` has finished that."""
        if any(basin.scenery.current) or basin.scenery.streams:
            self._coming = Gradual(steady_current(self.grid, basin.wet, basin.scenery))
        else:
            self.current = self._coming = None

    def work(self) -> None:
        """Do a frame's share of working out the current."""
        if self._coming and (current := self._coming.advance()) is not None:
            self.current, self._coming = current, None

    def take_eddies_from(self, other: "Flow") -> None:
        self.centres, self._strengths, self._radii = other.centres, other._strengths, other._radii

    def add_eddy(self, centre: complex, radius: float, turning: float, outflow: float = 0) -> None:
        """Add an eddy, whose greatest speeds are `turning` clockwise and `outflow` outwards."""
        kept = slice(1 - _MOST_EDDIES, None)
        self.centres = np.append(self.centres[kept], np.complex64(centre))
        self._strengths = np.append(self._strengths[kept], np.complex64(complex(outflow, turning) / _PEAK))
        self._radii = np.append(self._radii[kept], np.float32(radius))

    def at(self, places: Places) -> Places:
        """Return the velocity of the water at each place."""
        velocity = (
            np.zeros_like(places)
            if self.current is None
            else self.current.take(self.grid.cell_indices(places))
        )
        if len(self.centres):
            away = (places - self.centres[:, None]) * (1 / self._radii[:, None])
            spread = away.real**2 + away.imag**2 + 1
            away *= 1 / (spread * spread)
            velocity += np.einsum("e,ep", self._strengths, away)
        return velocity

    def advance(self, steps: int) -> None:
        """Move, spread and fade the eddies by so many steps."""
        if len(self.centres):
            self.centres += self.at(self.centres) * steps
            self._strengths.imag *= _EDDY_FADING**steps
            self._strengths.real *= _OUTFLOW_FADING**steps
            self._radii *= _EDDY_SPREADING**steps
            alive = abs(self._strengths) > _FAINTEST_EDDY * self.grid.unit / _PEAK
            self.centres, self._radii = self.centres[alive], self._radii[alive]
            self._strengths = self._strengths[alive]

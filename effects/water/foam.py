"""Where foam comes from: things that churn the water, currents, and waves that break on the shore."""

import cmath
import math
import random

import numpy as np

from effects.drawing.arrays import Field, Places
from effects.water.basin import Basin
from effects.water.clock import STEP_SECONDS
from effects.water.current import asked_flow, node_spacing
from effects.water.grid import BORDER, Grid
from effects.water.specks import Specks

LOOKS = 3
_MOST = 420
_LIFE_SECONDS = 1.0, 2.9
_STREAK_SPECKS, _STREAK_SPACING, _STREAK_SECONDS = (3, 9), 7, (2.0, 3.6)
_STREAKS = 4.5e-7  # begun in a step on a square design unit, where the flow is a design unit a step
_IN_A_STREAM = 4  # times as many, since a stream is small and has to be seen
_STREAM_SPEED = 0.1  # design units a step by which a stream differs from the current
_SHORE_SPACING, _BREAKING_HEIGHT = 9, 3.6  # design units
_BREAKING_CHANCE = 0.35
_SURF_LIFE = 0.5  # a share of other foam's
_POOL_RIM = 0.5  # the value of `Basin.pool` at a board's edge


class Foam(Specks):
    def __init__(self) -> None:
        super().__init__(_MOST)
        self._chance = random.Random(6)

    def set_basin(self, grid: Grid, basin: Basin) -> None:
        self._unit = grid.unit
        x, y = (axis * grid.unit for axis in grid.axes)
        places = x + 1j * y
        self._find_springs(grid, basin, places)
        self._find_shore(grid, basin, places)

    def _find_springs(self, grid: Grid, basin: Basin, places: Places) -> None:
        """Note where the water is asked to flow, and how often a streak begins at each such place."""
        every = node_spacing(grid)
        flow = asked_flow(grid, basin.scenery, every) * basin.wet[::every, ::every]
        flows = flow != 0
        self._springs, self._spring_flows = places[::every, ::every][flows], flow[flows]
        self._spring_side = every * grid.cell
        current = complex(*basin.scenery.current) * STEP_SECONDS
        is_stream = abs(self._spring_flows - current) > _STREAM_SPEED * grid.unit
        rates = _STREAKS * (self._spring_side * abs(self._spring_flows) / grid.unit**2) ** 2
        rates[is_stream] *= _IN_A_STREAM
        self._spring_rates: list[float] = np.cumsum(rates).tolist()

    def _find_shore(self, grid: Grid, basin: Basin, places: Places) -> None:
        """Note the cells at which waves may break, and which way the land lies from each."""
        wet, seen = basin.wet, np.zeros(grid.cells, bool)
        seen[BORDER:-BORDER, BORDER:-BORDER] = True
        # Two cells out, where a speck is not at once on the land.
        landward = np.zeros(grid.cells, np.complex64)
        landward.real[:, 2:-2] = wet[:, :-4].astype(np.int8) - wet[:, 4:]
        landward.imag[2:-2] = wet[:-4].astype(np.int8) - wet[4:]
        if not basin.scenery.paving:  # Surf round the islands of a board would hide what stands on them.
            seen &= basin.pool < _POOL_RIM
        shore = np.flatnonzero(wet & seen & (landward != 0))
        shore = shore[:: max(1, round(2 * _SHORE_SPACING * grid.unit / grid.cell))]
        self._shore_cells = np.unravel_index(shore, grid.cells)
        self._shore_places, self._landward = places.take(shore), landward.take(shore)
        self._breaking_height = _BREAKING_HEIGHT * grid.unit / grid.cell

    def churn(self, at: complex, heading: complex, lasting: float = 1.0) -> None:
        """Add a fleck that lies along `heading`."""
        shortest, longest = _LIFE_SECONDS
        seconds = lasting * (shortest + (longest - shortest) * self._chance.random() ** 1.5)
        self.add(at, heading, seconds / STEP_SECONDS, self._chance.randrange(LOOKS))

    def scatter(self, centre: complex, radius: float, number: int) -> None:
        """Add flecks round a point, most of them near `radius` from it."""
        for _ in range(number):
            outwards = cmath.rect(1, self._chance.uniform(0, math.tau))
            self.churn(centre + outwards * radius * self._chance.triangular(0.3, 1.15, 1), 1j * outwards)

    def rise_in_currents(self) -> None:
        """Start this step's streaks, which are what shows that water flows."""
        chance, rates = self._chance, self._spring_rates
        for _ in range(int(rates[-1] + chance.random()) if rates else 0):
            (index,) = chance.choices(range(len(rates)), cum_weights=rates)
            flow = complex(self._spring_flows[index])
            aside = complex(chance.random() - 0.5, chance.random() - 0.5)
            at = self._springs[index] + aside * self._spring_side
            life = chance.uniform(*_STREAK_SECONDS) / STEP_SECONDS
            for _ in range(chance.randint(*_STREAK_SPECKS)):
                at -= flow / abs(flow) * complex(_STREAK_SPACING, chance.gauss(0, 0.8)) * self._unit
                self.add(at, flow, life * chance.uniform(0.75, 1), chance.randrange(LOOKS), onset=life / 4)

    def break_on_the_shore(self, height: Field) -> list[complex]:
        """Leave foam wherever a high wave meets the land, and return those places."""
        high = np.flatnonzero(height[self._shore_cells] > self._breaking_height).tolist()
        breaking = [index for index in high if self._chance.random() < _BREAKING_CHANCE]
        for index in breaking:
            along = 1j * self._landward[index]
            aside = along * self._chance.uniform(-0.5, 0.5) * _SHORE_SPACING * self._unit
            self.churn(self._shore_places[index] + aside, along, _SURF_LIFE)
        places: list[complex] = self._shore_places[breaking].tolist()
        return places

"""The pond at one size and quality: its waves, its flow and what that carries. Lengths are window pixels."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from effects.drawing.arrays import Field, Patch, aligned, blur, patch, resampled
from effects.scenery import Body, Point, Scenery
from effects.water.basin import survey
from effects.water.equation import MOST_GRAVITY
from effects.water.flow import Flow
from effects.water.foam import Foam
from effects.water.grid import BORDER, Grid
from effects.water.hulls import Hulls
from effects.water.rocking import Rocking, Sway
from effects.water.shapes import distance_outside, reach_of
from effects.water.specks import Specks
from effects.water.swell import Swell
from effects.water.waves import SPONGE, Waves

GRAVITY = 1.6
"""Gravity in design units a step squared, so that the pond moves alike whatever the size of its cells."""
_NARROWEST_HOLLOW = 2.4  # cells: a narrower one makes waves too short to stay round
_HOLLOW_REACH = 3.2  # times its radius
_DROP_RADII = 0.45, 0.95
"""The radii of a drop's two hollows, as shares of its wavelength. One alone gives only two clear rings."""
_WIND_PACE, _WIND_SWELL = 2.0, 1.3  # how much faster and higher the swell runs in a storm
_FLOW_STEPS = 2
"""The steps between two workings of the flow, which is slow and smooth."""
_MOST_DEBRIS = 90


class Water:
    def __init__(self, grid: Grid, scenery: Scenery) -> None:
        self.grid = grid
        self.height: Field = aligned(grid.cells, np.float32)
        """The waves as they are to be shown, in cells."""
        self.swell, self.flow = Swell(grid), Flow(grid)
        self.foam, self.debris = Foam(), Specks(_MOST_DEBRIS)
        self.steps = 0
        self.seconds = 0.0
        """The clock of the light and the swell, which runs slowly when the water is calm."""
        self.drift = (0.0, 0.0)
        """How far the current has carried the surface of open water."""
        gravity = min(GRAVITY * grid.unit / grid.cell, MOST_GRAVITY)
        self._waves = Waves(np.ones(grid.cells, bool), np.zeros(grid.cells, np.float32), gravity)
        self._opening: list[tuple[Patch, Field, int]] = []
        """Each hollow that is still opening: where, by how much in a step, and for how many more steps."""
        self._rocking = Rocking(grid, self.swell)
        self.set_scenery(scenery)

    def set_scenery(self, scenery: Scenery) -> None:
        self.basin = survey(self.grid, scenery)
        self._follow_basin()
        if self.steps:
            self._waves.smooth((slice(None), slice(None)))
        self.flow.set_basin(self.basin)

    def carry_on_from(self, other: "Water") -> None:
        """Take over the waves, the foam and the clock of the same pond at another quality."""
        step = self.grid.cell / other.grid.cell
        self.steps, self.seconds, self.drift = other.steps, other.seconds, other.drift
        self.foam, self.debris = other.foam, other.debris
        self.flow.take_eddies_from(other.flow)
        for ours, theirs in zip(self._waves.last_two_steps(), other._waves.last_two_steps(), strict=True):
            # Ripples too short for a coarser grid would come back as a chequer.
            smooth = blur(theirs, 0.5 * step) if step > 1 else theirs
            ours[:] = resampled(smooth, ours.shape, step, BORDER + SPONGE + 1) / step
        self._follow_basin()

    def is_wet(self, point: Point) -> bool:
        """Say whether there is water at a point. Beyond the window, the nearest place in it answers."""
        x, y = self.grid.to_cells(point)
        rows, columns = self.grid.cells
        return self.basin.wet.item(min(max(round(y), 0), rows - 1), min(max(round(x), 0), columns - 1))

    def drop(self, point: Point, wavelength: float, slope: float) -> None:
        """Strike the water once. The train of rings follows by itself."""
        for share in _DROP_RADII:
            self.heave(point, share * wavelength, slope / share)

    def heave(self, point: Point, radius: float, slope: float, steps: int = 1) -> None:
        """Open a hollow `radius` times `slope` deep over some steps, and heap its water around it."""
        cells = radius / self.grid.cell
        shape, (x, y) = _hollow(round(4 * max(cells, _NARROWEST_HOLLOW)) / 4), self.grid.to_cells(point)
        reach, row, column = len(shape) // 2, round(y), round(x)
        (rows, columns), _, _ = patch(self.grid.cells, (column, row), (reach, reach))
        top, left = rows.start - row + reach, columns.start - column + reach
        if rows.start < rows.stop and columns.start < columns.stop:
            part = shape[top : top + rows.stop - rows.start, left : left + columns.stop - columns.start]
            self._opening.append(((rows, columns), part * (slope * cells / steps), steps))

    def outline(self, body: Body, wavelength: float, slope: float) -> None:
        """Strike the water along the whole edge of a body."""
        cell = self.grid.cell
        half = body.half_size[0] / cell, body.half_size[1] / cell
        width = max(wavelength / cell / 3, _NARROWEST_HOLLOW * 0.8)
        reach = reach_of(half, body.angle, _HOLLOW_REACH * width)
        where, x, y = patch(self.grid.cells, self.grid.to_cells(body.centre), reach)
        away = (distance_outside(x, y, half, body.angle) / width) ** 2
        self._opening.append((where, (2 * away - 1) * np.exp(-away) * (slope * wavelength / cell), 1))

    def step(self, afloat: Iterable[tuple[Body, float]]) -> list[complex]:
        """Take one step, given each body and how hard it presses. Return where waves break on the shore."""
        for where, rise, _ in self._opening:
            self._waves.displace(where, rise)
        self._opening = [(where, rise, steps - 1) for where, rise, steps in self._opening if steps > 1]
        self._hulls.step(afloat)
        self._waves.step()
        self.foam.rise_in_currents()
        self.steps += 1
        if self.steps % _FLOW_STEPS:
            return self.foam.break_on_the_shore(self._waves.height)
        self.flow.advance(_FLOW_STEPS)
        for specks in (self.foam, self.debris):
            specks.move(self.steps, self.flow, self.basin.wet)
        return []

    def show(self, dt: float, lag: float, vigour: float, wind: float) -> None:
        """End a frame of `dt` seconds, `lag` of a step after the last step.

        `vigour` scales the swell and the light's pace, where 1 is normal. A `wind` of 1 is a storm.
        """
        self.seconds += dt * vigour * (1 + _WIND_PACE * wind)
        x, y = self.basin.scenery.current
        self.drift = (self.drift[0] + x * dt, self.drift[1] + y * dt)
        self.swell.set_time(self.seconds, vigour * (1 + _WIND_SWELL * wind))
        self._waves.sample(lag, out=self.height)
        self.flow.work()

    def sway(self, points: Sequence[Point]) -> list[Sway]:
        return self._rocking.at(points, self.height)

    def _follow_basin(self) -> None:
        self._waves.set_medium(self.basin.wet, self.basin.damping)
        self.foam.set_basin(self.grid, self.basin)
        self._hulls = Hulls(self.grid, self._waves, self.flow, self.foam, self.basin.wet)


@lru_cache(maxsize=64)
def _hollow(radius: float) -> Field:
    """Return a hollow one deep, whose rim holds just the water that it lacks."""
    reach = int(_HOLLOW_REACH * radius)
    axis = np.arange(-reach, reach + 1, dtype=np.float32) / radius
    away = axis**2 + axis[:, None] ** 2
    shape: Field = (away - 1) * np.exp(-away)
    return shape

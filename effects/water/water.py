"""The pond at one size and quality: waves, swell and foam. Points are window pixels."""

from collections.abc import Sequence

import numpy as np

from effects.drawing.arrays import Field, aligned, blur, box_distance, patch, resampled
from effects.scenery import Body, Point, Scenery
from effects.water.basin import survey
from effects.water.bodies import Hulls, corner_radius, reach_of
from effects.water.foam import Foam
from effects.water.grid import BORDER, Grid
from effects.water.rocking import Rocking, Sway
from effects.water.swell import Swell
from effects.water.waves import SPONGE, Waves

SHORTEST_WAVE = 6.2  # cells: anything shorter turns square and crawls
MENDING_BLUR = 1.6  # cells
WIND_PACE, WIND_SWELL = 2.0, 1.3  # how much faster and higher the swell runs in a storm


class Water:
    def __init__(self, grid: Grid, scenery: Scenery) -> None:
        self.grid = grid
        self.foam = Foam(grid)
        self.height: Field = aligned(grid.cells, np.float32)
        """The waves and the swell together, in cells."""
        self.seconds = 0.0
        """The water's own clock, which runs slowly when it is calm."""
        self.drift = (0.0, 0.0)
        """How far the current has carried the surface."""
        self.in_turns = True
        """Whether what changes slowly is renewed a part in each frame, to spare the processor."""
        self._waves = Waves(self.height, self.height)
        self._swell = Swell(grid)
        self._rocking = Rocking(grid)
        self.set_scenery(scenery)

    def set_scenery(self, scenery: Scenery) -> None:
        self.basin = basin = survey(self.grid, scenery)
        self._current = scenery.current
        self._waves.set_medium(basin.speed, basin.damping)
        # Land that has gone leaves sharp holes in the waves, which would ring on as a fine chequer.
        for heights in self._waves.last_two_steps():
            heights[1:-1, 1:-1] = blur(heights[1:-1, 1:-1], MENDING_BLUR)
        self._swell.set_liveliness(basin.liveliness)
        self._hulls = Hulls(self.grid, self._waves, self.foam, basin.speed)

    def carry_on_from(self, other: "Water") -> None:
        """Take over the waves, the foam and the clock of the same pond at another quality."""
        step = self.grid.cell / other.grid.cell
        self.seconds, self.drift = other.seconds, other.drift
        for ours, theirs in zip(self._waves.last_two_steps(), other._waves.last_two_steps(), strict=True):
            # Ripples too short for a coarser grid would come back as a chequer.
            smooth = blur(theirs, 0.5 * step) if step > 1 else theirs
            ours[1:-1, 1:-1] = resampled(smooth, ours.shape, step, BORDER + SPONGE + 1)[1:-1, 1:-1] / step
        self.foam.carry_on_from(other.foam, self.drift)

    def is_wet(self, point: Point) -> bool:
        """False on land. Beyond the window, the nearest place in it answers."""
        x, y = self.grid.to_cells(point)
        rows, columns = self.grid.cells
        return self.basin.speed.item(min(max(round(y), 0), rows - 1), min(max(round(x), 0), columns - 1)) > 0

    def drop(self, point: Point, wavelength: float, slope: float, rings: float) -> None:
        cells = max(wavelength / self.grid.cell, SHORTEST_WAVE)
        self._waves.drop(self.grid.to_cells(point), cells, slope, rings)

    def outline(self, body: Body, wavelength: float, slope: float, rings: float) -> None:
        """Rings that start from the whole edge of a body."""
        cells = max(wavelength / self.grid.cell, SHORTEST_WAVE)
        half, width = (body.half_size[0] / self.grid.cell, body.half_size[1] / self.grid.cell), cells / 5
        where, x, y = patch(
            self.grid.cells, self.grid.to_cells(body.centre), reach_of(half, body.angle, 3 * width)
        )
        away = box_distance(x, y, half, corner_radius(half), body.angle) / width
        self._waves.bob(where, np.exp(-0.5 * away * away) * (slope * cells), cells, rings)

    def heave(self, point: Point, radius: float, slope: float) -> None:
        """Open a hollow at once, heaping its water around it."""
        spread = max(radius / self.grid.cell, 1.5)
        where, x, y = patch(self.grid.cells, self.grid.to_cells(point), (3.2 * spread, 3.2 * spread))
        away = (x * x + y * y) / spread**2
        self._waves.displace(where, (away - 1) * np.exp(-away) * (slope * spread))

    def plough(self, start: Point, end: Point, radius: float, slope: float) -> None:
        """Move a round hull: the water rises where it arrives and falls where it was."""
        spread = max(radius / self.grid.cell, 1.8)
        for point, rise in ((start, -slope * spread), (end, slope * spread)):
            where, x, y = patch(self.grid.cells, self.grid.to_cells(point), (3 * spread, 3 * spread))
            self._waves.displace(where, np.exp((x * x + y * y) / -(spread**2)) * rise)

    def update(self, dt: float, bodies: Sequence[Body], vigour: float, wind: float = 0) -> None:
        """`vigour` scales wakes, the swell and the light's pace; 1 is normal. A `wind` of 1 is a storm."""
        self.seconds += dt * vigour * (1 + WIND_PACE * wind)
        self.drift = (self.drift[0] + self._current[0] * dt, self.drift[1] + self._current[1] * dt)
        self._hulls.update(bodies, dt, vigour)
        self._waves.advance(dt)
        self._swell.update(self.seconds, vigour * (1 + WIND_SWELL * wind), self.in_turns)
        self._waves.sample(self._swell.height, out=self.height)
        self.foam.update(dt, self.drift)

    def sway(self, points: Sequence[Point]) -> list[Sway]:
        return self._rocking.at(points, self.height)

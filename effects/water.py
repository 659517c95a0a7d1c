"""The pond at one size and quality: waves, swell, foam and their picture. Points are window pixels."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from effects import caustics
from effects.basin import survey
from effects.bodies import Fleet
from effects.fields import Field, blur, patch
from effects.foam import Foam
from effects.glints import Glints
from effects.grid import BORDER, Grid
from effects.pixels import Presenter, aligned
from effects.scenery import Body, Point, Scenery
from effects.shading import Shader, Shadow
from effects.swell import Swell
from effects.waves import Waves

SHORTEST_WAVE = 6.2  # cells: anything shorter turns square and crawls
MENDING_BLUR = 1.6  # cells
SWAY_SPACING = 8  # design pixels between the points at which a floating thing feels the water
SWAY_TAPS = np.arange(-2, 3)
SWAY_SHIFT = 7.0  # design pixels, at most
SWAY_TILT = 7.0  # degrees, at most


class Water:
    def __init__(self, grid: Grid, scenery: Scenery) -> None:
        self.grid = grid
        self.foam = Foam(grid)
        self.shader = Shader(grid)
        self._presenter = Presenter(self.shader.band, 2 * BORDER, grid.texel)
        self._glints = Glints(grid)
        self._height: Field = aligned(grid.cells, np.float32)
        self._waves = Waves(self._height, self._height)
        self._swell = Swell(grid)
        self._seconds = 0.0
        self._drift = (0.0, 0.0)
        self.set_scenery(scenery)

    def set_scenery(self, scenery: Scenery) -> None:
        basin = survey(self.grid, scenery)
        self._current = scenery.current
        self._speed = basin.speed
        self._waves.set_medium(basin.speed, basin.damping)
        # Land that has gone leaves sharp holes in the waves, which would ring on as a fine chequer.
        for level in self._waves.levels():
            level[1:-1, 1:-1] = blur(level[1:-1, 1:-1], MENDING_BLUR)
        self._swell.set_liveliness(basin.liveliness)
        self._fleet = Fleet(self.grid, self._waves, self.foam, basin.speed)
        self._glints.set_shelter(basin.liveliness * (basin.speed > 0))
        self.foam.set_surf(basin.surf)
        self.shader.set_basin(basin)

    def is_wet(self, point: Point) -> bool:
        """False on land. Beyond the window, the nearest place in it answers."""
        x, y = self.grid.to_cells(point)
        rows, columns = self._speed.shape
        return bool(self._speed[min(max(round(y), 0), rows - 1), min(max(round(x), 0), columns - 1)])

    def drop(self, point: Point, wavelength: float, slope: float, rings: float) -> None:
        cells = max(wavelength / self.grid.cell, SHORTEST_WAVE)
        self._waves.drop(self.grid.to_cells(point), cells, slope, rings)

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

    def update(self, dt: float, bodies: Sequence[Body], vigour: float) -> None:
        """`vigour` scales wakes, the swell and the pace of the light; 1 is normal."""
        self._seconds += dt * vigour
        self._drift = (self._drift[0] + self._current[0] * dt, self._drift[1] + self._current[1] * dt)
        self._fleet.update(bodies, dt, vigour)
        self._waves.advance(dt)
        self._swell.update(self._seconds, vigour)
        self._waves.sample(self._swell.height, out=self._height)
        self.foam.update(dt, self._seconds, self._drift)

    def sway(self, points: Sequence[Point]) -> NDArray[np.float64]:
        """A row of dx, dy and tilt for each point, from a plane fitted to the water around it."""
        grid = self.grid
        spacing = max(1, round(SWAY_SPACING * grid.unit / grid.cell))
        centres = np.rint(np.reshape(points, (-1, 2)) / grid.cell).astype(np.intp) + BORDER
        x = (centres[:, :1] + SWAY_TAPS * spacing).clip(0, grid.cells[1] - 1)
        y = (centres[:, 1:] + SWAY_TAPS * spacing).clip(0, grid.cells[0] - 1)
        around = self._height[y[:, :, None], x[:, None, :]]
        fit = SWAY_TAPS / (spacing * np.sum(SWAY_TAPS**2))
        slope_x, slope_y = (around.mean(axis=1) * fit).sum(axis=1), (around.mean(axis=2) * fit).sum(axis=1)
        lift = around.mean(axis=(1, 2)) * grid.cell / grid.unit
        motion = np.stack([-5 * slope_x, -5 * slope_y - 0.16 * lift, 4 * (slope_x - slope_y)], axis=1)
        limits = (SWAY_SHIFT * grid.unit, SWAY_SHIFT * grid.unit, SWAY_TILT)
        swayed: NDArray[np.float64] = np.tanh(motion) * limits
        return swayed

    def shade(self, shadows: Sequence[Shadow]) -> None:
        caustics.prepare(self._seconds)
        self.shader.shade(
            self._height, lambda: caustics.tile(self.grid, self._seconds, self._drift), shadows, self.foam
        )

    def present(self, surface: pygame.Surface) -> None:
        if surface.get_size() != self.grid.window:
            raise ValueError(f"the water is configured for {self.grid.window}, not {surface.get_size()}")
        self._presenter.present(self.shader.picture(), surface)
        self._glints.draw(surface, self._height, self._seconds)

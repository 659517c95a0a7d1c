"""Points of sunlight, drawn sharp at the window's own resolution where a facet catches the sun."""

from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import Field, noise_over, smoothstep, unit_axes
from effects.drawing.pixels import as_surface, pack
from effects.water.grid import BORDER, Grid

FACETS = 1000  # places watched
RADIUS = 10  # design units, at the brightest
LEAST_SLOPE = 0.064  # towards the sun
FULL_SLOPE = 0.145
MOST = 60
TICK_SECONDS = 0.04


class Glints:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        rng = np.random.default_rng(6)
        points = rng.random((FACETS, 2)) * grid.window
        points = points[points[:, 1].argsort()]  # read the water in the order of its memory
        columns, rows = (points // grid.cell).astype(np.intp).T + BORDER
        # Glitter gathers in patches, and towards the sun.
        patches = noise_over(grid.cells, 140 * grid.unit / grid.cell, 9)[rows, columns]
        sunward = 1 - (points / grid.window).mean(axis=1)
        self._lit: list[tuple[pygame.Surface, list[float]]] = []
        self._found_at = -1.0
        self._points = points
        self._cells = rows * grid.cells[1] + columns
        self._exposure = self._open = np.clip(0.45 + 0.2 * patches + 0.5 * sunward, 0, 1)
        self._pace, self._phase = rng.uniform(2.5, 6, FACETS), rng.uniform(0, 7, FACETS)

    def set_shelter(self, liveliness: Field) -> None:
        self._exposure = self._open * liveliness.take(self._cells) ** 2

    def draw(self, surface: pygame.Surface, height: Field, seconds: float) -> None:
        if seconds - self._found_at > TICK_SECONDS:
            self._find(height, seconds)
        surface.fblits(self._lit)

    def _find(self, height: Field, seconds: float) -> None:
        here, left, above = (height.take(self._cells - back) for back in (0, 1, height.shape[1]))
        facing = np.minimum(0.62 * (here - left) + 0.78 * (here - above), FULL_SLOPE)
        twinkle = 0.7 + 0.3 * np.sin(seconds * self._pace + self._phase)
        shine = (facing * twinkle * self._exposure - LEAST_SLOPE) / (FULL_SLOPE - LEAST_SLOPE)
        radii = (np.sqrt(np.maximum(shine, 0)) * RADIUS * self._grid.unit).astype(np.intp)
        lit = np.flatnonzero(radii > 1)[:MOST]
        corners = (self._points[lit] - radii[lit, None]).tolist()
        self._lit = list(zip(map(_glint, radii[lit].tolist()), corners, strict=True))
        self._found_at = seconds


@lru_cache(maxsize=64)
def _glint(radius: int) -> pygame.Surface:
    x, y = unit_axes(radius)
    along, across = np.abs(0.94 * x - 0.34 * y), np.abs(0.34 * x + 0.94 * y)
    rays = smoothstep(1.1, 0.3, np.sqrt(along) + np.sqrt(1.3 * across))
    light = (
        0.8 * rays
        + smoothstep(0.34, 0.08, np.hypot(along, 1.3 * across))
        + 0.2 * smoothstep(0.9, 0, np.hypot(x, y))
    )
    return as_surface(pack(np.broadcast_to((255, 253, 236), (*light.shape, 3)), 255 * light))

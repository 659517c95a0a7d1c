"""Points of sunlight, drawn sharp at the window's own resolution where a facet catches the sun."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from effects.drawing.arrays import Field, noise_over, smoothstep, unit_axes
from effects.drawing.pixels import as_surface, pack
from effects.drawing.sprite import Placed
from effects.render.cpu.refraction import HEIGHT_GAIN
from effects.water.grid import BORDER
from effects.water.water import Water

FACETS = 1000  # places watched
RADIUS = 10  # design units, at the brightest
LEAST_SLOPE, FULL_SLOPE = 0.064, 0.145  # towards the sun: of the faintest glint, and of the brightest
MOST = 60  # at a time
FRAMES = 3  # for which each finding is shown


class Glints:
    def __init__(self, water: Water, heights: NDArray[np.int16]) -> None:
        self._grid = grid = water.grid
        self.lit = self._find_again_and_again(water, heights)
        """An endless supply of each frame's glints."""
        rng = np.random.default_rng(6)
        points = rng.random((FACETS, 2)) * grid.window
        points = points[points[:, 1].argsort()]  # read the water in the order of its memory
        columns, rows = (points // grid.cell).astype(np.intp).T + BORDER
        # Glitter gathers in patches, and towards the sun.
        patches = noise_over(grid.cells, 140 * grid.unit / grid.cell, 9)[rows, columns]
        sunward = 1 - (points / grid.window).mean(axis=1)
        self._points = points
        self._cells = rows * grid.cells[1] + columns
        self._exposure = self._open = np.clip(0.45 + 0.2 * patches + 0.5 * sunward, 0, 1)
        self._pace, self._phase = rng.uniform(2.5, 6, FACETS), rng.uniform(0, 7, FACETS)

    def set_sunshine(self, sunshine: Field) -> None:
        self._exposure = self._open * sunshine.take(self._cells)

    def _find_again_and_again(self, water: Water, heights: NDArray[np.int16]) -> Iterator[list[Placed]]:
        while True:
            yield from [self._find(heights, water.seconds)] * FRAMES

    def _find(self, heights: NDArray[np.int16], seconds: float) -> list[Placed]:
        here, left, above = (heights.take(self._cells - back) for back in (0, 1, heights.shape[1]))
        facing = np.minimum((0.62 * (here - left) + 0.78 * (here - above)) / HEIGHT_GAIN, FULL_SLOPE)
        twinkle = 0.7 + 0.3 * np.sin(seconds * self._pace + self._phase)
        shine = (facing * twinkle * self._exposure - LEAST_SLOPE) / (FULL_SLOPE - LEAST_SLOPE)
        radii = (np.sqrt(np.maximum(shine, 0)) * RADIUS * self._grid.unit).astype(np.intp)
        lit = np.flatnonzero(radii > 1)[:MOST]
        corners = (self._points[lit] - radii[lit, None]).tolist()
        return list(zip(map(_glint, radii[lit].tolist()), corners, strict=True))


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
    return as_surface(pack((255, 253, 236), 255 * light))

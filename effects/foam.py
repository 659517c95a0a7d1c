"""Foam: an amount for each texel that drains away, seen through a fixed lace of bubbles."""

import itertools
import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from effects.fields import Bytes, patch
from effects.grid import Grid
from effects.scenery import Point

DRAIN = 70  # of 255, a second
LACE_SIDE = 160
BUBBLE = 8  # texels across
EDGE = 112  # foam this far above the lace is as white as it gets


class Foam:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        rows, columns = grid.texels
        self._amount = np.zeros((rows, columns), np.uint8)
        self._surf = np.zeros_like(self._amount)
        self._lace = np.tile(_lace(), (rows // LACE_SIDE + 2, columns // LACE_SIDE + 2))
        self._ceiling = np.full(columns, EDGE, np.uint8)
        self._row_most = np.zeros(rows, np.int16)  # an upper bound, by which clear rows are skipped
        self._row_surf = np.zeros(rows, np.bool_)
        self._is_foamy = [False] * rows
        self._owed = 0.0
        self._shift = (0, 0)

    def set_surf(self, surf: Bytes) -> None:
        self._surf = surf
        self._row_surf = surf.max(axis=1) > 0

    def add(self, point: Point, radius: float, thickness: float = 1.0) -> None:
        """A round patch that thins towards its edge; `thickness` is from 0 to 1."""
        reach = max(radius / self._grid.texel, 1.5)
        where, x, y = patch(self._amount.shape, self._grid.to_texels(point), (reach, reach))
        peak = 255 * min(thickness, 1)
        puff = np.maximum(peak - (x * x + y * y) * (peak / reach**2), 0).astype(np.uint8)
        np.maximum(self._amount[where], puff, out=self._amount[where])
        self._row_most[where[0]] = 255

    def update(self, dt: float, drift: Point) -> None:
        """`drift` is how far the current has carried the surface so far, in window pixels."""
        x, y = (-round(axis / self._grid.texel) % LACE_SIDE for axis in drift)
        self._shift = (x, y)
        self._owed, drained = math.modf(self._owed + DRAIN * dt)
        live = np.flatnonzero(self._row_most)
        if drained and live.size:
            rows = self._amount[live[0] : live[-1] + 1]
            rows -= np.minimum(rows, np.full(rows.shape[1], drained, np.uint8))
            self._row_most = np.maximum(self._row_most - int(drained), 0)
        self._is_foamy = (self._row_surf | (self._row_most > 0)).tolist()

    def whiteness(self, rows: slice, slopes: NDArray[np.uint16]) -> Bytes | None:
        """From 0 to `EDGE`, or None if these rows are clear. Slopes make the foam swell and thin."""
        if not any(self._is_foamy[rows]):
            return None
        x, y = self._shift
        lace = slopes.astype(np.uint8)
        lace //= 8
        lace += self._lace[rows.start + y : rows.stop + y, x : x + slopes.shape[1]]
        white: Bytes = np.maximum(self._amount[rows], self._surf[rows])
        np.maximum(white, lace, out=white)
        white -= lace
        np.minimum(white, self._ceiling, out=white)
        return white


@cache
def _lace() -> Bytes:
    """How much foam each texel needs to turn white: much inside a bubble, little on the walls between."""
    rng = np.random.default_rng(2)
    across = LACE_SIDE // BUBBLE
    seeds = rng.random((2, across, across), np.float32)
    texel = np.arange(LACE_SIDE, dtype=np.float32) / BUBBLE
    x = texel[None, :] + 0.22 * np.sin(texel[:, None] * math.tau * 7 / across)
    y = texel[:, None] + 0.22 * np.sin(texel[None, :] * math.tau * 6 / across)
    distances = []
    for right, down in itertools.product((-1, 0, 1), repeat=2):
        column, row = np.floor(x) + right, np.floor(y) + down
        seed = seeds[:, row.astype(np.intp) % across, column.astype(np.intp) % across]
        distances.append(np.hypot(column + seed[0] - x, row + seed[1] - y))
    nearest, second = np.sort(distances, axis=0)[:2]
    from_wall = np.tanh(3.2 * (second - nearest)) * (1 - 0.55 * nearest.clip(0, 1))
    lace: Bytes = (165 * from_wall + 38 * rng.random(from_wall.shape)).astype(np.uint8)
    return lace

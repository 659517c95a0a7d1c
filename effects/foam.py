"""Foam: an amount for each texel that drains away, seen through a fixed lace of bubbles."""

import itertools
import math
from functools import cache

import numpy as np

from effects.fields import Bytes, patch
from effects.grid import Grid
from effects.scenery import Point

DRAIN = 62  # of 255, a second
LACE_SIDE = 160
BUBBLE = 8  # texels across
WHITEST = 112  # the most that foam adds to the brightness of the surface
BAND = 64  # rows
LAP = 9  # how far the surf swells and thins
LAP_SECONDS = 3.4


class Foam:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        rows, columns = grid.texels
        self._amount = np.zeros((rows, columns), np.uint8)
        self._surf = np.zeros_like(self._amount)
        self._lace = np.tile(_lace(), (rows // LACE_SIDE + 2, columns // LACE_SIDE + 2))
        self._scratch = np.zeros((2, BAND, columns), np.uint8)
        self._ceiling = np.full((BAND, columns), WHITEST, np.uint8)
        bands = math.ceil(rows / BAND)
        self._most = [0] * bands  # an upper bound, by which clear bands are skipped
        self._has_surf = [False] * bands
        self._owed = 0.0
        self._carried = (0, 0)
        self._seconds = 0.0

    def set_surf(self, surf: Bytes) -> None:
        self._surf = surf
        self._has_surf = [bool(surf[top : top + BAND].any()) for top in range(0, len(surf), BAND)]

    def add(self, point: Point, radius: float, thickness: float = 1.0) -> None:
        """A round patch that thins towards its edge; `thickness` is from 0 to 1."""
        reach = max(radius / self._grid.texel, 1.5)
        where, x, y = patch(self._amount.shape, self._grid.to_texels(point), (reach, reach))
        peak = 255 * min(thickness, 1)
        puff = np.maximum(peak - (x * x + y * y) * (peak / reach**2), 0).astype(np.uint8)
        np.maximum(self._amount[where], puff, out=self._amount[where])
        for band in range(where[0].start // BAND, math.ceil(where[0].stop / BAND)):
            self._most[band] = max(self._most[band], int(peak))

    def update(self, dt: float, seconds: float, drift: Point) -> None:
        """`drift` is how far the current has carried the surface so far, in window pixels."""
        x, y = (round(axis / self._grid.texel) for axis in drift)
        if (x, y) != self._carried:
            self._carry(x - self._carried[0], y - self._carried[1])
        self._carried, self._seconds = (x, y), seconds
        self._owed += DRAIN * dt
        drained = int(self._owed)
        self._owed -= drained
        for band, most in enumerate(self._most):
            if most and drained:
                rows = self._amount[band * BAND : (band + 1) * BAND]
                loss = self._scratch[0, : len(rows)]
                loss.fill(drained)
                rows -= np.minimum(rows, loss, out=loss)
                self._most[band] = max(most - drained, 0)

    def _carry(self, right: int, down: int) -> None:
        self._amount = np.roll(self._amount, (down, right), (0, 1))
        self._most = [int(self._amount[top : top + BAND].max()) for top in range(0, len(self._amount), BAND)]

    def whiten(self, brightness: Bytes) -> None:
        """Add the foam to the brightness of each texel."""
        x, y = (-axis % LACE_SIDE for axis in self._carried)
        columns = brightness.shape[1]
        lap = np.sin(np.arange(columns, dtype=np.float32) * 0.045 - self._seconds * math.tau / LAP_SECONDS)
        ebb = (LAP + LAP * lap).astype(np.uint8)
        for band, (most, has_surf) in enumerate(zip(self._most, self._has_surf, strict=True)):
            if most or has_surf:
                rows = slice(band * BAND, min((band + 1) * BAND, len(brightness)))
                lace, white = self._scratch[:, : rows.stop - rows.start]
                np.add(self._lace[rows.start + y : rows.stop + y, x : x + columns], ebb, out=lace)
                np.maximum(self._amount[rows], self._surf[rows], out=white)
                np.maximum(white, lace, out=white)
                white -= lace
                brightness[rows] += np.minimum(white, self._ceiling[: len(white)], out=white)


@cache
def _lace() -> Bytes:
    """How much foam each texel needs to turn white: much inside a bubble, little on the walls between."""
    rng = np.random.default_rng(2)
    across = LACE_SIDE // BUBBLE
    seeds = rng.random((2, across, across), np.float32)
    texel = np.arange(LACE_SIDE, dtype=np.float32) / BUBBLE
    x = texel[None, :] + 0.22 * np.sin(texel[:, None] * math.tau * 7 / across)
    y = texel[:, None] + 0.22 * np.sin(texel[None, :] * math.tau * 6 / across)
    cell_x, cell_y = np.floor(x).astype(np.int16), np.floor(y).astype(np.int16)
    nearest = second = np.full((LACE_SIDE, LACE_SIDE), 2, np.float32)
    for right, down in itertools.product((-1, 0, 1), repeat=2):
        column, row = cell_x + right, cell_y + down
        seed = seeds.reshape(2, -1).take((row % across * across + column % across).astype(np.intp), axis=1)
        distance = np.sqrt((column + seed[0] - x) ** 2 + (row + seed[1] - y) ** 2)
        nearest, second = np.minimum(nearest, distance), np.minimum(second, np.maximum(nearest, distance))
    # Round holes whose walls thicken at the corners, with some patches more open than others.
    hole = np.tanh(2.4 * (second - nearest)) * 0.45 + 0.55 * np.clip(1 - (nearest / 0.75) ** 2, 0, 1)
    turns = texel * math.tau / across
    patches = np.sin(3 * turns + 2 * np.sin(2 * turns[:, None])) * np.sin(
        4 * turns[:, None] + 2 * np.sin(3 * turns)
    )
    lace: Bytes = (104 * hole + 17 * (1 + patches) + 24 * rng.random(hole.shape)).astype(np.uint8)
    return lace

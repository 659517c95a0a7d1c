"""How foam looks: its amount, seen through a fixed lace of bubbles."""

import itertools
import math
from functools import cache

import numpy as np

from effects.arrays import Bytes
from effects.render.cpu.enlarging import doubled
from effects.water.foam import BAND, Foam
from effects.water.grid import Grid

LACE_SIDE = 160
BUBBLE = 8  # texels across
WHITEST = 112  # the most that foam adds to the brightness of the surface
LAP = 9  # how far the surf swells and thins
LAP_SECONDS = 3.4


class Lace:
    def __init__(self, grid: Grid) -> None:
        rows, columns = grid.texels
        self._lace = np.tile(_lace(), (rows // LACE_SIDE + 2, columns // LACE_SIDE + 2))
        self._scratch = np.zeros((2, BAND, columns), np.uint8)
        self._ceiling = np.full((BAND, columns), WHITEST, np.uint8)
        self.set_surf(np.zeros(grid.cells, np.uint8))

    def set_surf(self, surf: Bytes) -> None:
        self._surf = doubled(surf)
        self._has_surf = [bool(self._surf[top : top + BAND].any()) for top in range(0, len(self._surf), BAND)]

    def whiten(self, brightness: Bytes, foam: Foam, seconds: float) -> None:
        """Add the foam and the surf to the brightness of each texel."""
        x, y = (-axis % LACE_SIDE for axis in foam.carried)
        columns = brightness.shape[1]
        lap = np.sin(np.arange(columns, dtype=np.float32) * 0.045 - seconds * math.tau / LAP_SECONDS)
        ebb = (LAP + LAP * lap).astype(np.uint8)
        for band, (most, has_surf) in enumerate(zip(foam.most, self._has_surf, strict=True)):
            if most or has_surf:
                rows = slice(band * BAND, min((band + 1) * BAND, len(brightness)))
                lace, white = self._scratch[:, : rows.stop - rows.start]
                np.add(self._lace[rows.start + y : rows.stop + y, x : x + columns], ebb, out=lace)
                np.maximum(foam.amount[rows], self._surf[rows], out=white)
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

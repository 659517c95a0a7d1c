"""How foam looks: its amount, seen through a fixed raft of holes, with single bubbles at its edge."""

import math
from functools import lru_cache

import numpy as np

from effects.arrays import Bytes, blur
from effects.render import froth
from effects.render.cpu.enlarging import doubled
from effects.water.foam import BAND, Foam
from effects.water.grid import Grid

GAIN = 2  # steps of brightness for each step of foam beyond what a texel needs
FAINTEST = 30  # less foam than this is nowhere brighter than flat water
LAP = 7  # how far the surf swells and thins
LAP_SECONDS = 3.4
BUBBLES = 240  # in the pattern
BUBBLE_RADII = 2.0, 4.8  # design units


class Whitener:
    def __init__(self, grid: Grid) -> None:
        rows, columns = grid.texels
        self._side = side = round(froth.SPAN * grid.unit / grid.texel)
        self._needed = np.pad(_needed(side), ((0, rows), (0, columns)), mode="wrap")
        self._scratch = np.zeros((BAND, columns), np.uint8)
        self._ceiling = np.full((BAND, columns), 255 // GAIN, np.uint8)
        self.set_surf(np.zeros(grid.cells, np.uint8))

    def set_surf(self, surf: Bytes) -> None:
        self._surf = doubled(surf)
        self._has_surf = [bool(self._surf[top : top + BAND].any()) for top in range(0, len(self._surf), BAND)]

    def whiten(self, brightness: Bytes, foam: Foam, seconds: float) -> None:
        """Raise each texel's brightness to that of the foam and the surf on it."""
        x, y = (-axis % self._side for axis in foam.carried)
        columns = brightness.shape[1]
        lap = np.sin(np.arange(columns, dtype=np.float32) * 0.045 - seconds * math.tau / LAP_SECONDS)
        ebb = (LAP + LAP * lap).astype(np.uint8)
        for band, (most, has_surf) in enumerate(zip(foam.most, self._has_surf, strict=True)):
            if most > FAINTEST or has_surf:
                rows = slice(band * BAND, min((band + 1) * BAND, len(brightness)))
                white = self._scratch[: rows.stop - rows.start]
                needed = self._needed[rows.start + y : rows.stop + y, x : x + columns]
                amount = foam.amount[rows]
                if has_surf:
                    surf = np.maximum(self._surf[rows], ebb, out=white)
                    surf -= ebb
                    amount = np.maximum(amount, surf, out=white)
                np.maximum(amount, needed, out=white)
                white -= needed
                np.minimum(white, self._ceiling[: len(white)], out=white)
                white *= GAIN
                np.maximum(brightness[rows], white, out=brightness[rows])


@lru_cache(maxsize=3)
def _needed(side: int) -> Bytes:
    """How much foam each texel needs before it begins to whiten. A bubble's rim needs least."""
    rng, needed = np.random.default_rng(4), 200 * blur(froth.holes(side), 0.5, "wrap") - 6
    for _ in range(BUBBLES):
        radius = max(1.3, rng.uniform(*BUBBLE_RADII) * side / froth.SPAN)
        axis = np.arange(-math.ceil(radius) - 1, math.ceil(radius) + 2)
        where = (axis[:, None] + rng.integers(side)) % side, (axis + rng.integers(side)) % side
        beyond = np.hypot(axis, axis[:, None]) - radius
        rim = rng.uniform(-16, 18) + 45 * np.abs(beyond) + 6 * (axis + axis[:, None] + 2 * radius) / radius
        needed[where] = np.where(beyond < 0, np.minimum(rim, 120), np.minimum(needed[where], rim))
    return needed.clip(0, 255).astype(np.uint8)

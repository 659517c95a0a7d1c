"""How foam looks: its amount, seen through a fixed raft of holes, with single bubbles at its edge."""

import math
from functools import lru_cache

import numpy as np

from effects.drawing.arrays import Bytes, blur
from effects.drawing.gradual import Gradual, Steps
from effects.render import froth
from effects.render.cpu.enlarging import doubled
from effects.water.foam import BAND
from effects.water.grid import Grid
from effects.water.water import Water

GAIN = 2  # steps of brightness for each step of foam beyond what a texel needs
FAINTEST = 30  # less foam than this is nowhere brighter than flat water
LAP = 7  # how far the surf swells and thins
LAP_SECONDS = 3.4
FOAM_FRAMES, SURF_FRAMES = 2, 4  # a band is renewed once in so many, if it has foam, or only surf
BUBBLES = 240  # in the pattern
BUBBLE_RADII = 2.0, 4.8  # design units


class Whitener:
    def __init__(self, grid: Grid) -> None:
        rows, columns = grid.texels
        self._side = round(froth.SPAN * grid.unit / grid.texel)
        self._needed = _pattern(self._side, grid.texels)
        self._white = np.zeros(grid.texels, np.uint8)
        self._bands = [slice(top, min(top + BAND, rows)) for top in range(0, rows, BAND)]
        self._ceiling = np.full((BAND, columns), 255 // GAIN, np.uint8)
        self._frame = 0
        self.set_surf(np.zeros(grid.cells, np.uint8))

    def set_surf(self, surf: Bytes) -> None:
        self._surf = doubled(surf)
        self._has_surf = [bool(self._surf[rows].any()) for rows in self._bands]
        self._was_white = [False] * len(self._bands)

    def whiten(self, brightness: Bytes, water: Water) -> None:
        """Raise each texel's brightness to that of the foam and the surf on it."""
        self._frame += 1
        self._needed.advance()
        for band, (rows, most) in enumerate(zip(self._bands, water.foam.most, strict=True)):
            is_white = most > FAINTEST or self._has_surf[band]
            if is_white:
                frames = FOAM_FRAMES if most > FAINTEST else SURF_FRAMES
                if (self._frame + band) % frames == 0 or not (water.in_turns and self._was_white[band]):
                    self._renew(rows, water, with_surf=self._has_surf[band])
                np.maximum(brightness[rows], self._white[rows], out=brightness[rows])
            self._was_white[band] = is_white

    def _renew(self, rows: slice, water: Water, *, with_surf: bool) -> None:
        white, amount = self._white[rows], water.foam.amount[rows]
        x, y = (-axis % self._side for axis in water.foam.carried)
        needed = self._needed.finish()[rows.start + y : rows.stop + y, x : x + white.shape[1]]
        if with_surf:
            ebb = _ebb(white.shape[1], water.seconds)
            surf = np.maximum(self._surf[rows], ebb, out=white)
            surf -= ebb
            amount = np.maximum(amount, surf, out=white)
        np.maximum(amount, needed, out=white)
        white -= needed
        np.minimum(white, self._ceiling[: len(white)], out=white)
        white *= GAIN


@lru_cache(maxsize=1)
def _ebb(columns: int, seconds: float) -> Bytes:
    """How much thinner than its fullest the surf is in each column."""
    lap = np.sin(np.arange(columns, dtype=np.float32) * 0.045 - seconds * math.tau / LAP_SECONDS)
    ebb: Bytes = (LAP + LAP * lap).astype(np.uint8)
    return ebb


@lru_cache(maxsize=3)
def _pattern(side: int, texels: tuple[int, int]) -> Gradual[Bytes]:
    """The first frames seldom have foam, and need not wait for it."""
    return Gradual(_needed(side, texels))


def _needed(side: int, texels: tuple[int, int]) -> Steps[Bytes]:
    """How much foam each texel needs before it begins to whiten. A bubble's rim needs least.

    It repeats after `side` texels, and has that many to spare for a current to shift it by.
    """
    rng, needed = np.random.default_rng(4), 200 * blur((yield from froth.holes(side)), 0.5, "wrap") - 6
    for _ in range(BUBBLES):
        radius = max(1.3, rng.uniform(*BUBBLE_RADII) * side / froth.SPAN)
        axis = np.arange(-math.ceil(radius) - 1, math.ceil(radius) + 2)
        where = (axis[:, None] + rng.integers(side)) % side, (axis + rng.integers(side)) % side
        beyond = np.hypot(axis, axis[:, None]) - radius
        rim = rng.uniform(-16, 18) + 45 * np.abs(beyond) + 6 * (axis + axis[:, None] + 2 * radius) / radius
        needed[where] = np.where(beyond < 0, np.minimum(rim, 120), np.minimum(needed[where], rim))
        yield
    return np.pad(needed.clip(0, 255).astype(np.uint8), [(0, length) for length in texels], mode="wrap")

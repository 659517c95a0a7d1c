"""The waves of `equation`, stepped quickly. Lengths are cells, and times are steps."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from effects.drawing.arrays import Field, Patch, aligned, blur, unbuffered
from effects.water.equation import COARSE_GRIDS, MOST_GRAVITY, STENCIL, VISCOSITY_BY_GRAVITY, grid_weights
from effects.water.pyramid import FIRST_FILTER, Neighbours, Product, Pyramid, doubling, halving, padded_field

SPONGE = 15  # absorbing cells beyond each edge, at least
_FADE = 6  # cells inside each edge at which absorbing begins, which is still outside the window
_SPONGE_DAMPING = 0.16  # a step, at its outer edge
_BAND_ROWS = 48  # stepped at a time, so that what one pass writes is still in the cache for the next
_SMOOTHING = 1.3  # cells
_FLUSH_STEPS, _FLUSH_HEIGHT = 12, 1e-4  # how often the faintest waves are rounded away, and by what


class _Band(NamedTuple):
    """Some rows that are stepped together."""

    rows: slice
    neighbours: Neighbours
    around: Field
    """Where `neighbours` leaves its sums."""
    coarse_pull: Product


class Waves:
    """A height field. The arrays given and shown cover the pond only: the sponge around it is private."""

    def __init__(self, wet: NDArray[np.bool_], damping: Field, gravity: float, sponge: int = SPONGE) -> None:
        if gravity > MOST_GRAVITY:
            raise ValueError(f"a gravity of {gravity:.2f} is over the limit, {MOST_GRAVITY}")
        self._finest, *coarse = grid_weights(gravity)
        self._viscosity = VISCOSITY_BY_GRAVITY * gravity
        self._has_sponge, margin = sponge > 0, sponge + 1  # The outermost ring is always dry.
        self._margins = [(margin, margin + -(side + 2 * margin) % 2**COARSE_GRIDS) for side in wet.shape]
        self._pond = slice(margin, margin + len(wet)), slice(margin, margin + wet.shape[1])
        rows, columns = (side + sum(both) for side, both in zip(wet.shape, self._margins, strict=True))
        # Spare rows serve the pyramid's blocks, and keep the grids off the same lines of the cache.
        grids = aligned((7, rows + 7, columns), np.float32)[:, 3:-4]
        self._now, self._before, self._wet, self._kept, self._pull, self._own, self._past = grids
        self._both = grids[:2, *self._pond]
        shares = [weight / self._finest / (1 + self._viscosity) for weight in coarse]
        self._pyramid = pyramid = Pyramid((rows, columns), shares)
        self._halvings = [halving(FIRST_FILTER, heights, pyramid.rows, 0) for heights in grids[:2]]
        self._felt, scratch, around = (padded_field(_BAND_ROWS + 2, columns) for _ in range(3))
        """The heights of a band as the stencil feels them, between a row of each neighbouring band."""
        self._bands = []
        for top in range(0, rows, _BAND_ROWS):
            count = min(_BAND_ROWS, rows - top)
            neighbours = Neighbours(self._felt[1 : count + 1], scratch[:count], around[:count])
            pull = doubling(FIRST_FILTER, pyramid.rows[top // 2 : (top + count) // 2], scratch[:count], 0)
            self._bands.append(_Band(slice(top, top + count), neighbours, around[:count], pull))
        self._scratch = scratch
        self._steps = 0
        self.set_medium(wet, damping)

    @property
    def height(self) -> Field:
        height: Field = self._now[self._pond]
        return height

    def set_medium(self, wet: NDArray[np.bool_], damping: Field) -> None:
        """Set where the water is, and its damping, which is the s of the equation."""
        total = np.pad(damping, self._margins, mode="edge")
        sides = total, total[::-1], total.T, total.T[::-1]
        for view, width in zip(sides, np.ravel(self._margins), strict=True) if self._has_sponge else ():
            view[: width + _FADE] += _SPONGE_DAMPING * np.linspace(1, 0, width + _FADE)[:, None] ** 2
        self._kept[:] = np.exp(-total)
        padded = np.pad(wet, self._margins, mode="edge" if self._has_sponge else "constant")
        self._wet[1:-1, 1:-1] = padded[1:-1, 1:-1]
        self._weigh(slice(0, len(total)))

    def set_wet(self, rows: slice, wet: NDArray[np.bool_]) -> None:
        """Move the walls in some rows of the pond."""
        self._wet[self._pond][rows] = wet
        # What a wall covers is pushed aside. If it vanished, a closed pond's level would drift ever further.
        for heights in self._both[:, rows]:
            heights += heights.sum(where=~wet) / max(np.count_nonzero(wet), 1)
        top = self._pond[0].start
        self._weigh(slice(top + rows.start - 1, top + rows.stop + 1))

    def displace(self, where: Patch, rise: Field) -> None:
        """Add water, at rest."""
        self._both[:, *where] += rise * self._wet[self._pond][where]

    def smooth(self, where: Patch) -> None:
        """Blur a part. A wall that has gone leaves a sharp hole, which would ring on as a fine chequer."""
        wet = self._wet[self._pond][where]
        for heights in self._both[:, *where] if wet.size else ():
            heights[:] = wet * blur(heights, _SMOOTHING) / np.maximum(blur(wet, _SMOOTHING), 0.1)

    def sample(self, lag: float, out: Field) -> None:
        """Write the surface as it is `lag` of the way from the last step but one to the last."""
        before = self._before[self._pond]
        if lag < 1e-6:
            out[:] = before
            return
        with unbuffered():
            np.subtract(self.height, before, out=out)
            out *= lag
            out += before

    def step(self) -> None:
        now, before, felt = self._now, self._before, self._felt
        look_back = -self._viscosity / (1 + self._viscosity)
        np.matmul(*self._halvings[self._steps % 2])
        self._pyramid.find_pull()
        for rows, neighbours, around, coarse_pull in self._bands:
            felt[0] = felt[-2]  # The band above has been stepped, and only here is its last row as it was.
            ahead = slice(rows.start, rows.stop + 1)
            part = np.multiply(before[ahead], look_back, out=felt[1 : len(before[ahead]) + 1])
            part += now[ahead]
            neighbours.add_up()
            np.matmul(*coarse_pull)
            around += self._scratch[: len(around)]
            around *= self._pull[rows]
            result = before[rows]
            result *= self._past[rows]
            result += around
            result += np.multiply(now[rows], self._own[rows], out=around)
        self._now, self._before = before, now

        self._steps += 1
        if self._steps % _FLUSH_STEPS == 0:
            # Rounds the faintest waves to zero before they turn subnormal, which is slow to compute with.
            for heights in (now, before):
                heights += _FLUSH_HEIGHT
                heights -= _FLUSH_HEIGHT

    def last_two_steps(self) -> tuple[Field, Field]:
        """Return the whole field, sponge included, one step ago and now."""
        return self._before, self._now

    def _weigh(self, changed: slice) -> None:
        """Fold the walls, the damping and the viscosity into the three weights of a step.

        Dry cells are kept at a height of zero, so a plain sum over neighbours leaves them out.
        """
        for band, neighbours, links, _ in self._bands:
            if band.start < changed.stop and changed.start < band.stop:
                self._wet.take(range(band.start - 1, band.start + _BAND_ROWS + 1), 0, self._felt, "clip")
                neighbours.add_up()
                wet = self._wet[band]
                kept = self._kept[band] * wet
                pull = kept * (self._finest / sum(STENCIL))
                links *= pull
                self._pull[band] = (1 + self._viscosity) * pull
                self._own[band] = 2 * kept - (1 + self._viscosity) * links
                self._past[band] = self._viscosity * links - kept * kept
                self._now[band] *= wet
                self._before[band] *= wet
        dry = np.subtract(1, self._wet, out=padded_field(*self._wet.shape))
        np.matmul(*halving(FIRST_FILTER, dry, self._pyramid.rows, 0))
        self._pyramid.close_near_land()

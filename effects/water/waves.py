"""The wave equation on a grid: (∂t + s)² h = ∇·(c² ∇h) + sources. Lengths are cells, times are steps."""

import math
from dataclasses import dataclass

import numpy as np

from effects.drawing.arrays import Field, Patch, aligned, patch, unbuffered
from effects.scenery import Point

STEP_SECONDS = 1 / 60
MAX_CATCH_UP = 4  # steps
LOCK_RANGE = 0.1
BAND_CELLS = 32_000  # stepped at a time, so that the scratch arrays stay in the cache
MAX_SPEED = 0.8  # the scheme is stable below √3 / 2
SPONGE = 12  # absorbing cells beyond each edge
FADE = 6  # cells inside each edge where absorbing begins; they lie outside the window
SPONGE_DAMPING = 0.2
MAX_SOURCES = 96
FLUSH_STEPS = 12
FLUSH_HEIGHT = 1e-4


@dataclass
class _Source:
    shape: Field
    heights: Field  # its patch of the last two steps
    flow: list[float]  # how much of `shape` to add at each step to come, last first


class Waves:
    """A height field. `speed` is in cells a step, 0 on solid ground; `damping` is s.

    The arrays given and shown cover the pond only: the sponge around it is private.
    """

    def __init__(self, speed: Field, damping: Field, sponge: int = SPONGE) -> None:
        rows, columns = speed.shape
        # One more ring, always solid, lets flat slices serve as neighbours without wrapping round.
        self._margin = margin = sponge + 1
        self._pond = (slice(margin, margin + rows), slice(margin, margin + columns))
        shape = (rows + 2 * margin, columns + 2 * margin)
        grids = aligned((7, *shape), np.float32)
        self._now, self._before, self._speed, self._keep, self._own, self._pull, self._past = grids
        self._both = grids[:2, *self._pond]  # the pond at the last two steps, in either order
        self._scratch = [aligned((BAND_CELLS + 2 * shape[1] + 2,), np.float32) for _ in range(2)]
        self._sources: list[_Source] = []
        self._steps = 0
        self._lag = 0.0
        self.set_medium(speed, damping)

    @property
    def height(self) -> Field:
        height: Field = self._now[self._pond]
        return height

    def set_medium(self, speed: Field, damping: Field) -> None:
        if speed.max() > np.float32(MAX_SPEED):
            raise ValueError(f"a wave speed of {speed.max():.2f} cells a step is over the limit, {MAX_SPEED}")
        sponge = self._margin - 1
        self._speed[1:-1, 1:-1] = np.pad(speed, sponge, mode="edge")
        total = np.pad(damping, self._margin, mode="edge")
        if sponge:
            ramp = SPONGE_DAMPING * np.linspace(1, 0, self._margin + FADE, dtype=np.float32)[:, None] ** 2
            for view in (total, total[::-1], total.T, total.T[::-1]):
                view[: len(ramp)] += ramp
        self._keep[:] = np.exp(-total)
        self._weigh(1, len(total) - 1)

    def set_speed(self, where: Patch, speed: Field) -> None:
        """Change part of the medium, at a cost in proportion to its rows."""
        self._speed[self._pond][where] = speed
        first, last = where[0].start + self._margin, where[0].stop + self._margin
        self._weigh(max(first - 1, 1), min(last + 1, len(self._speed) - 1))

    def displace(self, where: Patch, rise: Field) -> None:
        """Add water, at rest."""
        self._both[:, *where] += rise

    def drop(self, centre: Point, wavelength: float, slope: float, rings: float) -> None:
        """Start a source that bobs `rings` times, sending out a train about as steep as `slope`."""
        radius = wavelength / 4.4
        where, x, y = patch(self.height.shape, centre, (3 * radius, 3 * radius))
        shape = np.exp((x * x + y * y) / (-2 * radius * radius)) * (slope * wavelength)
        self.bob(where, shape, wavelength, rings)

    def bob(self, where: Patch, shape: Field, wavelength: float, rings: float) -> None:
        """Start a source of any shape."""
        speed = float(self._speed[self._pond][where].max(initial=0))
        if speed == 0 or len(self._sources) >= MAX_SOURCES:
            return
        t = np.linspace(0, 1, round(rings * wavelength / speed) + 2)
        # Short ripples lead and longer ones follow, as surface tension sorts them on a pond.
        volume = (
            -np.sin(math.tau * rings * t * (1.2 - 0.2 * t)) * np.minimum(t * rings * 2, 1) * (1 - t) ** 0.8
        )
        self._sources.append(_Source(shape, self._both[:, *where], np.diff(volume)[::-1].tolist()))

    def advance(self, seconds: float) -> None:
        steps = seconds / STEP_SECONDS
        # Near the step rate, lock on to it: jitter would otherwise make frames of no step and of two.
        self._lag = 1.0 if abs(steps - 1) < LOCK_RANGE else min(self._lag + steps, MAX_CATCH_UP)
        while self._lag > 1 - 1e-6:
            self._lag -= 1
            self.step()

    def sample(self, base: Field, out: Field) -> None:
        """`base` plus the surface between the last two steps, so that motion is even at any frame rate."""
        surface = self._before[self._pond]
        with unbuffered():
            if self._lag > 1e-6:
                np.subtract(self.height, surface, out=out)
                out *= self._lag
                surface = np.add(out, surface, out=out)
            np.add(surface, base, out=out)

    def step(self) -> None:
        for source in self._sources:
            source.heights += source.shape * source.flow.pop()
        self._sources = [source for source in self._sources if source.flow]

        pitch = self._now.shape[1]
        now, before, speed, pull, own, past = (
            grid.ravel() for grid in (self._now, self._before, self._speed, self._pull, self._own, self._past)
        )
        reach = pitch + 1
        for start in range(reach, now.size - reach, BAND_CELLS):
            band = slice(start, min(start + BAND_CELLS, now.size - reach))
            halo = slice(start - reach, band.stop + reach)
            weighted, scratch = (array[: halo.stop - halo.start] for array in self._scratch)
            around = _gather(np.multiply(now[halo], speed[halo], out=weighted), scratch, pitch)
            around *= pull[band]
            result = before[band]
            result *= past[band]
            result += around
            result += np.multiply(now[band], own[band], out=around)
        self._now, self._before = self._before, self._now

        self._steps += 1
        if self._steps % FLUSH_STEPS == 0:
            # Rounds the faintest waves to zero before they turn subnormal, which is slow to compute with.
            for heights in (self._now, self._before):
                heights += FLUSH_HEIGHT
                heights -= FLUSH_HEIGHT

    def last_two_steps(self) -> tuple[Field, Field]:
        """The whole field, sponge included, one step ago and now."""
        return self._before, self._now

    def _weigh(self, first: int, last: int) -> None:
        """Fold speed and damping into the three weights of a step, for some rows.

        Neighbours i and j exchange k·cᵢ·cⱼ·(hⱼ − hᵢ), with k the nine-point stencil. Summed over j that is
        cᵢ·K(c·h) − cᵢ·K(c)·hᵢ: the flux form, at the price of one convolution a step.
        """
        block = self._speed[first - 1 : last + 1].flatten()
        pitch = self._speed.shape[1]
        around = np.pad(_gather(block, np.empty_like(block), pitch), 1).reshape(-1, pitch)
        speed = self._speed[first:last]
        keep = self._keep[first:last] * (speed > 0)
        self._pull[first:last] = keep * speed / 6
        self._own[first:last] = 2 * keep - self._pull[first:last] * around
        self._past[first:last] = -keep * keep


def _gather(values: Field, scratch: Field, pitch: int) -> Field:
    """Convolve a flat grid with [1 4 1] ⊗ [1 4 1], in place. Leaves out a row and a cell at each end."""
    across = np.multiply(values[1:-1], 4, out=scratch[1:-1])
    across += values[:-2]
    across += values[2:]
    both: Field = np.multiply(across[pitch:-pitch], 4, out=values[pitch + 1 : -pitch - 1])
    both += across[: -2 * pitch]
    both += across[2 * pitch :]
    return both

"""The net of light on the bed: sun rays bent by a looping swell, and counted where they land."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from effects.drawing.arrays import Bytes, Field, blur, noise_at
from effects.drawing.pixels import Pixels
from effects.render.cpu.enlarging import doubled
from effects.scenery import Point
from effects.water.grid import BORDER, Grid

SIDE = 192  # of a keyframe, which wraps round
RAYS = 2 * SIDE
TILE = 2 * SIDE  # a keyframe enlarged for drawing
TILE_SPAN = 373.3  # design units
KEYFRAMES = 64
KEYFRAMES_A_SECOND = 4
CYCLES = (2, 3)  # of each swell in one loop
WAVES_ACROSS = 6.0
WAVE_NUMBERS = 24  # each way, enough for the whole ring about WAVES_ACROSS
BEND = 3.1  # deviation of a ray's landing place, in keyframe pixels
RUN = 4  # texels side by side that share a look-up
SLICES = 4  # of rays, traced in a frame each
FRINGE = (256 - SIDE) // 2  # where rays land outside the keyframe, to be folded back
BEND_BITS, WEIGHT_BITS = 3, 5  # of fraction: rays are traced in 16-bit fixed point


class _Film:
    """The keyframes, traced a slice at a time just ahead of their first showing."""

    def __init__(self) -> None:
        rng = np.random.default_rng(11)
        k = np.fft.fftfreq(WAVE_NUMBERS, 1 / WAVE_NUMBERS).astype(np.float32)
        kx, ky = k[None, :], k[:, None]
        # With so few waves, two products make the inverse Fourier transform much quicker than an FFT.
        waves = np.exp(1j * math.tau / RAYS * np.outer(np.arange(RAYS), k)).astype(np.complex64)
        ring = np.exp(-(((np.hypot(kx, ky) - WAVES_ACROSS) / 2.3) ** 2))
        bends = []
        for _ in CYCLES:
            spectrum = np.zeros(ring.shape, np.complex64)
            live = ring > 0.01
            spectrum[live] = ring[live] * np.exp(1j * rng.uniform(0, math.tau, live.sum()))
            slopes = np.stack([waves @ (spectrum * axis) @ waves.T for axis in (kx, ky)])
            slopes *= BEND / slopes.std()
            bends += [slopes.real, slopes.imag]
        self._bends = np.rint(np.stack(bends) * (1 << BEND_BITS)).astype(np.int16)
        self._frames: list[Bytes] = []
        self._work = self._trace()

    def work_towards(self, index: int) -> None:
        if len(self._frames) <= min(index, KEYFRAMES - 1):
            next(self._work)

    def frame(self, index: int) -> Bytes:
        while len(self._frames) <= index % KEYFRAMES:
            next(self._work)
        return self._frames[index % KEYFRAMES]

    def _trace(self) -> Iterator[None]:
        bits = BEND_BITS + WEIGHT_BITS
        start = (((np.arange(RAYS) + 0.5) * SIDE / RAYS + FRINGE) * (1 << bits)).astype(np.uint16)
        landings = np.empty((RAYS, RAYS), np.uint16)
        for index in range(KEYFRAMES):
            turns = [math.tau * cycles * index / KEYFRAMES for cycles in CYCLES]
            weights = [
                round(part(turn) * (1 << WEIGHT_BITS)) for turn in turns for part in (math.cos, math.sin)
            ]
            for top in range(0, RAYS, RAYS // SLICES):
                rows = slice(top, top + RAYS // SLICES)
                bend = self._bends[0, :, rows] * weights[0]
                for weight, bends in zip(weights[1:], self._bends[1:], strict=True):
                    bend += bends[:, rows] * weight
                x, y = bend.view(np.uint16)
                landings[rows] = (y + start[rows, None]) & 0xFF00 | (x + start) >> bits
                yield
            light: Field = (
                np.bincount(landings.ravel(), minlength=256 * 256).astype(np.float32).reshape(256, 256)
            )
            yield
            for view in (light, light.T):
                view[SIDE : SIDE + FRINGE] += view[:FRINGE]
                view[FRINGE : 2 * FRINGE] += view[SIDE + FRINGE :]
            light = light[FRINGE:-FRINGE, FRINGE:-FRINGE] * (SIDE / RAYS) ** 2
            glow = np.maximum(blur(light, 1.1, "wrap") - 0.4, 0)
            self._frames.append((255 * glow / (glow + 3.0)).astype(np.uint8))
            yield


@cache
def _film() -> _Film:
    return _Film()


def prepare(seconds: float) -> None:
    """Do a frame's share of the tracing that `tile` will soon need."""
    _film().work_towards(int(seconds * KEYFRAMES_A_SECOND) + 2)


def tile(grid: Grid, seconds: float, drift: Point) -> Pixels:
    """Return the net at a moment, moved by `drift` window pixels.

    Each item packs the run of four brightnesses that starts there, so one look-up lights four texels.
    """
    film = _film()
    index, part = divmod(int(seconds * KEYFRAMES_A_SECOND * 256), 256)
    blend = film.frame(index) * np.uint16(256 - part) + film.frame(index + 1) * np.uint16(part)
    light = doubled((blend >> 8).astype(np.uint8), "wrap")
    side = _tile_side(grid)
    # Resampled so that a column is a texel wide, as a run assumes.
    columns = (np.arange(side + RUN) - round(drift[0] / grid.texel)) * TILE // side % TILE
    fitted = light.take(columns, axis=1, mode="wrap")
    runs = np.ndarray((TILE, side), np.uint32, fitted, strides=fitted.strides)
    return np.roll(runs, round(drift[1] / grid.texel * TILE / side), axis=0)


def _tile_side(grid: Grid) -> int:
    return round(TILE_SPAN * grid.unit / grid.texel)


def tile_map(grid: Grid) -> NDArray[np.intp]:
    """Return where each run of texels looks in the flattened tile, warped so that no repeats look alike."""
    side, (across, down) = _tile_side(grid), grid.axes
    y, x = np.arange(grid.texels[0])[:, None] - 2 * BORDER, np.arange(0, grid.texels[1], RUN) - 2 * BORDER
    u, v = (
        noise_at(across[:, :: RUN // 2], down, 0.5 * TILE_SPAN, seed).repeat(2, 0) * (0.045 * side)
        for seed in (1, 2)
    )
    row, column = ((v + y + side) * (TILE / side)).astype(np.intp), (u + x + 0.23 * y + side).astype(np.intp)
    places: NDArray[np.intp] = row % TILE * side + column % side
    return places

"""Small tools for two-dimensional arrays: noise, blur, patches."""

import math
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from effects.scenery import Point

Field = NDArray[np.floating[Any]]  # float32 throughout, which the stubs lose track of
Bytes = NDArray[np.uint8]
Patch = tuple[slice, slice]

KNOT_SEED = 1  # decides the whole pond: where it is deep, stony, weedy and sunny


def smoothstep(low: float, high: float, values: Field) -> Field:
    """0 at `low`, 1 at `high` (which may be the smaller), level at both."""
    t: Field = np.clip((values - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


@cache
def _knots() -> Field:
    return np.random.default_rng(KNOT_SEED).standard_normal((256, 256), np.float32)


def noise(shape: tuple[int, int], scale: float, seed: int) -> Field:
    """Smooth noise of deviation about 1 with features `scale` across. A finer grid shows the same pattern."""
    rows, columns = (np.arange(int(side / scale) + 4) for side in shape)
    values: Field = _knots().take(rows + 37 * seed, 0, mode="wrap").take(columns + 91 * seed, 1, mode="wrap")
    for side in reversed(shape):
        t, knot = np.modf(np.arange(side, dtype=np.float32) / scale)
        spline = ((1 - t) ** 3, 3 * t**3 - 6 * t**2 + 4, -3 * t**3 + 3 * t**2 + 3 * t + 1, t**3)
        source, values = values.T.copy(), np.zeros((side, len(values)), np.float32)
        for tap, weight in enumerate(spline):
            values += source[knot.astype(np.intp) + tap] * (weight[:, None] / 4.16)
    return values


def blur(values: Field, radius: float) -> Field:
    """Close to a Gaussian of deviation `radius`: three-tap passes at doubling distances."""
    variance, reach = radius * radius, 1
    while variance > 0:
        share = min(0.3, variance / (2 * reach * reach))
        padded = np.pad(values, reach, mode="edge")
        centre, far = 1 / share - 2, 2 * reach
        tall = padded[reach:-reach] * centre + padded[:-far] + padded[far:]
        values = (tall[:, reach:-reach] * centre + tall[:, :-far] + tall[:, far:]) * (share * share)
        variance -= 0.6 * reach * reach
        reach *= 2
    return values


def patch(shape: tuple[int, ...], centre: Point, reach: Point) -> tuple[Patch, Field, Field]:
    """The part of an array within `reach` of `centre`, with its x (a row) and y (a column) from there."""
    spans = []
    for side, middle, half in zip(shape, centre[::-1], reach[::-1], strict=True):
        start = min(max(math.ceil(middle - half), 0), side)
        spans.append(slice(start, max(start, min(math.floor(middle + half) + 1, side))))
    rows, columns = spans
    x = np.arange(columns.start, columns.stop, dtype=np.float32) - float(centre[0])
    y = np.arange(rows.start, rows.stop, dtype=np.float32) - float(centre[1])
    return (rows, columns), x[None, :], y[:, None]


def box_distance(x: Field, y: Field, half_size: Point, angle: float, corner: float) -> Field:
    """Distance outside a rounded box about the origin; negative inside."""
    cos, sin = math.cos(angle), math.sin(angle)
    along = np.abs(x * cos + y * sin) - float(half_size[0] - corner)
    across = np.abs(y * cos - x * sin) - float(half_size[1] - corner)
    outside = np.sqrt(np.maximum(along, 0) ** 2 + np.maximum(across, 0) ** 2)
    distance: Field = outside + np.minimum(np.maximum(along, across), 0) - float(corner)
    return distance

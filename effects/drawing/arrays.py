"""Tools for two-dimensional arrays, which the water and the art share. A field is indexed [row, column].

The first frame needs all of these, so none may wait for scipy to be imported.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from effects.scenery import Point

Field = NDArray[np.floating[Any]]  # float32 throughout, which the stubs lose track of
Bytes = NDArray[np.uint8]
Places = NDArray[np.complexfloating[Any, Any]]  # each x + iy, of points or of velocities
Patch = tuple[slice, slice]
Number = TypeVar("Number", bound=np.generic)

KNOT_SEED = 1  # decides the whole pond: where it is deep, stony, weedy and sunny
CACHE_LINE = 64
_SPLINE_GAIN = 4.16  # by which the spline's weights would raise the deviation


def smoothstep(start: float, end: float, values: Field | float) -> Field:
    """Rise smoothly from 0 at `start` to 1 at `end`, which may come in either order."""
    share = np.minimum(np.maximum((values - start) * (1 / (end - start)), 0), 1)  # np.clip is slow to call
    eased: Field = share * share * (3 - 2 * share)
    return eased


def norm(x: Field, y: Field) -> Field:
    """Return the length of each (x, y), as np.hypot does, at a fraction of its cost."""
    return np.sqrt(x * x + y * y)


@cache
def _knots() -> Field:
    return np.random.default_rng(KNOT_SEED).standard_normal((256, 256), np.float32)


def noise(x: Field, y: Field, seed: int) -> Field:
    """Return smooth noise on a row of x and a column of y. Its deviation and its patches are about 1.

    It is a cubic B-spline through random knots, of which there are two to a patch.
    """
    values, places = _knots(), []
    for axis, position, shift in ((0, y, 37 * seed), (1, x, 91 * seed)):
        knot, past = np.divmod(2 * position.ravel().astype(np.float32), 1)
        first, last = int(knot.min()), int(knot.max())
        values = values.take(np.arange(first, last + 4) + shift, axis, mode="wrap")
        places.append((knot.astype(np.intp) - first, past[:, None]))
    for index, t in reversed(places):
        spline = ((1 - t) ** 3, 3 * t**3 - 6 * t**2 + 4, -3 * t**3 + 3 * t**2 + 3 * t + 1, t**3)
        source, values = values.T.copy(), np.zeros((len(index), len(values)), np.float32)
        term = np.empty_like(values)  # Fresh memory for each would cost more than the arithmetic.
        for tap, weight in enumerate(spline):
            source.take(index + tap, 0, term, "clip")
            term *= weight / _SPLINE_GAIN
            values += term
    return values


def noise_at(x: Field, y: Field, spacing: float, seed: int) -> Field:
    """Return noise with its knots `spacing` apart, on a row of x and a column of y."""
    return noise(x / (2 * spacing), y / (2 * spacing), seed)


def noise_over(shape: tuple[int, ...], spacing: float, seed: int) -> Field:
    """Return noise for a whole array, with its knots `spacing` apart."""
    y, x = (np.arange(side, dtype=np.float32) for side in shape)
    return noise_at(x, y, spacing, seed)


def resampled(values: NDArray[Any], shape: tuple[int, ...], step: float, fixed: float) -> Field:
    """Read `values` at points `step` apart, by linear interpolation. The index `fixed` stays where it is."""
    result = values.astype(np.float32)
    for side in shape:
        places = ((np.arange(side, dtype=np.float32) - fixed) * step + fixed).clip(0, len(result) - 1)
        before = np.minimum(places.astype(np.intp), len(result) - 2)
        past = (places - before).astype(np.float32)[:, None]
        result = (result[before] * (1 - past) + result[before + 1] * past).T
    return result


def blur(values: Field, radius: float, edge: Literal["edge", "wrap"] = "edge") -> Field:
    """Blur much as a Gaussian of deviation `radius` would, by three-tap passes at doubling distances."""
    variance, reach = radius * radius, 1
    while variance > 0:
        share = min(0.3, variance / (2 * reach * reach))
        padded = np.pad(values, reach, mode=edge)
        centre, far = 1 / share - 2, 2 * reach
        tall = padded[reach:-reach] * centre + padded[:-far] + padded[far:]
        values = (tall[:, reach:-reach] * centre + tall[:, :-far] + tall[:, far:]) * (share * share)
        variance -= 0.6 * reach * reach
        reach *= 2
    return values


def patch(shape: tuple[int, ...], centre: Point, reach: Point) -> tuple[Patch, Field, Field]:
    """Return the part of an array within `reach` of `centre`, with a row of x and a column of y from it."""
    spans = []
    for side, middle, half in zip(shape, centre[::-1], reach[::-1], strict=True):
        start = min(max(math.ceil(middle - half), 0), side)
        spans.append(slice(start, max(start, min(math.floor(middle + half) + 1, side))))
    rows, columns = spans
    x = np.arange(columns.start, columns.stop, dtype=np.float32) - float(centre[0])
    y = np.arange(rows.start, rows.stop, dtype=np.float32) - float(centre[1])
    return (rows, columns), x[None, :], y[:, None]


def box_distance(x: Field, y: Field, half_size: Point, corner: float, angle: float = 0.0) -> Field:
    """Return the distance outside a box with round corners about the origin. It is negative inside."""
    if angle:
        cos, sin = math.cos(angle), math.sin(angle)
        x, y = x * cos + y * sin, y * cos - x * sin
    along, across = np.abs(x) - float(half_size[0] - corner), np.abs(y) - float(half_size[1] - corner)
    inside: Field = np.minimum(np.maximum(along, across), 0)
    return norm(np.maximum(along, 0), np.maximum(across, 0)) + inside - float(corner)


def aligned(shape: tuple[int, ...], dtype: type[Number]) -> NDArray[Number]:
    """Return zeros that start on a cache line, which vector instructions write much faster."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    raw = np.zeros(size + CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % CACHE_LINE
    return raw[start : start + size].view(dtype).reshape(shape)


@contextmanager
def unbuffered() -> Iterator[None]:
    """Stop numpy from copying the rows of a strided array into a buffer before it works on them."""
    with np.errstate():
        np.setbufsize(256)
        yield


def unit_axes(radius: int) -> tuple[Field, Field]:
    """Return x and y across a sprite, from -1 to 1 over the radius, with a pixel to spare."""
    axis = np.arange(-radius - 1, radius + 2, dtype=np.float32) / radius
    return axis[None, :], axis[:, None]

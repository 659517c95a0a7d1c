"""The coarse grids of `equation`, made quick: every filter is a product of small matrices or of flat slices.

A flat slice wraps round at the end of a row. That spoils only nodes at the edge, which are always off.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from effects.drawing.arrays import Field, aligned
from effects.water.equation import HALVING, STENCIL

FIRST_FILTER = tuple(np.convolve(HALVING, (0.5, 0, 0.5)).tolist())
"""The filter that halves the finest grid, and takes the mean of each two neighbours."""
_LATER_FILTER = tuple(np.convolve((0.25, 0.5, 0.25), (0.5, 0, 0.5)).tolist())
"""The same filter for a grid of such means, which have been through a part of the halving already."""
_TALLEST_BLOCK, _WIDEST_BLOCK = 8, 16
_SPARE_ROWS = 3


class Product(NamedTuple):
    """The arguments of one np.matmul, prepared once."""

    left: Field
    right: Field
    out: Field


def padded_field(rows: int, columns: int) -> Field:
    """Return zeros with spare rows before and after, which the blocks at the edge may read."""
    return aligned((rows + 2 * _SPARE_ROWS, columns), np.float32)[_SPARE_ROWS:-_SPARE_ROWS]


def _blocks(field: Field, axis: int, length: int, before: int = 0, after: int = 0) -> Field:
    """View a padded field as a stack of blocks of rows or columns, which reach into their neighbours."""
    stride, shape = field.strides[axis], list(field.shape)
    count, shape[axis] = shape[axis] // length, before + length + after
    corner = as_strided(field, (2,), (-before * stride,))[1:]
    return as_strided(corner, (count, *shape), (length * stride, *field.strides))


def _banded(taps: tuple[float, ...], rows: int, stride: int) -> Field:
    """Return the matrix that filters a block with its overlap, and keeps every `stride`th value."""
    matrix = np.zeros((rows, stride * (rows - 1) + len(taps)), np.float32)
    for row in range(rows):
        matrix[row, stride * row : stride * row + len(taps)] = taps
    return matrix


def _product(matrix: Field, source: Field, out: Field, axis: int, before: int) -> Product:
    """Prepare to apply a matrix to each block along an axis. It reads so many values `before` the block."""
    length = len(matrix) * source.shape[axis] // out.shape[axis]
    read = _blocks(source, axis, length, before, matrix.shape[1] - length - before)
    written = _blocks(out, axis, len(matrix))
    return Product(read, matrix.T.copy(), written) if axis else Product(matrix.copy(), read, written)


def _block_length(field: Field, axis: int) -> int:
    return math.gcd(field.shape[axis], (_TALLEST_BLOCK, _WIDEST_BLOCK)[axis])


def halving(taps: tuple[float, ...], fine: Field, coarse: Field, axis: int) -> Product:
    """Prepare to filter a field along an axis, and to keep every second value."""
    return _product(_banded(taps, _block_length(fine, axis) // 2, 2), fine, coarse, axis, before=1)


def doubling(taps: tuple[float, ...], coarse: Field, fine: Field, axis: int) -> Product:
    """Prepare twice the transpose of `halving`, which keeps the whole operator symmetric."""
    length = _block_length(fine, axis)
    matrix = 2 * _banded(taps, length // 2 + 3, 2).T[5 : 5 + length]
    return _product(matrix, coarse, fine, axis, before=2)


class Neighbours:
    """Sums each node of a padded field with its neighbours, weighted by the stencil along both axes."""

    def __init__(self, field: Field, scratch: Field, out: Field) -> None:
        self._down = _product(_banded(STENCIL, _block_length(field, 0), 1), field, scratch, 0, before=1)
        flat = scratch.ravel()
        self._left, self._middle, self._right, self._out = flat[:-2], flat[1:-1], flat[2:], out.ravel()[1:-1]

    def add_up(self) -> None:
        np.matmul(*self._down)
        np.multiply(self._middle, STENCIL[1], out=self._out)
        self._out += self._left
        self._out += self._right


class Pyramid:
    """All the coarse grids. The finest grid writes its heights to `rows`, and then reads their pull there."""

    def __init__(self, shape: tuple[int, int], weights: Sequence[float]) -> None:
        self.rows = padded_field(shape[0] // 2, shape[1])
        """The finest grid's field, with half as many rows of the same length."""
        self._grids: list[_Grid] = []
        for weight in weights:
            self._grids.append(_Grid(self._grids[-1] if self._grids else self.rows, weight))

    def close_near_land(self) -> None:
        """Switch off the nodes that see any land, given 1 for land in place of the heights."""
        self._take_heights()
        for grid in self._grids:
            grid.close_near_land()

    def find_pull(self) -> None:
        self._take_heights()
        for grid in reversed(self._grids):
            grid.hand_up_pull(has_coarser=grid is not self._grids[-1])

    def _take_heights(self) -> None:
        for grid in self._grids:
            for product in grid.halvings:
                np.matmul(*product)


class _Grid:
    values: Field
    from_below: Field
    """The pull of the coarser grids."""

    def __init__(self, finer: "_Grid | Field", weight: float) -> None:
        if isinstance(finer, _Grid):
            taps, half = _LATER_FILTER, padded_field(len(finer.values) // 2, finer.values.shape[1])
            self.halvings = [halving(taps, finer.values, half, 0)]
            self._doublings = [doubling(taps, half, finer.from_below, 0)]
        else:
            taps, half, self.halvings, self._doublings = FIRST_FILTER, finer, [], []
        self.values, self.from_below, self._around, self._gate, self._links = (
            padded_field(len(half), half.shape[1] // 2) for _ in range(5)
        )
        self.halvings.append(halving(taps, half, self.values, 1))
        self._doublings.insert(0, doubling(taps, self._around, half, 1))
        self._weight = weight
        self._neighbours = Neighbours(
            self.values, half.reshape(-1, half.shape[1] // 2)[: len(half)], self._around
        )

    def close_near_land(self) -> None:
        is_open = self.values == 0
        self.values[:] = is_open
        self._neighbours.add_up()
        np.multiply(self._around, is_open, out=self._links)
        np.multiply(is_open, math.sqrt(self._weight), out=self._gate)

    def hand_up_pull(self, *, has_coarser: bool) -> None:
        """Work out this grid's pull, add that of the coarser ones, and spread it over the finer grid."""
        values, pull = self.values, self._around
        values *= self._gate
        self._neighbours.add_up()
        values *= self._links
        pull -= values
        pull *= self._gate
        if has_coarser:
            pull += self.from_below
        for product in self._doublings:
            np.matmul(*product)

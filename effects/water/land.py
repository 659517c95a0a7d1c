"""Which cells the scenery's islands and banks cover."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from effects.drawing.arrays import Field
from effects.scenery import Point, Scenery
from effects.water.grid import BORDER, Grid


def land_of(grid: Grid, scenery: Scenery) -> Field:
    """Return 1 for each cell on land, and 0 for each in water."""
    land = np.zeros(grid.cells, np.float32)
    centres = defaultdict(list)
    for x, y, radius in scenery.islands:
        centres[radius].append(grid.to_cells((x, y)))
    for radius, alike in centres.items():
        _add_discs(land, np.array(alike), radius / grid.cell)
    for bank in scenery.banks:
        if len(bank) < 3:
            raise ValueError(f"a bank needs at least three corners, not {len(bank)}")
        land[_inside(grid.cells, [grid.to_cells(corner) for corner in bank])] = 1
    # Land that touches the window's edge carries on beyond it, and has no shore there.
    first = BORDER + 1
    last_column, last_row = (int(side) - 1 for side in grid.to_cells(grid.window))
    for view, last in ((land, last_row), (land.T, last_column)):
        view[:first], view[last:] = view[first], view[last]
    return land


def _add_discs(land: Field, centres: Field, radius: float) -> None:
    """Add discs of one radius all at once, since a large Hashi has thousands of such islands."""
    around = np.arange(-math.ceil(radius), math.ceil(radius) + 2)
    x, y = centres.T[:, :, None, None]
    columns, rows = np.broadcast_arrays(np.floor(x) + around, np.floor(y) + around[:, None])
    covered = (columns - x) ** 2 + (rows - y) ** 2 <= radius**2
    covered &= (rows >= 0) & (rows < land.shape[0]) & (columns >= 0) & (columns < land.shape[1])
    land[rows[covered].astype(np.intp), columns[covered].astype(np.intp)] = 1


def _inside(shape: tuple[int, int], corners: Sequence[Point]) -> NDArray[np.bool_]:
    """Find the cells inside a polygon: those with an odd number of its edges to their left."""
    (x, y), (next_x, next_y) = np.transpose(corners), np.roll(corners, -1, axis=0).T
    rows = np.arange(shape[0])[:, None]
    row, edge = np.nonzero((y <= rows) != (next_y <= rows))
    crossing = x[edge] + (row - y[edge]) * (next_x - x)[edge] / (next_y - y)[edge]
    flips = np.zeros((shape[0], shape[1] + 1), np.bool_)
    np.logical_xor.at(flips, (row, np.ceil(crossing).clip(0, shape[1]).astype(np.intp)), True)
    return np.logical_xor.accumulate(flips, axis=1)[:, :-1]

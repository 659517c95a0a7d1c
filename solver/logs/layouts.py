"""Starting positions as rows of numbers, so that thousands can be handled at once.

A *piece* is a shape on a cell of an 8×8 grid: `shape * PLACES + row * 8 + column`. There are no
walls, so a smaller board is just the top left of that grid. A *layout* is N logs, then N mines.
"""

import numpy as np
from numpy.typing import NDArray

from solver.grid import Cell
from solver.logs.rules import MAX_SIDE, Log, Position

Ints = NDArray[np.int64]
Layouts = Ints
"""One layout a row, all with the same number of logs."""

GONE = MAX_SIDE * MAX_SIDE
"""The cell of a piece that has been removed."""
PLACES = GONE + 1
SHAPES = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1))
"""Rows and columns. A mine has the first shape, so its piece is simply its cell."""
ACROSS, UPRIGHT = 1, 2


def cell_number(cell: Cell) -> int:
    return cell[0] * MAX_SIDE + cell[1]


def cells_of(piece: int) -> tuple[Cell, ...]:
    shape, cell = divmod(piece, PLACES)
    top, left = divmod(cell, MAX_SIDE)
    rows, columns = SHAPES[shape]
    return tuple((top + row, left + column) for row in range(rows) for column in range(columns))


def piece_of(log: Log) -> int:
    shape = (len(log.cells), 1) if log.upright else (1, len(log.cells))
    return SHAPES.index(shape) * PLACES + cell_number(log.cells[0])


def to_layout(position: Position) -> Ints:
    return np.array([*map(piece_of, position.logs), *sorted(map(cell_number, position.mines))], np.int64)


def to_position(layout: Ints, width: int, height: int) -> Position:
    """Label the logs from 1 in reading order."""
    pieces = [cells_of(piece) for piece in layout.tolist()]
    count = len(pieces) // 2
    logs = tuple(Log(str(label), cells) for label, cells in enumerate(sorted(pieces[:count]), 1))
    return Position(width, height, logs, frozenset(cell for (cell,) in pieces[count:]))

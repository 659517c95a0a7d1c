"""Starting positions as rows of numbers, so that thousands can be handled at once.

A *piece* is a shape on a cell of an 8×8 grid: `shape * PLACES + row * 8 + column`. There are no
walls, so a smaller board is just the top left of that grid. A *layout* is N logs, then N mines,
then any rocks, then any reeds.
"""

import numpy as np
from numpy.typing import NDArray

from solver.grid import Cell
from solver.logs.rules import MAX_SIDE, Log, Position

Ints = NDArray[np.int64]
Layouts = Ints
"""One layout a row, all with the same numbers of logs, rocks and reeds."""

GONE = MAX_SIDE * MAX_SIDE
"""The cell of a piece that has been removed."""
PLACES = GONE + 1
SHAPES = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1))
"""Rows and columns. A mine has the first shape, so its piece is simply its cell."""
ACROSS, UPRIGHT = 1, 2
ROCK, REEDS = len(SHAPES), len(SHAPES) + 1
"""These stand in the place of a shape."""
EXTENTS = (*SHAPES, (1, 1), (1, 1))
"""The rows and columns of the shapes, a rock and reeds."""


def cell_number(cell: Cell) -> int:
    return cell[0] * MAX_SIDE + cell[1]


def cells_of(piece: int) -> tuple[Cell, ...]:
    shape, cell = divmod(piece, PLACES)
    top, left = divmod(cell, MAX_SIDE)
    rows, columns = EXTENTS[shape]
    return tuple((top + row, left + column) for row in range(rows) for column in range(columns))


def piece_of(log: Log) -> int:
    shape = (len(log.cells), 1) if log.upright else (1, len(log.cells))
    return SHAPES.index(shape) * PLACES + cell_number(log.cells[0])


def log_count(layouts: Layouts) -> int:
    return int(np.count_nonzero(layouts[0] < ROCK * PLACES)) // 2


def to_layout(position: Position) -> Ints:
    groups = (0, position.mines), (ROCK, position.rocks), (REEDS, position.reeds)
    fixed = (shape * PLACES + cell_number(cell) for shape, cells in groups for cell in sorted(cells))
    return np.array([*map(piece_of, position.logs), *fixed], np.int64)


def to_position(layout: Ints, width: int, height: int) -> Position:
    """Label the logs from 1 in reading order."""
    pieces, count = layout.tolist(), log_count(layout[None])
    logs = (Log(str(label), cells) for label, cells in enumerate(sorted(map(cells_of, pieces[:count])), 1))
    mines, rocks, reeds = (
        frozenset(cells_of(piece)[0] for piece in pieces[count:] if piece // PLACES == shape)
        for shape in (0, ROCK, REEDS)
    )
    return Position(width, height, tuple(logs), mines, rocks, reeds)

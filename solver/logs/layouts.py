"""Starting positions as rows of numbers, so that thousands can be handled at once.

A *piece* is a shape on a cell of an 8×8 grid: `shape * PLACES + row * 8 + column`. There are no
walls, so a smaller board is just the top left of that grid. A *layout* is N logs, then N mines,
big or not, then the other pieces in the order of their sorts.
"""

import numpy as np
from numpy.typing import NDArray

from solver.grid import Cell
from solver.logs.pieces import Contact, Piece
from solver.logs.rules import MAX_SIDE, Log, Position

Ints = NDArray[np.int64]
Layouts = Ints
"""A batch with one layout a row, all with the same number of logs and of each sort of ground."""

GONE = MAX_SIDE * MAX_SIDE
"""The cell of a piece that has been removed."""
PLACES = GONE + 1
SHAPES = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1))
"""The rows and columns of a log's shapes. A mine has the first, so its piece is simply its cell."""
ACROSS, UPRIGHT = 1, 2
SHAPE_OF = {piece: index and len(SHAPES) - 1 + index for index, piece in enumerate(Piece)}
"""The number that stands for each piece in the place of a shape. The plain mine has 0."""
PIECE_OF = {shape: piece for piece, shape in SHAPE_OF.items()}
ROCK, REEDS = SHAPE_OF[Piece.ROCK], SHAPE_OF[Piece.REEDS]
EXTENTS = (*SHAPES, *[(1, 1)] * (len(Piece) - 1))
"""The rows and columns of every shape."""
_IS_GROUND = np.isin(
    range(len(EXTENTS)), [shape for shape, piece in PIECE_OF.items() if piece.contact is not Contact.TAKES]
)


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
    return int(np.count_nonzero(~_IS_GROUND[layouts[0] // PLACES])) // 2


def to_layout(position: Position) -> Ints:
    pieces = {cell: SHAPE_OF[piece] * PLACES + cell_number(cell) for cell, piece in position.pieces.items()}
    mines = [pieces.pop(cell) for cell in sorted(position.mines)]
    return np.array([*map(piece_of, position.logs), *mines, *sorted(pieces.values())], np.int64)


def to_position(layout: Ints, width: int, height: int) -> Position:
    """Return a layout's position, with the logs labelled from 1 in reading order."""
    pieces, count = layout.tolist(), log_count(layout[None])
    logs = (Log(str(label), cells) for label, cells in enumerate(sorted(map(cells_of, pieces[:count])), 1))
    fixed = {cells_of(piece)[0]: PIECE_OF[piece // PLACES] for piece in pieces[count:]}
    return Position.of(width, height, logs, fixed)

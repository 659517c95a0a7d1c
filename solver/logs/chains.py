"""The whole rule of rules.py for many moves at once: slides that turn, waves and chains.

`moves.py` hands over the few moves that come to a piece which it does not know. Here a set of cells is a
64-bit board, and a slide goes a *leg* at a time: straight on to the next thing in its lane.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.grid import Cell, Direction
from solver.logs.layouts import (
    EXTENTS,
    GONE,
    PIECE_OF,
    PLACES,
    SHAPES,
    Ints,
    Layouts,
    cell_number,
    cells_of,
    log_count,
)
from solver.logs.pieces import WAVES, Contact, Piece
from solver.logs.rules import MAX_SIDE

Boards = NDArray[np.uint64]
Flags = NDArray[np.bool_]

WAYS = (Direction.DOWN, Direction.RIGHT, Direction.UP, Direction.LEFT)
"""The directions, in the order in which they are numbered."""
STRIDES = np.array([cell_number(way.value) for way in WAYS])
"""What a step adds to the number of a cell."""
_WAVES = np.array([WAYS.index(wave) for wave in WAVES])


class _Tables(NamedTuple):
    covers: Boards
    """The cells of each piece."""
    lanes: Boards
    """The cells that a piece would enter on its way off the board, by `piece * 4 + way`."""
    fronts: Ints
    """The row or column that leads a piece, by `piece * 4 + way`."""
    lines: Boards
    """The cells of a row or column, by `line * 4 + way`."""
    nearest: Ints
    """The first to be reached of the rows or columns that have a bit in a byte, by `byte * 4 + way`."""


@cache
def _tables() -> _Tables:
    def board(cells: list[Cell]) -> int:
        return sum({1 << cell_number(cell) for cell in cells if min(cell) >= 0 and max(cell) < MAX_SIDE})

    def first(lines: list[int], way: int) -> int:
        return (min if way < 2 else max)(lines, default=0)

    side, ways = range(MAX_SIDE), range(len(WAYS))
    pieces = [list(cells_of(piece)) for piece in range(len(SHAPES) * PLACES)]
    lanes = [
        board([way.step(cell, steps + 1) for cell in cells for steps in side]) & ~board(cells)
        for cells in pieces
        for way in WAYS
    ]
    fronts = [first([cell[way % 2] for cell in cells], way ^ 2) for cells in pieces for way in ways]
    lines = [
        board([(other, line) if way % 2 else (line, other) for other in side])
        for line in side
        for way in ways
    ]
    nearest = [first([line for line in side if bits >> line & 1], way) for bits in range(256) for way in ways]
    covers = np.array(list(map(board, pieces)), np.uint64)
    return _Tables(
        covers, np.array(lanes, np.uint64), np.array(fronts), np.array(lines, np.uint64), np.array(nearest)
    )


def _ahead(pieces: Ints, ways: Ints, things: Boards) -> tuple[Boards, Ints]:
    """Return the first of the things that each piece would enter, if any, and the steps to them."""
    tables, index = _tables(), pieces * 4 + ways
    things = things & tables.lanes.take(index)
    columns = things | things >> 32
    columns |= columns >> 16
    columns |= columns >> 8
    rows = np.packbits(things.astype("<u8", copy=False).view(np.uint8) != 0, bitorder="little")
    line = tables.nearest.take(np.where(ways & 1, columns.astype(np.uint8), rows) * np.int64(4) + ways)
    return things & tables.lines.take(line * 4 + ways), np.abs(line - tables.fronts.take(index))


class Outcomes(NamedTuple):
    """Where some moves have got to. The last axis is the move."""

    layouts: Ints
    logs: Ints
    """The logs as pieces, over (log, move)."""
    mines: Boards
    met: Boards
    """The mines that each log has met, over (log, move)."""
    lost: Flags


class Chains:
    """The pieces of a batch of layouts as boards, on which moves are played to their ends."""

    def __init__(self, layouts: Layouts) -> None:
        count = log_count(layouts)
        shapes, cells = np.divmod(layouts.T, PLACES)
        self._shapes, self._mine_bits = shapes[:count] * PLACES, (1 << np.arange(count))[:, None]
        bits = np.uint64(1) << cells[count:].astype(np.uint64)
        self._mines = bits[:count]

        def boards(pieces: list[Piece]) -> Boards:
            is_one = np.array([PIECE_OF.get(shape) in pieces for shape in range(len(EXTENTS))])
            found: Boards = np.bitwise_or.reduce(bits * is_one[shapes[count:]])
            return found

        self._rocks, self._reeds, self._currents = (
            boards([piece for piece in Piece if piece.contact is contact])
            for contact in (Contact.STOPS, Contact.CATCHES, Contact.STEERS)
        )
        self._flows = np.array([boards([piece for piece in Piece if piece.flow is way]) for way in WAYS])
        self._big_mines = boards([Piece.BIG_MINE])

    def push(self, layouts: Ints, cells: Ints, mines_left: Ints, logs: Ints, ways: Ints) -> Outcomes:
        """Push one log in each position. `cells` is over (log, move), and `mines_left` has a bit for each."""
        mines = np.bitwise_or.reduce(self._mines.take(layouts, axis=1) * (mines_left & self._mine_bits != 0))
        pieces = self._shapes.take(layouts, axis=1) + cells
        moves = Outcomes(layouts, pieces, mines, np.zeros(cells.shape, np.uint64), np.zeros(len(logs), bool))
        every = np.arange(len(logs))
        # Over (turn, move): the big mines that have been met, in that order.
        blasts, found = np.zeros((len(cells) + 1, len(logs)), np.uint64), np.zeros(len(logs), np.int64)

        def slide(rows: Ints, logs: Ints, ways: Ints) -> None:
            big = self._slide(moves, rows, logs, ways) & self._big_mines.take(layouts.take(rows))
            blasts[found.take(rows), rows] = big
            found[rows] += big != 0

        slide(every, logs, ways)
        for blast in blasts:
            if not len(blasting := np.flatnonzero((blast != 0) & ~moves.lost)):
                break
            origins = np.bitwise_count(blast.take(blasting) - 1).astype(np.int64)
            for wave in _WAVES:
                ways = np.full(len(blasting), wave)
                covers = _tables().covers.take(pieces.take(blasting, axis=1))
                things = np.bitwise_or.reduce(covers) | self._rocks.take(layouts.take(blasting))
                struck, _ = _ahead(origins, ways, things * ~moves.lost.take(blasting))
                logs, hit = (covers & struck).nonzero()
                if len(hit):
                    slide(blasting.take(hit), logs, ways[: len(hit)])
        return moves

    def mine_bits(self, layouts: Ints, boards: Boards) -> Ints:
        """Turn boards of mines into a bit for each, as in a key. The last axis is the move."""
        present = self._mines.take(layouts, axis=1) & boards[..., None, :] != 0
        bits: Ints = (present * self._mine_bits).sum(axis=-2)
        return bits

    def _slide(self, moves: Outcomes, rows: Ints, logs: Ints, ways: Ints) -> Boards:
        """Slide one log in each of these moves to its end, and return the mines that it met."""
        covers, layouts = _tables().covers, moves.layouts.take(rows)
        ends = pieces = moves.logs[logs, rows]
        solid = np.bitwise_or.reduce(covers.take(moves.logs.take(rows, axis=1))) ^ covers.take(pieces)
        solid |= self._rocks.take(layouts)
        mines, reeds = moves.mines.take(rows), self._reeds.take(layouts)
        things = solid | mines | reeds | self._currents.take(layouts)
        last, going = np.zeros_like(things), np.arange(len(rows))
        leg, marked = 0, pieces * 4 + ways
        while len(going):
            entered, steps = _ahead(pieces, ways, things.take(going))
            stopped = entered & solid.take(going) != 0
            ends[going] = pieces = pieces + (steps - stopped) * STRIDES.take(ways)
            last[going] = entered
            on_currents = entered & self._currents.take(layouts.take(going))
            (on,) = ((on_currents == entered) & (entered != 0) & ~stopped).nonzero()
            going, pieces, ways, entered = going.take(on), pieces.take(on), ways.take(on), entered.take(on)
            agreed, which = (self._flows.take(layouts.take(going), axis=1) & entered == entered).nonzero()
            ways[which] = agreed
            # Brent's test for a cycle: compare with a place that is marked after 1, 2, 4, 8… legs.
            leg, places, marked = leg + 1, pieces * 4 + ways, marked.take(on)
            if (whirls := places == marked).any():
                last[going[whirls]] = 0
                going, pieces, ways, places, marked = (
                    each[~whirls] for each in (going, pieces, ways, places, marked)
                )
            marked = marked if leg & leg - 1 else places

        met: Boards = last & mines * (last & solid == 0)
        gone = (met != 0) | (last == 0)
        moves.logs[logs, rows] = np.where(gone, self._shapes[logs, layouts] + GONE, ends)
        moves.mines[rows] = mines ^ met
        moves.met[logs, rows] = met
        moves.lost[rows] = gone & (np.bitwise_count(met) != 1)
        return met

"""Refuse a grid that blank lines have cut into pieces, before any piece passes for a puzzle."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from levels.blocks import Block, Format
from levels.grids import parse_grid
from levels.rows import SPACES_AS_WATER
from solver.hashi.rules import MAX_SIDE
from solver.messages import say

_ONLY_ISLANDS = re.compile(r"[1-8? ]*")
_FEWEST_ROWS_APART = 3


def whole(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yield the same blocks, but hold back those that may be pieces until their neighbours are known."""
    for is_suspect, run in groupby(blocks, _may_be_piece):
        while pieces := list(islice(run, MAX_SIDE if is_suspect else 1)):
            if len(pieces) > 1:
                _refuse_spaces_as_water([piece for piece in pieces if _has_no_water(piece)])
                _refuse_rows_apart(pieces)
            yield from pieces


def _may_be_piece(block: Block) -> bool:
    return block.format is Format.GRID and (len(block.lines) == 1 or _has_no_water(block))


def _has_no_water(block: Block) -> bool:
    return all(_ONLY_ISLANDS.fullmatch(line.text) for line in block.lines)


def _refuse_spaces_as_water(pieces: Sequence[Block]) -> None:
    """Refuse a grid whose water is spaces, so that a row without islands is a blank line."""
    for piece in pieces:
        first, line = pieces[0].lines[0], piece.lines[0]
        if line.column != first.column and not piece.title:
            raise line.fault(SPACES_AS_WATER)
        if any(" " in line.text for line in piece.lines):
            parse_grid(piece.lines, piece.title)


def _refuse_rows_apart(pieces: Sequence[Block]) -> None:
    """Refuse a grid with a blank line after every row, as text from a web page may have."""
    rows = [piece.lines[0] for piece in pieces if len(piece.lines) == 1]
    is_one_grid = len(rows) == len(pieces) and not any(piece.title for piece in pieces[1:])
    if is_one_grid and len(rows) >= _FEWEST_ROWS_APART and len({len(row.text) for row in rows}) == 1:
        raise rows[1].fault(
            say("these rows seem to be one grid, but a blank line ends a grid. Remove those between.")
        )

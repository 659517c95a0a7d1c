"""Tell the cells of an etude from other text. The letters come from the solver's table of pieces."""

import re

from levels.rows import DASHES
from solver.logs.pieces import Contact, Piece

LETTERS = "".join(piece.letter for piece in Piece)
MINES = "".join(piece.letter for piece in Piece if piece.contact is Contact.TAKES)
CURRENTS = "".join(piece.letter for piece in Piece if piece.flow)
"""The letters of the currents, with which a row can spell a word such as `news` or `seven`."""

_CELLS = re.compile(rf"[-.0-9{LETTERS}{DASHES}]+", re.IGNORECASE | re.ASCII)
_MINE = re.compile(f"[{MINES}]", re.IGNORECASE)


def has_mine(text: str) -> bool:
    return bool(_MINE.search(text))


def are_cells(word: str) -> bool:
    """Tell whether it could be a row. One that begins with a capital and goes on without is a word."""
    return bool(_CELLS.fullmatch(word)) and not re.search("[A-Z][a-z]", word.replace("X", "x"))

"""Tell a title from a line that is, or could be, part of a puzzle."""

import re
from collections.abc import Sequence
from itertools import groupby

from levels import logs, pieces
from levels.grids import is_sound
from levels.hashi import grid
from levels.rows import PADDING, SEPARATOR
from levels.span import Span
from levels.text import NAMED_TITLE
from solver.messages import say

_LETTERS = re.compile(r"[^\W\d_]+")
_CELL = re.compile(r"[-_\d]|\.\S")
_ROW_OF_CELLS = re.compile(r"[,;\t]|(?: [-.*\d](?= |$)){4}")
_FAILED_CELL = re.compile(r"(?:^|[,;\t]) *(?:NaN|nan|inf|#[A-Z/0]{3,6}[!?]?) *(?:[,;\t]|$)")
"""A cell as a spreadsheet or a data frame writes it where it has no number."""
_SPELLING_NO_WORD = set(pieces.LETTERS) - set(pieces.CURRENTS)
_WATER = re.compile(r"[-._]")
_WORDS = re.compile(rf"[^{PADDING}:()\[\]]+")
_BOARD_WORD = re.compile(rf"[-._*?/0-9{pieces.LETTERS}]+", re.IGNORECASE)
_OTHER_CODE = re.compile(r"pzprv3[.0-9]*/|\[ *\[ *[0-9]")
_FLAT_GRID = re.compile(r"(?:[0-9]{1,3}[ ,;\t]+){2}[-._*?0-9]{9,}")
_WORD = re.compile(r"^[^\W\d_xX]{2,}\.?$|[A-WYZ][a-z]")
_LONGEST = 2000
"""The number of a title's characters that are searched for a code."""
_FEWEST_LETTERS, _FEWEST_LETTERS_AMONG_CELLS = 2, 4
"""The number of different letters that make a word. Fewer may be a typing mistake."""


def is_title(text: str) -> bool:
    """Tell whether it has a word. A row with a typing mistake, or with a word in one cell, has none."""
    if NAMED_TITLE.match(text):
        return True
    if _FAILED_CELL.search(text):
        return False
    cells = [cell for cell in SEPARATOR.split(text) if cell]
    if len(cells) > 2 and sum(len(cell) > 1 for cell in cells) < 2 and _ROW_OF_CELLS.search(text):
        return False
    for match in _LETTERS.finditer(text):
        among_cells = _CELL.match(text, match.end()) or (
            match.start() and _CELL.match(text, match.start() - 1)
        )
        letters = set(match[0].lower())
        fewest = _FEWEST_LETTERS_AMONG_CELLS if among_cells else _FEWEST_LETTERS
        if not letters.issubset(_SPELLING_NO_WORD) and len(letters - {"x"}) >= fewest:
            return True
    return False


def text_of(title: Span) -> str:
    """Return a title as it is shown: without `Title:`, and with one comma between a spreadsheet's cells."""
    if named := NAMED_TITLE.match(title.text):
        return title.text[named.end() :].strip()
    return re.sub(r'"?(?:[,;]{2,}|\t+)"?|"[,;]"', ", ", title.text.strip(PADDING))


def is_first_row(line: Span, below: Sequence[Span], above: Sequence[Span]) -> bool:
    """Tell whether a line that passes for a title is an etude's first row, whose currents spell a word."""
    word = line.text.strip(PADDING)
    if not pieces.are_cells(word):
        return False
    if above and text_of(above[-1]) == logs.TITLE:
        return True
    rows = [word, *(each.text.strip(PADDING) for each in below)]
    if not (below and len(rows[1]) == len(word) and pieces.are_cells(rows[1])):
        return False
    if word.isalpha() and not pieces.has_mine(word) and any(map(pieces.has_mine, rows)):
        raise line.fault(
            say(
                "{text} may be a title or the etude's first row. "
                'Put a blank line under a title, or write "{title}" above a row.',
                text=line.quoted,
                title=logs.TITLE,
            )
        )
    return any(map(pieces.has_mine, rows))


def refuse_noted_code(title: Span) -> None:
    """Refuse words beside a code whose end, unlike a link's, cannot be told for sure."""
    if NAMED_TITLE.match(title.text):
        return
    words = [title.cut(*word.span()) for word in _WORDS.finditer(title.text, endpos=_LONGEST)]
    runs = (list(run) for is_board, run in groupby(words, _is_board_word) if is_board)
    flat = _FLAT_GRID.search(title.text, endpos=_LONGEST)
    if _OTHER_CODE.search(title.text) or (flat and grid.is_flat(flat[0])) or any(map(_holds_board, runs)):
        raise title.fault(
            say(
                "this line has both words and a puzzle. Put the words on a line of their own, above the "
                "puzzle."
            )
        )


def refuse_noted_row(title: Span, rows: Sequence[Span]) -> None:
    """Refuse a title that begins or ends in a row which belongs on top of the grid below it."""
    if NAMED_TITLE.match(title.text) or title.line + 1 != rows[0].line or not rows[0].text.strip(PADDING):
        return
    count = len(SEPARATOR.split(rows[0].text))
    parts = re.split(f"({SEPARATOR.pattern})", title.text)
    first, last = "".join(parts[: 2 * count - 1]), "".join(parts[1 - 2 * count :])
    # The same at both ends is an ornament.
    for row in () if first == last else (first, last):
        is_as_wide = count > 1 or len(row) == len(rows[0].text)
        if is_as_wide and not _WORD.search(row) and is_sound([rows[0]._replace(text=row), *rows]):
            raise title.fault(
                say(
                    "this line seems to hold both words and the grid's first row. "
                    "Put the words on a line of their own, or a blank line under them."
                )
            )


def _is_board_word(word: Span) -> bool:
    return bool(_BOARD_WORD.fullmatch(word.text)) and not _WORD.search(word.text)


def _holds_board(words: Sequence[Span]) -> bool:
    """Tell whether some of the words are a puzzle's rows. A date beside those is shorter or longer."""
    rows = [row for word in words for row in word.split("/") if row.text]
    for _, same in groupby(rows, lambda row: len(row.text)):
        board = list(same)
        text = "".join(row.text for row in board)
        if not (_WATER.search(text) and (len(board) > 1 or pieces.has_mine(text))):
            continue
        # Three rows are a board even with a mistake in them, unless they could be a list of dates.
        is_evident = len(rows) > len(words) or (pieces.has_mine(text) and "-" in text)
        if (is_evident and min(len(board), len(board[0].text)) > 2) or is_sound(board):
            return True
    return False

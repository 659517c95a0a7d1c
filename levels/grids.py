"""Parse a board written as rows, which may be Logs or Hashi, with or without a line that gives its size."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import dropwhile

from levels import logs, pieces
from levels.hashi import grid, island_list, readings
from levels.hashi.cells import DIGITS
from levels.rows import (
    DASHES,
    MOST_LINES_ABOVE,
    PADDING,
    SEPARATOR,
    SIDE_LINE,
    SIZE_LINE,
    SPACES_AS_WATER,
    refuse_spaces_as_water,
    rows_of,
    shows_water,
    unspaced,
)
from levels.span import Span
from levels.text import SIZE_LIMITS
from solver.errors import BadInput
from solver.hashi.rules import MAX_SIDE, USUAL, Variant
from solver.hashi.rules import Position as HashiPosition
from solver.hashi.search import solutions
from solver.logs.rules import Position as LogsPosition
from solver.messages import say, say_counted

_LOGS_WITHOUT_MINES = re.compile(rf"[-0-9{pieces.LETTERS}\s{DASHES}]*", re.IGNORECASE)
_PIECE = re.compile(f"[{pieces.LETTERS}]", re.IGNORECASE)
_LONGEST_ROW = 20 * MAX_SIDE
"""The most characters in a row, which leaves room for any quotes and separators."""
_LARGEST_DIGIT = 9


def parse_grid(lines: Sequence[Span], title: str, variant: Variant = USUAL) -> LogsPosition | HashiPosition:
    """Parse the rows as an etude if they or the title show it to be one, and otherwise as a Hashi."""
    if title.split("\n")[-1] == logs.TITLE:
        return _logs(lines, title)
    if not _is_logs(lines, variant):
        # Empty rows under a title are a gap.
        return _guessed_hashi((title and list(dropwhile(_is_empty, lines))) or lines, variant)
    try:
        return _logs(lines, title)
    except BadInput:
        # The letter of a mine may be a Hashi's water, or the label of its column.
        with suppress(BadInput):
            return _guessed_hashi(lines, variant)
        raise


def parse_logs_code(code: Span) -> LogsPosition:
    _refuse_long([code])
    if not pieces.has_mine(code.text) and not _LOGS_WITHOUT_MINES.fullmatch(code.text):
        raise code.fault(
            say(
                "this is not a Logs code, for it has no mines (x). "
                "In a Hashi, join the rows with / and use dots for water: a space only separates cells."
            ),
            len(code.words()[0].text),
        )
    return logs.from_rows(unspaced(code.words()))


def is_sound(lines: Sequence[Span]) -> bool:
    """Tell whether the rows, as they stand, are a Hashi with a solution or an etude that can be played."""
    try:
        _refuse_long(lines)
        if _is_logs(lines, USUAL):
            etude = _logs(lines, "")
            return not (etude.won or etude.lost)
        return bool(solutions(_bare_grid(lines, USUAL), 1))
    except BadInput:
        return False


def _guessed_hashi(lines: Sequence[Span], variant: Variant) -> HashiPosition:
    """Parse a Hashi's grid, unless the lines make more sense in another reading."""
    _refuse_long(lines)
    _refuse_tall(lines)
    texts = [line.text.replace('"', "") for line in lines if line.text]
    numbers = [SEPARATOR.split(text.strip(PADDING)) for text in texts]
    as_grid = partial(island_list.unless_list, numbers, lines[0], variant, lambda: _hashi(lines, variant))
    return readings.fitting([SEPARATOR.split(text.strip(" ")) for text in texts], lines[0], variant, as_grid)


def _refuse_tall(lines: Sequence[Span]) -> None:
    if len(lines) > MAX_SIDE + MOST_LINES_ABOVE:
        raise lines[0].fault(
            say("this grid has more than {most} rows: {limits}", most=MAX_SIDE, limits=SIZE_LIMITS)
        )


def _refuse_long(lines: Sequence[Span]) -> None:
    """Refuse a line that is too long, before any work is spent on its cells."""
    for line in lines:
        if len(line.text) > _LONGEST_ROW:
            raise line.fault(say("this line is too long for a board: {limits}", limits=SIZE_LIMITS))


def _is_logs(lines: Sequence[Span], variant: Variant) -> bool:
    """Tell whether it has a mine, or other pieces among hyphens. Elsewhere an `o` is a mistyped zero."""
    text = "".join(line.text for line in lines)
    if pieces.has_mine(text):
        return True
    # Where numbers go that high, `e` is the island 14.
    letters = {letter.upper() for letter in _PIECE.findall(text)}.difference(DIGITS[: variant.max_number + 1])
    return bool("-" in text and letters and _LOGS_WITHOUT_MINES.fullmatch(text))


def _is_lone_code(lines: Sequence[Span]) -> bool:
    return len(lines) == 1 and not any(separator in lines[0].text for separator in ",;\t")


def _is_empty(line: Span) -> bool:
    return not line.text.strip(PADDING)


def _logs(lines: Sequence[Span], title: str) -> LogsPosition:
    _refuse_long(lines)
    _refuse_tall(lines)
    # A lone line is a code, even where its rows are one cell wide.
    rows = rows_of(lines[0].words() if _is_lone_code(lines) else lines)
    if title and _is_empty(rows[0].source):
        # Unlike a Hashi, an etude is another puzzle with one more row of water.
        raise rows[0].fault(
            say(
                "this empty row may be a gap under the title, or water. Remove it, or write - for all the "
                "water."
            )
        )
    return logs.from_rows(rows)


def _hashi(lines: Sequence[Span], variant: Variant) -> HashiPosition:
    first, *rest = lines
    sized = rest and SIZE_LINE.fullmatch(first.text) and _under_size_line(first, rest, variant)
    return sized or _under_sides(lines, variant) or _bare_grid(lines, variant)


def _bare_grid(lines: Sequence[Span], variant: Variant) -> HashiPosition:
    rows = rows_of(lines, variant)
    refuse_spaces_as_water(rows)
    return grid.from_rows(rows, variant)


def _under_size_line(first: Span, rest: Sequence[Span], variant: Variant) -> HashiPosition | None:
    """Parse a grid under a line with its size, or return None if that line is a row of islands."""
    one, other, *islands = (int(number) for number in re.findall("[0-9]+", first.text))
    cells = len(SEPARATOR.split(first.text))
    are_small = max(one, other, *islands) <= max(_LARGEST_DIGIT, variant.max_number)
    may_be_row = are_small and cells == len(SEPARATOR.split(rest[0].text))
    if may_be_row and {one, other} != {cells, len(rest)}:
        return None
    position = _of_size(one, other, first, rest, variant)
    puzzle = position.puzzle
    if islands and islands != [len(puzzle.islands)]:
        if may_be_row:
            return None
        raise first.fault(
            say_counted(
                "this line promises {count} island, but the grid has {found}.",
                "this line promises {count} islands, but the grid has {found}.",
                count=islands[0],
                found=len(puzzle.islands),
            )
        )
    if may_be_row and not islands:
        raise first.fault(
            say(
                "this line may be the grid's size or its first row. "
                "Remove it if it is the size; if it is a row, write the grid without separators."
            )
        )
    return position


def _under_sides(lines: Sequence[Span], variant: Variant) -> HashiPosition | None:
    """Parse a grid under one or two lines with a side each, or return None if those are rows."""
    count = next((index for index, line in enumerate(lines) if not SIDE_LINE.fullmatch(line.text)), 0)
    if count not in (1, 2):
        return None
    first, rest = lines[0], [line for line in lines[count:] if line.text]
    one, other = (int(line.text.strip(PADDING)) for line in (first, lines[count - 1]))
    digits, fits = len(str(one)), len(rest) in (one, other)
    # Three digits that do not fit are more likely a row that is too short.
    if digits == len(rest[0].text.strip(PADDING)) or (digits == 3 and not fits):
        return None
    # `5,,,,` is a row with one island, unless the other rows write their water out.
    is_padded = one <= variant.max_number and SEPARATOR.search(first.text.strip(" "))
    writes_water = any(sign in line.text for line in rest for sign in grid.WATER)
    if is_padded and not (writes_water and fits):
        return None
    return _of_size(one, other, first, rest, variant)


def _of_size(one: int, other: int, first: Span, rest: Sequence[Span], variant: Variant) -> HashiPosition:
    """Parse the `rest` as a grid that must have the sides which the `first` line gives, in either order."""
    position = _bare_grid([line for line in rest if line.text], variant)
    puzzle = position.puzzle
    if {one, other} != {puzzle.width, puzzle.height}:
        if not shows_water(rest):
            raise first.fault(SPACES_AS_WATER)
        raise first.fault(
            say(
                "this line gives the size as {one} by {other}, but the grid is {height} by {width}.",
                one=one,
                other=other,
                height=puzzle.height,
                width=puzzle.width,
            )
        )
    return position

"""Cut the lines of a grid into cells, however they are separated."""

import re
from collections.abc import Sequence
from itertools import product

from levels.hashi.grid import WATER, symbol
from levels.span import Row, Span
from levels.text import QUOTES
from solver.hashi.rules import USUAL, Variant
from solver.messages import say, side_by_side

PADDING = " \t,;" + QUOTES
"""The characters that a spreadsheet leaves around a line that fills only one of its cells."""
SEPARATOR = re.compile(r" *+[,;\t] *+| ++")
SIZE_LINE = re.compile(rf"\t*+[0-9]{{1,9}}(?:(?:{SEPARATOR.pattern})[0-9]{{1,9}}){{1,2}}[{PADDING}]*+")
"""A line with both sides of a grid, and perhaps the number of its islands."""
SIDE_LINE = re.compile(rf"\t*+[1-9][0-9]{{0,2}}[{PADDING}]*+")
"""A line with one side of a grid."""
MOST_LINES_ABOVE = 3
"""The most lines above a grid's rows: two for its size, and a blank one."""

# What an editor may have replaced. The first meaning is the one a cell of its own has.
_MEANINGS = {"\u2013": ("-", "--"), "\u2014": ("-", "--", "---"), "\u2026": ("...",)}
DASHES = "".join(_MEANINGS)

_SEPARATORS = ";,\t"
_SPACE_ADVICE = say("A space only separates cells and is never water: use dots.")
SPACES_AS_WATER = side_by_side([say("this grid seems to use spaces for water."), _SPACE_ADVICE])


def is_tabbed(line: str) -> bool:
    """Tell whether its tabs separate cells, rather than indent it."""
    return "\t" in line.strip() or ("\t" in line and len(line.strip(PADDING)) <= 1)


def rows_of(lines: Sequence[Span], variant: Variant = USUAL) -> list[Row]:
    """Cut the lines at their commas, semicolons or tabs, or else at spaces, or else after every character."""
    bare = [line.stripped(PADDING) for line in lines]
    has_separators = any(len(line.text) < 2 or set(line.text) & set(_SEPARATORS) for line in bare)
    separator = next((mark for mark in _SEPARATORS if any(mark in line.text for line in lines)), None)
    if has_separators and separator:
        return _separated(lines, separator, variant)
    if any(" " in line.text for line in bare):
        return _spaced(bare, variant)
    return unspaced(bare)


def unspaced(lines: Sequence[Span]) -> list[Row]:
    """Take each character for a cell, and each long dash for as many hyphens as make the rows equal."""
    if all(line.text.isascii() for line in lines):
        return [Row.unspaced(line) for line in lines]
    readings = [_readings(line) for line in lines]
    widths = set.intersection(*({len(row.cells) for row in rows} for rows in readings))
    if not widths:
        # The board's own check will name the ragged row.
        usual = min(readings, key=len)[0]
        return [min(rows, key=lambda row: abs(len(row.cells) - len(usual.cells))) for rows in readings]
    fitting = [[row for row in rows if len(row.cells) in widths] for rows in readings]
    for line, rows in zip(lines, fitting, strict=True):
        if len(rows) > 1:
            dash = next(offset for offset, sign in enumerate(line.text) if sign in DASHES)
            raise line.fault(
                say("this long dash may be one cell of water or several. Retype it with -."), dash
            )
    return [rows[0] for rows in fitting]


def shows_water(lines: Sequence[Span]) -> bool:
    """Tell whether a Hashi has a sign for water, or separators that can leave a cell empty."""
    return any(not set(line.text).isdisjoint(WATER + DASHES + _SEPARATORS) for line in lines)


def refuse_spaces_as_water(rows: Sequence[Row]) -> None:
    """Refuse a Hashi without a sign of water, unless its islands line up as a solid block."""
    if shows_water([row.source for row in rows]):
        return
    first = rows[0].source
    for row in rows:
        gap = row.source.text.find("  " if len(rows) > 1 else " ")
        indented = row.source.line != first.line and row.source.column != first.column
        if gap >= 0 or indented:
            raise row.source.fault(SPACES_AS_WATER, max(gap, 0))


def _readings(line: Span) -> list[Row]:
    """Return each row that the line's long dashes may stand for."""
    dashes = [dash for dash in DASHES if dash in line.text]
    rows = []
    for meanings in product(*(_MEANINGS[dash] for dash in dashes)):
        meaning = dict(zip(dashes, meanings, strict=True))
        parts = [meaning.get(sign, sign) for sign in line.text]
        rows.append(Row("".join(parts), line, [offset for offset, part in enumerate(parts) for _ in part]))
    return list({row.cells: row for row in rows}.values())


def _spaced(lines: Sequence[Span], variant: Variant) -> list[Row]:
    table = [line.words() for line in lines]
    # A lone `12` among spaced water is a number too large. Otherwise it is two islands that touch.
    numbers = {str(number) for number in range(variant.max_number + 1)}
    words = [word for row in table for word in row]
    joined = [word for word in words if len(word.text) > 1 and word.text not in numbers]
    if joined and not (len(joined) == 1 and any(word.text in WATER for word in words)):
        raise joined[0].fault(
            side_by_side(
                [say("{text} is not one cell, but others are spaced.", text=joined[0].quoted), _SPACE_ADVICE]
            )
        )
    return [_row(line, cells, variant) for line, cells in zip(lines, table, strict=True)]


def _separated(lines: Sequence[Span], separator: str, variant: Variant) -> list[Row]:
    table = [[cell.stripped(" " + QUOTES) for cell in line.split(separator)] for line in lines]
    if not any(cell.text and cell.text[0] in WATER + DASHES for cells in table for cell in cells):
        return [_row(line, cells, variant) for line, cells in zip(lines, table, strict=True)]
    # Water is written out, so empty cells all along an edge are a margin, not more water.
    filled = [[x for x, cell in enumerate(cells) if cell.text] for cells in table]
    used = [y for y, columns in enumerate(filled) if columns]
    left, right = min(filled[y][0] for y in used), max(filled[y][-1] for y in used)
    return [_row(lines[y], table[y][left : right + 1], variant) for y in range(used[0], used[-1] + 1)]


def _row(line: Span, cells: Sequence[Span], variant: Variant) -> Row:
    symbols = ("." if cell.text in _MEANINGS else symbol(cell.text, cell, variant) for cell in cells)
    return Row("".join(symbols), line, [cell.column - line.column for cell in cells])

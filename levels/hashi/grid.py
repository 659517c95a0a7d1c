"""Hashi as a plain grid: a digit, a letter from 10 up or `?` for an island, and a dot for water."""

import re
from collections.abc import Sequence

from levels.hashi.cells import DIGITS, check_size, symbols, typed_number
from levels.span import Row, Span, check_rectangular
from solver.hashi.rules import USUAL, Island, Position, Puzzle, Variant
from solver.messages import say, say_counted

WATER = ".-0_*"

_BETWEEN = r"""[ \t,;"]++"""
_FLAT = re.compile(
    rf"([0-9]{{1,3}}){_BETWEEN}([0-9]{{1,3}}){_BETWEEN}([1-9a-gA-G?{re.escape(WATER)}]{{4,}}+)(?:;;[-0-9]*+)?"
)
"""A line of width, height and cells. After doubled semicolons may come a solution, which is not read."""
_LONGEST_COUNT = 5
"""The most digits in a count of islands."""


def from_rows(rows: Sequence[Row], variant: Variant = USUAL) -> Position:
    check_size(max(len(row.cells) for row in rows), len(rows), rows[0].source)
    islands = []
    for y, row in enumerate(rows):
        for x, sign in enumerate(row.cells):
            if sign == "?":
                islands.append(Island(y, x, None))
            elif (number := DIGITS.find(sign.upper())) > 0:
                islands.append(Island(y, x, typed_number(number, row.source, row.offsets[x], variant)))
            elif sign not in WATER:
                raise row.fault(
                    say(
                        "{sign!r} is not an island (1 to {most}, or ?) or water (a dot).",
                        sign=sign,
                        most=variant.max_number,
                    ),
                    x,
                )
    spaced = len({row.source.column for row in rows}) > 1 or any("  " in row.source.text for row in rows)
    check_rectangular(rows, say("A space is never water: use dots.") if spaced else "")
    return Position.empty(Puzzle(len(rows[0].cells), len(rows), tuple(islands), variant))


def symbol(cell: str, where: Span, variant: Variant) -> str:
    """Return the one character for a cell that stood between separators, at `where`."""
    # A data frame with empty cells writes its numbers as decimals.
    if len(cell) > 1 and not re.fullmatch(r"[0-9]\.0+", cell):
        if number := re.fullmatch(r"([1-9][0-9]{1,8})(\.0+)?", cell):
            return DIGITS[typed_number(int(number[1]), where, 0, variant)]
        raise where.fault(say("{text} is not one cell: a cell is one character.", text=Span(cell).quoted))
    return cell[:1] or "."


def is_flat(text: str) -> bool:
    """Tell whether the line is a whole grid, rather than a size and a count of islands."""
    match = _FLAT.fullmatch(text)
    return match is not None and (
        len(match[3]) > _LONGEST_COUNT or len(match[3]) == int(match[1]) * int(match[2])
    )


def parse_flat(line: Span, variant: Variant = USUAL) -> Position:
    """Parse a line that `is_flat`."""
    match = _FLAT.fullmatch(line.text)
    assert match is not None
    width, height, cells = int(match[1]), int(match[2]), line.cut(*match.span(3))
    check_size(width, height, line)
    if len(cells.text) != width * height:
        raise cells.fault(
            say_counted(
                "a {width}x{height} board has {count} cell, but here are {found}.",
                "a {width}x{height} board has {count} cells, but here are {found}.",
                width=width,
                height=height,
                count=width * height,
                found=len(cells.text),
            )
        )
    rows = (cells.cut(start, start + width) for start in range(0, len(cells.text), width))
    return from_rows(list(map(Row.unspaced, rows)), variant)


def write(puzzle: Puzzle) -> str:
    return "".join("".join(row) + "\n" for row in symbols(puzzle, "?"))

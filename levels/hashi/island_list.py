"""Hashi as a list of islands: a header with the size, then a line of column, row and number for each."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from levels.hashi.cells import check_size, typed_number
from levels.span import NUMBER, Span
from solver.errors import BadInput
from solver.hashi.rules import MAX_NUMBER, MAX_SIDE, USUAL, Island, Position, Puzzle, Variant
from solver.hashi.search import solutions
from solver.messages import say

HEADER = re.compile(r"# *([0-9]{1,9}) *: *([0-9]{1,9}) *\((?:xy|XY)\)")
_FIELD = re.compile(r"""[^\s,;"']+""")


def fields(line: Span) -> list[Span]:
    return [line.cut(*match.span()) for match in _FIELD.finditer(line.text)]


def parse(lines: Sequence[Span], variant: Variant = USUAL) -> Position:
    """Parse a list whose first line begins with HEADER."""
    header = HEADER.match(lines[0].text)
    assert header is not None
    width, height = map(int, header.groups())
    check_size(width, height, lines[0])
    numbers: dict[tuple[int, int], int | None] = {}
    for line in lines[1:]:
        if len(parts := fields(line)) != 3:
            raise line.fault(
                say("expected an island's column, row and number, but found {text}.", text=line.quoted)
            )
        column, row, number = parts[0].number(say("a column")), parts[1].number(say("a row")), parts[2]
        if column >= width or row >= height:
            raise line.fault(
                say(
                    "this island lies outside a board of {width}x{height}, counted from 0.",
                    width=width,
                    height=height,
                )
            )
        if (row, column) in numbers:
            raise line.fault(
                say("there is already an island in column {column}, row {row}.", column=column, row=row)
            )
        numbers[row, column] = (
            None if number.text == "?" else typed_number(number.number(say("a number")), number, 0, variant)
        )
    return Position.empty(
        Puzzle(width, height, tuple(Island(*cell, numbers[cell]) for cell in sorted(numbers)), variant)
    )


def unless_list(
    table: Sequence[Sequence[str]], where: Span, variant: Variant, as_grid: Callable[[], Position]
) -> Position:
    """Return the cells as a grid, or refuse them if they may well be a list without its header."""
    if not may_be_list(table, variant):
        return as_grid()
    try:
        position = as_grid()
    except BadInput as error:
        raise where.fault(
            say(
                "this looks like a list of islands by column, row and number. If it is, write its width and "
                "height above it, as in # 5:3 (xy), and count from 0."
            )
        ) from error
    if not solutions(position, 1):
        raise where.fault(
            say(
                "this may be a grid three cells wide, which has no solution, or a list of islands by "
                "column, row and number. For a grid, write the rows without separators. For a list, write "
                "its width and height above it, as in # 5:3 (xy), and count from 0."
            )
        )
    return position


def may_be_list(table: Sequence[Sequence[str]], variant: Variant) -> bool:
    # A list may begin with its size, or with the number of its islands.
    has_head = len(table[0]) < 3 or table[0][2] == str(len(table) - 1)
    return _is_plausible(table, variant) or (has_head and _is_plausible(table[1:], variant))


def _is_plausible(table: Sequence[Sequence[str]], variant: Variant) -> bool:
    """Tell whether each line is an island in a place of its own, and most share a row or a column."""
    if len(table) < 2 or not all(len(cells) == 3 and all(map(NUMBER.fullmatch, cells)) for cells in table):
        return False
    columns, rows, numbers = zip(*(map(int, cells) for cells in table), strict=True)
    cells = set(zip(columns, rows, strict=True))
    in_column, in_row = Counter(columns), Counter(rows)
    return (
        len(cells) == len(table)
        and max(*columns, *rows) <= MAX_SIDE
        and all(1 <= number <= max(MAX_NUMBER, variant.max_number) for number in numbers)
        and 2 * sum(in_column[column] > 1 or in_row[row] > 1 for column, row in cells) > len(cells)
    )

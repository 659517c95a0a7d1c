"""Try the other plain readings of a table of cells that gives no puzzle as a grid."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from string import ascii_uppercase

from levels.hashi import grid
from levels.hashi.island_list import may_be_list
from levels.span import NUMBER, Row, Span
from solver.errors import BadInput
from solver.hashi.rules import BRIDGE_LIMITS, MAX_SIDE, Position, Variant
from solver.hashi.search import solutions
from solver.messages import say
from solver.phrases import listed

Table = Sequence[Sequence[str]]

_LETTERS = [*ascii_uppercase, *(first + second for first in "ABC" for second in ascii_uppercase)]
_LABEL = re.compile(r"(?:[rc]|row|col|column)? ?([0-9]+)(?:\.0|[.:)|])?|([a-z]{1,2})[.:)|]?", re.IGNORECASE)
_ROW_LABELS = {"numbers": say("row numbers"), "letters": say("row letters")}
_COLUMN_LABELS = {"numbers": say("column numbers"), "letters": say("column letters")}
_FEWEST_LABELS = 3


def fitting(table: Table, where: Span, variant: Variant, as_grid: Callable[[], Position]) -> Position:
    """Return the grid, unless it has no solution and the table looks like something else.

    Then return the other reading that has one, or refuse and name the readings.
    """
    labelled, watered = dict(_without_labels(_without_margin(table))), list(_with_other_water(table))
    has_bridges = _ends_in_bridges(table)
    # `as_grid` itself names a list of islands.
    if not (labelled or watered or has_bridges) or may_be_list(table, variant):
        return as_grid()
    fault = None
    try:
        if solutions(position := as_grid(), 1):
            return position
    except BadInput as error:
        fault = error
    for cells in (*labelled.values(), *watered):
        with suppress(BadInput):
            if solutions(other := _grid(cells, where, variant), 1):
                return other
    if has_bridges:
        raise where.fault(
            say(
                "this is or ends in a list of bridges, or else it is a grid five cells wide without a "
                "solution. Give only the islands; if it is a grid, write its rows without separators."
            )
        )
    if labelled:
        raise where.fault(
            say(
                "this grid seems to have {labels}, and has no solution with them or without. Remove them; "
                "if they are islands, write the rows without separators.",
                labels=next(iter(labelled)),
            )
        )
    if fault:
        raise fault
    return position


def _ends_in_bridges(table: Table) -> bool:
    """Tell whether at least half of the lines, at the end, each give a bridge."""
    count = len(list(takewhile(is_bridge, reversed(table))))
    return count >= max(2, len(table) / 2)


def is_bridge(cells: Sequence[str]) -> bool:
    """Tell whether the cells give a bridge's two ends and its count."""
    if len(cells) != 5 or not all(map(NUMBER.fullmatch, cells)):
        return False
    x, y, far_x, far_y, count = map(int, cells)
    return (x == far_x) != (y == far_y) and count in BRIDGE_LIMITS


def _without_margin(table: Table) -> Table:
    """Leave out a spreadsheet's empty rows and columns, if the water is written out."""
    if not any(cell and cell in grid.WATER for cells in table[2:] for cell in cells[1:]):
        return table
    used = sorted({x for cells in table for x, cell in enumerate(cells) if cell})
    return [cells[used[0] : used[-1] + 1] for cells in table if any(cells)]


def _without_labels(table: Table) -> Iterator[tuple[str, Table]]:
    """Yield what the labels are, and the cells without them. Labels on both edges come first."""
    head, *body = table
    if not (body and all(table)) or len(body[-1]) < 2:
        return
    # The corner is empty, holds a word, or is left out.
    columns = _counting(head, 2) or _counting(head[1:], 2)
    rows_under_head = _counting([cells[0] for cells in body], 2)
    if columns and rows_under_head:
        yield (
            listed([_ROW_LABELS[rows_under_head], _COLUMN_LABELS[columns]], "and"),
            [cells[1:] for cells in body],
        )
    elif rows_under_head and not head[0] and len(body) >= _FEWEST_LABELS:
        yield _ROW_LABELS[rows_under_head], [cells[1:] for cells in body]
    if columns := _counting(head[0 if head[0] else 1 :], _FEWEST_LABELS):
        yield _COLUMN_LABELS[columns], body
    rows = _counting([cells[0] for cells in table], _FEWEST_LABELS)
    if rows and (len(head) > 2 or len(head[-1]) > 1):
        yield _ROW_LABELS[rows], [cells[1:] for cells in table]


def _counting(cells: Sequence[str], fewest: int) -> str:
    """Return `numbers` or `letters` if the cells count up from 0, 1 or A, or down to that."""
    matches = [match for cell in cells if (match := _LABEL.fullmatch(cell))]
    if len(matches) != len(cells) or len(cells) < fewest:
        return ""
    labels = [str(int(match[1][:9])) if match[1] else match[2].upper() for match in matches]
    count = len(cells)
    numbers = [str(number) for number in range(count + 1)]
    for name, run in (("numbers", numbers[:-1]), ("numbers", numbers[1:]), ("letters", _LETTERS[:count])):
        if labels == run or (count > _FEWEST_LABELS and labels == run[::-1]):
            return name
    return ""


def _with_other_water(table: Table) -> Iterator[Table]:
    """Yield the cells with dots for their one unknown sign, if they have no other water."""
    cells = [cell for row in table for cell in _cells(row, table)]
    signs = {cell for cell in cells if not re.fullmatch(r"[1-9][0-9]?|\?", cell)}
    if len(signs) == 1 and (sign := signs.pop()) not in grid.WATER and cells.count(sign) > 1:
        yield [["." if cell == sign else cell for cell in _cells(row, table)] for row in table]


def _cells(row: Sequence[str], table: Table) -> Sequence[str]:
    """Return a row's cells. A row without separators has them all in one word."""
    return row[0] if len(row) == 1 == len(table[0]) else row


def _grid(table: Table, where: Span, variant: Variant) -> Position:
    rows = ["".join(grid.symbol(cell, where, variant) for cell in _cells(row, table)) for row in table]
    return grid.from_rows([Row(row, where, [0] * len(row)) for row in rows[: MAX_SIDE + 1]], variant)

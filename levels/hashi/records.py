"""Hashi as a list of objects, one for each island, as programs keep it in JSON."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeGuard

from levels.hashi.cells import check_size, typed_number
from levels.span import Span
from solver.hashi.rules import Island, Position, Puzzle, Variant
from solver.messages import say

Record = Mapping[object, object]

_ROW, _COLUMN = ("row", "y", "r"), ("col", "column", "x", "c")
_NUMBER = ("count", "value", "number", "n", "num", "bridges", "clue")
_WIDTH, _HEIGHT = ("width", "cols", "columns", "w", "size"), ("height", "rows", "h", "size")


def are_islands(value: object) -> TypeGuard[Sequence[Record]]:
    return (
        isinstance(value, list | tuple)
        and len(value) > 0
        and all(
            isinstance(each, dict) and None not in (field(each, _ROW), field(each, _COLUMN)) for each in value
        )
    )


def parse(records: Sequence[Record], around: Record, where: Span, variant: Variant) -> Position:
    """Parse the islands. `around` is the object that holds their list, and may give the board's size."""
    numbers: dict[tuple[int, int], int | None] = {}
    for index, record in enumerate(records, 1):
        row, column, number = (_whole(field(record, keys)) for keys in (_ROW, _COLUMN, _NUMBER))
        if row is None or column is None or (number is None and field(record, _NUMBER) != "?"):
            raise where.fault(
                say(
                    'island {index} of this list needs whole numbers for "x", "y" and "count", or for "col", '
                    '"row" and "value".',
                    index=index,
                )
            )
        if (row, column) in numbers:
            raise where.fault(
                say("this list has two islands in column {column}, row {row}.", column=column, row=row)
            )
        numbers[row, column] = None if number is None else typed_number(number, where, 0, variant)
    rows, columns = zip(*numbers, strict=True)
    width, height = _side(around, _WIDTH, columns), _side(around, _HEIGHT, rows)
    check_size(width, height, where)
    # Only a list that counts from 1 can reach as far as its own width or height.
    first = int(min(*rows, *columns) > 0 and (max(columns) == width or max(rows) == height))
    if max(columns) - first >= width or max(rows) - first >= height:
        raise where.fault(
            say(
                "an island of this list lies outside its board of {width}x{height}.",
                width=width,
                height=height,
            )
        )
    islands = (Island(row - first, column - first, numbers[row, column]) for row, column in sorted(numbers))
    return Position.empty(Puzzle(width, height, tuple(islands), variant))


def field(record: Record, keys: Sequence[str]) -> object:
    """Return the value under the first of the keys that it has, in capitals or not."""
    values = {str(key).lower(): value for key, value in record.items()}
    return next((values[key] for key in keys if key in values), None)


def _side(around: Record, keys: Sequence[str], places: Sequence[int]) -> int:
    return _whole(field(around, keys)) or max(places) + 1


def _whole(value: object) -> int | None:
    """Read a number that may be written as a decimal or as text."""
    match = isinstance(value, int | float | str) and re.fullmatch(r"([0-9]{1,9})(\.0)?", str(value))
    return int(match[1]) if match else None

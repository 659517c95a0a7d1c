"""Hashi as a list of objects, one for each island, as programs keep it in JSON."""

from collections.abc import Mapping, Sequence
from typing import TypeGuard

from levels.hashi.cells import check_size, typed_number
from levels.span import Span
from solver.hashi.rules import Island, Position, Puzzle, Variant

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
    """`around` is the object that holds the list, and may give the board's size."""
    numbers: dict[tuple[int, int], int | None] = {}
    for index, record in enumerate(records, 1):
        row, column, number = (field(record, keys) for keys in (_ROW, _COLUMN, _NUMBER))
        if not (_is_whole(row) and _is_whole(column) and (_is_whole(number) or number == "?")):
            raise where.fault(
                f'island {index} of this list needs whole numbers for "x", "y" and "count", '
                'or for "col", "row" and "value".'
            )
        if (row, column) in numbers:
            raise where.fault(f"this list has two islands in column {column}, row {row}.")
        numbers[row, column] = typed_number(number, where, 0, variant) if _is_whole(number) else None
    rows, columns = zip(*numbers, strict=True)
    width, height = _side(around, _WIDTH, columns), _side(around, _HEIGHT, rows)
    check_size(width, height, where)
    # Only a list that counts from 1 can reach as far as its own width or height.
    first = int(min(*rows, *columns) > 0 and (max(columns) == width or max(rows) == height))
    if max(columns) - first >= width or max(rows) - first >= height:
        raise where.fault(f"an island of this list lies outside its board of {width}x{height}.")
    islands = (Island(row - first, column - first, numbers[row, column]) for row, column in sorted(numbers))
    return Position.empty(Puzzle(width, height, tuple(islands), variant))


def field(record: Record, keys: Sequence[str]) -> object:
    """Return the value under the first of the keys that it has, in capitals or not."""
    values = {str(key).lower(): value for key, value in record.items()}
    return next((values[key] for key in keys if key in values), None)


def _side(around: Record, keys: Sequence[str], places: Sequence[int]) -> int:
    side = field(around, keys)
    return side if _is_whole(side) else max(places) + 1


def _is_whole(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < 10**9

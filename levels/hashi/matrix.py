"""Hashi as a matrix: rows in brackets, as JSON, Python or numpy print them, alone or in an object."""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from levels import brackets
from levels.hashi import grid, island_list, readings, records
from levels.hashi.cells import DIGITS
from levels.span import Row, Span
from solver.hashi.rules import USUAL, Position, Variant
from solver.messages import say, say_counted, side_by_side

_PUZZLE_KEYS = ("grid", "puzzle", "board")
"""The keys that tell the puzzle from its solution, where an object holds both."""
_ANSWER_KEYS = ("solution", "solutions", "answer", "bridges", "edges", "moves")
_LONGEST_PYTHON = 200_000
"""The most characters that go to Python's parser, which takes hundreds of bytes for each."""
_MISSING_COMMA = re.compile(r"(?<=[\d.\]'])\s+(?=[\d\['])")
_AFTERWARDS = re.compile(r"(, *dtype=[\w<']+)?\)?[ \t,;]*")
_SYMBOLS = {str(number): digit for number, digit in enumerate(DIGITS)} | {
    sign: sign for sign in f"{grid.WATER}?"
}

Matrix = Sequence[Sequence[object]]


class _Found(NamedTuple):
    """A list of rows or of islands, with the key that it stands under."""

    key: str
    rows: Sequence[Any]
    around: records.Record
    """The object that has that key."""


def parse(text: Span, variant: Variant = USUAL) -> Position:
    """Parse a text that begins with `brackets.OPENING`, and may run over many lines."""
    return parse_titled(text, variant)[0]


def parse_titled(text: Span, variant: Variant) -> tuple[Position, str]:
    """Return the puzzle, and the title or name that its object gives it."""
    value = _value(text)
    found = _the_puzzle(value, text)
    objects = (each for each in (found.around, value) if isinstance(each, dict))
    names = (records.field(each, ("title", "name")) for each in objects)
    title = next((name for name in names if isinstance(name, str)), "")
    if records.are_islands(found.rows):
        return records.parse(found.rows, found.around, text, variant), title
    table = _table(found.rows)

    def as_grid() -> Position:
        return grid.from_rows(
            [_row(cells, number, text, variant) for number, cells in enumerate(table, 1)], variant
        )

    has_cells = all(row and not isinstance(row, str) for row in found.rows)
    guess = partial(island_list.unless_list, table, text, variant, as_grid)
    return readings.fitting(table, text, variant, guess) if has_cells else guess(), title


def _value(text: Span) -> object:
    """Read the brackets as JSON, or else as Python or numpy print them."""
    opening = brackets.OPENING.match(text.text)
    assert opening is not None
    end = brackets.closing(text.text, opening.end())
    if end - opening.end() >= brackets.MAX_LENGTH:
        raise text.fault(
            say(
                "this matrix is longer than the limit of {max_length:,} characters.",
                max_length=brackets.MAX_LENGTH,
            )
        )
    source, rest = text.text[opening.end() : end], text.cut(end)
    if not _AFTERWARDS.fullmatch(rest.text):
        raise text.fault(
            say("{text} follows this matrix, where the line should end.", text=rest.stripped().quoted)
        )
    try:
        return json.loads(source)
    except json.JSONDecodeError as error:
        place = say("As JSON, it goes wrong in line {line}.", line=text.line + error.lineno - 1)
    except (ValueError, RecursionError):
        place = say("It is nested too deeply, or has a huge number.")
    if len(source) <= _LONGEST_PYTHON:
        # numpy prints no commas.
        for python in (source, _MISSING_COMMA.sub(",", source)):
            with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
                return ast.literal_eval(python)
    raise text.fault(side_by_side([say("these brackets hold neither JSON nor a Python list."), place]))


def _the_puzzle(value: object, where: Span) -> _Found:
    """Choose the one list that is the puzzle, or refuse if there is none or several."""
    found = list(_lists(value))
    named = [each for each in found if each.key in _PUZZLE_KEYS]
    islands = [each for each in found if records.are_islands(each.rows)]
    if not (named or islands) and isinstance(value, dict) and "solvable" in value:
        raise where.fault(
            say("this is an answer from millpond solve, with a list of bridges or moves and no puzzle.")
        )
    others = [each for each in found if each.key not in _ANSWER_KEYS]
    candidates = (
        named
        or islands
        or others
        or [each for each in found if not all(map(readings.is_bridge, _table(each.rows)))]
    )
    if not candidates:
        raise where.fault(
            say("these brackets hold no grid. Expected a list of rows, like [[2, 0, 2], [0, 0, 0]].")
        )
    if len(candidates) > 1:
        raise where.fault(
            side_by_side(
                [
                    say_counted(
                        "these brackets hold {count} grid.",
                        "these brackets hold {count} grids.",
                        count=len(candidates),
                    ),
                    say(
                        'Give each puzzle brackets of its own, and name its rows "grid" if there are others.'
                    ),
                ]
            )
        )
    return candidates[0]


def _lists(value: object) -> Iterator[_Found]:
    """Yield each list of rows or of islands."""
    waiting: list[tuple[str, object, records.Record]] = [("", value, {})]
    while waiting:
        key, value, around = waiting.pop()
        if isinstance(value, dict):
            waiting += ((str(name).lower(), inner, value) for name, inner in value.items())
        elif isinstance(value, list | tuple):
            if value and all(map(_is_row, value)):
                yield _Found(key, value, around)
            elif not records.are_islands(value):
                waiting += ((key, inner, around) for inner in value)
            elif key not in _ANSWER_KEYS:
                yield _Found(key, value, around)


def _table(rows: Matrix) -> list[list[str]]:
    return [[_text(cell) for cell in row] for row in rows]


def _is_row(value: object) -> bool:
    if isinstance(value, str):
        return len(value) > 1 and not any(map(str.isalpha, value))
    return isinstance(value, list | tuple) and not any(
        isinstance(cell, list | tuple | dict) for cell in value
    )


def _text(cell: object) -> str:
    return "." if cell in (None, "", " ") else str(cell).removesuffix(".0")


def _row(cells: list[str], number: int, where: Span, variant: Variant) -> Row:
    for column, cell in enumerate(cells, 1):
        if cell not in _SYMBOLS:
            raise where.fault(
                say(
                    "row {number}, column {column} of this matrix holds {text}, which is not an island (1 "
                    "to {most}, or ?) or water (0).",
                    number=number,
                    column=column,
                    text=Span(cell).quoted,
                    most=variant.max_number,
                )
            )
    return Row("".join(_SYMBOLS[cell] for cell in cells), where, [0] * len(cells))

"""Hashi as a plain grid: a digit or `?` for an island, a dot for water."""

from collections.abc import Sequence

from levels.hashi.cells import check_size, island_number, symbols
from levels.span import Row, check_rectangular
from solver.hashi.rules import Island, Position, Puzzle

WATER = ".-0_"


def from_rows(rows: Sequence[Row]) -> Position:
    check_size(max(len(row.cells) for row in rows), len(rows), rows[0].source)
    islands = []
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row.cells):
            if symbol == "?":
                islands.append(Island(y, x, None))
            elif "1" <= symbol <= "9":
                islands.append(Island(y, x, island_number(int(symbol), row.source, row.offsets[x])))
            elif symbol not in WATER:
                raise row.fault(f"{symbol!r} is not an island (1 to 8, or ?) or water (a dot).", x)
    spaced = len({row.source.column for row in rows}) > 1 or any("  " in row.source.text for row in rows)
    check_rectangular(rows, " A space is never water: use dots." if spaced else "")
    return Position.empty(Puzzle(len(rows[0].cells), len(rows), tuple(islands)))


def write(puzzle: Puzzle) -> str:
    return "".join("".join(row) + "\n" for row in symbols(puzzle, "?"))

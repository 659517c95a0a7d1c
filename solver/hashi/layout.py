"""Grow a connected network of bridges until the board has room for no more islands."""

import random

from solver.grid import Cell
from solver.hashi.rules import Island, Puzzle

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_LENGTHS = (2, 2, 2, 3, 3, 4, 5)
"""The lengths to draw from. Bridges of 2 alone would make a lattice, and odd ones interleave the islands."""
_YOUNG_BUDS = 12
"""The number of the newest buds from which the next bridge grows, so that the network grows in long arms."""


def grow(width: int, height: int, rng: random.Random) -> tuple[Puzzle, list[bool]]:
    """Return a puzzle of `?` islands, no two side by side, and which lanes are in a tree that joins them."""
    start = rng.randrange(height), rng.randrange(width)
    islands = {start}
    beside = set(_neighbours(start))
    spanned: dict[Cell, bool] = {}
    """The water under bridges, and whether each bridge is upright."""
    buds = [(start, step) for step in _STEPS]
    while buds:
        bud = rng.randrange(max(0, len(buds) - _YOUNG_BUDS), len(buds))
        (row, column), (down, right) = buds.pop(bud)
        path: list[Cell] = []
        for distance in range(1, max(_LENGTHS) + 1):
            cell = row + down * distance, column + right * distance
            if not (0 <= cell[0] < height and 0 <= cell[1] < width) or cell in islands or cell in spanned:
                break
            path.append(cell)
        lengths = [length for length in _LENGTHS if length <= len(path) and path[length - 1] not in beside]
        if not lengths:
            continue
        *water, end = path[: rng.choice(lengths)]
        spanned.update(dict.fromkeys(water, bool(down)))
        for cell in (end, *water):
            if cell not in beside:
                spanned.pop(cell, None)
                islands.add(cell)
                beside.update(_neighbours(cell))
                buds += ((cell, step) for step in _STEPS)
    puzzle = Puzzle(width, height, tuple(Island(*cell, None) for cell in sorted(islands)))
    return puzzle, [
        spanned.get(puzzle.water_of(index)[0]) == lane.upright for index, lane in enumerate(puzzle.lanes)
    ]


def _neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in _STEPS]

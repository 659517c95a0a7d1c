"""The eight ways to turn and mirror a board."""

from itertools import product
from typing import NamedTuple

from solver.grid import Cell, Direction


class Symmetry(NamedTuple):
    upside_down: bool
    mirrored: bool
    transposed: bool

    def size(self, width: int, height: int) -> tuple[int, int]:
        return (height, width) if self.transposed else (width, height)

    def cell(self, cell: Cell, width: int, height: int) -> Cell:
        """Return where a cell of a board of this size goes."""
        row = height - 1 - cell[0] if self.upside_down else cell[0]
        column = width - 1 - cell[1] if self.mirrored else cell[1]
        return (column, row) if self.transposed else (row, column)

    def direction(self, direction: Direction) -> Direction:
        """Return where a direction points afterwards. It is a cell, seen from a board of one."""
        return Direction(self.cell(direction.value, 1, 1))


SYMMETRIES = tuple(Symmetry(*ways) for ways in product((False, True), repeat=3))

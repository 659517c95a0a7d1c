"""Cells and directions on a square grid."""

from enum import Enum

Cell = tuple[int, int]
"""A row and a column, from 0 at the top left."""


class Direction(Enum):
    UP = (-1, 0)
    DOWN = (1, 0)
    LEFT = (0, -1)
    RIGHT = (0, 1)

    @property
    def letter(self) -> str:
        return self.name[0]

    def step(self, cell: Cell, steps: int = 1) -> Cell:
        rows, columns = self.value
        return cell[0] + rows * steps, cell[1] + columns * steps

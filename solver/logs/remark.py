"""A sentence about a position, with what to show on the board beside it."""

from typing import NamedTuple

from solver.grid import Cell
from solver.logs import words
from solver.logs.rules import Log


class Remark(NamedTuple):
    text: str
    labels: tuple[str, ...] = ()
    """The logs to point out where they lie."""
    mines: frozenset[Cell] = frozenset()
    """The mines that the text calls "marked"."""
    ghosts: tuple[Log, ...] = ()
    """Logs where they should come to lie. The text calls the place of the first "here"."""

    def without_board(self) -> str:
        """Return the text of a plan's subgoal, with rows and columns for its mine and its ghost."""
        return words.without_board(self.text, min(self.mines), self.ghosts[0].cells[0])

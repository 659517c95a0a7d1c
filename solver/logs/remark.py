"""A sentence about a position, with what to show on the board beside it."""

from typing import NamedTuple

from solver.grid import Cell
from solver.logs.rules import Log


class Remark(NamedTuple):
    text: str
    labels: tuple[str, ...] = ()
    """The logs to point out where they lie."""
    mines: frozenset[Cell] = frozenset()
    """The text calls these "marked"."""
    ghosts: tuple[Log, ...] = ()
    """Logs where they should come to lie. The text calls the place of the first "here"."""

"""A sentence about a position, with what to show on the board beside it."""

from typing import NamedTuple

from solver.grid import Cell
from solver.logs.rules import Log
from solver.messages import Message


class Remark(NamedTuple):
    text: str
    labels: tuple[str, ...] = ()
    """The logs to point out where they lie."""
    mines: frozenset[Cell] = frozenset()
    """The text calls these "marked"."""
    ghosts: tuple[Log, ...] = ()
    """Logs where they should come to lie. The text calls the place of the first "here"."""

    def pointing(self, mine: str, here: str, from_here: str) -> "Remark":
        """Return it with these words for its mine and for the place of its first ghost."""
        if not isinstance(self.text, Message):
            return self
        return self._replace(text=self.text.of(mine=mine, here=here, from_here=from_here))

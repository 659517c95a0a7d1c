"""The table of what a cell can hold besides a log. docs/logs-solver.md says how to add a row."""

from enum import Enum, IntEnum, auto

from solver.grid import Direction


class Contact(IntEnum):
    """What a piece does to a log that comes to it. Of several in one step, the first in this order counts."""

    STOPS = auto()
    """The log stays short of it."""
    TAKES = auto()
    """The log and the piece both go."""
    CATCHES = auto()
    """The log comes to rest on it."""
    STEERS = auto()
    """The log goes on in the direction of the piece's `flow`."""


class Sort(Enum):
    """Pieces that are counted, placed and explained together."""

    MINE = auto()
    ROCK = auto()
    REEDS = auto()
    BIG_MINE = auto()
    CURRENT = auto()

    @property
    def pieces(self) -> tuple["Piece", ...]:
        return tuple(piece for piece in Piece if piece.sort is self)


class Piece(Enum):
    """A thing of one cell that never moves. The search numbers them in this order, so new ones go last."""

    MINE = "x", Sort.MINE, Contact.TAKES
    ROCK = "o", Sort.ROCK, Contact.STOPS
    REEDS = "v", Sort.REEDS, Contact.CATCHES
    BIG_MINE = "@", Sort.BIG_MINE, Contact.TAKES
    CURRENT_UP = "n", Sort.CURRENT, Contact.STEERS, Direction.UP
    CURRENT_RIGHT = "e", Sort.CURRENT, Contact.STEERS, Direction.RIGHT
    CURRENT_DOWN = "s", Sort.CURRENT, Contact.STEERS, Direction.DOWN
    CURRENT_LEFT = "w", Sort.CURRENT, Contact.STEERS, Direction.LEFT

    def __init__(self, letter: str, sort: Sort, contact: Contact, flow: Direction | None = None) -> None:
        self.letter, self.sort, self.contact, self.flow = letter, sort, contact, flow

    def facing(self, flow: Direction) -> "Piece":
        """Return the piece of this sort that flows that way. One without a flow stays as it is."""
        return next((piece for piece in self.sort.pieces if piece.flow is flow), self)


BY_LETTER = {piece.letter: piece for piece in Piece}
WAVES = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)
"""The waves of a big mine, in the order in which they are settled."""

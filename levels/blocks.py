"""A block is what the splitter hands to a parser: the text of one puzzle, with its format and title."""

from enum import Enum, auto
from typing import NamedTuple

from levels.span import Span


class Format(Enum):
    GRID = auto()
    """A board of Logs or Hashi, with a row to each line."""
    LOGS_CODE = auto()
    GAME_ID = auto()
    SAVE = auto()
    LINK = auto()
    PZPRV3 = auto()
    RIVER = auto()
    FLAT_GRID = auto()
    """A Hashi's width, height and cells on one line."""
    MATRIX = auto()
    ISLAND_LIST = auto()


class Block(NamedTuple):
    """The text of one puzzle."""

    format: Format
    lines: list[Span]
    title: str = ""
    """The lines of title above the puzzle, and a line for each note beside or inside it."""

    def under(self, *titles: str) -> "Block":
        """Return the block with these lines before its own title."""
        return self._replace(title="\n".join(filter(None, (*titles, self.title))))

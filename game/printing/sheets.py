"""Which puzzles share a page, and which way up it is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.printing.entries import Entry
from game.printing.options import PER_PAGE

_FOR_PENCILS = {6: 8, 4: 13, 2: 16}
"""The most cells to a side with which so many puzzles to a page leave room for a pencil."""
_FOR_READING = {6: 20, 2: 40}
"""The most cells to a side for solutions, which need only be legible."""
_WIDE = 1.3
"""The ratio of width to height above which a board is larger in landscape, despite the heading."""


class Sheet(NamedTuple):
    """The puzzles of one page."""

    entries: Sequence[Entry]
    places: int
    """The number of puzzles that the page is divided for, which is a key of PER_PAGE."""

    @property
    def is_turned(self) -> bool:
        """Whether the page is in landscape, because its one board gets larger cells that way."""
        width, height = self.entries[0].size
        return self.places == 1 and width > _FOR_PENCILS[2] and width > _WIDE * height


def of_count(entries: Sequence[Entry], count: int) -> list[Sheet]:
    return [Sheet(entries[first : first + count], count) for first in range(0, len(entries), count)]


def for_pencils(entries: Sequence[Entry]) -> list[Sheet]:
    sheets = _shared(entries, _FOR_PENCILS)
    if len(sheets) > 1:
        return sheets
    # A few puzzles by themselves spread over their page.
    return [Sheet(entries, min(count for count in PER_PAGE if count >= len(entries)))]


def for_reading(entries: Sequence[Entry]) -> list[Sheet]:
    return _shared(entries, _FOR_READING)


def _shared(entries: Sequence[Entry], longest_sides: Mapping[int, int]) -> list[Sheet]:
    """Fill the pages in order. A puzzle that needs a whole one does not end the page that is being filled."""
    sheets: list[Sheet] = []
    filling = None
    for entry in entries:
        places = next((count for count, side in longest_sides.items() if max(entry.size) <= side), 1)
        if filling is not None and len(sheets[filling].entries) < min(places, sheets[filling].places):
            earlier = sheets[filling]
            sheets[filling] = Sheet([*earlier.entries, entry], min(places, earlier.places))
        else:
            filling = len(sheets) if places > 1 else filling
            sheets.append(Sheet([entry], places))
    return sheets

"""What can be chosen about a printout. This much is known without loading reportlab."""

from enum import StrEnum
from typing import NamedTuple

PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""The columns and rows of a page, by the number of puzzles on it."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Options(NamedTuple):
    paper: Paper = Paper.A4
    per_page: int | None = None
    """The number of puzzles to a page, or None for as many as can be written in with ease."""
    solutions: bool = False
    heading: str = ""
    """The heading of the pages. Without one, they are headed by their kinds of puzzle."""
    language: str = "en"

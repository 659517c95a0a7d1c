"""Hashi as text. Its code is a puzz.link URL or, for a variant, a Tatham ID."""

from collections.abc import Callable

from levels.hashi import grid, puzzlink, pzprv3, tatham
from levels.span import Span
from solver.hashi.rules import USUAL, Position, Puzzle

WRITERS: dict[str, Callable[[Position], str]] = {
    "grid": lambda position: grid.write(position.puzzle),
    "tatham": lambda position: tatham.write(position.puzzle),
    "puzzlink": lambda position: puzzlink.write(position.puzzle),
    "pzprv3": pzprv3.write,
}
"""The writer of each format. It raises BadInput, with the reason, for a puzzle that it cannot hold."""


def from_code(url: str) -> Position:
    """Parse the URL or the Tatham ID that `to_code` wrote, drafts included, without the reader."""
    return tatham.parse_id(Span(url)) if url[:1].isdigit() else puzzlink.parse(Span(url))


def to_code(puzzle: Puzzle) -> str:
    return puzzlink.write(puzzle) if puzzle.variant == USUAL else tatham.any_id(puzzle)


def file_text(position: Position, title: str = "") -> str:
    """Write the puzzle with its bridges, as pzprv3 or, for a variant, as a save file of Tatham's."""
    if position.puzzle.variant != USUAL:
        return tatham.write_save(position, title)
    return pzprv3.write(position) + (pzprv3.title_note(title) if title else "")

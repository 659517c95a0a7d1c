"""The next best move, and the part that it plays in the rest of the solution."""

from typing import NamedTuple

from solver.logs import words
from solver.logs.reasons import every_slide as every_slide
from solver.logs.reasons import reason_for
from solver.logs.rules import Move, Position, Slide
from solver.logs.search import Analysis


class Hint(NamedTuple):
    move: Move
    nudge: str
    """A sentence that names only the log."""
    reason: str
    """A sentence that says which way, and why."""


def hint(analysis: Analysis, position: Position) -> Hint | None:
    """Return the next best move with its words, or None if the position is won or cannot be."""
    line = analysis.line(position)
    if not line:
        return None
    return Hint(line[0].move, words.LOOK_AT.of(log=line[0].log.label), reason(line))


def reason(line: list[Slide], *, with_sequel: bool = False) -> str:
    """Tell the first move of a winning line, and why. The sequel is what a log that it stops gains."""
    return words.push_text(reason_for(line, with_sequel=with_sequel))

"""The solver's verdict on a Hashi in the editor, and what it offers to do about it."""

from functools import partial
from typing import NamedTuple

from game.model.kind import Remedy, Review
from solver.errors import GaveUp
from solver.hashi.budget import Budget
from solver.hashi.diagnosis import Typo, diagnose
from solver.hashi.rules import Position
from solver.hashi.search import lanes_in_doubt
from solver.hashi.survey import survey
from solver.hashi.unique import changed_islands, made_unique
from solver.messages import say, say_counted, side_by_side

_DOUBT_WORK = 3_000_000
"""The solver's budget for finding every lane on which solutions differ."""
_CHANGED = say_counted("Changed {count} number.", "Changed {count} numbers.")


class Findings(NamedTuple):
    """What the board points out."""

    lanes: frozenset[int] = frozenset()
    """The lanes on which solutions differ."""
    suspects: tuple[int, ...] = ()
    """The islands at or near a wrong number, which the verdict names by row and column."""


def review(draft: Position) -> Review:
    found = survey(draft.puzzle)
    if found.solution is None:
        return _unsolvable(draft)
    if found.unique:
        return Review(
            say("One solution: {grade}.", grade=found.difficulty and found.difficulty.word), good=True
        )
    lanes = set(found.differing)
    text = say_counted(
        "Several solutions. They differ on the {count} amber lane.",
        "Several solutions. They differ on the {count} amber lanes.",
    )
    try:
        for lane in lanes_in_doubt(draft.puzzle, Budget(_DOUBT_WORK)):
            lanes.add(lane)
    except GaveUp:
        text = say_counted(
            "Several solutions. They differ on the {count} amber lane, and perhaps on more.",
            "Several solutions. They differ on the {count} amber lanes, and perhaps on more.",
        )
    text = text.of(count=len(lanes))
    return Review(
        text, False, Findings(frozenset(lanes)), Remedy(say("Make unique"), partial(_unique, draft))
    )


def _unsolvable(draft: Position) -> Review:
    text, suspects, typos = diagnose(draft.puzzle)
    remedy = Remedy(say("Mend it"), partial(_mended, draft, typos[0])) if len(typos) == 1 else None
    return Review(side_by_side([say("No solution."), text]), False, Findings(suspects=suspects), remedy)


def _mended(draft: Position, typo: Typo) -> tuple[Position, str]:
    return Position.empty(typo.mended(draft.puzzle)), _CHANGED


def _unique(draft: Position) -> tuple[Position, str]:
    """Change numbers until one solution is left. It is drawn for a setter who has drawn bridges."""
    solved = made_unique(draft)
    changed = _CHANGED.of(count=len(changed_islands(draft.puzzle, solved.puzzle)))
    return solved if any(draft.bridges) else Position.empty(solved.puzzle), changed

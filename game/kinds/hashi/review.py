"""The solver's verdict on a Hashi in the editor, and what it offers to do about it."""

from functools import partial
from typing import NamedTuple

from game.model.kind import Remedy, Review
from game.model.wording import counted
from solver.errors import GaveUp
from solver.hashi.budget import Budget
from solver.hashi.diagnosis import Typo, diagnose
from solver.hashi.rules import Position
from solver.hashi.search import lanes_in_doubt
from solver.hashi.survey import survey
from solver.hashi.unique import changed_islands, made_unique

_DOUBT_WORK = 3_000_000


class Findings(NamedTuple):
    """What the board points out."""

    lanes: frozenset[int] = frozenset()
    """On which solutions differ."""
    suspects: tuple[int, ...] = ()
    """Islands at or near a wrong number, which the verdict names by row and column."""


def review(draft: Position) -> Review:
    found = survey(draft.puzzle)
    if found.solution is None:
        return _unsolvable(draft)
    if found.unique:
        return Review(f"One solution: {found.difficulty}.", good=True)
    lanes, perhaps = set(found.differing), ""
    try:
        for lane in lanes_in_doubt(draft.puzzle, Budget(_DOUBT_WORK)):
            lanes.add(lane)
    except GaveUp:
        perhaps = ", and perhaps on more"
    text = f"Several solutions. They differ on the {counted(len(lanes), 'amber lane')}{perhaps}."
    return Review(text, False, Findings(frozenset(lanes)), Remedy("Make unique", partial(_unique, draft)))


def _unsolvable(draft: Position) -> Review:
    text, suspects, typos = diagnose(draft.puzzle)
    remedy = Remedy("Mend it", partial(_mended, draft, typos[0])) if len(typos) == 1 else None
    return Review(f"No solution. {text}".strip(), False, Findings(suspects=suspects), remedy)


def _mended(draft: Position, typo: Typo) -> tuple[Position, str]:
    return Position.empty(typo.mended(draft.puzzle)), "Changed 1 number."


def _unique(draft: Position) -> tuple[Position, str]:
    """A setter who has drawn bridges gets the new solution drawn."""
    solved = made_unique(draft)
    changed = counted(len(changed_islands(draft.puzzle, solved.puzzle)), "number")
    return solved if any(draft.bridges) else Position.empty(solved.puzzle), f"Changed {changed}."

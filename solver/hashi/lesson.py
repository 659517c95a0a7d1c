"""A hint as pages, each giving more away: where to look, the technique, and then the bridge.

A what-if has a page for each link. It may have several parts, and each begins on a clean board: only
what an earlier part has proved stays, and nothing of what it supposed.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.hashi import wording
from solver.hashi.hints import Step
from solver.hashi.proof import CONTRADICTIONS, Fact, Reason, Rule
from solver.hashi.rules import MARK, Move, Position


class Page(NamedTuple):
    text: str
    islands: tuple[int, ...]
    """The islands to highlight. The first is the one that the text speaks of."""
    move: Move = ()
    """The hint's own move, once it is told."""
    known: tuple[Fact, ...] = ()
    """What is true, though the board does not show it."""
    supposed: tuple[tuple[int, Fact], ...] = ()
    """The supposition and what follows from it, each with the number of its link."""


def pages_of(position: Position, step: Step, reasons: Sequence[Reason]) -> list[Page]:
    """Return the pages of a step, given the reason for each link of its chain. A mistake is told at once."""
    answer = Page(step.text, step.islands, step.move)
    if step.technique is None:
        return [answer]
    where = (reasons[0].islands if reasons else step.islands)[:1]
    opening = [
        Page(wording.look_at(position.puzzle, where[0]), where),
        Page(wording.TECHNIQUES[step.technique], where),
    ]
    if not reasons:
        return [*opening, answer]
    *chain, conclusion = _chain(position, step, reasons)
    lane, at_most, bridges = conclusion.known[-1]
    if not (at_most and bridges) and step.move == ((lane, bridges or MARK),):
        return [*opening, *chain, conclusion._replace(move=step.move, known=conclusion.known[:-1])]
    return [*opening, *chain, conclusion, answer._replace(known=conclusion.known)]


def _chain(position: Position, step: Step, reasons: Sequence[Reason]) -> Iterator[Page]:
    known: tuple[Fact, ...] = ()
    supposed: tuple[tuple[int, Fact], ...] = ()
    supposition = reasons[0]
    for number, (link, reason) in enumerate(zip(step.chain, reasons, strict=True), 1):
        if reason.rule is Rule.SUPPOSED:
            supposition, supposed = reason, ()
        if reason.frame < supposition.frame:
            known += reason.facts
        else:
            supposed += tuple((number, fact) for fact in reason.facts)
        yield Page(wording.numbered_link(number, len(reasons), link.text), link.islands, (), known, supposed)
        if reason.rule in CONTRADICTIONS:
            known += (supposition.facts[0].opposite,)
            yield Page(wording.conclusion(known[-1]), position.puzzle.ends_of([known[-1].lane]), (), known)

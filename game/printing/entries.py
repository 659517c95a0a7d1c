"""What is printed of one puzzle. Finding it is the slow part of a booklet, and needs no reportlab."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.kinds.registry import kind_of
from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind, Order, Size
from game.model.wording import facts_text, grade_text, size_text
from game.printing.registry import PRINTERS
from solver.errors import BadInput, GaveUp
from solver.messages import say


class Entry(NamedTuple):
    kind: Kind[Any]
    start: Any
    title: str
    facts: str
    solution: Sequence[str]
    warning: str
    """The reason why it is not fit to hand out. It is also printed in place of a missing solution."""

    @property
    def size(self) -> Size:
        width, height = self.kind.size(self.start).split("x")
        return int(width), int(height)


def is_printable(kind: Kind[Any]) -> bool:
    return kind.name in PRINTERS


def entry_for(position: object, title: str = "") -> Entry:
    """Solve and grade the puzzle, without the bridges that were saved with it."""
    kind = kind_of(position)
    if not is_printable(kind):
        raise BadInput(say("A {kind} puzzle has no board to print.", kind=kind.title))
    puzzle = ChosenPuzzle(kind, kind.to_code(position))
    start, found, verdict, warning = kind.from_code(puzzle.code), [], "", ""
    try:
        found = kind.solutions(start, 1 if kind.has_par else 2)
        if not found:
            verdict, warning = say("No solution"), say("This puzzle has no solution.")
        elif len(found) > 1:
            verdict, warning = say("Several solutions"), say("This puzzle has several solutions.")
        else:
            verdict = grade_text(kind.grade(start))
    except GaveUp as error:
        warning = str(error)
    par = say("par {par}", par=len(found[0])) if found and kind.has_par else ""
    facts = facts_text(verdict, size_text(kind.size(start)), par)
    name = title or (puzzle.title if puzzle.level else kind.noun)
    return Entry(kind, start, name, facts, found[0] if found else (), warning)


def fresh_entry(kind: Kind[Any], order: Order) -> Entry:
    """Generate a puzzle, and return its entry."""
    assert kind.generator is not None
    return entry_for(kind.generator.generate(order, random.getrandbits(32)))

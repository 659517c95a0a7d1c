"""Who has an eye on whom, among figures that stand together."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from solver.river.rules import Puzzle, Verb


@dataclass(frozen=True)
class Tension:
    eyeing: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """For each figure, those that it would fall on but for a guard, or with one more of its kind."""
    uneasy: set[int] = field(default_factory=set)
    about_to: dict[int, Verb] = field(default_factory=dict)
    """Those whom nothing holds back, if the boat goes as it is loaded."""
    in_danger: set[int] = field(default_factory=set)


@lru_cache(maxsize=8)
def tension(puzzle: Puzzle, across: frozenset[int], aboard: frozenset[int]) -> Tension:
    found = Tension()
    for group in (across - aboard, aboard, puzzle.everyone - across - aboard):
        present = puzzle.names(group)
        for threat in puzzle.threats:
            eaters, prey = (_called(puzzle, name, group) for name in (threat.eater, threat.prey))
            if not eaters or not prey or (threat.by_outnumbering and len(eaters) < len(prey)):
                continue
            found.uneasy.update(prey)
            for eater in eaters:
                found.eyeing[eater] = found.eyeing.get(eater, ()) + prey
            if threat.strikes(present):
                found.about_to.update(dict.fromkeys(eaters, puzzle.verb_of(threat)))
                found.in_danger.update(prey)
    return found


def _called(puzzle: Puzzle, name: str, group: Iterable[int]) -> tuple[int, ...]:
    return tuple(figure for figure in sorted(group) if puzzle.figures[figure].name == name)

"""What there is to say about a puzzle: whether it has a solution, only one, and how hard that is to find."""

from typing import NamedTuple

import numpy as np

from solver.difficulty import Difficulty
from solver.hashi.budget import Budget
from solver.hashi.graph import Bounds, graph_of
from solver.hashi.rules import Bridges, Position, Puzzle
from solver.hashi.search import solutions
from solver.hashi.whatif import climb


class Survey(NamedTuple):
    solution: Bridges | None
    unique: bool
    difficulty: Difficulty | None
    """The lowest rung that solves the puzzle, or None unless it has exactly one solution."""
    differing: frozenset[int]
    """The lanes where two solutions differ."""


def survey(puzzle: Puzzle, budget: Budget | None = None) -> Survey:
    empty, budget = Position.empty(puzzle), budget or Budget.for_search()
    found = solutions(empty, 2, budget)
    if not found:
        return Survey(None, False, None, frozenset())
    if len(found) == 2:
        differing = frozenset(
            lane for lane, (one, other) in enumerate(zip(*found, strict=True)) if one != other
        )
        return Survey(found[0], False, None, differing)
    solution = np.array(found[0], np.int8)
    bounds, rung = climb(graph_of(puzzle), Bounds.of(empty), solution, Difficulty.HARD, budget)
    return Survey(found[0], True, Difficulty.EXPERT if len(bounds.undecided) else rung, frozenset())

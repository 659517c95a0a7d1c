"""What there is to say about a puzzle: whether it has a solution, only one, and how hard that is to find."""

from typing import NamedTuple

import numpy as np

from solver.difficulty import Difficulty
from solver.hashi.graph import Bounds, graph_of
from solver.hashi.rules import Bridges, Position, Puzzle
from solver.hashi.search import solutions
from solver.hashi.whatif import climb


class Survey(NamedTuple):
    solution: Bridges | None
    unique: bool
    difficulty: Difficulty | None
    """The lowest rung that solves the puzzle. None unless it is unique."""
    differing: frozenset[int]
    """The lanes where two solutions differ."""


def survey(puzzle: Puzzle) -> Survey:
    empty = Position.empty(puzzle)
    found = solutions(empty, 2)
    if not found:
        return Survey(None, False, None, frozenset())
    if len(found) == 2:
        differing = frozenset(
            lane for lane, (one, other) in enumerate(zip(*found, strict=True)) if one != other
        )
        return Survey(found[0], False, None, differing)
    bounds, rung = climb(graph_of(puzzle), Bounds.of(empty), np.array(found[0], np.int8), Difficulty.HARD)
    return Survey(found[0], True, Difficulty.EXPERT if len(bounds.undecided) else rung, frozenset())

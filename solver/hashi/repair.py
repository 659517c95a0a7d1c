"""Choose the bridge counts of a layout so that its numbers need exactly one rung.

Deduction is run up to the rung. Where it stalls, the puzzle is ambiguous or too hard, and a few of the
undecided lanes get another count; the rest of the board stays. If it finishes without needing the rung,
a few lanes anywhere are changed instead.
"""

import random
from dataclasses import replace

import numpy as np

from solver.difficulty import Difficulty
from solver.hashi.graph import Bounds, Counts, Graph, Indices, graph_of
from solver.hashi.rules import Position, Puzzle
from solver.hashi.whatif import climb

_DOUBLE_SHARE = 0.3
_LOOP_SHARE = 0.25
"""Of the free lanes outside the tree, those that get bridges."""
_MAX_REPAIRS = 60
_LANES_PER_CHANGE = 12
_MAX_SUPPOSED = 150
"""With more lanes than this undecided, repairing is cheaper than what-ifs, and spares the player too."""


def tuned(layout: Puzzle, tree: list[bool], rung: Difficulty, rng: random.Random) -> Puzzle | None:
    """None if the layout does not come right soon."""
    graph, empty = graph_of(layout), Bounds.of(Position.empty(layout))
    counts = np.zeros_like(empty.low)
    for lane in np.flatnonzero(tree).tolist():
        counts[lane] = 1 + (rng.random() < _DOUBLE_SHARE)
    for lane, in_tree in enumerate(tree):
        if not in_tree and rng.random() < _LOOP_SHARE:
            _change(graph, counts, lane, rng)

    for _ in range(_MAX_REPAIRS):
        numbers = graph.total(counts)
        undecided, needed = _graded(replace(graph, least=numbers, most=numbers), empty, counts[:, 0], rung)
        if not len(undecided) and needed is rung:
            islands = (island._replace(number=numbers.item(i)) for i, island in enumerate(layout.islands))
            return replace(layout, islands=tuple(islands))
        lanes = undecided.tolist() or list(range(len(tree)))
        changes = 1 + len(lanes) // _LANES_PER_CHANGE
        for lane in rng.sample(lanes, len(lanes)):
            changes -= _change(graph, counts, lane, rng)
            if not changes:
                break
    return None


def _graded(graph: Graph, empty: Bounds, solution: Counts, rung: Difficulty) -> tuple[Indices, Difficulty]:
    cheap = rung if rung is Difficulty.EASY else Difficulty.MEDIUM
    bounds, needed = climb(graph, empty, solution, cheap)
    if rung is not cheap and 0 < len(bounds.undecided) <= _MAX_SUPPOSED:
        bounds, needed = climb(graph, bounds, solution, rung)
    return bounds.undecided, needed


def _change(graph: Graph, counts: Counts, lane: int, rng: random.Random) -> bool:
    """Give a lane another count if the bridges then still make a solution."""
    if counts[graph.across[:, lane]].any():
        return False
    before = counts.item(lane)
    counts[lane] = 0
    if not before:
        counts[lane] = 1 + (rng.random() < _DOUBLE_SHARE)
    elif rng.random() < 0.5 or graph.groups(counts).any():
        counts[lane] = 3 - before
    return True

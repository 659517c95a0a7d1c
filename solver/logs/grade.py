"""How hard an etude is for a person. docs/logs-solver.md gives the reasons."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.difficulty import Difficulty
from solver.logs.graph import DEAD, Graph
from solver.logs.layouts import Ints
from solver.logs.moves import LAYOUT_SHIFT, MINES_MASK
from solver.logs.rules import Position
from solver.logs.search import graph_of

Floats = NDArray[np.float64]
_Narrow = NDArray[np.int32]

LEAST_SCORE = {Difficulty.EASY: 0, Difficulty.MEDIUM: 10, Difficulty.HARD: 20, Difficulty.EXPERT: 32}


class Measures(NamedTuple):
    """The figures that a grade rests on, with one entry for each etude."""

    par: Ints
    preparing: Ints
    """Moves that capture nothing, on the best line with fewest."""
    temptations: Ints
    """Turns at which a capture is on offer that leads to a dead end, on the best line with fewest."""
    rarity: Floats
    """The rarity of a win by random play, which wins once in 2 to this power."""

    @property
    def score(self) -> Floats:
        # Rounded, so that the order of a floating-point sum cannot change a grade.
        return np.round(self.rarity + (self.preparing + self.temptations) / 2, 2)


def grade(position: Position) -> Difficulty | None:
    """Return an etude's grade, or None if it has no solution. It raises GaveUp as `analyse` does."""
    if position.won or position.lost:
        return Difficulty.EASY if position.won else None
    graph = graph_of(position)
    if graph.distances[0] == DEAD:
        return None
    return grade_of(measure(graph, np.array([0])).score[0])


def grade_of(score: float) -> Difficulty:
    return [difficulty for difficulty, least in LEAST_SCORE.items() if score >= least][-1]


def measure(graph: Graph, starts: Ints) -> Measures:
    """Measure winnable positions of the graph, at most one from each layout."""
    par = graph.distances[starts]
    horizons = np.zeros(len(graph.sizes), np.int64)
    horizons[graph.keys[starts] >> LAYOUT_SHIFT] = 2 * par

    # Most positions are dead, so the rest is done on the winnable ones, numbered afresh.
    winnable = (graph.distances != DEAD) & (horizons[graph.keys >> LAYOUT_SHIFT] > 0)
    # A graph may have millions of moves, so all that is kept for each of them is narrow.
    renumbered = np.cumsum(winnable, dtype=np.int32) - 1
    mines = np.bitwise_count(graph.keys & MINES_MASK)
    capture, safe = mines[graph.sources] != mines[graph.targets], winnable[graph.targets]
    choices = np.bincount(graph.sources, minlength=len(winnable))[winnable]
    tempting = np.bincount(graph.sources[capture & ~safe], minlength=len(winnable))[winnable] > 0
    sources, targets = renumbered[graph.sources][safe], renumbered[graph.targets][safe]
    distances = graph.distances[winnable].astype(np.int32)

    at = renumbered[starts]
    marks = ~capture[safe], tempting[sources]
    preparing, temptations = (_fewest_on_a_best_line(each, sources, targets, distances)[at] for each in marks)
    luck = _luck(choices, sources, targets, at, 2 * par)
    return Measures(par, preparing.astype(np.int64), temptations.astype(np.int64), -np.log2(luck))


def _fewest_on_a_best_line(
    marked: NDArray[np.bool_], sources: _Narrow, targets: _Narrow, distances: _Narrow
) -> _Narrow:
    """Return the least number of marked moves that a shortest solution makes from each position."""
    best = distances[sources] > distances[targets]
    sources, targets, marked = sources[best], targets[best], marked[best]
    levels = distances[sources].astype(np.int16)
    order = np.argsort(levels, kind="stable")
    fewest = distances.copy()
    for moves in np.split(order, np.cumsum(np.bincount(levels))):
        np.minimum.at(fewest, sources[moves], fewest[targets[moves]] + marked[moves])
    return fewest


def _luck(choices: Ints, sources: _Narrow, targets: _Narrow, starts: _Narrow, horizons: Ints) -> Floats:
    """Return the chance to win within the horizon by picking any move that does not lose on the spot."""
    won = choices == 0
    share = 1 / np.maximum(choices, 1)
    chance = won.astype(np.float64)
    luck = np.zeros(len(starts))
    for turn in range(1, horizons.max(initial=0) + 1):
        chance = np.bincount(sources, chance[targets], len(choices)) * share + won
        luck = np.where(horizons == turn, chance[starts], luck)
    return luck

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

LEAST_SCORE = {Difficulty.EASY: 0, Difficulty.MEDIUM: 10, Difficulty.HARD: 20, Difficulty.EXPERT: 32}


class Measures(NamedTuple):
    """One entry for each etude."""

    par: Ints
    preparing: Ints
    """Moves of a shortest solution that capture nothing."""
    temptations: Ints
    """Turns at which a capture is on offer that leads to a dead end, on the best line with fewest."""
    rarity: Floats
    """Random play wins once in 2 to this power."""

    @property
    def score(self) -> Floats:
        # Rounded, so that the order of a floating-point sum cannot change a grade.
        return np.round(self.rarity + (self.preparing + self.temptations) / 2, 2)


def grade(position: Position) -> Difficulty | None:
    """None if there is no solution. Raises GaveUp as `analyse` does."""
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
    mines = graph.keys & MINES_MASK
    horizons = np.zeros(len(graph.sizes), np.int64)
    horizons[graph.keys[starts] >> LAYOUT_SHIFT] = 2 * par

    # Most positions are dead, so the rest is done on the winnable ones, numbered afresh.
    winnable = (graph.distances != DEAD) & (horizons[graph.keys >> LAYOUT_SHIFT] > 0)
    renumbered = np.cumsum(winnable) - 1
    moves = np.flatnonzero(winnable[graph.sources])
    sources, targets = graph.sources[moves], graph.targets[moves]
    safe = winnable[targets]
    capture = mines[sources] != mines[targets]
    sources, targets = renumbered[sources], renumbered[targets[safe]]
    distances = graph.distances[winnable]
    choices = np.bincount(sources, minlength=len(distances))
    tempting = np.bincount(sources[capture & ~safe], minlength=len(distances)) > 0
    sources = sources[safe]

    at = renumbered[starts]
    temptations = _fewest_on_a_best_line(tempting, sources, targets, distances)[at]
    luck = _luck(choices, sources, targets, at, 2 * par)
    return Measures(par, par - np.bitwise_count(mines[starts]), temptations, -np.log2(luck))


def _fewest_on_a_best_line(marked: NDArray[np.bool_], sources: Ints, targets: Ints, distances: Ints) -> Ints:
    """For each position, the least number of marked positions that a shortest solution passes."""
    best = distances[sources] > distances[targets]
    sources, targets = sources[best], targets[best]
    levels = distances[sources].astype(np.int16)
    order = np.argsort(levels, kind="stable")
    fewest = distances.copy()
    for moves in np.split(order, np.cumsum(np.bincount(levels))):
        np.minimum.at(fewest, sources[moves], fewest[targets[moves]] + marked[sources[moves]])
    return fewest


def _luck(choices: Ints, sources: Ints, targets: Ints, starts: Ints, horizons: Ints) -> Floats:
    """The chance to win within the horizon by picking any move that does not lose on the spot."""
    won = choices == 0
    share = 1 / np.maximum(choices, 1)
    chance = won.astype(np.float64)
    luck = np.zeros(len(starts))
    for turn in range(1, horizons.max(initial=0) + 1):
        chance = np.bincount(sources, chance[targets], len(choices)) * share + won
        luck = np.where(horizons == turn, chance[starts], luck)
    return luck

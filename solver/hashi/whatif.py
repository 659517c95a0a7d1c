"""The hard and expert rungs: suppose a bridge count on each open lane, and follow them all as one batch."""

from typing import NamedTuple

import numpy as np

from solver.difficulty import Difficulty
from solver.hashi.budget import Budget
from solver.hashi.deduce import Round, limit_pairs, settle_easy, settle_medium
from solver.hashi.graph import Bounds, Counts, Graph, Indices

HARD_ROUNDS = 3
"""The most rounds of a hard what-if. A longer one is for experts."""
BATCH_CELLS = 200_000
"""The most lanes times boards in one batch, which bounds the memory on the largest puzzles."""


class Refuted(NamedTuple):
    """Suppositions that met a contradiction: that a lane holds from `low` to `high` bridges."""

    lane: Indices
    low: Counts
    high: Counts
    rounds: Indices

    def ruled_out(self, bounds: Bounds) -> Bounds:
        """Tighten the bounds so that none of these suppositions is possible any more."""
        low, high = bounds.low.copy(), bounds.high.copy()
        too_many = self.low > low[self.lane, 0]
        np.minimum.at(high[:, 0], self.lane[too_many], self.low[too_many] - 1)
        low[self.lane[~too_many], 0] = self.high[~too_many] + 1
        return Bounds(low, high)


def round_work(boards: Bounds) -> int:
    """Return what one round on these boards takes from a budget."""
    return 200 + boards.low.size // 13


def refute(
    graph: Graph, bounds: Bounds, solution: Counts, deep: bool, budget: Budget | None = None
) -> Refuted:
    """Find the suppositions that fail within HARD_ROUNDS, or if none does and `deep`, the soonest to fail.

    `solution` only saves work: a supposition that it meets cannot fail, and is not tried.
    """
    undecided = bounds.undecided
    narrow, start = graph.narrowed(bounds)
    least, most, right = start.low[:-1, 0], start.high[:-1, 0], solution[undecided]
    no_more, one_more, full = map(
        np.flatnonzero, (right > least, right == least, (right < most) & (most - least >= 2))
    )
    lane = np.concatenate((no_more, one_more, full))
    low = np.concatenate((least[no_more], least[one_more] + 1, most[full]))
    high = np.concatenate((least[no_more], most[one_more], most[full]))

    rounds = np.zeros(len(lane), np.intp)
    limit = graph.max_bridges * len(undecided) + HARD_ROUNDS if deep else HARD_ROUNDS
    for batch in np.array_split(np.arange(len(lane)), 1 + len(lane) * len(undecided) // BATCH_CELLS):
        boards = Bounds(start.low.repeat(len(batch), axis=1), start.high.repeat(len(batch), axis=1))
        supposed = lane[batch], np.arange(len(batch))
        boards.low[supposed], boards.high[supposed] = low[batch], high[batch]
        done = 0
        while len(batch):
            done += 1
            if budget:
                budget.spend(round_work(boards))
            this_round = Round(narrow, boards)
            if (broken := this_round.broken).any():
                rounds[batch[broken]] = done
                limit = max(done, HARD_ROUNDS)
            if done >= limit:
                break
            after = this_round.stages()[-1]
            going = ~broken & ((after.low != boards.low) | (after.high != boards.high)).any(axis=0)
            batch = batch[going]
            boards = Bounds(after.low.compress(going, axis=1), after.high.compress(going, axis=1))
    failed = (rounds > 0) & (rounds <= limit)
    return Refuted(undecided[lane[failed]], low[failed], high[failed], rounds[failed])


def climb(
    graph: Graph, bounds: Bounds, solution: Counts, top: Difficulty, budget: Budget | None = None
) -> tuple[Bounds, Difficulty]:
    """Deduce all that the rungs up to `top` give, and return it with the highest rung that was needed."""
    bounds = settle_easy(graph, limit_pairs(graph, bounds))
    if top is Difficulty.EASY or not len(bounds.undecided):
        return bounds, Difficulty.EASY
    bounds, rung = settle_medium(graph, bounds, budget), Difficulty.MEDIUM
    while top is not Difficulty.MEDIUM and len(bounds.undecided):
        refuted = refute(graph, bounds, solution, top is Difficulty.EXPERT, budget)
        if not len(refuted.lane):
            break
        if rung is not Difficulty.EXPERT:
            rung = Difficulty.HARD if refuted.rounds[0] <= HARD_ROUNDS else Difficulty.EXPERT
        bounds = settle_medium(graph, refuted.ruled_out(bounds), budget)
    return bounds, rung

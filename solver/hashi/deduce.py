"""The easy and medium rungs. Each rule tightens the bounds of every lane of every board at once."""

import numpy as np

from solver.hashi.budget import Budget
from solver.hashi.graph import Bounds, Flags, Graph
from solver.hashi.isolation import Finishes, Groups, cut_lanes


def limit_by_room(graph: Graph, bounds: Bounds) -> Bounds:
    """Limit each lane to what both its islands have room for, and to nothing across a bridge."""
    low, high = bounds
    room = np.maximum(graph.most - graph.total(low), 0)
    return Bounds(low, np.minimum(high, low + graph.lesser_end(room) * ~graph.crossed(low)))


def limit_loops(graph: Graph, bounds: Bounds, groups: Groups | None = None) -> Bounds:
    """Keep each empty lane within one group empty, where loops are forbidden."""
    if graph.forest is None:
        return bounds
    low, high = bounds
    return Bounds(low, high * ((groups or Groups(graph, low)).between | (low > 0)))


def limit_pairs(graph: Graph, bounds: Bounds) -> Bounds:
    """Keep equal neighbours from giving each other all their bridges, unless they are the whole puzzle."""
    low, high = bounds
    if len(graph.most) == 2:
        return bounds
    number = graph.most[graph.first]
    twins = (number == graph.most[graph.second]) & (number <= graph.max_bridges)
    return Bounds(low, np.where(twins, np.maximum(low, np.minimum(high, number - 1)), high))


def build_by_count(graph: Graph, bounds: Bounds) -> Bounds:
    """Apply the counting rule: a lane falls short of its most by no more than its island has to spare."""
    low, high = bounds
    spare = np.maximum(graph.total(high) - graph.least, 0)
    return Bounds(np.maximum(low, high - graph.lesser_end(spare)), high)


class Round:
    """One round of a what-if. Every rule reads the same bounds, so news travels one lane a round."""

    def __init__(self, graph: Graph, bounds: Bounds) -> None:
        self.graph, self.bounds = graph, bounds
        low, high = bounds
        self.groups = Groups(graph, low)
        self.cut_off, self.only_exit = self.groups.exits(high)
        self.overfull = graph.total(low) > graph.most
        self.starved = graph.total(high) < graph.least
        self.crossing = graph.crossed(low) & (low > 0)
        self.looped = graph.forest is not None and (low > 0).sum(axis=0) + self.groups.count > graph.forest

    @property
    def broken(self) -> Flags:
        """Whether this round meets a contradiction, for each board."""
        return np.asarray(
            (self.cut_off | self.overfull | self.starved).any(axis=0)
            | self.crossing.any(axis=0)
            | self.looped
        )

    def stages(self) -> tuple[Bounds, Bounds, Bounds, Bounds]:
        """Return the bounds after each rule in turn: room (with loops), closing, counting and only exits."""
        roomy = limit_loops(self.graph, limit_by_room(self.graph, self.bounds), self.groups)
        high = np.minimum(roomy.high, self.groups.limit_closing(self.bounds).high)
        low = build_by_count(self.graph, self.bounds).low
        return (
            roomy,
            Bounds(roomy.low, high),
            Bounds(low, high),
            Bounds(np.maximum(low, self.only_exit), high),
        )


def settle_easy(graph: Graph, bounds: Bounds) -> Bounds:
    """Count until that gives no more. The pairs are the caller's to limit, once."""
    while True:
        after = build_by_count(graph, limit_loops(graph, limit_by_room(graph, bounds)))
        if after.low.tobytes() == bounds.low.tobytes():
            return after
        bounds = after


def settle_medium(graph: Graph, bounds: Bounds, budget: Budget | None = None) -> Bounds:
    """Count and avoid isolation until that gives no more. The board must have a solution."""
    while True:
        bounds = settle_easy(graph, bounds)
        if not len(bounds.undecided):
            return bounds
        if budget:
            budget.spend(300 + len(bounds.low) // 4 + 3 * len(bounds.undecided))
        groups = Groups(graph, bounds.low)
        low, high = Finishes(groups, groups.limit_closing(bounds)).avoid_closing()
        cuts = cut_lanes(groups, high)
        low[cuts] = np.maximum(low[cuts], 1)
        if low.tobytes() == bounds.low.tobytes() and high.tobytes() == bounds.high.tobytes():
            return bounds
        bounds = Bounds(low, high)

"""The easy and medium rungs. Each rule tightens the bounds of every lane of every board at once."""

import numpy as np

from solver.hashi.graph import Bounds, Counts, Flags, Graph, Indices


def limit_by_room(graph: Graph, bounds: Bounds) -> Bounds:
    """A lane takes no more than both its islands have room for, and nothing across a bridge."""
    low, high = bounds
    room = np.maximum(graph.most - graph.total(low), 0)
    return Bounds(low, np.minimum(high, low + graph.lesser_end(room) * ~graph.crossed(low)))


def limit_pairs(graph: Graph, bounds: Bounds) -> Bounds:
    """Two 1s cannot be joined and two 2s share at most one bridge, unless they are the whole puzzle."""
    low, high = bounds
    if len(graph.most) == 2:
        return bounds
    number = graph.most[graph.first]
    twins = (number == graph.most[graph.second]) & (number <= 2)
    return Bounds(low, np.where(twins, np.maximum(low, np.minimum(high, number - 1)), high))


def build_by_count(graph: Graph, bounds: Bounds) -> Bounds:
    """The counting rule: a lane falls short of its most by no more than its island has to spare."""
    low, high = bounds
    spare = np.maximum(graph.total(high) - graph.least, 0)
    return Bounds(np.maximum(low, high - graph.lesser_end(spare)), high)


class Groups:
    """The groups that the certain bridges form, and the two rules of isolation."""

    def __init__(self, graph: Graph, low: Counts) -> None:
        self.graph = graph
        self.label = graph.groups(low)
        self.first = self.label.take(graph.first, axis=0)
        self.second = self.label.take(graph.second, axis=0)
        self.between = self.first != self.second
        self.is_label = self.label == np.arange(self.label.size).reshape(self.label.shape)
        self.count = self.is_label.sum(axis=0)

    def limit_closing(self, bounds: Bounds) -> Bounds:
        """A lane is not filled if that would use up all the room of a group that is not everything."""
        low, high = bounds
        room = np.minimum(self.graph.most, self.graph.total(high)) - self.graph.total(low)
        gap = high - low
        fills_both = (room.take(self.graph.first, axis=0) == gap) & (
            room.take(self.graph.second, axis=0) == gap
        )
        lane, board = np.divmod(np.flatnonzero(fills_both & (gap > 0)), low.shape[1])
        unfinished = np.bincount(self.label[room != 0], minlength=self.label.size)
        joins = self.between[lane, board]
        closes = unfinished[self.first[lane, board]] + unfinished[self.second[lane, board]] * joins == 2
        closes &= self.count[board] > 1 + joins
        high = high.copy()
        high[lane[closes], board[closes]] -= 1
        return Bounds(low, high)

    def exits(self, high: Counts) -> tuple[Flags, Flags]:
        """For each board, at each group's label: that it is cut off. For each lane: that it is an only exit."""
        ways = np.flatnonzero(self.between & (high > 0))
        first, second = self.first.take(ways), self.second.take(ways)
        exits = np.bincount(np.concatenate((first, second)), minlength=self.label.size)
        only = np.zeros(high.shape, bool)
        only.put(ways, (exits[first] == 1) | (exits[second] == 1))
        return (exits == 0).reshape(self.label.shape) & self.is_label & (self.count > 1), only

    def members(self, island: int) -> Indices:
        """The group of an island on the first board."""
        return np.flatnonzero(self.label[:, 0] == self.label[island, 0])


def one_round(graph: Graph, bounds: Bounds) -> tuple[tuple[Bounds, Bounds, Bounds, Bounds], Flags]:
    """Every easy and medium rule once: the bounds after each, and the boards found to be impossible."""
    low = bounds.low
    groups = Groups(graph, low)
    roomy = limit_by_room(graph, bounds)
    unclosed = groups.limit_closing(roomy)
    cut_off, only_exit = groups.exits(unclosed.high)
    counted = build_by_count(graph, unclosed)
    joined = Bounds(np.maximum(counted.low, only_exit), counted.high)
    failing = cut_off | (graph.total(low) > graph.most) | (graph.total(unclosed.high) < graph.least)
    broken = failing.any(axis=0) | (graph.crossed(low) & (low > 0)).any(axis=0)
    return (roomy, unclosed, counted, joined), broken


def settle_easy(graph: Graph, bounds: Bounds) -> Bounds:
    """Count until that gives no more. The pairs are the caller's to limit, once."""
    while True:
        after = build_by_count(graph, limit_by_room(graph, bounds))
        if after.low.tobytes() == bounds.low.tobytes():
            return after
        bounds = after


def settle_medium(graph: Graph, bounds: Bounds) -> Bounds:
    """Count and avoid isolation until that gives no more. The board must have a solution."""
    while True:
        bounds = settle_easy(graph, bounds)
        groups = Groups(graph, bounds.low)
        low, high = groups.limit_closing(bounds)
        low = np.maximum(low, groups.exits(high)[1])
        if low.tobytes() == bounds.low.tobytes() and high.tobytes() == bounds.high.tobytes():
            return bounds
        bounds = Bounds(low, high)

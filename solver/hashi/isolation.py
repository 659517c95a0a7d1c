"""The medium rung: no group is closed off, and an only way out is built.

`Groups` has the forms of both rules that are cheap on a batch of boards. `Finishes` and `cut_lanes` are the
full forms, for one board.
"""

from functools import cache
from itertools import product

import numpy as np

from solver.hashi.graph import Bounds, Counts, Flags, Graph, Indices


@cache
def _shares(max_bridges: int) -> Counts:
    """Return every way to share out bridges among four lanes."""
    return np.array(list(product(range(max_bridges + 1), repeat=4)), np.int8)


def room_left(graph: Graph, bounds: Bounds) -> Counts:
    """Return the bridges that each island still needs, or that a `?` can still get."""
    return np.minimum(graph.most, graph.total(bounds.high)) - graph.total(bounds.low)


class Groups:
    """The groups that the certain bridges form."""

    def __init__(self, graph: Graph, low: Counts) -> None:
        self.graph = graph
        self.label = graph.groups(low)
        self.first = self.label.take(graph.first, axis=0)
        self.second = self.label.take(graph.second, axis=0)
        self.between = self.first != self.second
        self.is_label = self.label == np.arange(self.label.size).reshape(self.label.shape)
        self.count = self.is_label.sum(axis=0)

    def limit_closing(self, bounds: Bounds) -> Bounds:
        """Keep a lane from being filled if that would use up all the room of a group, and leave others."""
        low, high = bounds
        room, gap = room_left(self.graph, bounds), high - low
        fills = (room.take(self.graph.first, axis=0) == gap) & (room.take(self.graph.second, axis=0) == gap)
        lane, board = np.divmod(np.flatnonzero(fills & (gap > 0)), low.shape[1])
        unfinished = np.bincount(self.label[room != 0], minlength=self.label.size)
        joins = self.between[lane, board]
        closes = unfinished[self.first[lane, board]] + unfinished[self.second[lane, board]] * joins == 2
        closes &= self.count[board] > 1 + joins
        high = high.copy()
        high[lane[closes], board[closes]] -= 1
        return Bounds(low, high)

    def exits(self, high: Counts) -> tuple[Flags, Flags]:
        """Flag the label of each group that is cut off, and each lane that is a group's only exit."""
        ways = np.flatnonzero(self.between & (high > 0))
        first, second = self.first.take(ways), self.second.take(ways)
        exits = np.bincount(np.concatenate((first, second)), minlength=self.label.size)
        only = np.zeros(high.shape, bool)
        only.put(ways, (exits[first] == 1) | (exits[second] == 1))
        return (exits == 0).reshape(self.label.shape) & self.is_label & (self.count > 1), only

    def members(self, *islands: int) -> list[int]:
        """Return these islands and then the rest of their groups, on the first board."""
        label = self.label[:, 0]
        rest = np.flatnonzero((label[:, None] == label[list(islands)]).any(axis=1))
        return list(dict.fromkeys([*islands, *rest.tolist()]))


class Finishes:
    """Each way to give a numbered island all it still needs, one a row, and whether it closes off a group."""

    def __init__(self, groups: Groups, bounds: Bounds) -> None:
        graph, label = groups.graph, groups.label[:, 0]
        self.bounds = bounds
        room = room_left(graph, bounds)[:, 0]
        islands = np.flatnonzero((room > 0) & (graph.least == graph.most)[:, 0])
        lanes = graph.around[:, islands].T
        gaps = (bounds.high - bounds.low)[lanes, 0]
        shares = _shares(graph.max_bridges)
        index, share = np.nonzero(room[islands, None] == shares.sum(axis=1))
        fits = (shares[share] <= gaps[index]).all(axis=1)
        self.island, self.lanes, self.more = islands[index[fits]], lanes[index[fits]], shares[share[fits]]

        own = self.island[:, None]
        neighbours = graph.first[self.lanes] + graph.second[self.lanes] - own
        self.joined = np.hstack((own, np.where(self.more > 0, neighbours, own)))
        merged = np.sort(label[self.joined], axis=1)
        distinct = np.diff(merged, axis=1, prepend=-1) > 0
        used_up = (np.bincount(label, room)[merged] * distinct).sum(axis=1) == 2 * room[self.island]
        self.closes = used_up & (distinct.sum(axis=1) < groups.count[0])

    def avoid_closing(self) -> Bounds:
        """Keep each lane within what the finishes that close nothing off give it."""
        low, high = self.bounds.low.copy(), self.bounds.high.copy()
        for island in set(self.island[self.closes].tolist()):
            allowed = np.flatnonzero((self.island == island) & ~self.closes)
            lanes = self.lanes[allowed[0]]
            counts = self.bounds.low[lanes, 0] + self.more[allowed]
            low[lanes, 0] = np.maximum(low[lanes, 0], counts.min(axis=0))
            high[lanes, 0] = np.minimum(high[lanes, 0], counts.max(axis=0))
        return Bounds(low, high)

    def closed_by(self, island: int, lane: int, counts: range) -> Indices | None:
        """Return the islands joined by the finishes that give a lane one of these counts, if all close."""
        given = self.bounds.low.item(lane) + (self.more * (self.lanes == lane)).sum(axis=1)
        chosen = (self.island == island) & (given >= counts.start) & (given < counts.stop)
        return self.joined[chosen] if chosen.any() and self.closes[chosen].all() else None


def cut_lanes(groups: Groups, high: Counts) -> list[int]:
    """Find the empty lanes without which the possible bridges would fall in two, by Tarjan's low links."""
    ways = np.flatnonzero(groups.between & (high > 0))
    exits: dict[int, list[tuple[int, int]]] = {}
    for lane, first, second in np.stack((ways, groups.first[ways, 0], groups.second[ways, 0]), 1).tolist():
        exits.setdefault(first, []).append((lane, second))
        exits.setdefault(second, []).append((lane, first))
    cuts: list[int] = []
    if not exits:
        return cuts
    root = next(iter(exits))
    depth, reach = {root: 0}, {root: 0}
    path = [(root, -1, iter(exits[root]))]
    while path:
        group, entry, untried = path[-1]
        for lane, other in untried:
            if other not in depth:
                depth[other] = reach[other] = len(path)
                path.append((other, lane, iter(exits[other])))
                break
            if lane != entry:
                reach[group] = min(reach[group], depth[other])
        else:
            path.pop()
            if path:
                parent = path[-1][0]
                reach[parent] = min(reach[parent], reach[group])
                if reach[group] == depth[group]:
                    cuts.append(entry)
    return cuts

"""A puzzle as arrays, and what is known of its lanes.

Islands and lanes run down the rows. Each column is one board, so a batch of what-ifs costs the same
few numpy calls as a single position.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.hashi.rules import MARK, MAX_BRIDGES, MAX_NUMBER, Position, Puzzle

Counts = NDArray[np.int8]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]


class Bounds(NamedTuple):
    """The least and the most bridges on each lane."""

    low: Counts
    high: Counts

    @classmethod
    def of(cls, position: Position) -> "Bounds":
        board = np.array((*position.bridges, MARK), np.int8)[:, None]
        return cls(np.maximum(board, 0), (board != MARK) * np.int8(MAX_BRIDGES))

    @property
    def undecided(self) -> Indices:
        """The lanes still open on the first board."""
        return np.flatnonzero(self.low[:, 0] < self.high[:, 0])


@dataclass(frozen=True)
class Graph:
    """The last lane is a dummy that never holds a bridge. It pads `around` and `across`."""

    first: Indices
    second: Indices
    around: Indices
    """Column i lists the lanes that end at island i."""
    across: Indices
    """Column i lists the lanes that cross lane i."""
    least: Counts
    most: Counts
    """An island's number is both its least and its most. A `?` takes from 0 to 8."""
    group: Indices
    """For each island, the lowest one that it is joined to by lanes left out of this graph."""

    def total(self, counts: Counts) -> Counts:
        """For each island, the sum over its lanes."""
        return np.add.reduce(counts.take(self.around, axis=0), dtype=np.int8)  # type: ignore[no-any-return]

    def lesser_end(self, values: Counts) -> Counts:
        """For each lane, the lesser of its two islands' values."""
        return np.minimum(values.take(self.first, axis=0), values.take(self.second, axis=0))

    def crossed(self, low: Counts) -> Flags:
        return np.logical_or.reduce((low > 0).take(self.across, axis=0))  # type: ignore[no-any-return]

    def groups(self, low: Counts) -> Indices:
        """For each island of each board, a label that only its group has, on any board."""
        boards = low.shape[1]
        lane, board = np.divmod(np.flatnonzero(low > 0), boards)
        start = self.group[:, None] * boards + np.arange(boards)
        ends = self.group[self.first[lane]] * boards + board, self.group[self.second[lane]] * boards + board
        labels: Indices = components(start.size, *ends)[start]
        return labels

    def narrowed(self, bounds: Bounds) -> tuple["Graph", Bounds]:
        """Only the undecided lanes and their islands, on which deduction gives the same for less work."""
        undecided = bounds.undecided
        lanes = np.append(undecided, len(self.first) - 1)
        new_lane = np.full(len(self.first), len(undecided))
        new_lane[undecided] = np.arange(len(undecided))
        is_kept = self.total(bounds.high - bounds.low)[:, 0] > 0
        islands = np.flatnonzero(is_kept)
        new_island = np.maximum(np.cumsum(is_kept) - 1, 0)
        settled = self.total(bounds.low * (bounds.low == bounds.high))
        _, lowest, group = np.unique(self.groups(bounds.low)[islands, 0], True, True)
        across = np.sort(new_lane[self.across[:, lanes]], axis=0)
        narrow = Graph(
            new_island[self.first[lanes]],
            new_island[self.second[lanes]],
            new_lane[self.around[:, islands]],
            across[(across < len(undecided)).any(axis=1)],
            (self.least - settled)[islands],
            (self.most - settled)[islands],
            lowest[group],
        )
        return narrow, Bounds(bounds.low[lanes], bounds.high[lanes])


@lru_cache(maxsize=4)
def graph_of(puzzle: Puzzle) -> Graph:
    dummy = len(puzzle.lanes)
    numbers = [island.number for island in puzzle.islands]
    return Graph(
        np.array([lane.first for lane in puzzle.lanes] + [0]),
        np.array([lane.second for lane in puzzle.lanes] + [0]),
        _padded(puzzle.lanes_of, 4, dummy),
        _padded((*puzzle.crossings, ()), max(map(len, puzzle.crossings), default=0), dummy),
        np.array([number or 0 for number in numbers], np.int8)[:, None],
        np.array([MAX_NUMBER if number is None else number for number in numbers], np.int8)[:, None],
        np.arange(len(numbers)),
    )


def components(nodes: int, first: Indices, second: Indices) -> Indices:
    """For each node, the lowest node that the edges connect it to.

    scipy's csgraph does this too, but the warnings need it inside a frame, which cannot wait for that import.
    """
    parent = np.arange(nodes)
    touched = np.concatenate((first, second))
    while (apart := first != second).any():
        first, second = first[apart], second[apart]
        np.minimum.at(parent, np.maximum(first, second), np.minimum(first, second))
        above = parent[touched]
        while ((higher := parent[above]) != above).any():
            parent[touched] = above = higher
        first, second = parent[first], parent[second]
    return parent


def _padded(lists: Sequence[tuple[int, ...]], longest: int, filler: int) -> Indices:
    rows = [items + (filler,) * (longest - len(items)) for items in lists]
    return np.array(rows, np.intp).reshape(len(lists), longest).T.copy()

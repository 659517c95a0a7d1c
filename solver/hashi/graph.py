"""A puzzle as arrays, and what is known of its lanes.

Islands and lanes run down the rows. Each column is one board, so a batch of what-ifs costs the same
few numpy calls as a single position.

    A ─0─ B      Lanes 0 to 2 are real, and 3 is the dummy.      A  B  C  D
    │     │                                                    ┌ 0  0  1  2
    1     2      first  = A  A  B  A                    around │ 1  2  3  3
    │     │      second = B  C  D  A                           │ 3  3  3  3
    C     D                                                    └ 3  3  3  3

So `counts[around]` lays each island's four lanes side by side, and summing them gives its bridges.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.hashi.rules import MARK, MAX_BRIDGES, Position, Puzzle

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
        return cls(np.maximum(board, 0), (board != MARK) * np.int8(position.puzzle.variant.max_bridges))

    @property
    def undecided(self) -> Indices:
        """The lanes still open on the first board."""
        return np.flatnonzero(self.low[:, 0] < self.high[:, 0])


@dataclass(frozen=True)
class Graph:
    """A puzzle's islands and lanes. The last lane is an empty dummy, which pads `around` and `across`."""

    first: Indices
    second: Indices
    around: Indices
    """The lanes that end at each island, a column for each."""
    across: Indices
    """The lanes that cross each lane, a column for each."""
    least: Counts
    most: Counts
    """The most bridges of each island. Like `least` it is its number, but a `?` takes any from 0."""
    group: Indices
    """The lowest island that each is joined to by lanes left out of this graph."""
    max_bridges: int = MAX_BRIDGES
    forest: int | None = None
    """What bridged lanes and groups add up to without a loop, or None where loops are allowed.

    A new lane either joins two groups, which keeps the sum, or makes a loop, which raises it.
    """

    def total(self, counts: Counts) -> Counts:
        """Return the sum over the lanes of each island."""
        return np.add.reduce(counts.take(self.around, axis=0), dtype=np.int8)  # type: ignore[no-any-return]

    def lesser_end(self, values: Counts) -> Counts:
        """Return the lesser of the values of each lane's two islands."""
        return np.minimum(values.take(self.first, axis=0), values.take(self.second, axis=0))

    def crossed(self, low: Counts) -> Flags:
        return np.logical_or.reduce((low > 0).take(self.across, axis=0))  # type: ignore[no-any-return]

    def groups(self, low: Counts) -> Indices:
        """Give each island of each board a label that only its group has, on any board.

        All boards are searched as one graph, in which island i of board b is node i × boards + b.
        """
        boards = low.shape[1]
        node = self.group[:, None] * boards + np.arange(boards)
        built_lane, its_board = np.divmod(np.flatnonzero(low > 0), boards)
        one_end, other_end = (
            self.group[ends[built_lane]] * boards + its_board for ends in (self.first, self.second)
        )
        labels: Indices = components(node.size, one_end, other_end)[node]
        return labels

    def narrowed(self, bounds: Bounds) -> tuple["Graph", Bounds]:
        """Keep only the undecided lanes and their islands, on which deduction gives the same for less work.

        Both are numbered afresh from 0, and every lane that is left out becomes the new dummy.
        """
        undecided = bounds.undecided
        old_dummy, new_dummy = len(self.first) - 1, len(undecided)
        kept_lanes = np.append(undecided, old_dummy)
        new_lane = np.full(len(self.first), new_dummy)
        new_lane[undecided] = np.arange(len(undecided))

        is_kept = self.total(bounds.high - bounds.low)[:, 0] > 0
        kept_islands = np.flatnonzero(is_kept)
        # The dummy's ends may be an island that is left out, and still have to be a valid index.
        new_island = np.maximum(np.cumsum(is_kept) - 1, 0)

        settled_bridges = self.total(bounds.low * (bounds.low == bounds.high))
        old_labels = self.groups(bounds.low)[kept_islands, 0]
        _, first_member, group_number = np.unique(old_labels, return_index=True, return_inverse=True)
        # Sorting sinks the dummies, so that rows which hold nothing else can go.
        across = np.sort(new_lane[self.across[:, kept_lanes]], axis=0)
        narrow = Graph(
            first=new_island[self.first[kept_lanes]],
            second=new_island[self.second[kept_lanes]],
            around=new_lane[self.around[:, kept_islands]],
            across=across[(across != new_dummy).any(axis=1)],
            least=(self.least - settled_bridges)[kept_islands],
            most=(self.most - settled_bridges)[kept_islands],
            group=first_member[group_number],
            max_bridges=self.max_bridges,
            forest=self.forest and len(first_member) + int(np.count_nonzero(bounds.low[undecided])),
        )
        return narrow, Bounds(bounds.low[kept_lanes], bounds.high[kept_lanes])


@lru_cache(maxsize=4)
def graph_of(puzzle: Puzzle) -> Graph:
    dummy = len(puzzle.lanes)
    numbers, variant = [island.number for island in puzzle.islands], puzzle.variant
    most = [variant.max_number if number is None else number for number in numbers]
    return Graph(
        first=np.array([lane.first for lane in puzzle.lanes] + [0]),
        second=np.array([lane.second for lane in puzzle.lanes] + [0]),
        around=_padded(puzzle.lanes_of, 4, dummy),
        across=_padded((*puzzle.crossings, ()), max(map(len, puzzle.crossings), default=0), dummy),
        least=np.array([number or 0 for number in numbers], np.int8)[:, None],
        most=np.array(most, np.int8)[:, None],
        group=np.arange(len(numbers)),
        max_bridges=variant.max_bridges,
        forest=len(numbers) if variant.no_loops else None,
    )


def components(nodes: int, first: Indices, second: Indices) -> Indices:
    """Return, for each node, the lowest node that the edges connect it to.

    scipy's csgraph does this too, but the warnings need it inside a frame, which cannot wait for that import.
    """
    parent = np.arange(nodes)
    touched = np.concatenate((first, second))
    while (apart := first != second).any():
        first, second = first[apart], second[apart]
        # Each edge hangs the higher of its two roots below the lower one.
        np.minimum.at(parent, np.maximum(first, second), np.minimum(first, second))
        # Then each node jumps upwards until it points at its root.
        above = parent[touched]
        while ((higher := parent[above]) != above).any():
            parent[touched] = above = higher
        first, second = parent[first], parent[second]
    return parent


def _padded(lists: Sequence[tuple[int, ...]], longest: int, filler: int) -> Indices:
    rows = [items + (filler,) * (longest - len(items)) for items in lists]
    return np.array(rows, np.intp).reshape(len(lists), longest).T.copy()

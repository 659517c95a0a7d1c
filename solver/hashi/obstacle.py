"""Reasons that a puzzle has no solution, which need no search and which a person can check.

A search has to try almost everything before it finds that the numbers of a dense board do not add up.
"""

from typing import NamedTuple

import numpy as np

from solver.hashi import wording
from solver.hashi.deduce import build_by_count, limit_by_room, settle_easy
from solver.hashi.graph import Bounds, Graph, Indices, graph_of
from solver.hashi.rules import Position, Puzzle
from solver.hashi.wording import named as named
from solver.messages import side_by_side

_MOST_COMPARED = 20
"""The most sets of islands that fall short, of which the smallest is told."""


class Obstacle(NamedTuple):
    text: str
    islands: tuple[int, ...]
    """The islands at or beside which to look for a wrong number. It is empty if that may be anywhere."""


def obstacle(puzzle: Puzzle) -> Obstacle | None:
    """Find a short reason why a puzzle has no solution. None does not mean that it has one.

    On a large board this may load scipy.
    """
    if not puzzle.islands:
        return None
    graph, bounds = graph_of(puzzle), Bounds.of(Position.empty(puzzle))
    local = _out_of_sight(puzzle, graph, bounds) or _found_by_counting(puzzle, graph, bounds)
    if total := odd_total(puzzle):
        odd = wording.odd_total(total)
        return Obstacle(side_by_side([odd, local.text]), local.islands) if local else Obstacle(odd, ())
    return local or _short_together(puzzle, graph, bounds)


def odd_total(puzzle: Puzzle) -> int | None:
    """Return the sum of the numbers, if it is odd and no `?` island can make it even."""
    return puzzle.total if puzzle.total % 2 and all(island.number for island in puzzle.islands) else None


def short_islands(graph: Graph, bounds: Bounds) -> Indices:
    """Find islands that together need more than their neighbours can give, if there are any.

    Each island is there twice. As a taker it draws what it needs from the source, passes that along its
    lanes, and as a giver lets no more than its room reach the sink. A solution is such a flow, so if the
    greatest flow leaves a taker short, it and the takers with which it competes are the proof.
    """
    from scipy.sparse import csgraph, csr_array

    needs, room, gaps = _open(graph, bounds)
    count = len(needs)
    takers, givers, source, sink = np.arange(count), np.arange(count) + count, 2 * count, 2 * count + 1
    tails = np.concatenate((np.full(count, source), graph.first, graph.second, givers))
    heads = np.concatenate((takers, givers[graph.second], givers[graph.first], np.full(count, sink)))
    capacities = np.concatenate((needs, gaps, gaps, room))
    network = csr_array(
        (capacities.astype(np.int32), (tails.astype(np.int32), heads.astype(np.int32))), (sink + 1, sink + 1)
    )
    unused = csr_array((network - csgraph.maximum_flow(network, source, sink).flow) > 0)
    short = unused[[source]].nonzero()[1][:_MOST_COMPARED]
    between_islands = unused[:source, :source].astype(np.float64)
    reached = (csgraph.breadth_first_order(between_islands, one, return_predecessors=False) for one in short)
    return min((np.sort(nodes[nodes < count]) for nodes in reached), key=len, default=takers[:0])


def _open(graph: Graph, bounds: Bounds) -> tuple[Indices, Indices, Indices]:
    """Return what each island still needs and still has room for, and what each lane can still take."""
    built = graph.total(bounds.low)
    needs, room, gaps = (
        np.maximum(left[:, 0], 0).astype(np.intp)
        for left in (graph.least - built, graph.most - built, bounds.high - bounds.low)
    )
    return needs, room, gaps


def _out_of_sight(puzzle: Puzzle, graph: Graph, bounds: Bounds) -> Obstacle | None:
    group = graph.groups(bounds.high)[:, 0]
    if not group.any():
        return None
    labels, sizes = np.unique(group, return_counts=True)
    islands = tuple(np.flatnonzero(group == labels[sizes.argmin()]).tolist())
    return Obstacle(wording.out_of_sight(puzzle, islands), islands)


def _found_by_counting(puzzle: Puzzle, graph: Graph, bounds: Bounds) -> Obstacle | None:
    """Count until an island is in trouble. The first is the nearest to the cause."""
    has_counted = False
    while True:
        bounds = limit_by_room(graph, bounds)
        if len(starved := np.flatnonzero(graph.total(bounds.high) < graph.least)):
            return _shortage(puzzle, graph, bounds, starved[:1], has_counted)
        after = build_by_count(graph, bounds)
        if overfull := np.flatnonzero(graph.total(after.low) > graph.most).tolist():
            island, given = overfull[0], graph.total(after.low).item(overfull[0])
            return Obstacle(wording.surplus(puzzle, island, given, has_counted), (island,))
        if crossing := np.flatnonzero(graph.crossed(after.low) & (after.low > 0)).tolist():
            other = next(lane for lane in puzzle.crossings[crossing[0]] if after.low[lane])
            ends = puzzle.lanes[crossing[0]][:2]
            return Obstacle(wording.crossing(puzzle, ends, has_counted), ends + puzzle.lanes[other][:2])
        if after.low.tobytes() == bounds.low.tobytes():
            return None
        bounds, has_counted = after, True


def _short_together(puzzle: Puzzle, graph: Graph, bounds: Bounds) -> Obstacle | None:
    """Find islands that fall short together. Counting is cited only where it narrows the suspects."""
    settled = settle_easy(graph, bounds)
    if not len(after := short_islands(graph, settled)):
        return None
    if 0 < len(before := short_islands(graph, bounds)) <= 2 * len(after):
        return _shortage(puzzle, graph, bounds, before, has_counted=False)
    return _shortage(puzzle, graph, settled, after, has_counted=True)


def _shortage(puzzle: Puzzle, graph: Graph, bounds: Bounds, short: Indices, has_counted: bool) -> Obstacle:
    needs, room, gaps = _open(graph, bounds)
    offered = np.zeros_like(room)
    for taker, giver in ((graph.first, graph.second), (graph.second, graph.first)):
        np.add.at(offered, giver, gaps * np.isin(taker, short))
    islands, needed, given = tuple(short.tolist()), needs[short].sum(), np.minimum(offered, room).sum()
    return Obstacle(wording.shortage(puzzle, islands, int(needed), int(given), has_counted), islands)

"""Reasons that a puzzle has no solution, which need no search and which a person can check.

A search has to try almost everything before it finds that the numbers of a dense board do not add up.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solver.hashi.deduce import build_by_count, limit_by_room, settle_easy
from solver.hashi.graph import Bounds, Graph, Indices, graph_of
from solver.hashi.rules import Position, Puzzle
from solver.phrases import counted

_MOST_NAMED = 3
"""Islands whose places a sentence lists."""
_MOST_COMPARED = 20
"""Sets of islands that fall short, of which the smallest is told."""
_AFTER_COUNTING = "After counting, "


class Obstacle(NamedTuple):
    text: str
    islands: tuple[int, ...]
    """Where to look for a wrong number: at these or their neighbours. Empty if it may be anywhere."""


def obstacle(puzzle: Puzzle) -> Obstacle | None:
    """None does not mean that there is a solution. A large board may need scipy."""
    if not puzzle.islands:
        return None
    graph, bounds = graph_of(puzzle), Bounds.of(Position.empty(puzzle))
    local = _out_of_sight(puzzle, graph, bounds) or _found_by_counting(puzzle, graph, bounds)
    if total := odd_total(puzzle):
        odd = f"The numbers add up to {total}, which is odd, but every bridge has two ends."
        return Obstacle(f"{odd} {local.text}", local.islands) if local else Obstacle(odd, ())
    return local or _short_together(puzzle, graph, bounds)


def odd_total(puzzle: Puzzle) -> int | None:
    """The sum of the numbers, if it is odd and no `?` island can make it even."""
    return puzzle.total if puzzle.total % 2 and all(island.number for island in puzzle.islands) else None


def short_islands(graph: Graph, bounds: Bounds) -> Indices:
    """Islands that together need more than their neighbours can give. Empty if there are none.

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
    """What each island still needs, what it still has room for, and what each lane can still take."""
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
    return Obstacle(f"No lane leads from {named(puzzle, islands)} to the other islands.", islands)


def _found_by_counting(puzzle: Puzzle, graph: Graph, bounds: Bounds) -> Obstacle | None:
    """The first island in trouble, which is the nearest to the cause."""
    opening = ""
    while True:
        bounds = limit_by_room(graph, bounds)
        if len(starved := np.flatnonzero(graph.total(bounds.high) < graph.least)):
            return _shortage(puzzle, graph, bounds, starved[:1], opening)
        after = build_by_count(graph, bounds)
        if overfull := np.flatnonzero(graph.total(after.low) > graph.most).tolist():
            island, given = overfull[0], graph.total(after.low).item(overfull[0])
            text = f"the neighbours of {named(puzzle, [island])} need {given} bridges from it."
            return Obstacle(_sentence(opening, text), (island,))
        if crossing := np.flatnonzero(graph.crossed(after.low) & (after.low > 0)).tolist():
            other = next(lane for lane in puzzle.crossings[crossing[0]] if after.low[lane])
            ends = puzzle.lanes[crossing[0]][:2]
            text = f"the numbers call for a bridge between {named(puzzle, ends)}, and for one across it."
            return Obstacle(_sentence(opening, text), ends + puzzle.lanes[other][:2])
        if after.low.tobytes() == bounds.low.tobytes():
            return None
        bounds, opening = after, _AFTER_COUNTING


def _short_together(puzzle: Puzzle, graph: Graph, bounds: Bounds) -> Obstacle | None:
    """The bare numbers are easier to check, so counting is cited only where it narrows the suspects."""
    settled = settle_easy(graph, bounds)
    if not len(after := short_islands(graph, settled)):
        return None
    if 0 < len(before := short_islands(graph, bounds)) <= 2 * len(after):
        return _shortage(puzzle, graph, bounds, before, "")
    return _shortage(puzzle, graph, settled, after, _AFTER_COUNTING)


def _shortage(puzzle: Puzzle, graph: Graph, bounds: Bounds, short: Indices, opening: str) -> Obstacle:
    needs, room, gaps = _open(graph, bounds)
    offered = np.zeros_like(room)
    for taker, giver in ((graph.first, graph.second), (graph.second, graph.first)):
        np.add.at(offered, giver, gaps * np.isin(taker, short))
    islands, needed, given = tuple(short.tolist()), needs[short].sum(), np.minimum(offered, room).sum()
    need, their = ("needs", "its") if len(islands) == 1 else ("need", "their")
    bridges = counted(needed, "more bridge" if opening else "bridge")
    give = f"can give only {given}" if given else "can give none"
    text = f"{named(puzzle, islands)} {need} {bridges}, but {their} neighbours {give}."
    return Obstacle(_sentence(opening, text), islands)


def _sentence(opening: str, text: str) -> str:
    return opening + text if opening else text[0].upper() + text[1:]


def named(puzzle: Puzzle, indices: Sequence[int]) -> str:
    islands = [puzzle.islands[index] for index in indices]
    if len(islands) <= _MOST_NAMED:
        places = (
            f"the {number or '?'} at row {row + 1}, column {column + 1}" for row, column, number in islands
        )
        return " and ".join(places)
    rows = _range("row", [island.row for island in islands])
    columns = _range("column", [island.column for island in islands])
    is_everywhere = (rows, columns) == (f"rows 1 to {puzzle.height}", f"columns 1 to {puzzle.width}")
    return f"{len(islands)} of the islands" + ("" if is_everywhere else f" in {rows} and {columns}")


def _range(word: str, places: list[int]) -> str:
    first, last = min(places) + 1, max(places) + 1
    return f"{word} {first}" if first == last else f"{word}s {first} to {last}"

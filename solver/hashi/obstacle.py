"""Reasons that a puzzle has no solution, which need no search and which a person can check.

A search has to try almost everything before it finds that the numbers of a dense board do not add up.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solver.hashi.deduce import build_by_count, limit_by_room, settle_easy
from solver.hashi.graph import Bounds, Graph, Indices, graph_of
from solver.hashi.rules import Position, Puzzle
from solver.messages import Message, say, say_counted, side_by_side
from solver.phrases import chained

_MOST_NAMED = 3
"""Islands whose places a sentence lists."""
_MOST_COMPARED = 20
"""Sets of islands that fall short, of which the smallest is told."""
_SHORTAGES = {
    (False, True): say_counted(
        "{islands:capital} needs {bridges}, but its neighbours can give only {given}.",
        "{islands:capital} need {bridges}, but their neighbours can give only {given}.",
    ),
    (False, False): say_counted(
        "{islands:capital} needs {bridges}, but its neighbours can give none.",
        "{islands:capital} need {bridges}, but their neighbours can give none.",
    ),
    (True, True): say_counted(
        "After counting, {islands} needs {bridges}, but its neighbours can give only {given}.",
        "After counting, {islands} need {bridges}, but their neighbours can give only {given}.",
    ),
    (True, False): say_counted(
        "After counting, {islands} needs {bridges}, but its neighbours can give none.",
        "After counting, {islands} need {bridges}, but their neighbours can give none.",
    ),
}
"""By whether counting came first, and whether the neighbours can give anything."""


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
        odd = say("The numbers add up to {total}, which is odd, but every bridge has two ends.", total=total)
        return Obstacle(side_by_side([odd, local.text]), local.islands) if local else Obstacle(odd, ())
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
    return Obstacle(
        say("No lane leads from {islands} to the other islands.", islands=named(puzzle, islands)), islands
    )


def _found_by_counting(puzzle: Puzzle, graph: Graph, bounds: Bounds) -> Obstacle | None:
    """The first island in trouble, which is the nearest to the cause."""
    has_counted = False
    while True:
        bounds = limit_by_room(graph, bounds)
        if len(starved := np.flatnonzero(graph.total(bounds.high) < graph.least)):
            return _shortage(puzzle, graph, bounds, starved[:1], has_counted)
        after = build_by_count(graph, bounds)
        if overfull := np.flatnonzero(graph.total(after.low) > graph.most).tolist():
            island, given = overfull[0], graph.total(after.low).item(overfull[0])
            if has_counted:
                text = say("After counting, the neighbours of {island} need {number} bridges from it.")
            else:
                text = say("The neighbours of {island} need {number} bridges from it.")
            return Obstacle(text.of(island=named(puzzle, [island]), number=given), (island,))
        if crossing := np.flatnonzero(graph.crossed(after.low) & (after.low > 0)).tolist():
            other = next(lane for lane in puzzle.crossings[crossing[0]] if after.low[lane])
            ends = puzzle.lanes[crossing[0]][:2]
            if has_counted:
                text = say(
                    "After counting, the numbers call for a bridge between {ends}, and for one across it."
                )
            else:
                text = say("The numbers call for a bridge between {ends}, and for one across it.")
            return Obstacle(text.of(ends=named(puzzle, ends)), ends + puzzle.lanes[other][:2])
        if after.low.tobytes() == bounds.low.tobytes():
            return None
        bounds, has_counted = after, True


def _short_together(puzzle: Puzzle, graph: Graph, bounds: Bounds) -> Obstacle | None:
    """The bare numbers are easier to check, so counting is cited only where it narrows the suspects."""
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
    if has_counted:
        bridges = say_counted("{count} more bridge", "{count} more bridges", count=needed)
    else:
        bridges = say_counted("{count} bridge", "{count} bridges", count=needed)
    text = _SHORTAGES[has_counted, bool(given)]
    return Obstacle(
        text.of(count=len(islands), islands=named(puzzle, islands), bridges=bridges, given=given), islands
    )


def named(puzzle: Puzzle, indices: Sequence[int]) -> str:
    islands = [puzzle.islands[index] for index in indices]
    if len(islands) <= _MOST_NAMED:
        places = [
            say(
                "the {number} at row {row}, column {column}",
                number=number or "?",
                row=row + 1,
                column=column + 1,
            )
            for row, column, number in islands
        ]
        return chained(places, "and")
    rows, columns = {island.row + 1 for island in islands}, {island.column + 1 for island in islands}
    spans = min(rows) == min(columns) == 1 and (max(rows), max(columns)) == (puzzle.height, puzzle.width)
    if spans and len(rows) > 1 < len(columns):
        return say("{number} of the islands", number=len(islands))
    return say(
        "{number} of the islands in {rows} and {columns}",
        number=len(islands),
        rows=_range(say("row {first}"), say("rows {first} to {last}"), rows),
        columns=_range(say("column {first}"), say("columns {first} to {last}"), columns),
    )


def _range(one: Message, several: Message, places: set[int]) -> str:
    return (one if len(places) == 1 else several).of(first=min(places), last=max(places))

"""What is plainly wrong on the board, found quickly enough to run inside a frame."""

from typing import NamedTuple

import numpy as np

from solver.hashi.deduce import limit_by_room, limit_loops, limit_pairs
from solver.hashi.graph import Bounds, graph_of
from solver.hashi.isolation import Groups
from solver.hashi.loops import loops
from solver.hashi.rules import Position


class Warnings(NamedTuple):
    starved: frozenset[int]
    """Islands that can no longer get their bridges."""
    overfull: frozenset[int]
    isolated: tuple[frozenset[int], ...]
    """Groups, not of all the islands, that no bridge can leave."""


def warnings(position: Position) -> Warnings:
    if not position.puzzle.islands:
        return Warnings(frozenset(), frozenset(), ())
    graph = graph_of(position.puzzle)
    low, high = limit_pairs(graph, limit_loops(graph, limit_by_room(graph, Bounds.of(position))))
    groups = Groups(graph, low)
    cut_off, _ = groups.exits(high)
    return Warnings(
        frozenset(np.flatnonzero(graph.total(high) < graph.least).tolist()),
        frozenset(np.flatnonzero(graph.total(low) > graph.most).tolist()),
        tuple(frozenset(groups.members(island)) for island in np.flatnonzero(cut_off).tolist()),
    )


def looped_lanes(position: Position) -> frozenset[int]:
    """Return the lanes of the loops on the board, if the puzzle forbids them."""
    found = loops(position.puzzle, position.bridges) if position.puzzle.variant.no_loops else []
    return frozenset(lane for loop in found for lane in loop)

"""Every position that a batch of layouts can reach, and how far each is from the goal."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.logs.layouts import Ints, Layouts
from solver.logs.moves import LAYOUT_SHIFT, MINES_MASK, Mover

DEAD = -1
"""The distance of a position that cannot be won."""
_CHUNK = 2048
"""Positions expanded in one call: few enough that the temporary arrays stay in the cache."""


@dataclass(frozen=True)
class Graph:
    """Positions are numbered as they are found, so position i is the start of layout i."""

    keys: Ints
    sources: Ints
    targets: Ints
    """With `sources`, the moves that keep as many logs as mines."""
    distances: Ints
    sizes: Ints
    """How many positions each layout has."""
    complete: NDArray[np.bool_]
    """False for a layout that was abandoned. Its distances mean nothing."""


def explore(layouts: Layouts, limit: int) -> Graph:
    """Search breadth first, abandoning any layout with more than `limit` positions."""
    mover = Mover(layouts)
    frontier = mover.starts
    seen, numbers = frontier, np.arange(len(frontier))
    found, sources, targets = [], [], []
    sizes = np.zeros(len(layouts), np.int64)
    while len(frontier):
        found.append(frontier)
        layout = frontier >> LAYOUT_SHIFT
        sizes += np.bincount(layout, minlength=len(layouts))
        live = np.flatnonzero(sizes[layout] <= limit)
        if not len(live):
            break
        children = []
        for start in range(0, len(live), _CHUNK):
            chunk = live[start : start + _CHUNK]
            parents, keys = mover.expand(frontier[chunk])
            sources.append(chunk[parents] + (len(seen) - len(frontier)))
            children.append(keys)
        unique, inverse = np.unique(np.concatenate(children), return_inverse=True)
        places = np.searchsorted(seen, unique)
        new = seen.take(places, mode="clip") != unique
        number = numbers.take(places, mode="clip")
        frontier = unique[new]
        number[new] = np.arange(len(seen), len(seen) + len(frontier))
        targets.append(number[inverse])
        seen = np.insert(seen, places[new], frontier)
        numbers = np.insert(numbers, places[new], number[new])
    keys, all_sources, all_targets = map(np.concatenate, (found, sources, targets))
    distances = _distances(keys, all_sources, all_targets)
    return Graph(keys, all_sources, all_targets, distances, sizes, sizes <= limit)


def _distances(keys: Ints, sources: Ints, targets: Ints) -> Ints:
    """Search breadth first again, backwards from the empty boards."""
    parents = np.sort(targets << 32 | sources) & 0xFFFFFFFF
    counts = np.bincount(targets, minlength=len(keys))
    ends = np.cumsum(counts)
    distances = np.full(len(keys), DEAD)
    frontier = np.flatnonzero(keys & MINES_MASK == 0)
    distance = 0
    while len(frontier):
        distances[frontier] = distance
        lengths = counts[frontier]
        offsets = np.repeat(ends[frontier] - np.cumsum(lengths), lengths)
        before = parents[offsets + np.arange(len(offsets))]
        before = np.sort(before[distances[before] == DEAD])
        frontier = before[np.diff(before, prepend=-1) != 0]
        distance += 1
    return distances

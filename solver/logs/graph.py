"""Every position that a batch of layouts can reach, and how far each is from the goal."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.errors import GaveUp
from solver.logs.layouts import Ints, Layouts
from solver.logs.moves import EMPTY_BOARD, LAYOUT_SHIFT, MINES_MASK, Mover
from solver.logs.numbering import Numbering
from solver.messages import say

DEAD = -1
"""The distance of a position that cannot be won."""
CHUNK = 8192
"""The positions expanded in one call: few enough that the temporary arrays stay in the cache."""


@dataclass(frozen=True)
class Graph:
    """The positions and moves of a batch, numbered as they are found. Position i is the start of layout i."""

    keys: Ints
    sources: Ints
    targets: Ints
    """The ends, in order, of the moves that keep as many logs as mines. `sources` has their starts."""
    distances: Ints
    sizes: Ints
    """How many positions each layout has."""
    complete: NDArray[np.bool_]
    """Whether each layout was searched to its end. The distances of an abandoned one mean nothing."""


def explore(layouts: Layouts, limit: int, most_moves: float = np.inf) -> Graph:
    """Search breadth first, abandoning any layout with more than `limit` positions.

    It raises GaveUp if the batch has more than `most_moves`, which take more memory than the positions do.
    """
    keys, moves, sizes = _search(layouts, limit, most_moves)
    moves.sort()
    targets = moves >> 32
    sources = np.bitwise_and(moves, 0xFFFFFFFF, out=moves)
    return Graph(keys, sources, targets, _distances(keys, sources, targets), sizes, sizes <= limit)


def _search(layouts: Layouts, limit: int, most_moves: float) -> tuple[Ints, Ints, Ints]:
    """Return the keys, the moves as `target << 32 | source`, and the sizes."""
    mover = Mover(layouts)
    numbering = Numbering()
    numbering.add(mover.starts)
    sizes = np.zeros(len(layouts), np.int64)
    moves = []
    done = made = 0
    while len(frontier := numbering.keys[done : done + CHUNK]):
        layout = frontier >> LAYOUT_SHIFT
        sizes += np.bincount(layout, minlength=len(layouts))
        if sizes.max() > limit:
            # An empty board has no moves, so the abandoned layouts stop here.
            frontier = np.where(sizes[layout] > limit, EMPTY_BOARD, frontier)
        parents, children = mover.expand(frontier)
        moves.append(numbering.add(children) << 32 | parents + done)
        done, made = done + len(frontier), made + len(children)
        if made > most_moves:
            raise GaveUp(
                say("The search gave up: this etude has more than {most:,} possible moves.", most=most_moves)
            )
    return numbering.keys, np.concatenate(moves), sizes


def _distances(keys: Ints, sources: Ints, targets: Ints) -> Ints:
    """Return the lengths of the shortest ways from the empty boards, along the moves taken backwards."""
    # Imported here: the game loads this module too, but leaves searching to its background process.
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import dijkstra

    size = len(keys)
    row_starts = np.concatenate(([0], np.bincount(targets, minlength=size).cumsum()))
    parts = np.ones(len(sources)), sources.astype(np.int32), row_starts.astype(np.int32)
    goals = np.flatnonzero(keys & MINES_MASK == 0)
    lengths = dijkstra(csr_array(parts, shape=(size, size)), indices=goals, min_only=True)
    return np.where(np.isinf(lengths), DEAD, lengths).astype(np.int64)

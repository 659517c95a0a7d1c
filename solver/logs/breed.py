"""Random layouts, small changes to them, and what the search makes of the results."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.logs.grade import Floats, measure
from solver.logs.graph import explore
from solver.logs.layouts import (
    EXTENTS,
    GONE,
    PLACES,
    REEDS,
    SHAPE_OF,
    SHAPES,
    Ints,
    Layouts,
    cell_number,
    cells_of,
    log_count,
)
from solver.logs.moves import LAYOUT_SHIFT, MINES_MASK, unpack
from solver.logs.pieces import Sort
from solver.logs.rules import MAX_SIDE

_NUDGES = np.array([-MAX_SIDE, MAX_SIDE, -1, 1])
_NUDGE_SHARE, _TURN_SHARE = 0.3, 0.2
"""The shares of mutations that move a piece by one cell, and that turn one which has a direction."""
_BATCH = {1: 8192, 2: 8192, 3: 4096, 4: 1024, 5: 192, 6: 64}
"""The number of layouts searched together, by their number of logs. Larger batches outgrow the cache."""


class Brood(NamedTuple):
    """The solvable etudes that came of a batch of layouts."""

    origins: Ints
    """Each one's row in the batch."""
    layouts: Layouts
    par: Ints
    score: Floats
    sizes: Ints
    """The positions searched for each, which is at least as many as it has."""


def appraise(layouts: Layouts, limit: int) -> Brood:
    """Solve a batch, and move each layout on to the position farthest from its goal.

    Any position that still has all its logs is an etude too, unless one lies on another piece, and the
    search has already solved it. Layouts with more than `limit` positions are dropped.
    """
    size = _BATCH[log_count(layouts)]
    broods = [
        _appraise(layouts[start : start + size], limit, start) for start in range(0, len(layouts), size)
    ]
    return Brood(*map(np.concatenate, zip(*broods, strict=True)))


def _appraise(layouts: Layouts, limit: int, first_row: int) -> Brood:
    count = log_count(layouts)
    graph = explore(layouts, limit)
    full = np.flatnonzero((graph.distances > 0) & (np.bitwise_count(graph.keys & MINES_MASK) == count))
    full = full[graph.complete[graph.keys[full] >> LAYOUT_SHIFT]]
    if (layouts[0] // PLACES >= REEDS).any():
        full = full[_apart(_moved_on(layouts, graph.keys[full]), _masks(MAX_SIDE, MAX_SIDE))]
    full = full[np.lexsort((graph.keys[full], -graph.distances[full]))]
    origins, first = np.unique(graph.keys[full] >> LAYOUT_SHIFT, return_index=True)
    starts = full[first]
    etudes = _moved_on(layouts, graph.keys[starts])
    measures = measure(graph, starts)
    return Brood(first_row + origins, etudes, measures.par, measures.score, graph.sizes[origins])


def _moved_on(layouts: Layouts, keys: Ints) -> Layouts:
    """Return each key's layout, with the logs where the key has them."""
    count = log_count(layouts)
    moved: Layouts = layouts[keys >> LAYOUT_SHIFT]
    moved[:, :count] += unpack(keys, count).T - moved[:, :count] % PLACES
    return moved


class Breeder:
    """A maker of well-formed layouts for one board."""

    def __init__(
        self,
        width: int,
        height: int,
        logs: int,
        random: np.random.Generator,
        *,
        rocks: int = 0,
        reeds: int = 0,
        currents: int = 0,
        big_mines: int = 0,
        lengths: Sequence[int] = (2,),
    ) -> None:
        """Set the pieces: each log has one of the `lengths`, and `big_mines` of the mines are big."""
        self.logs = logs
        self.ground = rocks + reeds
        self.currents, self.big_mines = currents, big_mines
        self.random = random
        self._masks = _masks(width, height)
        fitting = np.flatnonzero(self._masks)
        shapes = [shape for shape, extent in enumerate(SHAPES) if max(extent) in lengths]
        self._cells, self._log_pieces = fitting[fitting < PLACES], fitting[np.isin(fitting // PLACES, shapes)]
        counts = {Sort.MINE: 2 * logs - big_mines, Sort.BIG_MINE: big_mines}
        counts |= {Sort.ROCK: rocks, Sort.REEDS: reeds, Sort.CURRENT: currents}
        sorts = [sort for sort, count in counts.items() for _ in range(count)]
        self._shapes, self._choices = np.array(
            [(SHAPE_OF[sort.pieces[0]], len(sort.pieces)) for sort in sorts]
        ).T
        """The first shape of each column's sort, and how many shapes that has. Logs ignore them."""

    def scatter(self, count: int) -> Layouts:
        """Make layouts at random."""
        layouts = np.empty((count, len(self._shapes)), np.int64)
        todo = np.arange(count)
        while len(todo):
            layouts[todo] = self._any_pieces(np.tile(np.arange(len(self._shapes)), (len(todo), 1)))
            todo = todo[~_apart(layouts[todo], self._masks)]
        return layouts

    def mutate(self, parents: Layouts) -> Layouts:
        """Make one child of each parent: a piece is nudged by a cell, put anywhere or turned."""
        children = parents.copy()
        todo = np.arange(len(parents))
        while len(todo):
            columns = self.random.integers(len(self._shapes), size=len(todo))
            old = parents[todo, columns]
            nudged = old - old % PLACES + (old % PLACES + self.random.choice(_NUDGES, len(todo))) % GONE
            new = np.where(self.random.random(len(todo)) < _NUDGE_SHARE, nudged, self._any_pieces(columns))
            if (turning := self._choices[columns] > 1).any():
                turning &= self.random.random(len(todo)) < _TURN_SHARE
                new = np.where(turning, self._any_shapes(columns) * PLACES + old % PLACES, new)
            children[todo] = parents[todo]
            children[todo, columns] = new
            todo = todo[(new == old) | ~_apart(children[todo], self._masks)]
        return children

    def _any_pieces(self, columns: Ints) -> Ints:
        logs = self.random.choice(self._log_pieces, columns.shape)
        fixed = self._any_shapes(columns) * PLACES + self.random.choice(self._cells, columns.shape)
        return np.where(columns < self.logs, logs, fixed)

    def _any_shapes(self, columns: Ints) -> Ints:
        shapes: Ints = self._shapes[columns] + self.random.integers(self._choices[columns])
        return shapes


def _apart(layouts: Layouts, masks: NDArray[np.uint64]) -> NDArray[np.bool_]:
    """Say which layouts have no piece off the board or on another. Either leaves too few cells covered."""
    covered = np.bitwise_count(np.bitwise_or.reduce(masks[layouts], axis=1))
    return np.asarray(covered == np.prod(EXTENTS, axis=1)[layouts // PLACES].sum(axis=1))


@cache
def _masks(width: int, height: int) -> NDArray[np.uint64]:
    """Return the cells of each piece as bits, or 0 if it does not fit the board."""
    masks = np.zeros(len(EXTENTS) * PLACES, np.uint64)
    for piece in range(len(masks)):
        cells = cells_of(piece)
        if all(row < height and column < width for row, column in cells):
            masks[piece] = sum(1 << cell_number(cell) for cell in cells)
    return masks

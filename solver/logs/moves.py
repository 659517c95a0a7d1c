"""The rule of rules.py again, for a whole frontier of positions at once.

A position is one 64-bit key. What never changes (shapes, the other pieces' cells) stays in its layout:

    | layout's row: 15 bits | mines left: 6 bits | cell of log 6: 7 bits | ... | cell of log 1 |

Every piece is a rectangle, so two bytes describe it: the rows and the columns that it covers. A log
that slides along one axis meets only the pieces that share a bit with it on the other. OR those
into one byte, its lane, and the nearest bit ahead ends the slide. Drawn with bit 0 on the left:

    11--x-22    logs in the lane  11000011
    pushed      mines in it       00001000
    right       ahead of log 1    00111111
                nearest           00001000    not a log's bit, so a capture

A rock's bit counts as a log's. If the nearest bit is neither that nor a mine's, it is that of reeds,
and the log goes one step further, onto them. A move whose nearest bit is that of any other piece is
*unusual*, and `chains.py` plays it.

Bytes matter: numpy works through them several times as fast as through 64-bit boards.
"""

import numpy as np
from numpy.typing import NDArray

from solver.logs.chains import STRIDES, Chains, Flags, Outcomes
from solver.logs.layouts import GONE, PLACES, REEDS, ROCK, SHAPES, Ints, Layouts, log_count
from solver.logs.rules import MAX_LOGS, MAX_SIDE

Bytes = NDArray[np.uint8]

CELL_BITS = 7
CELL_MASK = (1 << CELL_BITS) - 1
MINES_SHIFT = CELL_BITS * MAX_LOGS
MINES_MASK = ((1 << MAX_LOGS) - 1) << MINES_SHIFT
LAYOUT_SHIFT = MINES_SHIFT + MAX_LOGS
MAX_BATCH = 1 << (63 - LAYOUT_SHIFT)
EMPTY_BOARD = sum(GONE << CELL_BITS * log for log in range(MAX_LOGS))

_STRIDES: Bytes = STRIDES.astype(np.uint8)
"""The strides as bytes, which wrap round at 256."""


def pack(cells: Ints, mines_left: int) -> Ints:
    """Return the key, in layout 0, of each row of log cells."""
    keys: Ints = cells @ (1 << CELL_BITS * np.arange(cells.shape[-1])) | mines_left << MINES_SHIFT
    return keys


def unpack(keys: Ints, logs: int) -> Bytes:
    """Return the logs' cells, one row for each log."""
    cells = (keys >> CELL_BITS * np.arange(logs)[:, None]).astype(np.uint8)
    cells &= CELL_MASK
    return cells


class Mover:
    """A batch of layouts, ready to make the moves of many of its positions at once."""

    def __init__(self, layouts: Layouts) -> None:
        assert len(layouts) <= MAX_BATCH
        self._logs = count = log_count(layouts)
        shapes, cells = np.divmod(layouts, PLACES)
        extents = (1 << np.array(SHAPES)[shapes[:, :count]].T) - 1
        fixed = 1 << np.array(np.divmod(cells[:, count:].T, MAX_SIDE))
        # Over (axis, piece, layout): each log as if it lay at the top left, the rest where they are.
        self._pieces = np.concatenate((extents, fixed), axis=1).astype(np.uint8)
        self._rocks, self._reeds = map(shapes[0].tolist().count, (ROCK, REEDS))
        self._unusual = np.flatnonzero((shapes > REEDS).any(axis=0))
        """The columns that hold an unusual piece in any layout."""
        self._chains = Chains(layouts) if len(self._unusual) else None
        self._mine_bits = (1 << np.arange(count, dtype=np.uint8))[:, None]
        self._shifts = np.tile(CELL_BITS * np.arange(count), len(_STRIDES))
        self._strides = _STRIDES.repeat(count)
        self.starts = pack(cells[:, :count], (1 << count) - 1) | np.arange(len(layouts)) << LAYOUT_SHIFT

    def expand(self, keys: Ints) -> tuple[Ints, Ints]:
        """Return every move that keeps as many logs as mines: its index in `keys`, and its new key."""
        cells = unpack(keys, self._logs)
        crossed, met, safe, unusual = self._slide(keys, cells)
        moves = np.flatnonzero(safe)
        # The moves come in runs: one for each log and direction.
        runs = np.arange(len(self._shifts) + 1) * len(keys)
        bounds = moves.searchsorted(runs)
        lengths = bounds[1:] - bounds[:-1]
        parents = moves - runs[:-1].repeat(lengths)

        starts, taken = np.concatenate([cells] * len(_STRIDES)).take(moves), met.take(moves)
        ends = starts + np.bitwise_count(crossed.take(moves)) * self._strides.repeat(lengths)
        ends += _ones(taken != 0) * (GONE - ends)
        changes = (ends ^ starts) << self._shifts.repeat(lengths)
        changes |= taken.astype(np.int64) << MINES_SHIFT
        children = keys.take(parents) ^ changes
        if self._chains is None or not unusual.any():
            return parents, children
        origins, outcomes = _played(self._chains, keys, cells, unusual)
        mines_left = self._chains.mine_bits(outcomes.layouts, outcomes.mines)
        results = (
            pack(outcomes.logs.T % PLACES, 0) | mines_left << MINES_SHIFT | outcomes.layouts << LAYOUT_SHIFT
        )
        kept = ~outcomes.lost
        return np.concatenate((parents, origins[kept])), np.concatenate((children, results[kept]))

    def mines_met(self, keys: Ints) -> Bytes:
        """Return a bit for each mine that a log meets, pushed or thrown, winning or not, over (log, push)."""
        cells = unpack(keys, self._logs)
        _, met, _, unusual = self._slide(keys, cells)
        pushed = np.moveaxis(met, 2, 0).reshape(self._logs, -1)
        if self._chains is None:
            return pushed
        _, outcomes = _played(self._chains, keys, cells, unusual)
        return np.hstack((pushed, self._chains.mine_bits(outcomes.layouts, outcomes.met).astype(np.uint8)))

    def _slide(self, keys: Ints, cells: Bytes) -> tuple[Bytes, Bytes, Flags, Flags]:
        """Return the bits crossed, the mines met, and which moves are safe and which unusual.

        Each is over (forwards or back, axis, log, position).
        """
        pieces = (
            self._pieces if self._pieces.shape[2] == 1 else self._pieces.take(keys >> LAYOUT_SHIFT, axis=2)
        )
        logs, mines, rocks, reeds = self._cover(pieces, keys, cells)
        solid = np.bitwise_or.reduce(_in_lanes(logs, logs))
        if self._rocks:
            solid |= np.bitwise_or.reduce(_in_lanes(logs, rocks))
        each_mine = _in_lanes(logs, mines)
        lanes = solid | np.bitwise_or.reduce(each_mine)
        if self._reeds:
            lanes |= np.bitwise_or.reduce(_in_lanes(logs, reeds))
        if self._chains:
            lanes |= (strange := np.bitwise_or.reduce(_in_lanes(logs, pieces[:, self._unusual])))
        nearest, gaps = _look_ahead(logs, lanes)
        stops = nearest & solid != 0
        met = np.zeros_like(nearest)
        reached = nearest & ~solid
        unusual = reached & strange != 0 if self._chains else np.zeros(0, bool)
        if self._chains:
            reached *= _ones(~unusual)
        for mine in each_mine[::-1]:
            met += met  # Faster than a shift.
            met += _ones(reached & mine != 0)
        if self._reeds:
            caught = reached * _ones(met == 0)
            gaps |= caught
            stops |= caught != 0
        captures = (met != 0) & (met & (met - 1) == 0)
        return gaps, met, captures | stops & (gaps != 0), unusual

    def _cover(self, pieces: Bytes, keys: Ints, cells: Bytes) -> tuple[Bytes, Bytes, Bytes, Bytes]:
        """Return the bits of logs, mines, rocks and reeds that are left, over (axis, piece, position)."""
        count = self._logs
        corners = np.array((cells // MAX_SIDE, cells & MAX_SIDE - 1))
        mines_left = (keys >> MINES_SHIFT).astype(np.uint8) & self._mine_bits
        logs = (pieces[:, :count] << corners) * _ones(cells != GONE)
        mines = pieces[:, count : 2 * count] * _ones(mines_left != 0)
        ground = pieces[:, 2 * count :]
        return logs, mines, ground[:, : self._rocks], ground[:, self._rocks : self._rocks + self._reeds]


def _played(chains: Chains, keys: Ints, cells: Bytes, unusual: Flags) -> tuple[Ints, Outcomes]:
    """Return the index in `keys` of each unusual move, and what came of it."""
    runs, parents = np.divmod(np.flatnonzero(unusual), len(keys))
    ways, logs = np.divmod(runs, len(cells))
    keys, places = keys.take(parents), cells.take(parents, axis=1).astype(np.int64)
    return parents, chains.push(keys >> LAYOUT_SHIFT, places, keys >> MINES_SHIFT, logs, ways)


def _in_lanes(logs: Bytes, obstacles: Bytes) -> Bytes:
    """Return each obstacle's bits if it is in a log's lane, or 0, over (obstacle, axis, log, position)."""
    along = obstacles.swapaxes(0, 1)[:, :, None]
    return along * _ones(along[:, ::-1] & logs[::-1] != 0)


def _look_ahead(logs: Bytes, lanes: Bytes) -> tuple[Bytes, Bytes]:
    """Return the nearest obstacle's bit and the free bits before it, towards the high bits and the low."""
    above, below = ~(logs | logs - 1), ~logs & logs - 1
    higher = lanes & above
    lowest = higher & -higher
    lower = lanes & below
    for shift in (1, 2, 4):
        lower |= lower >> shift
    return np.array((lowest, lower ^ lower >> 1)), np.array((above & lowest - 1, below & ~lower))


def _ones(flags: NDArray[np.bool_]) -> Bytes:
    """View flags as bytes. Multiplying by these is much faster than `np.where`, and the view saves a cast."""
    return flags.view(np.uint8)

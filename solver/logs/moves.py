"""The rule of rules.py again, for a whole frontier of positions at once.

A position is one 64-bit key. What never changes (shapes, where the mines lie) stays in its layout:

    | layout's row: 15 bits | mines left: 6 bits | cell of log 6: 7 bits | ... | cell of log 1 |

One table look-up tells where a piece would meet another in all four directions: a byte for each,
with bit s set if they overlap after s + 1 steps. OR the bytes of all obstacles, and the lowest bit
ends the slide:

    11--x-22  pushed right     log 2  00110000
                               mine   00001100
                               lowest 00000100   not a log's bit, so a capture, on step 3
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from solver.grid import Direction
from solver.logs.layouts import GONE, PLACES, SHAPES, Ints, Layouts, cell_number
from solver.logs.rules import MAX_LOGS, MAX_SIDE

CELL_BITS = 7
CELL_MASK = (1 << CELL_BITS) - 1
MINES_SHIFT = CELL_BITS * MAX_LOGS
MINES_MASK = ((1 << MAX_LOGS) - 1) << MINES_SHIFT
LAYOUT_SHIFT = MINES_SHIFT + MAX_LOGS
MAX_BATCH = 1 << (63 - LAYOUT_SHIFT)

_PIECES = len(SHAPES) * PLACES
_STRIDES = np.array([cell_number(direction.value) for direction in Direction])


@cache
def _meetings() -> NDArray[np.uint32]:
    """The four bytes for every pair of pieces, at `mover * _PIECES + obstacle`."""
    shape, cell = np.divmod(np.arange(_PIECES), PLACES)
    low = np.stack(np.divmod(cell, MAX_SIDE)).astype(np.int8)
    high = low + np.array(SHAPES, np.int8)[shape].T
    present = cell != GONE
    table = np.zeros((_PIECES, _PIECES, len(Direction)), np.uint8)
    for index, direction in enumerate(Direction):
        for step in range(1, MAX_SIDE):
            shift = step * np.array(direction.value, np.int8)[:, None]
            overlap = ((low + shift)[..., None] < high[:, None]) & ((high + shift)[..., None] > low[:, None])
            meet = overlap[0] & overlap[1] & present & present[:, None]
            table[..., index] |= meet.view(np.uint8) << (step - 1)
    return table.view(np.uint32).ravel()


def pack(cells: Ints, mines_left: int) -> Ints:
    """The key, in layout 0, of each row of log cells."""
    keys: Ints = cells @ (1 << CELL_BITS * np.arange(cells.shape[-1])) | mines_left << MINES_SHIFT
    return keys


def unpack(keys: Ints, logs: int) -> Ints:
    """The logs' cells, one row for each log."""
    return keys >> CELL_BITS * np.arange(logs)[:, None] & CELL_MASK


class Mover:
    """Makes the moves of a batch of layouts."""

    def __init__(self, layouts: Layouts) -> None:
        assert len(layouts) <= MAX_BATCH
        self._logs = count = layouts.shape[1] // 2
        cells = layouts[:, :count] % PLACES
        self._shapes = (layouts[:, :count] - cells).T.copy()
        self._mines = layouts[:, count:].T.copy()
        self._mine_bits = 1 << MINES_SHIFT + np.arange(count)
        self.starts = pack(cells, (1 << count) - 1) | np.arange(len(layouts)) << LAYOUT_SHIFT

    def expand(self, keys: Ints) -> tuple[Ints, Ints]:
        """Every move that keeps as many logs as mines: its index in `keys`, and the key it leads to."""
        layout = keys >> LAYOUT_SHIFT
        cells = unpack(keys, self._logs)
        logs = cells + self._shapes.take(layout, axis=1)
        mines = np.where(keys & self._mine_bits[:, None], self._mines.take(layout, axis=1), GONE)

        meetings = _meetings()
        movers = logs * _PIECES
        with_logs = meetings.take(movers + logs[:, None])
        with_logs[np.diag_indices(self._logs)] = 0
        with_mines = meetings.take(movers + mines[:, None]).reshape(self._logs, -1).view(np.uint8)
        # From here on, arrays are flat over (log, position, direction).
        any_log = np.bitwise_or.reduce(with_logs).ravel().view(np.uint8)
        anything = any_log | np.bitwise_or.reduce(with_mines)
        first = anything & -anything
        bump = first & any_log

        slides = np.flatnonzero(bump > 1)
        log, slid = self._log_and_position(slides, len(keys))
        travel = np.bitwise_count(first[slides] - 1) * _STRIDES[slides & 3]
        after_slides = keys[slid] + (travel << CELL_BITS * log)

        captures = np.flatnonzero(first != bump)
        met = self._mine_bits @ (with_mines.take(captures, axis=1) & first[captures] != 0)
        single = met & (met - 1) == 0
        captures, met = captures[single], met[single]
        log, captured = self._log_and_position(captures, len(keys))
        after_captures = keys[captured] - met + (GONE - cells.take(captures >> 2) << CELL_BITS * log)

        return np.concatenate((slid, captured)), np.concatenate((after_slides, after_captures))

    @staticmethod
    def _log_and_position(moves: Ints, positions: int) -> tuple[Ints, Ints]:
        pairs = moves >> 2
        log = pairs // positions
        return log, pairs - log * positions

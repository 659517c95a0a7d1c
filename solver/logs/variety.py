"""Telling an etude from near copies of the ones before it."""

from itertools import product

import numpy as np

from solver.logs.layouts import EXTENTS, PLACES, Ints
from solver.logs.rules import MAX_SIDE, Position


class Variety:
    """A set that admits no two layouts differing in only one piece, however turned, mirrored or shifted."""

    def __init__(self) -> None:
        self._seen: set[bytes] = set()

    def admit(self, layout: Ints) -> bool:
        remnants = _remnants(layout)
        if not self._seen.isdisjoint(remnants):
            return False
        self._seen.update(remnants)
        return True


def related(one: Position, other: Position) -> bool:
    """Say whether over half the pieces of the smaller etude lie on the same cells in the other."""
    pieces = [position.mines | {log.cells for log in position.logs} for position in (one, other)]
    return len(pieces[0] & pieces[1]) > min(map(len, pieces)) / 2


def _remnants(layout: Ints) -> list[bytes]:
    """Return a canonical form of the layout without each of its pieces in turn."""
    shapes, cells = np.divmod(layout, PLACES)
    # Twice a piece's centre gives its shape too: odd along the length of a log, even for a mine.
    centres = 2 * np.array(np.divmod(cells, MAX_SIDE)) + np.array(EXTENTS)[shapes].T - 1
    views = np.array([centres[::order] * [[y], [x]] for order, y, x in product((1, -1), repeat=3)])
    others = np.array([np.delete(np.arange(len(layout)), piece) for piece in range(len(layout))])
    rests = views[:, :, others]
    rests -= rests.min(axis=-1, keepdims=True) // 2 * 2
    forms = np.sort(rests[:, 0] * 2 * MAX_SIDE + rests[:, 1]).astype(np.uint8)
    return [min(form.tobytes() for form in forms[:, piece]) for piece in range(len(layout))]

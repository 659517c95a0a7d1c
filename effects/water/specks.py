"""Small things that the flow carries for a while: flecks of foam, splinters and petals."""

import numpy as np
from numpy.typing import NDArray

from effects.water.flow import Flow

SPECK = np.dtype(
    [
        ("at", np.complex64),  # window pixels, when it was last moved
        ("velocity", np.complex64),  # pixels a step
        ("straying", np.complex64),  # its own small velocity, by which a patch of them spreads
        ("heading", np.complex64),  # of length 1. The flow turns it as it would a short thread
        ("born", np.float32),  # in steps, as are the next two
        ("onset", np.float32),
        ("life", np.float32),
        ("look", np.int32),
    ]
)
_STRAYING = 0.09  # design units a step
_THREAD = 4  # design units: the length of that thread


class Specks:
    def __init__(self, most: int) -> None:
        self._most, self._rng = most, np.random.default_rng(most)
        self.all: NDArray[np.void] = np.zeros(0, SPECK)
        self.moved_at = 0
        """The step at which they were last moved."""
        self._new: list[tuple[complex, complex, float, float, int]] = []

    def add(self, at: complex, heading: complex, life: float, look: int, onset: float = 3) -> None:
        """Add one at the next move. It takes `onset` steps to appear, and `life` to fade away."""
        self._new.append((at, heading / abs(heading), onset, life, look))

    def clear(self) -> None:
        self.all, self._new = self.all[:0], []

    def move(self, now: int, flow: Flow, wet: NDArray[np.bool_]) -> None:
        """Bring the specks to the step `now`. Those on land go, and the oldest when there are too many."""
        steps, self.moved_at = now - self.moved_at, now
        if self._new:
            self._take_in(now, flow.grid.unit)
        if len(specks := self.all):
            at = specks["at"] + specks["velocity"] * steps
            thread = specks["heading"] * (_THREAD * flow.grid.unit)
            velocity, at_the_tip = flow.at(np.concatenate([at, at + thread])).reshape(2, -1)
            thread += (at_the_tip - velocity) * steps
            specks["at"], specks["velocity"] = at, velocity + specks["straying"]
            specks["heading"] = thread / (abs(thread) + 1e-6)
            alive = (now - specks["born"] < specks["life"]) & wet.take(flow.grid.cell_indices(at))
            self.all = specks if alive.all() else specks.compress(alive)

    def _take_in(self, now: int, unit: float) -> None:
        new = np.zeros(len(self._new), SPECK)
        new["at"], new["heading"], new["onset"], new["life"], new["look"] = zip(*self._new, strict=True)
        new["born"] = now
        new["straying"] = self._rng.normal(0, _STRAYING * unit, 2 * len(new)).view(complex)
        self.all, self._new = np.concatenate([self.all, new])[-self._most :], []

"""Floating things dip now and then, each in its turn, and send out a small ring."""

import random
from collections.abc import Callable, Sequence

from effects.scenery import Body
from effects.stage import Stage

_ROUND_SECONDS = 3.2
"""The time in which each floating thing dips once."""


class Bobbing:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._wait = 0.0
        self._turn = 0

    def update(self, dt: float, floating: Callable[[], Sequence[Body]]) -> None:
        self._wait -= dt
        if self._wait <= 0 and not self._stage.calm and (bodies := floating()):
            self._turn += 1
            self._stage.bob(bodies[self._turn % len(bodies)])
            self._wait = _ROUND_SECONDS / len(bodies) * random.uniform(0.6, 1.4)

"""Keeps the second click of a double click from landing on whatever the first has brought up."""

import math
from collections.abc import Hashable

from game.ui.events import CLICK_SLACK, Press

_SECONDS = 0.5


class DoubleClick:
    def __init__(self) -> None:
        self._first: tuple[Press, Hashable] | None = None
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age > _SECONDS:
            self._first = None

    def goes_astray(self, press: Press, target: Hashable | None, scale: float) -> bool:
        """Tell whether a press follows one on a control that has since given way to the `target`."""
        first = self._first
        is_astray = bool(
            first and first[1] != target and math.dist(first[0].at, press.at) <= CLICK_SLACK * scale
        )
        self._first, self._age = (press, target) if target and not is_astray else None, 0
        return is_astray

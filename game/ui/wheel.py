"""Tells a trackpad's swipe, which is dozens of small wheel events, from the notches of a mouse's wheel."""

import math

_SWIPE_PAUSE = 0.25
"""The seconds without an event after which the next one starts a new swipe."""
_SWIPE_STEP_SECONDS = 0.15


class WheelFilter:
    def __init__(self) -> None:
        self._since_event = self._since_step = math.inf
        self.is_swiping = False
        self.is_repeat = False
        """Whether the last step was a later one of its swipe."""

    def update(self, dt: float) -> None:
        self._since_event += dt
        self._since_step += dt
        if self._since_event > _SWIPE_PAUSE:
            self.is_swiping, self._since_step = False, math.inf

    def steps(self, whole: int, precise: float, across: float) -> int:
        """Return the steps that an event is worth: every notch, or an even pace for a swipe.

        A swipe is known by its fractions or its drift.
        """
        self._since_event = 0
        self.is_swiping |= precise != whole or across != 0
        if not whole or (self.is_swiping and self._since_step < _SWIPE_STEP_SECONDS):
            return 0
        self.is_repeat = self.is_swiping and self._since_step < math.inf
        self._since_step = 0
        return (1 if whole > 0 else -1) if self.is_swiping else whole

"""How finely the water is drawn, and the governor that chooses for a slow machine."""

from enum import StrEnum

FRAME_BUDGET = 1 / 60
WINDOW_FRAMES = 45
SLOW_WINDOWS = 3


class Quality(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class Governor:
    """Steps down when a quarter of the frames miss the budget, several windows in a row.

    It never steps up, so it cannot flicker. Make a new one when the window changes size.
    """

    def __init__(self) -> None:
        self.quality = Quality.HIGH
        self._window: list[float] = []
        self._slow_windows = 0

    def observe(self, frame_seconds: float) -> Quality:
        """Take one frame's busy time and return the quality to draw the next at."""
        self._window.append(frame_seconds)
        if len(self._window) == WINDOW_FRAMES:
            missed = sum(seconds > FRAME_BUDGET for seconds in self._window)
            self._slow_windows = self._slow_windows + 1 if 4 * missed > WINDOW_FRAMES else 0
            self._window.clear()
        if self._slow_windows == SLOW_WINDOWS:
            self._slow_windows = 0
            self.quality = Quality.MEDIUM if self.quality is Quality.HIGH else Quality.LOW
        return self.quality

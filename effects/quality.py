"""How finely the water is drawn, and the governor that chooses for a slow machine."""

from enum import StrEnum

FRAME_BUDGET = 1 / 60
HEADROOM = 0.55  # of the budget: frames this quick would fit it at the next quality up
WINDOW_FRAMES = 45
SLOW_WINDOWS = 3
QUICK_WINDOWS = 12
CAUTION = 4  # how many times longer the next wait is, after a step up that did not hold
HOLD_WINDOWS = 80


class Quality(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


_LEVELS = list(Quality)


class Governor:
    """Steps down when a quarter of the frames miss the budget, several windows in a row, and up when nine
    in ten leave headroom for much longer. Make a new one when the window or the renderer changes.
    """

    def __init__(self) -> None:
        self.quality = Quality.HIGH
        self._window: list[float] = []
        self._slow_windows = self._quick_windows = 0
        self._patience = QUICK_WINDOWS
        self._trial_windows = 0  # left until the last step up counts as having held

    def observe(self, frame_seconds: float) -> Quality:
        """Take one frame's busy time and return the quality to draw the next at."""
        self._window.append(frame_seconds)
        if len(self._window) == WINDOW_FRAMES:
            self._judge(self._window)
            self._window.clear()
        return self.quality

    def _judge(self, window: list[float]) -> None:
        missed = sum(seconds > FRAME_BUDGET for seconds in window)
        tight = sum(seconds > HEADROOM * FRAME_BUDGET for seconds in window)
        self._slow_windows = self._slow_windows + 1 if 4 * missed > len(window) else 0
        self._quick_windows = self._quick_windows + 1 if 10 * tight < len(window) else 0
        self._trial_windows = max(self._trial_windows - 1, 0)
        if self._slow_windows >= SLOW_WINDOWS and self.quality is not Quality.LOW:
            self._patience *= CAUTION if self._trial_windows else 1
            self._step(1, trial_windows=0)
        elif self._quick_windows >= self._patience and self.quality is not Quality.HIGH:
            self._step(-1, trial_windows=HOLD_WINDOWS)

    def _step(self, down: int, trial_windows: int) -> None:
        self.quality = _LEVELS[_LEVELS.index(self.quality) + down]
        self._slow_windows = self._quick_windows = 0
        self._trial_windows = trial_windows

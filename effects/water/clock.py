"""The fixed steps in which everything on the stage moves, so that no frame rate changes what happens."""

STEP_SECONDS = 1 / 60
MOST_STEPS = 4
"""The most steps in one frame. After a longer stall, the rest of the time is dropped."""
_LOCK_RANGE = 0.1  # a frame within this share of a step takes exactly one


class Clock:
    def __init__(self) -> None:
        self.lag = 0.0
        """How much of a step has passed since the last one. Drawing makes up for it."""

    def steps(self, seconds: float) -> list[float]:
        """Let a frame pass. For each step that falls in it, return how much of it has passed by then."""
        length = min(max(seconds / STEP_SECONDS, 0), MOST_STEPS)
        # Near the step rate, lock on to it: jitter would otherwise make frames of no step and of two.
        if abs(length - 1) < _LOCK_RANGE:
            self.lag = 0.0
            return [1.0]
        before, count = self.lag, int(self.lag + length + 1e-6)
        self.lag = max(before + length - count, 0)
        return [min((step + 1 - before) / length, 1) for step in range(count)]

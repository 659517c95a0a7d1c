"""The fixed steps in which a pool moves, so that no frame rate changes what happens."""

from collections.abc import Iterator

STEP_SECONDS = 1 / 120
"""The length of a step. The hardest throw goes less than a log's radius in one, so it skips nothing."""


class Clock:
    def __init__(self) -> None:
        self.pace = 1.0
        """The pool's seconds to a real one, which may change from one step to the next."""
        self._owed = 0.0

    @property
    def lag(self) -> float:
        """The pool's seconds since the last step. Drawing makes up for them."""
        return self._owed * self.pace

    def steps(self, seconds: float) -> Iterator[None]:
        """Let a frame pass, and yield for each step that falls in it."""
        self._owed += seconds
        while self._owed > STEP_SECONDS / self.pace - 1e-9:
            self._owed -= STEP_SECONDS / self.pace
            yield

"""When the next frame begins."""

_VSYNC_PERIOD_SHARE = 0.95
"""The share of a frame that the clock allows with vsync. It holds frames back only if the driver does not."""
_LEAST_RATE = 59
"""The lowest rate that counts as the waves' 60 steps a second, which a display of 59.94 hertz has to."""
_UNWATCHED_AFTER_SECONDS = 3.0
_UNWATCHED_FRAME_SECONDS = 1 / 15  # the slowest at which the waves keep their speed
_HIDDEN_FRAME_SECONDS = 0.2


def pictures_to_a_frame(hertz: float) -> int:
    """Return how many of a display's pictures show each frame: the most that leave 60 frames a second."""
    return max(1, int(hertz / _LEAST_RATE))


class Pacer:
    """A clock for frames. pygame's counts whole milliseconds, which would make 60 a second 62.5."""

    def __init__(self, now: float) -> None:
        self._due = self._watched_at = now
        self.is_resting = False
        """Whether frames are few because nobody is looking. Then their cost says nothing of the machine."""

    def pause(self, now: float, frame_seconds: float, *, vsync: bool, watched: bool, hidden: bool) -> float:
        """Return how long to sleep after a frame that ends `now`."""
        if watched:
            self._watched_at = now
        self.is_resting = hidden or now - self._watched_at > _UNWATCHED_AFTER_SECONDS
        if self.is_resting:
            period = _HIDDEN_FRAME_SECONDS if hidden else _UNWATCHED_FRAME_SECONDS
        else:
            period = frame_seconds * (_VSYNC_PERIOD_SHARE if vsync else 1)
        # A late frame is made up for by the next few, but a stall is not.
        self._due = max(self._due + period, now - 2 * frame_seconds)
        return max(0.0, self._due - now)

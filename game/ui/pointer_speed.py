"""How fast the pointer is moving, which decides how hard a thing is thrown."""

from collections import deque

from pygame import Vector2

_MEMORY_SECONDS = 0.06
"""The time over which speed is taken. It bridges a skipped frame, yet a hand at rest throws nothing."""


class PointerSpeed:
    def __init__(self, start: Vector2) -> None:
        self._trail = deque([(0.0, start.copy())])
        self._frame_seconds = 1 / 60

    def note(self, place: Vector2, dt: float) -> None:
        """Note the pointer's place, in any unit, once a frame."""
        self._frame_seconds = dt or self._frame_seconds
        now = self._trail[-1][0] + dt
        self._trail.append((now, place.copy()))
        while now - self._trail[1][0] >= _MEMORY_SECONDS:
            self._trail.popleft()

    def reaching(self, place: Vector2) -> Vector2:
        """Return the speed, in units a second, of a pointer that is here one frame after the last note."""
        (then, there), (now, _) = self._trail[0], self._trail[-1]
        return (place - there) / (now + self._frame_seconds - then)

"""Notices that the game died while it was starting OpenGL."""

from contextlib import suppress
from pathlib import Path

import filelock

MARKER = "starting-opengl"
_FRAMES = 5


class Trial:
    """A file in the data folder that is there from just before OpenGL starts until it has drawn a little.

    A lock is held meanwhile, so that another launch does not take the file for the trace of a crash.
    """

    def __init__(self, folder: Path) -> None:
        self._marker, self._lock = folder / MARKER, filelock.FileLock(folder / "opengl.lock")
        self._frames_left = 0

    def last_one_crashed(self) -> bool:
        """Answer once for each crash."""
        try:
            self._marker.stat()
            with self._lock.acquire(blocking=False):
                self._marker.unlink()
        except OSError:
            return False  # There is no marker, its maker lives, or the folder cannot be written.
        return True

    def begin(self) -> None:
        self._frames_left = _FRAMES
        with suppress(OSError):  # Another launch is on trial, or the store has told of the folder.
            self._lock.acquire(blocking=False)
            self._marker.touch()

    def note_frame(self) -> None:
        self._frames_left -= 1
        if self._frames_left == 0:
            self.end()

    def end(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):  # It was never made.
                self._marker.unlink()
            self._lock.release()

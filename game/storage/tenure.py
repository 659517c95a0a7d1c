"""Owning the saved data, which one copy of the game does at a time.

The owner holds a lock, which the system frees if it dies. A copy that wants the lock knocks: it makes an
empty file, which the owner looks out for. All of this is done by a thread, so that no frame waits for it.
"""

import threading
import time
from collections.abc import Hashable
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import filelock

from game.model.records import SavedData
from game.storage import database, transfer
from game.storage.reading import Reading, read_file, read_or_set_aside
from solver.errors import BadInput
from solver.messages import say

Statement = tuple[str, tuple[object, ...]]

_LOCK_NAME, _KNOCK_NAME = "millpond.lock", "knock"
_POLL_SECONDS, _RETRY_SECONDS = 0.05, 1.0
_PATIENCE_SECONDS = 2.0
"""The time after which an owner that has not let go is reported, and asked again."""


class Tenure:
    """One spell of ownership: take the lock, read the file once, write until told to end, and let go."""

    def __init__(self, folder: Path, replacement: bytes | None = None) -> None:
        """Start the thread. A `replacement` takes the file's place before that is read."""
        self.replaces, self._replacement = replacement is not None, replacement
        self.kept: Path | None = None
        """The copy of what was replaced."""
        self.answered = threading.Event()
        """The event that the first try at the lock and the file has ended, either way."""
        self.reading: Reading | None = None
        """The file's content, which is None until the lock is held and the file is read."""
        self.glimpse = SavedData()
        """The data that the file held when the lock was refused, to play with but never to write back."""
        self.obstacle: Exception | None = None
        """The reason why the last try at reading or writing failed."""
        self.is_wanted = False
        """Whether another copy is knocking. Work that cannot be written keeps the door shut."""
        self._path, self._knock = folder / database.FILE_NAME, folder / _KNOCK_NAME
        self._lock = filelock.FileLock(folder / _LOCK_NAME)
        self._writes: SimpleQueue[tuple[Hashable, Statement]] = SimpleQueue()
        self._rounds_written = 0
        self._ending, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="saving", daemon=True)
        self._thread.start()

    def write(self, row: Hashable, sql: str, *values: object) -> None:
        """Queue a statement, in place of any for the same `row` that is still waiting."""
        self._writes.put((row, (sql, values)))

    def packed(self) -> bytes:
        """Wait until all that is queued has been written, and return the whole file."""
        # A round that is under way may have missed the last writes, but the one after it cannot.
        awaited, deadline = self._rounds_written + 2, time.monotonic() + 2 * _PATIENCE_SECONDS
        try:
            while self._rounds_written < awaited:
                if time.monotonic() > deadline:
                    raise TimeoutError
                time.sleep(_POLL_SECONDS)
            return transfer.packed(self._path)
        except database.TROUBLES as error:
            raise BadInput(say("The saved data cannot be read just now. Please try again.")) from error

    def end(self) -> None:
        """Let go as soon as everything is written. It returns at once."""
        self._ending.set()

    def close(self) -> None:
        """Let go, and return when everything is written or has failed once more."""
        self._ending.set()
        self._closing.set()
        self._thread.join()

    def _run(self) -> None:
        while not (self.reading or self._ending.is_set()):
            try:
                self._take_lock()
                if self._replacement is not None:
                    self.kept, self._replacement = transfer.put_in_place(self._path, self._replacement), None
                self.reading, self.obstacle = read_or_set_aside(self._path), None
            except Exception as error:  # noqa: BLE001 - the player is shown it
                if not (self._lock.is_locked or self.answered.is_set()):
                    self._take_glimpse()
                self._lock.release()
                self.obstacle = error
            self.answered.set()
            self._ending.wait(0 if self.reading else _RETRY_SECONDS)
        if self.reading:
            self._keep_writing()
            self._lock.release()

    def _take_lock(self) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.is_locked:
            try:
                self._lock.acquire(blocking=False)
            except filelock.Timeout:
                self._knock.touch()
                if self._ending.wait(_POLL_SECONDS) or time.monotonic() > deadline:
                    self._knock.unlink(missing_ok=True)
                    raise
        self._knock.unlink(missing_ok=True)

    def _take_glimpse(self) -> None:
        try:
            self.glimpse = read_file(self._path).data
        except database.TROUBLES:
            return  # The player is told of the lock, and of the file's own trouble once the lock is had.

    def _keep_writing(self) -> None:
        waiting: dict[Hashable, Statement] = {}
        while True:
            # Read first, so that all that was queued before the end is in this round.
            is_ending, is_closing = self._ending.is_set(), self._closing.is_set()
            while not self._writes.empty():
                row, statement = self._writes.get()
                waiting.pop(row, None)  # It goes to the end, so that writes keep their order.
                waiting[row] = statement
            try:
                self._commit(waiting)
                self._rounds_written += 1
                waiting, self.obstacle, self.is_wanted = {}, None, self._knock.exists()
            except Exception as error:  # noqa: BLE001 - the player is shown it
                self.obstacle, self.is_wanted = error, False
            if is_closing or (is_ending and not waiting):
                return
            self._closing.wait(_RETRY_SECONDS if waiting else _POLL_SECONDS)

    def _commit(self, batch: dict[Hashable, Statement]) -> None:
        if batch:
            with closing(database.connect(self._path)) as connection, database.writing(connection):
                for sql, values in batch.values():
                    connection.execute(sql, values)

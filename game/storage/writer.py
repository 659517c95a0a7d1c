"""A thread that writes to the file, and reads it again on request, so that no frame waits for the disk."""

import sqlite3
import threading
from collections.abc import Callable, Hashable
from contextlib import closing
from pathlib import Path

from game.storage import database
from game.storage.reading import Reading, read_file

Statement = tuple[str, tuple[object, ...]]

_RETRY_SECONDS, _READ_RETRY_SECONDS = 5, 1
TROUBLES = (sqlite3.Error, OSError, database.TooNew, database.Damaged)


class Writer:
    def __init__(self, path: Path, on_failure: Callable[[Exception], None], *, held: bool) -> None:
        """A writer that is `held` writes nothing until it is released. Meanwhile it tries to read."""
        self._path = path
        self._on_failure = on_failure
        self._waiting: dict[Hashable, Statement] = {}
        self._changed = threading.Condition()
        self._closing = False
        self._held = self._wants_reading = held
        self._reading: Reading | None = None
        self._thread = threading.Thread(target=self._run, name="saving", daemon=True)
        self._thread.start()

    def write(self, row: Hashable, sql: str, *values: object) -> None:
        """A later write to the same `row` replaces one that is still waiting."""
        with self._changed:
            self._waiting.pop(row, None)  # It goes to the end of the queue, so that writes keep their order.
            self._waiting[row] = sql, values
            if self._reading and not self._held:
                self._reading, self._wants_reading = None, True
            self._changed.notify()

    def withdraw(self, row: Hashable) -> None:
        with self._changed:
            self._waiting.pop(row, None)

    def read_again(self) -> None:
        """Once all that is waiting has been written."""
        with self._changed:
            self._wants_reading = True
            self._changed.notify()

    def take_reading(self) -> Reading | None:
        """Unless the writer is held, it includes every write that was asked for."""
        with self._changed:
            reading, self._reading = self._reading, None
        return reading

    def release(self) -> None:
        with self._changed:
            self._held, self._reading = False, None
            self.read_again()

    def close(self) -> None:
        """Returns when all is written, or has failed once more."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        failing = last_round = False
        while not last_round:
            with self._changed:
                if failing:
                    rest = _READ_RETRY_SECONDS if self._held else _RETRY_SECONDS
                    self._changed.wait_for(lambda: self._closing, rest)
                self._changed.wait_for(
                    lambda: self._closing or self._wants_reading or (self._waiting and not self._held)
                )
                held, last_round, batch = self._held, self._closing, {}
                if not held:
                    batch, self._waiting = self._waiting, {}
            try:
                self._commit(batch)
                batch = {}
                if self._wants_reading and not last_round:
                    self._read(held)
                failing = False
            except TROUBLES as error:
                if batch and not failing:
                    self._on_failure(error)
                failing = True
                with self._changed:
                    unwritten = {row: each for row, each in batch.items() if row not in self._waiting}
                    self._waiting = unwritten | self._waiting

    def _read(self, held: bool) -> None:
        reading = read_file(self._path)
        with self._changed:
            if held == self._held and (held or not self._waiting):
                self._reading, self._wants_reading = reading, False

    def _commit(self, batch: dict[Hashable, Statement]) -> None:
        if not batch:
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # A connection for each batch follows the path, should another copy set the file aside.
        with closing(database.connect(self._path)) as connection, database.writing(connection):
            for sql, values in batch.values():
                connection.execute(sql, values)

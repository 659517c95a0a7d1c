"""A thread that writes to the file, so that no frame waits for the disk."""

import sqlite3
import threading
from collections.abc import Callable, Hashable
from contextlib import closing
from pathlib import Path

from game.storage import database

Statement = tuple[str, tuple[object, ...]]

_RETRY_SECONDS = 5


class Writer:
    def __init__(self, path: Path, on_failure: Callable[[Exception], None]) -> None:
        self._path = path
        self._on_failure = on_failure
        self._waiting: dict[Hashable, Statement] = {}
        self._changed = threading.Condition()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="saving", daemon=True)
        self._thread.start()

    def write(self, row: Hashable, sql: str, *values: object) -> None:
        """A later write to the same `row` replaces one that is still waiting."""
        with self._changed:
            self._waiting.pop(row, None)  # It goes to the end of the queue, so that writes keep their order.
            self._waiting[row] = sql, values
            self._changed.notify()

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
                    self._changed.wait_for(lambda: self._closing, _RETRY_SECONDS)
                self._changed.wait_for(lambda: self._waiting or self._closing)
                batch, self._waiting, last_round = self._waiting, {}, self._closing
            try:
                self._commit(batch)
                failing = False
            except (sqlite3.Error, OSError, database.TooNew, database.Damaged) as error:
                if not failing:
                    self._on_failure(error)
                failing = True
                with self._changed:
                    self._waiting = {
                        row: each for row, each in batch.items() if row not in self._waiting
                    } | self._waiting

    def _commit(self, batch: dict[Hashable, Statement]) -> None:
        if not batch:
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # A connection for each batch follows the path, should another copy set the file aside.
        with closing(database.connect(self._path)) as connection, database.writing(connection):
            for sql, values in batch.values():
                connection.execute(sql, values)

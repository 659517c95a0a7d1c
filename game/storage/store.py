"""The game's view of saved data. Each change touches only its own row, so two copies can share a file."""

import json
import os
import sqlite3
import time
from collections import Counter, deque
from collections.abc import Hashable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import platformdirs

from game.model.kind import Assist
from game.model.origin import Origin
from game.model.records import (
    UNTOUCHED,
    DailyResult,
    PuzzleKey,
    PuzzleRecord,
    Result,
    SavedAttempt,
    SavedData,
    Score,
)
from game.model.settings import Settings
from game.model.stars import Aid
from game.model.wording import counted
from game.storage import database
from game.storage.reading import BadRow, Reading, origin_text, read_file
from game.storage.writer import TROUBLES, Writer

FILE_NAME = "millpond.sqlite3"
EARLIER_DRAFT = "{} (earlier)"
"""The key that a kind's saved draft moves to, if a new one was begun while the file was locked."""
_ROW_NAMES = {
    "attempts": "unfinished puzzle",
    "results": "result",
    "puzzles": "shelf record",
    "settings": "setting",
    "assists": "setting",
    "drafts": "draft",
    "scores": "high score",
    "earlier_scores": "high score",
    "dailies": "daily result",
    "daily_results": "daily result",
}


def data_folder() -> Path:
    return Path(os.environ.get("MILLPOND_HOME") or platformdirs.user_data_dir("Millpond", appauthor=False))


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[str] = deque()
        """What the player has to be told."""
        self.data = SavedData()
        self.readings = 0
        """Counts the times that `data` has been read anew from the file."""
        self._path = folder / FILE_NAME
        self._writer: Writer | None = None
        self._unread = False
        reading = Reading(self.data, [])
        try:
            reading = self._first_reading()
        except database.TooNew:
            self.notices.append(
                f"{self._path} is from a newer version of Millpond and is left untouched. "
                "You can play, but nothing will be saved."
            )
            return
        except (sqlite3.Error, OSError) as error:
            self._unread = True
            self.notices.append(
                f"Your saved data in {folder} cannot be read just now ({error}). You can play on. "
                "It is left as it is, and Millpond will read it and save again as soon as it can."
            )
        self.data = reading.data
        self._writer = Writer(self._path, self._cannot_save, held=self._unread)
        self._set_aside(reading.bad_rows)

    def read_again(self) -> None:
        """Another copy of the game may have saved something. `update` takes it in."""
        if self._writer and not self._unread:
            self._writer.read_again()

    def update(self) -> None:
        """Once a frame."""
        reading = self._writer and self._writer.take_reading()
        if reading and self._unread:
            self._join(reading)
        elif reading:
            self.data = reading.data
            self.readings += 1
            self._set_aside(reading.bad_rows)

    def close(self) -> None:
        if self._unread:
            try:
                self._join(read_file(self._path))
            except TROUBLES as error:
                self._cannot_save(error)
        if self._writer:
            self._writer.close()

    def now(self) -> float:
        """Later than anything played so far, even if the computer's clock was once ahead."""
        latest = max((attempt.played_at for attempt in self.data.attempts.values()), default=0)
        return max(time.time(), latest + 0.001)

    def change_settings(self, settings: Settings) -> None:
        before, self.data.settings = asdict(self.data.settings), settings
        for name, value in asdict(settings).items():
            if value != before[name]:
                self._write(("setting", name), "REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def assist_on(self, assist: Assist) -> bool:
        return self.data.assists.get(assist.name, assist.default)

    def switch_assist(self, assist: Assist) -> None:
        enabled = self.data.assists[assist.name] = not self.assist_on(assist)
        self._write(("assist", assist.name), "REPLACE INTO assists VALUES (?, ?)", assist.name, enabled)

    def add_result(self, key: PuzzleKey, result: Result) -> None:
        old = self.data.results.get(key, result)
        times = (each.seconds for each in (old, result) if each.seconds is not None)
        best = self.data.results[key] = Result(max(old.stars, result.stars), min(times, default=None))
        self._write(
            ("result", key),
            """INSERT INTO results VALUES (?, ?, ?, ?) ON CONFLICT (kind, puzzle) DO UPDATE
               SET stars = max(stars, excluded.stars),
                   seconds = coalesce(min(seconds, excluded.seconds), seconds, excluded.seconds)""",
            *key,
            *best,
        )

    def save_attempt(self, key: PuzzleKey, attempt: SavedAttempt) -> None:
        self.data.attempts[key] = attempt
        origin, moves, cursor, seconds, aids, played_at, helped = attempt
        row = origin_text(origin), json.dumps(moves), cursor, seconds, json.dumps(aids), played_at
        sql = "REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._write(("attempt", key), sql, *key, *row, json.dumps(helped))

    def save_clock(self, key: PuzzleKey, seconds: float) -> None:
        """This and `save_aids` leave the moves alone, which another copy may be making."""
        self._amend(key, "seconds", "max(seconds, ?)", seconds, seconds)

    def save_aids(self, key: PuzzleKey, aids: tuple[Aid, ...]) -> None:
        self._amend(key, "aids", "?", aids, json.dumps(aids))

    def _amend(self, key: PuzzleKey, column: str, formula: str, value: Any, stored: object) -> None:
        if key in self.data.attempts:
            self.data.attempts[key] = self.data.attempts[key]._replace(**{column: value})
            sql = f"UPDATE attempts SET {column} = {formula} WHERE kind = ? AND puzzle = ?"
            self._write((column, key), sql, stored, *key)

    def change_record(self, key: PuzzleKey, record: PuzzleRecord) -> None:
        before, self.data.puzzles[key] = self.data.puzzle(key), record
        for column, old, new in zip(record._fields, before, record, strict=True):
            if old != new:
                sql = f"""INSERT INTO puzzles (kind, puzzle, {column}) VALUES (?, ?, ?)
                          ON CONFLICT (kind, puzzle) DO UPDATE SET {column} = excluded.{column}"""
                self._write(("record", column, key), sql, *key, new)

    def line_up(self, key: PuzzleKey, origin: Origin, played_at: float) -> None:
        """Make it the latest attempt without touching its moves, which another copy may be making."""
        self.data.attempts[key] = self.data.attempts.get(key, UNTOUCHED)._replace(
            origin=origin, played_at=played_at
        )
        self._write(
            ("line up", key),
            """INSERT INTO attempts VALUES (?, ?, ?, '[]', 0, 0, '[]', ?, '[]')
               ON CONFLICT (kind, puzzle) DO UPDATE
               SET origin = excluded.origin, played_at = excluded.played_at""",
            *key,
            origin_text(origin),
            played_at,
        )

    def forget_attempt(self, key: PuzzleKey) -> None:
        """Spares an attempt that another copy of the game has saved since."""
        if attempt := self.data.attempts.pop(key, None):
            sql = "DELETE FROM attempts WHERE kind = ? AND puzzle = ? AND played_at <= ?"
            self._write(("attempt", key), sql, *key, attempt.played_at)

    def save_draft(self, kind: str, text: str) -> None:
        self.data.drafts[kind] = text
        self._write(("draft", kind), "REPLACE INTO drafts VALUES (?, ?)", kind, text)

    def add_score(self, kind: str, score: Score) -> None:
        self.data.scores.setdefault(kind, []).append(score)
        self._write(("score", kind, score), "INSERT INTO scores VALUES (?, ?, ?, ?)", kind, *score)

    def add_daily(self, day: str, kind: str) -> None:
        self.data.dailies.add((day, kind))
        self._write(("daily", day, kind), "REPLACE INTO dailies VALUES (?, ?)", day, kind)

    def add_daily_result(self, day: str, kind: str, result: DailyResult) -> None:
        """The first one stands."""
        self.data.daily_results.setdefault((day, kind), result)
        sql = "INSERT OR IGNORE INTO daily_results VALUES (?, ?, ?, ?, ?, ?)"
        self._write(("daily result", day, kind), sql, day, kind, *self.data.daily_results[day, kind])

    def set_aside_puzzle(self, key: PuzzleKey, reason: str) -> None:
        """For a puzzle whose code, or whose saved moves, turn out to be unreadable."""
        content = ascii([*key, self.data.attempts.get(key)])
        self._write(("unreadable", key), "INSERT INTO unreadable VALUES ('attempts', ?)", content)
        self.forget_attempt(key)
        self.notices.append(
            f"One saved puzzle cannot be read, and was skipped. {reason} Nothing else is lost."
        )

    def _set_aside(self, rows: Sequence[BadRow]) -> None:
        for table, rowid, content in rows:
            self._write(("unreadable", table, rowid), "INSERT INTO unreadable VALUES (?, ?)", table, content)
            self._write(("remove", table, rowid), f"DELETE FROM {table} WHERE rowid = ?", rowid)
        if rows:
            counts = Counter(_ROW_NAMES[row.table] for row in rows)
            skipped = ", ".join(counted(count, name) for name, count in counts.items())
            self.notices.append(
                f"Some saved data cannot be read, and was skipped: {skipped}. All the rest is kept."
            )

    def _join(self, reading: Reading) -> None:
        """The file can be read at last. What was played meanwhile is added to it, and replaces nothing."""
        assert self._writer is not None
        theirs = reading.data
        for key, earlier in theirs.attempts.items():
            ours = self.data.attempts.get(key)
            if earlier.moves and ours and ours.moves:
                self.save_attempt(key, ours.after(earlier))
            elif earlier.moves:
                for column in ("attempt", "aids"):
                    self._writer.withdraw((column, key))
        for kind, text in theirs.drafts.items():
            if self.data.drafts.get(kind, text) != text:
                self.save_draft(EARLIER_DRAFT.format(kind), text)
                self.notices.append("Your earlier draft is kept: open the editor anew, and Undo leads to it.")
        self._unread = False
        self._writer.release()

    def _write(self, row: Hashable, sql: str, *values: object) -> None:
        if self._writer:
            self._writer.write(row, sql, *values)

    def _first_reading(self) -> Reading:
        path = self._path
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            if path.exists() and database.is_empty(path):
                self.notices.append(f"Your saved data, {path}, is an empty file, so Millpond starts afresh.")
                path.unlink()
            return read_file(path)
        except database.Damaged:
            aside = path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.sqlite3")
            path.rename(aside)
            self.notices.append(
                f"Your saved data was damaged, so Millpond starts afresh. It is kept as {aside}"
            )
            return Reading(SavedData(), [])

    def _cannot_save(self, error: Exception) -> None:
        self.notices.append(f"Millpond cannot save in {self.folder} ({error}). You can play on.")

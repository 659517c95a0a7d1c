"""The game's view of saved data. Each change touches only its own row, so two copies can share a file."""

import json
import os
import sqlite3
import time
from collections import deque
from collections.abc import Hashable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import platformdirs

from game.model.kind import Assist
from game.model.origin import Origin
from game.model.records import UNTOUCHED, PuzzleKey, Result, SavedAttempt, SavedData, Score
from game.model.settings import Settings
from game.storage import database
from game.storage.writer import Writer

FILE_NAME = "millpond.sqlite3"


def data_folder() -> Path:
    return Path(os.environ.get("MILLPOND_HOME") or platformdirs.user_data_dir("Millpond", appauthor=False))


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[str] = deque()
        """What the player has to be told."""
        self.data = SavedData()
        self._writer: Writer | None = None
        path = folder / FILE_NAME
        try:
            self.data = self._load(path)
        except database.TooNew:
            self.notices.append(
                f"{path} is from a newer version of Millpond and is left untouched. "
                "You can play, but nothing will be saved."
            )
            return
        except (sqlite3.Error, OSError) as error:
            self._cannot_save(error)
        self._writer = Writer(path, self._cannot_save)

    def close(self) -> None:
        if self._writer:
            self._writer.close()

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
        origin, moves, cursor, seconds, aids, played_at = attempt
        row = database.origin_text(origin), json.dumps(moves), cursor, seconds, json.dumps(aids), played_at
        self._write(("attempt", key), "REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *key, *row)

    def line_up(self, key: PuzzleKey, origin: Origin, played_at: float) -> None:
        """Make it the latest attempt without touching its moves, which another copy may be making."""
        self.data.attempts[key] = self.data.attempts.get(key, UNTOUCHED)._replace(
            origin=origin, played_at=played_at
        )
        self._write(
            ("line up", key),
            """INSERT INTO attempts VALUES (?, ?, ?, '[]', 0, 0, '[]', ?) ON CONFLICT (kind, puzzle) DO UPDATE
               SET origin = excluded.origin, played_at = excluded.played_at""",
            *key,
            database.origin_text(origin),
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

    def _write(self, row: Hashable, sql: str, *values: object) -> None:
        if self._writer:
            self._writer.write(row, sql, *values)

    def _load(self, path: Path) -> SavedData:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with closing(database.connect(path)) as connection:
                return database.load(connection)
        except database.Damaged:
            aside = path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.sqlite3")
            path.rename(aside)
            self.notices.append(
                f"Your saved data was damaged, so Millpond starts afresh. It is kept as {aside}"
            )
            return SavedData()

    def _cannot_save(self, error: Exception) -> None:
        self.notices.append(f"Millpond cannot save in {self.folder} ({error}). You can play on.")

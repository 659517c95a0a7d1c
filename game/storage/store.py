"""Saved data as the game sees it. Each change is made in memory, and its row is written by the owner."""

import json
import os
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import asdict
from enum import Enum, auto
from pathlib import Path

import platformdirs

from game.model.kind import Assist
from game.model.records import (
    DailyResult,
    ParClaim,
    PondThing,
    PuzzleKey,
    PuzzleRecord,
    Result,
    RunScore,
    SavedAttempt,
    Score,
)
from game.model.settings import Settings
from game.storage.reading import origin_text
from game.storage.tenure import Tenure
from solver.messages import say, side_by_side

_ALL_ELSE_IS_KEPT = say("Nothing else is lost.")
_MOMENT = 0.001
"""The least time between two saved moves, in seconds."""


def data_folder() -> Path:
    return Path(os.environ.get("MILLPOND_HOME") or platformdirs.user_data_dir("Millpond", appauthor=False))


class Access(Enum):
    """How this copy of the game stands with the file. Only the owner's changes are written."""

    WAITING = auto()
    OWNED = auto()
    HANDED_OVER = auto()
    UNSAVED = auto()
    """The player has chosen to play without saving."""


class Store:
    def __init__(self, folder: Path) -> None:
        """Ask for the file, and wait for the first answer, which may take a few seconds."""
        self.folder = folder
        self.notices: deque[str] = deque()
        """What the player has to be told."""
        self._tenures: list[Tenure] = []
        self._told = ""
        self.take()
        self.tenure.answered.wait()
        self.data = self.tenure.glimpse
        self.update()

    @property
    def tenure(self) -> Tenure:
        return self._tenures[-1]

    @property
    def saving_trouble(self) -> str:
        """The reason why the owner's changes are not reaching the disk. It is empty if they are."""
        if self.access is Access.OWNED and (error := self.tenure.obstacle):
            return say(
                "Millpond cannot save in {folder} ({cause}). You can play on while it keeps trying.",
                folder=self.folder,
                cause=str(error),
            )
        return ""

    @property
    def is_saving(self) -> bool:
        return self.access is Access.OWNED and not self.saving_trouble

    def take(self) -> None:
        """Ask for the file, from whichever copy has it. `update` then replaces `data` with what it holds."""
        self.access = Access.WAITING
        self._tenures.append(Tenure(self.folder))

    def replace_all(self, content: bytes) -> None:
        """Put other saved data in the file's place. The settings suit this computer, and stay as they are."""
        self.let_go(Access.WAITING)
        self._tenures.append(Tenure(self.folder, content))

    def let_go(self, access: Access) -> None:
        """Give up the file, once all that is queued has been written."""
        self.access = access
        self.tenure.end()

    def update(self) -> None:
        """Take in what the thread has found, once a frame."""
        if self.access is Access.WAITING and (reading := self.tenure.reading):
            settings, self.access, self.data = self.data.settings, Access.OWNED, reading.data
            if self.tenure.replaces:
                self.change_settings(settings)
            if kept := self.tenure.kept:
                self.notices.append(
                    say("Your earlier progress is kept as {path}, which can be imported.", path=str(kept))
                )
            self.notices += reading.notices
            for table, rowid, content in reading.bad_rows:
                self._set_aside(table, content)
                self.tenure.write((table, rowid), f"DELETE FROM {table} WHERE rowid = ?", rowid)
        told, self._told = self._told, self.saving_trouble
        if self._told and not told:
            self.notices.append(self._told)

    def close(self) -> None:
        for tenure in self._tenures:
            tenure.close()

    def now(self) -> float:
        """Return a time later than anything played so far, even if the computer's clock was once ahead."""
        latest = max((attempt.played_at for attempt in self.data.attempts.values()), default=0)
        return max(time.time(), latest + _MOMENT)

    def change_settings(self, settings: Settings) -> None:
        before, self.data.settings = asdict(self.data.settings), settings
        for name, value in asdict(settings).items():
            if value != before[name]:
                self._put("settings", (name,), json.dumps(value))

    def assist_on(self, assist: Assist) -> bool:
        return self.data.assists.get(assist.name, assist.default)

    def switch_assist(self, assist: Assist) -> None:
        enabled = self.data.assists[assist.name] = not self.assist_on(assist)
        self._put("assists", (assist.name,), enabled)

    def add_result(self, key: PuzzleKey, result: Result) -> None:
        """Keep the most stars and the least time."""
        old = self.data.results.get(key, result)
        times = (each.seconds for each in (old, result) if each.seconds is not None)
        best = self.data.results[key] = Result(max(old.stars, result.stars), min(times, default=None))
        self._put("results", key, *best)

    def add_claim(self, claim: ParClaim) -> None:
        self.data.par_claims.add(claim)
        self._put("par_claims", claim)

    def forget_claim(self, claim: ParClaim) -> None:
        self.data.par_claims.discard(claim)
        self._delete("par_claims", "kind, puzzle, moves, stars", claim)

    def save_attempt(self, key: PuzzleKey, attempt: SavedAttempt) -> None:
        self.data.attempts[key] = attempt
        origin, moves, cursor, seconds, played_at, helped, begun, story = attempt
        row = origin_text(origin), json.dumps(moves), cursor, seconds, "[]", played_at
        marks = json.dumps(list(map(sorted, helped)))
        self._put("attempts", key, *row, marks, begun and begun.isoformat(), story)

    def forget_attempt(self, key: PuzzleKey) -> None:
        self.data.attempts.pop(key, None)
        self._delete("attempts", "kind, puzzle", key)

    def change_record(self, key: PuzzleKey, record: PuzzleRecord) -> None:
        if record != self.data.puzzle(key):
            self.data.puzzles[key] = record
            self._put("puzzles", key, *record)

    def save_draft(self, name: str, text: str) -> None:
        self.data.drafts[name] = text
        self._put("drafts", (name,), text)

    def keep_score(self, kind: str, score: Score) -> None:
        """Add the score of a run, or raise it: a run is known by its time."""
        others = (each for each in self.data.scores.get(kind, ()) if each.played_at != score.played_at)
        self.data.scores[kind] = [*others, score]
        sql = """REPLACE INTO scores (rowid, kind, points, solved, played_at)
                 VALUES ((SELECT rowid FROM scores WHERE kind = ? AND played_at = ?), ?, ?, ?, ?)"""
        self._write(("scores", kind, score.played_at), sql, kind, score.played_at, kind, *score)

    def keep_run(self, run: RunScore) -> None:
        """Add a run of Millrace, or bring it up to date."""
        self.data.runs[run.played_at] = run
        self._put("runs", run[:1], *run[1:-1], run.day and run.day.isoformat())

    def keep_pond(self, things: Sequence[PondThing]) -> None:
        before, self.data.pond = self.data.pond, dict(enumerate(things))
        for number in before.keys() - self.data.pond.keys():
            self._delete("pond", "number", (number,))
        for number, thing in self.data.pond.items():
            self._put("pond", (number,), thing.sort.value, *thing[1:])

    def add_daily(self, day: str, kind: str) -> None:
        self.data.dailies.add((day, kind))
        self._put("dailies", (day, kind))

    def add_daily_result(self, day: str, kind: str, result: DailyResult) -> None:
        """Keep the first result of a daily."""
        self._put("daily_results", (day, kind), *self.data.daily_results.setdefault((day, kind), result))

    def set_aside_puzzle(self, key: PuzzleKey, reason: str) -> None:
        """Set aside a puzzle whose code, or whose saved moves, turn out to be unreadable."""
        self._set_aside("attempts", ascii([*key, self.data.attempts.get(key)]))
        self.forget_attempt(key)
        self.notices.append(
            side_by_side(
                [say("One saved puzzle cannot be read, and was skipped."), reason, _ALL_ELSE_IS_KEPT]
            )
        )

    def set_aside_draft(self, name: str, reason: str) -> None:
        self._set_aside("drafts", ascii([name, self.data.drafts.pop(name)]))
        self._delete("drafts", "kind", (name,))
        self.notices.append(
            side_by_side([say("A saved draft cannot be read, and was skipped."), reason, _ALL_ELSE_IS_KEPT])
        )

    def _set_aside(self, table: str, content: str) -> None:
        self._put("unreadable", (table, content))

    def _put(self, table: str, key: tuple[object, ...], *rest: object) -> None:
        """Queue the writing of a row, whose first columns are its `key`."""
        marks = ", ".join("?" * len((*key, *rest)))
        self._write((table, key), f"REPLACE INTO {table} VALUES ({marks})", *key, *rest)

    def _delete(self, table: str, columns: str, key: tuple[object, ...]) -> None:
        marks = ", ".join("?" * len(key))
        self._write((table, key), f"DELETE FROM {table} WHERE ({columns}) = ({marks})", *key)

    def _write(self, row: tuple[object, ...], sql: str, *values: object) -> None:
        if self.access is Access.OWNED:
            self.tenure.write(row, sql, *values)

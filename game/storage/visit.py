"""One visit to a puzzle: how its attempt comes from the store, and what goes back.

Only what the player has changed is written, so that an idle copy of the game undoes no other's work.
"""

from datetime import date
from typing import Any

from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle
from game.model.daily import keeps_streak
from game.model.origin import Source
from game.model.records import UNTOUCHED, DailyResult, Result
from game.storage.store import Store
from solver.errors import IllegalMove


class Visit:
    def __init__(self, store: Store, puzzle: ChosenPuzzle) -> None:
        self._store, self._puzzle, self._key = store, puzzle, puzzle.key
        self._start = puzzle.kind.from_code(puzzle.code)
        self._saved = UNTOUCHED
        """The attempt as this visit last read or wrote it."""
        self._readings = store.readings
        self._finished = False
        self.attempt = self._resumed()
        earlier = store.data.attempts.get(self._key, UNTOUCHED)
        self._begun = date.fromtimestamp(earlier.played_at) if earlier.moves else date.today()
        now, record = store.now(), store.data.puzzle(self._key)
        store.line_up(self._key, puzzle.origin, now)
        if puzzle.origin is Source.FREE:
            store.change_record(self._key, record._replace(shelved=True, played_at=now))
        elif record.shelved is None and puzzle.level is None:
            store.change_record(self._key, record._replace(shelved=False))

    def catch_up(self) -> bool:
        """Take on moves that reached the file from elsewhere. True if `attempt` is now another."""
        if self._readings == self._store.readings:
            return False
        self._readings, saved = self._store.readings, self._store.data.attempts.get(self._key)
        if (
            saved is None
            or self._finished
            or (saved.moves, saved.cursor) == (self._saved.moves, self._saved.cursor)
        ):
            return False
        self.attempt = self._resumed()
        return True

    def save(self) -> None:
        store, key, attempt = self._store, self._key, self.attempt
        if attempt.saw_solution:
            store.change_record(key, store.data.puzzle(key)._replace(watched=True))
        if attempt.won and attempt.history.current.own:
            self._finish()
            return
        before, now = self._saved, attempt.saved(self._puzzle.origin, 0)
        if self._finished or (now.moves, now.cursor) != (before.moves, before.cursor):
            store.save_attempt(key, now._replace(played_at=store.now()))
        else:
            if now.seconds != before.seconds:
                store.save_clock(key, now.seconds)
            if now.aids != before.aids:
                store.save_aids(key, now.aids)
        self._saved, self._finished = now, False

    @property
    def time_to_keep(self) -> float | None:
        """Whoever has once watched the solution can play it at any speed."""
        return None if self._store.data.puzzle(self._key).watched else self.attempt.unaided_seconds

    def record(self, par: int | None) -> None:
        """Keep what the attempt has earned, if anything."""
        store, attempt, day, kind = self._store, self.attempt, self._puzzle.day, self._puzzle.kind.name
        if stars := attempt.stars(par):
            store.add_result(self._key, Result(stars, self.time_to_keep))
            if day:
                result = DailyResult(self._puzzle.code, stars, attempt.moves_made, attempt.seconds)
                store.add_daily_result(day.isoformat(), kind, result)
            if day and keeps_streak(day, self._begun, date.today()):
                store.add_daily(day.isoformat(), kind)

    def _finish(self) -> None:
        """Once the puzzle is won, it is the next one that Continue should open."""
        if not self._finished:
            self._finished, now = True, self._store.now()
            self._store.forget_attempt(self._key)
            if following := self._puzzle.following(self._store.data):
                self._store.line_up(following.key, following.origin, now)

    def _resumed(self) -> Attempt[Any]:
        store, kind = self._store, self._puzzle.kind
        try:
            attempt = Attempt.resumed(kind, self._start, store.data.attempts.get(self._key, UNTOUCHED))
        except IllegalMove as refusal:
            store.set_aside_puzzle(self._key, f"Its moves cannot be replayed: {refusal}")
            attempt = Attempt(kind, self._start)
        self._saved = attempt.saved(self._puzzle.origin, 0)
        self._readings, self._finished = store.readings, False
        return attempt

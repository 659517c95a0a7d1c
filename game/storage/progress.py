"""How an attempt reaches the store, and comes back from it."""

import time
from datetime import date
from typing import Any

from game.kinds.registry import KINDS, kind_of
from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle
from game.model.daily import keeps_streak
from game.model.records import UNTOUCHED, Result, SavedAttempt, SavedData
from game.storage.store import Store


def resume(store: Store, puzzle: ChosenPuzzle) -> Attempt[Any]:
    """The saved attempt, or a fresh one. Raises IllegalMove if the saved moves do not replay."""
    saved = store.data.attempts.get(puzzle.key, UNTOUCHED)
    attempt = Attempt(puzzle.kind, puzzle.kind.from_code(puzzle.code), saved.moves)
    attempt.history.undo(max(0, len(saved.moves) - saved.cursor))
    attempt.seconds, attempt.aids = saved.seconds, set(saved.aids)
    return attempt


def save(store: Store, puzzle: ChosenPuzzle, attempt: Attempt[Any]) -> None:
    """Once the puzzle is won, it is the next one that Continue should open."""
    if not (attempt.won and attempt.history.current.own):
        state = attempt.own_moves, attempt.own_cursor, attempt.seconds, tuple(sorted(attempt.aids))
        store.save_attempt(puzzle.key, SavedAttempt(puzzle.origin, *state, time.time()))
        return
    store.forget_attempt(puzzle.key)
    if following := puzzle.following(store.data):
        store.line_up(following.key, following.origin, time.time())


def record(store: Store, puzzle: ChosenPuzzle, attempt: Attempt[Any], par: int | None) -> None:
    """Keep what the attempt has earned, if anything."""
    if stars := attempt.stars(par):
        store.add_result(puzzle.key, Result(stars, attempt.unaided_seconds))
        if puzzle.day and keeps_streak(puzzle.day, date.today()):
            store.add_daily(puzzle.day.isoformat(), puzzle.kind.name)


def chosen_puzzle(data: SavedData, position: object) -> ChosenPuzzle:
    """Free play, unless the puzzle is already under way as part of something else."""
    kind = kind_of(position)
    code = kind.to_code(position)
    return ChosenPuzzle(kind, code, data.attempts.get((kind.name, code), UNTOUCHED).origin)


def latest(data: SavedData) -> ChosenPuzzle | None:
    """What Continue opens."""
    if not data.attempts:
        return None
    (kind, code), attempt = max(data.attempts.items(), key=lambda item: item[1].played_at)
    return ChosenPuzzle(KINDS[kind], code, attempt.origin) if kind in KINDS else None

"""How an attempt reaches the store, and comes back from it."""

import time
from datetime import date, timedelta
from typing import Any

from game.attempt import Attempt
from game.kind import Aid
from game.storage.records import UNTOUCHED, Result, SavedAttempt
from game.storage.store import Store
from game.ticket import Ticket


def resume(store: Store, ticket: Ticket) -> Attempt[Any]:
    """The saved attempt, or a fresh one. Raises IllegalMove if the saved moves do not replay."""
    saved = store.data.attempts.get(ticket.key, UNTOUCHED)
    attempt = Attempt(ticket.kind, ticket.kind.from_code(ticket.code), saved.moves)
    attempt.history.undo(max(0, len(saved.moves) - saved.cursor))
    attempt.seconds, attempt.aids = saved.seconds, set(map(Aid, saved.aids))
    return attempt


def save(store: Store, ticket: Ticket, attempt: Attempt[Any]) -> None:
    """Once the puzzle is won, it is the next one that Continue should open."""
    if not (attempt.won and attempt.history.current.own):
        state = attempt.own_moves, attempt.own_cursor, attempt.seconds, tuple(sorted(attempt.aids))
        store.save_attempt(ticket.key, SavedAttempt(ticket.origin, *state, time.time()))
        return
    store.forget_attempt(ticket.key)
    if following := ticket.following(store.data):
        store.line_up(following.key, following.origin, time.time())


def record(store: Store, ticket: Ticket, attempt: Attempt[Any], par: int | None) -> None:
    """Keep what the attempt has earned, if anything."""
    if stars := attempt.stars(par):
        store.add_result(ticket.key, Result(stars, attempt.unaided_seconds))
        # A daily that was begun before midnight still counts, but one from last month fills no gap.
        if ticket.day and ticket.day >= (date.today() - timedelta(1)).isoformat():
            store.add_daily(ticket.day, ticket.kind.name)

"""The puzzles of the day, and the streak."""

import hashlib
from datetime import date, timedelta
from typing import Any

from game.kind import Kind
from game.storage.records import SavedData
from game.ticket import DAILY, Ticket


def daily_ticket(kind: Kind[Any], day: date) -> Ticket | None:
    """Drawn from the catalogue by a hash: a generator's floating point could differ between machines."""
    levels = kind.daily_levels()
    if not levels:
        return None
    # Days walk through one shuffled order, so no puzzle returns before all have been used.
    order = sorted(levels, key=lambda level: hashlib.sha256(level.code.encode()).digest())
    return Ticket(kind, order[day.toordinal() % len(order)].code, DAILY + day.isoformat())


def streak(data: SavedData, today: date) -> int:
    """Days in a row with a daily puzzle solved. Today does not break it before it is over."""
    solved = {day for day, _ in data.dailies}
    day = today if today.isoformat() in solved else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in solved:
        length += 1
    return length

"""The puzzles of the day, and the streak."""

import hashlib
from datetime import date, timedelta
from typing import Any

from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind
from game.model.records import SavedData


def daily_puzzle(kind: Kind[Any], day: date) -> ChosenPuzzle | None:
    """Drawn from the catalogue by a hash: a generator's floating point could differ between machines."""
    levels = kind.daily_levels()
    if not levels:
        return None
    # Days walk through one shuffled order, so no puzzle returns before all have been used.
    order = sorted(levels, key=lambda level: hashlib.sha256(level.code.encode()).digest())
    return ChosenPuzzle(kind, order[day.toordinal() % len(order)].code, day)


def streak(data: SavedData, today: date) -> int:
    """Days in a row with a daily puzzle solved. Today does not break it before it is over."""
    solved = {day for day, _ in data.dailies}
    day = today if today.isoformat() in solved else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in solved:
        length += 1
    return length


def keeps_streak(day: date, today: date) -> bool:
    """A daily that was begun before midnight still counts, but one from last month fills no gap."""
    return day >= today - timedelta(1)

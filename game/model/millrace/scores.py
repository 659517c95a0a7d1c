"""The seed of a day's run, and the best score in each way to play."""

from collections.abc import Iterable
from datetime import date

from game.model.records import RunScore


def seed_of(day: date) -> int:
    return day.toordinal()


def best(scores: Iterable[RunScore], day: date | None, slower: bool) -> RunScore | None:
    """Return the best of a day's runs, or with None of all runs. The slower stream has its own."""
    alike = (score for score in scores if score.slower == slower and day in (None, score.day))
    return max(alike, key=lambda score: score.points, default=None)

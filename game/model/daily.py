"""The puzzles of the day, and the streak."""

import hashlib
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind
from game.model.language import translated
from game.model.records import Result, SavedData
from game.model.story import symbols
from game.model.wording import clock_text, facts_text, moves_text
from levels.catalogue import Level
from solver.messages import laid_out


def daily_puzzle(data: SavedData, kind: Kind[Any], day: date) -> ChosenPuzzle | None:
    """Return a day's puzzle, which is the same for everyone. One that was begun or solved stays as it was."""
    key = day.isoformat(), kind.name
    begun = (
        code for (name, code), attempt in data.attempts.items() if (name, attempt.origin) == (kind.name, day)
    )
    if key in data.daily_results:
        return ChosenPuzzle(kind, data.daily_results[key].code, day)
    if code := next(begun, None):
        return ChosenPuzzle(kind, code, day)
    if key in data.dailies:
        codes, turn = _shuffled(kind.first_daily_levels()), day.toordinal()
    else:
        codes, turn = _shuffled(kind.daily_levels(day)), day.toordinal() // 7
    return ChosenPuzzle(kind, codes[turn % len(codes)], day) if codes else None


def _shuffled(levels: Iterable[Level]) -> list[str]:
    """Put the codes in the order that the days walk through, so that none returns early.

    A hash gives the same order on every machine and in every version of Python.
    """
    return sorted((level.code for level in levels), key=lambda code: hashlib.sha256(code.encode()).digest())


def is_solved(data: SavedData, kind: Kind[Any], day: date) -> bool:
    key = day.isoformat(), kind.name
    return key in data.dailies or key in data.daily_results


def result_line(data: SavedData, puzzle: ChosenPuzzle) -> str:
    """Write one line to paste to a friend, which tells how the attempt went and gives no move away."""
    kind, parts = puzzle.kind, []
    if result := data.daily_results.get((str(puzzle.day), kind.name)):
        stars = result.stars
        parts = [moves_text(result.moves)] * kind.has_par + [
            clock_text(result.seconds),
            symbols(result.story),
        ]
    else:
        stars = data.results.get(puzzle.key, Result(1, None)).stars
    if puzzle.day and (str(puzzle.day), kind.name) in data.dailies and (days := streak(data, puzzle.day)) > 1:
        parts.append(f"🔥{days}")
    heading = (
        f"Millpond {puzzle.day}",
        laid_out("{kind} {stars}", kind=kind.title, stars="★" * stars + "☆" * (3 - stars)),
    )
    return translated(facts_text(*heading, *parts))


def streak(data: SavedData, today: date) -> int:
    """Count the days in a row with a daily puzzle solved. Today does not break it before it is over."""
    solved = {day for day, _ in data.dailies}
    day = today if today.isoformat() in solved else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in solved:
        length += 1
    return length


def keeps_streak(day: date, begun: date, today: date) -> bool:
    """Tell whether a solve is in time: on the daily's day, or begun on it and finished by the next."""
    return day == today or (day == begun and today <= day + timedelta(1))

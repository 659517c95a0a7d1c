"""Numbers, times and facts as the player reads them."""

from datetime import date

from solver.difficulty import Difficulty
from solver.messages import capitalised, say_counted, say_in, side_by_side


def moves_text(count: int) -> str:
    return say_counted("{count} move", "{count} moves", count=count)


def solved_text(count: int) -> str:
    return say_counted("{count:,} solved", "{count:,} solved", count=count)


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def date_text(day: date) -> str:
    return say_in("date", "{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


def size_text(size: str) -> str:
    """Give a catalogue's `6x8` a proper multiplication sign."""
    return size.replace("x", "×")


def grade_text(grade: str | None) -> str:
    """Return the label of a grade, or of its saved value. It is empty for a puzzle that has none."""
    return capitalised(Difficulty(grade).word) if grade else ""


def facts_text(*facts: str) -> str:
    """Put separate facts in a row. Empty ones are left out."""
    return side_by_side(facts, " · ")

"""What happened in an attempt, as one letter for each event, and as a row of symbols to share."""

from enum import StrEnum

_MOST_SYMBOLS = 40


class Beat(StrEnum):
    """One event of a story. These values are saved."""

    MOVE = "m"
    CAPTURE = "c"
    TENTH = "t"
    """A tenth of a puzzle whose moves are too many to tell one by one."""
    LOSS = "l"
    UNDO = "u"
    RESTART = "r"
    HELP = "h"


_SYMBOLS = dict(zip(Beat, ("🟦", "💥", "🟩", "🌊", "⏪", "🔄", "💡"), strict=True))


def symbols(story: str) -> str:
    """Return the story as a row of symbols. A long one loses its middle."""
    row = [_SYMBOLS[Beat(letter)] for letter in story]
    if len(row) > _MOST_SYMBOLS:
        row[_MOST_SYMBOLS // 2 : 1 - _MOST_SYMBOLS // 2] = "…"
    return "".join(row)

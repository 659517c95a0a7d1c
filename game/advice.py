"""Questions that the background process answers for any kind."""

from collections.abc import Sequence

from game.attempt import Attempt
from game.kind import Hint, Kind, P
from game.wording import counted

NO_SOLUTION = Hint(("This puzzle has no solution.",), warning=True)


def hint(kind: Kind[P], start: P, line: Sequence[str]) -> Hint:
    positions = _positions(kind, start, line)
    return kind.hint(positions[-1]) or _way_back(kind, positions)


def dead_end(kind: Kind[P], start: P, line: Sequence[str]) -> Hint | None:
    positions = _positions(kind, start, line)
    return None if kind.solutions(positions[-1], 1) else _way_back(kind, positions)


def solutions(kind: Kind[P], start: P, line: Sequence[str], limit: int) -> list[list[str]] | Hint:
    """Ways to win from the end of `line`, or a hint that shows what stands in the way."""
    return kind.solutions(_positions(kind, start, line)[-1], limit) or hint(kind, start, line)


def _positions(kind: Kind[P], start: P, line: Sequence[str]) -> list[P]:
    return [step.position for step in Attempt(kind, start, line).history.states]


def _way_back(kind: Kind[P], positions: list[P]) -> Hint:
    if not kind.solutions(positions[0], 1):
        return NO_SOLUTION
    back = next(back for back, position in enumerate(reversed(positions)) if kind.solutions(position, 1))
    text = f"This position cannot be won. The last one that could was {counted(back, 'move')} ago."
    return Hint((text,), warning=True, rewind=back)

"""Parts of sentences that every puzzle kind needs."""

from collections.abc import Iterable
from functools import reduce

from solver.grid import Direction
from solver.messages import laid_out, say, say_in, side_by_side

WAYS = {
    Direction.UP: say_in("which way", "up"),
    Direction.DOWN: say_in("which way", "down"),
    Direction.LEFT: say_in("which way", "left"),
    Direction.RIGHT: say_in("which way", "right"),
}
"""Each is a whole adverbial, such as `nach oben`, that stays the same in any sentence."""

_LISTS = {"and": say("{others} and {last}"), "or": say("{others} or {last}")}


def counted(count: int, noun: str) -> str:
    """For example `1 bridge` or `2 bridges`, in English only. The game's sentences use `say_counted`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str], conjunction: str) -> str:
    """For example `up, down or left`."""
    *others, last = list(items) or [""]
    if not others:
        return last
    template = _LISTS.get(conjunction) or laid_out("{others} {word} {last}", word=conjunction)
    return template.of(others=side_by_side(others, ", "), last=last)


def chained(items: Iterable[str], conjunction: str) -> str:
    """For example `1 or 3 or 5`, which stays clear where the items have commas of their own."""
    return reduce(lambda others, last: listed([others, last], conjunction), list(items) or [""])

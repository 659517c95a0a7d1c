"""Lists of names and noun phrases, which the sentences of every puzzle kind need."""

from collections.abc import Iterable
from functools import reduce

from solver.messages import laid_out, say, side_by_side

_LISTS = {"and": say("{others} and {last}"), "or": say("{others} or {last}")}


def counted(count: int, noun: str) -> str:
    """Count in English only, as in `1 bridge` or `2 bridges`. The game's sentences use `say_counted`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str], conjunction: str) -> str:
    """List items, as in `the wolf, the goat or the cabbage`."""
    *others, last = list(items) or [""]
    if not others:
        return last
    template = _LISTS.get(conjunction) or laid_out("{others} {word} {last}", word=conjunction)
    return template.of(others=side_by_side(others, ", "), last=last)


def chained(items: Iterable[str], conjunction: str) -> str:
    """List items as in `1 or 3 or 5`, which stays clear where they have commas of their own."""
    return reduce(lambda others, last: listed([others, last], conjunction), list(items) or [""])

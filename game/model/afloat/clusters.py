"""Which mines would set each other off."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.afloat.things import Thing


class Cluster(NamedTuple):
    mines: list[Thing]
    links: list[tuple[complex, complex]]
    """The ends of just enough lines to join them all."""


def clusters(mines: Sequence[Thing]) -> list[Cluster]:
    """Group the mines that lie within reach of each other's blasts."""
    left, found = {mine: mine.place for mine in mines}, []
    while left:
        first = next(iter(left))
        members, links = [(first, left.pop(first))], []
        for mine, place in members:
            for other in [it for it, at in left.items() if abs(at - place) <= max(mine.reach, it.reach)]:
                links.append((place, left[other]))
                members.append((other, left.pop(other)))
        found.append(Cluster([mine for mine, _ in members], links))
    return found

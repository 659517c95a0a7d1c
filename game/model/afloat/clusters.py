"""Which mines would set each other off."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.afloat.things import Thing


class Cluster(NamedTuple):
    mines: list[Thing]
    links: list[tuple[Thing, Thing]]
    """Just enough pairs to join them all."""


def clusters(mines: Sequence[Thing]) -> list[Cluster]:
    """Group the mines that lie within reach of each other's blasts."""
    left, found = list(mines), []
    while left:
        members, links = [left.pop(0)], []
        for mine in members:
            near = [it for it in left if (gap := abs(it.place - mine.place)) <= mine.reach or gap <= it.reach]
            for other in near:
                left.remove(other)
                members.append(other)
                links.append((mine, other))
        found.append(Cluster(members, links))
    return found

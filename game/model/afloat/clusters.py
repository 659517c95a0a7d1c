"""Which mines would set each other off."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model.afloat.things import Thing


class Cluster(NamedTuple):
    mines: list[Thing]
    links: list[tuple[Thing, Thing]]
    """Just enough pairs to join them all."""


def are_linked(mine: Thing, other: Thing) -> bool:
    gap = abs(mine.spot - other.spot)
    return gap <= mine.reach or gap <= other.reach


def clusters(mines: Sequence[Thing]) -> list[Cluster]:
    """Group the mines that lie within reach of each other's blasts."""
    left, found = list(mines), []
    while left:
        members, links = [left.pop(0)], []
        for mine in members:
            for other in [other for other in left if are_linked(mine, other)]:
                left.remove(other)
                members.append(other)
                links.append((mine, other))
        found.append(Cluster(members, links))
    return found

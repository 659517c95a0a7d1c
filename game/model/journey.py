"""The journey down the stream: where each chapter is set, what counts as an event, and what stars bring."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from effects.places import PLACES
from effects.places.place import Life, Place
from game.model.chosen import campaign_levels, stars_of
from game.model.kind import Kind
from game.model.records import PuzzleKey, SavedData
from levels.catalogue import Chapter, Level, campaign, levels_by_code, retired
from solver.difficulty import Difficulty
from solver.messages import Message, Wording, say

_UNPROVEN = (None, "", Difficulty.EASY)
"""The grades of a puzzle that anyone could make in order to solve it."""


def title_of(place: Place) -> str:
    return Message(Wording(place.title), {})


def place_of(kind: Kind[Any], chapter: Chapter) -> Place:
    """Return where a chapter is set. A campaign spreads over the places, and ends at the last."""
    chapters, (*upstream, mill) = campaign(kind.name), PLACES.values()
    index = chapters.index(chapter)
    return mill if index == len(chapters) - 1 else upstream[index * len(upstream) // (len(chapters) - 1)]


class Standing(NamedTuple):
    """How far the player is with some levels."""

    solved: int
    stars: int
    levels: int

    @classmethod
    def of(cls, data: SavedData, kind: Kind[Any], levels: Sequence[Level]) -> "Standing":
        stars = [stars_of(data, kind, level) for level in levels]
        return cls(sum(map(bool, stars)), sum(stars), len(levels))

    @classmethod
    def in_campaign(cls, data: SavedData, kind: Kind[Any]) -> "Standing":
        """Return the standing in a whole campaign, where a level that has left it counts if it was solved."""
        solved, stars, levels = cls.of(data, kind, campaign_levels(kind))
        kept = [
            data.results[key].stars
            for code in retired(kind.name)
            if (key := (kind.name, code)) in data.results
        ]
        return cls(solved + len(kept), stars + sum(kept), levels + len(kept))

    @property
    def finished(self) -> bool:
        return self.solved == self.levels

    @property
    def perfect(self) -> bool:
        return self.stars == 3 * self.levels


class Milestone(Enum):
    CHAPTER = auto()
    EVERY_STAR = auto()
    CAMPAIGN = auto()


def milestones(data: SavedData, kind: Kind[Any], chapter: Chapter) -> set[Milestone]:
    """Return the milestones that stand reached. One that a win adds is an event."""
    standing = Standing.of(data, kind, chapter.levels)
    reached = {
        Milestone.CHAPTER: standing.finished,
        Milestone.EVERY_STAR: standing.perfect,
        Milestone.CAMPAIGN: Standing.in_campaign(data, kind).finished,
    }
    return {milestone for milestone, is_reached in reached.items() if is_reached}


class Gift(NamedTuple):
    """Something that comes to the Pond with so many stars."""

    stars: int
    name: str
    life: Life


GIFTS = (
    Gift(6, say("a koi"), Life(koi=1)),
    Gift(18, say("a duck"), Life(ducks=1)),
    Gift(36, say("three lanterns"), Life(lanterns=3)),
    Gift(60, say("two more koi"), Life(koi=2)),
    Gift(90, say("a second duck"), Life(ducks=1)),
    Gift(130, say("four more lanterns"), Life(lanterns=4)),
    Gift(180, say("ducklings"), Life(ducklings=4)),
    Gift(250, say("three more koi"), Life(koi=3)),
    Gift(350, say("five more lanterns"), Life(lanterns=5)),
)


def total_stars(data: SavedData) -> int:
    """Count the stars that earn gifts: those of the game's own puzzles, and of any other that is not easy."""
    dailies = {(kind, result.code) for (_, kind), result in data.daily_results.items()}

    def earns_gifts(key: PuzzleKey) -> bool:
        kind, code = key
        if key in data.gift_results or key in dailies or data.puzzle(key).grade not in _UNPROVEN:
            return True
        return code in _campaign_codes(kind) or code in levels_by_code(kind)

    return sum(result.stars for key, result in data.results.items() if earns_gifts(key))


@cache
def _campaign_codes(kind: str) -> frozenset[str]:
    return frozenset(level.code for chapter in campaign(kind) for level in chapter.levels).union(
        retired(kind)
    )


@cache
def gifts_for(stars: int) -> Life:
    """Add up the creatures and lanterns that so many stars bring to the Pond."""
    earned = (gift.life for gift in GIFTS if gift.stars <= stars)
    return Life(*map(sum, zip(*earned, strict=True)))


def next_gift(stars: int) -> Gift | None:
    return next((gift for gift in GIFTS if gift.stars > stars), None)

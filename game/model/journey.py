"""The journey down the stream: where each chapter is set, what counts as an event, and what stars bring."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from game.model.chosen import campaign_levels, stars_of
from game.model.kind import Kind
from game.model.records import SavedData
from game.model.settings import PlaceName
from levels.catalogue import Chapter, Level, campaign


def place_of(kind: Kind[Any], chapter: Chapter) -> PlaceName:
    """Every campaign begins at the pond and ends at the mill, and is spread over the places between."""
    chapters, (*upstream, mill) = campaign(kind.name), PlaceName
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
    """Those that stand reached. One that a win adds is an event."""
    standing = Standing.of(data, kind, chapter.levels)
    reached = {
        Milestone.CHAPTER: standing.finished,
        Milestone.EVERY_STAR: standing.perfect,
        Milestone.CAMPAIGN: Standing.of(data, kind, campaign_levels(kind)).finished,
    }
    return {milestone for milestone, is_reached in reached.items() if is_reached}


class Gift(NamedTuple):
    """Something that comes to the Pond with so many stars."""

    stars: int
    name: str
    koi: int = 0
    ducks: int = 0
    ducklings: int = 0
    lanterns: int = 0


GIFTS = (
    Gift(6, "a koi", koi=1),
    Gift(18, "a duck", ducks=1),
    Gift(36, "three lanterns", lanterns=3),
    Gift(60, "two more koi", koi=2),
    Gift(90, "a second duck", ducks=1),
    Gift(130, "four more lanterns", lanterns=4),
    Gift(180, "ducklings", ducklings=4),
    Gift(250, "three more koi", koi=3),
    Gift(350, "five more lanterns", lanterns=5),
)


def total_stars(data: SavedData) -> int:
    """Of every puzzle that was ever solved, in a campaign or not."""
    return sum(result.stars for result in data.results.values())


def gifts_for(stars: int) -> list[Gift]:
    return [gift for gift in GIFTS if gift.stars <= stars]


def next_gift(stars: int) -> Gift | None:
    return next((gift for gift in GIFTS if gift.stars > stars), None)

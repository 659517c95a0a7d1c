"""Which puzzle is being played and where it came from, which decide its name and what follows it."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from game.kind import Kind
from game.registry import KINDS, kind_of
from game.storage.records import UNTOUCHED, PuzzleKey, SavedData
from game.wording import size_text
from levels.catalogue import Chapter, Level, campaign, catalogue

CAMPAIGN, CATALOGUE, FREE, DAILY = "campaign", "catalogue", "free", "daily:"
"""Origins, as they are saved. An ISO date follows DAILY."""


@cache
def _levels_by_code(kind: str) -> dict[str, Level]:
    return {level.code: level for level in catalogue(kind)}


def campaign_levels(kind: Kind[Any]) -> list[Level]:
    return [level for chapter in campaign(kind.name) for level in chapter.levels]


def stars_of(data: SavedData, kind: Kind[Any], level: Level) -> int:
    result = data.results.get((kind.name, level.code))
    return result.stars if result else 0


def level_name(kind: Kind[Any], level: Level) -> str:
    return level.name or f"{kind.noun} No. {level.number}"


def level_facts(level: Level) -> str:
    return " · ".join(filter(None, (level.difficulty.capitalize(), size_text(level.size))))


@dataclass(frozen=True)
class Ticket:
    kind: Kind[Any]
    code: str
    origin: str = FREE
    queue: tuple["Ticket", ...] = ()
    """The rest of a file's puzzles, or of those missed in a Rush."""

    @property
    def key(self) -> PuzzleKey:
        return self.kind.name, self.code

    @property
    def level(self) -> Level | None:
        return _levels_by_code(self.kind.name).get(self.code)

    @property
    def day(self) -> str | None:
        return self.origin.removeprefix(DAILY) if self.origin.startswith(DAILY) else None

    @property
    def place(self) -> tuple[Chapter, int] | None:
        """The chapter of the campaign, and the index in it."""
        level = self.level
        chapters = campaign(self.kind.name) if self.origin == CAMPAIGN and level else ()
        return next(((each, each.levels.index(level)) for each in chapters if level in each.levels), None)

    @property
    def title(self) -> str:
        if self.day:
            return f"Daily {self.kind.noun}"
        if self.level and not self.level.name and (place := self.place):
            return f"{place[0].title} {place[1] + 1}"
        return level_name(self.kind, self.level) if self.level else self.kind.title

    @property
    def subtitle(self) -> str:
        if self.queue:
            return f"{len(self.queue)} more after this one"
        if self.level is None:
            return "Free play"
        if self.day or (self.place and not self.level.name):
            return f"{self.day or level_name(self.kind, self.level)} · {self.level.difficulty.capitalize()}"
        return level_facts(self.level)

    @property
    def lesson(self) -> str:
        chapter, index = self.place or (None, 0)
        return chapter.lessons[index] if chapter and index < len(chapter.lessons) else ""

    def following(self, data: SavedData) -> "Ticket | None":
        level = self.level
        if self.queue:
            return Ticket(self.queue[0].kind, self.queue[0].code, self.queue[0].origin, self.queue[1:])
        if level and self.place:
            levels = campaign_levels(self.kind)
            later = iter(levels[levels.index(level) + 1 :])
        elif level and self.origin == CATALOGUE:
            rest = catalogue(self.kind.name)[level.number :]
            later = (each for each in rest if not stars_of(data, self.kind, each))
        else:
            return None
        found = next(later, None)
        return found and Ticket(self.kind, found.code, self.origin)


def ticket_for(data: SavedData, position: object) -> Ticket:
    """Free play, unless the puzzle is already under way as part of something else."""
    kind = kind_of(position)
    code = kind.to_code(position)
    return Ticket(kind, code, data.attempts.get((kind.name, code), UNTOUCHED).origin or FREE)


def latest(data: SavedData) -> Ticket | None:
    """What Continue opens."""
    if not data.attempts:
        return None
    (kind, code), attempt = max(data.attempts.items(), key=lambda item: item[1].played_at)
    return Ticket(KINDS[kind], code, attempt.origin) if kind in KINDS else None

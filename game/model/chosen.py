"""Which puzzle is being played and where it came from, which decide its name and what follows it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import Any

from game.model.commands import Device
from game.model.kind import Kind
from game.model.origin import Origin, Source
from game.model.records import PuzzleKey, SavedData
from game.model.wording import date_text, facts_text, grade_text, size_text
from levels.catalogue import Chapter, Level, campaign, catalogue, levels_by_code
from solver.messages import laid_out, say, side_by_side


@cache
def _steps(kind: str) -> dict[str, tuple[Chapter, int]]:
    return {
        level.code: (chapter, index)
        for chapter in campaign(kind)
        for index, level in enumerate(chapter.levels)
    }


def campaign_levels(kind: Kind[Any]) -> list[Level]:
    return [level for chapter in campaign(kind.name) for level in chapter.levels]


def stars_of(data: SavedData, kind: Kind[Any], level: Level) -> int:
    result = data.results.get((kind.name, level.code))
    return result.stars if result else 0


def level_name(kind: Kind[Any], level: Level) -> str:
    return level.name or say("{noun} No. {number}", noun=kind.noun, number=level.number)


def _step_name(chapter: Chapter, index: int) -> str:
    return laid_out("{chapter} {number}", chapter=chapter.title, number=index + 1)


def level_facts(level: Level) -> str:
    return facts_text(grade_text(level.difficulty), size_text(level.size))


@dataclass(frozen=True)
class ChosenPuzzle:
    kind: Kind[Any]
    code: str
    origin: Origin = Source.FREE
    queue: tuple["ChosenPuzzle", ...] = ()
    """The rest of a file's puzzles, or of those missed in a Rush."""
    moves: tuple[str, ...] | None = None
    """The moves after which it opens, such as a file's bridges, or None to resume the saved attempt."""

    @property
    def key(self) -> PuzzleKey:
        return self.kind.name, self.code

    @property
    def level(self) -> Level | None:
        """The shipped level. Where campaign and catalogue both have it, that of the one being played."""
        listed, step = levels_by_code(self.kind.name).get(self.code), _steps(self.kind.name).get(self.code)
        return step[0].levels[step[1]] if step and (self.step or not listed) else listed

    @property
    def day(self) -> date | None:
        return self.origin if isinstance(self.origin, date) else None

    @property
    def step(self) -> tuple[Chapter, int] | None:
        """The chapter of the campaign, and the index in it."""
        return _steps(self.kind.name).get(self.code) if self.origin is Source.CAMPAIGN else None

    @property
    def title(self) -> str:
        if self.day:
            return say("Daily {noun}", noun=self.kind.noun)
        if self.level and not self.level.name and (step := self.step):
            return _step_name(*step)
        return level_name(self.kind, self.level) if self.level else self.kind.title

    @property
    def subtitle(self) -> str:
        """The line under a shipped puzzle's title. Any other has none until it has been measured."""
        if self.level is None:
            return ""
        if self.day or (self.step and not self.level.name):
            return facts_text(
                date_text(self.day) if self.day else level_name(self.kind, self.level),
                grade_text(self.level.difficulty),
            )
        if self.idea and (step := self.step):
            return facts_text(_step_name(*step), grade_text(self.level.difficulty))
        return level_facts(self.level)

    @property
    def lesson(self) -> str:
        chapter, index = self.step or (None, 0)
        return chapter.lessons[index] if chapter and index < len(chapter.lessons) else ""

    def lesson_for(self, device: Device) -> str:
        """Return the lesson in words that suit what the player is holding."""
        chapter, index = self.step or (None, 0)
        for_a_pad = self.kind.first_lessons_for_a_pad
        if device is Device.PAD and chapter is campaign(self.kind.name)[0] and index < len(for_a_pad):
            return for_a_pad[index]
        return self.lesson

    @property
    def idea(self) -> str:
        """The idea of a composed level. It gives the solution away, so it is for after the win."""
        chapter, index = self.step or (None, 0)
        return chapter.ideas[index] if chapter and chapter.ideas else ""

    def following(self, data: SavedData) -> "ChosenPuzzle | None":
        level = self.level
        if self.queue:
            return replace(self.queue[0], queue=self.queue[1:])
        if level and self.step:
            levels = campaign_levels(self.kind)
            later = iter(levels[levels.index(level) + 1 :])
        elif level and self.origin in (Source.CATALOGUE, Source.CAMPAIGN):
            # An attempt saved in an earlier campaign may have no step in this one.
            rest = catalogue(self.kind.name)[level.number :]
            later = (each for each in rest if not stars_of(data, self.kind, each))
        else:
            return None
        found = next(later, None)
        return found and ChosenPuzzle(self.kind, found.code, self.origin if self.step else Source.CATALOGUE)


def news(data: SavedData, kind: Kind[Any], code: str, known: Iterable[str] = ()) -> str:
    """Say what those pieces of a puzzle do that are in no solved puzzle, nor among the `known` codes."""
    solved = "".join((*known, *(code for name, code in data.results if name == kind.name)))
    return side_by_side(
        piece.line for piece in kind.novelties if piece.is_in(code) and not piece.is_in(solved)
    )

"""What is saved. Field names and values reach the file, so they are part of its format."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.model.origin import Origin, Source
from game.model.settings import Settings
from game.model.stars import Aid

PuzzleKey = tuple[str, str]
"""A kind's name and a puzzle's code."""


class Result(NamedTuple):
    stars: int
    seconds: float | None
    """The least time without hints, if there is one."""


class SavedAttempt(NamedTuple):
    origin: Origin
    moves: tuple[str, ...]
    cursor: int
    seconds: float
    aids: tuple[Aid, ...]
    played_at: float


UNTOUCHED = SavedAttempt(Source.FREE, (), 0, 0.0, (), 0.0)


class Score(NamedTuple):
    points: int
    solved: int
    played_at: float


@dataclass
class SavedData:
    settings: Settings = field(default_factory=Settings)
    assists: dict[str, bool] = field(default_factory=dict)
    results: dict[PuzzleKey, Result] = field(default_factory=dict)
    attempts: dict[PuzzleKey, SavedAttempt] = field(default_factory=dict)
    drafts: dict[str, str] = field(default_factory=dict)
    scores: dict[str, list[Score]] = field(default_factory=dict)
    dailies: set[tuple[str, str]] = field(default_factory=set)
    """An ISO date and a kind's name for each daily puzzle solved."""

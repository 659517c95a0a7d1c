"""What is saved. Field names and values reach the file, so they are part of its format."""

from dataclasses import dataclass, field
from typing import NamedTuple

PuzzleKey = tuple[str, str]
"""A kind's name and a puzzle's code."""

AUTOMATIC = "auto"
QUALITIES = (AUTOMATIC, "high", "medium", "low")
TEXT_SIZES = {"normal": 1.0, "large": 1.15, "largest": 1.3}


@dataclass(frozen=True)
class Settings:
    fullscreen: bool = True
    quality: str = AUTOMATIC
    effects_volume: int = 80
    ambience_volume: int = 50
    reduced_motion: bool = False
    high_contrast: bool = False
    text_size: str = "normal"
    show_clock: bool = True


class Result(NamedTuple):
    stars: int
    seconds: float | None
    """The least time without hints, if there is one."""


class SavedAttempt(NamedTuple):
    origin: str
    moves: tuple[str, ...]
    cursor: int
    seconds: float
    aids: tuple[str, ...]
    played_at: float


UNTOUCHED = SavedAttempt("", (), 0, 0.0, (), 0.0)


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

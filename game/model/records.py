"""What is saved. Field names and values reach the file, so they are part of its format."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from game.model.afloat.sorts import Sort
from game.model.origin import Origin, Source
from game.model.settings import Settings
from game.model.stars import Help

PuzzleKey = tuple[str, str]
"""A kind's name and a puzzle's code."""

RESTART = "restart"
"""The move that stands for a restart, which can therefore be undone like any other."""


class Result(NamedTuple):
    stars: int
    seconds: float | None
    """The least time without hints, if there is one."""


class SavedAttempt(NamedTuple):
    origin: Origin
    moves: tuple[str, ...]
    cursor: int
    seconds: float
    played_at: float
    helped: tuple[frozenset[Help], ...] = ()
    """The help that counts while each move is on the board."""
    begun: date | None = None
    """The player's own date when the puzzle was first opened."""
    story: str = ""

    @property
    def line(self) -> tuple[str, ...]:
        """The moves that are on the board."""
        played = self.moves[: self.cursor]
        return played[len(played) - played[::-1].index(RESTART) :] if RESTART in played else played


UNTOUCHED = SavedAttempt(Source.FREE, (), 0, 0.0, 0.0)


class ParClaim(NamedTuple):
    """A win from before the puzzle's par was known, and the stars that it earns if it was at par."""

    kind: str
    code: str
    moves: int
    stars: int


class PuzzleRecord(NamedTuple):
    """What is known of a puzzle, whether or not an attempt at it is under way."""

    name: str = ""
    """The name that the player or a file gave it."""
    size: str = ""
    grade: str | None = None
    """The grade's saved value. It is None until the solver has been asked, and empty if there is none."""
    shelved: bool | None = None
    """Whether it stays on the shelf once solved. None leaves that to whether it is a shipped one."""
    watched: bool = False
    """Whether its solution has ever been shown."""
    played_at: float = 0.0


UNKNOWN = PuzzleRecord()


class DailyResult(NamedTuple):
    """The first solve of a daily puzzle, on its day or later."""

    code: str
    stars: int
    moves: int
    seconds: float
    story: str = ""


class Score(NamedTuple):
    points: int
    solved: int
    played_at: float


class RunScore(NamedTuple):
    """A run of Millrace, which is known by the time at which it began."""

    played_at: float
    points: int
    longest_chain: int
    reach: int
    """The furthest reach, counted from 0."""
    slower: bool
    day: date | None
    """The day whose run it was, or None for a free run."""


class PondThing(NamedTuple):
    """Something left in the Pond. `x` and `y` are shares of the window's width and height."""

    sort: Sort
    x: float
    y: float
    angle: float
    variant: int


@dataclass
class SavedData:
    settings: Settings = field(default_factory=Settings)
    assists: dict[str, bool] = field(default_factory=dict)
    results: dict[PuzzleKey, Result] = field(default_factory=dict)
    gift_results: set[PuzzleKey] = field(default_factory=set)
    """The puzzles solved before version 3, when any puzzle at all earned gifts. They still do."""
    par_claims: set[ParClaim] = field(default_factory=set)
    attempts: dict[PuzzleKey, SavedAttempt] = field(default_factory=dict)
    drafts: dict[str, str] = field(default_factory=dict)
    puzzles: dict[PuzzleKey, PuzzleRecord] = field(default_factory=dict)
    scores: dict[str, list[Score]] = field(default_factory=dict)
    earlier_scores: dict[str, list[Score]] = field(default_factory=dict)
    """The scores of the Rush of a fixed three minutes, which cannot be compared with later ones."""
    daily_results: dict[tuple[str, str], DailyResult] = field(default_factory=dict)
    dailies: set[tuple[str, str]] = field(default_factory=set)
    """An ISO date and a kind's name for each daily puzzle solved in time to keep the streak."""
    runs: dict[float, RunScore] = field(default_factory=dict)
    pond: dict[int, PondThing] = field(default_factory=dict)

    def puzzle(self, key: PuzzleKey) -> PuzzleRecord:
        return self.puzzles.get(key, UNKNOWN)

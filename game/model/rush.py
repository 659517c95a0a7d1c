"""The rules of Rush: a draining clock that each solve refills a little less, a combo and a score."""

import math
import random
import time
from typing import Any, NamedTuple

from effects.places import PLACES
from effects.places.place import Place
from game.model.chosen import campaign_levels
from game.model.kind import Kind
from game.model.records import Score
from game.model.symmetry import SYMMETRIES
from levels.catalogue import Level

SECONDS = 120
PENALTY_SECONDS = 10
LONGEST_COMBO = 5
_FIRST_BONUS_SECONDS, _BONUS_DECAY = 12, 0.92
"""The seconds that the first solve earns, and the share of the last that each later one does.

The bonus shrinks, so every run ends.
"""
_POINTS, _POINTS_MORE_EACH = 100, 20
_SOLVED_AT_HARDEST = 24
_POOL_SHARE = 1 / 6
"""The width of the stretch that each board is drawn from, as a share of all the kind's levels."""
_SOLVES_A_PIECE, _SOLVES_A_PLACE = 2, 3
"""The solves after which the next piece comes in, and after which the run moves down the stream."""


class Reward(NamedTuple):
    points: int
    seconds: int


class Round(NamedTuple):
    """One board of a run that is over and done with."""

    level: Level
    won: bool
    seconds: float


class Rush:
    def __init__(self, kind: Kind[Any], chance: random.Random, seen: set[str]) -> None:
        """Begin a run. It avoids the codes in `seen` while it can, and adds those that it draws."""
        self.seconds_left = self.most_seconds = float(SECONDS)
        self.points = 0
        self.solved = 0
        self.combo = self.best_combo = 1
        self.rounds: list[Round] = []
        self._begun_at, self._round_seconds = time.time(), 0.0
        self._kind, self._chance, self._seen = kind, chance, seen
        campaign = {level.code for level in campaign_levels(kind)}
        self._levels = [level for level in kind.rush_levels() if level.code not in campaign]
        self.level = self._draw()

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0

    @property
    def score(self) -> Score:
        return Score(self.points, self.solved, self._begun_at)

    @property
    def place(self) -> Place:
        return list(PLACES.values())[min(self.solved // _SOLVES_A_PLACE, len(PLACES) - 1)]

    @property
    def boards(self) -> list[Round]:
        """Every board of the run, with the one that was still open as missed."""
        return [*self.rounds, Round(self.level, False, self._round_seconds)]

    @property
    def hardest_solve(self) -> Round | None:
        """The board won that has the highest grade, then par, then size, and then took longest."""

        def hardness(each: Round) -> tuple[float, ...]:
            return each.level.difficulty.rank, each.level.par or 0, each.level.cells, each.seconds

        return max((each for each in self.rounds if each.won), key=hardness, default=None)

    def tick(self, dt: float) -> None:
        self.seconds_left = max(0.0, self.seconds_left - dt)
        self._round_seconds += dt

    def win(self) -> Reward:
        points = (_POINTS + _POINTS_MORE_EACH * self.solved) * self.combo
        seconds = int(_FIRST_BONUS_SECONDS * _BONUS_DECAY**self.solved)
        self.points += points
        self.seconds_left += seconds
        self.most_seconds = max(self.most_seconds, self.seconds_left)
        self.solved += 1
        self.combo = min(self.combo + 1, LONGEST_COMBO)
        self.best_combo = max(self.best_combo, self.combo)
        self._next(won=True)
        return Reward(points, seconds)

    def miss(self) -> None:
        self.break_combo()
        self._next(won=False)
        self.seconds_left = max(0.0, self.seconds_left - PENALTY_SECONDS)

    def break_combo(self) -> None:
        self.combo = 1

    def _next(self, *, won: bool) -> None:
        self.rounds.append(Round(self.level, won, self._round_seconds))
        self.level, self._round_seconds = self._draw(), 0.0

    def _draw(self) -> Level:
        """Pick the next board, and turn it at random. Squaring the progress keeps the first minute quick."""
        kind, levels = self._kind, self._suitable_levels()
        width = math.ceil(len(levels) * _POOL_SHARE)
        first = round(min(1.0, self.solved / _SOLVED_AT_HARDEST) ** 2 * (len(levels) - width))
        pool = levels[first : first + width]
        level = self._chance.choice([each for each in pool if each.code not in self._seen] or pool)
        self._seen.add(level.code)
        return level._replace(
            code=kind.to_code(kind.turned(kind.from_code(level.code), self._chance.choice(SYMMETRIES)))
        )

    def _suitable_levels(self) -> list[Level]:
        """Return those without a piece that is still to come. One that has just come in comes alone."""
        pieces, (brought_in, since) = self._kind.novelties, divmod(self.solved, _SOLVES_A_PIECE)
        newest = pieces[brought_in - 1] if brought_in and brought_in <= len(pieces) and not since else None
        barred = [piece for piece in pieces if piece != newest] if newest else pieces[brought_in:]
        letters = {letter for piece in barred for letter in piece.letters}
        allowed = (level for level in self._levels if letters.isdisjoint(level.code))
        return [level for level in allowed if not newest or newest.is_in(level.code)]

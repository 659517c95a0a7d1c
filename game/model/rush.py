"""The rules of Rush: a draining clock that each solve refills a little less, a combo and a score."""

import math
import random
import time
from typing import Any, NamedTuple

from game.model.chosen import campaign_levels
from game.model.kind import Kind
from game.model.records import Score
from game.model.symmetry import SYMMETRIES
from levels.catalogue import Level

SECONDS = 120
PENALTY_SECONDS = 10
LONGEST_COMBO = 5
_FIRST_BONUS_SECONDS, _BONUS_DECAY = 12, 0.92
"""Each solve earns this share of the seconds that the one before did, so every run ends."""
_POINTS, _POINTS_MORE_EACH = 100, 20
_SOLVED_AT_HARDEST = 24
_POOL_SHARE = 1 / 6
"""Of all the kind's levels, each is drawn from a stretch this wide."""


class Reward(NamedTuple):
    points: int
    seconds: int


class Rush:
    def __init__(self, kind: Kind[Any], chance: random.Random, seen: set[str]) -> None:
        """It avoids the codes in `seen` while there are others, and adds those that it draws."""
        self.seconds_left = self.most_seconds = float(SECONDS)
        self.points = 0
        self.solved = 0
        self.combo = 1
        self._begun_at = time.time()
        self.missed: list[Level] = []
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

    def tick(self, dt: float) -> None:
        self.seconds_left = max(0.0, self.seconds_left - dt)

    def win(self) -> Reward:
        points = (_POINTS + _POINTS_MORE_EACH * self.solved) * self.combo
        seconds = int(_FIRST_BONUS_SECONDS * _BONUS_DECAY**self.solved)
        self.points += points
        self.seconds_left += seconds
        self.most_seconds = max(self.most_seconds, self.seconds_left)
        self.solved += 1
        self.combo = min(self.combo + 1, LONGEST_COMBO)
        self.level = self._draw()
        return Reward(points, seconds)

    def miss(self) -> None:
        self.missed.append(self.level)
        self.combo = 1
        self.tick(PENALTY_SECONDS)
        self.level = self._draw()

    def _draw(self) -> Level:
        """Squaring the progress keeps the first minute quick."""
        kind, width = self._kind, math.ceil(len(self._levels) * _POOL_SHARE)
        first = round(min(1.0, self.solved / _SOLVED_AT_HARDEST) ** 2 * (len(self._levels) - width))
        pool = self._levels[first : first + width]
        level = self._chance.choice([each for each in pool if each.code not in self._seen] or pool)
        self._seen.add(level.code)
        return level._replace(
            code=kind.to_code(kind.turned(kind.from_code(level.code), self._chance.choice(SYMMETRIES)))
        )

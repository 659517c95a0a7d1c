"""The rules of Rush: three minutes, rising difficulty, a combo and a score."""

import random
from typing import Any

from game.model.kind import Kind
from levels.catalogue import Level

SECONDS = 180
PENALTY_SECONDS = 10
LONGEST_COMBO = 5
_POINTS, _POINTS_MORE_EACH = 100, 20
_SOLVED_AT_HARDEST = 24
_CHOICE = 12


class Rush:
    def __init__(self, kind: Kind[Any], chance: random.Random) -> None:
        self.seconds_left = float(SECONDS)
        self.points = 0
        self.solved = 0
        self.combo = 1
        self.missed: list[Level] = []
        self._unplayed = list(kind.rush_levels())
        self._chance = chance
        self.level = self._draw()

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0

    def tick(self, dt: float) -> None:
        self.seconds_left = max(0.0, self.seconds_left - dt)

    def win(self) -> int:
        """Returns the points that it earned."""
        earned = (_POINTS + _POINTS_MORE_EACH * self.solved) * self.combo
        self.points += earned
        self.solved += 1
        self.combo = min(self.combo + 1, LONGEST_COMBO)
        self.level = self._draw()
        return earned

    def miss(self) -> None:
        self.missed.append(self.level)
        self.combo = 1
        self.tick(PENALTY_SECONDS)
        self.level = self._draw()

    def _draw(self) -> Level:
        """Squaring the progress keeps the first minute quick. No level comes twice while others remain."""
        progress = min(1.0, self.solved / _SOLVED_AT_HARDEST) ** 2
        first = round(progress * max(0, len(self._unplayed) - _CHOICE))
        place = self._chance.randrange(first, min(first + _CHOICE, len(self._unplayed)))
        return self._unplayed.pop(place) if len(self._unplayed) > 1 else self._unplayed[0]

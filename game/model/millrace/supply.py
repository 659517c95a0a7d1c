"""What comes down the stream, and when. The mines follow from the seed alone, whatever the player does."""

import random
from collections import deque
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.model.afloat.sorts import VARIANTS, Sort
from game.model.millrace.reaches import CONVOY, ESCORT, REACHES, Formation, Reach

REACH_SECONDS, _BREATH_SECONDS = 40, 6
"""No formation sets out in the last seconds of a reach."""
_FIRST_SPEED, _FIRST_MINES = 54, 0.7
"""Field units a second, and mines a second."""
_QUICKENING, _THICKENING = 1.13, 1.15
"""What each reach multiplies them by. Logs come no faster, so they grow ever scarcer."""
_LOGS_A_REACH = 9
_ENTRY = -45
_LANES = 125, 570
"""Formations keep between these, and leave the near bank to the logs."""
_LOG_ENTRY, _RETURN_SECONDS = -70 + 628j, 3
_DUCK_SECONDS, _LANTERN_SECONDS = 9, 3.5


class Arrival(NamedTuple):
    seconds: float
    sort: Sort
    place: complex
    angle: float = 0
    variant: int = 0


def reach_of(number: int) -> Reach:
    return REACHES[number % len(REACHES)]


def stream_speed(number: int) -> float:
    return _FIRST_SPEED * _QUICKENING**number


class Supply:
    def __init__(self, seed: int) -> None:
        self._arrivals = arrivals(seed)
        self._next = next(self._arrivals)
        self._returning: deque[Arrival] = deque()

    def send_back(self, seconds: float, variant: int) -> None:
        """Have a log that went under the wheel come down again."""
        self._returning.append(Arrival(seconds + _RETURN_SECONDS, Sort.LOG, _LOG_ENTRY, 0, variant))

    def take(self, seconds: float) -> list[Arrival]:
        """Return what has fallen due since the last call."""
        due = []
        while self._next.seconds <= seconds:
            due.append(self._next)
            self._next = next(self._arrivals)
        while self._returning and self._returning[0].seconds <= seconds:
            due.append(self._returning.popleft())
        return due


def arrivals(seed: int) -> Iterator[Arrival]:
    """Yield them in order of time, without end."""
    chance = random.Random(seed)
    for number in count():
        coming = [*_mines_and_logs(number, chance), *_company(reach_of(number), chance)]
        for arrival in sorted(coming, key=lambda each: each.seconds):
            yield arrival._replace(seconds=number * REACH_SECONDS + arrival.seconds)


def _mines_and_logs(number: int, chance: random.Random) -> Iterator[Arrival]:
    reach, rate = reach_of(number), _FIRST_MINES * _THICKENING**number
    seconds, bag = 1.0, list[Formation]()
    while seconds < REACH_SECONDS - _BREATH_SECONDS:
        bag = bag or chance.sample(reach.formations, len(reach.formations))
        formation = bag.pop()
        for index, place in enumerate(_laid(formation, chance)):
            is_big = reach.has_big_mines and index == 0 and formation in (ESCORT, CONVOY)
            yield Arrival(seconds, Sort.BIG_MINE if is_big else Sort.MINE, place)
        seconds += len(formation) / rate
    for index in range(_LOGS_A_REACH):
        seconds = (index + 0.5) * REACH_SECONDS / _LOGS_A_REACH
        yield Arrival(seconds, Sort.LOG, _LOG_ENTRY, chance.uniform(-0.3, 0.3), index % VARIANTS)


def _laid(formation: Formation, chance: random.Random) -> list[complex]:
    """Return its mines just out of sight upstream, perhaps mirrored, in a lane that has room for them."""
    mines = [mine.conjugate() for mine in formation] if chance.random() < 0.5 else formation
    across = [mine.imag for mine in mines]
    lane = chance.uniform(_LANES[0] - min(across), _LANES[1] - max(across))
    return [mine + complex(_ENTRY - max(each.real for each in mines), lane) for mine in mines]


def _company(reach: Reach, chance: random.Random) -> Iterator[Arrival]:
    if reach.has_ducks:
        for seconds in range(0, REACH_SECONDS - 10, _DUCK_SECONDS):
            lane = chance.uniform(_LANES[0] + 60, _LANES[1] - 60)
            for variant in range(2):
                yield Arrival(
                    seconds, Sort.DUCK, complex(_ENTRY - 55 * variant, lane + 22 * variant), 0, variant
                )
    if reach.is_dark:
        for index in range(round((REACH_SECONDS - 8) / _LANTERN_SECONDS)):
            place = complex(_ENTRY, chance.uniform(*_LANES))
            yield Arrival(index * _LANTERN_SECONDS, Sort.LANTERN, place, 0, index % VARIANTS)

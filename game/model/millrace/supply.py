"""What comes down the stream, and when. The mines follow from the seed alone, whatever the player does."""

import random
from collections import deque
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.model.afloat.sorts import VARIANTS, Sort
from game.model.millrace.reaches import CONVOY, ESCORT, REACHES, Formation, Reach

REACH_SECONDS, _BREATH_SECONDS = 40, 6
"""The length of a reach, and of the lull at its end in which no formation sets out."""
_FIRST_SPEED, _FIRST_MINES = 54, 0.7
"""The first reach's current, in field units a second, and its mines a second."""
_QUICKENING, _THICKENING = 1.13, 1.15
"""What each reach multiplies them by. Logs come no faster, so they grow ever scarcer."""
_LOGS_A_REACH = 9
_ENTRY = -45
"""The x at which things set out, just out of sight."""
_LANES = 125, 570
"""The least and the greatest y of a formation's mines. The near bank is left to the logs."""
_LOG_ENTRY, _RETURN_SECONDS = -70 + 628j, 3
_DUCK_SECONDS, _LANTERN_SECONDS = 9, 3.5
"""The time from one pair of ducks to the next, and from one lantern to the next."""
_LAST_DUCKS, _LAST_LANTERN = REACH_SECONDS - 10, REACH_SECONDS - 8
"""The times in a reach after which no more of them set out."""


class Arrival(NamedTuple):
    """A thing that is to come down the stream, and the time at which it sets out."""

    seconds: float
    sort: Sort
    spot: complex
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
    """Yield all that comes in a run, in order of time, without end."""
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
        for index, spot in enumerate(_laid(formation, chance)):
            is_big = reach.has_big_mines and index == 0 and formation in (ESCORT, CONVOY)
            yield Arrival(seconds, Sort.BIG_MINE if is_big else Sort.MINE, spot)
        seconds += len(formation) / rate
    for index in range(_LOGS_A_REACH):
        seconds = (index + 0.5) * REACH_SECONDS / _LOGS_A_REACH
        yield Arrival(seconds, Sort.LOG, _LOG_ENTRY, chance.uniform(-0.3, 0.3), index % VARIANTS)


def _laid(formation: Formation, chance: random.Random) -> list[complex]:
    """Return a formation's mines just out of sight upstream, perhaps mirrored, in a lane with room."""
    mines = [mine.conjugate() for mine in formation] if chance.random() < 0.5 else formation
    across = [mine.imag for mine in mines]
    lane = chance.uniform(_LANES[0] - min(across), _LANES[1] - max(across))
    return [mine + complex(_ENTRY - max(each.real for each in mines), lane) for mine in mines]


def _company(reach: Reach, chance: random.Random) -> Iterator[Arrival]:
    """Yield a reach's ducks and lanterns."""
    if reach.has_ducks:
        for seconds in range(0, _LAST_DUCKS, _DUCK_SECONDS):
            lane = chance.uniform(_LANES[0] + 60, _LANES[1] - 60)
            for variant in range(2):
                spot = complex(_ENTRY - 55 * variant, lane + 22 * variant)
                yield Arrival(seconds, Sort.DUCK, spot, 0, variant)
    if reach.is_dark:
        for index in range(round(_LAST_LANTERN / _LANTERN_SECONDS)):
            spot = complex(_ENTRY, chance.uniform(*_LANES))
            yield Arrival(index * _LANTERN_SECONDS, Sort.LANTERN, spot, 0, index % VARIANTS)

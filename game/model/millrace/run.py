"""One run of Millrace. The same seed, and the same input at the same steps, give the same run."""

import math
from enum import Enum, auto
from typing import NamedTuple

from game.model.afloat.clock import STEP_SECONDS, Clock
from game.model.afloat.pool import Front, Pool
from game.model.afloat.sorts import Sort
from game.model.afloat.things import Blast, Caught, Chain, ChainEnd, Happening, Thing
from game.model.millrace import course
from game.model.millrace.reaches import OPENING, OPENING_LOGS, REEDS_RADIUS, Reach
from game.model.millrace.supply import REACH_SECONDS, Supply, reach_of, stream_speed

PADDLES = 8
MINE_POINTS, DUCK_PENALTY = 10, 100
CHAIN_FOR_A_LOG, CHAIN_FOR_A_PADDLE = 6, 10
LONGEST_STREAK = 3
"""The most strikes in a row that each add a chain's points once more."""
_LONG_SHOT = 480
_SLOWER = 0.65
"""The slower stream's share of the speed and of the supply."""
_SLOWING_BLASTS = 6, 10, 15, 20, 30
"""The blasts of a chain at which time slows."""
_SLOW_PACE, _SLOW_SECONDS = 0.35, 0.3
"""The pace to which it slows, and the run's seconds in which it recovers."""
_LAST_CHANCE = 60
"""The distance from the last paddle within which a mine slows time too."""
_WHEEL_REACH, _WHEEL_SHOVE = 170, 520
"""The wave of a blast at the wheel. It sets nothing off but throws the mines back, for one more chance."""
_REEDS_SECONDS, _REEDS_FLOW, _REEDS_GATHERING_SECONDS = 7, 0.1, 3
"""How long reeds hold a mine, the share of the current left in them, and how slowly they draw it in."""
_GUST_SECONDS, _GUST_SPEED = 5, 105
_DUCK_PADDLING = 34
_SHELTER = course.BAY.real - 200
"""The x beyond which no gust blows and no duck paddles."""
_TOW = 560
"""The hand's `tow`. It draws a few mines back from the wheel, and only slows a great heap."""
_REBOUND, _REBOUND_ACROSS = 0.3, 0.5
"""The shares of its velocity with which a thing comes back from the top of the stream."""
_MOST_LOGS = 5
"""The number of logs afloat at which no more come, so that they cannot be hoarded."""
_TENDING_STEPS = 6
"""The steps from one look at the supply, the banks and the wheel to the next."""


class Feat(Enum):
    """A fine strike, which adds its chain's points once more."""

    BANK_SHOT = auto()
    LONG_SHOT = auto()
    LAST_MOMENT = auto()


def feats_of(chain: Chain) -> list[Feat]:
    done = chain.bounced, chain.flight > _LONG_SHOT, course.is_last_moment(chain.start)
    return [feat for feat, is_done in zip(Feat, done, strict=True) if is_done]


def multiplier(chain: Chain) -> int:
    return 1 + len(feats_of(chain)) + min(chain.streak, LONGEST_STREAK)


def points_of(chain: Chain) -> int:
    """Return what a chain has earned so far. Its nth mine scores n times."""
    return MINE_POINTS * chain.length * (chain.length + 1) // 2 * multiplier(chain)


class Broken(NamedTuple):
    """A mine has reached the wheel."""

    mine: Thing


class Mended:
    """A long chain has mended a paddle."""


class Earned(NamedTuple):
    """A chain has brought an extra log."""

    log: Thing


class Sunk(NamedTuple):
    """Something harmless has gone under the wheel."""

    thing: Thing


class Flown(NamedTuple):
    """A duck has come safely down the stream, and takes off before the wheel."""

    duck: Thing


News = Happening | Broken | Mended | Earned | Sunk | Flown


class Run:
    def __init__(self, seed: int, slower: bool = False) -> None:
        self.pool, self.clock = Pool(), Clock()
        self.hand = self.pool.hand
        self.hand.tow = _TOW
        self.points = self.longest_chain = 0
        self.paddles = PADDLES
        self.over = False
        self.reach_number = 0
        """The number of the reach, from 0. It goes on rising when the run comes round again."""
        self.share = _SLOWER if slower else 1.0
        """The stream's share of its usual speed and supply."""
        self.supply = Supply(seed)
        self._in_reeds: dict[Thing, float] = {}
        """The time at which each mine first met the reeds."""
        self._rocks: list[Thing] = []
        self.pool.set_banks(*course.waterlines())
        for spot in OPENING:
            self.pool.add(Thing(Sort.MINE, spot))
        for variant, (spot, angle) in enumerate(OPENING_LOGS):
            self.pool.add(Thing(Sort.LOG, spot, angle, variant))

    @property
    def reach(self) -> Reach:
        return reach_of(self.reach_number)

    @property
    def progress(self) -> float:
        """How far the run has come, in reaches."""
        return self._stream_seconds / REACH_SECONDS

    @property
    def speed(self) -> float:
        return stream_speed(self.reach_number) * self.share

    @property
    def gust(self) -> float:
        """The gale's strength across the stream, from -1 to 1. It builds up slowly, so it is seen coming."""
        return math.sin(math.pi * self._stream_seconds / _GUST_SECONDS) ** 3 if self.reach.has_gale else 0

    @property
    def _stream_seconds(self) -> float:
        return self.pool.seconds * self.share

    def press(self) -> None:
        """Take the log under the hand, or else begin to stir."""
        self.hand.press(self.pool.within_grasp(self.hand.spot, (Sort.LOG,)))

    def give_up(self) -> None:
        self.over = True
        self.hand.drop()

    def advance(self, seconds: float) -> list[News]:
        return [news for _ in self.clock.steps(seconds) for news in self.step()]

    def step(self) -> list[News]:
        self.clock.pace = min(1, self.clock.pace + (1 - _SLOW_PACE) * STEP_SECONDS / _SLOW_SECONDS)
        happenings = self.pool.step(self._current)
        news: list[News] = [*happenings]
        for happening in () if self.over else happenings:
            news += self._judge(happening)
        if self.pool.steps % _TENDING_STEPS == 0:
            if not self.over:
                self._follow_reach()
                self._let_in()
            news += [each for thing in self.pool.things if (each := self._tend(thing))]
        return news

    def _judge(self, happening: Happening) -> list[News]:
        """Score a happening, and return any reward that it brings."""
        match happening:
            case Blast(_, chain, number):
                self.points += MINE_POINTS * number * multiplier(chain)
                self.longest_chain = max(self.longest_chain, number)
                if number in _SLOWING_BLASTS:
                    self.clock.pace = _SLOW_PACE
            case Caught():
                self.points = max(0, self.points - DUCK_PENALTY)
            case ChainEnd(chain) if chain.length >= CHAIN_FOR_A_PADDLE and self.paddles < PADDLES:
                self.paddles += 1
                return [Mended()]
            case ChainEnd(chain) if chain.length >= CHAIN_FOR_A_LOG:
                return [Earned(self.pool.add(Thing(Sort.LOG, course.BAY - 130, 0.3)))]
        return []

    def _follow_reach(self) -> None:
        if int(self.progress) > self.reach_number:
            self.reach_number += 1
            self._in_reeds.clear()
            for rock in self._rocks:
                self.pool.remove(rock)
            self._rocks = [
                self.pool.add(Thing(Sort.ROCK, at, 0, variant)) for at, variant in self.reach.rocks
            ]

    def _let_in(self) -> None:
        for _, sort, spot, angle, variant in self.supply.take(self._stream_seconds):
            if sort is Sort.LOG and len(self.pool.all_of(sort)) >= _MOST_LOGS:
                continue
            thing = self.pool.add(Thing(sort, spot, angle, variant))
            thing.armed, thing.velocity = False, self.speed

    def _tend(self, thing: Thing) -> News | None:
        """Keep a thing on the field, and take it off at the wheel."""
        spot = thing.spot
        thing.armed = spot.real > 0
        if (afloat := course.on_water(spot, 0)) != spot:  # A held log can squeeze a thing into the bank.
            self.pool.put(thing, course.on_water(afloat, thing.radius))
        if spot.real < 2 * thing.radius and thing.velocity.real < -self.speed:
            thing.velocity = complex(-_REBOUND * thing.velocity.real, _REBOUND_ACROSS * thing.velocity.imag)
        if thing.is_mine and self.paddles == 1 and not self.over and abs(spot - course.WHEEL) < _LAST_CHANCE:
            self.clock.pace = _SLOW_PACE
        if thing.is_mine and not thing.chain and course.is_at_wheel(spot):
            return self._break_paddle(thing)
        if thing.sort is Sort.DUCK and course.is_last_moment(spot):
            self.pool.remove(thing)
            return Flown(thing)
        if not thing.is_mine and course.is_under_wheel(spot) and thing is not self.hand.held:
            self.pool.remove(thing)
            if thing.sort is Sort.LOG:
                self.supply.send_back(self._stream_seconds, thing.variant)
            return Sunk(thing)
        return None

    def _break_paddle(self, mine: Thing) -> Broken:
        self.pool.remove(mine)
        self.pool.fronts.append(Front(course.WHEEL + 30, _WHEEL_REACH, None, _WHEEL_SHOVE))
        if not self.over:
            self.paddles = max(0, self.paddles - (2 if mine.sort is Sort.BIG_MINE else 1))
            if not self.paddles:
                self.clock.pace = _SLOW_PACE / 2
                self.give_up()
        return Broken(mine)

    def _current(self, thing: Thing) -> complex:
        if self.over:
            return 0
        spot, reach = thing.spot, self.reach
        flow = self.speed * (course.log_current if thing.sort is Sort.LOG else course.current)(spot)
        if reach.has_gale and 0 < spot.real < _SHELTER:
            flow += 1j * self.gust * _GUST_SPEED * self.share
        if thing.sort is Sort.DUCK and spot.real < _SHELTER:
            flow += _DUCK_PADDLING * complex(0.6, math.sin(spot.real / 70 + 0.6 * thing.variant))
        for bed in reach.reeds:
            if abs(spot - bed) < REEDS_RADIUS and thing.is_mine:
                since = self._in_reeds.setdefault(thing, self._stream_seconds)
                if self._stream_seconds - since < _REEDS_SECONDS:
                    flow = _REEDS_FLOW * flow + (bed - spot) / _REEDS_GATHERING_SECONDS
        for rock in self._rocks:
            flow = course.round_rock(flow, thing, rock)
        return flow

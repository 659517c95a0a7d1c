"""Four players of Millrace. Each has a hand of human speed, is slow to react, and aims a little off."""

import cmath
import math
import random
from collections.abc import Callable, Iterator

from game.model.afloat.clock import STEP_SECONDS
from game.model.afloat.clusters import clusters
from game.model.afloat.sorts import Sort
from game.model.afloat.things import Thing, capped, direction
from game.model.millrace import course
from game.model.millrace.run import Run

Moves = Iterator[None]
"""A bot's play, which yields whenever a step is to pass."""

_REACTION_SECONDS = 0.25
_HAND_SPEED, _THROWING_SPEED, _HERDING_SPEED = 1400, 1000, 230
_AIM_ERROR = math.radians(4)
"""The standard deviation of a throw's direction."""
_FLICK_STEPS = 10
_URGENT = 330
"""The distance from the wheel within which the patient bot throws at a mine, however few are with it."""
_WORTH_A_LOG = 9
"""The number of mines that it gathers before it throws."""
_HERDING_RANGE = 420
_NEAR_ENOUGH, _LONGEST_MOVE_SECONDS = 8, 3


class Bot:
    """A player's means. Each public method plays one turn of the bot of that name."""

    def __init__(self, run: Run, seed: int) -> None:
        self.run, self.chance = run, random.Random(seed)

    def idle(self) -> Moves:
        yield

    def random(self) -> Moves:
        yield from self._wait(_REACTION_SECONDS)
        if logs := self._logs():
            log, way = self.chance.choice(logs), cmath.rect(1, self.chance.uniform(0, math.tau))
            yield from self._throw(log, lambda: way)

    def greedy(self) -> Moves:
        yield from self._wait(_REACTION_SECONDS)
        if mines := self._mines():
            yield from self._throw_at(min(mines, key=_to_wheel))

    def patient(self) -> Moves:
        """Gather other mines round the foremost, and throw once they are many or time is short."""
        yield from self._wait(_REACTION_SECONDS)
        if not (mines := self._mines()):
            return
        first = min(mines, key=_to_wheel)
        flock = next(each.mines for each in clusters(mines) if first in each.mines)
        near = [mine for mine in mines if mine not in flock and abs(mine.spot - first.spot) < _HERDING_RANGE]
        if self._logs() and (len(flock) >= _WORTH_A_LOG or _to_wheel(first) < _URGENT):
            yield from self._throw_at(first)
        elif near or _to_wheel(first) < _URGENT:
            stray = min(near, key=_to_wheel, default=None)
            yield from self._herd(first, lambda: stray.spot if stray else course.WHEEL - 2 * _URGENT)

    def _mines(self) -> list[Thing]:
        return [mine for mine in self.run.pool.mines if mine.armed and not mine.chain]

    def _logs(self) -> list[Thing]:
        return [log for log in self.run.pool.all_of(Sort.LOG) if log.armed and not log.is_flying]

    def _wait(self, seconds: float) -> Moves:
        for _ in range(round(seconds / STEP_SECONDS)):
            yield

    def _move(self, goal: Callable[[], complex], speed: float) -> Moves:
        """Follow the goal until the hand is on it, or has chased it for too long."""
        hand = self.run.hand
        for _ in self._wait(_LONGEST_MOVE_SECONDS):
            if abs(way := goal() - hand.spot) < _NEAR_ENOUGH:
                return
            hand.move(hand.spot + capped(way, speed * STEP_SECONDS))
            yield

    def _herd(self, mine: Thing, goal: Callable[[], complex]) -> Moves:
        yield from self._move(lambda: mine.spot, _HAND_SPEED)
        self.run.press()
        yield from self._move(goal, _HERDING_SPEED)
        yield from self._wait(_REACTION_SECONDS)
        self.run.hand.release()

    def _throw_at(self, mine: Thing) -> Moves:
        if log := min(self._logs(), key=lambda log: abs(log.spot - mine.spot), default=None):
            yield from self._throw(log, lambda: direction(mine.spot - log.spot))
            yield from self._wait(abs(mine.spot - log.spot) / _THROWING_SPEED)

    def _throw(self, log: Thing, aim: Callable[[], complex]) -> Moves:
        hand = self.run.hand
        yield from self._move(lambda: log.spot, _HAND_SPEED)
        self.run.press()
        way = aim() * cmath.rect(1, self.chance.gauss(0, _AIM_ERROR))
        for _ in range(_FLICK_STEPS):
            yield
            hand.move(hand.spot + way * _THROWING_SPEED * STEP_SECONDS)
        hand.release()


def _to_wheel(mine: Thing) -> float:
    return abs(mine.spot - course.WHEEL)


BOTS = {"idle": Bot.idle, "random": Bot.random, "greedy": Bot.greedy, "patient": Bot.patient}


def moves(name: str, run: Run, seed: int) -> Moves:
    """Play on until the run is over."""
    bot = Bot(run, seed)
    while not run.over:
        yield from BOTS[name](bot)


def play(name: str, seed: int) -> Run:
    run = Run(seed)
    for _ in moves(name, run, seed):
        run.step()
    return run

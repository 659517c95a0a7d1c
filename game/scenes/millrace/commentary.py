"""Makes what happens in a run seen and heard."""

import cmath
import math
from dataclasses import dataclass

from game.model.afloat.things import Blast, Caught, Chain, ChainEnd, Thing
from game.model.journey import title_of
from game.model.millrace import course
from game.model.millrace.run import (
    CHAIN_FOR_A_LOG,
    DUCK_PENALTY,
    Broken,
    Earned,
    Feat,
    Flown,
    Mended,
    News,
    Run,
    Sunk,
    feats_of,
    points_of,
)
from game.scenes.afloat import View
from game.scenes.alarm import draw_alarm
from game.scenes.millrace.callouts import Callout, Callouts
from game.scenes.millrace.painter import WARNING_DISTANCE
from game.scenes.millrace.wheel import AXLE
from game.ui.canvas import Canvas
from game.ui.theme import AMBER, CREAM, GREEN, RED
from solver.messages import laid_out, say

_FEATS = {
    Feat.BANK_SHOT: say("Bank shot!"),
    Feat.LONG_SHOT: say("Long shot!"),
    Feat.LAST_MOMENT: say("Just in time!"),
}
_FLEEING_SECONDS, _FLEEING_WAY = 1.2, 160 - 420j
_HURT_SECONDS = 0.8
_SLOWEST_TICK, _FASTEST_TICK = 0.7, 0.18
"""The seconds between the ticks that warn of a mine, which quicken as it nears the wheel."""


@dataclass
class _Fleeing:
    duck: Thing
    age: float = 0.0


class Commentary:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._callouts = Callouts()
        self._fleeing: list[_Fleeing] = []
        self._reach = 0
        self._since_tick = 0.0
        self._hurt = 0.0
        """The strength of the red flash for a broken paddle, which fades from 1."""

    def tell(self, news: News, view: View) -> None:
        shown, speaker = self._callouts.shown, view.services.speaker
        view.show(news)
        match news:
            case Blast(mine, chain, number) if number > 1 and not self._run.over:
                colour = CREAM if number < CHAIN_FOR_A_LOG else AMBER
                shown[chain] = Callout(((f"×{number}", min(40 + 5 * number, 110), colour),), mine.spot - 50j)
            case ChainEnd(chain) if not self._run.over:
                self._sum_up(chain, view)
            case Caught(duck):
                self._fleeing.append(_Fleeing(duck))
                shown[duck] = Callout(((f"−{DUCK_PENALTY}", 44, RED),), duck.spot)
                speaker.play("refuse")
            case Flown(duck):
                self._fleeing.append(_Fleeing(duck))
            case Broken(mine):
                view.blast(mine)
                self._hurt = 1
                speaker.play("lose" if self._run.over else "plank")
            case Mended():
                shown[Mended] = Callout(((say("Paddle mended!"), 34, GREEN),), AXLE - 130j, 2)
                speaker.play("win", 0.6)
            case Earned(log):
                view.splash(log.spot)
                shown[Earned] = Callout(((say("Extra log!"), 28, GREEN),), log.spot - 40j)
            case Sunk(thing):
                view.splash(thing.spot)

    def _sum_up(self, chain: Chain, view: View) -> None:
        """Put a chain's points and feats under its count."""
        count = self._callouts.shown.get(chain)
        lines = (
            *(count.lines if count else ()),
            (laid_out("+{points:,}", points=points_of(chain)), min(30 + 2 * chain.length, 60), AMBER),
            *([(say("{count} in a row!", count=chain.streak + 1), 26, CREAM)] if chain.streak else []),
            *((_FEATS[feat], 30, GREEN) for feat in feats_of(chain)),
        )
        self._callouts.shown[chain] = Callout(lines, count.spot if count else chain.start - 40j, 1.7)
        if chain.length > 2:
            view.services.speaker.play("score")

    def update(self, dt: float, view: View) -> None:
        run = self._run
        self._callouts.update(dt)
        for each in self._fleeing:
            each.age += dt
        self._fleeing = [each for each in self._fleeing if each.age < _FLEEING_SECONDS]
        if run.reach_number != self._reach:
            self._reach = run.reach_number
            title = title_of(run.reach.place)
            self._callouts.shown[title] = Callout(((title, 50, CREAM),), 470 + 150j, 2.8)
            for spot, _ in run.reach.rocks:
                view.splash(spot)
        self._hurt = max(0, self._hurt - dt / _HURT_SECONDS)
        self._since_tick += dt
        nearest = min((abs(mine.spot - course.WHEEL) for mine in run.pool.mines), default=math.inf)
        share = nearest / WARNING_DISTANCE
        if share < 1 and not run.over and self._since_tick > max(_SLOWEST_TICK * share, _FASTEST_TICK):
            self._since_tick = 0
            view.services.speaker.play("tick", 1 - 0.6 * share, view.pixels(course.WHEEL))

    def draw(self, canvas: Canvas, view: View) -> None:
        for each in self._fleeing:
            spot = each.duck.spot + _FLEEING_WAY * each.age**1.5
            growth = 1 + each.age + 0.12 * math.sin(40 * each.age)
            opacity, degrees = 3 * (_FLEEING_SECONDS - each.age), math.degrees(cmath.phase(_FLEEING_WAY))
            canvas.put(view.picture(each.duck), view.pixels(spot), opacity, degrees, growth)
        calm, is_last = view.services.stage.calm, self._run.paddles == 1
        throb = 0.4 if calm else 0.4 + 0.2 * math.sin(6 * self._run.pool.seconds)
        if alarm := max(throb * is_last, 0 if calm else self._hurt):
            draw_alarm(canvas, alarm)
        self._callouts.draw(canvas, view, calm=calm)

"""Millrace being played: waiting for the first throw, running, paused, and over."""

import random
import time
from dataclasses import replace
from datetime import date
from enum import Enum, auto

from effects.places import PLACES
from effects.places.place import Life, Place
from effects.scenery import Body, Scenery
from game.model.commands import Command, Device
from game.model.millrace import course, scores
from game.model.millrace.run import PADDLES, Run
from game.model.records import RunScore
from game.scenes.actions import menu_card, settings_action
from game.scenes.afloat import View
from game.scenes.millrace import lesson, panels
from game.scenes.millrace.commentary import Commentary
from game.scenes.millrace.painter import Painter
from game.scenes.millrace.steering import Steering
from game.scenes.millrace.wheel import Wheel
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.bindings import first_name
from game.ui.canvas import Canvas, ease_out
from game.ui.clipboard import copy_to_clipboard
from game.ui.events import Event
from game.ui.prompts import Prompt
from game.ui.widgets import Action, Widget
from solver.messages import say

_COUNTING_RATE = 7
"""The share a second by which the shown score closes in on the real one."""
_WRECK_SECONDS, _RESULT_SECONDS = 2.6, 1.1
"""The time from the last paddle to the result, and that in which its points are counted up."""
_RESUMING_SECONDS = 1.0
"""The time in which the stream gets going after a pause, so that the player can find the pointer."""
_LESSON_RUNS, _LESSON_SECONDS = 3, 80
"""The number of a player's first runs in which lessons are given, and for how long in each."""
_STIRRING_LEARNT = 1.0
"""The seconds of stirring after which herding is no longer taught."""
_CALMEST, _LIVELIER_A_REACH, _LIVELIER_WRECKED = 0.2, 0.07, 0.4
"""The music's liveliness at the start, and what each reach and the loss of every paddle add to it."""
_BARE_PLACES = {name: replace(place, shores=(), pads=(), life=Life()) for name, place in PLACES.items()}
"""The places without their shores and life. A lily pad or a fish would look like something to hit."""


class Phase(Enum):
    READY = auto()
    RUNNING = auto()
    PAUSED = auto()
    OVER = auto()


class Millrace(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._day: date | None = None
        """The date of today's run, or None for a free one."""
        self._painter = Painter(self._fitted_view())
        self._stirred, self._herding = 0.0, lesson.HerdingLesson()
        self.lay_out()

    def lay_out(self, seed: int | None = None) -> None:
        """Lay out a new run, which begins with the first touch."""
        self._day = self._day and date.today()
        if seed is None:
            seed = scores.seed_of(self._day) if self._day else random.getrandbits(32)
        self._slower = self.settings.slower_stream
        self.run = Run(seed, self._slower)
        self._steering, self._wheel, self._commentary = Steering(self.run), Wheel(), Commentary(self.run)
        self._steering.by_keys = self.controls.by_keyboard
        best = scores.best(self.services.store.data.runs.values(), self._day, self._slower)
        self._best, self._began = best.points if best else 0, time.time()
        self._shown_points = 0.0
        self._enter(Phase.READY)

    def begin(self) -> None:
        self._enter(Phase.RUNNING)

    def _enter(self, phase: Phase) -> None:
        self._resumed = phase is Phase.RUNNING and self.phase is Phase.PAUSED
        self.phase: Phase = phase
        self._phase_seconds, self.controls.focus = 0.0, None

    @property
    def view(self) -> View:
        return self._painter.view

    def _fitted_view(self) -> View:
        """Fit the whole field into the window, against the left edge, since mines come from beyond it."""
        width, height = self.layout.size
        scale = min(width / course.WIDTH, height / course.HEIGHT)
        return View(self.services, scale, 0.5j * (height - course.HEIGHT * scale))

    def arrange(self) -> None:
        self._steering.by_keys |= self.controls.by_keyboard
        if self._painter.size != self.layout.size:
            self._painter = Painter(self._fitted_view())
            self.suspend()

    @property
    def score(self) -> RunScore:
        run = self.run
        return RunScore(self._began, run.points, run.longest_chain, run.reach_number, self._slower, self._day)

    @property
    def _shows_result(self) -> bool:
        return self.phase is Phase.OVER and self._phase_seconds >= _WRECK_SECONDS

    @property
    def is_played(self) -> bool:
        return not (self.phase is Phase.PAUSED or self._shows_result)

    @property
    def place(self) -> Place:
        return _BARE_PLACES[self.run.reach.place.name]

    @property
    def pace(self) -> float:
        return self.run.clock.pace if self.phase is not Phase.PAUSED else 1

    @property
    def liveliness(self) -> float:
        if self.phase is not Phase.RUNNING:
            return 0
        damage = 1 - self.run.paddles / PADDLES
        return min(1, _CALMEST + _LIVELIER_A_REACH * self.run.reach_number + _LIVELIER_WRECKED * damage)

    def scenery(self) -> Scenery:
        return self._painter.scenery(self.run)

    def bodies(self) -> list[Body]:
        return self.view.bodies(self.run.pool)

    def handle(self, event: Event) -> bool:
        if not self._steers:
            return False
        hand = self.run.hand
        held, taken = hand.held, self._steering.handle(event, self.view)
        if hand.held and not held:
            self.view.splash(hand.spot, 24)
        elif held and held.is_flying:
            self.services.speaker.play("slide", 1, self.view.pixels(held.spot))
        if self.phase is Phase.READY and hand.held:
            self.begin()
        return taken

    def update(self, dt: float) -> None:
        run, view, before = self.run, self.view, self._phase_seconds
        self._phase_seconds += dt
        self.services.stage.storm = 0.5 + 0.5 * abs(run.gust) if run.reach.has_gale else 0
        self._shown_points += (run.points - self._shown_points) * min(1, _COUNTING_RATE * dt)
        if self._steers:
            self._steering.update(dt, view)
        if self.phase is Phase.READY and run.hand.stirring:
            self.begin()
        if self.phase in (Phase.RUNNING, Phase.OVER):
            self._play(dt * (min(1, self._phase_seconds / _RESUMING_SECONDS) if self._resumed else 1))
        if self.phase is not Phase.PAUSED:
            self._wheel.update(dt * self.pace, run.paddles, view)
            self._commentary.update(dt, view)
        self._painter.update(dt, run)
        counted = _WRECK_SECONDS + _RESULT_SECONDS
        if self.phase is Phase.OVER and before < counted <= self._phase_seconds and run.points > self._best:
            self.services.stage.celebrate(self.layout.page)
            self.services.speaker.play("win")

    def _play(self, dt: float) -> None:
        run = self.run
        for news in run.advance(dt):
            self._commentary.tell(news, self.view)
        self.view.plough(run.pool, dt)
        self._stirred += dt * run.hand.stirring
        if self._teaches_herding:
            self._herding.update(dt, run)
        self._save()
        if run.over and self.phase is Phase.RUNNING:
            self._enter(Phase.OVER)

    def _save(self) -> None:
        """Save the points as they are won, so that nothing can cost them."""
        saved = self.services.store.data.runs.get(self._began)
        if self.score != saved and (saved or self.run.points):
            self.services.store.keep_run(self.score)

    def draw(self, canvas: Canvas) -> None:
        run, view, steers = self.run, self.view, self._steers
        self._painter.draw(canvas, run, self._wheel, self._steering if steers else None)
        if self.phase is Phase.READY:
            lesson.draw_danger(canvas, view, run, self._phase_seconds)
            if not self._steering.by_keys:
                lesson.draw_throw(canvas, view, run, self._phase_seconds)
        elif steers and self._teaches_herding:
            self._herding.draw(canvas, view)

    def draw_over_spray(self, canvas: Canvas) -> None:
        self._commentary.draw(canvas, self.view)
        steering = self._steering
        if steering.by_keys and self._steers:
            self._painter.draw_sight(canvas, self.run, steering.sight)
            if self._is_newcomer and (log := self.run.hand.held or steering.log_in_reach()):
                lesson.draw_key(canvas, self.view, self._name_of(Command.THROW), log.spot - 62j)
            if self._teaches_herding and (spot := self._herding.spot):
                lesson.draw_key(canvas, self.view, self._name_of(Command.STIR), spot - 56j)

    def _name_of(self, command: Command) -> str:
        return first_name(command, Device.PAD if self.device is Device.PAD else Device.DESK)

    def prompts(self) -> list[Prompt]:
        throw = say("Throw") if self.run.hand.held else say("Take a log")
        return [Prompt(Command.THROW, throw), Prompt(Command.STIR, say("Stir"))] if self._steers else []

    @property
    def _steers(self) -> bool:
        return self.phase in (Phase.READY, Phase.RUNNING)

    @property
    def _is_newcomer(self) -> bool:
        return len(self.services.store.data.runs) <= _LESSON_RUNS and self.run.pool.seconds < _LESSON_SECONDS

    @property
    def _teaches_herding(self) -> bool:
        run = self.run
        is_free = not (run.hand.held or run.hand.stirring or run.pool.chains)
        return self._is_newcomer and self._stirred < _STIRRING_LEARNT and is_free and run.longest_chain > 0

    def back(self) -> None:
        if self.phase is Phase.RUNNING:
            self.suspend()
        elif self.phase is Phase.PAUSED:
            self._enter(Phase.RUNNING)
        elif self.phase is Phase.READY or self._shows_result:
            self.go.back()

    def pause(self) -> None:
        self.suspend()

    def focus_lost(self) -> None:
        self.suspend()

    def suspend(self) -> None:
        self.services.stage.storm = 0
        self._save()
        if self.phase is Phase.RUNNING:
            self.run.hand.drop()
            self._enter(Phase.PAUSED)

    def leave(self) -> None:
        self.suspend()

    def _give_up(self) -> None:
        self.run.give_up()
        self._enter(Phase.OVER)
        self._phase_seconds = _WRECK_SECONDS

    def _switch_day(self) -> None:
        self._day = None if self._day else date.today()
        self.lay_out()

    def _switch_speed(self) -> None:
        self.services.store.change_settings(replace(self.settings, slower_stream=not self._slower))
        self.lay_out()

    def _copy(self) -> None:
        if copy_to_clipboard(panels.result_line(self.score), self.services.toast):
            self.services.toast.say(say("The result is copied."))

    def shortcuts(self) -> list[Action]:
        return [Action(say("Rules"), lambda: self.go.to_rules(None), "help", Command.RULES, id="rules")]

    def widgets(self) -> list[Widget]:
        if self._shows_result:
            return self._result()
        if self.phase is Phase.PAUSED:
            return self._pause_menu()
        is_ready = self.phase is Phase.READY
        menu = (
            Action(say("Back"), self.back, "back", Command.BACK, id="back")
            if is_ready
            else Action(say("Pause"), self.back, "pause", Command.PAUSE, id="pause")
        )
        bar = panels.status_bar(self.layout, self.run, round(self._shown_points), self._best, menu)
        return [*bar, *(panels.choices(self.layout, self._ways()) if is_ready else ())]

    def _ways(self) -> list[Action]:
        today, slower = say("The same mines for everyone today"), say("An easier pace, with its own scores")
        return [
            Action(
                say("Today's run"),
                self._switch_day,
                "daily",
                Command.TODAYS_RUN,
                today,
                on=bool(self._day),
                id="today",
            ),
            Action(
                say("Slower stream"),
                self._switch_speed,
                "clock",
                Command.SLOWER_STREAM,
                slower,
                on=self._slower,
                id="slower",
            ),
        ]

    def _pause_menu(self) -> list[Widget]:
        resume = Action(say("Resume"), self.back, "play", Command.RESUME, id="resume")
        end = Action(
            say("End the run"), self._give_up, "flag", Command.LEAVE, say("Your points are kept"), id="end"
        )
        actions = [resume, *self.shortcuts(), settings_action(self.go), end]
        return menu_card(self.layout, say("Paused"), actions, resume)

    def _result(self) -> list[Widget]:
        counted = ease_out((self._phase_seconds - _WRECK_SECONDS) / _RESULT_SECONDS)
        again = Action(say("Play again"), self.lay_out, "restart", Command.AGAIN, id="again")
        others = [
            Action(say("Leave"), self.back, "back", Command.BACK, id="leave"),
            Action(say("Copy result"), self._copy, "copy", Command.COPY_RESULT, id="copy"),
        ]
        points = round(self.run.points * counted)
        return panels.result_card(self.layout, self.score, points, self._best, again, others)

"""A Rush being played."""

import math
import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pygame import Rect

from effects.places.place import Place
from game.boards.registry import BOARDS
from game.model.attempt import Attempt
from game.model.chosen import news
from game.model.commands import Command
from game.model.kind import Kind
from game.model.question import Question
from game.model.rush import LONGEST_COMBO, PENALTY_SECONDS, Rush
from game.scenes.actions import rules_action
from game.scenes.alarm import draw_alarm
from game.scenes.board_scene import Areas, areas
from game.scenes.play.attempt_scene import AttemptScene
from game.scenes.play.rush_display import LAST_SECONDS, Popup, score_panel, time_bar
from game.scenes.services import Services
from game.ui.blocks import Note, note_panels, toolbar
from game.ui.canvas import Canvas
from game.ui.events import Event
from game.ui.layout import ANY
from game.ui.theme import AMBER, GREEN, RED
from game.ui.widgets import Action, Button, ToolButton, Widget
from solver.messages import laid_out, say, say_counted

_AFTERMATH_SECONDS, _ARRIVAL_SECONDS = 0.4, 0.15
"""The time for which a finished board stays, with the clock stopped, and in which the next fades in."""
_LONGEST_AFTERMATH = 0.9
_LEAST_LIVELINESS = 0.1
_COUNTING_RATE = 7
"""The share a second by which the shown score closes in on the real one."""


class RushScene(AttemptScene):
    def __init__(
        self, services: Services, kind: Kind[Any], seen: set[str], finished: Callable[[Rush], None]
    ) -> None:
        super().__init__(services)
        self.kind, self._finished = kind, finished
        self.rush = Rush(kind, random.Random(), seen)
        self._best = max((score.points for score in services.store.data.scores.get(kind.name, ())), default=0)
        self._shown_points = 0.0
        self._popups: list[Popup] = []
        self._note: str = say("The clock starts with your first move.")
        self._under_way = False
        self.deal()
        # The solver is loaded now, so that it answers at once when an undo has to be judged.
        self.job.solve(Question.about(self.attempt).is_dead, lambda _: None, services.toast.say, asked=False)

    def deal(self) -> None:
        self.attempt = Attempt(self.kind, self.kind.from_code(self.rush.level.code))
        self.board = BOARDS[self.kind.name](self.services.for_board, self.attempt.position, self.submit)
        self.board.assists_allowed = False
        played = (each.level.code for each in self.rush.rounds if each.won)
        self._news = news(self.services.store.data, self.kind, self.rush.level.code, played)
        self._board_age = self._aftermath = self._since_the_end = 0.0
        self.arrange()

    @property
    def areas(self) -> Areas:
        where = areas(self.layout)
        self.layout.cut_top(where.board, 52, gap=0)  # for the time bar
        return where

    @property
    def place(self) -> Place:
        return self.campaign_place(self.rush.place)

    @property
    def liveliness(self) -> float:
        return _LEAST_LIVELINESS + (1 - _LEAST_LIVELINESS) * self._combo_share

    @property
    def _combo_share(self) -> float:
        return (self.rush.combo - 1) / (LONGEST_COMBO - 1)

    def handle(self, event: Event) -> bool:
        return not self.attempt.over and super().handle(event)

    def moved(self, move: str | None) -> None:
        super().moved(move)
        attempt = self.attempt
        self._under_way, self._note = True, self.kind.remark(attempt.position)
        if attempt.won:
            points, seconds = self.rush.win()
            self.services.store.keep_score(self.kind.name, self.rush.score)
            self._popups = [
                Popup(laid_out("+{points:,}", points=points), AMBER, 64),
                *(
                    [Popup(say_counted("+{count} second", "+{count} seconds", count=seconds), GREEN, 34)]
                    if seconds
                    else []
                ),
            ]
            self.services.speaker.play("score")
        elif attempt.loss:
            self._note = attempt.loss
            self._miss()
        elif self.kind.is_cornered(attempt.position):
            self._note = say("Every move from here loses. Take one back.")

    def undo(self, steps: int = 1) -> None:
        self._check_retreat()
        super().undo(steps)

    def restart(self) -> None:
        self._check_retreat()
        super().restart()

    def _check_retreat(self) -> None:
        """Have the solver say whether the position that is being left could still be won."""

        def answered(is_dead: bool) -> None:
            if is_dead and self.rush.combo > 1:
                self.rush.break_combo()
                self._popups = [Popup(say("Dead end"), RED, 40), Popup(say("Combo lost"), RED, 34)]
                self.services.speaker.play("refuse")

        # Undos in a row each need their answer, so this does not use the scene's one job.
        if self.rush.combo > 1:
            self.services.jobs.solve(
                Question.about(self.attempt).is_dead, answered, self.services.toast.say, asked=False
            )

    def _miss(self) -> None:
        self.rush.miss()
        self._popups = [Popup(say("−{seconds} seconds", seconds=PENALTY_SECONDS), RED, 40)]
        self.services.speaker.play("lose")

    def _skip(self) -> None:
        self._under_way, self._note = True, ""
        self._miss()
        self.deal()

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.go.to_pause(self.kind)

    def focus_lost(self) -> None:
        """Pause, since the board must not stay in view with the clock stopped."""
        self.pause()

    def update(self, dt: float) -> None:
        super().update(dt)
        rush, before = self.rush, math.ceil(self.rush.seconds_left)
        self._board_age += dt
        self._shown_points += (rush.points - self._shown_points) * min(1, _COUNTING_RATE * dt)
        for popup in self._popups:
            popup.age += dt
        self.services.stage.storm = self._combo_share
        if self.attempt.over:
            self._await_next(dt)
        elif self._under_way:
            rush.tick(dt)
        if before > math.ceil(rush.seconds_left) and 0 < rush.seconds_left <= LAST_SECONDS:
            self._count_down(math.ceil(rush.seconds_left))
        if rush.over:
            self.go.back()

    def _await_next(self, dt: float) -> None:
        self._since_the_end += dt
        self._aftermath += 0 if self.board.busy else dt
        if self._aftermath > _AFTERMATH_SECONDS or self._since_the_end > _LONGEST_AFTERMATH:
            self.board.settle()
            self.deal()

    def _count_down(self, seconds: int) -> None:
        self._popups = [Popup(str(seconds), RED, 120)]
        self.services.speaker.play("tick")
        self.services.speaker.play("knock", 1 - 0.06 * seconds)
        for corner in (self.layout.window.bottomleft, self.layout.window.bottomright):
            self.services.stage.ripple(corner, 2)

    def suspend(self) -> None:
        self.services.stage.storm = 0

    def leave(self) -> None:
        self.suspend()
        if self.rush.over or self.rush.points:
            self._finished(self.rush)

    def popup_room(self) -> Rect:
        """Return the room for the pop-ups, which is beside the board and clear of any note."""
        room = self.areas.notes
        halves = self.layout.grid(room, 2) if self.layout.portrait else self.layout.grid(room, 1, 2)
        return (
            halves[1]
            if self._note or self._news or self.layout.portrait
            else self.layout.centred(ANY, 150, halves[0])
        )

    def draw(self, canvas: Canvas) -> None:
        calm, left = self.settings.reduced_motion, self.rush.seconds_left
        if left <= LAST_SECONDS:
            draw_alarm(canvas, 0.5 if calm else 0.35 + 0.65 * (left % 1) ** 2)
        super().draw(canvas.moved(0, 0, min(1, self._board_age / _ARRIVAL_SECONDS)))
        for row, popup in zip(
            self.layout.grid(self.popup_room(), 1, len(self._popups) or 1), self._popups, strict=False
        ):
            popup.draw(canvas, row, calm=calm)

    def shortcuts(self) -> list[Action]:
        return [rules_action(self.go, self.kind)]

    def widgets(self) -> list[Widget]:
        layout, where = self.layout, self.areas
        bar = Rect(0, 0, where.board.width, layout.px(52)).move_to(midbottom=where.board.midtop)
        pause = Action(say("Pause"), self.pause, "pause", Command.PAUSE, listens=False, id="pause")
        skip = Action(
            say("Skip"),
            self._skip,
            "next",
            Command.SKIP,
            say("Skip it: {seconds} seconds and the combo", seconds=PENALTY_SECONDS),
            id="skip",
        )
        tools = [
            replace(tool, enabled=tool.enabled and not self.attempt.over)
            for tool in (*self.move_tools(), skip)
        ]
        note_room = layout.grid(where.notes, 2)[0] if layout.portrait else where.notes
        return [
            (ToolButton if layout.portrait else Button)(where.menu, pause),
            *time_bar(layout, bar, self.rush.seconds_left, self.rush.most_seconds),
            *score_panel(layout, where.facts, self.rush, round(self._shown_points), self._best),
            *note_panels(layout, note_room, [Note(text, AMBER) for text in (self._note, self._news) if text]),
            *toolbar(layout, where.tools, tools),
        ]

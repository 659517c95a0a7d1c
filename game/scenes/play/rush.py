"""A Rush being played."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pygame import Rect

from game.boards.registry import BOARDS
from game.model.attempt import Attempt
from game.model.kind import Kind
from game.model.rush import PENALTY_SECONDS, Rush
from game.model.wording import clock_text
from game.scenes.actions import rules_action
from game.scenes.board_scene import figure, places
from game.scenes.play.attempt_scene import AttemptScene
from game.scenes.services import Services
from game.ui.blocks import Note, note_panels, toolbar
from game.ui.canvas import ease_out
from game.ui.text import outlined
from game.ui.theme import AMBER, RED, Colour
from game.ui.widgets import Action, Panel, Picture, Widget

_POPUP_SECONDS = 1.1
_LAST_SECONDS = 15


@dataclass
class Popup:
    text: str
    colour: Colour
    age: float = 0.0


class RushScene(AttemptScene):
    def __init__(self, services: Services, kind: Kind[Any], finished: Callable[[Rush], None]) -> None:
        super().__init__(services)
        self.kind, self._finished = kind, finished
        self.rush = Rush(kind, random.Random())
        self._popup: Popup | None = None
        self._last_loss = ""
        self._under_way = False
        self.deal()

    def deal(self) -> None:
        self.attempt = Attempt(self.kind, self.kind.from_code(self.rush.level.code))
        self.board = BOARDS[self.kind.name](self.services.for_board, self.attempt.position, self.submit)
        self.board.aids_allowed = False
        self.arrange()

    def moved(self, move: str | None) -> None:
        super().moved(move)
        self._under_way = True
        if self.attempt.won:
            combo = self.rush.combo
            self._popup = Popup(f"+{self.rush.win()}" + (f"  combo ×{combo}" if combo > 1 else ""), AMBER)
            self.services.speaker.play("score")
            self._move_on("")
        elif reason := self.attempt.loss:
            self._miss(reason)

    def _miss(self, reason: str = "") -> None:
        self.rush.miss()
        self._popup = Popup(f"−{PENALTY_SECONDS} seconds", RED)
        self.services.speaker.play("lose")
        self._move_on(reason)

    def _move_on(self, loss: str) -> None:
        """The last move's splash or blast goes off at once, as the next board takes its place."""
        self.board.settle()
        self._last_loss, self._under_way = loss, True
        self.deal()

    def back(self) -> None:
        self.go.to_pause(self.kind)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._popup:
            self._popup.age += dt
        if self.services.screen.focused and self._under_way:
            self.rush.tick(dt)
        if self.rush.over:
            self.go.back()

    def quit(self) -> None:
        self.leave()

    def leave(self) -> None:
        """A Rush that is left early keeps its points too."""
        if self.rush.over or self.rush.points:
            self._finished(self.rush)

    def _popup_over(self, board: Rect) -> list[Widget]:
        if self._popup is None or self._popup.age > _POPUP_SECONDS:
            return []
        layout, progress = self.layout, self._popup.age / _POPUP_SECONDS
        sprite = outlined(self._popup.text, layout.px(46), self._popup.colour)
        place = layout.window.centerx, board.top + layout.px(110 - 70 * ease_out(progress))
        return [Picture(sprite.get_rect(center=place), sprite, 3 * (1 - progress))]

    def widgets(self) -> list[Widget]:
        layout, where, rush = self.layout, places(self.layout), self.rush
        menu = Action("Pause", self.back, "pause", tip="Pause  (Esc)", id="pause")
        widgets = [*self.menu_buttons(where.menu, menu, rules_action(self.go, self.kind)), Panel(where.facts)]
        figures = (
            (
                "Time",
                clock_text(math.ceil(rush.seconds_left)),
                RED if rush.seconds_left < _LAST_SECONDS else None,
            ),
            ("Score", f"{rush.points:,}", AMBER),
            ("Combo", f"×{rush.combo}", AMBER if rush.combo > 1 else None),
            ("Solved", str(rush.solved), None),
        )
        cells = layout.grid(layout.inset(where.facts, 14), *((4, 1) if layout.portrait else (2, 2)))
        for cell, (caption, value, colour) in zip(cells, figures, strict=True):
            widgets += figure(layout, layout.centred(200, 60, cell), caption, value, colour)
        if remark := self.kind.remark(self.attempt.position) or self._last_loss:
            widgets += note_panels(layout, where.notes, [Note(remark, RED)])
        elif not self._under_way:
            widgets += note_panels(
                layout, where.notes, [Note("The clock starts with your first move.", AMBER)]
            )
        tools = [
            *self.move_tools(),
            Action(
                "Skip",
                self._miss,
                "next",
                ("k",),
                f"Skip it: {PENALTY_SECONDS} seconds and the combo",
                id="skip",
            ),
        ]
        return [*widgets, *toolbar(layout, where.tools, tools), *self._popup_over(where.board)]

"""The rules and controls."""

from typing import Any

from pygame import Rect

from game.kinds.registry import KINDS
from game.model.kind import Kind
from game.model.stars import rules_text
from game.scenes.actions import kind_tabs
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.scenes.thumbnails import emblem_code
from game.ui.blocks import button_row
from game.ui.events import chord_text
from game.ui.fonts import Face
from game.ui.text import LEFT, fitted
from game.ui.theme import AMBER
from game.ui.widgets import Label, Panel, Widget

_EVERYWHERE = (
    ("Z, Y, R", "Undo, redo, restart"),
    ("H; G", "Hint; play it"),
    (f"{chord_text('ctrl+o')}, S, C, V", "Open, save, copy, paste"),
    ("The letter on a button", "Press that button"),
    ("Esc; F11", "Back or pause; full screen"),
)


class Rules(Scene):
    def __init__(self, services: Services, kind: Kind[Any] | None) -> None:
        super().__init__(services)
        self.kind = kind or next(iter(KINDS.values()))
        self.controls.focus = self.kind.name

    def _turn_to(self, kind: Kind[Any]) -> None:
        self.kind = kind

    def widgets(self) -> list[Widget]:
        layout, rest = self.layout, self.layout.centred(1140, 1140)
        tabs = kind_tabs(KINDS.values(), self.kind, self._turn_to)
        header = self.header("How to play", rest)
        buttons = button_row(layout, layout.centred(660, 44, layout.cut_top(rest, 44, gap=12)), tabs)
        rules, controls = layout.grid(rest, *((1, 2) if layout.portrait else (2, 1)), gap=12)
        return [*header, *buttons, *self._rules(rules), *self._controls(controls)]

    def _page(self, rect: Rect, title: str) -> tuple[list[Widget], Rect]:
        rest = self.layout.inset(rect, 20)
        return [Panel(rect), Label(self.layout.cut_top(rest, 32), title, 24, Face.DISPLAY, LEFT, AMBER)], rest

    def _rules(self, rect: Rect) -> list[Widget]:
        layout = self.layout
        widgets, rest = self._page(rect, "Rules")
        text = "\n\n".join((*self.kind.rules, rules_text(has_par=self.kind.has_par)))
        height = fitted(text, Face.BODY, layout.text_px(18), layout.theme.text, rest.size, LEFT, True).height
        return [
            *widgets,
            Label(layout.cut_top(rest, height / layout.scale + 1), text, 18, align=LEFT, wraps=True),
        ]

    def _controls(self, rect: Rect) -> list[Widget]:
        layout, pairs = self.layout, (*self.kind.controls, *_EVERYWHERE)
        widgets, rest = self._page(rect, "Controls")
        table = layout.cut_top(rest, min(rest.height, layout.text_px(42) * len(pairs)) / layout.scale)
        if rest.height > layout.px(90):
            room = layout.centred(260, 160, rest)
            widgets.append(self.services.thumbnails.widget(room, self.kind, emblem_code(self.kind)))
        for row, (how, what) in zip(layout.grid(table, 1, len(pairs), gap=0), pairs, strict=True):
            left = layout.cut_left(row, 0.54 * row.width / layout.scale)
            widgets.append(Label(left, how, 17, align=LEFT, wraps=True))
            widgets.append(Label(row, what, 17, align=LEFT, muted=True, wraps=True))
        return widgets

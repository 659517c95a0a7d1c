"""The rules and controls."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Rect

from game.kind import Kind
from game.registry import KINDS
from game.scenes.scene import Scene
from game.ui.blocks import button_row
from game.ui.events import chord_text
from game.ui.text import LEFT, Face
from game.ui.theme import AMBER
from game.ui.widgets import Action, Label, Panel, Widget

if TYPE_CHECKING:
    from game.app import App

_EVERYWHERE = (
    ("Z, Y, R", "Undo, redo, restart"),
    ("H; G; S", "Hint; play it; solution"),
    (f"{chord_text('ctrl+o')}, S, C, V", "Open, save, copy, paste"),
    ("Esc; F11", "Back or pause; full screen"),
)


def _stars(kind: Kind[Any]) -> str:
    third = "at par" if kind.has_par else "without a check"
    return (
        f"Stars: one for solving, one without hints, one {third}. Undo and restart are free. "
        "Help counts until you leave the level; watching the solution earns none."
    )


class Help(Scene):
    def __init__(self, app: App, kind: Kind[Any] | None) -> None:
        super().__init__(app)
        self.kind = kind or next(iter(KINDS.values()))
        self.controls.focus = self.kind.title

    @staticmethod
    def action(app: App, kind: Kind[Any] | None) -> Action:
        def show() -> None:
            if not isinstance(app.scene, Help):
                app.push(Help(app, kind))

        return Action("Rules", show, "help", ("f1",), "Rules and controls")

    def _turn_to(self, kind: Kind[Any]) -> None:
        self.kind = kind

    def widgets(self) -> list[Widget]:
        layout, rest = self.layout, self.layout.centred(1140, 1140)
        tabs = [
            Action(kind.title, partial(self._turn_to, kind), on=kind is self.kind) for kind in KINDS.values()
        ]
        return [
            *self.header("How to play", rest),
            *button_row(layout, layout.centred(660, 44, layout.cut_top(rest, 44, gap=12)), tabs),
            *self._pages(*layout.grid(rest, *((1, 2) if layout.portrait else (2, 1)), gap=12)),
        ]

    def _pages(self, rules: Rect, controls: Rect) -> list[Widget]:
        widgets, rows = self._page(rules, "Rules", [*self.kind.rules, _stars(self.kind)])
        widgets += [
            Label(row, rule, 18, align=LEFT, wraps=True)
            for row, rule in zip(rows, self.kind.rules, strict=False)
        ]
        widgets.append(Label(rows[-1], _stars(self.kind), 17, align=LEFT, muted=True, wraps=True))
        pairs = (*self.kind.controls, *_EVERYWHERE)
        frame, rows = self._page(controls, "Controls", [""] * len(pairs))
        for row, (how, what) in zip(rows, pairs, strict=True):
            left = self.layout.cut_left(row, 0.54 * row.width / self.layout.scale)
            frame.append(Label(left, how, 17, align=LEFT, wraps=True))
            frame.append(Label(row, what, 17, align=LEFT, muted=True, wraps=True))
        return widgets + frame

    def _page(self, rect: Rect, title: str, texts: Sequence[str]) -> tuple[list[Widget], list[Rect]]:
        """A titled panel, and a row for each text whose height goes by its length."""
        layout, rest = self.layout, self.layout.inset(rect, 20)
        heading = Label(layout.cut_top(rest, 32, gap=2), title, 24, Face.DISPLAY, LEFT, AMBER)
        shares = [1.4 + len(text) // 50 for text in texts]
        unit = min(rest.height / layout.scale / sum(shares) - 0.5, 34 * layout.text_scale)
        return [Panel(rect), heading], [layout.cut_top(rest, share * unit, gap=0) for share in shares]

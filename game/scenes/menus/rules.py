"""The rules and controls."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.art import millrace
from game.kinds.registry import KINDS
from game.model.commands import Command, Device, Usage
from game.model.kind import Kind
from game.model.millrace import manual
from game.model.stars import rules_text
from game.scenes.actions import kind_tabs
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.scenes.thumbnails import emblem_code
from game.ui.bindings import usage_rows
from game.ui.blocks import button_row
from game.ui.events import Event, Stroke
from game.ui.fonts import Face
from game.ui.text import LEFT, height_of
from game.ui.theme import AMBER
from game.ui.widgets import Action, Label, Panel, Picture, Widget
from solver.messages import say

_SMALLEST_TEXT = 9
_EVERYWHERE = (
    Usage(say("Undo, redo, restart"), (Command.UNDO, Command.REDO, Command.RESTART)),
    Usage(say("Hint; play it"), (Command.HINT, Command.PLAY_HINT), only=Device.DESK),
    Usage(say("Hint; again for more"), (Command.HINT,), only=Device.PAD),
    Usage(say("Open, save, copy, paste"), (Command.OPEN, Command.SAVE, Command.COPY, Command.PASTE)),
    Usage(say("Press that button"), mouse=say("The letter on a button")),
    Usage(say("Go to the tools and the other buttons"), (Command.TO_BUTTONS,)),
    Usage(say("What that button does"), finger=say("Rest a finger on a button")),
    Usage(say("Back or pause; full screen"), (Command.BACK, Command.FULL_SCREEN), only=Device.DESK),
    Usage(say("Back; pause"), (Command.BACK, Command.PAUSE), only=Device.PAD),
)


class Rules(Scene):
    keeps_place = True

    def __init__(self, services: Services, kind: Kind[Any] | None) -> None:
        super().__init__(services)
        self.kind = kind
        """The kind whose page is open, or None for the page of Millrace."""
        self.controls.focus = self.kind.name if self.kind else "millrace"

    def handle(self, event: Event) -> bool:
        return isinstance(event, Stroke) and event.means(Command.RULES)  # They are open already.

    def _turn_to(self, kind: Kind[Any] | None) -> None:
        self.kind = kind

    def widgets(self) -> list[Widget]:
        layout, rest, kind = self.layout, self.layout.centred(1140, 1140), self.kind
        tabs = kind_tabs(KINDS.values(), kind, self._turn_to)
        tabs.append(Action(say("Millrace"), partial(self._turn_to, None), on=kind is None, id="millrace"))
        header = self.header(say("How to play"), rest)
        buttons = button_row(layout, layout.centred(800, 44, layout.cut_top(rest, 44, gap=12)), tabs)
        share = 0.42 if kind and len(usage_rows(kind.controls, self.device)) > len(kind.rules) else 0.55
        if layout.portrait:
            rules = layout.cut_top(rest, share * rest.height / layout.scale, gap=12)
        else:
            rules = layout.cut_left(rest, share * rest.width / layout.scale, gap=12)
        return [*header, *buttons, *self._rules(rules), *self._controls(rest)]

    def _page(self, rect: Rect, title: str) -> tuple[list[Widget], Rect]:
        rest = self.layout.inset(rect, 20)
        return [Panel(rect), Label(self.layout.cut_top(rest, 32), title, 24, Face.DISPLAY, LEFT, AMBER)], rest

    def _rules(self, rect: Rect) -> list[Widget]:
        widgets, rest = self._page(rect, say("Rules"))
        rules = (*self.kind.rules, rules_text(has_par=self.kind.has_par)) if self.kind else manual.RULES
        return [*widgets, *self._table(rest, [(rule,) for rule in rules], largest=19)]

    def _controls(self, rect: Rect) -> list[Widget]:
        widgets, rest = self._page(rect, say("Controls"))
        kind = self.kind
        usages = (*kind.controls, *_EVERYWHERE) if kind else manual.CONTROLS
        widgets += self._table(rest, usage_rows(usages, self.device), largest=17)
        if rest.height > self.layout.px(90):
            room = self.layout.centred(260, 160, rest)
            widgets.append(
                self.services.thumbnails.widget(room, kind, emblem_code(kind))
                if kind
                else Picture(room, millrace.picture(room.size))
            )
        return widgets

    def _table(self, rest: Rect, rows: Sequence[Sequence[str]], largest: int) -> list[Label]:
        """Cut a table off the top of `rest`, all in the largest size of text that fits."""
        layout, labels = self.layout, []
        columns = layout.grid(rest, len(rows[0]))
        for size in range(largest, _SMALLEST_TEXT - 1, -1):
            pixels = layout.text_px(size)
            heights = [max(height_of(text, pixels, columns[0].width) for text in row) for row in rows]
            if (gap := (rest.height - sum(heights)) // len(rows)) >= pixels / 4:
                break
        for row, height in zip(rows, heights, strict=True):
            line = layout.cut_top(rest, height / layout.scale, gap=min(gap, pixels) / layout.scale)
            for number, (text, column) in enumerate(zip(row, columns, strict=True)):
                labels.append(Label(column.clip(line), text, size, align=LEFT, muted=number > 0, wraps=True))
        return labels

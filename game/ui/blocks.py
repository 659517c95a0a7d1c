"""Groups of widgets that several scenes use."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui.layout import GAP, Layout
from game.ui.text import CENTRE, LEFT, Face, fitted
from game.ui.theme import Colour
from game.ui.widgets import Action, Button, IconButton, Label, Panel, ToolButton, Widget

_NOTE_SIZE = 18
_NOTE_PADDING = 14
_NOTE_BUTTON = 38
_TOOL_HEIGHT = 58


@dataclass(frozen=True)
class Note:
    text: str
    colour: Colour | None = None
    actions: Sequence[Action] = ()


def note_panel(layout: Layout, rest: Rect, note: Note) -> list[Widget]:
    """As tall as its text needs, cut from the top of `rest`."""
    padding, gap, button = layout.px(_NOTE_PADDING), layout.px(GAP), layout.px(_NOTE_BUTTON)
    columns = max(1, min(len(note.actions), rest.width // layout.px(108)))
    rows = math.ceil(len(note.actions) / columns)
    buttons_height = rows * (button + gap)
    room = rest.width - 2 * padding, max(button, rest.height - 2 * padding - buttons_height)
    text = fitted(note.text, Face.BODY, layout.text_px(_NOTE_SIZE), layout.theme.text, room, LEFT, True)
    panel = layout.cut_top(rest, (text.height + 2 * padding + buttons_height) / layout.scale)
    inner = panel.inflate(-2 * padding, -2 * padding)
    label = Label(Rect(inner.topleft, (room[0], text.height)), note.text, _NOTE_SIZE, align=LEFT, wraps=True)
    widgets: list[Widget] = [Panel(panel, note.colour), label]
    for row in range(rows):
        actions = note.actions[row * columns : (row + 1) * columns]
        strip = Rect(inner.left, label.rect.bottom + gap + row * (button + gap), inner.width, button)
        widgets += button_row(layout, strip, actions)
    return widgets


def button_row(
    layout: Layout, rect: Rect, actions: Sequence[Action], primary: Action | None = None, gap: float = GAP
) -> list[Widget]:
    cells = layout.grid(rect, len(actions), gap=gap)
    return [Button(cell, action, action is primary) for cell, action in zip(cells, actions, strict=True)]


def toolbar(layout: Layout, rect: Rect, actions: Sequence[Action]) -> list[Widget]:
    """Two columns down the side of a wide window, or up to two rows along the foot of a tall one."""
    if layout.portrait:
        rows = 1 if len(actions) * layout.px(72) < rect.width else 2
        columns = math.ceil(len(actions) / rows)
        used = layout.centred(columns * 80, rows * (_TOOL_HEIGHT + 6), rect).move_to(bottom=rect.bottom)
    else:
        columns, rows = 2, math.ceil(len(actions) / 2)
        used = Rect(rect.topleft, (rect.width, min(rect.height, layout.px(rows * (_TOOL_HEIGHT + 6)))))
    return list(map(ToolButton, layout.grid(used, columns, rows, gap=6), actions))


def dialog(layout: Layout, title: str, width: float, height: float) -> tuple[list[Widget], Rect]:
    """A panel in the middle with a title, and the room left in it."""
    panel = layout.centred(width, height)
    rest = layout.inset(panel, 22)
    return [Panel(panel), Label(layout.cut_top(rest, 44, gap=12), title, 30, Face.DISPLAY, CENTRE)], rest


def pager(layout: Layout, rect: Rect, text: str, previous: Action, following: Action) -> list[Widget]:
    rest = layout.centred(340, rect.height, rect)
    left, right = layout.cut_left(rest, 64), layout.cut_right(rest, 64)
    return [
        Panel(rest),
        Label(rest.inflate(-layout.px(12), 0), text, 18),
        IconButton(left, previous),
        IconButton(right, following),
    ]

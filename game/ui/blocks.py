"""Groups of widgets that several scenes use."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from effects.drawing.colour import Colour
from game.model.language import translated
from game.ui.fonts import Face
from game.ui.layout import ANY, GAP, Layout
from game.ui.text import CENTRE, LEFT, written
from game.ui.widgets import Action, Button, Label, Panel, ToolButton, Widget

_NOTE_SIZES = (18, 16.5, 15, 13.5, 12, 10.5)
_NOTE_PADDING = 14
_NOTE_BUTTON = 38
_TOOL_HEIGHT = 58
_MESSAGE_WIDTH, _LETTERS_A_LINE = 600, 47


@dataclass(frozen=True)
class Note:
    text: str
    colour: Colour | None = None
    actions: Sequence[Action] = ()
    leads: bool = False
    """Whether it comes first, under its buttons, so that these never move as its text is paged through."""


def note_panels(layout: Layout, room: Rect, notes: Sequence[Note]) -> list[Widget]:
    """Make the notes, side by side in a tall window and stacked in a wide one, in type that fits all."""
    notes = sorted(notes, key=lambda note: not note.leads)
    for size in _NOTE_SIZES:
        rooms = layout.grid(room, len(notes) or 1) if layout.portrait else [room.copy()] * len(notes)
        pairs = zip(rooms, notes, strict=False)
        widgets = [widget for rest, note in pairs for widget in _note_panel(layout, rest, note, size)]
        if all(widget.rect.bottom <= room.bottom for widget in widgets):
            break
    return widgets


def _note_panel(layout: Layout, rest: Rect, note: Note, size: float) -> list[Widget]:
    """Make one note, as tall as its text needs, cut from the top of `rest`."""
    padding, gap, button = layout.px(_NOTE_PADDING), layout.px(GAP), layout.px(_NOTE_BUTTON)
    columns = max(1, min(len(note.actions), rest.width // layout.text_px(108)))
    rows = math.ceil(len(note.actions) / columns)
    width = rest.width - 2 * padding
    text = written(note.text, Face.BODY, layout.text_px(size), layout.theme.text, width, LEFT)
    panel = layout.cut_top(rest, (text.height + 2 * padding + rows * (button + gap)) / layout.scale)
    inner = panel.inflate(-2 * padding, -2 * padding)
    words = Rect(inner.topleft, (width, text.height))
    words.top += rows * (button + gap) if note.leads else 0
    widgets: list[Widget] = [
        Panel(panel, note.colour, stays_clear=note.leads),
        Label(words, note.text, size, align=LEFT, wraps=True),
    ]
    top = inner.top if note.leads else words.bottom + gap
    for row in range(rows):
        strip = Rect(inner.left, top + row * (button + gap), width, button)
        widgets += button_row(layout, strip, note.actions[row * columns : (row + 1) * columns])
    return widgets


def button_row(
    layout: Layout, rect: Rect, actions: Sequence[Action], primary: Action | None = None, gap: float = GAP
) -> list[Widget]:
    cells = layout.grid(rect, len(actions), gap=gap)
    return [Button(cell, action, action is primary) for cell, action in zip(cells, actions, strict=True)]


def toolbar(layout: Layout, rect: Rect, actions: Sequence[Action]) -> list[Widget]:
    """Lay tools in two columns beside a wide window's board, or in up to two rows under a tall one's."""
    if layout.portrait:
        rows = 1 if len(actions) * layout.px(72) < rect.width else 2
        columns = math.ceil(len(actions) / rows)
        used = layout.centred(columns * 80, rows * (_TOOL_HEIGHT + 6), rect).move_to(bottom=rect.bottom)
    else:
        columns, rows = 2, math.ceil(len(actions) / 2)
        used = Rect(rect.topleft, (rect.width, min(rect.height, layout.px(rows * (_TOOL_HEIGHT + 6)))))
    return list(map(ToolButton, layout.grid(used, columns, rows, gap=6), actions))


def dialog(layout: Layout, title: str, width: float, height: float) -> tuple[list[Widget], Rect]:
    """Make a panel in the middle with a title, and return it with the room left in it."""
    panel = layout.centred(width, height)
    rest = layout.inset(panel, 22)
    return [Panel(panel), Label(layout.cut_top(rest, 44, gap=12), title, 30, Face.DISPLAY, CENTRE)], rest


def message_card(
    layout: Layout, title: str, text: str, actions: Sequence[Action], main: Action | None
) -> list[Widget]:
    """Make a dialog with a text above a column of buttons."""
    text_height = min(300, 28 * layout.text_scale * (1 + len(translated(text)) // _LETTERS_A_LINE))
    widgets, rest = dialog(layout, title, _MESSAGE_WIDTH, 112 + text_height + 54 * len(actions))
    widgets.append(Label(layout.cut_top(rest, text_height, gap=20), text, wraps=True))
    rows = layout.grid(layout.centred(320, ANY, rest), 1, len(actions) or 1)
    return widgets + [Button(row, each, each is main) for row, each in zip(rows, actions, strict=False)]

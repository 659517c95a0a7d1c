"""A line of text that the player edits."""

import sys
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from pygame import Rect

from effects.scenery import Point
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.clipboard import clipboard_text, copy_to_clipboard
from game.ui.events import Composing, Key, Typed
from game.ui.fonts import Face
from game.ui.layout import Layout
from game.ui.text import LEFT, width_of, written
from game.ui.theme import AMBER, paint
from game.ui.toast import Toast
from game.ui.widgets import Caret, Control, Touch

_TEXT_SIZE = 19
_STEPS = {"left": -1, "right": 1, "home": -sys.maxsize, "end": sys.maxsize}


@dataclass
class TextField(Control):
    prompt: str
    text: str
    change: Callable[[str], object] = field(compare=False)
    submit: Callable[[], object] = field(compare=False)
    accepts: Callable[[str], bool] = str.isprintable
    tooltip: str = ""
    id: Hashable = field(kw_only=True)

    @property
    def identity(self) -> Hashable:
        return self.id

    def click(self, at: Point | None) -> None:
        if at is None:
            self.submit()

    def edit(self, event: Key | Typed | Composing, caret: Caret, toast: Toast) -> Caret | None:
        """Act on a key or a text. Returns the new caret, or None for a key that is not the field's."""
        before, selected, after = self._parts(caret)
        match event:
            case Composing(text):
                return caret._replace(composition=text)
            case Typed(text):
                return self._put(before, text, after)
            case Key() if caret.composition:
                return caret  # The input method is using the keys.
            case Key("ctrl+v"):
                text = clipboard_text(toast).strip()
                return self._put(before, text, after) if text else caret
            case Key("ctrl+c" | "ctrl+x" as chord):
                is_cut = selected and copy_to_clipboard(selected, toast) and chord == "ctrl+x"
                return self._put(before, "", after) if is_cut else caret
            case Key("ctrl+a"):
                return Caret(0, anchor=len(self.text))
            case Key("backspace" | "shift+backspace"):
                return self._put(before if selected else before[:-1], "", after)
            case Key("ctrl+backspace"):
                return self._put(before if selected else "", "", after)
            case Key("delete"):
                return self._put(before, "", after if selected else after[1:])
            case Key() if event.name in _STEPS:
                return self._moved(event, caret)
        # A key that also arrives as text must not act as a shortcut.
        name = event.chord.removeprefix("shift+")
        return caret if len(name) == 1 or name in ("space", "plus", "minus") else None

    def _put(self, before: str, new: str, after: str) -> Caret:
        self.change(before + "".join(filter(self.accepts, new)) + after)
        return Caret(len(after))

    def _moved(self, key: Key, caret: Caret) -> Caret | None:
        """Move the caret, and select with Shift. Left at the start and Right at the end leave the field."""
        steps = _STEPS[key.name] * (len(self.text) if "ctrl" in key.chord else 1)
        target = min(max(min(caret.from_end, len(self.text)) - steps, 0), len(self.text))
        if "shift" in key.chord:
            return Caret(target, anchor=caret.from_end if caret.anchor is None else caret.anchor)
        _, selected, after = self._parts(caret)
        if key.chord in ("left", "right") and selected:
            return Caret(len(after) + len(selected) * (key.chord == "left"))
        return None if key.chord in ("left", "right") and target == caret.from_end else Caret(target)

    def caret_at(self, x: float, caret: Caret, layout: Layout) -> Caret:
        """Return the caret that is nearest to a click."""
        size, into = layout.text_px(_TEXT_SIZE), x - self._room(layout).left + self._scroll(caret, layout)
        ends = range(len(self.text) + 1)
        return Caret(len(self.text) - min(ends, key=lambda end: abs(width_of(self.text[:end], size) - into)))

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        layout, theme, caret = canvas.layout, canvas.layout.theme, touch.caret
        edge = paint(AMBER) if touch.focused else theme.button_edge
        canvas.box(self.rect, self.radius, theme.well, edge, 1.5)
        room, size, scroll = self._room(layout), layout.text_px(_TEXT_SIZE), self._scroll(caret, layout)
        before, after = self._around(caret)
        unselected, selected, _ = self._parts(caret)
        if selected:
            left, right = (width_of(part, size) - scroll for part in (unselected, unselected + selected))
            band = Rect(room.left + left, room.centery - size * 0.65, right - left, size * 1.3).clip(room)
            canvas.box(band, 3, paint(AMBER, 110))
        if text := before + caret.composition + after:
            sprite = written(text, Face.BODY, size, theme.text)
            shown = Rect(scroll, 0, room.width, sprite.height)
            canvas.put_at(sprite, (room.left, room.centery - sprite.height / 2), part=shown)
        else:
            canvas.write(self.prompt, room.move(layout.px(4), 0), 18, theme.muted, align=LEFT)
        start, end = (
            room.left + max(width_of(part, size) - scroll, 0) for part in (before, before + caret.composition)
        )
        if end > start:
            underline = shapes.box((end - start, layout.px(2)), 1, paint(AMBER))
            canvas.put_at(underline, (start, room.centery + size * 0.65))
        if touch.focused:
            canvas.put(shapes.box((layout.px(2), layout.px(22)), 1, paint(AMBER)), (end, room.centery))

    def _around(self, caret: Caret) -> tuple[str, str]:
        place = max(len(self.text) - caret.from_end, 0)
        return self.text[:place], self.text[place:]

    def _parts(self, caret: Caret) -> tuple[str, str, str]:
        """Split the text into what comes before the selection, the selection, and what follows."""
        ends = caret.from_end, caret.from_end if caret.anchor is None else caret.anchor
        first, last = sorted(max(len(self.text) - end, 0) for end in ends)
        return self.text[:first], self.text[first:last], self.text[last:]

    def _room(self, layout: Layout) -> Rect:
        return self.rect.inflate(-layout.px(28), 0)

    def _scroll(self, caret: Caret, layout: Layout) -> int:
        """Return how many pixels of a long text are off to the left, so that the caret shows."""
        written_so_far = self._around(caret)[0] + caret.composition
        return max(width_of(written_so_far, layout.text_px(_TEXT_SIZE)) - self._room(layout).width, 0)

"""A line of text that the player edits."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from pygame import Rect

from effects.scenery import Point
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.events import Composing, Key, Typed
from game.ui.fonts import Face
from game.ui.layout import Layout
from game.ui.text import LEFT, width_of, written
from game.ui.theme import AMBER, paint
from game.ui.widgets import Caret, Control, Touch

_TEXT_SIZE = 19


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

    def edit(self, event: Key | Typed | Composing, caret: Caret) -> Caret | None:
        """Where the caret goes, or None for a key that is not the field's, such as Left at its start."""
        before, after = self._around(caret)
        match event:
            case Composing(text):
                return Caret(len(after), text)
            case Typed(text):
                self.change(before + "".join(filter(self.accepts, text)) + after)
            case Key() if caret.composition:
                return caret  # The input method is using the keys.
            case Key("backspace" | "shift+backspace"):
                self.change(before[:-1] + after)
            case Key("ctrl+backspace"):
                self.change(after)
            case Key("delete"):
                self.change(before + after[1:])
                return Caret(len(after[1:]))
            case Key("left") if before:
                return Caret(len(after) + 1)
            case Key("right") if after:
                return Caret(len(after) - 1)
            case Key("home" | "end" as side):
                return Caret(len(self.text) if side == "home" else 0)
            case Key(chord):
                # A key that also arrives as text must not act as a shortcut.
                letter = chord.removeprefix("shift+").replace("space", " ")
                if len(letter) > 1 or not self.accepts(letter):
                    return None
        return Caret(len(after))

    def caret_at(self, x: float, caret: Caret, layout: Layout) -> Caret:
        """The nearest to a click."""
        size, into = layout.text_px(_TEXT_SIZE), x - self._room(layout).left + self._scroll(caret, layout)
        ends = range(len(self.text) + 1)
        return Caret(len(self.text) - min(ends, key=lambda end: abs(width_of(self.text[:end], size) - into)))

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        layout, theme, caret = canvas.layout, canvas.layout.theme, touch.caret
        edge = paint(AMBER) if touch.focused else theme.button_edge
        canvas.box(self.rect, self.radius, theme.well, edge, 1.5)
        room, size, scroll = self._room(layout), layout.text_px(_TEXT_SIZE), self._scroll(caret, layout)
        before, after = self._around(caret)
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

    def _room(self, layout: Layout) -> Rect:
        return self.rect.inflate(-layout.px(28), 0)

    def _scroll(self, caret: Caret, layout: Layout) -> int:
        """How many pixels of a long text are off to the left, so that the caret shows."""
        written_so_far = self._around(caret)[0] + caret.composition
        return max(width_of(written_so_far, layout.text_px(_TEXT_SIZE)) - self._room(layout).width, 0)

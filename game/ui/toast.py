"""A line that appears over any scene and goes by itself."""

from pygame import Rect

from game.ui.canvas import Canvas, ease_out
from game.ui.text import CENTRE, Face, written
from game.ui.theme import CREAM, INK, paint

_FADE_SECONDS = 0.2
_LETTERS_A_SECOND = 18


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._age = self._life = 0.0
        self._seen = False

    def say(self, text: str) -> None:
        self._age = min(self._age, _FADE_SECONDS) if self.text else 0
        self._seen = False
        self.text, self._life = text, 1.8 + len(text) / _LETTERS_A_SECOND

    def outdate(self) -> None:
        """Things have moved on. What was said in this very frame is about the new state, and stays."""
        if self._seen:
            self.text = ""

    def update(self, dt: float) -> None:
        self._age += dt
        self._seen = True
        if self._age > self._life:
            self.text = ""

    def draw(self, canvas: Canvas, room: Rect) -> None:
        """At the foot of `room`."""
        if not self.text:
            return
        layout = canvas.layout
        size, widest = layout.text_px(19), room.width - layout.px(28)
        text = written(self.text, Face.BODY, size, INK)
        if text.width > widest:
            text = written(self.text, Face.BODY, size, INK, widest, CENTRE)
        presence = ease_out(min(self._age, self._life - self._age) / _FADE_SECONDS)
        canvas = canvas.moved(0, (1 - presence) * layout.px(16), presence)
        rect = Rect(0, 0, text.width + layout.px(28), text.height + layout.px(20))
        rect.midbottom = room.midbottom
        canvas.box(rect, 14, paint(CREAM), shadow=10)
        canvas.put(text, rect.center)

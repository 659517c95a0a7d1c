"""A line that appears over any scene and goes by itself."""

from pygame import Rect

from effects.scenery import Point
from game.model.language import translated
from game.ui.canvas import Canvas, ease_out
from game.ui.fonts import Face
from game.ui.text import CENTRE, written
from game.ui.theme import CREAM, INK, paint

_FADE_SECONDS = 0.2
_SECONDS_TO_NOTICE, _LETTERS_A_SECOND = 1.8, 18
_WIDEST_BUBBLE, _CLEARANCE = 340, 52
"""The greatest width of a toast that has a place, and its distance from there, in design units."""


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._age = self._life = 0.0
        self._seen = False
        self._at: Point | None = None

    def say(self, text: str, at: Point | None = None) -> None:
        """Show a text for long enough to read it, and beside a point if one is given."""
        self._at = at
        self._age = min(self._age, _FADE_SECONDS) if self.text else 0
        self._seen = False
        self.text, self._life = text, _SECONDS_TO_NOTICE + len(translated(text)) / _LETTERS_A_SECOND

    def hold(self, text: str) -> None:
        """Show it for as long as this is called in every frame."""
        if text != self.text:
            self.say(text)
        self._life = self._age + 2 * _FADE_SECONDS

    def outdate(self) -> None:
        """Take the text away, since things have moved on. What was said in this very frame stays."""
        if self._seen:
            self.text = ""

    def update(self, dt: float) -> None:
        self._age += dt
        self._seen = True
        if self._age > self._life:
            self.text = ""

    def draw(self, canvas: Canvas, room: Rect) -> None:
        """Draw the text at the foot of `room`, unless it has a place of its own."""
        if not self.text:
            return
        layout = canvas.layout
        size = layout.text_px(19)
        widest = layout.px(_WIDEST_BUBBLE) if self._at else room.width - layout.px(28)
        text = written(self.text, Face.BODY, size, INK)
        if text.width > widest:
            text = written(self.text, Face.BODY, size, INK, widest, CENTRE)
        presence = ease_out(min(self._age, self._life - self._age) / _FADE_SECONDS)
        canvas = canvas.moved(0, (1 - presence) * layout.px(16), presence)
        rect = Rect(0, 0, text.width + layout.px(28), text.height + layout.px(20))
        rect.midbottom = room.midbottom
        if self._at:
            (x, y), clearance = self._at, layout.px(_CLEARANCE)
            rect.midbottom = round(x), round(y) - clearance
            if rect.top < 0:
                rect.top = round(y) + clearance
            rect.clamp_ip(layout.page)
        canvas.box(rect, 14, paint(CREAM), shadow=10)
        canvas.put(text, rect.center)

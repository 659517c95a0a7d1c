"""Numbers and words that pop up on the water where something has happened."""

from collections.abc import Hashable
from dataclasses import dataclass

from pygame import Rect

from effects.drawing.colour import Colour
from game.scenes.afloat import View
from game.ui.canvas import Canvas, ease_out, overshoot
from game.ui.text import outlined

_POP_SECONDS, _FADE_SECONDS, _RISE = 0.16, 0.3, 26
_BELOW_THE_SCORE = 66  # design units


@dataclass
class Callout:
    lines: tuple[tuple[str, float, Colour], ...]
    """The text of each line, its size in field units, and its colour."""
    spot: complex
    seconds: float = 1.4
    age: float = 0.0


class Callouts:
    def __init__(self) -> None:
        self.shown: dict[Hashable, Callout] = {}
        """The callouts by their subjects. A new one about the same subject replaces the old."""

    def update(self, dt: float) -> None:
        for callout in self.shown.values():
            callout.age += dt
        self.shown = {key: callout for key, callout in self.shown.items() if callout.age < callout.seconds}

    def draw(self, canvas: Canvas, view: View, *, calm: bool) -> None:
        """Draw each callout. One that would cover an earlier one goes below it."""
        taken: list[Rect] = []
        for callout in self.shown.values():
            images = [outlined(text, view.px(size), colour) for text, size, colour in callout.lines]
            room = Rect(0, 0, max(image.width for image in images), sum(image.height for image in images))
            room.center = view.pixels(callout.spot - 1j * _RISE * ease_out(callout.age / callout.seconds))
            room.clamp_ip(canvas.layout.page)
            room.top = max(room.top, canvas.layout.px(_BELOW_THE_SCORE))
            while (crowded := room.collidelist(taken)) >= 0:
                room.top = taken[crowded].bottom
            taken.append(room.copy())
            growth = 1 if calm else round(6 + 4 * overshoot(callout.age / _POP_SECONDS)) / 10
            opacity = min(1, (callout.seconds - callout.age) / _FADE_SECONDS)
            for image in images:
                centre = room.centerx, room.top + image.height / 2
                canvas.put(image, centre, opacity, None if growth == 1 else 0, growth)
                room.top += image.height

"""Sizes in design units, and ways to cut a rectangle up."""

from dataclasses import dataclass
from functools import cached_property

from pygame import Rect

from effects.drawing.scale import pixels_per_unit
from game.ui.theme import Theme

MARGIN = 16
GAP = 8
ANY = 1e6
"""A length that makes `centred` take all the room that there is."""


@dataclass(frozen=True)
class Layout:
    size: tuple[int, int]
    text_scale: float
    theme: Theme
    language: str = "en"
    """The language's code. A change lays everything out again, as a new size does."""

    @cached_property
    def scale(self) -> float:
        return pixels_per_unit(self.size)

    @property
    def portrait(self) -> bool:
        return self.size[0] < self.size[1]

    @property
    def window(self) -> Rect:
        return Rect((0, 0), self.size)

    @property
    def page(self) -> Rect:
        return self.inset(self.window, MARGIN)

    def px(self, units: float) -> int:
        return round(units * self.scale) or 1

    def text_px(self, units: float) -> int:
        return self.px(units * self.text_scale)

    def inset(self, rect: Rect, units: float) -> Rect:
        return rect.inflate(-2 * self.px(units), -2 * self.px(units))

    def centred(self, width: float, height: float, within: Rect | None = None) -> Rect:
        within = within or self.page
        size = min(self.px(width), within.width), min(self.px(height), within.height)
        return Rect((0, 0), size).move_to(center=within.center)

    def cut_top(self, rest: Rect, units: float, gap: float = GAP) -> Rect:
        """Take a strip off `rest`, which shrinks. So do the other three."""
        strip = Rect(rest.topleft, (rest.width, self.px(units)))
        used = strip.height + round(gap * self.scale)
        rest.update(rest.left, rest.top + used, rest.width, rest.height - used)
        return strip

    def cut_bottom(self, rest: Rect, units: float, gap: float = GAP) -> Rect:
        strip = Rect(rest.left, rest.bottom - self.px(units), rest.width, self.px(units))
        rest.height -= strip.height + round(gap * self.scale)
        return strip

    def cut_left(self, rest: Rect, units: float, gap: float = GAP) -> Rect:
        strip = Rect(rest.topleft, (self.px(units), rest.height))
        used = strip.width + round(gap * self.scale)
        rest.update(rest.left + used, rest.top, rest.width - used, rest.height)
        return strip

    def cut_right(self, rest: Rect, units: float, gap: float = GAP) -> Rect:
        strip = Rect(rest.right - self.px(units), rest.top, self.px(units), rest.height)
        rest.width -= strip.width + round(gap * self.scale)
        return strip

    def grid(self, rect: Rect, columns: int, rows: int = 1, gap: float = GAP) -> list[Rect]:
        """Divide a rectangle into equal cells, in reading order."""
        space = round(gap * self.scale)
        across, down = (rect.width + space) / columns, (rect.height + space) / rows
        size = int(across) - space, int(down) - space
        return [
            Rect((rect.left + round(column * across), rect.top + round(row * down)), size)
            for row in range(rows)
            for column in range(columns)
        ]

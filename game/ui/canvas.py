"""The window's surface, with a shift and an opacity for shakes and transitions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import Rect, Surface

from game.ui import shapes
from game.ui.layout import Layout
from game.ui.text import CENTRE, LEFT, Face, fitted
from game.ui.theme import CLEAR, Colour, Paint

Point = tuple[float, float]


def ease_out(progress: float) -> float:
    return 1 - (1 - min(max(progress, 0), 1)) ** 3


def overshoot(progress: float) -> float:
    """From 0 a little past 1 and back: for things that pop into place."""
    left = min(max(progress, 0), 1) - 1
    return 1 + left * left * (2.7 * left + 1.7)


@dataclass(frozen=True)
class Canvas:
    surface: Surface
    layout: Layout
    shift: Point = (0, 0)
    opacity: float = 1.0

    def moved(self, x: float, y: float, opacity: float = 1.0) -> "Canvas":
        return replace(self, shift=(self.shift[0] + x, self.shift[1] + y), opacity=self.opacity * opacity)

    def put(self, sprite: Surface, centre: Point, opacity: float = 1.0) -> None:
        self.put_at(sprite, (centre[0] - sprite.width / 2, centre[1] - sprite.height / 2), opacity)

    def put_at(self, sprite: Surface, corner: Point, opacity: float = 1.0, part: Rect | None = None) -> None:
        alpha = round(255 * min(1.0, opacity * self.opacity))
        place = (corner[0] + self.shift[0] + 0.5) // 1, (corner[1] + self.shift[1] + 0.5) // 1
        if alpha == 255:
            self.surface.blit(sprite, place, part)
        elif alpha > 0:
            # An opaque sprite must get back None, not 255, or it stays on SDL's slow blending path.
            usual = 255 if sprite.get_masks()[3] else None
            sprite.set_alpha(alpha)
            self.surface.blit(sprite, place, part)
            sprite.set_alpha(usual)

    def put_all(self, sprites: Sequence[tuple[Surface, Point]]) -> None:
        """Many sprites by their corners, in one call whenever that is possible."""
        if self.opacity >= 1 and self.shift == (0, 0):
            self.surface.fblits(sprites)
        else:
            for sprite, corner in sprites:
                self.put_at(sprite, corner)

    def box(
        self,
        rect: Rect,
        radius: float,
        fill: Paint,
        edge: Paint = CLEAR,
        line: float = 1,
        shadow: float = 0,
        opacity: float = 1.0,
    ) -> None:
        """`radius`, `line` and `shadow` are in design units."""
        px = self.layout.px
        blur = px(shadow) if shadow else 0
        sprite = shapes.box(rect.size, px(radius), fill, edge, px(line), blur)
        self.put_at(sprite, (rect.left - blur, rect.top - blur), opacity)

    def write(
        self,
        text: str,
        rect: Rect,
        size: float,
        colour: Colour,
        face: Face = Face.BODY,
        align: int = CENTRE,
        wraps: bool = False,
    ) -> None:
        """Midway up `rect`, and inside it. `size` is in design units."""
        pixels = min(self.layout.text_px(size), round(rect.height * 0.9))
        sprite = fitted(text, face, pixels, colour, rect.size, align, wraps)
        spare = rect.width - sprite.width
        left = rect.left + (0 if align == LEFT else spare / 2 if align == CENTRE else spare)
        self.put_at(sprite, (left, rect.centery - sprite.height / 2))

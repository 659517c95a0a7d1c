"""What the game draws on: a renderer, with a shift and an opacity for shakes and transitions."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from effects.drawing.colour import Colour
from effects.drawing.sprite import Placed, Sprite
from effects.render.renderer import Renderer
from effects.render.sheet import Sheet
from effects.scenery import Point
from effects.water.rocking import Sway
from game.ui import shapes
from game.ui.fonts import Face
from game.ui.layout import Layout
from game.ui.text import CENTRE, LEFT, fitted
from game.ui.theme import CLEAR, Paint


def ease_out(progress: float) -> float:
    return 1 - (1 - min(max(progress, 0), 1)) ** 3


def overshoot(progress: float) -> float:
    """Ease from 0 to a little past 1 and back, for things that pop into place."""
    left = min(max(progress, 0), 1) - 1
    return 1 + left * left * (2.7 * left + 1.7)


@dataclass(frozen=True)
class Canvas:
    renderer: Renderer
    layout: Layout
    shift: Point = (0, 0)
    opacity: float = 1.0

    def moved(self, x: float, y: float, opacity: float = 1.0) -> "Canvas":
        return Canvas(
            self.renderer, self.layout, (self.shift[0] + x, self.shift[1] + y), self.opacity * opacity
        )

    def put(
        self,
        image: Surface,
        centre: Point,
        opacity: float = 1.0,
        angle: float | None = None,
        scale: float = 1,
    ) -> None:
        place = centre[0] + self.shift[0], centre[1] + self.shift[1]
        self.renderer.draw_sprite(Sprite(image, place, opacity * self.opacity, angle, scale))

    def put_at(self, image: Surface, corner: Point, opacity: float = 1.0, part: Rect | None = None) -> None:
        width, height = image.size if part is None else part.size
        centre = corner[0] + self.shift[0] + width / 2, corner[1] + self.shift[1] + height / 2
        self.renderer.draw_sprite(Sprite(image, centre, opacity * self.opacity, part=part))

    def put_afloat(self, image: Surface, centre: Point, sway: Sway, opacity: float = 1.0) -> None:
        x, y, tilt = sway
        self.put(image, (centre[0] + x, centre[1] + y), opacity, tilt)

    def put_all(self, images: Sequence[Placed]) -> None:
        """Draw many images by their corners, in one call of the renderer where that is possible."""
        right, down = self.shift
        if self.opacity >= 1 and (right or down):
            self.renderer.draw_images([(image, (x + right, y + down)) for image, (x, y) in images])
        elif self.opacity >= 1:
            self.renderer.draw_images(images)
        else:
            for image, corner in images:
                self.put_at(image, corner)

    def put_sheet(self, sheet: Sheet, part: Rect) -> None:
        self.renderer.draw_sheet(sheet, part, self.shift, self.opacity)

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
        """Draw a rounded box. `radius`, `line` and `shadow` are in design units."""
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
        """Write a text inside `rect`, midway up. `size` is in design units."""
        pixels = min(self.layout.text_px(size), round(rect.height * 0.9))
        sprite = fitted(text, face, pixels, colour, rect.size, align, wraps)
        spare = rect.width - sprite.width
        left = rect.left + (0 if align == LEFT else spare / 2 if align == CENTRE else spare)
        self.put_at(sprite, (left, rect.centery - sprite.height / 2))

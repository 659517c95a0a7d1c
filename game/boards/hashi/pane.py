"""A canvas that ends at the frame of a board that is zoomed in."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Rect, Surface

from effects.drawing.sprite import Placed
from effects.scenery import Point
from game.ui.canvas import Canvas


@dataclass(frozen=True)
class Pane(Canvas):
    view: Rect = field(kw_only=True)

    def moved(self, x: float, y: float, opacity: float = 1.0) -> "Pane":
        moved = super().moved(x, y, opacity)
        return Pane(self.renderer, self.layout, moved.shift, moved.opacity, view=self.view)

    def put(
        self,
        image: Surface,
        centre: Point,
        opacity: float = 1.0,
        angle: float | None = None,
        scale: float = 1,
    ) -> None:
        """Draw an image by its centre. One that is turned cannot be cut, so it shows whole or not at all."""
        if angle is None:
            self.put_at(image, (centre[0] - image.width / 2, centre[1] - image.height / 2), opacity)
        elif self.view.collidepoint(centre):
            super().put(image, centre, opacity, angle, scale)

    def put_at(self, image: Surface, corner: Point, opacity: float = 1.0, part: Rect | None = None) -> None:
        part = image.get_rect() if part is None else part
        whole = part.move_to(topleft=(round(corner[0]), round(corner[1])))
        if seen := whole.clip(self.view):
            super().put_at(image, seen.topleft, opacity, seen.move(part.x - whole.x, part.y - whole.y))

    def put_all(self, images: Sequence[Placed]) -> None:
        for image, corner in images:
            self.put_at(image, corner)

"""The one interface through which everything on screen is drawn, from the back to the front."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from pygame import Rect

from effects.render.sheet import Sheet
from effects.scenery import Body, Point
from effects.sprite import Placed, Sprite
from effects.water.water import Water


class Renderer(ABC):
    """Lengths are window pixels."""

    works_in_turns: bool
    """Whether what changes slowly may be renewed a part in each frame, which only a soft picture hides."""

    @abstractmethod
    def draw_water(self, water: Water, floating: Sequence[Body]) -> None:
        """Fill the window with the water, and the shadows of what is `floating`. This begins a frame."""

    @abstractmethod
    def draw_sprite(self, sprite: Sprite) -> None: ...

    @abstractmethod
    def draw_images(self, images: Iterable[Placed]) -> None:
        """The quick way to draw hundreds of images that are neither faded nor turned."""

    @abstractmethod
    def draw_sheet(self, sheet: Sheet, part: Rect, shift: Point, opacity: float) -> None:
        """Draw a part of the sheet, moved by `shift` from its own place."""

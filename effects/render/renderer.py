"""The one interface through which everything on screen is drawn, from the back to the front."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager

from pygame import Rect

from effects.drawing.colour import Colour
from effects.drawing.sprite import Placed, Sprite, Swarm
from effects.places.look import Look
from effects.render.sheet import Sheet
from effects.scenery import Body, Point
from effects.water.water import Water

SUBMERGED_BEND = 22  # design units that a slope of 1 moves what swims under the surface
SUBMERGED_SHADOW = 0.42  # how dark its shadow is


class Renderer(ABC):
    """Something that draws. Lengths are window pixels."""

    @abstractmethod
    def lit_by(self, light: Colour) -> AbstractContextManager[None]:
        """Multiply the colours of what is drawn meanwhile."""

    @abstractmethod
    def draw_water(
        self, water: Water, look: Look, floating: Sequence[Body], submerged: Sequence[Sprite]
    ) -> None:
        """Fill the window with the water, what swims in it, and the shadows of what is `floating`.

        This begins a frame. Given a new look, the water crosses over to it in the frames that follow.
        """

    @abstractmethod
    def draw_sprite(self, sprite: Sprite) -> None: ...

    @abstractmethod
    def draw_images(self, images: Iterable[Placed]) -> None:
        """Draw hundreds of images quickly, which are neither faded nor turned."""

    @abstractmethod
    def draw_swarm(self, swarm: Swarm) -> None: ...

    @abstractmethod
    def draw_sheet(self, sheet: Sheet, part: Rect, shift: Point, opacity: float) -> None:
        """Draw a part of the sheet, moved by `shift` from its own place."""

"""The renderer that draws onto a pygame Surface."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from effects.drawing.colour import WHITE, Colour
from effects.drawing.sprite import Placed, Sprite, Swarm
from effects.drawing.sprite_cache import cached_sprite
from effects.places.look import Look
from effects.render.cpu.stamps import stamped
from effects.render.cpu.water import WaterPainter
from effects.render.renderer import Renderer
from effects.render.sheet import Sheet, merged
from effects.scenery import Body, Point
from effects.water.water import Water

_FINEST_TURN = 0.4  # degrees
_TURN_BY_SIZE = 100  # degrees times pixels: a step that moves the rim of an image by about a pixel
_ROUGH_TURNS, _SIZES_AN_OCTAVE = 24, 4  # the steps to which a rough sprite is rounded


class CpuRenderer(Renderer):
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        """What is drawn on. It may be replaced between frames, as when a window is resized."""
        self._painter: WaterPainter | None = None
        self._light = WHITE
        self._lit_copies: WeakKeyDictionary[Surface | Sheet, tuple[Colour, Surface]] = WeakKeyDictionary()

    @contextmanager
    def lit_by(self, light: Colour) -> Iterator[None]:
        self._light = light
        try:
            yield
        finally:
            self._light = WHITE

    def draw_water(
        self, water: Water, look: Look, floating: Sequence[Body], submerged: Sequence[Sprite]
    ) -> None:
        if self._painter is None or self._painter.water is not water:
            self._painter = None  # The old one's arrays go before the new one's come.
            self._painter = WaterPainter(water, look)
        self._painter.shade(look, floating, submerged)
        self._painter.present(self.surface)

    def draw_sprite(self, sprite: Sprite) -> None:
        image, (x, y), opacity, angle, scale, part, rough = sprite
        if self._light != WHITE:
            image = self._lit(image)
        if angle is not None and rough:
            size = round(_SIZES_AN_OCTAVE * math.log2(scale)) if scale != 1 else 0
            image = _roughly(image, round(angle * _ROUGH_TURNS / 360) % _ROUGH_TURNS, size)
        elif angle is not None and scale != 1:
            image = pygame.transform.rotozoom(image, -angle, scale)
        elif angle is not None:
            step = max(_FINEST_TURN, _TURN_BY_SIZE / max(image.width, image.height, 1))
            # Half a step on: a level image is resampled too, or it would look sharper as it rocks through.
            image = _turned(image, (angle % 360 // step + 0.5) * step)
        width, height = image.size if part is None else part.size
        self._blit(image, (x - width / 2, y - height / 2), part, opacity)

    def draw_images(self, images: Iterable[Placed]) -> None:
        if self._light != WHITE:
            images = ((self._lit(image), corner) for image, corner in images)
        self.surface.fblits(images)

    def draw_swarm(self, swarm: Swarm) -> None:
        self.surface.fblits(stamped(swarm, self._light))

    def draw_sheet(self, sheet: Sheet, part: Rect, shift: Point, opacity: float) -> None:
        part = part.clip(sheet.image.get_rect())
        self._blit(self._lit_sheet(sheet), (part.left + shift[0], part.top + shift[1]), part, opacity)

    def _lit(self, image: Surface) -> Surface:
        kept = self._lit_copies.get(image)
        if kept is None or kept[0] != self._light:
            kept = self._lit_copies[image] = self._light, image.copy()
            kept[1].fill(self._light, special_flags=pygame.BLEND_RGB_MULT)
        return kept[1]

    def _lit_sheet(self, sheet: Sheet) -> Surface:
        """Return the sheet's image, or in any light but white a tinted copy, which is kept up to date."""
        repainted, kept = sheet.take_repainted(), self._lit_copies.pop(sheet, None)
        if self._light == WHITE:
            return sheet.image
        if kept is None or kept[0] != self._light:
            kept = self._light, Surface(sheet.image.size, pygame.SRCALPHA)
            repainted = [sheet.image.get_rect()]
        for part in merged(repainted):
            kept[1].fill(self._light, part)
            kept[1].blit(sheet.image, part, part, pygame.BLEND_RGBA_MULT)
        self._lit_copies[sheet] = kept
        return kept[1]

    def _blit(self, image: Surface, corner: Point, part: Rect | None, opacity: float) -> None:
        alpha = round(255 * min(1.0, opacity))
        place = (corner[0] + 0.5) // 1, (corner[1] + 0.5) // 1
        if alpha == 255:
            self.surface.blit(image, place, part)
        elif alpha > 0:
            # An opaque image must get back None, not 255, or it stays on SDL's slow blending path.
            usual = 255 if image.get_masks()[3] else None
            image.set_alpha(alpha)
            self.surface.blit(image, place, part)
            image.set_alpha(usual)


@lru_cache(maxsize=1024)
def _roughly(image: Surface, turn: int, size: int) -> Surface:
    if size:
        # Half a step down, since a soft thing that is drawn too large costs more and looks no better.
        image = pygame.transform.smoothscale_by(image, 2 ** ((size - 0.5) / _SIZES_AN_OCTAVE))
    return pygame.transform.rotozoom(image, -360 * turn / _ROUGH_TURNS, 1) if turn else image


@cached_sprite
def _turned(image: Surface, degrees: float) -> Surface:
    return pygame.transform.rotozoom(image, -degrees, 1)

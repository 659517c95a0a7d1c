"""A picture that is built up from small pieces of SVG. Lengths are design units."""

import math
import random

import pygame
from pygame import FRect, Surface, Vector2

from effects.drawing.vector import render, tone
from effects.places.place import Place

_SHADOW = (4, 18, 26)
_SHADOW_SLANT = Vector2(0.6, 0.8)


class Sketch:
    def __init__(self, area: FRect, unit: float, place: Place, inland: bool) -> None:
        self.area, self.unit, self.place = area, unit, place
        self.inland = inland
        """Whether it will lie on a bank of the game's, and not on water."""
        self.image = Surface((math.ceil(area.width * unit), math.ceil(area.height * unit)), pygame.SRCALPHA)
        self.rng = random.Random(f"{place.name} {area.size}")

    def draw(self, markup: str, at: Vector2, box: FRect, lift: float = 0, shines: bool = False) -> None:
        """Draw markup that keeps within `box` about `at`. It casts a shadow from the height `lift`."""
        seen = box.move(at).clip(self.area.inflate(4 * lift, 4 * lift))
        pixels = pygame.Rect(
            (seen.topleft - Vector2(self.area.topleft)) * self.unit, Vector2(seen.size) * self.unit
        )
        if pixels.width and pixels.height:
            x, y = at - self.area.topleft - Vector2(pixels.topleft) / self.unit
            view = pixels.width / self.unit, pixels.height / self.unit
            piece = render(f'<g transform="translate({x} {y})">{markup}</g>', view, pixels.size)
            self.lay(piece, Vector2(pixels.topleft), lift, shines)

    def put(self, piece: Surface, at: Vector2, lift: float = 0, shines: bool = False) -> None:
        """Lay a finished picture with its centre at a point."""
        self.lay(piece, (at - self.area.topleft) * self.unit - Vector2(piece.size) / 2, lift, shines)

    def lay(self, piece: Surface, corner: Vector2, lift: float, shines: bool) -> None:
        """Lay a picture with its corner at a pixel. One that `shines` is not dimmed by the place's light."""
        if lift:
            shadow = _shadow(piece, max(2, round((1.2 + 0.2 * lift) * self.unit)))
            margin = (Vector2(shadow.size) - piece.size) / 2
            self.image.blit(shadow, corner - margin + _SHADOW_SLANT * lift * self.unit)
        if not shines:
            piece.fill(self.place.light, special_flags=pygame.BLEND_RGB_MULT)
        self.image.blit(piece, corner)

    def green(self, light: float) -> str:
        """Return the colour of the place's foliage, from 0 in shade to 1 in the sun."""
        return tone(self.place.foliage, light)

    def within(self, radius: float) -> Vector2:
        """Pick a random point of a disc."""
        return Vector2(radius * math.sqrt(self.rng.random()), 0).rotate(self.rng.uniform(0, 360))


def square(reach: float) -> FRect:
    return FRect(-reach, -reach, 2 * reach, 2 * reach)


def placed(markup: str, at: Vector2, degrees: float = 0, scale: float = 1) -> str:
    """Return the markup moved, turned and scaled."""
    move = f"translate({at.x:.1f} {at.y:.1f}) rotate({degrees:.0f}) scale({scale:.3f})"
    return f'<g transform="{move}">{markup}</g>'


def _shadow(piece: Surface, softness: int) -> Surface:
    """Return a piece's soft shadow. Reducing and enlarging is the quickest blur."""
    small = pygame.transform.smoothscale(piece, [max(1, side // softness) for side in piece.size])
    padded = Surface((small.width + 4, small.height + 4), pygame.SRCALPHA)
    padded.blit(small, (2, 2))
    padded.fill((0, 0, 0, 105), special_flags=pygame.BLEND_RGBA_MULT)
    padded.fill(_SHADOW, special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale_by(pygame.transform.box_blur(padded, 1), softness)

"""Text, always rendered at its final size so that it is sharp."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Concatenate, ParamSpec, TypeVar

import pygame
from pygame import Surface

from effects.drawing.colour import Colour
from effects.drawing.sprite_cache import cached_sprite
from game.model.language import translated
from game.ui.fonts import Face, font_for
from game.ui.theme import INK

Arguments = ParamSpec("Arguments")
T = TypeVar("T")

LEFT, CENTRE, RIGHT = pygame.FONT_LEFT, pygame.FONT_CENTER, pygame.FONT_RIGHT

_LONGEST_TEXT = 1200
_SMALLEST_SHARE = 0.62
_SMALLEST_SHARE_ON_TWO_LINES = 0.45


def translating(paint: Callable[Concatenate[str, Arguments], T]) -> Callable[Concatenate[str, Arguments], T]:
    """Put a message into words before a cache sees it, which would take it for its English."""

    def paint_translated(text: str, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> T:
        return paint(translated(text), *arguments, **named)

    return paint_translated


@translating
@cached_sprite
def written(text: str, face: Face, size: int, colour: Colour, wrap: int = 0, align: int = LEFT) -> Surface:
    return _render(text, face, size, colour, wrap, align)


@translating
@cached_sprite
def fitted(
    text: str, face: Face, size: int, colour: Colour, room: tuple[int, int], align: int, wraps: bool
) -> Surface:
    """Write a text that fits the room: smaller, then in two lines, and cut short as a last resort."""
    for smaller in _shrinking(size, _SMALLEST_SHARE):
        sprite = _render(text, face, smaller, colour, max(room[0], 1) if wraps else 0, align)
        if _fits(sprite, room, wraps) or len(text) < 3:
            return sprite
    if not wraps and " " in text:
        for halved in _shrinking(smaller, _SMALLEST_SHARE_ON_TWO_LINES / _SMALLEST_SHARE):
            broken = _render(text, face, halved, colour, max(room[0], 1), align)
            if _fits(broken, room, wraps=True):
                return broken
    while not _fits(sprite, room, wraps) and len(text) >= 3:
        text = text[: min(len(text) - 2, len(text) * 9 // 10)] + "…"
        sprite = _render(text, face, smaller, colour, max(room[0], 1) if wraps else 0, align)
    return sprite


def shrinks_into(text: str, face: Face, size: int, width: int) -> bool:
    """Tell whether `fitted` can keep the text whole on one line."""
    return written(text, face, round(size * _SMALLEST_SHARE), INK).width <= width


def _shrinking(size: int, share: float) -> Iterator[int]:
    smallest = round(size * share)
    while size > smallest:
        yield size
        size = min(size - 1, round(size * 0.95))
    yield smallest


def _fits(sprite: Surface, room: tuple[int, int], wraps: bool) -> bool:
    return sprite.width <= room[0] and (sprite.height <= room[1] or not wraps)


@translating
@cached_sprite
def outlined(text: str, size: int, colour: Colour, outline: Colour = INK) -> Surface:
    """Write display type that reads on water or on land, trimmed so that its centre is that of the ink."""
    reach = max(1, round(size / 18))
    face, rim = (_render(text, Face.DISPLAY, size, ink, 0, LEFT) for ink in (colour, outline))
    sprite = Surface((face.width + 2 * reach, face.height + 3 * reach), pygame.SRCALPHA)
    spokes = 8 if reach < 4 else 20
    for spoke in range(spokes):
        angle = math.tau * spoke / spokes
        x, y = math.cos(angle), math.sin(angle)
        sprite.blit(rim, (reach + round(reach * x), reach + round(reach * (y + max(y, 0) * 0.7))))
    sprite.blit(face, (reach, reach))
    return sprite.subsurface(sprite.get_bounding_rect()).copy()


@cached_sprite
def stamped(sprite: Surface, text: str, size: int) -> Surface:
    """Copy a sprite, and put dark letters in its very middle."""
    copy, letters = sprite.copy(), _render(text, Face.DISPLAY, size, INK, 0, LEFT)
    ink = letters.get_bounding_rect()
    copy.blit(letters, ink.move_to(center=copy.get_rect().center), ink)
    return copy


@translating
def width_of(text: str, size: int) -> int:
    """Measure the width of a text on one line of body type."""
    shown = _shown(text)
    return font_for(shown, Face.BODY, size).size(shown)[0]


@translating
@lru_cache(maxsize=512)
def height_of(text: str, size: int, wrap: int) -> int:
    """Measure the height of a wrapped text in body type."""
    return _render(text, Face.BODY, size, INK, wrap, LEFT).height


def _render(text: str, face: Face, size: int, colour: Colour, wrap: int, align: int) -> Surface:
    shown = _shown(text)
    font = font_for(shown, face, size)
    font.align = align
    return font.render(shown if font.size(shown)[0] else " ", True, colour, None, wrap)


def _shown(text: str) -> str:
    """Replace what cannot be drawn. A paste can hold anything, and SDL refuses a NUL or a lone surrogate."""
    return "".join(
        c if c.isprintable() or c == "\n" else " " if c.isspace() else "?" for c in text[:_LONGEST_TEXT]
    )

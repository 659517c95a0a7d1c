"""What is added to the figures and the water: letters, badges, halos, shadows, puffs and streaks."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from effects.drawing.colour import Colour
from effects.drawing.sprite_cache import cached_sprite
from effects.drawing.vector import render
from game.art.paint import stamp
from game.boards.river.art.figures import DRAWINGS, figure
from game.ui import shapes
from game.ui.fonts import Face
from game.ui.text import translating, written
from game.ui.theme import CREAM, INK, paint
from solver.river.rules import Puzzle, Role

_BRANDED: Colour = (96, 56, 28)
_OAR = (
    '<circle cx="12" cy="12" r="11" fill="#1c6a80" stroke="#30201c" stroke-width="1.6"/>'
    '<g transform="rotate(45 12 12)">'
    '<path fill="#ffe2a8" d="M10.9 2.6h2.2v8.6l1.8 2.4v7.2H9.1v-7.2l1.8-2.4z"/>'
    '<path fill="#d8442e" d="M9.1 16.4h5.8v2.2H9.1z"/></g>'
)
_WEIGHT = (
    '<g stroke="#1c2228" stroke-width="1.4" fill="#4d5966"><circle cx="12" cy="4.4" r="3.2"/>'
    '<path d="M6 6h12q1.6 0 2 1.6L23 21q.3 2-1.8 2H2.8Q.7 23 1 21L4 7.6Q4.4 6 6 6z"/></g>'
)
_SCUFFLE = (
    '<path d="M6 11q1-3 4-2.2M13.5 8.5q3-.5 3.6 2.6M9 15.5q2.6 2.4 5.5 0" '
    'fill="none" stroke="#c4bcb0" stroke-width=".7"/>'
) + "".join(
    f'<path transform="translate({x} {y})" d="M0-2.2L.7-.7L2.2 0L.7.7L0 2.2L-.7.7L-2.2 0L-.7-.7z" '
    'fill="#ffc454" stroke="#30201c" stroke-width=".3"/>'
    for x, y in ((4, 4.5), (20.5, 4.5), (20.5, 19.5))
)
_BILLOWS = ((12, 12, 7), (6, 9, 4), (11, 5.5, 4.4), (17, 7.5, 4.2), (19, 13, 4), (15, 18, 4.4), (7, 16, 4.6))


def portrait(puzzle: Puzzle, role: Role, side: int) -> Surface:
    if role.name in DRAWINGS:
        return figure(role.name, side)
    tokens = [other.name for other in puzzle.roles if other.name not in DRAWINGS]
    return _token(token_letters(role.name, tokens), side)


def token_letters(name: str, tokens: Sequence[str]) -> str:
    """Return a token's initial. Those that share one add the first letter that differs, or a number."""
    alike = [other for other in tokens if other[0] == name[0]]
    if len(alike) == 1:
        return name[0].upper()
    for place in range(1, max(map(len, alike))):
        if len({other[place : place + 1] for other in alike}) == len(alike):
            return name[0].upper() + name[place : place + 1]
    return f"{name[0].upper()}{alike.index(name) + 1}"


@cached_sprite
def _token(letters: str, side: int) -> Surface:
    token = figure("token", side).copy()
    _letter(token, letters, side * (0.56 - 0.08 * len(letters)), _BRANDED, 0.49)
    return token


def _letter(surface: Surface, text: str, size: float, colour: Colour, down: float) -> None:
    letters = written(text, Face.DISPLAY, round(size), colour)
    stamp(surface, letters.subsurface(letters.get_bounding_rect()), surface.width / 2, surface.height * down)


def oar(side: int) -> Surface:
    return render(_OAR, (24, 24), (side, side))


@cached_sprite
def badged(sprite: Surface, rows: bool, weight: int | None) -> Surface:
    """Return a figure with the badges for its rowing and its weight."""
    piece, side = sprite.copy(), max(15, round(0.29 * sprite.height))
    if rows:
        piece.blit(oar(side), (0.08 * piece.width, piece.height - side))
    if weight is not None:
        badge = render(_WEIGHT, (24, 24), (side, side))
        _letter(badge, str(weight), side * (0.8 - 0.13 * len(str(weight))), CREAM, 0.61)
        piece.blit(badge, (0.92 * piece.width - side, piece.height - side))
    return piece


@cached_sprite
def haloed(sprite: Surface, colour: Colour) -> Surface:
    """Return the sprite with a band of colour round it. It is larger, so place it by its centre."""
    reach = max(2, round(sprite.height / 20))
    shape = sprite.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    halo = Surface(Vector2(sprite.size) + Vector2(2 * reach), pygame.SRCALPHA)
    for angle in range(0, 360, 20):
        x, y = Vector2(reach, 0).rotate(angle)
        halo.blit(shape, (reach + round(x), reach + round(y)))
    halo.blit(sprite, (reach, reach))
    return halo


@cached_sprite
def ground_shadow(side: int) -> Surface:
    rings = "".join(
        f'<circle cx="12" cy="12" r="{r}" fill="#10240c" opacity=".11"/>' for r in (12, 11, 10, 8.5)
    )
    return render(rings, (24, 24), (round(0.8 * side), max(2, round(0.22 * side))))


@cached_sprite
def puff(side: int) -> Surface:
    layers = (("#30201c", 0.35, 0.0), ("#d9d4cc", 0.0, 0.0), ("#fffdf6", -0.7, -0.5))
    billows = "".join(
        f'<circle cx="{x + shift}" cy="{y + shift}" r="{radius + growth}" fill="{colour}"/>'
        for colour, growth, shift in layers
        for x, y, radius in _BILLOWS
    )
    return render(billows + _SCUFFLE, (24, 24), (side, side))


@cached_sprite
def streak(length: int) -> Surface:
    """Return a pair of wavy lines of light that run downstream."""
    lines = (
        '<path d="M8 0C22 35 -8 60 7 100C-2 60 27 35 8 0zM19 44C10 62 23 76 16 96C27 76 14 62 19 44z" '
        'fill="#eafffb" opacity="0.5"/>'
    )
    return render(lines, (24, 100), (max(2, round(0.2 * length)), length))


@translating
@cached_sprite
def plaque(text: str, size: int, colour: Colour) -> Surface:
    words = written(text, Face.DISPLAY, size, colour)
    room = words.width + round(1.4 * size), round(1.7 * size)
    sign = shapes.box(room, size, paint(INK, 235), paint(colour, 190), max(1, size // 12)).copy()
    stamp(sign, words, sign.width / 2, sign.height / 2)
    return sign

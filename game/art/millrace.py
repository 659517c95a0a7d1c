"""The wheel of Millrace, and the picture that stands for the game in the menus."""

import math

import pygame
from pygame import Surface

from effects.drawing.sprite_cache import cached_sprite
from effects.drawing.vector import render
from effects.surroundings.shore import mill
from game.art import timber
from game.art.mine import mine
from game.art.paint import stamp

_WIDTH, _HEIGHT = 200, 150
_STAR = " ".join(
    f"{52 + (20 if point % 2 else 38) * math.cos(point * math.pi / 9):.1f},"
    f"{52 + (20 if point % 2 else 38) * math.sin(point * math.pi / 9):.1f}"
    for point in range(18)
)
_ACTION = (
    f'<polygon points="{_STAR}" fill="#ffd860" stroke="#ff8c30" stroke-width="4"/>'
    '<path d="M92 118l16 20M108 106l17 22M76 124l11 14M126 122h22M158 122h30M140 133h34" stroke="#f4fcfa" '
    'stroke-width="3" opacity=".8"/>'
)


_WHOLE = (
    '<path d="M-19 0H0" stroke="#40281a" stroke-width="9"/>'
    '<path d="M-19 0H0" stroke="#cc9858" stroke-width="5"/>'
    '<path d="M-8-10L17-15V15L-8 10z" fill="#fff3d6" stroke="#40281a" stroke-width="2.4"/>'
    '<path d="M1-10.5L9-12.1V12.1L1 10.5z" fill="#e8482c"/>'
    '<path d="M-7-3.5H16M-7 3.5H16" stroke="#40281a" stroke-opacity=".35"/>'
)
_STUMP = '<path d="M-19-4H-8L-2-9L-3-3L4-1L-3 2L0 8L-8 4H-19z" fill="#2c1c14" stroke="#140c08"/>'


@cached_sprite
def paddle(side: int, whole: bool, degrees: int = 0) -> Surface:
    """Draw one of the wheel's painted paddles, or its stump."""
    body = f'<g transform="translate(22 22) rotate({degrees})">{_WHOLE if whole else _STUMP}</g>'
    return render(body, (44, 44), (side, side))


@cached_sprite
def flame(side: int) -> Surface:
    body = (
        '<path d="M12 1Q13 6 16 8Q17 6 17 5Q22 10 20 17Q18 23 12 23Q5 23 4 16Q3.5 12 6 9Q7 11 8 11Q7 5 12 1z"'
        ' fill="#ff7a30"/><path d="M12 11Q17 16 15.5 20Q12 24 8.5 20Q7.5 16 12 11z" fill="#ffe070"/>'
    )
    return render(body, (24, 24), (side, side))


@cached_sprite
def frame(degrees: float, scale: float) -> Surface:
    """Draw the wheel without its painted paddles."""
    return mill.wheel(degrees, scale)


@cached_sprite
def picture(size: tuple[int, int]) -> Surface:
    """Draw a thrown log that meets a mine, before the wheel."""
    unit = min(size[0] / _WIDTH, size[1] / _HEIGHT)
    image = render(_ACTION, (_WIDTH, _HEIGHT), (round(_WIDTH * unit), round(_HEIGHT * unit)))
    stamp(image, frame(0, 0.52 * unit), 156 * unit, 79 * unit)
    for degrees in range(180, 361, 45):
        x, y = 152 + 42 * math.cos(math.radians(degrees)), 89 + 42 * math.sin(math.radians(degrees))
        stamp(image, paddle(round(24 * unit), True, degrees), x * unit, y * unit)
    for x, y in ((52, 52), (108, 26), (24, 108)):
        stamp(image, mine(round(42 * unit)), x * unit, y * unit)
    log = pygame.transform.rotozoom(timber.log(round(72 * unit), round(23 * unit)), 32, 1)
    stamp(image, log, 78 * unit, 92 * unit)
    return image

"""Plants from above, as small sprites to stamp on land."""

import math
import random
from functools import lru_cache

import pygame

from effects.drawing.colour import Colour
from effects.drawing.vector import hex_colour, render, tone

SHADE = (30, 84, 52)
SUNNY = (156, 204, 84)
PETALS = ("#fffaf0", "#ffd84a", "#f6a2c0")


def _sprite(body: str, radius: int) -> pygame.Surface:
    """Draw markup that keeps within 10 units of its origin."""
    return render(f'<g transform="translate(10 10)">{body}</g>', (20, 20), (2 * radius, 2 * radius))


def _leaf(x: float, y: float, degrees: float, length: float, width: float, colour: str) -> str:
    return (
        f'<path transform="translate({x:.2f} {y:.2f}) rotate({degrees:.0f})" fill="{colour}" '
        f'd="M0 0Q{length / 2:.2f} {-width:.2f} {length:.2f} 0Q{length / 2:.2f} {width:.2f} 0 0"/>'
    )


def _shadow(radius: float) -> str:
    return (
        '<radialGradient id="shadow" gradientUnits="userSpaceOnUse" '
        f'cx="1.1" cy="1.4" r="{radius}"><stop offset=".65" stop-color="#10302c" stop-opacity=".5"/>'
        '<stop offset="1" stop-color="#10302c" stop-opacity="0"/></radialGradient>'
        f'<circle cx="1.1" cy="1.4" r="{radius}" fill="url(#shadow)"/>'
    )


@lru_cache(maxsize=64)
def bush(radius: int, variant: int, shade: Colour, sunny: Colour) -> pygame.Surface:
    """Draw a mound of leaves with its shadow. Larger bushes have more leaves, not larger ones."""
    chance = random.Random(variant)
    count = min(80, 4 + radius * 3 // 2)
    size = 20 / (count + 8) ** 0.42
    parts = [_shadow(8.5), f'<circle r="5.6" fill="{hex_colour(shade)}"/>']
    # A sunflower's spiral, from the outside in, so that each leaf overlaps the ones below.
    for leaf in reversed(range(count)):
        angle, out = leaf * 2.4 + variant, math.sqrt(leaf / count) * (8 - size) * chance.uniform(0.88, 1.08)
        x, y = math.cos(angle) * out, math.sin(angle) * out
        sun = 0.85 - 0.5 * leaf / count - (x + y) * 0.3 / (8 - size) + chance.uniform(-0.2, 0.2)
        degrees = math.degrees(angle) + chance.uniform(-25, 25)
        if radius > 20:
            parts.append(
                _leaf(x + 0.2, y + 0.3, degrees, size, size * 0.66, tone((shade, sunny), sun - 0.45))
            )
        parts.append(_leaf(x, y, degrees, size, size * 0.6, tone((shade, sunny), sun)))
    return _sprite("".join(parts), radius)


@lru_cache(maxsize=64)
def tuft(radius: int, variant: int, shade: Colour, sunny: Colour) -> pygame.Surface:
    """Draw a few blades of grass."""
    chance = random.Random(variant)
    blades = (
        _leaf(
            i * 1.6,
            6,
            i * 22 - 90 + chance.uniform(-9, 9),
            chance.uniform(11, 15) - abs(i) * 2.6,
            2.3,
            tone((shade, sunny), 0.55 - i * 0.2),
        )
        for i in (-2, 2, -1, 1, 0)
    )
    return _sprite("".join(blades), radius)


@lru_cache(maxsize=32)
def flower(radius: int, variant: int = 0) -> pygame.Surface:
    colour = PETALS[variant % len(PETALS)]
    petals = "".join(
        f'<circle transform="rotate({petal * 72 + variant * 17})" cx="4" r="2.9" fill="{colour}"/>'
        for petal in range(5)
    )
    return _sprite(f'{_shadow(8.4)}{petals}<circle r="2.4" fill="#f0a024"/>', radius)


@lru_cache(maxsize=16)
def reeds(radius: int, variant: int = 0) -> pygame.Surface:
    """Draw a clump of long leaves with three bulrushes."""
    chance = random.Random(variant)
    parts = [f'<g transform="translate(0 6) scale(.6 .3)">{_shadow(8)}</g>']
    for blade in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        colour = tone((SHADE, SUNNY), chance.uniform(0.15, 0.5) + 0.35 * (blade % 2))
        degrees, length = blade * 11 - 90 + chance.uniform(-5, 5), chance.uniform(11, 14) - abs(blade) * 0.9
        parts.append(_leaf(blade * 0.45, 7, degrees, length, 1.3, colour))
    for lean in (-15, 2, 17):
        top = -chance.uniform(12.5, 16)
        parts.append(
            f'<g transform="translate(0 7) rotate({lean})">'
            f'<path d="M0-2V{top:.1f}" stroke="#5c8c3c" stroke-width=".35"/>'
            f'<path d="M0 {top + 1.4:.1f}v2.6" stroke="#6b4226" stroke-width="1.3"/>'
            f'<path d="M-.25 {top + 1.4:.1f}v2.2" stroke="#a8703c" stroke-width=".4"/></g>'
        )
    return _sprite("".join(parts), radius)

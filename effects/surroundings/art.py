"""Small pictures of what floats and glows. Sizes are whole pixels, so that the caches stay small."""

import math
import random
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import Field, noise_over, smoothstep, unit_axes
from effects.drawing.colour import Colour
from effects.drawing.pixels import as_surface, pack
from effects.drawing.vector import render, tone

LEAVES = ((226, 168, 52), (204, 108, 44), (158, 176, 62))
AUTUMN = ((120, 26, 22), (196, 48, 26), (232, 106, 30), (250, 184, 56))
_MAPLE_LEAF = (
    "M1 0L.62 .14L.64 .27L.3 .2L.56 .76L.22 .6L.12 .68L0 .32L-.42 .66L-.4 .36L-.56 .3L-.3 .04L-.8 .02"
    "V-.02L-.3-.04L-.56-.3L-.4-.36L-.42-.66L0-.32L.12-.68L.22-.6L.56-.76L.3-.2L.64-.27L.62-.14z"
)


@lru_cache(maxsize=8)
def halo(radius: int, colour: Colour, opacity: float) -> pygame.Surface:
    """Paint the light round a flame."""
    cover = np.maximum(1 - np.hypot(*unit_axes(radius)), 0) ** 1.7
    return as_surface(pack(colour, 255 * opacity * cover))


@lru_cache(maxsize=16)
def leaf(radius: int, shape: int) -> pygame.Surface:
    x, y = unit_axes(radius)
    y = y - 0.12 * x * x
    side = np.abs(y)
    along = np.clip((x + 0.7) / 1.7, 0, 1)
    blade = np.clip((0.4 * np.sin(np.pi * along**0.75) - side) * radius, 0, 1)
    rib = np.clip(1.1 - side * radius, 0, 1) * (np.abs(x) < 0.95)
    veins = smoothstep(0.75, 1, np.cos((x - 1.1 * side) * 21))
    light = 0.95 - 0.1 * np.tanh(y * 14) + 0.22 * side - 0.1 * veins - 0.25 * rib + 0.08 * x
    return as_surface(pack(light[..., None] * LEAVES[shape % len(LEAVES)], 255 * np.maximum(blade, rib)))


def maple_markup(light: float) -> str:
    """Return the SVG of a leaf that is one unit from its middle to its tip."""
    return (
        f'<path d="{_MAPLE_LEAF}" fill="{tone(AUTUMN, light)}"/>'
        '<path d="M-.3 0H.8M-.2 0L.45 .6M-.2 0L.45-.6" '
        f'fill="none" stroke="{tone(AUTUMN, light - 0.25)}" stroke-width=".05"/>'
    )


@lru_cache(maxsize=16)
def maple_leaf(radius: int, shape: int) -> pygame.Surface:
    markup = f'<g transform="translate(1 1)">{maple_markup(0.4 + 0.28 * shape)}</g>'
    return render(markup, (2, 2), (2 * radius, 2 * radius))


@lru_cache(maxsize=16)
def lily_pad(radius: int, shape: int, in_flower: bool) -> pygame.Surface:
    rng = random.Random(shape)
    x, y = unit_axes(radius)
    angle = (np.arctan2(y, x) + rng.uniform(0, math.tau)) % math.tau - math.pi
    out = np.hypot(x, y) * (1.03 + 0.012 * np.sin(7 * angle) + 0.018 * np.cos(2 * angle))
    notch = (np.abs(angle) - 0.1 - 0.1 * out**6) * out + np.maximum(0.1 - out, 0)
    cover = np.clip(np.minimum(1 - out, notch) * radius + 0.5, 0, 1)
    veins = smoothstep(0.03, 0, np.abs(np.sin(6.5 * angle)) * out / 6.5) * smoothstep(1, 0.2, out)
    lip = smoothstep(0.86, 0.98, out)
    mottle = noise_over(out.shape, radius / 4, shape)
    light = 1 - 0.12 * out - (0.08 + 0.17 * lip) * (x + y) + 0.24 * veins + 0.025 * mottle
    green = np.add((88, 156, 70), np.multiply(rng.uniform(-1, 1), (18, 10, -4)))
    pad = as_surface(pack(light[..., None] * (green + lip[..., None] * (26, 8, 0)), 255 * cover))
    if in_flower:
        _draw_flower(pad, x, y, radius)
    return pad


def _draw_flower(pad: pygame.Surface, x: Field, y: Field, radius: int) -> None:
    angle, out = np.arctan2(y, x), np.hypot(x, y)
    whorls = ((0.74, 9, (238, 150, 182)), (0.58, 8, (252, 192, 212)), (0.4, 6, (255, 230, 236)))
    for length, petals, colour in (*whorls, (0.17, 14, (255, 204, 72))):
        aside = np.abs((angle * petals / math.tau + length * 7) % 1 - 0.5) * 2
        edge = length * (1 - 0.42 * aside**1.5)
        gloom = smoothstep(0.06, -0.06, np.hypot(x - 0.04, y - 0.05) - edge)
        pad.blit(as_surface(pack((60, 30, 50), 70 * gloom)))
        light = 0.84 + 0.2 * out / length - 0.06 * aside - 0.06 * (x + y)
        pad.blit(as_surface(pack(light[..., None] * colour, 255 * ((edge - out) * radius + 0.5))))

"""Small pictures of what flies and floats. Sizes are whole pixels, so that the caches stay small."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame

from effects.arrays import Field, noise_over, smoothstep, unit_axes
from effects.look import Colour
from effects.pixels import as_surface, pack
from effects.vector import render, tone

CLOUDS = 3
WOODS = ((214, 168, 108), (150, 98, 54), (104, 66, 38))
PETALS = ((255, 186, 206), (255, 238, 240), (255, 214, 110))
LEAVES = ((226, 168, 52), (204, 108, 44), (158, 176, 62))
AUTUMN = ((120, 26, 22), (196, 48, 26), (232, 106, 30), (250, 184, 56))
_MAPLE_LEAF = (
    "M1 0L.62 .14L.64 .27L.3 .2L.56 .76L.22 .6L.12 .68L0 .32L-.42 .66L-.4 .36L-.56 .3L-.3 .04L-.8 .02"
    "V-.02L-.3-.04L-.56-.3L-.4-.36L-.42-.66L0-.32L.12-.68L.22-.6L.56-.76L.3-.2L.64-.27L.62-.14z"
)


def warm_up() -> Iterator[object]:
    """Draw, one at a time, the slow pictures that the first blast would otherwise wait for."""
    yield fireball()
    yield from map(cloud, range(CLOUDS))


@lru_cache(maxsize=64)
def droplet(diameter: int) -> pygame.Surface:
    radius = diameter // 2 + 1
    x, y = (axis * (2 * radius / diameter) for axis in unit_axes(radius))
    shine = smoothstep(1.5, 0.2, np.hypot(x + 0.35, y + 0.4))[..., None]
    cover = np.clip((1 - np.hypot(x, y)) * diameter / 2 + 0.5, 0, 1)
    return as_surface(pack((186, 228, 240) + shine * (69, 27, 15), 215 * cover))


@lru_cache(maxsize=4)
def cloud(shape: int) -> pygame.Surface:
    x, y = unit_axes(31)
    billow = 0.6 * noise_over((65, 65), 9, shape) + 0.4 * noise_over((65, 65), 3.5, shape + 4)
    density = smoothstep(1, 0.1, np.hypot(x, y)) * np.clip(0.75 + 0.3 * billow, 0, 1)
    light = np.clip(0.75 - 0.45 * (x + y) + 0.12 * billow, 0, 1)[..., None]
    return as_surface(pack((168, 208, 222) + light * (87, 47, 33), 255 * density))


@lru_cache(maxsize=1)
def fireball() -> pygame.Surface:
    x, y = unit_axes(80)
    angle, out = np.arctan2(y, x), np.hypot(x, y)
    rays = 1 + 0.13 * np.sin(7 * angle) + 0.1 * np.sin(12 * angle + 1) + 0.06 * np.sin(19 * angle)
    heat = smoothstep(0.8, 0.2, out * rays)
    colour = (255, 176, 48) + (heat**1.5)[..., None] * (0, 79, 190)
    return as_surface(pack(colour, 255 * np.maximum(heat * 1.8, 0.5 * smoothstep(1, 0.1, out))))


@lru_cache(maxsize=64)
def glow(radius: int, opacity: float) -> pygame.Surface:
    cover = smoothstep(1, 0, np.hypot(*unit_axes(radius)))
    return as_surface(pack(np.broadcast_to((226, 246, 255), (*cover.shape, 3)), 255 * opacity * cover))


@lru_cache(maxsize=8)
def halo(radius: int, colour: Colour, opacity: float) -> pygame.Surface:
    """The light round a flame, which falls off faster than a `glow`."""
    cover = np.maximum(1 - np.hypot(*unit_axes(radius)), 0) ** 1.7
    return as_surface(pack(np.broadcast_to(colour, (*cover.shape, 3)), 255 * opacity * cover))


@lru_cache(maxsize=64)
def sparkle(radius: int) -> pygame.Surface:
    x, y = (np.abs(axis) for axis in unit_axes(radius))
    star = smoothstep(1.05, 0.55, np.sqrt(x) + np.sqrt(y)) + 0.45 * smoothstep(0.6, 0, np.hypot(x, y))
    return as_surface(pack((255, 226, 140) + star[..., None] * (0, 29, 100), 255 * star))


@lru_cache(maxsize=32)
def splinter(length: int, shape: int) -> pygame.Surface:
    fine = 4  # It is drawn large, so that its edges are smooth once it is reduced.
    sliver = pygame.Surface((60 * fine, 20 * fine), pygame.SRCALPHA)
    sliver.fill((*WOODS[shape], 0))
    wood, split = [(0, 9), (16, 2), (52, 4), (44, 8), (59, 13), (22, 18)], [(2, 9), (16, 2), (50, 4), (20, 8)]
    for colour, corners in ((WOODS[shape], wood), ((238, 204, 148), split)):
        pygame.draw.polygon(sliver, colour, [(x * fine, y * fine) for x, y in corners])
    return pygame.transform.smoothscale(sliver, (length, max(2, length // 3)))


@lru_cache(maxsize=32)
def petal(radius: int, shape: int) -> pygame.Surface:
    x, y = unit_axes(radius)
    cover = np.clip((1 - np.hypot(x, y / (0.55 + 0.22 * x.clip(-1, 1)))) * radius * 0.6 + 0.5, 0, 1)
    return as_surface(pack((0.93 + 0.09 * x - 0.1 * y)[..., None] * PETALS[shape], 255 * cover))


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
    """A leaf that is one unit from its middle to its tip."""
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
        pad.blit(as_surface(pack(np.broadcast_to((60, 30, 50), (*out.shape, 3)), 70 * gloom)))
        light = 0.84 + 0.2 * out / length - 0.06 * aside - 0.06 * (x + y)
        pad.blit(as_surface(pack(light[..., None] * colour, 255 * ((edge - out) * radius + 0.5))))

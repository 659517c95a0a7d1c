"""Small pictures of what flies. Sizes are whole pixels, so that the caches stay small."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import noise_over, smoothstep, unit_axes
from effects.drawing.pixels import as_surface, pack

CLOUDS = 3
WOODS = ((214, 168, 108), (150, 98, 54), (104, 66, 38))
PETALS = ((255, 186, 206), (255, 238, 240), (255, 214, 110))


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

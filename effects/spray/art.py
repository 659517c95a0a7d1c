"""Small pictures of what flies. Sizes are pixels."""

import random
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import Field, noise, norm, smoothstep, unit_axes
from effects.drawing.pixels import as_surface, pack

WOODS = ((214, 168, 108), (150, 98, 54), (104, 66, 38))
PETALS = ((255, 186, 206), (255, 238, 240), (255, 214, 110))
_CLEAR_WATER, _WHITE_WATER = np.array((186, 228, 242)), np.array((255, 255, 255))


def _axes(length: float, breadth: float) -> tuple[Field, Field]:
    """Return x and y across a picture, from -1 to 1 over these pixels, with one to spare."""
    x, y = (
        np.arange(-int(side / 2) - 1, int(side / 2) + 2, dtype=np.float32) * 2 / side
        for side in (length, breadth)
    )
    return x[None, :], y[:, None]


def _water(whiteness: Field, cover: Field) -> pygame.Surface:
    colour = _CLEAR_WATER + whiteness.clip(0, 1)[..., None] * (_WHITE_WATER - _CLEAR_WATER)
    return as_surface(pack(colour, 255 * cover))


def streak(length: float, breadth: float) -> pygame.Surface:
    """Paint a drop in flight to the right: a bright head, and a tail that thins away."""
    x, y = _axes(length, breadth)
    head = 1 - breadth / length
    along = ((x + 1) / (head + 1)).clip(0, 1)
    outside = norm(np.maximum(x - head, 0) * length / breadth, y) - (0.15 + 0.85 * along)
    return _water(along - 0.4 * y, np.clip(0.5 - outside * breadth / 2, 0, 1) * along**0.8)


def sheet(length: float, breadth: float, shape: int) -> pygame.Surface:
    """Paint a sheet of water in flight to the right: a clear film that frays into strands and drops."""
    x, y = _axes(length, breadth)
    fanned = y / (0.62 + 0.38 * x.clip(-1, 1))
    rng, strands = random.Random(shape), np.zeros(fanned.shape, np.float32)
    for _ in range(14):
        lane, tip = rng.triangular(-0.95, 0.95), rng.uniform(-0.1, 0.95)
        width = (0.006 + 0.02 * rng.random() ** 3) * length
        tip -= 0.4 * lane**2
        aside, behind = (fanned - lane) * breadth / 2, (tip - x) * length / 2
        bead = smoothstep(width + 0.6, 0.3 * width, norm(aside, np.minimum(behind, 0) + 0.6 * behind.clip(0)))
        tail = (
            smoothstep(0.8 * width + 0.6, 0, abs(aside)) * smoothstep(0.42 * length, 0, behind) * (behind > 0)
        )
        strands = np.maximum(strands, np.maximum(0.85 * bead, 0.45 * tail))
    film = smoothstep(1, 0.15, norm(1.05 * x, fanned)) * (0.5 + 0.15 * noise(1.2 * x + 2, 4 * y + 6, shape))
    return _water(0.1 + 1.2 * film + strands, 1 - (1 - film) * (1 - strands))


def fleck(unit: float, shape: int, thinness: float) -> pygame.Surface:
    """Paint a wisp of foam that lies along x: milky while it is fresh, and then only a few bubbles."""
    length, breadth = 22 * unit, (10 + 2 * thinness) * unit
    x, y = _axes(length, breadth)
    rng, bubbles = random.Random(shape), np.zeros((y.size, x.size), np.float32)
    for index in range(round(12 - 8 * thinness)):
        radius = unit * (rng.uniform(0.9, 1.6) if index == 0 else rng.uniform(0.25, 0.6))
        across, down = rng.uniform(-0.7, 0.7), rng.triangular(-0.7, 0.7)
        beyond = norm((x - across) * length / 2, (y - down) * breadth / 2) - radius
        hollow = smoothstep(-0.2 * unit, -1.0 * unit, beyond)
        bubbles = np.maximum(bubbles, np.clip(0.5 - beyond, 0, 1) * (0.8 - 0.6 * hollow))
    milk = smoothstep(1, 0, norm(x, y)) * 0.3 * (1 - 0.8 * thinness)
    thread = (
        smoothstep(1, 0, norm(x, 3.4 * (y - 0.2 * np.sin(3 * x + 2 * shape)))) * 0.34 * (1 - 0.85 * thinness)
    )
    return _water(0.7 + bubbles + thread, 1 - (1 - milk) * (1 - thread) * (1 - bubbles))


@lru_cache(maxsize=1)
def fireball() -> pygame.Surface:
    x, y = unit_axes(80)
    angle, out = np.arctan2(y, x), np.hypot(x, y)
    rays = 1 + 0.13 * np.sin(7 * angle) + 0.1 * np.sin(12 * angle + 1) + 0.06 * np.sin(19 * angle)
    heat = smoothstep(0.8, 0.2, out * rays)
    colour = (255, 176, 48) + (heat**1.5)[..., None] * (0, 79, 190)
    return as_surface(pack(colour, 255 * np.maximum(heat * 1.8, 0.5 * smoothstep(1, 0.1, out))))


def sparkle(radius: int) -> pygame.Surface:
    x, y = (np.abs(axis) for axis in unit_axes(radius))
    star = smoothstep(1.05, 0.55, np.sqrt(x) + np.sqrt(y)) + 0.45 * smoothstep(0.6, 0, np.hypot(x, y))
    return as_surface(pack((255, 226, 140) + star[..., None] * (0, 29, 100), 255 * star))


def splinter(length: int, shape: int) -> pygame.Surface:
    fine = 4  # It is drawn large, so that its edges are smooth once it is reduced.
    sliver = pygame.Surface((60 * fine, 20 * fine), pygame.SRCALPHA)
    sliver.fill((*WOODS[shape], 0))
    wood, split = [(0, 9), (16, 2), (52, 4), (44, 8), (59, 13), (22, 18)], [(2, 9), (16, 2), (50, 4), (20, 8)]
    for colour, corners in ((WOODS[shape], wood), ((238, 204, 148), split)):
        pygame.draw.polygon(sliver, colour, [(x * fine, y * fine) for x, y in corners])
    return pygame.transform.smoothscale(sliver, (length, max(2, length // 3)))


def petal(radius: int, shape: int) -> pygame.Surface:
    x, y = unit_axes(radius)
    cover = np.clip((1 - np.hypot(x, y / (0.55 + 0.22 * x.clip(-1, 1)))) * radius * 0.6 + 0.5, 0, 1)
    return as_surface(pack((0.93 + 0.09 * x - 0.1 * y)[..., None] * PETALS[shape], 255 * cover))

"""A floating log. It is put together from bark, ends, a knot and moss, which the variants share."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.art.paint import (
    WET,
    Canvas,
    Field,
    cover,
    dome,
    lit,
    mix,
    noise,
    norm,
    ramp,
    rgb,
    stamp,
    sunshine,
    transposed,
)

FURROW = rgb(72, 40, 24)
BARKS = (rgb(176, 114, 62), rgb(166, 106, 62), rgb(180, 124, 70))
SAPWOOD = rgb(250, 220, 160)
HEARTWOOD = rgb(196, 138, 78)
MOSS = rgb(78, 112, 40)
SUNNY_MOSS = rgb(156, 184, 70)
SLANT = 0.32  # both ends are sawn at a slant, which shows their rings as ellipses of this shape


@lru_cache(maxsize=96)
def log(length: int, girth: int, variant: int = 0, upright: bool = False) -> pygame.Surface:
    """A trunk that fills a box of `length` by `girth` pixels, or `girth` by `length` if upright."""
    if upright:
        return transposed(log(length, girth, variant, False))
    surface = pygame.Surface((length, girth), pygame.SRCALPHA, 32)
    near, far = _end(girth, -1), _end(girth, 1)
    inset = near.width // 2
    bark = _bark(max(1, length - 2 * inset), girth, variant % len(BARKS))
    surface.blit(pygame.transform.flip(bark, variant // len(BARKS) % 2 == 1, False), (inset, 0))
    # The middle is left plain for the log's tag.
    if length > girth * 1.6:
        side = 1 if variant % 2 else -1
        spot = (length / 2 - near.width + girth * 0.2) / 2
        stamp(surface, _knot(girth), length / 2 + side * spot, girth * (0.4 + variant % 3 * 0.09))
        if variant % 3 != 1:
            stamp(surface, _moss(girth), length / 2 - side * spot, girth * 0.3)
    surface.blit(near, (0, 0))
    surface.blit(far, (length - far.width, 0))
    return surface


def _rim_and_radius(girth: int) -> tuple[float, float]:
    rim = max(0.6, girth * 0.018)
    return rim, max(girth / 2 - rim, 0.5)


@lru_cache(maxsize=24)
def _bark(length: int, girth: int, variant: int) -> pygame.Surface:
    canvas = Canvas(length, girth)
    x, y = canvas.x / girth, canvas.y
    rim, radius = _rim_and_radius(girth)
    around = np.arcsin((y / radius).clip(-0.985, 0.985) * 0.92)
    detail = min(1.0, girth / 60) ** 0.5
    # Furrows follow the zeros of two stretched noises, which cross and so cut the bark into plates.
    first = noise(x * 0.7, around * (3 * detail), 3 * variant)
    second = noise(x * 0.9, around * (3.4 * detail), 3 * variant + 1)
    fibres = noise(x * 5, around * min(12, girth / 8), 3 * variant + 2)
    first, second = first + fibres * 0.045, second - fibres * 0.045
    plates = ramp(np.minimum(np.abs(first), np.abs(second) + 0.08), -0.02, 0.46)
    trunk = np.sqrt(np.maximum(radius * radius - y * y, 0))
    sun = sunshine(trunk + plates * (girth * 0.013))
    tone = plates * (0.68 + np.sign(first) * 0.06 + np.sign(second) * 0.05 + fibres * 0.05) + 0.3
    # Bumps along the sides die away where the ends are joined on.
    bumps = ramp(noise(x * 2.2, np.array([[-3], [3]], np.float32), variant), -2, 2)
    bumps *= ramp(length / girth / 2 - np.abs(x), 0, 0.4) * (radius * 0.08)
    outline = np.abs(y) - radius + np.where(y < 0, bumps[:1], bumps[1:])
    canvas.paint(WET, cover(outline - rim) * 0.8)
    canvas.paint(lit(mix(FURROW, BARKS[variant], tone), sun * 1.08), cover(outline))
    return canvas.surface()


def _ellipse(x: Field, y: Field, half_width: float, half_height: float) -> Field:
    """The signed distance to an ellipse, exact near its edge."""
    level = norm(x / half_width, y / half_height) + 1e-4
    return (level - 1) * level / (norm(x / half_width**2, y / half_height**2) + 1e-6)


@lru_cache(maxsize=16)
def _end(girth: int, side: int) -> pygame.Surface:
    rim, radius = _rim_and_radius(girth)
    face = radius * SLANT
    canvas = Canvas(2 * math.ceil(face + rim), girth)
    x, y = canvas.x, canvas.y
    outline = _ellipse(x, y, face, radius)
    canvas.paint(WET, cover(outline - rim) * (x * side > 0) * 0.8)
    canvas.paint(FURROW * 1.2, cover(outline))
    level = norm(x / face, y / radius + 0.05) + noise(x / face, y / radius * 2, side) * 0.015
    rings = ramp(np.cos(level * (26 if radius > 30 else 16)), 0, 1) * min(0.55, radius / 50)
    crack = cover(np.abs(x - y * 0.14 * side) - y * side * 0.02 + 0.3) * ramp(y * side, 0, radius * 0.6)
    wood = mix(mix(SAPWOOD, HEARTWOOD, rings + ramp(level, 0.8, -0.4) * 0.6), FURROW, crack * 0.55)
    sun = (0.92 - 0.1 * side) - y * (0.14 / radius)
    canvas.paint(lit(wood, sun), cover(_ellipse(x, y, face * 0.82, radius * 0.91)))
    return canvas.surface()


@lru_cache(maxsize=8)
def _knot(girth: int) -> pygame.Surface:
    """The stump of a sawn branch."""
    canvas = Canvas(girth // 2 + 1, girth // 2 + 1)
    x, y, radius = canvas.x * 0.85, canvas.y, girth * 0.125
    collar = norm(x, y) - radius
    canvas.paint(
        FURROW * 0.7, cover(norm(x - radius * 0.2, y - radius * 0.25) - radius * 1.1, radius * 0.5) * 0.7
    )
    canvas.paint(lit(BARKS[0] * 0.92, sunshine(dome(collar, radius * 0.6))), cover(collar))
    distance = norm(x + radius * 0.08, y + radius * 0.1)
    canvas.paint(FURROW, cover(distance - radius * 0.7) * 0.8)
    rings = 0.55 + 0.4 * np.cos(distance * (15 / radius))
    canvas.paint(mix(SAPWOOD, HEARTWOOD, rings) * 0.95, cover(distance - radius * 0.6))
    return canvas.surface()


@lru_cache(maxsize=16)
def _moss(girth: int) -> pygame.Surface:
    canvas = Canvas(girth * 2 // 3 + 1, girth * 2 // 5 + 1)
    x, y = canvas.x / girth, canvas.y / girth
    clumps = noise(x * 22, y * 22, 3)
    growth = 1 - norm(x * 3.8, y * 7.5) + noise(x * 5, y * 13, 4) * 0.2 + clumps * 0.13
    growth -= ramp(norm(x * 3, y * 5), 0.7, 1)
    canvas.paint(FURROW, ramp(growth, -0.25, 0.1) * 0.4)
    tone = ramp(growth * 0.5 - y * 3 + clumps * 0.14, -0.3, 0.9)
    canvas.paint(mix(MOSS, SUNNY_MOSS, tone), cover(-growth * girth * 0.14))
    return canvas.surface()

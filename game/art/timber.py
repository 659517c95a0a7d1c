"""A floating log. It is put together from bark, ends, a knot and moss, which the variants share."""

import math
from functools import lru_cache, partial

import numpy as np
import pygame

from effects.drawing.arrays import Field, box_distance, noise, norm, smoothstep
from game.art.paint import WET, Painting, cover, dome, lit, mix, rgb, stamp, sunshine, transposed
from game.art.waterline import sunken

FURROW = rgb(72, 40, 24)
BARKS = (rgb(176, 114, 62), rgb(166, 106, 62), rgb(180, 124, 70))
SAPWOOD = rgb(250, 220, 160)
HEARTWOOD = rgb(196, 138, 78)
MOSS = rgb(78, 112, 40)
SUNNY_MOSS = rgb(156, 184, 70)
SLANT = 0.32  # both ends are sawn at a slant, which shows their rings as ellipses of this shape


@lru_cache(maxsize=96)
def log(length: int, girth: int, variant: int = 0, upright: bool = False) -> pygame.Surface:
    """Paint a trunk that fills a box of `length` by `girth` pixels, or `girth` by `length` if upright."""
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
            moss = _moss(girth) if side > 0 else pygame.transform.flip(_moss(girth), True, False)
            stamp(surface, moss, length / 2 - side * spot, girth * (0.26 + variant % 3 * 0.05))
    surface.blit(near, (0, 0))
    surface.blit(far, (length - far.width, 0))
    return surface


@lru_cache(maxsize=32)
def floating_log(length: int, girth: int, variant: int = 0, upright: bool = False) -> pygame.Surface:
    """Paint a trunk with its flanks under water. It is a little larger all round."""
    if upright:
        return transposed(floating_log(length, girth, variant, False))
    half = length / 2 - 0.03 * girth, 0.385 * girth
    waterline = partial(box_distance, half_size=half, corner=0.2 * girth)
    return sunken(log(length, girth, variant), waterline, band=max(1, 0.115 * girth), murk=0.75)


def _rim_and_radius(girth: int) -> tuple[float, float]:
    rim = max(0.6, girth * 0.018)
    return rim, max(girth / 2 - rim, 0.5)


@lru_cache(maxsize=24)
def _bark(length: int, girth: int, variant: int) -> pygame.Surface:
    painting = Painting(length, girth)
    x, y = painting.x / girth, painting.y
    rim, radius = _rim_and_radius(girth)
    around = np.arcsin((y / radius).clip(-0.985, 0.985) * 0.92)
    ridges = min(4.2, 1.4 + girth / 26)  # to a radian
    fibres = noise(x * 4, around * min(14, girth / 7), 2 * variant)
    wander = noise(x * 1.3, around * 2.4, 2 * variant + 1) * 0.27 + fibres * 0.035
    plates, shade = _plates(x, around * ridges + wander + variant * 7.3)
    plates -= smoothstep(0.3, 0, np.abs(wander)) * 0.06  # the furrows open and close
    trunk = np.sqrt(np.maximum(radius * radius - y * y, 0))
    sun = sunshine(trunk + smoothstep(-0.1, 0.4, plates) * (girth * 0.014))
    tone = 0.22 + smoothstep(0.04 - 5 / girth, 0.08 + 6 / girth, plates) * (
        0.74 + shade * 0.12 + fibres * 0.05
    )
    # Bumps along the sides die away where the ends are joined on.
    bumps = smoothstep(-2, 2, noise(x * 2.2, np.array([[-3], [3]], np.float32), variant))
    bumps *= smoothstep(0, 0.4, length / girth / 2 - np.abs(x)) * (radius * 0.08)
    outline = np.abs(y) - radius + np.where(y < 0, bumps[:1], bumps[1:])
    painting.paint(WET, cover(outline - rim) * 0.8)
    painting.paint(lit(mix(FURROW, BARKS[variant], tone), sun * 1.08), cover(outline))
    return painting.surface()


def _plates(along: Field, across: Field) -> tuple[Field, Field]:
    """Break ridges one unit wide into plates. Return how far inside its plate a point is, and its shade."""
    ridge = np.floor(across)
    offset = across - ridge - 0.5
    position = along * 0.8 + ridge * 0.382 + np.sign(np.sin(ridge * 2.1)) * offset * 0.42
    plate = np.floor(position)
    to_break = (0.5 - np.abs(position - plate - 0.5)) * 2.1 + 0.02
    return np.minimum(0.5 - np.abs(offset), to_break), np.sin(ridge * 4.7 + plate * 2.3)


def _ellipse(x: Field, y: Field, half_width: float, half_height: float) -> Field:
    """Return the signed distance to an ellipse, which is exact near its edge."""
    level = norm(x / half_width, y / half_height) + 1e-4
    distance: Field = (level - 1) * level / (norm(x / half_width**2, y / half_height**2) + 1e-6)
    return distance


@lru_cache(maxsize=16)
def _end(girth: int, side: int) -> pygame.Surface:
    rim, radius = _rim_and_radius(girth)
    face = radius * SLANT
    painting = Painting(2 * math.ceil(face + rim), girth)
    x, y = painting.x, painting.y
    outline = _ellipse(x, y, face, radius)
    painting.paint(WET, cover(outline - rim) * (x * side > 0) * 0.8)
    painting.paint(FURROW * 1.2, cover(outline))
    level = norm(x / face, y / radius + 0.05) + noise(x / face, y / radius * 2, side) * 0.015
    rings = smoothstep(0, 1, np.cos(level * (26 if radius > 30 else 16))) * min(0.55, radius / 50)
    wood = mix(SAPWOOD, HEARTWOOD, rings + smoothstep(0.8, -0.4, level) * 0.6)
    sun = (0.94 - 0.07 * side) - y * (0.14 / radius)
    painting.paint(lit(wood, sun), cover(_ellipse(x, y, face * 0.82, radius * 0.91)))
    return painting.surface()


@lru_cache(maxsize=8)
def _knot(girth: int) -> pygame.Surface:
    """Paint the stump of a sawn branch."""
    painting = Painting(girth // 2 + 1, girth // 2 + 1)
    x, y, radius = painting.x * 0.85, painting.y, girth * 0.125
    collar = norm(x, y) - radius
    painting.paint(
        FURROW * 0.7, cover(norm(x - radius * 0.2, y - radius * 0.25) - radius * 1.1, radius * 0.5) * 0.7
    )
    painting.paint(lit(BARKS[0] * 0.92, sunshine(dome(collar, radius * 0.6))), cover(collar))
    distance = norm(x + radius * 0.08, y + radius * 0.1)
    painting.paint(FURROW, cover(distance - radius * 0.7) * 0.8)
    rings = 0.55 + 0.4 * np.cos(distance * (15 / radius))
    painting.paint(mix(SAPWOOD, HEARTWOOD, rings) * 0.95, cover(distance - radius * 0.6))
    return painting.surface()


@lru_cache(maxsize=16)
def _moss(girth: int) -> pygame.Surface:
    painting = Painting(girth * 2 // 3 + 1, girth * 2 // 5 + 1)
    x, y = painting.x / girth, painting.y / girth
    clumps = noise(x * 22, y * 22, 3)
    growth = 1 - norm(x * 3.8, y * 7.5) + noise(x * 5, y * 13, 4) * 0.2 + clumps * 0.09
    growth -= smoothstep(0.7, 1, norm(x * 3, y * 5))
    painting.paint(FURROW, smoothstep(-0.25, 0.1, growth) * 0.4)
    tone = smoothstep(-0.3, 0.9, growth * 0.5 - y * 3 + clumps * 0.14)
    painting.paint(mix(MOSS, SUNNY_MOSS, tone), cover(-growth * girth * 0.14))
    return painting.surface()

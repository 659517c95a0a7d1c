"""A floating log."""

from functools import lru_cache

import numpy as np
import pygame

from game.art.paint import WET, Canvas, Field, cover, lit, mix, noise, norm, ramp, rgb, sunshine

FURROW = rgb(70, 40, 24)
BARKS = (rgb(168, 108, 58), rgb(158, 100, 58), rgb(174, 118, 66))
SAPWOOD = rgb(250, 220, 160)
HEARTWOOD = rgb(196, 138, 78)
MOSS = rgb(88, 132, 44)
SUNNY_MOSS = rgb(158, 190, 72)


@lru_cache(maxsize=96)
def log(length: int, girth: int, variant: int = 0, upright: bool = False) -> pygame.Surface:
    """A trunk that fills a box of `length` by `girth` pixels, or `girth` by `length` if upright."""
    canvas = Canvas(length, girth)
    x, y = canvas.x, canvas.y
    rim = max(0.6, girth * 0.018)
    radius = max(girth / 2 - rim, 0.5)
    # Both ends are sawn at a slant, which shows their rings from above.
    face = radius * 0.36
    face_x = length / 2 - rim - face
    beyond = np.maximum(np.abs(x) - face_x, 0)
    bumps = ramp(noise(x / girth * 2.2, np.sign(y) * 3, variant), -2, 2) * ramp(
        np.abs(x), face_x, face_x - radius
    )
    outline = _ellipse(beyond, y, face, radius) + bumps * (radius * 0.06)
    canvas.paint(WET, cover(outline - rim) * 0.8)

    around = np.arcsin((y / radius).clip(-0.985, 0.985))
    furrows = np.abs(noise(x / girth * 0.85, around * 3.1, variant + 1))
    fibres = noise(x / girth * 3, around * min(13, girth / 7), variant + 2)
    plates = ramp(furrows + fibres * 0.07, -0.05, 0.5)
    trunk = np.sqrt(np.maximum(radius * radius - y * y, 0))
    sun = sunshine(trunk + plates * (girth * 0.013))
    bark = mix(FURROW, BARKS[variant % len(BARKS)], plates * 0.62 + 0.33 + fibres * 0.05 + furrows * 0.05)
    canvas.paint(lit(bark, sun * 1.08), cover(outline))

    # The middle is left plain for the log's tag.
    if face_x > girth * 0.6:
        side = 1 if variant % 2 else -1
        spot = (face_x - face + girth * 0.15) * 0.55
        _knot(canvas.patch(side * spot, radius * (variant % 3 - 1) * 0.25, radius * 0.5), radius * 0.24)
        if variant % 3 != 1:
            _moss(canvas.patch(-side * spot, -radius * 0.3, radius), radius, variant)
    for side in (-1, 1):
        _end_grain(canvas.patch(side * face_x, 0, radius), face, radius, side)
    return canvas.surface(transposed=upright)


def _ellipse(x: Field, y: Field, half_width: float, half_height: float) -> Field:
    """The signed distance to an ellipse, exact near its edge."""
    level = norm(x / half_width, y / half_height) + 1e-4
    return (level - 1) * level / (norm(x / half_width**2, y / half_height**2) + 1e-6)


def _end_grain(patch: Canvas, face: float, radius: float, side: int) -> None:
    x, y = patch.x, patch.y
    patch.paint(FURROW * 1.15, cover(_ellipse(x, y, face, radius)))
    level = norm(x / face, y / radius + 0.05)
    rings = ramp(np.cos(level * (26 if radius > 30 else 16)), 0, 1) * min(0.5, radius / 50)
    wood = mix(SAPWOOD, HEARTWOOD, rings + ramp(level, 0.8, -0.4) * 0.6)
    sun = (0.92 - 0.1 * side) - y * (0.14 / radius)
    patch.paint(lit(wood, sun), cover(_ellipse(x, y, face * 0.82, radius * 0.9)))


def _knot(patch: Canvas, radius: float) -> None:
    """The stump of a sawn branch."""
    distance = norm(patch.x * 0.8, patch.y)
    collar = ramp(distance, radius * 1.6, radius * 0.7)
    patch.paint(lit(BARKS[0] * 0.85, sunshine(collar * radius * 0.8)), ramp(collar, 0, 0.4))
    patch.paint(FURROW, cover(distance - radius * 0.86))
    rings = 0.65 + 0.35 * np.cos(distance * (13 / radius))
    patch.paint(mix(SAPWOOD, HEARTWOOD, rings) * 0.92, cover(distance - radius * 0.68))


def _moss(patch: Canvas, radius: float, variant: int) -> None:
    x, y = patch.x / radius, patch.y / radius
    clumps = noise(x * 7, y * 7, variant + 3)
    growth = 1 - norm(x * 1.45, y * 2.7) + noise(x * 3, y * 3, variant + 4) * 0.17 + clumps * 0.07
    growth -= ramp(norm(x, y * 1.55), 0.75, 1)
    patch.paint(FURROW, ramp(growth, -0.2, 0.1) * 0.4)
    sun = sunshine((ramp(growth, 0, 0.5) * 0.07 + clumps * 0.01) * radius)
    patch.paint(lit(mix(MOSS, SUNNY_MOSS, ramp(growth - y, 0, 1.3)), sun), cover(-growth * radius * 0.3))

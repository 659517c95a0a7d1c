"""Islands and the footbridges between them."""

import math
from enum import Enum, auto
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
    rounded_box,
    sunshine,
)

PLANK_PITCH = 0.36  # from one plank to the next, as a share of the bridge's breadth
PLANK_VARIANTS = 7
WOODS = (rgb(222, 170, 104), rgb(204, 148, 88), rgb(232, 186, 122), rgb(212, 160, 100))
DARK_WOOD = rgb(74, 46, 28)
PEBBLE = rgb(186, 180, 168)


class Mood(Enum):
    OPEN = auto()
    DONE = auto()
    TROUBLE = auto()


# The sand, the shaded grass and the sunny grass.
PALETTES = {
    Mood.OPEN: (rgb(244, 218, 156), rgb(62, 132, 54), rgb(122, 180, 66)),
    Mood.DONE: (rgb(158, 162, 134), rgb(44, 94, 72), rgb(68, 120, 84)),
    Mood.TROUBLE: (rgb(250, 184, 140), rgb(176, 40, 36), rgb(232, 82, 56)),
}


@lru_cache(maxsize=96)
def island(radius: int, variant: int = 0, mood: Mood = Mood.OPEN) -> pygame.Surface:
    """A beach round a grassy top, with the shore at about `radius` and a calm middle for the numeral."""
    size = 2 * math.ceil(radius * 1.08) + 2
    canvas = Canvas(size, size)
    sand, shaded, sunny = PALETTES[mood]
    x, y = canvas.x / radius, canvas.y / radius
    distance = norm(x, y)
    swell = noise(x * 1.3, y * 1.3, variant).clip(-2, 2)
    fine = noise(x * min(7, radius / 4), y * min(7, radius / 4), variant + 1)
    shore = (distance - 0.98 + swell * 0.026) * radius
    turf = (distance - 0.76 + swell * 0.018 + fine * 0.013) * radius
    canvas.paint(WET, cover(shore - max(0.6, radius * 0.025)) * 0.55)

    slant = (x + y) * distance
    wet = ramp(shore, -0.13 * radius, 0.01 * radius)
    shadow = ramp(norm(x - 0.05, y - 0.07) + swell * 0.018, 0.83, 0.73)
    beach = lit(sand * (1 - wet * rgb(0.2, 0.24, 0.28)), 1 - slant * 0.1 - shadow * 0.5 + fine * 0.015)
    canvas.paint(beach, cover(shore))

    edge = ramp(turf, -0.2 * radius, 0.03 * radius)
    grass = mix(shaded, sunny, 0.6 - (x + y) * 0.25 + swell * 0.05 + fine * (0.025 + edge * 0.1))
    canvas.paint(shaded * 0.6, cover(turf - max(0.5, radius * 0.018)) * 0.7)
    canvas.paint(lit(grass, 1 - edge * (slant * 0.5 + 0.08)), cover(turf))
    if radius >= 14:
        _scatter(canvas, radius, variant, mood)
    return canvas.surface()


def _scatter(canvas: Canvas, radius: int, variant: int, mood: Mood) -> None:
    """Bushes and pebbles, on the diagonals, where no bridge lands."""
    sand, shaded, sunny = PALETTES[mood]
    random = np.random.default_rng(variant)
    bush, pebble = mix(shaded, sunny, 0.4), mix(PEBBLE, sand, 0.25) * float(sand[0, 0, 0] / 244)
    corners = random.permutation(4)[:3]
    for corner, colour, out, size in zip(
        corners, (bush, pebble, bush), (0.73, 0.85, 0.75), (0.13, 0.075, 0.09), strict=True
    ):
        angle = (corner + random.uniform(0.35, 0.65)) * math.pi / 2
        dx, dy, lump = math.cos(angle), math.sin(angle), size * radius
        patch = canvas.patch(dx * out * radius, dy * out * radius, lump * 2.3)
        x, y = patch.x, patch.y
        shape = np.minimum(norm(x, y) - lump, norm(x + dy * lump * 1.2, y - dx * lump * 1.2) - lump * 0.65)
        patch.colour *= 1 - 0.4 * cover(shape + (x + y) * -0.14 - lump * 0.1, lump * 0.5)
        patch.paint(lit(colour, sunshine(dome(shape, lump) * 0.7)), cover(shape))


@lru_cache(maxsize=256)
def plank(length: int, width: int, variant: int, upright: bool) -> pygame.Surface:
    """One plank with its gap: `length` across the bridge, `width` along it. `upright` is the bridge's."""
    canvas = Canvas(length, width)
    x, y = canvas.x, canvas.y
    variant %= PLANK_VARIANTS
    gap = min(width * 0.1, 1.0)
    short, shift = (variant * 3 % 4) * 0.012 * length, (variant % 3 - 1) * 0.012 * length
    askew: Field = y + x * ((variant * 2 % 5 - 2) * 0.008)
    board = rounded_box(x - shift, askew, length * 0.48 - short, width / 2 - gap, width * 0.14)
    canvas.paint(DARK_WOOD * 0.7, cover(board - gap) * 0.85)
    grain = noise(x / length * 1.2, y / max(width / 5, 2), variant)
    bevel = ramp(board, -1 - width * 0.1, 0) * (askew / width + x / length * 0.6)
    canvas.paint(lit(WOODS[variant % len(WOODS)], 1 + grain * 0.06 - bevel * 0.7), cover(board))
    if width >= 6:
        canvas.paint(DARK_WOOD, cover(norm(np.abs(x) - length * 0.3, y) - width * 0.075) * 0.75)
    return canvas.surface(transposed=not upright)


def plank_count(span: int, breadth: int) -> int:
    """How many planks a whole bridge has. They share its span evenly."""
    return max(1, round(span / _plank_width(breadth)))


def _plank_width(breadth: int) -> int:
    return max(3, round(breadth * PLANK_PITCH))


@lru_cache(maxsize=256)
def bridge(span: int, breadth: int, upright: bool, planks: int | None = None) -> pygame.Surface:
    """A footbridge on two stringers, with only the first `planks` from the top or left if given."""
    surface = pygame.Surface((breadth, span) if upright else (span, breadth), pygame.SRCALPHA, 32)
    beam = max(1, round(breadth * 0.14))
    inset = round(breadth * 0.2 - beam / 2)
    for across in (inset, breadth - inset - beam):
        for thickness, colour in ((beam, (74, 46, 28)), (beam // 2, (122, 80, 46))):
            surface.fill(colour, (across, 0, thickness, span) if upright else (0, across, span, thickness))
    count = plank_count(span, breadth)
    for index in range(count if planks is None else min(planks, count)):
        start, end = index * span // count, (index + 1) * span // count
        sprite = plank(breadth, end - start, index % PLANK_VARIANTS, upright)
        surface.blit(sprite, (0, start) if upright else (start, 0))
    return surface

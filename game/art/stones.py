"""Rocks that stand in the water."""

import math
import random
from functools import lru_cache, reduce

import numpy as np
import pygame

from effects.drawing.arrays import Field, blur, noise, norm, smoothstep
from game.art.paint import SUNLIGHT, WET, Painting, cover, lit, mix, opacity_of, rgb, sunshine
from game.art.waterline import sunken

STONES = (rgb(188, 180, 164), rgb(194, 178, 154), rgb(172, 172, 166))
MOSS = rgb(112, 150, 58)
SHARPNESS = 55  # of the edges between a boulder's faces
_GRANITE, _WARM_GRANITE, _LICHEN = rgb(150, 156, 164), rgb(186, 172, 150), rgb(226, 214, 150)
_DEEP_MOSS, _SUNNY_MOSS = rgb(58, 98, 40), rgb(150, 184, 68)
_CRAGS = (
    ((-0.12, -0.12, 0.88), (0.56, 0.5, 0.48), (-0.52, 0.68, 0.33)),
    ((0.1, -0.1, 0.9), (-0.55, 0.52, 0.47), (-0.7, -0.62, 0.3)),
    ((-0.1, 0.1, 0.9), (0.54, -0.54, 0.47), (0.68, 0.64, 0.32)),
)
"""The x, y and radius of the boulders of each variant."""


def _boulder(x: Field, y: Field, variant: int) -> tuple[Field, Field]:
    """Return the height of a boulder of radius 1, and how much was worn away, which is most at its edges."""
    chance = random.Random(variant)
    # The lowest of some tilted planes, a little softened: flat faces that meet in worn edges.
    planes = [0.56 + 0.1 * x - 0.04 * y]
    for count, slope, reach, spread in ((9, 1.7, 0.92, 0.1), (5, 0.62, 1.12, 0.2)):
        for facet in range(count):
            angle = (facet + chance.uniform(-0.3, 0.3)) * math.tau / count + variant
            edge = reach + spread * chance.random()
            planes.append((edge - x * math.cos(angle)) * slope - y * (math.sin(angle) * slope))
    # A plane at a time: for a large rock, arrays of them all would take some 80 MB.
    lowest = reduce(np.minimum, planes)
    worn = np.log(sum(np.exp(((lowest - plane) * SHARPNESS).clip(-20, 0)) for plane in planes)) / SHARPNESS
    return np.minimum(lowest - worn, (1.1 - norm(x, y)) * 2), worn


@lru_cache(maxsize=64)
def rock(radius: int, variant: int = 0) -> pygame.Surface:
    """Paint a worn boulder whose waterline lies at about `radius`."""
    size = 2 * math.ceil(radius * 1.15) + 4
    painting = Painting(size, size)
    x, y = painting.x / radius, painting.y / radius
    height, _ = _boulder(x, y, variant)
    outline = height * (-radius / 1.7)
    painting.paint(WET, cover(outline - radius * 0.04) * min(0.75, 0.3 + radius / 50))

    mottle = noise(x * 2.2, y * 2.2, variant)
    speckle = noise(x * min(14, radius / 3), y * min(14, radius / 3), variant + 1)
    stone = STONES[variant % len(STONES)] * (1 + mottle * 0.03 + speckle * 0.022)
    stone = mix(
        stone, MOSS, smoothstep(-0.15, 0.15, mottle * 0.25 + speckle * 0.06 + y * 0.5 - height * 2) * 0.7
    )
    dry = 0.72 + 0.28 * smoothstep(0.08, 0.14, height)
    painting.paint(lit(stone, sunshine((height + mottle * 0.005) * radius)) * dry, cover(outline))
    return painting.surface()


@lru_cache(maxsize=12)
def crag(radius: int, variant: int = 0) -> pygame.Surface:
    """Paint a split and mossy boulder with two small ones at its foot. They fill a square of 2 radii."""
    size = 2 * math.ceil(radius * 1.1) + 2
    painting = Painting(size, size)
    x, y = painting.x / radius, painting.y / radius
    mottle = noise(x * 2.4, y * 2.4, variant)
    grain = noise(x * min(20, radius / 2.5), y * min(20, radius / 2.5), 4)
    chipped_x, chipped_y = x + noise(x * 4, y * 4, 5) * 0.016, y + noise(x * 4, y * 4, 6) * 0.016
    veins = noise(x * 0.9, y * 1.3, variant + 7) + (chipped_x - x) * 3 + 0.5 * (x + y)
    cracks = smoothstep(0.06, 0.015, np.abs(veins - 0.25))
    cracks *= smoothstep(-0.6, 0.2, noise(x * 1.2, y * 1.2, variant + 3))
    granite = mix(_GRANITE, _WARM_GRANITE, smoothstep(-1.4, 1.4, mottle)) * (1 + grain * 0.045)
    granite = mix(
        granite, _LICHEN, smoothstep(1.5, 1.7, noise(x * 6, y * 6, variant + 9) + grain * 0.3) * 0.75
    )
    for index, (middle_x, middle_y, reach) in enumerate(_CRAGS[variant % len(_CRAGS)]):
        height, worn = _boulder(
            (chipped_x - middle_x) / reach, (chipped_y - middle_y) / reach, variant + 3 * index + 1
        )
        outline = height * (-radius * reach / 1.7)
        painting.paint(WET, cover(outline - radius * 0.07, radius * 0.14) * painting.alpha * 0.6)
        painting.paint(WET, cover(outline - max(0.6, radius * 0.028)) * 0.85)
        sun = sunshine((height * reach * 1.25 + grain * 0.0022 - cracks * 0.014) * radius)
        stone = mix(
            lit(granite, sun * 1.08),
            SUNLIGHT,
            smoothstep(0.006, 0.014, worn) * smoothstep(0.7, 1.2, sun) * 0.3,
        )
        painting.paint(mix(stone, WET, cracks * 0.6), cover(outline))
        growth = (
            noise(x * 1.7, y * 1.7, variant + 12) * 0.3 + grain * 0.07 + 0.22 - height * 0.9 + (y - x) * 0.14
        )
        moss = mix(_DEEP_MOSS, _SUNNY_MOSS, smoothstep(0.1, 1.5, sun + grain * 0.2))
        painting.paint(moss, cover(outline) * smoothstep(0, 0.05, growth) * 0.92)
    return painting.surface()


@lru_cache(maxsize=12)
def standing_crag(radius: int, variant: int = 0) -> pygame.Surface:
    """Paint a crag with its foot under water. It is a little larger all round."""
    dry, band = crag(radius, variant), max(1, 0.13 * radius)

    def beyond_the_waterline(x: Field, y: Field) -> Field:
        # Near its edge, a blurred silhouette falls evenly with the distance.
        shape = opacity_of(dry, (x.size - dry.width) // 2)
        return (0.66 - blur(shape, band)) * (3.6 * band)

    return sunken(dry, beyond_the_waterline, band, murk=0.7)

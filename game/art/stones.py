"""Rocks that stand in the water."""

import math
import random
from functools import lru_cache

import numpy as np
import pygame

from effects.arrays import noise, norm, smoothstep
from game.art.paint import WET, Painting, cover, lit, mix, rgb, sunshine

STONES = (rgb(188, 180, 164), rgb(194, 178, 154), rgb(172, 172, 166))
MOSS = rgb(112, 150, 58)
SHARPNESS = 55


@lru_cache(maxsize=64)
def rock(radius: int, variant: int = 0) -> pygame.Surface:
    """A worn boulder whose waterline lies at about `radius`."""
    size = 2 * math.ceil(radius * 1.15) + 4
    painting = Painting(size, size)
    x, y = painting.x / radius, painting.y / radius
    chance = random.Random(variant)
    # The lowest of some tilted planes, a little softened: flat faces that meet in worn edges.
    planes = [0.56 + 0.1 * x - 0.04 * y]
    for count, slope, reach, spread in ((9, 1.7, 0.92, 0.1), (5, 0.62, 1.12, 0.2)):
        for facet in range(count):
            angle = (facet + chance.uniform(-0.3, 0.3)) * math.tau / count + variant
            edge = reach + spread * chance.random()
            planes.append((edge - x * math.cos(angle)) * slope - y * (math.sin(angle) * slope))
    stack = np.stack(planes)
    lowest = stack.min(axis=0)
    worn = np.log(np.exp(((lowest - stack) * SHARPNESS).clip(-20, 0)).sum(axis=0)) / SHARPNESS
    height = np.minimum(lowest - worn, (1.1 - norm(x, y)) * 2)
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

"""Rocks that stand in the water."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.art.paint import WET, Canvas, cover, lit, mix, noise, norm, ramp, rgb, sunshine

STONES = (rgb(168, 162, 150), rgb(176, 162, 142), rgb(152, 154, 152))
MOSS = rgb(112, 150, 58)
FACETS = 9


@lru_cache(maxsize=64)
def rock(radius: int, variant: int = 0) -> pygame.Surface:
    """A worn boulder whose waterline lies at about `radius`."""
    size = 2 * math.ceil(radius * 1.15) + 4
    canvas = Canvas(size, size)
    x, y = canvas.x / radius, canvas.y / radius
    random = np.random.default_rng(variant)
    # The soft minimum of tilted planes: flat faces that meet in worn edges.
    total = np.exp(-22 * (0.62 + 0.1 * x - 0.04 * y))
    for steep in (True, False):
        for facet in range(0, FACETS, 1 if steep else 2):
            angle = (facet + random.uniform(-0.3, 0.3) + variant * 0.4) * math.tau / FACETS
            slope, reach = (1.7, random.uniform(0.92, 1.02)) if steep else (0.6, random.uniform(1.25, 1.5))
            across, down = (
                np.exp(22 * slope * (axis - reach / 2)) for axis in (x * math.cos(angle), y * math.sin(angle))
            )
            total = total + across.clip(0, 1e18) * down.clip(0, 1e18)
    height = np.minimum(np.log(total) / -22, (1.12 - norm(x, y)) * 2)
    outline = height * (-radius / 1.7)
    canvas.paint(WET, cover(outline - max(0.7, radius * 0.035)) * 0.75)

    mottle = noise(x * 2.2, y * 2.2, variant)
    speckle = noise(x * min(14, radius / 3), y * min(14, radius / 3), variant + 1)
    stone = STONES[variant % len(STONES)] * (1 + mottle * 0.03 + speckle * 0.022)
    stone = mix(stone, MOSS, ramp(mottle * 0.4 + speckle * 0.12 + y * 0.7 - height, 0.1, 0.35) * 0.8)
    dry = 0.62 + 0.38 * ramp(height, 0.08, 0.2)
    canvas.paint(lit(stone, sunshine((height + mottle * 0.012) * radius)) * dry, cover(outline))
    return canvas.surface()

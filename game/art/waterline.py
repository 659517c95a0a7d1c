"""Makes a picture sit in the water: sunken below its waterline, wet just above it, with a bright meniscus."""

import math
from collections.abc import Callable

import numpy as np
import pygame

from effects.drawing.arrays import Field, noise, smoothstep
from game.art.paint import WET, Painting, cover, mix, opacity_of, rgb

_WATER = rgb(16, 108, 128)
_MENISCUS = rgb(214, 246, 244)


def sunken(
    sprite: pygame.Surface, outside: Callable[[Field, Field], Field], band: float, murk: float
) -> pygame.Surface:
    """Return the sprite as it sits in the water, with a margin all round.

    `outside` gives the distance in pixels beyond the waterline, from x and y about the sprite's middle.
    `band` is the width of the wet band, and `murk` how much the water hides of what lies under it.
    """
    margin = math.ceil(band)
    painting = Painting(sprite.width + 2 * margin, sprite.height + 2 * margin)
    x, y = painting.x, painting.y
    colour = np.pad(pygame.surfarray.array3d(sprite).T.astype(np.float32), ((0, 0), *((margin, margin),) * 2))
    shape = opacity_of(sprite, margin)
    lapping = noise(x / (5 * band), y / (5 * band), 7)
    distance = outside(x, y) + lapping * (0.2 * band)

    colour = mix(colour, WET, smoothstep(-band, -0.45 * band, distance) * 0.36)
    depth = cover(-distance) * murk * (0.55 + 0.45 * smoothstep(0, band, distance))
    painting.paint(mix(colour, _WATER, depth), shape * (1 - 0.4 * depth))
    # The meniscus catches the sky unevenly, and most on the side of the sun.
    sunward = smoothstep(1, -1, x / painting.x.max() + y / painting.y.max())
    sparkle = noise(x / (2.2 * band), y / (2.2 * band), 3)
    line = smoothstep(0.8 + 0.2 * band, 0, np.abs(distance - 0.08 * band))
    painting.paint(_MENISCUS, line * smoothstep(-0.9, 1.4, sparkle + sunward - 0.5) * 0.75)
    return painting.surface()

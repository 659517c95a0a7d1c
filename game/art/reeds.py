"""A bed of reeds that fills one cell. Its clumps are separate pictures, so that each can bend."""

import math
import random
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import noise, norm, smoothstep
from effects.drawing.vector import render, tone
from effects.scenery import Point
from game.art.paint import Painting, mix, rgb, stamp

CLUMPS: tuple[Point, ...] = ((-0.25, -0.13), (0.23, -0.16), (0.0, 0.08), (-0.27, 0.36), (0.26, 0.37))
"""The roots of the clumps, in cells from the middle, from back to front."""
_SHADE = (38, 96, 44)
_SUNNY = (206, 226, 104)
_WEED, _SUNNY_WEED = rgb(34, 84, 48), rgb(96, 140, 58)
_DUCKWEED = rgb(168, 206, 92)
_HEIGHT = 0.5
"""The height of a clump, in cells."""


@lru_cache(maxsize=16)
def shallows(side: int) -> pygame.Surface:
    """Paint the weedy water in which the clumps stand. It shows the cell even when a log lies on it."""
    painting = Painting(side, side)
    x, y = painting.x / side, painting.y / side
    inside = 0.465 - (x**4 + y**4) ** 0.25 + noise(x * 7, y * 7, 11) * 0.012
    painting.paint(
        mix(_WEED, _SUNNY_WEED, smoothstep(-1.5, 2, noise(x * 5, y * 9, 12))),
        smoothstep(-0.015, 0.05, inside) * 0.72,
    )
    specks = noise(x * min(34, side / 3), y * min(34, side / 3), 13) + smoothstep(0.16, 0.02, inside) * 0.9
    painting.paint(_DUCKWEED, smoothstep(1.45, 1.75, specks) * smoothstep(-0.02, 0.01, inside) * 0.9)
    for root_x, root_y in CLUMPS:
        around = norm(x - root_x, (y - root_y) * 2.1)
        painting.paint(rgb(10, 44, 34), smoothstep(0.15, 0.04, around) * 0.6)
        painting.paint(
            rgb(214, 246, 230),
            smoothstep(0.016, 0, np.abs(around - 0.13)) * smoothstep(-0.02, 0.05, y - root_y) * 0.35,
        )
    return painting.surface()


@lru_cache(maxsize=48)
def clump(side: int, variant: int) -> pygame.Surface:
    """Draw leaves and a bulrush or two, for a cell of this side. The root is in the middle, to turn about."""
    chance = random.Random(variant)
    blades = [
        _blade(
            place * 0.36,
            place * 1.75 + chance.uniform(-0.7, 0.7),
            chance.uniform(7.6, 9.4) - abs(place) * 0.85,
            sun,
        )
        for place, sun in ((-3, 0.5), (3, 0.2), (-2, 0.3), (2, 0.55), (-1, 0.85), (1, 0.4), (0, 0.7))
    ]
    leans = ((-13, 12), (6,), (-7, 15))[variant % 3]
    rushes = [_bulrush(lean + chance.uniform(-3, 3), chance.uniform(8.6, 9.7)) for lean in leans]
    body = "".join((*blades[:4], *rushes, *blades[4:6], *blades[6:] * (len(leans) > 1)))
    size = max(2, round(2 * _HEIGHT * side * 0.7)), max(2, round(2 * _HEIGHT * side))
    return render(f'<g transform="translate(7 10)">{body}</g>', (14, 20), size)


def _blade(root: float, tip: float, height: float, sun: float) -> str:
    """Return a blade that is upright at its root and leans at its tip, with one half in the light."""
    middle, bend = root + (tip - root) * 0.2, -0.62 * height

    def edge(offset: float) -> str:
        return f"M{root + offset * 0.5:.2f} 0Q{middle + offset * 1.5:.2f} {bend:.2f} {tip:.2f} {-height:.2f}"

    back = f"Q{middle + 0.9:.2f} {bend:.2f} {root + 0.3:.2f} 0z"
    shaded, sunny = (tone((_SHADE, _SUNNY), sun + more) for more in (-0.15, 0.25))
    return (
        f'<path d="{edge(-0.6)}{back}" fill="{shaded}" stroke="#12351f" stroke-width=".17"/>'
        f'<path d="{edge(-0.55)}Q{middle:.2f} {bend:.2f} {root:.2f} 0z" fill="{sunny}"/>'
    )


def _bulrush(lean: float, height: float) -> str:
    head = f"M0 {1.5 - height:.2f}v2.1"
    return (
        f'<g transform="rotate({lean:.0f})" fill="none">'
        f'<path d="M0 0V{-height:.2f}" stroke="#c9cf7a" stroke-width=".32"/>'
        f'<path d="{head}" stroke="#2e1a0e" stroke-width="1.6"/>'
        f'<path d="{head}" stroke="#8a5228" stroke-width="1.25"/>'
        f'<path transform="translate(-.27 0)" d="{head}" stroke="#c88c4c" stroke-width=".38"/></g>'
    )


@lru_cache(maxsize=8)
def reed_bed(side: int) -> pygame.Surface:
    """Paint the whole bed, standing still. The clumps at the back reach above the cell."""
    picture = pygame.Surface((math.ceil(1.3 * side),) * 2, pygame.SRCALPHA)
    middle = picture.width / 2
    stamp(picture, shallows(side), middle, middle)
    for variant, (x, y) in enumerate(CLUMPS):
        stamp(picture, clump(side, variant), middle + x * side, middle + y * side)
    return picture

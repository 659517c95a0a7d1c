"""The rowing boat, from above."""

from functools import lru_cache, partial

import numpy as np
import pygame

from effects.drawing.arrays import Field, box_distance, noise, norm, smoothstep
from game.art.paint import WET, Painting, along_profile, cover, dome, lit, mix, rgb, stamp, sunshine

_PAINT = rgb(204, 72, 52)
_RAIL = rgb(240, 200, 136)
_WOOD = rgb(226, 164, 100)
_SEAM = rgb(74, 46, 28)
_OAR_REACH = 0.3  # beyond each side of the hull, in breadths
_OAR_MIDDLE = 0.24  # from the rowlock towards the blade, in breadths
OAR_BLADE = 0.56  # the same to the middle of the blade
OAR_AT_REST = 24  # degrees from trailing to the left


def boat(length: int, breadth: int) -> pygame.Surface:
    """Return the hull with its oars at rest, on a surface that is taller by the oars."""
    surface = pygame.Surface((length, breadth + 2 * round(breadth * _OAR_REACH)), pygame.SRCALPHA, 32)
    for sprite, (x, y) in [(hull(length, breadth), pygame.Vector2()), *oars(breadth, OAR_AT_REST)]:
        stamp(surface, sprite, surface.width / 2 + x, surface.height / 2 + y)
    return surface


def oars(breadth: int, angle: int) -> list[tuple[pygame.Surface, pygame.Vector2]]:
    """Return both oars, each with its centre as seen from the hull's."""
    middles = along_oars(breadth, angle, _OAR_MIDDLE)
    return [
        (_turned_oar(breadth, side * angle), middle) for side, middle in zip((-1, 1), middles, strict=True)
    ]


def along_oars(breadth: int, angle: float, reach: float) -> list[pygame.Vector2]:
    """Return the point of each oar that is `reach` from its rowlock. At 0 degrees they trail left."""
    x, y = pygame.Vector2(-reach, 0).rotate(-angle)
    return [pygame.Vector2(x, side * (0.43 + y)) * breadth for side in (-1, 1)]


@lru_cache(maxsize=128)
def _turned_oar(breadth: int, angle: int) -> pygame.Surface:
    return pygame.transform.rotozoom(_oar(breadth), angle, 1)


def _rim(breadth: int) -> float:
    return max(0.7, breadth * 0.014)


@lru_cache(maxsize=8)
def hull(length: int, breadth: int) -> pygame.Surface:
    rim = _rim(breadth)
    painting = Painting(length, breadth)
    x, y = painting.x, painting.y
    outline = _outline(x, y, length / 2 - 2 * rim, breadth / 2 - rim)
    # The sides cast a shadow on the floor: the hull's own outline, moved away from the sun.
    shadow = _outline(x - breadth * 0.05, y - breadth * 0.07, length / 2, breadth / 2) * (1 / breadth)
    boards = y / (breadth * 0.125)
    seams = cover((np.abs(boards - np.round(boards)) - 0.035) * breadth * 0.125)
    floor = 0.84 + 0.04 * np.sin(np.floor(boards) * 2.4) - seams * 0.3
    floor = floor + noise(x / breadth * 2, y / breadth * 30, 3) * 0.022
    # Benches close both ends, and the middle stays clear for the figures.
    bench = np.abs(np.abs(x) - (length / 2 - breadth * 0.42)) - breadth * 0.075
    floor *= 1 - 0.55 * cover(bench - breadth * 0.012, breadth * 0.05)
    tone = floor + (1 - floor) * cover(bench)
    painting.paint(lit(_WOOD * tone, 1 - 0.66 * smoothstep(-0.14, -0.08, shadow)), cover(outline + 2 * rim))

    surface = painting.surface()
    surface.blit(along_profile(partial(_side, breadth, rim), 2 * rim - outline, breadth * 0.12 + 3 * rim + 1))
    return surface


def _side(breadth: int, rim: float, painting: Painting, depth: Field) -> None:
    """Paint the wet edge, the painted strake and the rail, from the outside in."""
    inward = depth - 2 * rim
    strake = cover(inward - breadth * 0.05)
    rail = np.abs(inward - breadth * 0.072) - breadth * 0.028
    painting.paint(WET, cover(-inward - rim) * strake * 0.85)
    painting.paint(_PAINT * (0.7 + 0.4 * smoothstep(0, breadth * 0.03, inward)), cover(-inward) * strake)
    painting.paint(_SEAM, cover(rail - rim * 0.6))
    painting.paint(_RAIL * (0.84 + 0.18 * smoothstep(0, -breadth * 0.025, rail)), cover(rail))


def _outline(x: Field, y: Field, half_length: float, half_breadth: float) -> Field:
    """Return the signed distance to straight sides that curve in to a point at each end."""
    taper = min(half_length, half_breadth * 1.9)
    arc = (taper**2 + half_breadth**2) / (2 * half_breadth)
    return norm(np.maximum(np.abs(x) - (half_length - taper), 0), np.abs(y) + (arc - half_breadth)) - arc


@lru_cache(maxsize=8)
def _oar(breadth: int) -> pygame.Surface:
    """Return an oar with its blade to the left and the rowlock on its shaft."""
    rim = _rim(breadth)
    painting = Painting(breadth + 4, round(breadth * 0.17) + 4)
    along, across = _OAR_MIDDLE - painting.x / breadth, painting.y / breadth
    shaft = box_distance(along - 0.12, across, (0.34, 0.02), 0.02)
    blade = box_distance(along - 0.53, across, (0.17, 0.062), 0.05) + smoothstep(0.58, 0.32, along) * 0.03
    oar = np.minimum(shaft, blade) * breadth
    painting.paint(_SEAM * 0.7, cover(oar - rim * 0.8) * 0.9)
    colour = mix(_RAIL, _PAINT, cover((np.abs(along - 0.6) - 0.03) * breadth))
    painting.paint(lit(colour, sunshine(dome(oar, breadth * 0.02) * 0.6)), cover(oar))
    painting.paint(rgb(70, 74, 84), cover(box_distance(along, across, (0.016, 0.04), 0.014) * breadth))
    return painting.surface()

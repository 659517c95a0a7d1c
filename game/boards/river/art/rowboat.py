"""The rowing boat, from above."""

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

PAINT = rgb(204, 72, 52)
RAIL = rgb(240, 200, 136)
FLOOR = rgb(186, 130, 76)
SEAT = rgb(222, 170, 104)
SEAM = rgb(74, 46, 28)
OAR_REACH = 0.3  # beyond each side of the hull, in breadths


@lru_cache(maxsize=8)
def boat(length: int, breadth: int) -> pygame.Surface:
    """A hull of `length` by `breadth` pixels, centred on a surface that is taller by the oars."""
    canvas = Canvas(length, breadth + 2 * round(breadth * OAR_REACH))
    hull = canvas.patch(0, 0, length / 2, breadth / 2)
    x, y = hull.x, hull.y
    rim = max(0.7, breadth * 0.014)
    outline = _outline(x, y, length / 2 - 2 * rim, breadth / 2 - rim)
    grain = noise(x / breadth * 2, y / breadth * 30, 3)
    hull.paint(WET, cover(outline - rim) * 0.85)
    hull.paint(lit(PAINT, sunshine(dome(outline, breadth * 0.08)) * 0.6 + 0.4), cover(outline))

    well = outline + breadth * 0.1
    shifted = _outline(x - breadth * 0.05, y - breadth * 0.07, length / 2, breadth / 2) + breadth * 0.1
    sun = 1 - 0.62 * ramp(shifted, -breadth * 0.04, breadth * 0.02) + grain * 0.04
    boards = y / (breadth * 0.125)
    seams = cover((np.abs(boards - np.round(boards)) - 0.035) * breadth * 0.125)
    floor = mix(FLOOR * (1 + 0.05 * np.sin(np.floor(boards) * 2.4)), SEAM, seams * 0.6)
    floor = floor * (1 - 0.25 * ramp(well, -breadth * 0.12, 0))
    # Benches close both ends, and the middle stays clear for the figures.
    bench = np.abs(np.abs(x) - (length / 2 - breadth * 0.42)) - breadth * 0.075
    floor = mix(floor, SEAM, cover(bench - breadth * 0.012, breadth * 0.05) * 0.9)
    floor = mix(floor, SEAT * (1 + 0.04 * noise(x / breadth * 30, y / breadth * 2, 4)), cover(bench))
    hull.paint(lit(floor, sun), cover(well - rim))

    rail = np.abs(outline + breadth * 0.072) - breadth * 0.028
    hull.paint(SEAM, cover(rail - rim * 0.6) * 0.8)
    hull.paint(lit(RAIL, sunshine(dome(rail, breadth * 0.028) * 0.5) + grain * 0.03), cover(rail))
    for side in (-1, 1):
        lock = side * (breadth * 0.43)
        _oar(canvas.patch(breadth * 0.1, lock, breadth * 0.72, breadth * 0.38), breadth, side, rim)
    return canvas.surface()


def _outline(x: Field, y: Field, half_length: float, half_breadth: float) -> Field:
    """The signed distance to straight sides that curve in to a point at each end."""
    taper = min(half_length, half_breadth * 1.9)
    arc = (taper**2 + half_breadth**2) / (2 * half_breadth)
    return norm(np.maximum(np.abs(x) - (half_length - taper), 0), np.abs(y) + (arc - half_breadth)) - arc


def _oar(patch: Canvas, breadth: float, side: int, rim: float) -> None:
    """An oar that trails from its rowlock at the patch's origin."""
    x, y = patch.x / breadth, patch.y * (side / breadth)
    along, across = y * 0.42 - x * 0.907, x * 0.42 + y * 0.907
    shaft = rounded_box(along - 0.12, across, 0.34, 0.02, 0.02)
    blade = rounded_box(along - 0.53, across, 0.17, 0.062, 0.05) + ramp(along, 0.58, 0.32) * 0.03
    oar = np.minimum(shaft, blade) * breadth
    patch.paint(SEAM * 0.7, cover(oar - rim * 0.8) * 0.9)
    colour = mix(RAIL, PAINT, cover((np.abs(along - 0.6) - 0.03) * breadth))
    patch.paint(lit(colour, sunshine(dome(oar, breadth * 0.02) * 0.6)), cover(oar))
    patch.paint(rgb(70, 74, 84), cover(rounded_box(along, across, 0.016, 0.04, 0.014) * breadth))

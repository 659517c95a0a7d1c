"""The sea mine, and the big one."""

import math
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import Field, box_distance, noise, norm, smoothstep
from game.art.paint import SUNLIGHT, WET, Painting, Pigment, cover, dome, lit, mix, rgb, sunshine
from game.art.waterline import sunken

IRON = rgb(84, 84, 94)
STEEL = rgb(204, 202, 196)
BRASS = rgb(232, 184, 96)
RUST = rgb(156, 84, 44)
RED = rgb(236, 58, 42)
WATER_LIGHT = rgb(70, 160, 170)
WAR_PAINT = rgb(128, 20, 22)
HAZARD = rgb(255, 208, 40)
HORNS = 8
RIVETS = 12
_STRIPES = 6


@lru_cache(maxsize=16)
def mine(diameter: int) -> pygame.Surface:
    """Paint a horned iron ball. The horns reach the edge of a square of `diameter` pixels."""
    painting = Painting(diameter, diameter)
    rim = max(0.6, diameter * 0.016)
    reach = max(diameter / 2 - rim, 1)
    _horns(painting, reach, rim)
    _hull(painting, reach * 0.72, rim, IRON, IRON * 1.3, riveted=True)
    return painting.surface()


@lru_cache(maxsize=16)
def big_mine(diameter: int) -> pygame.Surface:
    """Paint a red ball with a striped belt, whose four barbs point the ways that its waves will run."""
    painting = Painting(diameter, diameter)
    rim = max(0.6, diameter * 0.015)
    reach = max(diameter / 2 - rim, 1)
    _horns(painting, reach * 0.93, rim)
    _barbs(painting, reach, rim)
    slant = np.arctan2(painting.y, painting.x) + norm(painting.x, painting.y) / reach
    stripes = cover(np.sin(_STRIPES * slant) * reach * 0.08)
    _hull(painting, reach * 0.66, rim, WAR_PAINT, mix(HAZARD, IRON * 0.15, stripes), riveted=False)
    return painting.surface()


@lru_cache(maxsize=8)
def floating_mine(diameter: int, big: bool = False) -> pygame.Surface:
    """Paint a mine with its horns awash. It is a little larger all round."""
    picture, band = (big_mine if big else mine)(diameter), max(1, 0.06 * diameter)
    return sunken(picture, lambda x, y: norm(x, y) - 0.345 * diameter, band, 0.06 if big else 0.16)


@lru_cache(maxsize=8)
def alarm(diameter: int) -> pygame.Surface:
    """Paint the lit lamp and its glow, to lay over a mine of this diameter."""
    painting = Painting(2 * diameter, 2 * diameter)
    out = norm(painting.x, painting.y) / diameter
    painting.paint(rgb(255, 60, 36), smoothstep(0.95, 0.05, out) ** 2 * 0.8)
    painting.paint(rgb(255, 170, 70), smoothstep(0.24, 0.08, out))
    painting.paint(SUNLIGHT, smoothstep(0.13, 0.06, out))
    return painting.surface()


def _fold(painting: Painting, count: int) -> tuple[Field, Field]:
    """Return coordinates along and across the nearest of `count` spokes, so one shape draws them all."""
    sector = math.tau / count
    angle = np.arctan2(painting.y, painting.x) / sector
    angle = (angle - np.round(angle)) * sector
    distance = norm(painting.x, painting.y)
    return distance * np.cos(angle), distance * np.sin(angle)


def _horns(painting: Painting, reach: float, rim: float) -> None:
    along, across = _fold(painting, HORNS)
    stem = box_distance(along - reach * 0.75, across, (reach * 0.15, reach * 0.062), 0)
    collar = box_distance(along - reach * 0.7, across, (reach * 0.085, reach * 0.125), reach * 0.03)
    tip = norm(along - reach * 0.905, across) - reach * 0.095
    painting.paint(WET, cover(np.minimum(np.minimum(stem, collar), tip) - rim) * 0.9)
    for shape, colour, rounding in ((stem, BRASS, 0.06), (collar, BRASS * 0.85, 0.07), (tip, RED, 0.095)):
        sun = sunshine(dome(shape, reach * rounding))
        painting.paint(mix(lit(colour, sun), SUNLIGHT, smoothstep(1.22, 1.36, sun) * 0.7), cover(shape))


def _barbs(painting: Painting, reach: float, rim: float) -> None:
    along, across = _fold(painting, 4)
    barb = np.maximum((along - reach + 1.7 * np.abs(across)) * 0.5 + rim, 0.6 * reach - along)
    painting.paint(WET, cover(barb - 1.4 * rim) * 0.9)
    painting.paint(
        lit(mix(RED, HAZARD, smoothstep(0.7, 0.95, along / reach)), sunshine(dome(barb, reach * 0.03))),
        cover(barb),
    )


def _hull(
    painting: Painting, radius: float, rim: float, colour: Pigment, belt: Pigment, *, riveted: bool
) -> None:
    x, y = painting.x / radius, painting.y / radius
    distance = norm(x, y)
    outline = (distance - 1) * radius
    along, across = _fold(painting, RIVETS)
    rivets = norm(along - radius * 0.7, across) - radius * 0.06
    band = (np.abs(distance - 0.7) - 0.115) * radius
    lamp = (distance - 0.3) * radius
    socket = lamp - radius * 0.09
    relief = (cover(band, 2) + cover(socket, 2)) * (radius * 0.03)
    sun = sunshine(dome(outline, radius) + relief + dome(rivets, radius * 0.06) * riveted)

    stains = noise(x * 2.6, y * 2.6, 5) + noise(x * 9, y * 9, 6) * 0.35
    iron = mix(mix(colour, belt, cover(band)), RUST, smoothstep(1.2, 2.4, stains + distance) * 0.7)
    iron = lit(mix(iron, STEEL, np.maximum(cover(rivets) * riveted, cover(socket)) * 0.7), sun)
    iron = mix(iron, SUNLIGHT, smoothstep(0.5, -0.1, norm(x + 0.42, y + 0.42)) ** 2 * 0.6)
    iron = mix(iron, WATER_LIGHT, smoothstep(0.8, 1.05, distance) * smoothstep(0.3, 1.4, x + y) * 0.55)
    painting.paint(WET, cover(outline - rim) * 0.9)
    painting.paint(iron, cover(outline))

    painting.paint(RED * 0.25, cover(lamp - rim * 0.7))
    painting.paint(
        mix(RED * 0.8, rgb(255, 140, 84), smoothstep(0.3, -0.05, norm(x - 0.06, y - 0.08))), cover(lamp)
    )
    painting.paint(SUNLIGHT, cover((norm(x + 0.11, y + 0.12) - 0.065) * radius, 1.5) * 0.9)

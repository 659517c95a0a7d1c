"""Islands and the footbridges between them."""

import math
import random
from enum import Enum, auto
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import Field, box_distance, noise, norm, smoothstep
from game.art import plants
from game.art.paint import WET, Painting, cover, lit, mix, rgb, stamp, transposed
from game.art.stones import rock

_PLANK_PITCH = 0.36
"""The distance from one plank to the next, as a share of the bridge's breadth."""
_PLANK_VARIANTS = 5
NARROWEST_PLANKED = 9
"""The least breadth of a bridge with planks, in pixels. Finer ones would blur two bridges into one."""
SHADOW = (0, 18, 26, 84)
_PLAIN_DECK = (250, 214, 150)
_SHORES = 3
"""The number of shapes of island. Each also serves transposed."""
_WOODS = (rgb(222, 170, 104), rgb(204, 148, 88), rgb(232, 186, 122), rgb(212, 160, 100))
_DARK_WOOD = rgb(74, 46, 28)


class Mood(Enum):
    """What an island has to say. Each has its own outline, so that none relies on colour."""

    OPEN = auto()
    DONE = auto()
    OVERFULL = auto()
    STARVED = auto()
    CUT_OFF = auto()


# The sand, the bank of earth, the shaded top and the sunny top. Only a finished island is dark.
_PALETTES = {
    Mood.OPEN: ((250, 228, 170), (150, 124, 62), (188, 218, 112), (238, 248, 184)),
    Mood.DONE: ((170, 176, 140), (60, 62, 46), (26, 74, 54), (56, 112, 72)),
    Mood.OVERFULL: ((232, 44, 40), (232, 44, 40), (255, 176, 164), (255, 220, 210)),
    Mood.STARVED: ((255, 176, 36), (196, 116, 10), (255, 208, 96), (255, 234, 160)),
    Mood.CUT_OFF: ((255, 255, 255), (70, 30, 36), (240, 220, 220), (255, 250, 246)),
}
_LEAVES = (52, 122, 52), (142, 194, 72)
_BELT, _RIM = rgb(190, 24, 34), rgb(255, 250, 240)
_DONE_SCALE = 0.86
_SMALLEST_GRASSY, _SMALLEST_FLOWERY = 20, 28
"""The least radii of an island with turf and bushes, and of one with tufts and flowers, in pixels."""
_SPIKES, _BELT_STRIPES = 12, 8


@lru_cache(maxsize=96)
def island(radius: int, variant: int = 0, mood: Mood = Mood.OPEN) -> pygame.Surface:
    """Return a beach round a grassy top, with the shore at about `radius` and room for the numeral."""
    radius = round(radius * _DONE_SCALE) if mood is Mood.DONE else radius
    land = _land(radius, variant % _SHORES, mood)
    surface = transposed(land) if variant // _SHORES % 2 else land.copy()
    if radius >= _SMALLEST_GRASSY and mood in (Mood.OPEN, Mood.DONE):
        _plant(surface, radius, variant, mood)
    return surface


def _outwards(x: Field, y: Field, mood: Mood) -> Field:
    """Return how far out each point lies, where the shore is at 1."""
    if mood is Mood.STARVED:
        return 1 + box_distance(x, y, (0.96, 0.96), 0.1)
    if mood is Mood.OVERFULL:
        spike: Field = np.abs(np.arctan2(y, x) * (_SPIKES / math.tau) % 1 - 0.5)
        return norm(x, y) - 0.36 + 0.92 * spike
    return norm(x, y) - (0.14 if mood is Mood.CUT_OFF else 0)


@lru_cache(maxsize=48)
def _land(radius: int, variant: int, mood: Mood) -> pygame.Surface:
    size = 2 * math.ceil(radius * (1.4 if mood is Mood.OVERFULL else 1.22)) + 2
    painting = Painting(size, size)
    sand, earth, shaded, sunny = (rgb(*colour) for colour in _PALETTES[mood])
    x, y = painting.x / radius, painting.y / radius
    distance = norm(x, y)
    swell = noise(x * 1.5, y * 1.5, variant).clip(-2, 2)
    grain = min(13, radius / 3)
    fine = noise(x * grain, y * grain, variant + 1)
    shore = (_outwards(x, y, mood) - 0.98 + swell * 0.024) * radius
    painting.paint(WET, cover(shore - max(1, radius * 0.03)) * 0.7)

    # The turf hangs in scallops over a bank of earth, which shows on the side away from the sun.
    angle = np.arctan2(y, x)
    scallops = np.abs(np.sin(angle * 9 + swell * 0.9))
    turf = (norm(x + 0.012, y + 0.012) - 0.735 + swell * 0.016 - scallops * 0.035) * radius
    foot = norm(x - 0.006, y - 0.006) - 0.8 + swell * 0.016 + fine * 0.003
    slant = (x + y) * distance
    wet = smoothstep(-0.1 * radius, -0.04 * radius, shore + fine * (radius * 0.004))
    shadow = smoothstep(0.03, -0.02, foot - slant * 0.05)
    sun = 1 - slant * 0.08 - shadow * 0.4 + fine * 0.022
    painting.paint(lit(sand * (1 - wet * rgb(0.12, 0.16, 0.2)), sun), cover(shore))
    if mood in (Mood.OVERFULL, Mood.STARVED):  # Red and amber are no lighter than sunny water.
        painting.paint(
            _RIM, cover(shore) * cover(-shore - max(1, radius * (0.16 if mood is Mood.OVERFULL else 0.08)))
        )
    if mood is Mood.CUT_OFF:
        painting.paint(_BELT, cover(shore) * cover(np.cos(angle * _BELT_STRIPES) * (radius / _BELT_STRIPES)))
    if radius < _SMALLEST_GRASSY:  # A small island's numeral needs all of its top.
        painting.paint((shaded + sunny) / 2, cover((distance - 0.82) * radius))
        return painting.surface()
    painting.paint(earth * (0.7 + 0.35 * smoothstep(0, radius * 0.06, turf)), cover(foot * radius))

    edge = smoothstep(-0.13 * radius, 0.02 * radius, turf)
    tone = 0.6 - (x + y) * 0.24 + swell * 0.05 + fine * distance * 0.05 - edge * slant * 0.62
    painting.paint(mix(shaded, sunny, tone), cover(turf))
    return painting.surface()


def _plant(surface: pygame.Surface, radius: int, variant: int, mood: Mood) -> None:
    """Plant grass at the rim, and a bush and pebbles on the diagonals, where no bridge lands."""
    shaded, sunny = _LEAVES if mood is Mood.OPEN else _PALETTES[mood][2:]
    chance = random.Random(variant)
    middle = surface.width / 2

    def put(sprite: pygame.Surface, quarters: float, out: float) -> None:
        angle = quarters * math.pi / 2
        stamp(
            surface, sprite, middle + math.cos(angle) * out * radius, middle + math.sin(angle) * out * radius
        )

    bushy, stony, *grassy = (corner + chance.uniform(0.4, 0.6) for corner in chance.sample(range(4), 4))
    if radius >= _SMALLEST_FLOWERY:
        for corner in grassy:
            put(plants.tuft(round(radius * 0.12), 0, shaded, sunny), corner, 0.62)
        if mood is Mood.OPEN:
            for turn, out in ((0.2, 0.64), (0.33, 0.58)):
                put(plants.flower(round(radius * 0.07), variant % 2), grassy[0] + turn, out)
        put(rock(round(radius * 0.05), 1), stony + 0.11, 0.88)
    put(rock(round(radius * 0.09), 0), stony, 0.84)
    deep = (shaded[0] // 2, shaded[1] * 2 // 3, shaded[2] * 4 // 5)
    put(plants.bush(round(radius * 0.16), 1, deep, sunny), bushy + 0.18, 0.82)
    put(plants.bush(round(radius * 0.22), 0, deep, sunny), bushy, 0.82)


@lru_cache(maxsize=256)
def plank(length: int, width: int, variant: int, upright: bool) -> pygame.Surface:
    """Return a plank and its gap, `length` across the bridge and `width` along. `upright` is the bridge's."""
    variant %= _PLANK_VARIANTS
    if not upright:
        return transposed(plank(length, width, variant, True))
    painting = Painting(length, width)
    x, y = painting.x, painting.y
    gap = min(width * 0.1, 1.0)
    short, shift = (variant * 3 % 4) * 0.012 * length, (variant % 3 - 1) * 0.012 * length
    askew: Field = y + x * ((variant * 2 % 5 - 2) * 0.008)
    board = box_distance(x - shift, askew, (length * 0.48 - short, width / 2 - gap), width * 0.14)
    painting.paint(_DARK_WOOD * 0.7, cover(board - gap) * 0.85)
    grain = noise(x / length * 1.2, y / max(width / 5, 2), variant)
    bevel = smoothstep(-1 - width * 0.1, 0, board) * (askew / width + x / length * 0.6)
    painting.paint(lit(_WOODS[variant % len(_WOODS)], 1 + grain * 0.06 - bevel * 0.7), cover(board))
    if width >= 6:
        painting.paint(_DARK_WOOD, cover(norm(np.abs(x) - length * 0.3, y) - width * 0.075) * 0.75)
    return painting.surface()


def plank_count(span: int, breadth: int) -> int:
    """Return how many planks a whole bridge has. They share its span evenly."""
    return math.ceil(span / max(3, breadth * _PLANK_PITCH))


@lru_cache(maxsize=128)
def bridge(span: int, breadth: int, upright: bool) -> pygame.Surface:
    """Return a footbridge on two stringers."""
    surface = pygame.Surface((breadth, span) if upright else (span, breadth), pygame.SRCALPHA, 32)
    if breadth < NARROWEST_PLANKED:
        surface.fill(_PLAIN_DECK)
        return surface
    beam = max(1, round(breadth * 0.14))
    inset = round(breadth * 0.2 - beam / 2)
    for across in (inset, breadth - inset - beam):
        for thickness, colour in ((beam, (74, 46, 28)), (beam // 2, (122, 80, 46))):
            surface.fill(colour, (across, 0, thickness, span) if upright else (0, across, span, thickness))
    count = plank_count(span, breadth)
    for index in range(count):
        start, end = index * span // count, (index + 1) * span // count
        sprite = plank(breadth, end - start, index % _PLANK_VARIANTS, upright)
        surface.blit(sprite, (0, start) if upright else (start, 0))
    return surface

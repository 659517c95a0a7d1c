"""Fish from above, heading right. A fish is drawn once, and bent into each pose."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from effects.drawing.arrays import noise, smoothstep
from effects.drawing.colour import Colour
from effects.drawing.pixels import Pixels, as_surface, pack, pixels_of
from effects.drawing.vector import hex_colour, mirrored, render

BEATS = 12  # poses in one beat of the tail
_VIEW = 104, 64
_FINS = "M24 7Q22 22 8 24Q8 14 15 7zM-6 6Q-9 14-17 15Q-16 9-12 4zM-27 0Q-36 3-41 10Q-47 14-51 12Q-48 4-42 0z"


class Breed(NamedTuple):
    length: float
    """Its length, in design units."""
    girth: float
    """Half its width, in hundredths of its length."""
    skin: Colour
    marks: Colour
    mark_size: float
    """The size of its marks, in hundredths of its length."""
    marked: float
    """How much of it is marked, from about -1, for hardly any, to 1."""


GOLDFISH = (
    Breed(56, 10.5, (255, 132, 36), (255, 236, 214), 26, -0.9),
    Breed(48, 10.5, (255, 160, 48), (250, 96, 30), 30, 0),
)
TROUT = (
    Breed(84, 10, (236, 214, 164), (190, 130, 90), 6, -0.7),
    Breed(72, 10, (216, 222, 206), (226, 140, 130), 30, -0.3),
)
KOI = (
    Breed(92, 10.5, (255, 248, 236), (244, 70, 30), 24, 0.1),
    Breed(84, 10, (255, 204, 72), (255, 236, 160), 9, -0.4),
    Breed(98, 10.5, (255, 112, 36), (36, 30, 40), 15, -0.75),
    Breed(80, 10, (255, 248, 236), (255, 130, 30), 18, -0.1),
)


@lru_cache(maxsize=512)
def fish(breed: Breed, unit: float, tint: Colour, beat: int, bend: int) -> pygame.Surface:
    """Paint one pose of a fish. `bend` is from -1 to 1, and curves it to its right."""
    straight = _straight(breed, unit, tint)
    rows, columns = straight.shape
    aft = np.linspace(1, 0, columns)
    sway = (0.012 + 0.085 * aft**2.2) * np.sin(math.tau * (beat / BEATS - 0.8 * aft))
    shift = (sway + 0.2 * bend * (aft - 0.35) ** 2) * columns
    whole, part = np.divmod(np.arange(rows)[:, None] - shift, 1)
    index = whole.astype(np.intp) * columns + np.arange(columns)
    above, below = (straight.take(index + step, mode="clip").view(np.uint8) for step in (0, columns))
    share = part.astype(np.float32).repeat(4, axis=1)
    return as_surface((above * (1 - share) + below * share).astype(np.uint8).view(np.uint32))


@lru_cache(maxsize=16)
def _straight(breed: Breed, unit: float, tint: Colour) -> Pixels:
    scale = breed.length * unit / 100
    size = max(2, round(_VIEW[0] * scale)), max(2, round(_VIEW[1] * scale))
    x, y = (
        np.linspace(-span / 2, span / 2, side, dtype=np.float32)
        for span, side in zip(_VIEW, size, strict=True)
    )
    x, y = x[None, :], y[:, None]
    along = np.clip((46 - x) / 82, 0, 1)
    half = breed.girth * np.abs(np.sin(math.pi * along**0.56)) ** 0.8 + 1.6 * along * (x > -36)
    aside = np.abs(y) / np.maximum(half, 0.01)
    marks = noise(x / breed.mark_size, y / breed.mark_size, round(breed.length)) + breed.marked
    share = smoothstep(-0.15, 0.15, marks)[..., None]
    scales = np.cos(1.5 * x + 1.6 * np.abs(y)) * np.cos(1.5 * y) * (x < 26)
    light = 0.62 + 0.42 * np.sqrt(np.clip(1 - aside**2, 0, 1)) + 0.035 * scales
    light *= 1 - 0.22 * smoothstep(1.3, 0.3, np.abs(y)) * smoothstep(16, 10, np.abs(x + 2))  # the dorsal fin
    light *= 1 - 0.85 * smoothstep(2.1, 1.1, np.hypot(x - 37, np.abs(y) - 0.56 * breed.girth))  # the eyes
    colour = ((1 - share) * breed.skin + share * breed.marks) * light[..., None]

    fins = (
        f'<path d="{_FINS}" fill="{hex_colour(breed.skin)}" opacity=".62"/>'
        '<path d="M20 8L11 22M17 8L10 17M-30 1L-48 10" '
        f'stroke="{hex_colour(breed.skin)}" opacity=".6"/>'
    )
    image = render(f'<g transform="translate(52 32)">{mirrored(fins)}</g>', _VIEW, size)
    pygame.surfarray.pixels3d(image)[:] = breed.skin  # Clear pixels too, or bending would darken its edges.
    image.blit(as_surface(pack(colour, 255 * ((half - np.abs(y)) * scale + 0.5) * (half > 0.1))))
    image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return pixels_of(image)

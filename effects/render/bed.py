"""The pond's floor as it would look drained: rippled sand, drifts of pebbles, weed.

Everything is placed in design units, so the bed is the same at every quality and in both renderers.
"""

import math
import random
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import Field, noise_at, noise_over, smoothstep
from effects.drawing.colour import Colour
from effects.drawing.gradual import Steps
from effects.drawing.pixels import Pixels, as_surface, pack
from effects.drawing.sprite import Placed
from effects.places.look import Look
from effects.scenery import Point
from effects.water.basin import rim
from effects.water.grid import BORDER, Grid

# Radius in design units, tries on a window of 1280×720 units, and how stony a place has to be.
PEBBLES = (
    (2.33, 1500, -0.4),
    (4, 3400, 0.15),
    (6, 3400, 0.35),
    (8.67, 2200, 0.5),
    (13.33, 700, 0.7),
    (22, 90, 0.9),
)
PEBBLE_SHAPES, TUFT_SHAPES = 16, 5
TUFTS = 130
TUFT_REACH = 83  # design units, as are the next two
MARGIN = 24  # strewn beyond each edge of the window
PLOT = 4  # the side of a square of ground that is all equally stony
_PIXELS_A_STEP = 600_000  # laid in one step of painting
_PIXELS_A_BLIT = 1000  # what beginning to lay an image costs


def sand(grid: Grid, look: Look) -> Steps[Pixels]:
    """Paint the sand, with a colour for each cell."""
    x, y = grid.axes
    stony, weedy = _ground(grid, look, x, y)
    yield
    phase = (0.5 * x + 0.86 * y) * (math.tau / 22.67) + 3.4 * noise_at(x, y, 50, 5)
    ridges = np.sin(phase + 0.6 * np.sin(phase)) * smoothstep(0.5, -0.9, stony)
    yield
    light = 1 + 0.085 * ridges + 0.022 * noise_at(x, y, 9.33, 6) - 0.25 * smoothstep(0.3, 1.4, stony)
    silt = smoothstep(-0.3, 1.4, weedy)
    yield
    channels = [(dry + (wet - dry) * silt) * light for dry, wet in zip(look.sand, look.silt, strict=True)]
    return pack(np.stack(channels, axis=-1))


def pebbles_and_weed(grid: Grid, look: Look, pixel: float) -> Steps[list[Placed]]:
    """Place what lies on the sand, in a picture of the grid whose pixels are `pixel` window pixels wide."""
    scale, border = grid.unit / pixel, BORDER * grid.cell / pixel
    x, y = (np.arange(-MARGIN, side / grid.unit + MARGIN, PLOT, dtype=np.float32) for side in grid.window)
    stony, weedy = _ground(grid, look, x[None, :], y[:, None])

    def strewn(images: list[pygame.Surface], tries: int, likelihood: Field, least: float) -> list[Placed]:
        count = round(tries * likelihood.size * PLOT**2 / (1280 * 720))
        chance = np.random.default_rng(tries + round(100 * abs(least))).random((count, 4))
        plots = chance[:, :2] * (len(x), len(y))
        columns, rows = plots.astype(int).T
        chosen = likelihood[rows, columns] > least + 0.7 + 0.45 * np.log(chance[:, 2] + 1e-9)
        corners = np.rint((plots[chosen] * PLOT - MARGIN) * scale + border - images[0].width / 2).tolist()
        shapes = (chance[chosen, 3] * len(images)).astype(int).tolist()
        return [(images[shape], corner) for shape, corner in zip(shapes, corners, strict=True)]

    placed = []
    drawn_radius = min(max(14, round(16 * scale)), 40)
    for radius, tries, least in PEBBLES:
        pebbles = []
        for shape in range(PEBBLE_SHAPES):
            yield
            pebbles.append(_resized(_pebble(shape, drawn_radius, look.stones), radius * scale / drawn_radius))
        placed += strewn(pebbles, tries, stony, least)
    drawn_scale = min(max(1.5, 2 * scale), 4)  # Polygons have jagged edges until they are reduced.
    tufts = []
    for shape in range(TUFT_SHAPES):
        yield
        tufts.append(_resized(_tuft(shape, drawn_scale, look.weeds), scale / drawn_scale))
    return placed + strewn(tufts, TUFTS, weedy, 0.2)


def in_handfuls(images: list[Placed]) -> Iterator[list[Placed]]:
    """Yield as many images at a time as one step of painting can lay: some are tiny, and some large."""
    start = area = 0
    for stop, (image, _) in enumerate(images, 1):
        area += image.width * image.height + _PIXELS_A_BLIT
        if area > _PIXELS_A_STEP or stop == len(images):
            yield images[start:stop]
            start, area = stop, 0


def _ground(grid: Grid, look: Look, x: Field, y: Field) -> tuple[Field, Field]:
    """Return how stony and how weedy each place is."""
    edge = rim(grid, x, y)
    stony = noise_at(x, y, 63.33, 3) * 0.75 + 1.3 * edge - 0.42 + look.stoniness
    return stony, noise_at(x, y, 46.67, 4) * 0.8 + 1.5 * edge - 0.7 + look.weediness


def _resized(sprite: pygame.Surface, scale: float) -> pygame.Surface:
    side = max(2, round(sprite.width * scale))
    return pygame.transform.smoothscale(sprite, (side, side))


@lru_cache(maxsize=PEBBLE_SHAPES)
def _pebble(shape: int, radius: int, colours: tuple[Colour, ...]) -> pygame.Surface:
    """Paint a lumpy dome lit from the top left, on its shadow."""
    rng = random.Random(shape)
    reach = math.ceil(radius * 1.9) + 1
    axis = np.arange(-reach, reach + 1, dtype=np.float32) / (radius * rng.uniform(0.8, 1.15))
    x, y = axis[None, :], axis[:, None]
    turn, squash, lump = rng.uniform(0, math.pi), rng.uniform(0.08, 0.22), rng.uniform(0, math.tau)

    def extent(x: Field, y: Field) -> Field:
        angle = np.arctan2(y, x)
        outline = 1 + squash * np.cos(2 * (angle - turn)) + 0.05 * np.cos(3 * angle + lump)
        share: Field = np.hypot(x, y) / outline
        return share

    out = extent(x, y)
    dome = np.sqrt(np.clip(1 - out * out, 0, 1))
    speckle = np.random.default_rng(shape).standard_normal(out.shape, np.float32)
    mottle = 0.025 * speckle + 0.03 * noise_over(out.shape, radius / 4, shape)
    light = 0.62 + 0.42 * dome - 0.2 * (x + y) + mottle
    cover = np.clip((1 - out) * radius / 1.3 + 0.5, 0, 1)
    alpha = cover + (1 - cover) * 0.5 * smoothstep(1.35, 0.75, extent(x - 0.22, y - 0.26))
    colour = (light * cover / np.maximum(alpha, 1e-3))[..., None] * colours[shape % len(colours)]
    return as_surface(pack(colour, 255 * alpha))


def _tuft(shape: int, scale: float, colours: tuple[Colour, ...]) -> pygame.Surface:
    """Paint ribbons of weed leaning with the flow, each with a lit and a shaded half."""
    rng = random.Random(shape)
    reach = TUFT_REACH * scale
    tuft = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    tuft.fill((*colours[0], 0))
    blades = [_blade(rng, reach) for _ in range(rng.randint(14, 22))]
    for left, _, right in blades:
        shadow = [(x + 2.7 * scale, y + 4 * scale) for x, y in left + right[::-1]]
        pygame.draw.polygon(tuft, (10, 30, 20, 70), shadow)
    for index, (left, rib, right) in enumerate(blades):
        colour = pygame.Color(colours[index * len(colours) // len(blades)])
        pygame.draw.polygon(tuft, colour.lerp("black", 0.14), left + rib[::-1])
        pygame.draw.polygon(tuft, colour.lerp("white", 0.05), right + rib[::-1])
    return tuft


def _blade(rng: random.Random, reach: float) -> list[list[Point]]:
    """Return the left edge, the rib and the right edge of one ribbon."""
    heading, curl, phase = rng.gauss(-35, 55), rng.uniform(7, 15), rng.uniform(0, math.tau)
    stride, width = rng.uniform(0.035, 0.075) * reach, rng.uniform(0.02, 0.036) * reach
    at = pygame.Vector2(rng.gauss(1, 0.03), rng.gauss(1, 0.03)) * reach
    lines: list[list[Point]] = [[], [], []]
    for joint in range(12):
        ahead = pygame.Vector2(1, 0).rotate(heading)
        side = ahead.rotate(90) * width * math.sin(math.pi * (joint + 2) / 13.1) ** 0.7
        for line, (x, y) in zip(lines, (at + side, at, at - side), strict=True):
            line.append((x, y))
        at = at + ahead * stride
        heading += curl * math.sin(phase + joint * 0.6) - 0.07 * (heading + 35)
    return lines

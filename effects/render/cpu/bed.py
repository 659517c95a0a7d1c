"""The pond's floor as it would look drained: rippled sand, drifts of pebbles, weed."""

import math
import random
from functools import cache

import numpy as np
import pygame

from effects.arrays import Field, noise_over, smoothstep
from effects.pixels import Pixels, as_surface, pack
from effects.render.cpu.enlarging import doubled
from effects.water.basin import rim
from effects.water.grid import Grid

SAND = np.array((210, 200, 146), np.float32)
SILT = np.array((128, 146, 100), np.float32)
STONES = (
    (214, 206, 188),
    (168, 164, 156),
    (128, 132, 134),
    (190, 156, 112),
    (176, 124, 92),
    (150, 146, 112),
    (104, 110, 104),
    (186, 176, 150),
)
WEEDS = ((52, 104, 44), (72, 128, 48), (98, 148, 56), (124, 164, 66))
# Radius in design units, tries on a window of 1280×720 units, and how stony a place has to be.
PEBBLES = (
    (2.33, 1500, -0.4),
    (4, 3400, 0.15),
    (6, 3400, 0.35),
    (8.67, 2200, 0.5),
    (13.33, 700, 0.7),
    (22, 90, 0.9),
)
PEBBLE_SHAPES = 16
PEBBLE_RADIUS = 14  # as drawn, before it is scaled
TUFTS = 260
TUFT_PIXELS = 1.5  # to a design unit, as drawn


def paint_bed(grid: Grid) -> Pixels:
    scale = grid.unit / grid.texel
    rows, columns = grid.texels
    rng = random.Random(5)
    area = rows * columns / scale**2 / (1280 * 720)
    stony = noise_over(grid.cells, 63.33 * scale, 3) * 0.75 + 1.3 * rim(grid) - 0.42
    weedy = noise_over(grid.cells, 46.67 * scale, 4) * 0.8 + 1.5 * rim(grid) - 0.7
    bed = _sand(grid, stony, weedy)
    surface = as_surface(bed)

    def places(tries: int, likelihood: Field, least: float) -> list[tuple[int, int]]:
        chance = np.random.default_rng(tries + round(100 * abs(least))).random((round(tries * area), 3))
        x, y = (chance[:, 0] * columns).astype(int), (chance[:, 1] * rows).astype(int)
        chosen = likelihood[y // 2, x // 2] > least + 0.7 + 0.45 * np.log(chance[:, 2] + 1e-9)
        return list(zip(x[chosen].tolist(), y[chosen].tolist(), strict=True))

    for radius, tries, least in PEBBLES:
        shapes = [_reduced(_pebble(shape), radius * scale / PEBBLE_RADIUS) for shape in range(PEBBLE_SHAPES)]
        half = shapes[0].width // 2
        surface.fblits([(rng.choice(shapes), (x - half, y - half)) for x, y in places(tries, stony, least)])
    tufts = [_reduced(_tuft(shape), scale / TUFT_PIXELS) for shape in range(5)]
    half = tufts[0].width // 2
    surface.fblits([(rng.choice(tufts), (x - half, y - half)) for x, y in places(TUFTS, weedy, 0.2)])
    return bed


def _sand(grid: Grid, stony: Field, weedy: Field) -> Pixels:
    scale = grid.unit / grid.cell
    y, x = (np.arange(side, dtype=np.float32) / scale for side in grid.cells)
    phase = (0.5 * x + 0.86 * y[:, None]) * (math.tau / 22.67) + 3.4 * noise_over(grid.cells, 50 * scale, 5)
    ridges = np.sin(phase + 0.6 * np.sin(phase)) * smoothstep(0.5, -0.9, stony)
    light = (
        1
        + 0.085 * ridges
        + 0.022 * noise_over(grid.cells, 9.33 * scale, 6)
        - 0.25 * smoothstep(0.3, 1.4, stony)
    )
    silt = smoothstep(-0.3, 1.4, weedy)
    channels = [(dry + (wet - dry) * silt) * light for dry, wet in zip(SAND, SILT, strict=True)]
    sand = doubled(pack(np.stack(channels, axis=-1)))
    grain = np.resize(np.random.default_rng(1).integers(0, 12, 20_011, np.uint32), sand.shape)
    as_surface(sand).blit(as_surface(grain * 0x010101), (0, 0), special_flags=pygame.BLEND_RGB_SUB)
    sand |= np.uint32(0xFF000000)
    return sand


def _reduced(sprite: pygame.Surface, scale: float) -> pygame.Surface:
    side = max(2, round(sprite.width * scale))
    return pygame.transform.smoothscale(sprite, (side, side))


@cache
def _pebble(shape: int) -> pygame.Surface:
    """A lumpy dome lit from the top left, on its shadow."""
    rng = random.Random(shape)
    reach = math.ceil(PEBBLE_RADIUS * 1.9) + 1
    axis = np.arange(-reach, reach + 1, dtype=np.float32) / (PEBBLE_RADIUS * rng.uniform(0.8, 1.15))
    x, y = axis[None, :], axis[:, None]
    turn, squash, lump = rng.uniform(0, math.pi), rng.uniform(0.08, 0.22), rng.uniform(0, math.tau)

    def extent(x: Field, y: Field) -> Field:
        angle = np.arctan2(y, x)
        outline = 1 + squash * np.cos(2 * (angle - turn)) + 0.05 * np.cos(3 * angle + lump)
        share: Field = np.hypot(x, y) / outline
        return share

    out = extent(x, y)
    dome = np.sqrt(np.clip(1 - out * out, 0, 1))
    mottle = np.random.default_rng(shape).normal(0, 0.025, out.shape)
    light = 0.62 + 0.42 * dome - 0.2 * (x + y) + mottle
    cover = np.clip((1 - out) * PEBBLE_RADIUS / 1.3 + 0.5, 0, 1)
    alpha = cover + (1 - cover) * 0.5 * smoothstep(1.35, 0.75, extent(x - 0.22, y - 0.26))
    colour = (light * cover / np.maximum(alpha, 1e-3))[..., None] * STONES[shape % len(STONES)]
    return as_surface(pack(colour, 255 * alpha))


@cache
def _tuft(shape: int) -> pygame.Surface:
    """Ribbons of weed leaning with the flow."""
    rng = random.Random(shape)
    reach = 125
    tuft = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    tuft.fill((*WEEDS[0], 0))
    blades = []
    for _ in range(rng.randint(14, 22)):
        heading, curl, phase = rng.gauss(-35, 55), rng.uniform(7, 15), rng.uniform(0, math.tau)
        stride, width = rng.uniform(0.035, 0.075) * reach, rng.uniform(2.5, 4.5)
        at = pygame.Vector2(reach + rng.gauss(0, 4), reach + rng.gauss(0, 4))
        left, right = [], []
        for joint in range(12):
            ahead = pygame.Vector2(1, 0).rotate(heading)
            side = ahead.rotate(90) * width * math.sin(math.pi * (joint + 2) / 13.1) ** 0.7
            left.append(at + side)
            right.append(at - side)
            at = at + ahead * stride
            heading += curl * math.sin(phase + joint * 0.6) - 0.07 * (heading + 35)
        blades.append(left + right[::-1])
    for blade in blades:
        pygame.draw.polygon(tuft, (10, 30, 20, 70), [at + (4, 6) for at in blade])  # noqa: RUF005
    for index, blade in enumerate(blades):
        pygame.draw.polygon(tuft, WEEDS[index * len(WEEDS) // len(blades)], blade)
    return tuft

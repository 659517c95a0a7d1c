"""What the water mirrors: clouds, and the boughs that hang over its edges."""

import math
import random

import numpy as np
import pygame
from pygame import Vector2

from effects.drawing.arrays import Bytes, Field
from effects.scenery import Point

_CLOUDS_SIDE = 256
_COARSEST, _FINEST = 2, 50  # patches of cloud to a side
# A bough has a root, as shares of the pond's width and height, a heading in degrees and a length in units.
BOUGHS = (
    ((-0.01, -0.02), 36, 400),
    ((0.2, -0.04), 66, 200),
    ((-0.02, 0.5), -8, 210),
    ((1.01, -0.02), 143, 380),
    ((0.76, -0.04), 116, 160),
    ((1.02, 0.52), 190, 220),
)
_LEAF = ((0, 0), (0.25, 0.15), (0.5, 0.19), (0.8, 0.1), (1, 0), (0.8, -0.1), (0.5, -0.19), (0.25, -0.15))
_JOINT = 15  # design units


def clouds() -> Field:
    """Return a square of noise that wraps round, and has a deviation of 1."""
    across = np.fft.fftfreq(_CLOUDS_SIDE, 1 / _CLOUDS_SIDE)
    waves = np.hypot(across[:, None], across[None, : _CLOUDS_SIDE // 2 + 1])
    strength = (waves >= _COARSEST) * np.exp(-((waves / _FINEST) ** 2)) / np.maximum(waves, 1) ** 1.6
    phases = np.random.default_rng(1).uniform(0, math.tau, waves.shape)
    noise = np.fft.irfft2(strength * np.exp(1j * phases))
    scaled: Field = (noise / noise.std()).astype(np.float32)
    return scaled


def boughs(size: Point) -> Bytes:
    """Return how much of the sky the boughs hide, for each design unit of a pond of this size."""
    picture = pygame.Surface((math.ceil(size[0]), math.ceil(size[1])), depth=8)
    rng = random.Random(3)
    for (x, y), heading, length in BOUGHS:
        _branch(picture, rng, Vector2(x * size[0], y * size[1]), heading, length)
    cover: Bytes = pygame.surfarray.array2d(picture).T.astype(np.uint8)
    return cover


def _branch(picture: pygame.Surface, rng: random.Random, at: Vector2, heading: float, length: float) -> None:
    side = rng.choice((-1, 1))
    while length > 0:
        end = at + Vector2(_JOINT, 0).rotate(heading)
        pygame.draw.line(picture, 255, at, end, max(1, round(length / 45)))
        if length > 45 and rng.random() < 0.4:
            side = -side
            _branch(picture, rng, end, heading + side * rng.uniform(30, 60), length * rng.uniform(0.35, 0.55))
        for turn in (-50, 50) if length > _JOINT else (-45, 0, 45):
            angle, leaf = heading + turn + rng.gauss(0, 16), rng.uniform(14, 21)
            pygame.draw.polygon(picture, 255, [end + Vector2(point).rotate(angle) * leaf for point in _LEAF])
        at, heading, length = end, heading + rng.gauss(0, 7), length - _JOINT

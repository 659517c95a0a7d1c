"""Things thrown into the air. They are seen from a little in front, so height moves them up the screen."""

import math
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from effects.drawing.sprite import Sprite, Swarm
from effects.scenery import Point
from effects.spray import art
from effects.water.clock import STEP_SECONDS

_GRAVITY = 1500  # design units a second squared
_RISE = 0.6  # screen pixels for a pixel of height
_MOST_PARTICLES = 520
_FLASH_SECONDS = 0.16
_SINKING_HEIGHT = 22  # design units, within which a falling sheet merges into the water
_FADING = 1.9  # a particle fades in the last 1 / _FADING of its life
_TWINKLES = 3  # of a sparkle, a second
_STREAK_SPEEDS = 150, 330
"""The speeds across the screen, in design units a second, from which a drop is drawn longer."""

X, Y, Z, VX, VY, VZ, SORT, AGE, SEED = range(9)  # the columns of the array of particles


class Particle(IntEnum):
    DROP = 0
    HEAVY_DROP = 1
    SHEET = 2
    WIDE_SHEET = 3
    SPLINTER = 4
    PETAL = 5
    SPARKLE = 6


LOOKS = 3
"""The number of pictures of each `Particle`."""
_PARTICLES = tuple(Particle)
# For each `Particle`: the share of gravity that it feels, its drag a second, and its life in seconds.
_WEIGHT, _DRAG, _LIFE = np.transpose(
    [(1, 0.4, 9), (1, 0.3, 9), (1, 1.2, 0.42), (1, 0.5, 1.05), (0.8, 0.4, 9), (0.24, 2.2, 9), (0.2, 2.0, 9)]
)


class Throw(NamedTuple):
    """Particles scattered round a point. Speeds are ranges, in design units a second."""

    particle: Particle
    number: int
    outwards: tuple[float, float]
    upwards: tuple[float, float]
    radius: float = 0
    """The radius of the ring from which they start."""
    arc: float = math.tau
    """The angle through which their headings spread, in radians."""


class Landing(NamedTuple):
    particle: Particle
    point: Point
    seed: float


@lru_cache(maxsize=1)
def images(unit: float) -> tuple[pygame.Surface, ...]:
    """Paint the looks of each `Particle` in turn."""
    looks = range(LOOKS)
    return (
        *(art.streak(length * unit, 2.2 * unit) for length in (5, 10, 17)),
        *(art.streak(length * unit, 3.4 * unit) for length in (8, 16, 27)),
        *(art.sheet(38 * unit, 26 * unit, shape) for shape in looks),
        *(art.sheet(76 * unit, 48 * unit, shape) for shape in looks),
        *(art.splinter(round((13 + 4 * shape) * unit), shape) for shape in looks),
        *(art.petal(round((6 + shape) * unit), shape) for shape in looks),
        *(art.sparkle(round((7 + 2.5 * shape) * unit)) for shape in looks),
    )


def look_of(particle: Particle, seed: float) -> int:
    """Return the index of a particle's picture among `images`."""
    return particle * LOOKS + int(seed * LOOKS)


class Spray:
    def __init__(self, unit: float) -> None:
        self._unit = unit
        self.density = 1.0
        """The share of the drops asked for that are thrown."""
        self._rng = np.random.default_rng(3)
        self._particles = np.zeros((0, SEED + 1), np.float32)
        self._flashes: list[tuple[Point, float, float]] = []  # centre, radius, age

    def throw(
        self, throw: Throw, point: Point, pace: float = 1.0, growth: float = 1.0, heading: float = 0.0
    ) -> None:
        """Throw particles about `heading`. `pace` multiplies their speeds, and `growth` their ring."""
        is_sheet = throw.particle in (Particle.SHEET, Particle.WIDE_SHEET)  # Fewer would leave gaps.
        wanted = throw.number if is_sheet else math.ceil(throw.number * self.density)
        count = min(wanted, _MOST_PARTICLES - len(self._particles))
        if count <= 0:
            return
        around, out, up, seed = self._rng.random((4, count))
        up = (self._rng.permutation(count) + up) / count  # Evenly, or a column would have gaps.
        way = np.exp(1j * (heading + ((np.arange(count) + around) / count - 0.5) * throw.arc))
        (slowest, fastest), (lowest, highest) = throw.outwards, throw.upwards
        at = complex(*point) + way * (throw.radius * growth * self._unit)
        velocity = way * (slowest + (fastest - slowest) * out) * (pace * self._unit)
        new = np.zeros((count, SEED + 1), np.float32)
        new[:, X], new[:, Y], new[:, VX], new[:, VY] = at.real, at.imag, velocity.real, velocity.imag
        new[:, VZ] = (lowest + (highest - lowest) * up) * (pace * self._unit)
        new[:, SORT], new[:, SEED] = throw.particle, 0.999 * seed
        self._particles = np.concatenate([self._particles, new])

    def clear(self) -> None:
        self._particles = self._particles[:0]

    def flash(self, point: Point, radius: float) -> None:
        self._flashes.append((point, radius, 0.0))

    def step(self) -> list[Landing]:
        """Move everything on, and return what has come down."""
        dt, particles = STEP_SECONDS, self._particles
        self._flashes = [(at, size, age + dt) for at, size, age in self._flashes if age + dt < _FLASH_SECONDS]
        if not len(particles):
            return []
        sorts = particles[:, SORT].astype(np.intp)
        particles[:, X:VX] += particles[:, VX:SORT] * dt
        particles[:, VZ] -= _WEIGHT[sorts] * (_GRAVITY * self._unit * dt)
        particles[:, VX:SORT] *= (1 - _DRAG[sorts] * dt)[:, None]
        particles[:, AGE] += dt
        landed = particles[:, Z] < 0
        self._particles = particles[~landed & (particles[:, AGE] < _LIFE[sorts])]
        return [Landing(_PARTICLES[int(p[SORT])], (p[X], p[Y]), p[SEED]) for p in particles[landed].tolist()]

    def swarm(self, lag: float) -> Swarm | None:
        """Return what is in the air, `lag` of a step after the last step."""
        if not len(self._particles):
            return None
        x, y, z, right, down, up, sort, age, seed = self._particles.T
        sorts, velocity = sort.astype(np.intp), right + 1j * (down - _RISE * up)
        is_drop, is_water = sorts <= Particle.HEAVY_DROP, sorts <= Particle.WIDE_SHEET
        lengths = np.searchsorted(np.multiply(_STREAK_SPEEDS, self._unit), abs(velocity))
        twinkle = np.where(sorts == Particle.SPARKLE, (seed + _TWINKLES * age) % 1, seed)
        shapes = np.minimum(twinkle * LOOKS, LOOKS - 1).astype(np.intp)
        looks = sorts * LOOKS + np.where(is_drop, lengths, shapes)
        # A sheet keeps pointing away from where it rose, also as it falls back.
        as_thrown = right + 1j * (down - _RISE * (up + _GRAVITY * self._unit * age))
        tumbling = math.tau * (17 * seed + 5 * (seed - 0.5) * age)
        angles = np.where(is_water, np.angle(np.where(is_drop, velocity, as_thrown)), tumbling)
        opacities = np.minimum(1, _FADING * (1 - age / _LIFE[sorts]))
        sinking = is_water & ~is_drop & (up < 0)
        opacities[sinking] *= np.minimum(z[sinking] / (_SINKING_HEIGHT * self._unit), 1)
        centres = x + 1j * (y - _RISE * z) + velocity * (lag * STEP_SECONDS)
        return Swarm(images(self._unit), looks, centres, angles, opacities)

    def flashes(self) -> Iterator[Sprite]:
        for point, radius, age in self._flashes:
            image, opacity = art.fireball(), 1 - (age / _FLASH_SECONDS) ** 2
            yield Sprite(image, point, opacity, angle=0, scale=2 * radius / image.width, rough=True)

"""Things thrown into the air. Seen from above and a little in front, so height moves them up the screen."""

import math
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import pygame

from effects.drawing.sprite import Placed, Sprite
from effects.scenery import Point
from effects.spray import art

GRAVITY = 1000  # design units a second squared
RISE = 0.6  # screen pixels for a pixel of height
MAX_PARTICLES = 520
MIST_SECONDS = 0.85
FLASH_SECONDS = 0.2
SHOCK_SECONDS = 0.42

X, Y, Z, VX, VY, VZ, SIZE, SORT, AGE, SEED = range(10)


class Particle(IntEnum):
    DROPLET = 0
    SPLINTER = 1
    MIST = 2
    PETAL = 3
    SPARKLE = 4


PARTICLES = tuple(Particle)
# For each `Particle`: the share of gravity that it feels, and its drag a second.
WEIGHT = np.array((1, 1, 0.45, 0.36, 0.3))
DRAG = np.array((0.5, 0.4, 3.2, 2.2, 2.0))


class Throw(NamedTuple):
    """Particles scattered all round a point. Speeds are ranges, in design units a second."""

    particle: Particle
    number: int
    size: float  # design units
    outwards: tuple[float, float]
    upwards: tuple[float, float]


class Landing(NamedTuple):
    particle: Particle
    point: Point
    size: float
    seed: float


class Spray:
    def __init__(self, unit: float) -> None:
        self._unit = unit
        self.density = 1.0  # the share of the particles asked for that are thrown
        self._warm_up = art.warm_up()
        self._rng = np.random.default_rng(3)
        self._particles = np.zeros((0, SEED + 1))
        self._flashes: list[tuple[Point, int, float]] = []  # centre, radius, age

    def throw(self, throw: Throw, point: Point, pace: float = 1.0, growth: float = 1.0) -> None:
        """`pace` multiplies the speeds, and `growth` the size."""
        count = min(math.ceil(throw.number * self.density), MAX_PARTICLES - len(self._particles))
        uniform, pace = self._rng.uniform, pace * self._unit
        heading = (np.arange(count) + uniform(0, 1, count)) * math.tau / max(count, 1) + uniform(0, math.tau)
        speed = uniform(*throw.outwards, count) * pace
        new = np.zeros((count, SEED + 1))
        new[:, :Z] = point
        new[:, VX], new[:, VY] = speed * np.cos(heading), speed * np.sin(heading)
        new[:, VZ] = uniform(*throw.upwards, count) * pace
        new[:, SIZE] = throw.size * growth * self._unit * (0.55 + 0.75 * uniform(0, 1, count) ** 2)
        new[:, SORT], new[:, SEED] = throw.particle, uniform(0, 1, count)
        self._particles = np.concatenate([self._particles, new])

    def flash(self, point: Point, radius: float) -> None:
        self._flashes.append((point, max(1, round(radius)), 0.0))

    def update(self, dt: float) -> list[Landing]:
        next(self._warm_up, None)
        self._flashes = [(at, size, age + dt) for at, size, age in self._flashes if age + dt < SHOCK_SECONDS]
        particles = self._particles
        if not len(particles):
            return []
        sorts = particles[:, SORT].astype(np.intp)
        particles[:, X:VX] += particles[:, VX:SIZE] * dt
        particles[:, VZ] -= WEIGHT[sorts] * (GRAVITY * self._unit * dt)
        particles[:, VX:SIZE] *= np.exp(-DRAG[sorts] * dt)[:, None]
        particles[:, AGE] += dt
        is_mist = sorts == Particle.MIST.value
        landed = (particles[:, Z] < 0) & ~is_mist
        self._particles = particles[~(landed | is_mist & (particles[:, AGE] > MIST_SECONDS))]
        return [
            Landing(PARTICLES[int(p[SORT])], (p[X], p[Y]), p[SIZE], p[SEED])
            for p in particles[landed].tolist()
        ]

    @property
    def is_clear(self) -> bool:
        return not (len(self._particles) or self._flashes)

    def sprites(self) -> Iterator[Sprite]:
        """Mist, splinters, petals and sparkles."""
        others = self._particles[self._particles[:, SORT] != Particle.DROPLET.value]
        for x, y, z, _, _, _, size, sort, age, seed in others.tolist():
            yield _sprite(PARTICLES[int(sort)], (x, y - RISE * max(z, 0)), size, age, seed)

    def droplets(self) -> list[Placed]:
        droplets = self._particles[self._particles[:, SORT] == Particle.DROPLET.value]
        heights = np.maximum(droplets[:, Z], 0)
        diameters = (droplets[:, SIZE] + heights / 160 + 2).astype(np.intp)
        corners = droplets[:, :Z] - (diameters[:, None] / 2 + 2)
        corners[:, Y] -= RISE * heights
        by_size = diameters.argsort(kind="stable")  # A run of one image is quicker to draw.
        images = map(art.droplet, diameters[by_size].tolist())
        return list(zip(images, corners[by_size].tolist(), strict=True))

    def shock_rings(self) -> Iterator[Placed]:
        for point, radius, age in self._flashes:
            yield from _shock_ring(point, radius, age / SHOCK_SECONDS)

    def flashes(self) -> Iterator[Sprite]:
        for point, radius, age in self._flashes:
            if age < FLASH_SECONDS:
                yield _swollen(art.fireball(), point, radius, 1 - (age / FLASH_SECONDS) ** 2)


def _shock_ring(centre: Point, size: float, life: float) -> list[Placed]:
    """A ring of haze that races ahead of the waves."""
    radius = size * (0.4 + 1.7 * (1 - (1 - life) ** 2))
    puff = art.glow(_rung(size * 0.075), round(18 * (1 - life) ** 1.3) / 20)
    turns = np.linspace(0, math.tau, round(math.tau * radius / (0.38 * puff.width)), endpoint=False)
    places = radius * np.column_stack([np.cos(turns), np.sin(turns)]) + centre
    return [(puff, corner) for corner in (places - puff.width / 2).tolist()]


def tumbling(particle: Particle, at: Point, size: float, age: float, seed: float) -> Sprite:
    """A splinter or a petal, turned as far as it has spun in `age` seconds."""
    draw = art.splinter if particle == Particle.SPLINTER else art.petal
    turns = seed * 17 + (seed - 0.5) * 5 * age
    return Sprite(draw(_rung(size), int(seed * 300) % 3), at, angle=360 * turns, rough=True)


def _sprite(particle: Particle, at: Point, size: float, age: float, seed: float) -> Sprite:
    if particle == Particle.SPARKLE:
        return Sprite(art.sparkle(int(size * (0.7 + 0.3 * math.sin(age * 16 + seed * 40))) + 2), at)
    if particle != Particle.MIST:
        return tumbling(particle, at, size, age, seed)
    life = age / MIST_SECONDS
    cloud, radius = art.cloud(int(seed * art.CLOUDS)), size * (0.6 + 0.9 * math.sqrt(life))
    return _swollen(cloud, at, radius, 0.98 * (1 - life) ** 1.2)


def _swollen(image: pygame.Surface, at: Point, radius: float, opacity: float) -> Sprite:
    return Sprite(image, at, opacity, angle=0, scale=2 * radius / image.width, rough=True)


def _rung(size: float) -> int:
    """A size with three significant bits, so that many particles share a sprite."""
    whole = max(int(size), 3)
    return whole - whole % (1 << max(whole.bit_length() - 3, 0))

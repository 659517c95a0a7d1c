"""Things thrown into the air. Seen from above and a little in front, so height moves them up the screen."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import pygame

from effects import sprites
from effects.scenery import Point

GRAVITY = 1500  # design pixels a second squared
RISE = 0.6  # screen pixels for a pixel of height
MAX_PARTICLES = 520
MIST_SECONDS = 0.85
FLASH_SECONDS = 0.2
SHOCK_SECONDS = 0.42

X, Y, Z, VX, VY, VZ, SIZE, KIND, AGE, SEED = range(10)


class Kind(IntEnum):
    DROPLET = 0
    SPLINTER = 1
    MIST = 2
    PETAL = 3
    SPARKLE = 4


KINDS = tuple(Kind)
# By kind: the share of gravity that it feels, and its drag a second.
WEIGHT = np.array((1, 1, 0.45, 0.36, 0.3))
DRAG = np.array((0.5, 0.4, 3.2, 2.2, 2.0))


class Landing(NamedTuple):
    kind: Kind
    point: Point
    size: float
    seed: float


class Spray:
    def __init__(self, unit: float) -> None:
        self._unit = unit
        self.density = 1.0  # the share of the particles asked for that are thrown
        self._warm_up = sprites.warm_up()
        self._rng = np.random.default_rng(3)
        self._particles = np.zeros((0, SEED + 1))
        self._flashes: list[tuple[Point, int, float]] = []  # centre, radius, age

    def throw(self, kind: Kind, point: Point, count: int, size: float, out: Point, up: Point) -> None:
        """Scatter particles all round, at speeds outwards and upwards within the given ranges."""
        count = math.ceil(count * self.density)
        count = min(count, MAX_PARTICLES - len(self._particles))
        uniform = self._rng.uniform
        heading = (np.arange(count) + uniform(0, 1, count)) * math.tau / max(count, 1) + uniform(0, math.tau)
        speed = uniform(*out, count)
        new = np.zeros((count, SEED + 1))
        new[:, :Z] = point
        new[:, VX], new[:, VY], new[:, VZ] = (
            speed * np.cos(heading),
            speed * np.sin(heading),
            uniform(*up, count),
        )
        new[:, SIZE] = size * (0.55 + 0.75 * uniform(0, 1, count) ** 2)
        new[:, KIND], new[:, SEED] = kind, uniform(0, 1, count)
        self._particles = np.concatenate([self._particles, new])

    def flash(self, point: Point, radius: float) -> None:
        self._flashes.append((point, max(1, round(radius)), 0.0))

    def update(self, dt: float) -> list[Landing]:
        next(self._warm_up, None)
        self._flashes = [(at, size, age + dt) for at, size, age in self._flashes if age + dt < SHOCK_SECONDS]
        particles = self._particles
        if not len(particles):
            return []
        kinds = particles[:, KIND].astype(np.intp)
        particles[:, X:VX] += particles[:, VX:SIZE] * dt
        particles[:, VZ] -= WEIGHT[kinds] * (GRAVITY * self._unit * dt)
        particles[:, VX:SIZE] *= np.exp(-DRAG[kinds] * dt)[:, None]
        particles[:, AGE] += dt
        is_mist = kinds == Kind.MIST.value
        landed = (particles[:, Z] < 0) & ~is_mist
        self._particles = particles[~(landed | is_mist & (particles[:, AGE] > MIST_SECONDS))]
        return [
            Landing(KINDS[int(p[KIND])], (p[X], p[Y]), p[SIZE], p[SEED]) for p in particles[landed].tolist()
        ]

    def draw(self, surface: pygame.Surface) -> None:
        if len(self._particles):
            self._draw_particles(surface)
        for point, radius, age in self._flashes:
            _draw_shock_ring(surface, point, radius, age / SHOCK_SECONDS)
            if age < FLASH_SECONDS:
                sprite = sprites.flash(radius)
                sprite.set_alpha(round(255 * (1 - (age / FLASH_SECONDS) ** 2)))
                surface.blit(sprite, sprite.get_rect(center=point))

    def _draw_particles(self, surface: pygame.Surface) -> None:
        particles = self._particles
        x, y = particles[:, X], particles[:, Y] - RISE * np.maximum(particles[:, Z], 0)
        is_droplet = particles[:, KIND] == Kind.DROPLET.value
        others = np.column_stack([x, y, particles[:, SIZE:]])[~is_droplet]
        for left, top, size, kind, age, seed in others.tolist():
            sprite = _sprite(KINDS[int(kind)], size, age, seed)
            surface.blit(sprite, (left - sprite.width / 2, top - sprite.height / 2))
        diameters = (particles[:, SIZE] + particles[:, Z] / 160 + 2).clip(2)[is_droplet].astype(np.intp)
        corners = np.column_stack([x, y])[is_droplet] - diameters[:, None] / 2 - 2
        surface.fblits(zip(map(sprites.droplet, diameters.tolist()), corners.tolist(), strict=True))


def _draw_shock_ring(surface: pygame.Surface, centre: Point, size: float, life: float) -> None:
    """A ring of haze that races ahead of the waves."""
    radius = size * (0.4 + 1.7 * (1 - (1 - life) ** 2))
    puff = sprites.glow(_rung(size * 0.075))
    puff.set_alpha(round(230 * (1 - life) ** 1.3))
    turns = np.linspace(0, math.tau, round(math.tau * radius / (0.34 * puff.width)), endpoint=False)
    corners = radius * np.column_stack([np.cos(turns), np.sin(turns)]) + centre - puff.width / 2
    surface.fblits([(puff, corner) for corner in corners.tolist()])


def tumbling(kind: Kind, size: float, seed: float, age: float) -> pygame.Surface:
    """A splinter or a petal, turned as far as it has spun in `age` seconds."""
    draw = sprites.splinter if kind == Kind.SPLINTER else sprites.petal
    turn = int((seed * 17 + (seed - 0.5) * 5 * age) * sprites.TURNS) % sprites.TURNS
    return draw(_rung(size), int(seed * 300) % 3, turn)


def _sprite(kind: Kind, size: float, age: float, seed: float) -> pygame.Surface:
    if kind == Kind.SPARKLE:
        return sprites.sparkle(int(size * (0.7 + 0.3 * math.sin(age * 16 + seed * 40))) + 2)
    if kind != Kind.MIST:
        return tumbling(kind, size, seed, age)
    life = age / MIST_SECONDS
    sprite = sprites.mist(_rung(size * (0.6 + 0.9 * math.sqrt(life))), int(seed * sprites.CLOUDS))
    sprite.set_alpha(round(250 * (1 - life) ** 1.2))
    return sprite


def _rung(size: float) -> int:
    """A size with three significant bits, so that many particles share a sprite."""
    whole = max(int(size), 3)
    return whole - whole % (1 << max(whole.bit_length() - 3, 0))

"""Floating things as the water feels them: wakes when they move, walls when they rest, and shadows."""

import math
import random
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame

from effects.basin import SHADOW_OFFSET
from effects.fields import Field, Patch, box_distance, patch, smoothstep
from effects.foam import Foam
from effects.grid import Grid
from effects.pixels import as_surface, pack
from effects.scenery import Body, Point
from effects.shading import Shadow
from effects.waves import Waves

# Lengths are design pixels.
DRAFT = 13
HULL_SOFTNESS = 11
LEAST_MOVE = 1.0
LONGEST_MOVE = 260  # anything further in one frame was put there, and did not sail
FOAM_SPEED = 90  # a second
EDDY_SPACING = 55
EDDY_WAVELENGTH = 3.2  # times the softness
SHADOW_SOFTNESS = 11
SHADOW_COLOUR = np.array((129, 131, 135), np.float32)  # deep blue, as the shader stores colours
SHADOW_DEPTH = 195  # of 255
SHADOW_ANGLES = 60
SETTLE_SECONDS = 0.25


@dataclass
class _Hull:
    body: Body  # as the water last felt it
    where: Patch
    distance: Field  # outside the hull, in cells
    still_seconds: float = 0.0
    is_wall: bool = False


class Fleet:
    def __init__(self, grid: Grid, waves: Waves, foam: Foam, speed: Field) -> None:
        self._grid, self._waves, self._foam, self._speed = grid, waves, foam, speed
        self._softness = max(HULL_SOFTNESS * grid.unit / grid.cell, 1.8)
        self._rng = random.Random(4)
        self._hulls: dict[Hashable, _Hull] = {}

    def update(self, bodies: Sequence[Body], dt: float, vigour: float) -> None:
        before, self._hulls = self._hulls, {}
        changed = []
        for body in bodies:
            old = before.pop(body.key, None)
            moved = math.inf if old is None else _travel(old.body, body) / self._grid.unit
            if old is not None and moved < LEAST_MOVE:
                hull = old
                hull.still_seconds += dt
            else:
                hull = self._hull(body)
                if old is not None and old.is_wall:
                    changed.append(old.where)
                if old is not None and moved < LONGEST_MOVE:
                    self._sail(old, hull, moved / max(old.still_seconds + dt, 1e-3), vigour)
            if hull.is_wall != (body.solid and hull.still_seconds >= SETTLE_SECONDS):
                hull.is_wall = not hull.is_wall
                changed.append(hull.where)
            self._hulls[body.key] = hull
        changed += [gone.where for gone in before.values() if gone.is_wall]
        if changed:
            self._build_walls(changed)

    def _hull(self, body: Body) -> _Hull:
        half = (body.half_size[0] / self._grid.cell, body.half_size[1] / self._grid.cell)
        reach = _reach(half, body.angle, self._softness)
        where, x, y = patch(self._grid.cells, self._grid.to_cells(body.centre), reach)
        return _Hull(body, where, box_distance(x, y, half, body.angle, _corner(half)))

    def _sail(self, old: _Hull, new: _Hull, speed: float, vigour: float) -> None:
        draft = vigour * DRAFT * self._grid.unit / self._grid.cell
        for hull, rise in ((old, -draft), (new, draft)):
            self._waves.displace(
                hull.where, rise * smoothstep(self._softness, -self._softness, hull.distance)
            )
        step = pygame.Vector2(new.body.centre) - old.body.centre
        if speed > FOAM_SPEED and step:
            self._churn(new.body, step, min(0.8, 0.4 + speed / (18 * FOAM_SPEED)) * vigour)

    def _churn(self, body: Body, step: pygame.Vector2, thickness: float) -> None:
        """Two streaks of foam from the shoulders, and eddies whose rings feather the wake."""
        side = step.normalize().rotate(90)
        own = side.rotate_rad(-body.angle)
        beam = math.hypot(own.x * body.half_size[0], own.y * body.half_size[1])
        radius = min(0.65 * beam, 24 * self._grid.unit)
        puffs = min(4, math.ceil(step.length() / max(radius, 1)))
        for puff in range(puffs):
            for sign in (-1, 1):
                x, y = (
                    side * (sign * self._rng.uniform(0.6, 1.15) * beam) - step * (puff / puffs) + body.centre
                )
                self._foam.add((x, y), radius, thickness)
        if self._rng.random() < step.length() / (EDDY_SPACING * self._grid.unit):
            x, y = self._grid.to_cells(body.centre)
            self._waves.drop((x, y), EDDY_WAVELENGTH * self._softness, 0.5 * thickness, 3)

    def _build_walls(self, changed: list[Patch]) -> None:
        speed = self._speed.copy()
        for hull in self._hulls.values():
            if hull.is_wall:
                speed[hull.where] *= hull.distance > -1  # a cell inside, so that the sprite hides the steps
        rows = slice(min(where[0].start for where in changed), max(where[0].stop for where in changed))
        self._waves.set_speed((rows, slice(None)), speed[rows])


def shadow(grid: Grid, centre: Point, half_size: Point, angle: float) -> Shadow:
    half = (round(half_size[0] / grid.texel), round(half_size[1] / grid.texel))
    turn = 0 if half[0] == half[1] else round(angle / math.pi * SHADOW_ANGLES) % SHADOW_ANGLES
    sprite = _shadow_sprite(half, turn, SHADOW_SOFTNESS * grid.unit / grid.texel)
    x, y = grid.to_texels(
        (centre[0] + SHADOW_OFFSET[0] * grid.unit, centre[1] + SHADOW_OFFSET[1] * grid.unit)
    )
    return sprite, (round(x) - sprite.width // 2, round(y) - sprite.height // 2)


@lru_cache(maxsize=256)
def _shadow_sprite(half: Point, turn: int, softness: float) -> pygame.Surface:
    angle = turn * math.pi / SHADOW_ANGLES
    wide, tall = (math.ceil(side) for side in _reach(half, angle, softness))
    _, x, y = patch((2 * tall + 1, 2 * wide + 1), (wide, tall), (wide, tall))
    cover = smoothstep(softness, -softness, box_distance(x, y, half, angle, _corner(half)))
    alpha = np.rint(cover * SHADOW_DEPTH)
    # Premultiplied, and rounded up so that no byte of the shader's picture falls below 128.
    return as_surface(pack(np.ceil(alpha[..., None] / 255 * SHADOW_COLOUR), alpha))


def _corner(half: Point) -> float:
    return half[0] if half[0] == half[1] else 0.7 * min(half)


def _reach(half: Point, angle: float, margin: float) -> Point:
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    return half[0] * cos + half[1] * sin + margin, half[0] * sin + half[1] * cos + margin


def _travel(old: Body, new: Body) -> float:
    """About how far the furthest-moving part went; infinite for a body that changed size."""
    if math.dist(old.half_size, new.half_size) > 0.5:
        return math.inf
    turn = abs(math.remainder(new.angle - old.angle, math.tau))
    return math.dist(old.centre, new.centre) + turn * max(new.half_size)

"""Floating things as the water feels them: wakes when they move and walls when they rest."""

import cmath
import math
import random
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from effects.drawing.arrays import Field, Patch, box_distance, patch, smoothstep
from effects.scenery import Body, Point
from effects.water.foam import Foam
from effects.water.grid import Grid
from effects.water.waves import Waves

# Lengths are design units.
DRAFT = 8.7
HULL_SOFTNESS = 7.3
LEAST_MOVE = 0.67
LONGEST_MOVE = 173  # anything further in one frame was put there, and did not sail
FOAM_SPEED = 60  # a second
WIDEST_PUFF = 16
EDDY_SPACING = 37
EDDY_WAVELENGTH = 3.2  # times the softness
SETTLE_SECONDS = 0.25


@dataclass
class _Hull:
    body: Body  # as the water last felt it
    where: Patch
    distance: Field  # outside the hull, in cells
    still_seconds: float = 0.0
    is_wall: bool = False


class Hulls:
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
        reach = reach_of(half, body.angle, self._softness)
        where, x, y = patch(self._grid.cells, self._grid.to_cells(body.centre), reach)
        return _Hull(body, where, box_distance(x, y, half, corner_radius(half), body.angle))

    def _sail(self, old: _Hull, new: _Hull, speed: float, vigour: float) -> None:
        draft = vigour * DRAFT * self._grid.unit / self._grid.cell
        for hull, rise in ((old, -draft), (new, draft)):
            self._waves.displace(
                hull.where, rise * smoothstep(self._softness, -self._softness, hull.distance)
            )
        step = complex(*new.body.centre) - complex(*old.body.centre)
        if speed > FOAM_SPEED and step:
            self._churn(new.body, step, min(0.8, 0.4 + speed / (18 * FOAM_SPEED)) * vigour)

    def _churn(self, body: Body, step: complex, thickness: float) -> None:
        """Two streaks of foam from the shoulders, and eddies whose rings feather the wake."""
        side = 1j * step / abs(step)
        own = side * cmath.rect(1, -body.angle)
        beam = math.hypot(own.real * body.half_size[0], own.imag * body.half_size[1])
        radius = min(0.65 * beam, WIDEST_PUFF * self._grid.unit)
        puffs = min(4, math.ceil(abs(step) / max(radius, 1)))
        for puff in range(puffs):
            for sign in (-1, 1):
                aside = side * (sign * self._rng.uniform(0.6, 1.15) * beam)
                place = complex(*body.centre) + aside - step * (puff / puffs)
                self._foam.add((place.real, place.imag), radius, thickness)
        if self._rng.random() < abs(step) / (EDDY_SPACING * self._grid.unit):
            x, y = self._grid.to_cells(body.centre)
            self._waves.drop((x, y), EDDY_WAVELENGTH * self._softness, 0.5 * thickness, 3)

    def _build_walls(self, changed: list[Patch]) -> None:
        speed = self._speed.copy()
        for hull in self._hulls.values():
            if hull.is_wall:
                speed[hull.where] *= hull.distance > -1  # a cell inside, so that the sprite hides the steps
        rows = slice(min(where[0].start for where in changed), max(where[0].stop for where in changed))
        self._waves.set_speed((rows, slice(None)), speed[rows])


def corner_radius(half: Point) -> float:
    return half[0] if half[0] == half[1] else 0.7 * min(half)


def reach_of(half: Point, angle: float, margin: float) -> Point:
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    return half[0] * cos + half[1] * sin + margin, half[0] * sin + half[1] * cos + margin


def _travel(old: Body, new: Body) -> float:
    """About how far the furthest-moving part went; infinite for a body that changed size."""
    if math.dist(old.half_size, new.half_size) > 0.5:
        return math.inf
    turn = abs(math.remainder(new.angle - old.angle, math.tau))
    return math.dist(old.centre, new.centre) + turn * max(new.half_size)

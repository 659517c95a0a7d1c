"""Floating things as the water feels them: a pressure that makes a wake when they move, and walls at rest."""

import cmath
import math
import random
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from effects.drawing.arrays import Field, Patch, patch, smoothstep
from effects.scenery import Body
from effects.water.flow import Flow
from effects.water.foam import Foam
from effects.water.grid import Grid
from effects.water.shapes import distance_outside, reach_of
from effects.water.waves import Waves

# Lengths are design units, and speeds are those in a step.
_LONGEST_MOVE = 173  # in a frame: anything that goes further was put there, and did not sail
_LEAST_MOVE = 1.3  # a slower hull is felt only every few steps, which spares the processor
_DRAFT, _EDGE = 10.0, 6.5  # how deep a log presses, and the width over which that fades at its outline
_LEAST_EDGE = 1.7  # cells: a sharper hull leaves jagged crests
_SMEAR_SPACING, _MOST_SMEARS = 1.5, 6  # a hull is averaged along its step, so many cells apart, against ribs
_CHURNING_SPEED, _FULL_SPEED = 0.9, 4.0  # at which foam and eddies begin, and at which they are strongest
_FLECK_SPACING, _THREAD_WIDTH = 4.6, 5.5  # of the foam behind each shoulder
_FULL_BEAM = 22  # half the width of a hull that leaves the most foam
_EDDY_SPEED, _SMALLEST_EDDY, _LARGEST_EDDY = 1.35, 17, 30
_EDDY_SPACING = 1.3, 1.9  # the least and the greatest, in radii of an eddy
_WELLING = 0.35  # the share of an eddy's speed at which water wells out of it, so that a wake widens
_SETTLING_STEPS = 15  # of rest, after which a solid body is a wall


@dataclass
class _Hull:
    body: Body
    """The body as the water last felt it."""
    footprint: tuple[Patch, Field] | None = None
    still_steps: int = 0
    wall: tuple[Patch, NDArray[np.bool_]] | None = None
    until_eddy: float = 0.0
    side: int = 1
    """The side from which it sheds its next eddy."""


class Hulls:
    def __init__(self, grid: Grid, waves: Waves, flow: Flow, foam: Foam, wet: NDArray[np.bool_]) -> None:
        self._grid, self._waves, self._flow, self._foam, self._wet = grid, waves, flow, foam, wet
        self._edge = max(_EDGE * grid.unit / grid.cell, _LEAST_EDGE)
        self._rng = random.Random(4)
        self._hulls: dict[Hashable, _Hull] = {}

    def step(self, afloat: Iterable[tuple[Body, float]]) -> None:
        """Take each body as it now lies, with how hard it presses: 1 for a log."""
        before, self._hulls = self._hulls, {}
        changed: list[Patch] = []
        for body, weight in afloat:
            known = before.pop(body.key) if body.key in before else self._hulls.get(body.key)
            hull = self._hulls[body.key] = known or _Hull(body)
            moved = 0 if body is hull.body else _travel(hull.body, body) / self._grid.unit
            if moved < _LEAST_MOVE:
                hull.still_steps += 1
            else:
                footprint = self._sail(hull, body, weight) if moved < _LONGEST_MOVE else None
                hull.body, hull.footprint, hull.still_steps = body, footprint, 0
            if bool(hull.wall) != (body.solid and hull.still_steps >= _SETTLING_STEPS):
                was, hull.wall = hull.wall, None if hull.wall else self._wall(body)
                changed += [each[0] for each in (was, hull.wall) if each]
        changed += [gone.wall[0] for gone in before.values() if gone.wall]
        if changed:
            self._build_walls(changed)

    def _sail(self, hull: _Hull, body: Body, weight: float) -> tuple[Patch, Field]:
        """Raise the water that a hull enters and lower the water that it leaves. Return its new footprint."""
        step = complex(*body.centre) - complex(*hull.body.centre)
        old, new = hull.footprint or self._footprint(hull.body, 0), self._footprint(body, step)
        draft = weight * _DRAFT * self._grid.unit / self._grid.cell
        self._waves.displace(old[0], -draft * old[1])
        self._waves.displace(new[0], draft * new[1])
        speed = weight * min(abs(step) / self._grid.unit / (hull.still_steps + 1), _FULL_SPEED)
        if speed > _CHURNING_SPEED:
            self._churn(hull, body, step, speed / _FULL_SPEED)
        return new

    def _footprint(self, body: Body, step: complex) -> tuple[Patch, Field]:
        """Return how much of each cell a body covers, averaged over the step that brought it there."""
        cell = self._grid.cell
        half, step = (body.half_size[0] / cell, body.half_size[1] / cell), step / cell
        (x, y), (wide, tall) = self._grid.to_cells(body.centre), reach_of(half, body.angle, self._edge)
        middle = x - step.real / 2, y - step.imag / 2
        reach = wide + abs(step.real) / 2, tall + abs(step.imag) / 2
        where, across, down = patch(self._grid.cells, middle, reach)
        smears = min(math.ceil(abs(step) / _SMEAR_SPACING), _MOST_SMEARS)
        if smears > 1:
            shares = ((np.arange(smears, dtype=np.float32) + 0.5) / smears - 0.5)[:, None, None]
            across, down = across - shares * step.real, down - shares * step.imag
        inside = smoothstep(self._edge, -self._edge, distance_outside(across, down, half, body.angle))
        return where, inside.mean(axis=0) if smears > 1 else inside

    def _churn(self, hull: _Hull, body: Body, step: complex, force: float) -> None:
        """Leave a thread of foam from each shoulder, and eddies from one side and the other in turn."""
        unit, rng, ahead = self._grid.unit, self._rng, step / abs(step)
        own = ahead * cmath.rect(1, -body.angle)
        length, beam = (
            math.hypot(way.real * body.half_size[0], way.imag * body.half_size[1]) for way in (own, 1j * own)
        )
        stern = complex(*body.centre) - 0.7 * length * ahead
        flecks = (0.3 + 0.7 * force) * min(beam / (_FULL_BEAM * unit), 1) * abs(step) / unit / _FLECK_SPACING
        for side in (-1j, 1j):
            for _ in range(int(flecks + rng.random())):
                aside = side * ahead * (0.92 * beam - min(rng.expovariate(1 / (_THREAD_WIDTH * unit)), beam))
                self._foam.churn(stern + aside - step * rng.random(), ahead)
        radius = min(max(0.9 * beam, _SMALLEST_EDDY * unit), _LARGEST_EDDY * unit)
        hull.until_eddy -= abs(step)
        if hull.until_eddy < 0:
            hull.until_eddy, hull.side = radius * rng.uniform(*_EDDY_SPACING), -hull.side
            centre = stern + hull.side * 1j * ahead * 0.75 * beam
            speed = _EDDY_SPEED * unit * force**0.5
            self._flow.add_eddy(centre, radius, hull.side * speed, _WELLING * speed)

    def _wall(self, body: Body) -> tuple[Patch, NDArray[np.bool_]]:
        """Return the cells round a resting body, and which of them stay wet."""
        half = (body.half_size[0] / self._grid.cell, body.half_size[1] / self._grid.cell)
        where, x, y = patch(self._grid.cells, self._grid.to_cells(body.centre), reach_of(half, body.angle, 3))
        # A cell inside, so that the sprite hides the steps.
        return where, distance_outside(x, y, half, body.angle) > -1

    def _build_walls(self, changed: list[Patch]) -> None:
        wet = self._wet.copy()
        for hull in self._hulls.values():
            if hull.wall:
                wet[hull.wall[0]] &= hull.wall[1]
        rows = slice(min(where[0].start for where in changed), max(where[0].stop for where in changed))
        self._waves.set_wet(rows, wet[rows])
        for where in changed:
            self._waves.smooth(where)


def _travel(old: Body, new: Body) -> float:
    """Return about how far the furthest-moving part went; infinite for a body that changed size."""
    if math.dist(old.half_size, new.half_size) > 0.5:
        return math.inf
    turn = abs(math.remainder(new.angle - old.angle, math.tau))
    return math.dist(old.centre, new.centre) + turn * max(new.half_size)


def on_the_way(old: Body | None, new: Body, share: float, unit: float) -> Body:
    """Return a body part of the way from where it was in the last frame, unless it was put there."""
    if old is None or share == 1 or not 0 < _travel(old, new) < _LONGEST_MOVE * unit:
        return new
    x, y = (was + (now - was) * share for was, now in zip(old.centre, new.centre, strict=True))
    angle = old.angle + math.remainder(new.angle - old.angle, math.tau) * share
    return Body(new.key, (x, y), new.half_size, angle, new.solid)

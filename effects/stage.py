"""The one object the game holds: the water, and everything that happens on it. Lengths are window pixels."""

import math
import random
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from effects.bodies import shadow
from effects.flotsam import Flotsam
from effects.grid import Grid
from effects.quality import Quality
from effects.scenery import Body, Box, Point, Scenery, Size
from effects.spray import Kind, Landing, Spray, tumbling
from effects.water import Water
from effects.waves import MAX_CATCH_UP, STEP_SECONDS

CALM_VIGOUR = 0.4
SPRAY_DENSITY = {Quality.HIGH: 1.0, Quality.MEDIUM: 0.6, Quality.LOW: 0.4}
RAIN = 26  # drops a second
IDLE_DRIPS = 0.22
FLECKS = 9  # streaks of foam a second, on a current
SHAKE_SECONDS = 0.09  # to fall to 1/e
FOUNTAINS = 8
DIMPLE = 3.2  # design pixels: smaller droplets land without a mark
RING = 34  # design pixels between the rings of a stone


class Stage:
    def __init__(self, size: Size, quality: Quality) -> None:
        self.calm = False  # reduced motion: gentle water, no shake, no flash
        self.raining = False
        self._scenery = Scenery()
        self._bodies: Sequence[Body] = ()
        self._rng = random.Random(1)
        self._seconds = 0.0
        self._tremor = 0.0
        self._cues: list[tuple[float, Callable[[], None]]] = []  # when, and what then happens
        self._build(Grid.fit(size, quality))
        self.configure(size, quality)

    def configure(self, size: Size, quality: Quality) -> None:
        grid = Grid.fit(size, quality)
        if grid != self._water.grid:
            self._build(grid)
        self._spray.density = SPRAY_DENSITY[quality]

    def set_scenery(self, scenery: Scenery) -> None:
        if scenery != self._scenery:
            self._water.set_scenery(scenery)
            self._flotsam.set_scenery(scenery)
            self._scenery = scenery

    def set_bodies(self, bodies: Sequence[Body]) -> None:
        self._bodies = tuple(bodies)

    def ripple(self, point: Point, strength: float = 1.0) -> None:
        """A drop with its train of rings: 0.3 is a fingertip, 1 a stone."""
        weight = min(max(strength, 0), 2)
        wavelength = RING * self._unit * (0.65 + 0.35 * weight)
        self._water.drop(point, wavelength, 0.9 * weight**0.6 * self._vigour, 2.5 + 2 * weight)

    def stir(self, start: Point, end: Point, strength: float = 1.0) -> None:
        """The pointer's path through the water in this frame."""
        self._water.plough(start, end, 13 * self._unit, 0.9 * strength * self._vigour)
        length = math.dist(start, end) / self._unit
        # A fast pointer would otherwise touch the water only at the two ends of its path.
        touches = min(int(length / 9), 16)
        for touch in range(touches):
            point = _between(start, end, (touch + 0.5) / touches)
            self._water.heave(point, 15 * self._unit, 0.4 * strength * self._vigour)
            if strength > 0.5:
                self._water.foam.add(point, 15 * self._unit, min(0.62, 0.3 + length / 120))

    def splash(self, point: Point, size: float) -> None:
        """Something `size` across lands in the water."""
        weight = min(size / self._unit / 50, 1.6)
        pace = self._unit * math.sqrt(weight) * self._vigour
        self.ripple(point, weight)
        self._water.foam.add(point, 0.7 * min(size, 160 * self._unit), 0.75)
        drops = round(4 + 12 * weight)
        self._spray.throw(
            Kind.DROPLET, point, drops, 4 * self._unit, (40 * pace, 190 * pace), (220 * pace, 470 * pace)
        )

    def knock(self, point: Point, size: float) -> None:
        """Two logs bump; `size` is a cell's side."""
        unit, pace = self._unit, self._unit * self._vigour
        self._water.drop(point, 24 * unit, 0.9 * self._vigour, 2.5)
        self._water.foam.add(point, 0.36 * size, 0.8)
        self._spray.throw(
            Kind.DROPLET, point, 12, 3.5 * unit, (60 * pace, 210 * pace), (160 * pace, 360 * pace)
        )
        self._tremor = max(self._tremor, 3 * unit)

    def blast(self, point: Point, size: float) -> None:
        """A mine goes off; `size` is a cell's side."""
        water, throw = self._water, partial(self._spray.throw, point=point)
        size = min(max(size, 60 * self._unit), 130 * self._unit)
        pace = math.sqrt(size * self._unit / 100) * self._vigour
        water.heave(point, 0.42 * size, 1.8 * self._vigour)
        water.drop(point, 0.8 * size, 0.6 * self._vigour, 2.5)
        self._later(0.3, partial(self.ripple, point, 1.4))
        water.foam.add(point, 1.1 * size)
        for ring in range(1, 5):
            self._later(
                0.07 * ring, partial(self._foam_ring, point, size * (0.55 + 0.22 * ring), 1.05 - 0.09 * ring)
            )
        throw(Kind.MIST, count=12, size=0.32 * size, out=(420 * pace, 520 * pace), up=(40 * pace, 120 * pace))
        throw(Kind.MIST, count=16, size=0.5 * size, out=(0, 170 * pace), up=(150 * pace, 1900 * pace))
        throw(Kind.DROPLET, count=56, size=4 * pace, out=(0, 170 * pace), up=(450 * pace, 1250 * pace))
        throw(
            Kind.DROPLET, count=44, size=3.5 * pace, out=(180 * pace, 520 * pace), up=(220 * pace, 650 * pace)
        )
        throw(
            Kind.SPLINTER,
            count=18,
            size=0.36 * size,
            out=(120 * pace, 430 * pace),
            up=(420 * pace, 950 * pace),
        )
        if not self.calm:
            self._spray.flash(point, 1.7 * size)
        self._tremor = max(self._tremor, 15 * self._unit)

    def celebrate(self, rect: Box | pygame.Rect) -> None:
        """Fountains run round the rectangle, and throw petals that land and float."""
        left, top, width, height = rect
        for index in range(FOUNTAINS):
            angle = math.tau * (3 * index / FOUNTAINS + 0.06)
            point = (
                left + width * (0.5 + 0.48 * math.cos(angle)),
                top + height * (0.55 + 0.42 * math.sin(angle)),
            )
            self._later(0.2 * index, partial(self._fountain, point))
        self._water.drop((left + width / 2, top + height / 2), 70 * self._unit, 0.8 * self._vigour, 4)

    def sway(self, points: Sequence[Point]) -> list[tuple[float, float, float]]:
        """For each point, how far a thing floating there is pushed (dx, dy) and tilted (degrees)."""
        return [(dx, dy, tilt) for dx, dy, tilt in self._water.sway(points).tolist()]

    @property
    def shake(self) -> tuple[int, int]:
        reach = 0 if self.calm else self._tremor
        return round(reach * math.sin(self._seconds * 83)), round(reach * math.cos(self._seconds * 67))

    def update(self, dt: float) -> None:
        dt = min(max(dt, 0), MAX_CATCH_UP * STEP_SECONDS)
        self._seconds += dt
        self._tremor = self._tremor * math.exp(-dt / SHAKE_SECONDS) if self._tremor > 0.1 else 0
        due = [action for when, action in self._cues if when <= self._seconds]
        self._cues = [cue for cue in self._cues if cue[0] > self._seconds]
        for action in due:
            action()
        self._weather(dt)
        for landing in self._spray.update(dt):
            self._land(landing)
        self._water.update(dt, self._bodies, self._vigour)
        self._flotsam.update(dt, self._vigour)

    def draw_water(self, surface: pygame.Surface) -> None:
        shadows = [shadow(self._water.grid, body.centre, body.half_size, body.angle) for body in self._bodies]
        self._water.shade(shadows + self._flotsam.shadows)
        self._water.present(surface)
        self._flotsam.draw(surface)

    def draw_spray(self, surface: pygame.Surface) -> None:
        self._spray.draw(surface)

    @property
    def _vigour(self) -> float:
        return CALM_VIGOUR if self.calm else 1.0

    def _build(self, grid: Grid) -> None:
        self._unit = grid.unit
        self._water = Water(grid, self._scenery)
        self._flotsam = Flotsam(self._water, self._scenery)
        self._spray = Spray(grid.unit)
        self._cues = []

    def _later(self, seconds: float, action: Callable[[], None]) -> None:
        self._cues.append((self._seconds + seconds, action))

    def _weather(self, dt: float) -> None:
        rng, unit = self._rng, self._unit
        if any(self._scenery.current):
            for point in self._scatter(FLECKS * dt):
                self._fleck(point)
        if self.raining:
            for point in self._scatter(RAIN * dt):
                self._water.drop(point, rng.uniform(21, 29) * unit, rng.uniform(0.35, 0.7) * self._vigour, 2)
                self._spray.throw(
                    Kind.DROPLET, point, 3, 2 * unit, (20 * unit, 70 * unit), (120 * unit, 260 * unit)
                )
        elif not self.calm:
            quiet = pygame.Rect(self._scenery.quiet or (0, 0, 0, 0))
            for point in self._scatter(IDLE_DRIPS * dt):
                if not quiet.collidepoint(point):
                    self.ripple(point, rng.uniform(0.1, 0.3))

    def _fleck(self, point: Point) -> None:
        """A streak of foam along the current."""
        flow = pygame.Vector2(self._scenery.current).normalize() * 9 * self._unit
        for puff in range(-2, 3):
            x, y = flow * puff + point
            self._water.foam.add((x, y), 10 * self._unit, 0.55 - 0.04 * abs(puff))

    def _scatter(self, expected: float) -> list[Point]:
        """Random places on the water, `expected` of them on average if there is no land."""
        rng, (width, height) = self._rng, self._water.grid.window
        points = [
            (rng.uniform(0, width), rng.uniform(0, height)) for _ in range(int(expected + rng.random()))
        ]
        return [point for point in points if self._water.is_wet(point)]

    def _land(self, landing: Landing) -> None:
        kind, point, size, seed = landing
        if not self._water.is_wet(point):
            return
        if kind in (Kind.SPLINTER, Kind.PETAL):
            self._flotsam.add_debris(tumbling(kind, size, seed, 0), point)
        if kind is Kind.SPLINTER:
            self.ripple(point, 0.3)
            self._water.foam.add(point, 0.6 * size, 0.65)
        elif kind is not Kind.DROPLET or size > DIMPLE * self._unit:
            self._water.heave(point, 7 * self._unit, 0.5 * self._vigour)

    def _foam_ring(self, centre: Point, radius: float, thickness: float) -> None:
        for puff in range(14):
            x, y = pygame.Vector2(radius * self._rng.uniform(0.85, 1.15), 0).rotate(puff * 360 / 14 + radius)
            self._water.foam.add(
                (centre[0] + x, centre[1] + y), radius * self._rng.uniform(0.2, 0.38), thickness
            )

    def _fountain(self, point: Point) -> None:
        if not self._water.is_wet(point):
            point = next(iter(self._scatter(FOUNTAINS)), point)
        unit, pace, throw = self._unit, self._unit * self._vigour, partial(self._spray.throw, point=point)
        self.splash(point, 50 * unit)
        throw(Kind.MIST, count=4, size=24 * unit, out=(0, 40 * pace), up=(200 * pace, 1200 * pace))
        throw(Kind.DROPLET, count=24, size=3.5 * unit, out=(0, 80 * pace), up=(450 * pace, 950 * pace))
        throw(Kind.PETAL, count=11, size=13 * unit, out=(90 * pace, 430 * pace), up=(500 * pace, 1100 * pace))
        throw(
            Kind.SPARKLE, count=8, size=19 * unit, out=(60 * pace, 380 * pace), up=(400 * pace, 1000 * pace)
        )


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

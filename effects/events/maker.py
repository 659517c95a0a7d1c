"""Turns recipes into waves, foam and spray, now or later. Lengths are window pixels."""

import cmath
import math
import random
from collections.abc import Callable
from functools import partial

from effects.events import recipes
from effects.events.recipes import Recipe, Strike, Swirl
from effects.scenery import Body, Point
from effects.spray.spray import Landing, Particle, Spray, look_of
from effects.water.clock import STEP_SECONDS
from effects.water.water import Water

_CALM_VIGOUR = 0.4  # with reduced motion
_SHAKE_SECONDS = 0.09  # to fall to 1/e
_SHAKE_RATES = 83, 67  # radians a second, across and down
_MOST_SURF = 3  # splashes in a step


class Maker:
    """Makes events happen on one pond, and keeps those that are due later."""

    def __init__(self, water: Water, spray: Spray, is_calm: Callable[[], bool]) -> None:
        self.water, self.spray, self.unit, self._is_calm = water, spray, water.grid.unit, is_calm
        self.rng = random.Random(1)
        self._cues: list[tuple[int, Callable[[], None]]] = []
        """What is still to happen, and at which step."""
        self._tremor = 0.0

    @property
    def vigour(self) -> float:
        """What multiplies the height of waves and the speed of spray."""
        return _CALM_VIGOUR if self._is_calm() else 1.0

    @property
    def shake(self) -> tuple[int, int]:
        """How far the screen is shaken, in pixels across and down."""
        across, down = (rate * self.water.steps * STEP_SECONDS for rate in _SHAKE_RATES)
        return round(self._tremor * math.sin(across)), round(self._tremor * math.cos(down))

    def make(self, recipe: Recipe, point: Point, growth: float = 1.0) -> None:
        """Carry out a recipe. `growth` multiplies its lengths, and its root the speeds, so throws keep up."""
        strike, hollow, froth, swirl, throws, shake, then = recipe
        water, length, vigour = self.water, growth * self.unit, self.vigour
        if strike:
            water.drop(point, strike.wavelength * length, strike.slope * vigour)
        if hollow:
            water.heave(point, hollow.radius * length, hollow.slope * vigour, hollow.steps)
        if froth:
            water.foam.scatter(complex(*point), froth.radius * length, round(froth.number * vigour))
        if swirl:
            self._swirl(swirl, complex(*point), length)
        for throw in throws:
            self.spray.throw(throw, point, math.sqrt(growth) * vigour, growth)
        self._tremor = max(self._tremor, shake * self.unit)
        for seconds, sequel in then:
            self.later(seconds, partial(self.make, sequel, point, growth))

    def strike_round(self, body: Body, strike: Strike, strength: float = 1.0) -> None:
        self.water.outline(body, strike.wavelength * self.unit, strike.slope * strength * self.vigour)

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        self._cues.append((self.water.steps + round(seconds / STEP_SECONDS), action))

    def sweep(self) -> None:
        """Take away the spray, the foam and the debris, and all that was still to happen."""
        self._cues = []
        for remains in (self.spray, self.water.foam, self.water.debris):
            remains.clear()

    def random_places(self, expected: float) -> list[Point]:
        """Return random places on the water, `expected` of them on average if there is no land."""
        rng, (width, height) = self.rng, self.water.grid.window
        points = [
            (rng.uniform(0, width), rng.uniform(0, height)) for _ in range(int(expected + rng.random()))
        ]
        return [point for point in points if self.water.is_wet(point)]

    def step(self) -> None:
        self._tremor *= math.exp(-STEP_SECONDS / _SHAKE_SECONDS)
        due = [action for when, action in self._cues if when <= self.water.steps]
        self._cues = [cue for cue in self._cues if cue[0] > self.water.steps]
        for action in due:
            action()
        for landing in self.spray.step():
            self._land(landing)

    def surf(self, places: list[complex]) -> None:
        """Throw spray from a few of the places where waves break."""
        for place in self.rng.sample(places, min(len(places), _MOST_SURF)):
            self.make(recipes.SURF, (place.real, place.imag))

    def _swirl(self, swirl: Swirl, centre: complex, length: float) -> None:
        radius, speed = swirl.radius * length, swirl.speed * length * self.vigour * STEP_SECONDS
        self.water.flow.add_eddy(centre, 1.5 * radius, turning=0, outflow=speed)
        first = self.rng.uniform(0, math.tau)
        for index in range(swirl.eddies):
            way = cmath.rect(radius, first + math.tau * (index + self.rng.uniform(-0.2, 0.2)) / swirl.eddies)
            turning = (-1) ** index * speed * self.rng.uniform(0.5, 0.85)
            self.water.flow.add_eddy(centre + way, 0.6 * radius, turning)

    def _land(self, landing: Landing) -> None:
        particle, point, seed = landing
        if particle in recipes.LANDINGS and self.water.is_wet(point):
            self.make(recipes.LANDINGS[particle], point)
            if particle in (Particle.SPLINTER, Particle.PETAL):
                life = self.rng.uniform(*recipes.DEBRIS_SECONDS) / STEP_SECONDS
                heading = cmath.rect(1, 99 * seed)  # Many turns, so that it has no tie to the look.
                self.water.debris.add(complex(*point), heading, life, look_of(particle, seed))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

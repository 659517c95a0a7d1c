"""The one object the game holds: the water, and everything that happens on it. Lengths are window pixels."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from effects.events import recipes
from effects.events.recipes import Recipe
from effects.places import POND
from effects.places.place import Life, Place
from effects.quality import Quality
from effects.render.cpu.renderer import CpuRenderer
from effects.render.renderer import Renderer
from effects.scenery import Body, Box, Point, Scenery, Size
from effects.spray.spray import Landing, Particle, Spray, tumbling
from effects.surroundings.flotsam import Flotsam
from effects.surroundings.surroundings import Surroundings
from effects.water.grid import Grid
from effects.water.rocking import Sway
from effects.water.water import Water
from effects.water.waves import MAX_CATCH_UP, STEP_SECONDS

CALM_VIGOUR = 0.4
SPRAY_DENSITY = {Quality.HIGH: 1.0, Quality.MEDIUM: 0.6, Quality.LOW: 0.4}
RAIN = 26  # drops a second
WIND_SECONDS = 1.2  # that the wind takes to follow the storm
GALE = 24  # how many times faster the leaves drift in a full wind
IDLE_DRIPS = 0.22
FLECKS = 9  # streaks of foam a second, on a current
SHAKE_SECONDS = 0.09  # to fall to 1/e
FOUNTAINS, FOUNTAIN_SECONDS = 8, 0.2  # how many, and how long after each other
LEAST_DIMPLE = 2.1  # design units: smaller droplets land without a mark
MOST_TOUCHES = 16  # of the pointer's path in one frame
PUFFS_IN_A_RING = 14
RAIN_ON_THE_BOARD = 0.2  # the share of a place's rain that falls there
EMPTY_POND = replace(POND, life=Life())
NO_GIFTS = Life()


class Stage:
    _water: Water
    _flotsam: Flotsam
    _spray: Spray
    _surroundings: Surroundings

    def __init__(self, size: Size, quality: Quality) -> None:
        self.calm = False  # reduced motion: gentle water, no shake, no flash
        self.raining = False
        self.storm = 0.0  # from 0 to 1: rain and wind that build up
        self.pointer: Point | None = None  # fish come to it when it rests
        self._place, self._gifts = EMPTY_POND, NO_GIFTS
        self._asked = self._scenery = Scenery()  # without the place's land and current, and with them
        self._bodies: Sequence[Body] = ()
        self._rng = random.Random(1)
        self._seconds = 0.0
        self._tremor = self._wind = 0.0
        self._cues: list[tuple[float, Callable[[], None]]] = []  # when, and what then happens
        self._own_renderer: CpuRenderer | None = None  # for a caller who draws onto a plain Surface
        self._build(Grid.fit(size, quality))
        self.configure(size, quality)

    def configure(self, size: Size, quality: Quality) -> None:
        """A new size clears the pond. A new quality keeps all that is happening on it."""
        grid = Grid.fit(size, quality)
        if grid.window != self._water.grid.window:
            self._build(grid)
        elif grid != self._water.grid:
            before, self._water = self._water, Water(grid, self._scenery)
            self._water.carry_on_from(before)
            self._flotsam.water = self._water
            self._surroundings.set_water(self._water)
        self._spray.density = SPRAY_DENSITY[quality]

    @property
    def place(self) -> Place:
        return self._place

    def set_place(self, place: Place, gifts: Life = NO_GIFTS) -> None:
        """Cross over to a place, in about a second. `gifts` live there besides its own creatures."""
        if place is not self._place:
            self._flotsam.set_place(place)
        if place is not self._place or gifts != self._gifts:
            self._place, self._gifts = place, gifts
            self._surroundings.go_to(place, gifts)

    def set_scenery(self, scenery: Scenery) -> None:
        if scenery != self._asked:
            self._asked = scenery
            self._lay_out()

    def set_bodies(self, bodies: Sequence[Body]) -> None:
        self._bodies = tuple(bodies)

    def ripple(self, point: Point, strength: float = 1.0) -> None:
        """A drop with its train of rings: 0.3 is a fingertip, 1 a stone."""
        self._make(recipes.ripple(min(max(strength, 0), 2)), point)

    def stir(self, start: Point, end: Point, strength: float = 1.0) -> None:
        """The pointer's path through the water in this frame."""
        finger, touch, force = recipes.FINGER, recipes.FINGER_TOUCH, strength * self._vigour
        self._water.plough(start, end, finger.radius * self._unit, finger.slope * force)
        # A fast pointer would otherwise touch the water only at the two ends of its path.
        spacings = math.dist(start, end) / self._unit / recipes.FINGER_TOUCH_SPACING
        touches, froth = min(int(spacings), MOST_TOUCHES), min(0.62, 0.3 + 0.075 * spacings)
        for index in range(touches):
            point = _between(start, end, (index + 0.5) / touches)
            self._water.heave(point, touch.radius * self._unit, touch.slope * force)
            if strength > 0.5:
                self._water.foam.add(point, touch.radius * self._unit, froth)

    def splash(self, point: Point, size: float) -> None:
        """Something `size` across lands in the water."""
        self._make(recipes.splash(size / self._unit), point)
        self._surroundings.startle(point, recipes.SPLASH_FRIGHT)

    def splash_along(self, start: Point, end: Point, strength: float = 1.0) -> None:
        """Something long lands on the water from `start` to `end`."""
        length, rings = math.dist(start, end), recipes.CURTAIN_RINGS
        stretches = max(1, round(length / self._unit / recipes.CURTAIN_SPACING))
        for stretch in range(stretches):
            self._make(recipes.curtain(strength), _between(start, end, (stretch + 0.5) / stretches))
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        line = Body(None, _between(start, end, 0.5), (length / 2, 0), angle)
        self._water.outline(
            line, rings.wavelength * self._unit, rings.slope * strength * self._vigour, rings.number
        )

    def bob(self, body: Body, strength: float = 1.0) -> None:
        """A floating thing dips, and sends small rings out from its edge."""
        wavelength, slope, number = recipes.BOB
        self._water.outline(body, wavelength * self._unit, slope * strength * self._vigour, number)

    def bow_wave(self, left: Point, right: Point, velocity: Point, dt: float) -> None:
        """The edge from `left` to `right` has ploughed ahead for `dt` seconds, in pixels a second."""
        speed = math.hypot(*velocity) / self._unit
        if self.calm or not speed:
            return
        force, radius = min(speed / recipes.BOW_FULL_SPEED, 1) ** 0.5, recipes.BOW_FOAM_RADIUS * self._unit
        lead = pygame.Vector2(velocity) * (recipes.BOW_LEAD * force / speed)
        (left_x, left_y), (right_x, right_y) = left + lead, right + lead
        corners = (left_x, left_y), (right_x, right_y)
        for _ in range(math.ceil(math.dist(left, right) / radius / 2)):
            self._water.foam.add(_between(*corners, self._rng.random()), radius, 0.4 + 0.3 * force)
        for corner in corners:
            self._water.foam.add(corner, 1.3 * radius, 0.45 + 0.4 * force)
            if self._rng.random() < min(speed / recipes.WAKE_SPACING, recipes.MOST_WAKE_RINGS) * dt:
                rings = recipes.WAKE_RINGS
                self._make(Recipe(rings=rings._replace(slope=rings.slope * (0.4 + 0.6 * force))), corner)
        for _ in range(int(recipes.BOW_DROPS_A_SECOND * force**3 * dt + self._rng.random())):
            self._spray.throw(recipes.BOW_DROP, _between(*corners, self._rng.random()), force)

    def knock(self, point: Point, size: float, strength: float = 1.0) -> None:
        """Two logs bump; `size` is a cell's side."""
        self._make(recipes.knock(size / self._unit, strength), point)

    def blast(self, point: Point, size: float, strength: float = 1.0) -> None:
        """A mine goes off; `size` is a cell's side."""
        cell = min(max(size / self._unit, recipes.SMALLEST_BLAST_CELL), recipes.LARGEST_BLAST_CELL)
        growth = cell / recipes.BLAST_CELL * strength**0.3
        self._make(recipes.BLAST, point, growth)
        self._surroundings.startle(point, recipes.BLAST_FRIGHT)
        self._later(recipes.BLAST_ECHO_SECONDS, partial(self.ripple, point, recipes.BLAST_ECHO_WEIGHT))
        for seconds, (radius, thickness) in recipes.BLAST_FOAM_RINGS.items():
            self._later(seconds, partial(self._foam_ring, point, radius * growth * self._unit, thickness))
        if not self.calm:
            self._spray.flash(point, recipes.BLAST_FLASH_RADIUS * growth * self._unit)

    def celebrate(self, rect: Box | pygame.Rect) -> None:
        """Fountains run round the rectangle, and throw petals that land and float."""
        left, top, width, height = rect
        for index in range(FOUNTAINS):
            angle = math.tau * (3 * index / FOUNTAINS + 0.06)
            point = (
                left + width * (0.5 + 0.48 * math.cos(angle)),
                top + height * (0.55 + 0.42 * math.sin(angle)),
            )
            self._later(FOUNTAIN_SECONDS * index, partial(self._fountain, point))
        self._make(recipes.CELEBRATION, (left + width / 2, top + height / 2))

    def sway(self, points: Sequence[Point]) -> list[Sway]:
        """For each point, how far a thing floating there is pushed (dx, dy) and tilted (degrees)."""
        return self._water.sway(points)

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
        self._wind += ((0 if self.calm else self.storm) - self._wind) * min(1, dt / WIND_SECONDS)
        self._live(dt)
        self._water.update(
            dt, [*self._bodies, *self._surroundings.company.hulls(self._unit)], self._vigour, self._wind
        )
        self._flotsam.update(dt, self._vigour * (1 + GALE * self._wind))

    def draw_water(self, surface: pygame.Surface | Renderer) -> None:
        """The water and what drifts on it. It covers whatever was drawn before."""
        renderer = self._renderer_for(surface)
        self._water.in_turns = renderer.works_in_turns
        company = self._surroundings.company
        floating = [*self._bodies, *self._flotsam.bodies, *company.bodies(self._unit)]
        renderer.draw_water(self._water, self._place.look, floating, company.fish_sprites(self._unit))
        with renderer.lit_by(self._place.light):
            for sprite in self._flotsam.sprites():
                renderer.draw_sprite(sprite)
        self._surroundings.draw_on_water(renderer, self.calm)

    def draw_spray(self, surface: pygame.Surface | Renderer) -> None:
        """Whatever is in the air, and what stands on the game's banks."""
        renderer = self._renderer_for(surface)
        self._surroundings.draw_on_banks(renderer, self.calm)
        if self._spray.is_clear:
            return
        for sprite in self._spray.sprites():
            renderer.draw_sprite(sprite)
        renderer.draw_images(self._spray.droplets())
        renderer.draw_images(self._spray.shock_rings())
        for sprite in self._spray.flashes():
            renderer.draw_sprite(sprite)

    def _renderer_for(self, target: pygame.Surface | Renderer) -> Renderer:
        if isinstance(target, Renderer):
            return target
        self._own_renderer = self._own_renderer or CpuRenderer(target)
        self._own_renderer.surface = target
        return self._own_renderer

    def _make(self, recipe: Recipe, point: Point, growth: float = 1.0) -> None:
        """`growth` multiplies the recipe's lengths. Speeds go by its root, so that throws reach in step."""
        hollow, rings, foam, throws, shake = recipe
        length, vigour = growth * self._unit, self._vigour
        if hollow:
            self._water.heave(point, hollow.radius * length, hollow.slope * vigour)
        if rings:
            self._water.drop(point, rings.wavelength * length, rings.slope * vigour, rings.number)
        if foam:
            self._water.foam.add(point, foam.radius * length, foam.thickness)
        for throw in throws:
            self._spray.throw(throw, point, math.sqrt(growth) * vigour, growth)
        self._tremor = max(self._tremor, shake * self._unit)

    @property
    def _vigour(self) -> float:
        return CALM_VIGOUR if self.calm else 1.0

    def _build(self, grid: Grid) -> None:
        self._unit = grid.unit
        self._scenery = self._asked
        self._water = Water(grid, self._scenery)
        self._flotsam = Flotsam(self._water, self._scenery, self._place)
        self._spray = Spray(grid.unit)
        self._surroundings = Surroundings(self._water, self._place)
        self._surroundings.go_to(self._place, self._gifts)
        self._cues = []
        self._lay_out()

    def _lay_out(self) -> None:
        scenery = self._surroundings.around(self._asked)
        if scenery != self._scenery:
            self._scenery = scenery
            self._water.set_scenery(scenery)
            self._flotsam.set_scenery(scenery)

    def _live(self, dt: float) -> None:
        if self._surroundings.cross_over(dt):
            self._lay_out()
        for rises, dips in self._surroundings.update(dt, self.pointer, self._vigour):
            for share in (0, 0.25, 0.5, 0.75, 1):
                recipe = recipes.PADDLE_DIPS if share in (0, 1) else recipes.PADDLE_CHURN
                self._make(recipe, _between(rises, dips, share))
            (x, y), (wavelength, slope, number) = _between(rises, dips, 0.5), recipes.PADDLE_RINGS
            paddle = Body(None, (x, y + recipes.PADDLE_REACH * self._unit), (0.4 * math.dist(rises, dips), 0))
            self._water.outline(paddle, wavelength * self._unit, slope * self._vigour, number)

    def _later(self, seconds: float, action: Callable[[], None]) -> None:
        self._cues.append((self._seconds + seconds, action))

    def _weather(self, dt: float) -> None:
        rng, quiet = self._rng, pygame.Rect(self._scenery.quiet or (0, 0, 0, 0))
        if any(self._asked.current):
            for point in self._scatter(FLECKS * dt):
                self._fleck(point)
        downpour = max(self.raining, self.storm * self._vigour)
        if rain := max(downpour, self._place.weather.rain * self._vigour):
            for point in self._scatter(RAIN * rain * dt):
                if downpour or not quiet.collidepoint(point) or rng.random() < RAIN_ON_THE_BOARD:
                    wavelength, slope = (
                        rng.uniform(*recipes.RAIN_WAVELENGTHS),
                        rng.uniform(*recipes.RAIN_SLOPES),
                    )
                    self._make(recipes.raindrop(wavelength, slope), point)
        elif not self.calm:
            for point in self._scatter(IDLE_DRIPS * dt):
                if not quiet.collidepoint(point):
                    self.ripple(point, rng.uniform(0.1, 0.3))

    def _fleck(self, point: Point) -> None:
        """A streak of foam along the current."""
        flow = pygame.Vector2(self._scenery.current).normalize() * 6 * self._unit
        for puff in range(-2, 3):
            x, y = flow * puff + point
            self._water.foam.add((x, y), 6.7 * self._unit, 0.55 - 0.04 * abs(puff))

    def _scatter(self, expected: float) -> list[Point]:
        """Random places on the water, `expected` of them on average if there is no land."""
        rng, (width, height) = self._rng, self._water.grid.window
        points = [
            (rng.uniform(0, width), rng.uniform(0, height)) for _ in range(int(expected + rng.random()))
        ]
        return [point for point in points if self._water.is_wet(point)]

    def _land(self, landing: Landing) -> None:
        particle, point, size, seed = landing
        if not self._water.is_wet(point):
            return
        if particle in (Particle.SPLINTER, Particle.PETAL):
            self._flotsam.add_debris(tumbling(particle, point, size, 0, seed))
        if particle is Particle.SPLINTER:
            self.ripple(point, 0.3)
            self._water.foam.add(point, 0.6 * size, 0.65)
        elif particle is not Particle.DROPLET or size > LEAST_DIMPLE * self._unit:
            self._make(recipes.DIMPLE, point)

    def _foam_ring(self, centre: Point, radius: float, thickness: float) -> None:
        for puff in range(PUFFS_IN_A_RING):
            degrees = puff * 360 / PUFFS_IN_A_RING + radius  # each ring is turned differently
            x, y = pygame.Vector2(radius * self._rng.uniform(0.85, 1.15), 0).rotate(degrees)
            self._water.foam.add(
                (centre[0] + x, centre[1] + y), radius * self._rng.uniform(0.2, 0.38), thickness
            )

    def _fountain(self, point: Point) -> None:
        if not self._water.is_wet(point):
            point = next(iter(self._scatter(FOUNTAINS)), point)
        self._make(recipes.FOUNTAIN, point)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

"""The one object the game holds: the water, and everything that happens on it. Lengths are window pixels."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from effects.events import recipes, splashes
from effects.events.maker import Maker
from effects.events.wakes import Wakes
from effects.events.weather import Weather
from effects.places import POND
from effects.places.place import Life, Place
from effects.quality import Quality
from effects.render.cpu.renderer import CpuRenderer
from effects.render.renderer import Renderer
from effects.scenery import Body, Box, Point, Scenery, Size
from effects.spray.afloat import debris_swarm, foam_swarm
from effects.spray.spray import Spray
from effects.surroundings.flotsam import Flotsam
from effects.surroundings.surroundings import Surroundings
from effects.water.clock import MOST_STEPS, STEP_SECONDS, Clock
from effects.water.grid import Grid
from effects.water.rocking import Sway
from effects.water.water import Water

_SPRAY_DENSITY = {Quality.HIGH: 1.0, Quality.MEDIUM: 0.6, Quality.LOW: 0.4}
_GALE = 24  # how many times faster the leaves drift in a full wind
_EMPTY_POND = replace(POND, life=Life())
_NO_GIFTS = Life()


class Stage:
    """A pond that fills a window. Call `update`, `draw_water` and `draw_spray` once a frame."""

    _water: Water
    _spray: Spray
    _maker: Maker
    _flotsam: Flotsam
    _surroundings: Surroundings

    def __init__(self, size: Size, quality: Quality) -> None:
        self.calm = False  # reduced motion: gentle water, no shake, no flash
        self.raining = False
        self.storm = 0.0  # from 0 to 1: rain and wind that build up
        self.pointer: Point | None = None  # fish come to it when it rests
        self._place, self._gifts = _EMPTY_POND, _NO_GIFTS
        self._asked = Scenery()  # without the place's land and current
        self._clock, self._weather, self._wakes = Clock(), Weather(), Wakes()
        self._own_renderer: CpuRenderer | None = None  # for a caller who draws onto a plain Surface
        self._build(Grid.fit(size, quality))
        self.configure(size, quality)

    def configure(self, size: Size, quality: Quality) -> None:
        """Fit a window. A new size clears the pond, and a new quality keeps all that is happening on it."""
        grid, before = Grid.fit(size, quality), self._water
        if grid.window != before.grid.window:
            self._build(grid)
        elif grid != before.grid:
            self._water = self._flotsam.water = self._maker.water = Water(grid, before.basin.scenery)
            self._water.carry_on_from(before)
            self._surroundings.set_water(self._water)
        self._spray.density = _SPRAY_DENSITY[quality]

    @property
    def place(self) -> Place:
        return self._place

    def set_place(self, place: Place, gifts: Life = _NO_GIFTS) -> None:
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
        self._wakes.bodies = tuple(bodies)

    def ripple(self, point: Point, strength: float = 1.0) -> None:
        """Let a drop fall, which makes a train of rings. A strength of 0.3 is a fingertip, and 1 a stone."""
        self._maker.make(recipes.ripple(min(max(strength, 0), recipes.HEAVIEST_RIPPLE)), point)

    def stir(self, start: Point, end: Point, strength: float = 1.0) -> None:
        """Draw the pointer through the water, along its path in this frame."""
        self._wakes.stir(start, end, strength)

    def splash(self, point: Point, size: float) -> None:
        """Let something `size` across land in the water."""
        self._maker.make(recipes.splash(size / self._maker.unit), point)
        self._surroundings.startle(point, recipes.SPLASH_FRIGHT)

    def splash_along(self, start: Point, end: Point, strength: float = 1.0) -> None:
        """Let something long land on the water from `start` to `end`."""
        splashes.curtain(self._maker, start, end, strength)

    def bob(self, body: Body, strength: float = 1.0) -> None:
        """Dip a floating thing, so that small rings spread from its edge."""
        self._maker.strike_round(body, recipes.BOB, strength)

    def bow_wave(self, left: Point, right: Point, velocity: Point, dt: float) -> None:
        """Throw spray from an edge that has ploughed ahead for `dt` seconds, at a velocity a second."""
        if not self.calm:
            self._wakes.throw_from_bow(self._maker, (left, right), velocity, dt)

    def knock(self, point: Point, size: float, strength: float = 1.0) -> None:
        """Bump two logs together. `size` is a cell's side."""
        self._maker.make(recipes.knock(size / self._maker.unit, strength), point)

    def blast(self, point: Point, size: float, strength: float = 1.0, *, brief: bool = False) -> None:
        """Set off a mine. `size` is a cell's side. A `brief` blast throws up no column of water."""
        splashes.blast(self._maker, point, size, strength, flashes=not self.calm, brief=brief)
        self._surroundings.startle(point, recipes.BLAST_FRIGHT)

    def celebrate(self, rect: Box | pygame.Rect) -> None:
        """Run fountains round the rectangle, which throw petals that land and float."""
        left, top, width, height = rect
        splashes.fountains(self._maker, (left, top, width, height))

    def sweep(self) -> None:
        """Take away all spray, foam and petals, with any that were still to come. The waves run on."""
        self._maker.sweep()

    def sway(self, points: Sequence[Point]) -> list[Sway]:
        """Return how far a thing floating at each point is pushed (dx, dy) and tilted (degrees)."""
        return self._water.sway(points)

    @property
    def shake(self) -> tuple[int, int]:
        """How far a blast has shaken the screen, across and down."""
        return (0, 0) if self.calm else self._maker.shake

    def update(self, dt: float) -> None:
        dt = min(max(dt, 0), MOST_STEPS * STEP_SECONDS)
        if self._surroundings.cross_over(dt):
            self._lay_out()
        for share in self._clock.steps(dt):
            self._step(share)
        self._wakes.end_frame(dt)
        self._water.show(dt, self._clock.lag, self._maker.vigour, self._weather.wind)

    def draw_water(self, surface: pygame.Surface | Renderer) -> None:
        """Draw the water and what drifts on it, over whatever was drawn before."""
        renderer, water, place, lag = self._renderer_for(surface), self._water, self._place, self._clock.lag
        company, unit = self._surroundings.company, water.grid.unit
        floating = [*self._wakes.bodies, *self._flotsam.bodies(), *company.bodies(unit)]
        renderer.draw_water(water, place.look, floating, company.fish_sprites(unit, lag))
        if foam := foam_swarm(water, lag):
            with renderer.lit_by(place.look.foam_colour):
                renderer.draw_swarm(foam)
        with renderer.lit_by(place.light):
            if debris := debris_swarm(water, lag):
                renderer.draw_swarm(debris)
            for sprite in self._flotsam.sprites(lag):
                renderer.draw_sprite(sprite)
        self._surroundings.draw_on_water(renderer, self.calm, lag)

    def draw_spray(self, surface: pygame.Surface | Renderer) -> None:
        """Draw whatever is in the air, and what stands on the game's banks."""
        renderer = self._renderer_for(surface)
        self._surroundings.draw_on_banks(renderer, self.calm, self._clock.lag)
        if spray := self._spray.swarm(self._clock.lag):
            renderer.draw_swarm(spray)
        for sprite in self._spray.flashes():
            renderer.draw_sprite(sprite)

    def _step(self, share: float) -> None:
        """Take the step that falls when `share` of the frame has passed."""
        maker, vigour = self._maker, self._maker.vigour
        maker.step()
        drizzle, downpour = self._place.weather.rain * vigour, max(self.raining, self.storm * vigour)
        self._weather.step(maker, drizzle, downpour, self.storm, calm=self.calm)
        for waterline in self._surroundings.step(self.pointer, vigour):
            splashes.paddle(maker, *waterline)
        afloat = *self._wakes.afloat(share, maker.unit), *self._surroundings.company.hulls(maker.unit)
        maker.surf(self._water.step((body, weight * vigour) for body, weight in afloat))
        self._flotsam.step(vigour * (1 + _GALE * self._weather.wind))

    def _renderer_for(self, target: pygame.Surface | Renderer) -> Renderer:
        if isinstance(target, Renderer):
            return target
        self._own_renderer = self._own_renderer or CpuRenderer(target)
        self._own_renderer.surface = target
        return self._own_renderer

    def _build(self, grid: Grid) -> None:
        self._water = Water(grid, self._asked)
        self._spray = Spray(grid.unit)
        self._maker = Maker(self._water, self._spray, lambda: self.calm)
        self._flotsam = Flotsam(self._water, self._place)
        self._surroundings = Surroundings(self._water, self._place)
        self._surroundings.go_to(self._place, self._gifts)
        self._lay_out()

    def _lay_out(self) -> None:
        scenery = self._surroundings.around(self._asked)
        if scenery != self._water.basin.scenery:
            self._water.set_scenery(scenery)
            self._flotsam.make_way()

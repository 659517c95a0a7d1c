"""A place as it is lived in: its shores, its creatures and its air, and the change from one to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import Vector2

from effects.drawing.colour import Colour
from effects.drawing.gradual import Gradual, Steps
from effects.drawing.sprite import Sprite
from effects.places.place import Life, Place
from effects.render.renderer import Renderer
from effects.scenery import Box, Point, Scenery
from effects.surroundings import air
from effects.surroundings.life.company import Company
from effects.surroundings.life.room import Room
from effects.surroundings.shore import mill
from effects.surroundings.shore.shore import WHEEL_SPEED, StandingShore
from effects.water.clock import STEP_SECONDS
from effects.water.grid import Grid
from effects.water.water import Water

FADE_SECONDS = 0.45
_FISH_DEPTH = 0.11  # of the greatest


@dataclass
class _Setting:
    """The painted shores of one place, as they fade in or out."""

    place: Place
    shores: list[StandingShore]
    inland: bool = False
    opacity: float = 0.0


class Surroundings:
    def __init__(self, water: Water, place: Place) -> None:
        self.company = Company()
        self.room = Room(water, None)
        self._place, self._gifts, self._scenery = place, Life(), Scenery()
        self._shown = _Setting(place, [])
        self._coming: Gradual[_Setting] | None = None
        self._paint(place)
        self._leaving = _Setting(place, [])
        self._seconds, self._step_seconds = 0.0, STEP_SECONDS

    def go_to(self, place: Place, gifts: Life) -> None:
        if place is not self._place:
            self._paint(place)
        self._place, self._gifts = place, gifts
        self._invite()

    def set_water(self, water: Water) -> None:
        """Take the same pond at another quality."""
        self.room = replace(self.room, water=water)

    def around(self, scenery: Scenery) -> Scenery:
        """Make way for the game's scenery, and give it back with the place's own land and current."""
        was_inland, self._scenery, shores = self._is_inland, scenery, self._shown.shores
        if self._is_inland != was_inland:
            self._paint(self._place)
        for setting in (self._leaving, self._shown):
            for shore in setting.shores:
                shore.make_way(scenery, at_once=not setting.opacity)
        obstacles = [box for shore in shores for box in shore.obstacles()]
        self.room = Room(self.room.water, scenery.quiet or _crossing(scenery), obstacles)
        self._invite()
        x, y = Vector2(self._shown.place.weather.current) * self.room.unit
        return replace(
            scenery,
            banks=(*scenery.banks, *(polygon for shore in shores for polygon in shore.land())),
            streams=(*scenery.streams, *(stream for shore in shores if (stream := shore.outflow))),
            current=scenery.current if any(scenery.current) else (x, y),
        )

    def startle(self, point: Point, reach: float) -> None:
        self.company.startle(point, reach, self.room)

    def cross_over(self, dt: float) -> bool:
        """Paint a little of the next shores, and fade them in once whole. Say whether the land changed."""
        shown, leaving, step = self._shown, self._leaving, dt / FADE_SECONDS
        shown.opacity, leaving.opacity = min(shown.opacity + step, 1), max(leaving.opacity - step, 0)
        if not leaving.opacity:
            leaving.shores = []
        for shore in (*leaving.shores, *shown.shores):
            shore.update(dt)
        if self._coming and (painted := self._coming.advance()) and not leaving.opacity:
            self._leaving, self._shown, self._coming = shown, painted, None
            return True
        return False

    def step(self, pointer: Point | None, vigour: float) -> list[tuple[Point, Point]]:
        """Move the creatures and the wheel, and return the waterline of each wheel that dips a paddle."""
        paddles, self._step_seconds = self._paddles, STEP_SECONDS * vigour
        self._seconds += self._step_seconds
        self.company.step(self.room, pointer, vigour)
        if self._paddles == paddles:
            return []
        return [line for shore in self._shown.shores if (line := shore.wheel_waterline)]

    def draw_on_water(self, renderer: Renderer, calm: bool, lag: float) -> None:
        """Draw what floats, and the shores unless they stand on the game's banks."""
        room = self.room
        with renderer.lit_by(self._place.light):
            for sprite in self.company.duck_sprites(room, lag):
                renderer.draw_sprite(sprite)
        for sprite in self.company.lantern_sprites(room):
            renderer.draw_sprite(sprite)
        self._draw_shores(renderer, calm, lag, inland=False)

    def draw_on_banks(self, renderer: Renderer, calm: bool, lag: float) -> None:
        self._draw_shores(renderer, calm, lag, inland=True)

    def _draw_shores(self, renderer: Renderer, calm: bool, lag: float, inland: bool) -> None:
        for setting in (self._leaving, self._shown):
            if setting.opacity and setting.inland == inland:
                for sprite in self._sprites_of(setting, calm, self._seconds + lag * self._step_seconds):
                    renderer.draw_sprite(sprite)

    def _sprites_of(self, setting: _Setting, calm: bool, seconds: float) -> Iterator[Sprite]:
        """Yield the shores, and what is in the air before them."""
        weather, grid, board = setting.place.weather, self.room.water.grid, self.room.board
        for shore in setting.shores:
            yield from shore.sprites(setting.opacity, WHEEL_SPEED * seconds)
        yield from air.wisps(weather, grid, seconds, board, setting.opacity)
        yield from air.fireflies(weather, grid, seconds, board, setting.opacity)
        if not calm:
            yield from air.streaks(weather, grid, seconds, board, setting.opacity)

    @property
    def _paddles(self) -> int:
        """How many paddles of the wheel have dipped so far."""
        return int(self._seconds * WHEEL_SPEED * mill.PADDLES / 360)

    @property
    def _is_inland(self) -> bool:
        return self._scenery.clearing is not None

    def _paint(self, place: Place) -> None:
        self._coming = Gradual(_painted(place, self.room.water.grid, self._is_inland))

    def _invite(self) -> None:
        life = Life(*map(sum, zip(self._place.life, self._gifts, strict=True)))
        if self._scenery.banks:  # Between banks the surface is the game's.
            life = life._replace(ducks=0, ducklings=0, lanterns=0)
        self.company.invite(life, _under_water(self._place))


def _crossing(scenery: Scenery) -> Box | None:
    """Return the middle of the clearing, across which the game is played between banks."""
    if scenery.clearing is None:
        return None
    left, top, width, height = scenery.clearing
    return left, top + height * 3 // 10, width, height * 4 // 10


def _painted(place: Place, grid: Grid, inland: bool) -> Steps[_Setting]:
    shores = [StandingShore(shore, place, grid, inland) for shore in place.shores]
    for shore in shores:
        yield from shore.paint()
    return _Setting(place, [shore for shore in shores if not shore.is_blank], inland)


def _under_water(place: Place) -> Colour:
    """Return what is left of white at the depth where fish swim."""
    losses = place.look.absorption
    red, green, blue = (
        round(light * (1 - _FISH_DEPTH * (loss - min(losses))))
        for light, loss in zip(place.light, losses, strict=True)
    )
    return red, green, blue

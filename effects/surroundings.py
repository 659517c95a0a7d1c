"""A place as it is lived in: its shores, its creatures and its air, and the change from one to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from pygame import Vector2

from effects.gradual import Gradual, Steps
from effects.life.company import Company
from effects.life.room import Room
from effects.look import Colour
from effects.place import Life, Place
from effects.scenery import Point, Scenery
from effects.shore import mill
from effects.shore.shore import WHEEL_SPEED, StandingShore
from effects.sprite import Sprite
from effects.things import air
from effects.water.grid import Grid
from effects.water.water import Water

FADE_SECONDS = 0.45
_FISH_DEPTH = 0.11  # of the greatest


@dataclass
class _Setting:
    place: Place
    shores: list[StandingShore]
    opacity: float = 0.0


class Surroundings:
    def __init__(self, water: Water, place: Place) -> None:
        self.company = Company()
        self.room = Room(water, None)
        self._place, self._gifts, self._scenery = place, Life(), Scenery()
        self._shown = _Setting(place, [])
        self._coming: Gradual[_Setting] | None = Gradual(_painted(place, water.grid))
        self._seconds = 0.0

    def go_to(self, place: Place, gifts: Life) -> None:
        if place is not self._place:
            self._coming = Gradual(_painted(place, self.room.water.grid))
        self._place, self._gifts = place, gifts
        self._invite()

    def set_water(self, water: Water) -> None:
        """The same pond at another quality."""
        self.room = replace(self.room, water=water)

    def around(self, scenery: Scenery) -> Scenery:
        """Make way for the game's scenery, and give it back with the place's own land and current."""
        self._scenery, shores = scenery, self._shown.shores
        for shore in shores:
            shore.make_way(scenery, at_once=not self._shown.opacity)
        obstacles = [box for shore in shores for box in shore.obstacles()]
        self.room = Room(self.room.water, scenery.quiet, obstacles)
        self._invite()
        x, y = Vector2(self._shown.place.weather.current) * self.room.unit
        return replace(
            scenery,
            banks=(*scenery.banks, *(polygon for shore in shores for polygon in shore.land())),
            current=scenery.current if any(scenery.current) else (x, y),
        )

    def startle(self, point: Point, reach: float) -> None:
        self.company.startle(point, reach, self.room)

    def cross_over(self, dt: float) -> bool:
        """Fade the old shores out as the new are painted, then fade those in. True when the land changes."""
        shown, step = self._shown, dt / FADE_SECONDS
        shown.opacity = min(max(shown.opacity + (-step if self._coming else step), 0), 1)
        if self._coming and (painted := self._coming.advance()) and not shown.opacity:
            self._shown, self._coming = painted, None
            return True
        return False

    def update(self, dt: float, pointer: Point | None, vigour: float) -> list[tuple[Point, Point]]:
        """Gives the waterline of each wheel that has just dipped a paddle."""
        paddles = self._paddles
        self._seconds += dt * vigour
        for shore in self._shown.shores:
            shore.update(dt)
        self.company.update(dt, self.room, pointer, vigour)
        if self._paddles == paddles:
            return []
        return [line for shore in self._shown.shores if (line := shore.wheel_waterline)]

    def shore_sprites(self) -> Iterator[Sprite]:
        """The shores, and the mist and the fireflies before them."""
        shown, grid = self._shown, self.room.water.grid
        return chain(
            *(shore.sprites(shown.opacity, WHEEL_SPEED * self._seconds) for shore in shown.shores),
            air.wisps(shown.place.weather, grid, self._seconds, shown.opacity),
            air.fireflies(shown.place.weather, grid, self._seconds, self.room.board, shown.opacity),
        )

    @property
    def _paddles(self) -> int:
        return int(self._seconds * WHEEL_SPEED * mill.PADDLES / 360)

    def _invite(self) -> None:
        life = Life(*map(sum, zip(self._place.life, self._gifts, strict=True)))
        if self._scenery.banks:  # Between banks the surface is the game's.
            life = life._replace(ducks=0, ducklings=0, lanterns=0)
        self.company.invite(life, _under_water(self._place))


def _painted(place: Place, grid: Grid) -> Steps[_Setting]:
    shores = [StandingShore(shore, place, grid) for shore in place.shores]
    for shore in shores:
        yield from shore.paint()
    return _Setting(place, shores)


def _under_water(place: Place) -> Colour:
    """What is left of white at the depth where fish swim."""
    losses = place.look.absorption
    red, green, blue = (
        round(light * (1 - _FISH_DEPTH * (loss - min(losses))))
        for light, loss in zip(place.light, losses, strict=True)
    )
    return red, green, blue

"""The figures and the boat as they are seen, which trails what the rule has decided."""

import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import cycle

from pygame import Vector2

from game.boards.board import BoardServices
from game.boards.river.art.rowboat import OAR_BLADE, along_oars
from game.boards.river.geometry import Geometry, point
from game.boards.river.motion import HOP_SECONDS, Boat, Hopper
from game.boards.river.tension import Tension, tension
from solver.river.rules import Meal, Move, Position

Script = Iterator[float]
"""A sequence of acts, which yields the seconds to wait before it goes on."""

PUFF_SECONDS = 0.55
_CROSSING_SECONDS, _HURRIED_SECONDS = 1.05, 0.4
_CHEER_SECONDS = 3.0
_SHIVER_SECONDS, _TREMBLE_RATE = 2.4, 58
"""The time from one fit of shivering to the next, and how fast a figure shakes, in radians a second."""


def _devoured(position: Position) -> tuple[int, ...]:
    """Return those who have been eaten. Those who are only scolded, robbed or courted stay in sight."""
    meal = position.meal
    return meal.eaten if meal and position.level.verb_of(meal.threat) == "eats" else ()


class Animation:
    def __init__(
        self, services: BoardServices, geometry: Geometry, position: Position, riders: Sequence[int]
    ) -> None:
        self._services, self.geometry = services, geometry
        self.boat = Boat(position.boat_across)
        self.held: tuple[int, Vector2] | None = None
        """A figure in the player's hand, and where its feet are."""
        self.towed_to: float | None = None
        """The share of the river to which the player is pulling the boat."""
        self.sway = 0.0, 0.0, 0.0
        self.tension = Tension()
        self.puff_age = math.inf
        self.seconds = self._wait = 0.0
        self.go_to(position, riders)
        self.hoppers = [Hopper(*self._place(figure)) for figure in sorted(position.level.everyone)]

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def boat_centre(self) -> Vector2:
        return self.geometry.boat(self.boat.share) + self.sway[:2]

    @property
    def calm(self) -> bool:
        return self._services.stage.calm

    def go_to(self, position: Position, riders: Sequence[int]) -> None:
        """Go to a position without a crossing, as after an undo."""
        self._script: Script | None = None
        self._position, self._across, self.riders = position, position.across, list(riders)
        self.eaten = _devoured(position)
        self._pouncing: dict[int, int] = {}
        self._cheered = self.puff_age = math.inf
        self.moor()

    def moor(self) -> None:
        """Send the boat quickly to the bank where it belongs."""
        self.boat.head_for(self._position.boat_across, _HURRIED_SECONDS)

    def cross(self, position: Position, move: Move, staying: Sequence[int]) -> None:
        self._script, self._wait = self._crossing(position, move, staying), 0.0

    def settle(self) -> None:
        if self._script:
            for _ in self._script:
                pass
            self._script = None
            self.moor()

    def _crossing(self, position: Position, move: Move, staying: Sequence[int]) -> Script:
        if set(self.riders) != move:
            self.riders = sorted(move)
            yield HOP_SECONDS + 0.1
        self._position = position
        self._services.speaker.play("slide", 0.7, point(self.boat_centre))
        yield self.boat.head_for(position.boat_across, _CROSSING_SECONDS)
        self._services.speaker.play("knock", 0.3, point(self.boat_centre))
        self._across, self.riders = position.across, list(staying)
        if position.meal:
            yield HOP_SECONDS
            yield from self._eating(position.meal)
        elif position.won:
            yield HOP_SECONDS
            self._cheered = 0.0

    def _eating(self, meal: Meal) -> Script:
        self._pouncing = dict(zip(meal.eaters, cycle(meal.eaten)))
        yield HOP_SECONDS - 0.05
        self.puff_age = 0.0
        self._services.speaker.play("plop", 1, (self.hoppers[meal.eaten[0]].feet.x, 0))
        yield 0.3 * PUFF_SECONDS
        self.eaten = _devoured(self._position)
        yield 0.7 * PUFF_SECONDS
        self._pouncing = {}
        yield HOP_SECONDS

    def update(self, dt: float) -> None:
        self.seconds += dt
        self._wait -= dt
        if self._script and self._wait <= 0:
            self._wait = next(self._script, math.inf)
            if self._wait == math.inf:
                self._script = None
        at_rest = self.eaten or (self._position.won and not self.riders)
        puzzle, aboard = self._position.level, frozenset(self.riders)
        self.tension = Tension() if at_rest else tension(puzzle, self._across, aboard)
        self.puff_age += dt
        self._cheered += dt
        calm = self.calm
        if self.boat.update(dt, self.towed_to, manned=bool(self.riders) and not calm):
            for blade in along_oars(self.geometry.hull[1], self.boat.oar_angle, OAR_BLADE):
                self._services.stage.splash(point(self.boat_centre + blade), 0.12 * self.geometry.side)
        x, y, tilt = self._services.stage.sway([point(self.geometry.boat(self.boat.share))])[0]
        self.sway = x, y, 0.5 * tilt + (0 if calm else self.boat.tilt)
        for figure, hopper in enumerate(self.hoppers):
            if self.held and self.held[0] == figure:
                self.hoppers[figure] = Hopper("held", self.held[1])
            elif hopper.update(dt, *self._place(figure), highest=0 if calm else 0.5 * self.geometry.side):
                self._landed(figure)

    def lift(self, figure: int) -> float:
        """Return how far a figure's feet are off the ground."""
        bounce = self._cheered - 0.07 * figure
        if 0 < bounce < _CHEER_SECONDS and not self.calm:
            return 0.24 * self.geometry.side * abs(math.sin(math.tau * bounce))
        return self.hoppers[figure].lift

    def tremble(self, figure: int) -> float:
        """Return a figure's shift sideways. It shivers now and then if guarded, and without end if not."""
        tension = self.tension
        if self.calm or figure not in tension.uneasy:
            return 0.0
        fit = max(0.0, 2 * math.sin(math.tau * self.seconds / _SHIVER_SECONDS + figure) - 1)
        reach = 0.028 if figure in tension.in_danger else 0.02 * fit
        return reach * self.geometry.side * math.sin(_TREMBLE_RATE * self.seconds + figure)

    def gaze(self, figure: int) -> Vector2 | None:
        """Return the way to the nearest figure that this one eyes. One in danger watches the danger."""
        tension, feet = self.tension, self.hoppers[figure].feet
        watched = tension.eyeing.get(figure, ())
        if figure in tension.in_danger:
            watched = tuple(other for other in tension.about_to if figure in tension.eyeing[other])
        return min((self.hoppers[other].feet - feet for other in watched), key=Vector2.length, default=None)

    def _place(self, figure: int) -> tuple[Hashable, Vector2]:
        """Return a name for the place where a figure belongs, and where its feet are there."""
        if figure in self._pouncing:
            prey = self._place(self._pouncing[figure])[1]
            aside = 0.12 * (figure % 3 - 1) + (0 if _devoured(self._position) else 0.6)
            return "pouncing", prey + Vector2(aside, 0.06) * self.geometry.side
        if figure in self.riders:
            seat = self.riders.index(figure), len(self.riders)
            return seat, self.boat_centre + self.geometry.seat(*seat).rotate(self.sway[2])
        far = figure in self._across
        return far, self.geometry.spot(figure, far)

    def _landed(self, figure: int) -> None:
        if self.riders and figure == self.riders[-1]:
            self.boat.rock()
            length, breadth = self.geometry.hull
            for along, across in ((-0.25, 0.4), (0.25, 0.4), (0, -0.4)):
                self._services.stage.ripple(
                    point(self.boat_centre + Vector2(along * length, across * breadth)), 0.25
                )
            self._services.speaker.play("plank", 0.7, point(self.boat_centre))

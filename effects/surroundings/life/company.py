"""All that swims and floats in a place."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from pygame import Vector2

from effects.drawing.colour import Colour
from effects.drawing.sprite import Sprite
from effects.places.place import Life
from effects.scenery import Body, Point
from effects.surroundings.life import fish_art
from effects.surroundings.life.afloat import Duck, Lantern
from effects.surroundings.life.afloat_art import Plumage
from effects.surroundings.life.fish import Fish
from effects.surroundings.life.room import Room
from effects.surroundings.life.swimmer import Swimmer
from effects.water.clock import STEP_SECONDS
from effects.water.rocking import Sway

Sort = TypeVar("Sort", bound=Swimmer)

_LURE_SECONDS = 1.2, 25  # of a pointer's rest, after which fish come to it, and after which they tire of it
_DUCK_WEIGHT = 0.3  # of a log's
_POINTER_SLACK = 6  # design units
_CLOSENESS = 0.85  # the share of their margins at which two things touch
_JOSTLE = 1.5  # of the overlap between two things, undone in a second
_BREEDS = {"goldfish": fish_art.GOLDFISH, "trout": fish_art.TROUT, "koi": fish_art.KOI}


class Company:
    def __init__(self) -> None:
        self.fish: list[Fish] = []
        self.ducks: list[Duck] = []
        self.lanterns: list[Lantern] = []
        self._rng = random.Random(5)
        self._sorts: dict[str, list[Swimmer]] = {sort: [] for sort in Life._fields}
        self._tint: Colour | None = None
        self._pointer: Vector2 | None = None
        self._rested = 0.0
        self._step_seconds = STEP_SECONDS

    def invite(self, life: Life, tint: Colour) -> None:
        """Have just these creatures: the surplus fade away, and the lacking appear. `tint` colours fish."""
        for sort, number in life._asdict().items():
            present = self._sorts[sort]
            while len(present) > (0 if sort in _BREEDS and tint != self._tint else number):
                present.pop().leaving = True
            while len(present) < number:
                present.append(self._newcomer(sort, len(present), tint))
        self._tint = tint
        family = [
            each for each in self._sorts["ducks"][:2] + self._sorts["ducklings"] if isinstance(each, Duck)
        ]
        for leader, follower in zip([None, *family], family, strict=False):
            follower.leader = leader

    def startle(self, point: Point, reach: float, room: Room) -> None:
        """Put to flight all that are within `reach` design units of a point."""
        for each in (*self.fish, *self.ducks, *self.lanterns):
            if each.at.distance_to(point) < reach * room.unit:
                each.flee(Vector2(point), room)

    def step(self, room: Room, pointer: Point | None, vigour: float) -> None:
        lure, below = self._lure(pointer, room.unit), Room(room.water, room.board)
        dt = self._step_seconds = STEP_SECONDS * vigour
        for fish in self.fish:
            fish.live(dt, below, lure)
        for duck in self.ducks:
            duck.live(dt, room, vigour)
        for lantern in self.lanterns:
            lantern.swim(dt, room, 1)
        _keep_apart(self.fish, dt, below)
        _keep_apart([*self.ducks, *self.lanterns], dt, room)
        self.fish, self.ducks = _staying(self.fish), _staying(self.ducks)
        self.lanterns = _staying(self.lanterns)

    def bodies(self, unit: float) -> list[Body]:
        """Return the ducks that are clear enough to cast a shadow."""
        return [duck.body(unit) for duck in self.ducks if duck.opacity > 0.5]

    def hulls(self, unit: float) -> list[tuple[Body, float]]:
        """Return each duck and how hard it presses. A duckling is too small for the simulation's cells."""
        return [
            (duck.body(unit), _DUCK_WEIGHT) for duck in self.ducks if duck.opacity > 0.5 and duck.is_grown
        ]

    def fish_sprites(self, unit: float, lag: float) -> list[Sprite]:
        return [self._ahead(fish.sprite(unit), fish, unit * lag) for fish in self.fish if fish.opacity]

    def duck_sprites(self, room: Room, lag: float) -> Iterator[Sprite]:
        for duck, sway in zip(self.ducks, _sways(self.ducks, room), strict=True):
            yield self._ahead(duck.sprite(room.unit, sway), duck, room.unit * lag)

    def lantern_sprites(self, room: Room) -> Iterator[Sprite]:
        for lantern, sway in zip(self.lanterns, _sways(self.lanterns, room), strict=True):
            yield from lantern.sprites(room.unit, sway)

    def _ahead(self, sprite: Sprite, swimmer: Swimmer, scale: float) -> Sprite:
        """Move a sprite on by what its swimmer does in a part of a step. `scale` is that part, in pixels."""
        x, y = swimmer.ahead * (swimmer.speed * self._step_seconds * scale) + sprite.centre
        return sprite._replace(centre=(x, y))

    def _newcomer(self, sort: str, index: int, tint: Colour) -> Swimmer:
        if breeds := _BREEDS.get(sort):
            self.fish.append(Fish(breeds[index % len(breeds)], tint, self._rng))
            return self.fish[-1]
        if sort == "lanterns":
            self.lanterns.append(Lantern(self._rng))
            return self.lanterns[-1]
        plumage = Plumage.DUCKLING if sort == "ducklings" else Plumage.HEN if index % 2 else Plumage.DRAKE
        self.ducks.append(Duck(plumage, self._rng))
        return self.ducks[-1]

    def _lure(self, pointer: Point | None, unit: float) -> Vector2 | None:
        """Follow the pointer for a step, and return its place if fish are drawn to it."""
        last = self._pointer
        if pointer is None or last is None or last.distance_to(pointer) > _POINTER_SLACK * unit:
            self._pointer, self._rested = None if pointer is None else Vector2(pointer), 0.0
        self._rested += STEP_SECONDS
        return self._pointer if _LURE_SECONDS[0] < self._rested < _LURE_SECONDS[1] else None


def _staying(swimmers: list[Sort]) -> list[Sort]:
    return [each for each in swimmers if each.opacity or not each.leaving]


def _sways(swimmers: Sequence[Swimmer], room: Room) -> list[Sway]:
    return room.water.sway([(each.at.x, each.at.y) for each in swimmers])


def _keep_apart(swimmers: Sequence[Swimmer], dt: float, room: Room) -> None:
    for first, second in combinations(swimmers, 2):
        apart = second.at - first.at
        overlap = _CLOSENESS * (first.manner.margin + second.manner.margin) * room.unit - apart.length()
        if overlap > 0 and apart:
            push = apart.normalize() * (overlap * _JOSTLE * dt)
            for each, at in ((first, first.at - push), (second, second.at + push)):
                if room.is_clear(at, each.manner.margin):
                    each.at = at

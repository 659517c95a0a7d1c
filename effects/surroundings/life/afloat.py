"""Ducks, which paddle and leave wakes, and lanterns, which drift."""

import math
import random
from collections.abc import Iterator

from effects.drawing.sprite import Sprite
from effects.scenery import Body
from effects.surroundings.art import halo
from effects.surroundings.life import afloat_art
from effects.surroundings.life.afloat_art import Plumage
from effects.surroundings.life.room import Room
from effects.surroundings.life.swimmer import Manner, Swimmer
from effects.water.rocking import Sway

_DUCK_LENGTH, _DUCKLING_LENGTH, _LANTERN_SIDE = 82, 36, 62  # design units
_STROKE = 19  # design units that a duck goes for each stroke of its feet
_WAKE_WAVELENGTH, _WAKE_SLOPE = 15, 0.5  # of the ring from each stroke
_MOOD_PACE = 0.35  # radians a second of the sine by which a duck dawdles and hurries
_LEAST_EFFORT, _MOST_EFFORT, _CHASING_EFFORT = 0.15, 1.2, 2
_GAP = 0.56  # between a duck and its leader, as a share of their two lengths
_WADDLE = 2.5  # degrees
_GLOW_RADIUS, _GLOW_COLOUR = 74, (255, 160, 64)


class Duck(Swimmer):
    def __init__(self, plumage: Plumage, rng: random.Random) -> None:
        self.is_grown = plumage is not Plumage.DUCKLING
        self._length = _DUCK_LENGTH if self.is_grown else _DUCKLING_LENGTH
        manner = Manner(margin=0.48 * self._length, speed=34, flight_speed=150, agility=4000 / self._length)
        super().__init__(manner, rng)
        self._plumage = plumage
        self.leader: Duck | None = None
        self._strokes, self._mood = rng.random(), rng.uniform(0, math.tau)

    def live(self, dt: float, room: Room, vigour: float) -> None:
        self._mood += _MOOD_PACE * dt
        effort, birthplace = min(max(1 + math.sin(self._mood), _LEAST_EFFORT), _MOST_EFFORT), None
        if (leader := self.leader) and leader.opacity and not self.fright:
            gap = _GAP * (leader._length + self._length) * room.unit
            birthplace = leader.at - leader.ahead * gap
            if not self.opacity or room.has_way(self.at, leader.at, self.manner.margin):
                self.goal = leader.at + leader.ahead * (0.2 * gap)
                effort = min(max(4 * (self.at.distance_to(leader.at) / gap - 0.85), 0), _CHASING_EFFORT)
        self.swim(dt, room, effort, birthplace)
        stroke, self._strokes = int(self._strokes), self._strokes + self.speed * dt / _STROKE
        if int(self._strokes) > stroke:
            x, y = self.at - self.ahead * (0.25 * self._length * room.unit)
            slope = _WAKE_SLOPE * vigour * self.opacity * self._length / _DUCK_LENGTH
            room.water.drop((x, y), _WAKE_WAVELENGTH * room.unit, slope)

    def body(self, unit: float) -> Body:
        half = 0.33 * self._length * unit, 0.17 * self._length * unit
        return Body(self, (self.at.x, self.at.y), half, math.radians(self.heading), solid=False)

    def sprite(self, unit: float, sway: Sway) -> Sprite:
        waddle = _WADDLE * math.sin(math.pi * self._strokes)
        image = afloat_art.duck(self._plumage, round(self._length * unit))
        return Sprite(image, (self.at.x + sway[0], self.at.y + sway[1]), self.opacity, self.heading + waddle)


class Lantern(Swimmer):
    def __init__(self, rng: random.Random) -> None:
        super().__init__(Manner(margin=30, speed=rng.uniform(4, 7), flight_speed=40, agility=25), rng)
        self._paper = rng.randrange(len(afloat_art.PAPERS))

    def sprites(self, unit: float, sway: Sway) -> Iterator[Sprite]:
        x, y = self.at.x + sway[0], self.at.y + sway[1]
        yield Sprite(halo(round(_GLOW_RADIUS * unit), _GLOW_COLOUR, 0.6), (x, y + 6 * unit), self.opacity)
        yield Sprite(
            afloat_art.lantern(self._paper, round(_LANTERN_SIDE * unit)), (x, y), self.opacity, sway[2]
        )

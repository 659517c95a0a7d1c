"""Fish. They glide between beats of the tail, scatter from danger, and come to a pointer that rests."""

import math
import random

from pygame import Vector2

from effects.drawing.colour import Colour
from effects.drawing.sprite import Sprite
from effects.surroundings.life import fish_art
from effects.surroundings.life.fish_art import Breed
from effects.surroundings.life.room import Room
from effects.surroundings.life.swimmer import Manner, Swimmer

_CIRCLE = 62  # design units from a lure to the goals round it
_NIBBLE_REACH = 46  # design units
_NIBBLES = 0.45  # a second
_NIBBLE_WAVELENGTH, _NIBBLE_SLOPE = 15, 0.6
_MOOD_PACE, _MOODINESS = 1.1, 0.55  # radians a second of the sine by which its effort varies, and how much
_MOST_EFFORT, _EAGER_DISTANCE = 2.6, 130  # on its way to a lure; so many design units add 1 to the effort
_MOST_BEATS = 6  # of the tail, a second
_BEND_TURNING = 45  # degrees a second, from which a turn shows in its body
_CLEARNESS = 0.9  # the rest is the water above it


class Fish(Swimmer):
    def __init__(self, breed: Breed, tint: Colour, rng: random.Random) -> None:
        manner = Manner(margin=0.5 * breed.length, speed=rng.uniform(30, 42), flight_speed=420, agility=85)
        super().__init__(manner, rng)
        self._breed, self._tint = breed, tint
        self._beat, self._mood = rng.random(), rng.uniform(0, math.tau)

    def live(self, dt: float, room: Room, lure: Vector2 | None) -> None:
        self._mood += _MOOD_PACE * dt
        effort = 1 + _MOODINESS * math.sin(self._mood)
        if lure is not None and not self.fright:
            effort = self._approach(lure, dt, room) or effort
        self.swim(dt, room, effort)
        self._beat += dt * min(0.25 + 0.55 * effort + 1.1 * self.speed / self._breed.length, _MOST_BEATS)

    def sprite(self, unit: float) -> Sprite:
        beat = int(self._beat * fish_art.BEATS) % fish_art.BEATS
        bend = min(max(int(self.turning / _BEND_TURNING), -1), 1)
        image = fish_art.fish(self._breed, unit, self._tint, beat, bend)
        return Sprite(image, (self.at.x, self.at.y), _CLEARNESS * self.opacity, self.heading)

    def _approach(self, lure: Vector2, dt: float, room: Room) -> float | None:
        """Head for the lure and mill about it. Return the effort, or None if the way is barred."""
        distance = self.at.distance_to(lure) / room.unit
        if self.goal is None or self.goal.distance_to(lure) > (_CIRCLE + 1) * room.unit:
            goal = lure + Vector2(_CIRCLE * room.unit, 0).rotate(self._rng.uniform(0, 360))
            if not room.has_way(self.at, goal, self.manner.margin):
                return None
            self.goal = goal
        if distance < _NIBBLE_REACH and self._rng.random() < _NIBBLES * dt:
            x, y = self.at + self.ahead * (0.42 * self._breed.length * room.unit)
            room.water.drop((x, y), _NIBBLE_WAVELENGTH * room.unit, _NIBBLE_SLOPE)
        return min(0.5 + distance / _EAGER_DISTANCE, _MOST_EFFORT)

"""What floats for decoration: moored lily pads, and leaves that drift with the breeze and the flow."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import pygame
from pygame import Vector2

from effects.drawing.sprite import Sprite
from effects.places.place import Pad, Place
from effects.scenery import Body, Point
from effects.surroundings import art
from effects.water.clock import STEP_SECONDS
from effects.water.rocking import Sway
from effects.water.water import Water

# Lengths are design units.
BREEZE = (4.7, 2)  # a second
CLEARANCE = 20  # kept from the board and the shore
FADE_SECONDS = 0.8
_STEERING_STEPS, _SWAYING_STEPS = 6, 2  # for which a thing keeps its velocity, and its sway
_HASTY_FADE = 0.3  # the share of FADE_SECONDS in which a leaf goes that new scenery has covered
_SPIN_BY_SPEED = 8  # times its usual spin, for each pixel a step that a leaf moves
_LOOKOUTS = 3  # leaves whose way ahead is checked at each steering
_LEAF_RADII, _LEAF_SPINS = (14, 18), (2, 6)  # the two sizes, and the range of degrees a second


@dataclass
class _Float:
    sprite: pygame.Surface
    at: Vector2
    shadow: Point  # half size
    life: float = math.inf  # seconds
    opacity: float = 0.0
    spin: float = 0.0  # degrees a second
    angle: float = 0.0
    velocity: Vector2 = field(default_factory=Vector2)  # pixels a step
    sway: Sway = (0, 0, 0)


class Flotsam:
    def __init__(self, water: Water, place: Place) -> None:
        self.water = water
        """The pond, which may be replaced by the same at another quality."""
        self._rng = random.Random(8)
        self._leaves: list[_Float] = []
        self._sinking: list[_Float] = []
        self._place = place
        self._pads: dict[Pad, _Float] = {}
        self.make_way()
        for pad in self._pads.values():
            pad.opacity = 1

    def set_place(self, place: Place) -> None:
        before, self._place = self._place, place
        if place.pads == before.pads and place.weather == before.weather:
            return
        for each in (*self._leaves, *self._pads.values()):
            each.life = min(each.life, FADE_SECONDS * each.opacity)
        self._sinking += self._pads.values()
        self._pads = {}
        self.make_way()

    def make_way(self) -> None:
        """Keep clear of the water's scenery, which has changed."""
        (width, height), unit = self.water.grid.window, self.water.grid.unit
        for leaf in self._leaves:
            if not self._is_clear(leaf.at, 0):
                leaf.life = min(leaf.life, _HASTY_FADE * FADE_SECONDS * leaf.opacity)
        before, self._pads = self._pads, {}
        for shape, pad in enumerate(self._place.pads):
            right, bottom = pad.corner.value
            at = Vector2(abs(right * width - pad.x * unit), abs(bottom * height - pad.y * unit))
            radius = round(pad.radius * unit)
            if self._is_clear(at, radius):
                sprite = art.lily_pad(radius, shape, pad.in_flower)
                self._pads[pad] = before.get(pad) or _Float(sprite, at, (radius, radius))

    def step(self, breeze: float) -> None:
        """Move everything on. `breeze` multiplies the drift, and is 1 on a still day."""
        if self.water.steps % _STEERING_STEPS == 0:
            self._steer(breeze)
        floats = self._floats()
        if self.water.steps % _SWAYING_STEPS:
            sways = self.water.sway([(each.at.x, each.at.y) for each in floats])
            for each, sway in zip(floats, sways, strict=True):
                each.sway = sway
        for each in floats:
            each.life -= STEP_SECONDS
            each.opacity = min(each.opacity + STEP_SECONDS / FADE_SECONDS, each.life / FADE_SECONDS, 1)
        for leaf in self._leaves:
            leaf.at += leaf.velocity
            leaf.angle += leaf.spin * (breeze + _SPIN_BY_SPEED * leaf.velocity.length()) * STEP_SECONDS

    def bodies(self) -> list[Body]:
        """Return the things that are clear enough to cast a shadow."""
        seen = (each for each in self._floats() if each.opacity > 0.5)
        return [
            Body(id(each), (each.at.x, each.at.y), each.shadow, math.radians(each.angle)) for each in seen
        ]

    def sprites(self, lag: float) -> Iterator[Sprite]:
        for each in self._floats():
            x, y = each.at + each.velocity * lag + each.sway[:2]
            yield Sprite(each.sprite, (x, y), each.opacity, each.angle, rough=not each.spin)

    def _floats(self) -> list[_Float]:
        return self._sinking + self._leaves + list(self._pads.values())

    def _steer(self, breeze: float) -> None:
        self._leaves = [leaf for leaf in self._leaves if leaf.life > 0]
        self._sinking = [pad for pad in self._sinking if pad.life > 0]
        if len(self._leaves) < self._place.weather.leaves:
            self._try_new_leaf()
        if not self._leaves:
            return
        blown = Vector2(BREEZE) * (self.water.grid.unit * breeze * STEP_SECONDS)
        flows = self.water.flow.at(np.array([complex(*leaf.at) for leaf in self._leaves], np.complex64))
        for leaf, flow in zip(self._leaves, flows.tolist(), strict=True):
            leaf.velocity = blown + Vector2(flow.real, flow.imag)
        for leaf in self._rng.choices(self._leaves, k=_LOOKOUTS):
            soon = leaf.at + leaf.velocity * (FADE_SECONDS / STEP_SECONDS)
            if leaf.life > FADE_SECONDS and not self._is_clear(soon, -CLEARANCE * self.water.grid.unit / 2):
                leaf.life = FADE_SECONDS * leaf.opacity

    def _try_new_leaf(self) -> None:
        grid, rng = self.water.grid, self._rng
        at = Vector2(rng.uniform(0, grid.window[0]), rng.uniform(0, grid.window[1]))
        radius = round(rng.choice(_LEAF_RADII) * grid.unit)
        if self._is_clear(at, radius):
            sprite = (art.maple_leaf if self._place.sheds_maple else art.leaf)(radius, rng.randrange(3))
            spin = rng.choice((-1, 1)) * rng.uniform(*_LEAF_SPINS)
            half = (0.7 * radius, 0.3 * radius)
            self._leaves.append(_Float(sprite, at, half, spin=spin, angle=rng.uniform(0, 360)))

    def _is_clear(self, at: Vector2, radius: float) -> bool:
        reach = radius + CLEARANCE * self.water.grid.unit
        area = pygame.FRect(at.x - reach, at.y - reach, 2 * reach, 2 * reach)
        quiet = self.water.basin.scenery.quiet
        points = area.center, area.midtop, area.midbottom, area.midleft, area.midright
        return (
            area.colliderect((0, 0), self.water.grid.window)
            and not (quiet and area.colliderect(quiet))
            and all(map(self.water.is_wet, points))
        )

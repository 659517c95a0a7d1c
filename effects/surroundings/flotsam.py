"""What floats for decoration: moored lily pads, drifting leaves, and debris until it sinks."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame import Vector2

from effects.drawing.sprite import Sprite
from effects.places.place import Pad, Place
from effects.scenery import Body, Point, Scenery
from effects.surroundings import art
from effects.water.water import Water

# Lengths are design units.
BREEZE = (4.7, 2)  # a second
CLEARANCE = 20  # kept from the board and the shore
FADE_SECONDS = 0.8
DEBRIS_SECONDS = 4.5
MAX_DEBRIS = 70
TICK_SECONDS = 0.025  # these move under a pixel a frame, so every other frame will do


@dataclass
class _Float:
    sprite: pygame.Surface
    at: Vector2
    shadow: Point | None = None  # half size
    drifts: bool = True
    life: float = math.inf  # seconds
    opacity: float = 1.0
    spin: float = 0.0  # degrees a second
    angle: float = 0.0
    sway: Point = (0.0, 0.0)


class Flotsam:
    def __init__(self, water: Water, scenery: Scenery, place: Place) -> None:
        self.water = water
        """It may be replaced by the same pond at another quality."""
        self._rng = random.Random(8)
        self._owed = 0.0
        self.bodies: list[Body] = []
        """Those that cast a shadow."""
        self._leaves: list[_Float] = []
        self._debris: list[_Float] = []
        self._place = place
        self._pads: dict[Pad, _Float] = {}
        self.set_scenery(scenery)
        for pad in self._pads.values():
            pad.opacity = 1

    def set_place(self, place: Place) -> None:
        before, self._place = self._place, place
        if place.pads == before.pads and place.weather == before.weather:
            return
        for each in (*self._leaves, *self._pads.values()):
            each.life = min(each.life, FADE_SECONDS * each.opacity)
        self._debris += self._pads.values()
        self._pads = {}
        self.set_scenery(self._scenery)

    def set_scenery(self, scenery: Scenery) -> None:
        self._scenery = scenery
        (width, height), unit = self.water.grid.window, self.water.grid.unit
        for leaf in self._leaves:
            if not self._is_clear(leaf.at, 0):
                leaf.life = min(leaf.life, 0.3 * FADE_SECONDS * leaf.opacity)
        before, self._pads = self._pads, {}
        for shape, pad in enumerate(self._place.pads):
            right, bottom = pad.corner.value
            at = Vector2(abs(right * width - pad.x * unit), abs(bottom * height - pad.y * unit))
            radius = round(pad.radius * unit)
            if self._is_clear(at, radius):
                sprite = art.lily_pad(radius, shape, pad.in_flower)
                self._pads[pad] = before.get(pad) or _Float(
                    sprite, at, (radius, radius), drifts=False, opacity=0
                )

    def add_debris(self, sprite: Sprite) -> None:
        if len(self._debris) < MAX_DEBRIS:
            life = DEBRIS_SECONDS * self._rng.uniform(0.5, 1)
            self._debris.append(
                _Float(sprite.image, Vector2(sprite.centre), life=life, angle=sprite.angle or 0)
            )

    def update(self, dt: float, vigour: float) -> None:
        self._owed += dt
        if self._owed < TICK_SECONDS:
            return
        dt, self._owed = self._owed, 0.0
        if len(self._leaves) < self._place.weather.leaves:
            self._try_new_leaf()
        flow = Vector2(BREEZE) * self.water.grid.unit * vigour + self._scenery.current
        floats = self._floats()
        sways = self.water.sway([(each.at.x, each.at.y) for each in floats])
        for each, (dx, dy, tilt) in zip(floats, sways, strict=True):
            each.sway = (dx, dy)
            each.life -= dt
            each.opacity = min(each.opacity + dt / FADE_SECONDS, each.life / FADE_SECONDS, 1)
            if each.drifts:
                each.at += (flow + Vector2(dx, dy) * 5) * dt
            if each.spin:
                each.angle += (each.spin * vigour + 8 * tilt) * dt
        if self._leaves:
            leaf = self._rng.choice(self._leaves)
            if leaf.life > FADE_SECONDS and not self._is_clear(leaf.at + flow * FADE_SECONDS, 0):
                leaf.life = FADE_SECONDS * leaf.opacity
        self._leaves = [leaf for leaf in self._leaves if leaf.life > 0]
        self._debris = [piece for piece in self._debris if piece.life > 0]
        self.bodies = [
            Body(id(each), (each.at.x, each.at.y), each.shadow, math.radians(each.angle))
            for each in self._floats()
            if each.shadow and each.opacity > 0.5
        ]

    def sprites(self) -> Iterator[Sprite]:
        for each in self._floats():
            centre = each.at.x + each.sway[0], each.at.y + each.sway[1]
            yield Sprite(each.sprite, centre, each.opacity, each.angle, rough=not each.spin)

    def _floats(self) -> list[_Float]:
        return self._debris + self._leaves + list(self._pads.values())

    def _try_new_leaf(self) -> None:
        grid, rng = self.water.grid, self._rng
        at = Vector2(rng.uniform(0, grid.window[0]), rng.uniform(0, grid.window[1]))
        radius = round(rng.choice((14, 18)) * grid.unit)
        if self._is_clear(at, radius):
            sprite = (art.maple_leaf if self._place.sheds_maple else art.leaf)(radius, rng.randrange(3))
            spin = rng.choice((-1, 1)) * rng.uniform(2, 6)
            half = (0.7 * radius, 0.3 * radius)
            self._leaves.append(_Float(sprite, at, half, opacity=0, spin=spin, angle=rng.uniform(0, 360)))

    def _is_clear(self, at: Vector2, radius: float) -> bool:
        reach = radius + CLEARANCE * self.water.grid.unit
        area = pygame.FRect(at.x - reach, at.y - reach, 2 * reach, 2 * reach)
        quiet = self._scenery.quiet
        return (
            area.colliderect((0, 0), self.water.grid.window)
            and not (quiet and area.colliderect(quiet))
            and all(
                map(
                    self.water.is_wet,
                    (area.center, area.midtop, area.midbottom, area.midleft, area.midright),
                )
            )
        )

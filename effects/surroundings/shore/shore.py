"""A shore as it stands in the window. It is painted over several frames, and draws back from a board."""

import math
from collections.abc import Callable, Iterator

import numpy as np
import pygame
from pygame import FRect, Rect, Surface, Vector2

from effects.drawing.gradual import Steps
from effects.drawing.sprite import Sprite
from effects.places.place import Feature, Place, Prop, Shore
from effects.scenery import Point, Scenery, Stream
from effects.surroundings.shore import buildings, ground, mill, plants
from effects.surroundings.shore.sketch import Sketch, square
from effects.water.grid import Grid

_PAINTERS: dict[Feature, Callable[[Sketch, Vector2, float], Steps[None]]] = {
    Feature.BANK: ground.bank,
    Feature.BOULDER: ground.boulder,
    Feature.REEDS: plants.reeds,
    Feature.FERN: plants.fern,
    Feature.BUSH: plants.bush,
    Feature.HYDRANGEA: plants.hydrangea,
    Feature.FLOWERS: plants.flowers,
    Feature.LITTER: plants.litter,
    Feature.MAPLE: plants.maple,
    Feature.WILLOW: plants.willow,
    Feature.JETTY: buildings.jetty,
    Feature.LAMP: buildings.lamp,
    Feature.MILL: mill.house,
}
_NEED_WATER = Feature.BANK, Feature.JETTY
_SHADOW_ROOM = 24  # design units
_FAR = 4000  # design units: beyond any prop
_STRIP = 64  # pixels. Strips that hug the paint spare the processor most of the clear ones.
_FAINTEST = 3  # of 255
_FURTHEST_RETREAT = 0.7  # of its own size. A shore that would have to go further goes altogether.
_RETREAT_SECONDS = 0.12
_LAST_PIXELS = 4  # added to the way that is left, so that a retreat ends
_WHEEL_PICTURES = 36  # from one spoke to the next
_OUTFLOW_START, _OUTFLOW_END = (-80, 26), (420, 40)  # design units from the foot of the wheel
_OUTFLOW_WIDTH, _OUTFLOW_SPEED = 60, 105
WHEEL_SPEED = 37.5  # degrees a second


class StandingShore:
    def __init__(self, shore: Shore, place: Place, grid: Grid, inland: bool) -> None:
        """Lay out a shore in the water or, if it is `inland`, on a bank of the game's."""
        if inland:
            shore = shore._replace(props=tuple(it for it in shore.props if it.feature not in _NEED_WATER))
        self._inland = inland
        self._shore, self._place, self._unit = shore, place, grid.unit
        self._inwards = Vector2([1 - 2 * share for share in shore.corner.value])
        self._origin = Vector2(grid.window).elementwise() * Vector2(shore.corner.value)
        first, *others = [self._extent(prop) for prop in shore.props] or [FRect()]
        quadrant = FRect((0, 0), self._inwards * _FAR)
        quadrant.normalize()
        self._area = first.unionall(others).clip(quadrant)
        self._mill = next((self._at(prop) for prop in shore.props if prop.feature is Feature.MILL), None)
        self._wheels: dict[int, Surface] = {}
        self._strips: list[Rect] = []
        self._retreat, self._shift = Vector2(), Vector2()
        self._is_gone = False

    def paint(self) -> Steps[None]:
        sketch = Sketch(self._area, self._unit, self._place, self._inland)
        for prop in self._shore.props:
            yield from _PAINTERS[prop.feature](sketch, self._at(prop), prop.size)
        self._image, self._strips = sketch.image, _painted_strips(sketch.image)

    @property
    def is_blank(self) -> bool:
        return not self._strips

    def make_way(self, scenery: Scenery, at_once: bool) -> None:
        """Draw back along the shorter way until the board is clear. Banks with no clearing leave no room."""
        corner = self._origin + Vector2(self._area.topleft) * self._unit
        whole = self._strips[0].unionall(self._strips).move(corner)
        self._retreat, board = Vector2(), Rect(scenery.quiet or scenery.clearing or (0, 0, 0, 0))
        has_room = scenery.clearing if self._inland else not scenery.banks
        share = 0.0 if has_room else math.inf
        if hits := [part for strip in self._strips if (part := strip.move(corner)).colliderect(board)]:
            hit = hits[0].unionall(hits)
            across = hit.right - board.left if self._inwards.x > 0 else board.right - hit.left
            down = hit.bottom - board.top if self._inwards.y > 0 else board.bottom - hit.top
            sideways = across / whole.width < down / whole.height
            self._retreat = Vector2(across, 0) if sideways else Vector2(0, down)
            share += min(across / whole.width, down / whole.height)
        self._is_gone = share > _FURTHEST_RETREAT
        if self._is_gone:
            self._retreat = Vector2(whole.width + 1, 0)
        self._retreat = self._retreat.elementwise() * -self._inwards
        if at_once:
            self._shift = self._retreat.copy()

    def update(self, dt: float) -> None:
        gap = self._shift.distance_to(self._retreat)
        self._shift.move_towards_ip(self._retreat, (gap + _LAST_PIXELS) * dt / _RETREAT_SECONDS)

    def land(self) -> Iterator[tuple[Point, ...]]:
        """Yield the polygons that waves break on."""
        for prop in () if self._is_gone or self._inland else self._shore.props:
            if prop.feature in (Feature.BANK, Feature.BOULDER):
                corners = ground.outline(prop.size)
            elif prop.feature is Feature.MILL:
                box = mill.FOOTPRINT
                corners = [Vector2(it) for it in (box.topleft, box.topright, box.bottomright, box.bottomleft)]
            else:
                continue
            yield tuple(self._in_window(self._at(prop) + corner, self._retreat) for corner in corners)

    def obstacles(self) -> list[FRect]:
        """Return what stands in the water without stopping waves, and which nothing should float into."""
        boxes = []
        for prop in () if self._is_gone else self._shore.props:
            if prop.feature in (Feature.REEDS, Feature.JETTY, Feature.MILL):
                box = self._extent(prop).inflate(-2 * _SHADOW_ROOM, -2 * _SHADOW_ROOM)
                corner = self._in_window(Vector2(box.topleft), self._retreat)
                boxes.append(FRect(corner, Vector2(box.size) * self._unit))
        return boxes

    @property
    def outflow(self) -> Stream | None:
        """The water that a wheel drives away, if there is one."""
        if self._mill is None or self._is_gone or self._inland:
            return None
        foot = self._mill + Vector2(0, mill.WHEEL_BOX.bottom)
        start, end = (
            self._in_window(foot + point, self._retreat) for point in (_OUTFLOW_START, _OUTFLOW_END)
        )
        return Stream(start, end, _OUTFLOW_WIDTH * self._unit, _OUTFLOW_SPEED * self._unit)

    @property
    def wheel_waterline(self) -> tuple[Point, Point] | None:
        """Where the paddles leave the water and where they enter it, if there is a wheel."""
        if self._mill is None or self._is_gone or self._inland:
            return None
        across, down = 0.72 * mill.WHEEL_RADIUS, mill.WHEEL_BOX.bottom - 6
        left, right = (self._in_window(self._mill + Vector2(x, down), self._shift) for x in (-across, across))
        return left, right

    def sprites(self, opacity: float, wheel_degrees: float) -> Iterator[Sprite]:
        if self._is_gone and self._shift == self._retreat:
            return
        left, top = map(round, self._in_window(Vector2(self._area.topleft), self._shift))
        for strip in self._strips:
            centre = left + strip.left + strip.width / 2, top + strip.top + strip.height / 2
            yield Sprite(self._image, centre, opacity, part=strip)
        if self._mill is not None:
            step = 360 / mill.SPOKES / _WHEEL_PICTURES
            index = int(wheel_degrees / step) % _WHEEL_PICTURES
            if index not in self._wheels:
                self._wheels[index] = mill.wheel(index * step, self._unit)
                self._wheels[index].fill(self._place.light, special_flags=pygame.BLEND_RGB_MULT)
            yield Sprite(
                self._wheels[index], self._in_window(self._mill + mill.WHEEL_BOX.center, self._shift), opacity
            )

    def _at(self, prop: Prop) -> Vector2:
        return self._inwards.elementwise() * Vector2(prop.x, prop.y)

    def _in_window(self, point: Vector2, shift: Vector2) -> Point:
        x, y = self._origin + point * self._unit + shift
        return x, y

    def _extent(self, prop: Prop) -> FRect:
        size = prop.size
        box = {
            Feature.MILL: mill.EXTENT,
            Feature.JETTY: FRect(-40, -size, 160, 2 * size),
            Feature.REEDS: FRect(-0.55 * size, -1.1 * size, 1.1 * size, 1.2 * size),
            Feature.LAMP: square(size).move(0, -0.3 * size),
        }.get(prop.feature, square(size))
        return box.move(self._at(prop)).inflate(2 * _SHADOW_ROOM, 2 * _SHADOW_ROOM)


def _painted_strips(image: Surface) -> list[Rect]:
    painted, strips = pygame.surfarray.pixels_alpha(image).T > _FAINTEST, []
    for top in range(0, image.height, _STRIP):
        band = painted[top : top + _STRIP]
        if len(columns := np.flatnonzero(band.any(axis=0))):
            strips.append(Rect(int(columns[0]), top, int(columns[-1] - columns[0]) + 1, len(band)))
    return strips

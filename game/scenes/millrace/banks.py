"""The banks of the millrace with the mill on them, painted in the colours of a place."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Rect, Surface, Vector2

from effects.drawing.arrays import noise, smoothstep
from effects.drawing.gradual import Steps
from effects.drawing.pixels import as_surface, pack
from effects.drawing.vector import render, tone
from effects.places.place import Place
from effects.scenery import Point
from effects.surroundings.shore import ground, mill, plants
from effects.surroundings.shore.sketch import Sketch
from game.model.millrace import course
from game.scenes.afloat import View
from game.ui.canvas import Canvas

MILL_SCALE = 1.14
_MARGIN = 14
"""How far the banks reach beyond the window, so that a shake uncovers no water."""
_COLUMN = 160
"""The pixels across a piece of the banks. Only those rows of a column that need it are blended."""
_CLEAR, _OPAQUE = 2, 250
"""The alpha up to which a pixel is taken for clear, and that above which it is taken for opaque."""
_TURF_GRAIN, _TUFT_AREA, _TUFT_TONES = 5, 75, 9
_PEBBLES = ((84, 82, 78), (150, 142, 124), (206, 196, 172))

_GROWTH = {
    "pond": (plants.bush, plants.flowers),
    "marsh": (plants.fern, plants.reeds),
    "brook": (plants.fern, plants.litter),
    "rain": (plants.hydrangea, plants.fern),
    "dusk": (plants.bush, plants.reeds),
    "night": (plants.fern, plants.reeds),
    "mill": (plants.hydrangea, plants.flowers),
}
"""For each place, its large plant and its small one."""
_LARGE = ((905, 70, 62), (975, 140, 44), (1275, 640, 70), (1420, 250, 80), (1480, 620, 70), (260, -70, 70),
          (700, -80, 60), (160, 810, 70), (820, 800, 64))  # fmt: skip
_SMALL = ((330, 44, 34), (790, 64, 36), (1000, 250, 38), (1240, 560, 36), (90, 718, 36), (540, 716, 34),
          (1170, 716, 40), (1000, 50, 40), (1380, 560, 40))  # fmt: skip
_BOULDERS = ((850, 128, 19), (880, 160, 12), (1196, 560, 20), (1180, 640, 15), (420, 686, 17), (720, 70, 14))
"""The x, y and size of each large plant, small plant and boulder."""


class Banks(NamedTuple):
    pieces: list[tuple[Surface, Point]]

    def draw(self, canvas: Canvas) -> None:
        canvas.put_all(self.pieces)


def _seen(view: View) -> FRect:
    """Return the window with its margin, in field units."""
    corner, (width, height) = -view.origin / view.scale, view.services.screen.layout.size
    area = FRect(corner.real, corner.imag, width / view.scale, height / view.scale)
    return area.inflate(2 * _MARGIN, 2 * _MARGIN)


def _shores(area: FRect, inland: float = 0) -> Iterator[list[complex]]:
    """Yield each bank's outline, which lies so far from the water, and is closed beyond the area."""
    along = range(math.floor(area.left) - 10, math.ceil(area.right) + 20, 10)
    for bank, side, beyond in ((course.far_bank, -1, area.top - 9), (course.near_bank, 1, area.bottom + 9)):
        line = [
            complex(x, bank(x) + side * inland * math.hypot(1, (bank(x + 5) - bank(x - 5)) / 10))
            for x in along
        ]
        yield [*line, complex(along[-1], beyond), complex(along[0], beyond)]


def land(view: View) -> tuple[tuple[Point, ...], ...]:
    """Return the banks as polygons in pixels, for the stage."""
    return tuple(tuple(map(view.pixels, shore)) for shore in _shores(_seen(view)))


def _polygons(area: FRect, inland: float, style: str) -> str:
    corners = (" ".join(f"{it.real:.1f},{it.imag:.1f}" for it in shore) for shore in _shores(area, inland))
    return "".join(f'<polygon points="{points}" {style}/>' for points in corners)


def painted(view: View, place: Place) -> Steps[Banks]:
    """Paint the banks and the mill a little at a time, and cut them into pieces for drawing."""
    area = _seen(view)
    sketch = Sketch(area, view.scale, place, inland=False)
    for column in range(0, sketch.image.width, _COLUMN):
        yield from _ground(sketch, column)
    yield from _pebbles(sketch)
    yield from _tufts(sketch)
    large, small = _GROWTH[place.name]
    for painter, spots in ((ground.boulder, _BOULDERS), (small, _SMALL), (large, _LARGE)):
        for x, y, size in spots:
            if area.inflate(size, size).collidepoint(x, y):
                yield from painter(sketch, Vector2(x, y), size * (1.5 if painter is plants.reeds else 1))
    house = Sketch(mill.EXTENT.inflate(40, 40), view.scale * MILL_SCALE, place, inland=False)
    yield from mill.house(house, Vector2(), 1)
    foot = Vector2(course.MILL.real, course.MILL.imag) + Vector2(house.area.center) * MILL_SCALE
    sketch.put(house.image, foot, shines=True)
    left, top = view.pixels(complex(*area.topleft))
    pieces: list[tuple[Surface, Point]] = []
    for part, is_opaque in _parts(sketch.image):
        piece = sketch.image.subsurface(part)
        copy = piece.convert(Surface((1, 1), 0, 32)) if is_opaque else piece.copy()
        pieces.append((copy, (round(left) + part.left, round(top) + part.top)))
        yield
    return Banks(pieces)


def _parts(image: Surface) -> Iterator[tuple[Rect, bool]]:
    """Cut each column into runs of rows, leave out the clear ones, and say which are opaque."""
    for left in range(0, image.width, _COLUMN):
        column = image.subsurface(image.get_rect().clip(left, 0, _COLUMN, image.height))
        alpha, top = pygame.surfarray.array_alpha(column), 0
        cover = zip(
            (alpha.max(axis=0) > _CLEAR).tolist(), (alpha.min(axis=0) > _OPAQUE).tolist(), strict=True
        )
        for (is_seen, is_opaque), rows in groupby(cover):
            height = len(list(rows))
            if is_seen:
                yield Rect(left, top, len(alpha), height), is_opaque
            top += height


def _ground(sketch: Sketch, left: int) -> Steps[None]:
    """Paint a column of turf on its lip of earth, with the shadow that it casts on the water."""
    area = sketch.area
    strip = FRect(area.left + left / sketch.unit, area.top, _COLUMN / sketch.unit, area.height)

    def column(markup: str) -> Surface:
        body = f'<g transform="translate({-strip.left} {-strip.top})">{markup}</g>'
        return render(body, strip.size, (_COLUMN, sketch.image.height))

    wet = 'fill="#5c4a34" stroke="#06222a" stroke-opacity=".3" stroke-width="{}"'
    earth = column("".join(_polygons(strip.inflate(30, 0), 0, wet.format(width)) for width in (15, 6)))
    sketch.lay(earth, Vector2(left, 0), 0, shines=False)
    yield
    turf = column(_polygons(strip.inflate(30, 0), 11, 'fill="#fff"'))
    x = np.linspace(strip.left, strip.right, round(strip.width / _TURF_GRAIN) + 2, dtype=np.float32)[None, :]
    y = np.arange(strip.top, strip.bottom, _TURF_GRAIN, dtype=np.float32)[:, None]
    sun = smoothstep(-2.2, 2.6, noise(x / 70, y / 50, 3) + 0.4 * noise(x / 17, y / 13, 4))[..., None]
    shade, sunny = (np.array(colour, np.float32) for colour in sketch.place.land)
    colours = as_surface(pack(0.85 * shade + (sunny - 0.85 * shade) * sun, np.full(sun.shape[:2], 255)))
    turf.blit(pygame.transform.smoothscale(colours, turf.size), special_flags=pygame.BLEND_RGB_MULT)
    sketch.lay(turf, Vector2(left, 0), 0, shines=True)
    yield


def _stamps(sketch: Sketch, markups: list[str], side: float) -> list[Surface]:
    size = (max(1, round(side * sketch.unit)),) * 2
    return [render(f'<g transform="translate(12 12)">{markup}</g>', (24, 24), size) for markup in markups]


def _pebbles(sketch: Sketch) -> Steps[None]:
    rng = sketch.rng
    pebble = (
        '<g transform="rotate({}) scale({})"><ellipse cx="1" cy="2" rx="9.5" ry="7.5" fill="#181610" '
        'opacity=".55"/><ellipse rx="9" ry="6.5" fill="{}"/><ellipse cx="-2" cy="-2" rx="5" ry="2.6" '
        'fill="#fff" opacity=".2"/></g>'
    )
    looks = [
        pebble.format(rng.uniform(-40, 40), rng.uniform(0.4, 1), tone(_PEBBLES, rng.random()))
        for _ in range(24)
    ]
    stamps = _stamps(sketch, looks, 17)
    for stamp in stamps:
        stamp.fill(sketch.place.light, special_flags=pygame.BLEND_RGB_MULT)
    for shore in _shores(sketch.area, 4):
        for start, end in pairwise(shore[:-2]):
            for _ in range(round(abs(end - start) / 4)):
                spot = start + (end - start) * rng.random()
                sketch.put(rng.choice(stamps), Vector2(spot.real, spot.imag) + sketch.within(6), shines=True)
        yield


def _tufts(sketch: Sketch) -> Steps[None]:
    rng, area, (shade, sunny) = sketch.rng, sketch.area, sketch.place.land
    tones = (shade[0] * 3 // 4, shade[1] * 4 // 5, shade[2] * 4 // 5), shade, sunny
    blades = '<path d="M-4 9Q-5 0-10-4Q-3-1-1 6Q-2-3 1-10Q3-1 2 6Q4 0 10-3Q6 2 4 9z" fill="{}"/>'
    stamps = _stamps(
        sketch, [blades.format(tone(tones, n / (_TUFT_TONES - 1))) for n in range(_TUFT_TONES)], 15
    )
    for x in range(round(area.left), round(area.right), 6):
        for top, bottom in (
            (area.top, course.far_bank(x - 12) - 14),
            (course.near_bank(x - 12) + 8, area.bottom),
        ):
            heights = [rng.uniform(top, bottom) for _ in range(round((bottom - top) * 6 / _TUFT_AREA))]
            for y in (*heights, top + rng.uniform(0, 3), bottom - rng.uniform(0, 3)):
                light = 0.6 + 0.2 * math.sin(x / 23 + 2 * math.sin(y / 31)) + rng.gauss(0, 0.16)
                stamp = stamps[min(max(round(light * _TUFT_TONES), 0), _TUFT_TONES - 1)]
                sketch.put(stamp, Vector2(x + rng.uniform(-3, 3), y), shines=True)
        yield

"""Banks and boulders: the features that waves break on."""

import math

import numpy as np
from pygame import Vector2

from effects.drawing.arrays import noise, norm, smoothstep, unit_axes
from effects.drawing.gradual import Steps
from effects.drawing.pixels import as_surface, pack
from effects.drawing.vector import tone
from effects.surroundings.shore.sketch import Sketch, placed, square

_CORNERS = 72  # of an outline
_TUFTS_A_STEP = 130
_GRANITES = ((176, 170, 158), (150, 150, 150), (184, 166, 140))
_SHINGLE = ((92, 90, 84), (150, 142, 124), (200, 190, 166))
_TUFT = "M-3 0Q-4-5-7-8Q-2-6-1-2Q-1-7 0-11Q2-6 1-2Q3-6 7-7Q4-4 3 0z"


def outline(radius: float) -> list[Vector2]:
    """Return the waterline of a bank or a boulder, about its centre."""
    turns = (math.tau * corner / _CORNERS for corner in range(_CORNERS))
    return [Vector2(radius * float(_swelling(turn, radius)), 0).rotate_rad(turn) for turn in turns]


def _swelling(turn: float | np.ndarray, radius: float) -> np.ndarray:
    """Return how far out the waterline lies, as a share of the radius. Each size has its own shape."""
    waves = 0.06 * np.sin(2 * turn + radius) + 0.045 * np.sin(3 * turn + 2.3 * radius)
    return np.asarray(0.9 + waves + min(0.03, radius / 4000) * np.sin(8 * turn + radius))


def _polygon(points: list[Vector2], style: str) -> str:
    return f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" {style}/>'


def bank(sketch: Sketch, at: Vector2, radius: float) -> Steps[None]:
    """Paint turf on a lip of earth, with shingle at its foot."""
    rng, edge, box = sketch.rng, outline(radius), square(1.06 * radius + 8)
    shade, sunny = sketch.place.land
    turf = (shade[0] * 2 // 3, shade[1] * 3 // 4, shade[2] * 3 // 4), shade, sunny
    sketch.draw(
        _polygon(edge, 'fill="#5c4a34" stroke="#22281e" stroke-opacity=".6" stroke-width="5"'), at, box
    )
    yield
    stone = (
        '<ellipse cx=".15" cy=".25" rx="1.1" ry=".85" fill="#201c14" opacity=".5"/>'
        '<ellipse rx="1" ry=".75" fill="{}"/>'
    )
    shingle = (
        placed(
            stone.format(tone(_SHINGLE, rng.random())),
            point + sketch.within(6),
            rng.uniform(-40, 40),
            rng.uniform(2, 5.5),
        )
        for point in edge * round(radius / 40)
        if sketch.area.inflate(20, 20).collidepoint(at + point)
    )
    sketch.draw("".join(shingle), at, box)
    yield
    lawn = [point * (1 - 11 / radius) for point in edge]
    sketch.draw(_polygon(lawn, f'fill="{tone(turf, 0.55)}"'), at, box, lift=3, shines=True)
    yield
    spots = [sketch.within(0.78 * radius) for _ in range(round(radius**2 / 22))]
    spots += [point * rng.uniform(0.86, 1) + sketch.within(4) for point in lawn * round(radius / 16)]
    seen = sorted(
        (spot for spot in spots if sketch.area.inflate(12, 24).collidepoint(at + spot)), key=lambda it: it.y
    )
    for first in range(0, len(seen), _TUFTS_A_STEP):
        tufts = []
        for spot in seen[first : first + _TUFTS_A_STEP]:
            light = 0.62 + 0.2 * math.sin(spot.x / 23 + 2 * math.sin(spot.y / 31)) + rng.gauss(0, 0.13)
            tuft = f'<path d="{_TUFT}" fill="{tone(turf, light)}"/>'
            tufts.append(placed(tuft, spot, rng.gauss(0, 14), rng.uniform(0.7, 1.2)))
        sketch.draw("".join(tufts), at, box, shines=True)
        yield


def boulder(sketch: Sketch, at: Vector2, radius: float) -> Steps[None]:
    """Paint a boulder that is worn round, dark where it is wet, and mossy on its shaded side."""
    pixels, seed = max(2, round(1.1 * radius * sketch.unit)), round(radius + at.x) % 50
    x, y = (1.1 * axis for axis in unit_axes(pixels))
    out = norm(x, y) / _swelling(np.arctan2(y, x), radius)
    lumps, grain = noise(1.1 * x, 1.1 * y, seed), noise(x * radius / 4, y * radius / 4, seed + 1)
    height = np.sqrt(np.clip(1 - out**2.6, 0, 1)) * (0.62 + 0.045 * lumps) + 0.0022 * grain
    yield
    down, right = np.gradient(height * pixels)
    light = 0.42 + 0.56 * np.clip((1 + 0.62 * (right + down)) / np.sqrt(1 + right**2 + down**2), 0, 2)
    moss = 0.85 * smoothstep(0.35, 0.75, 0.4 * lumps + 0.13 * grain + 0.5 * y + 0.25 * x)[..., None]
    colour = (1 - moss) * _GRANITES[seed % len(_GRANITES)] + moss * (104, 132, 54)
    light *= (1 + 0.03 * grain) * (1 - 0.42 * smoothstep(0.84, 0.93, out))
    sketch.put(
        as_surface(pack(colour * light[..., None], 255 * ((1 - out) * pixels + 0.5))), at, 0.16 * radius
    )
    yield

"""The mill's wheel, whose painted paddles are the player's lives."""

import cmath
import math
import random
from dataclasses import dataclass

from pygame import Surface

from effects.drawing.sprite_cache import cached_sprite
from effects.surroundings.art import halo
from effects.surroundings.shore import mill
from game.art.millrace import frame, paddle
from game.model.millrace import course
from game.model.millrace.run import PADDLES
from game.scenes.afloat import View
from game.scenes.millrace.banks import MILL_SCALE
from game.ui.canvas import Canvas

AXLE = course.MILL - 30j * MILL_SCALE
_WATERLINE = course.MILL.imag + mill.WHEEL_BOX.bottom * MILL_SCALE
_PADDLE_ORBIT, _PADDLE_SIDE = 92, 54
_DEGREES_A_SECOND, _PICTURES = 44, 30
"""The wheel's speed, and the number of its pictures from one spoke to the next."""
_PICTURE_DEGREES = 360 / mill.SPOKES / _PICTURES
_BREAKING_ORDER = (0, 3, 6, 1, 4, 7, 2, 5)
_FLIGHT_SECONDS, _GRAVITY = 1.3, 900
_SMOKE_SECONDS, _SMOKELESS_BREAKS = 2.2, 3
_JOLT_SECONDS = 0.5
_STOPPING, _LIMP = 1.5, 0.8
"""The rate a second at which a wrecked wheel stops, and the share by which its speed then wavers."""
_COLLAPSE = ((0.25, 60 + 76j), (0.55, -30 + 84j), (1.2, 10 + 76j))
"""The time of each blast that brings the wheel down, and its spot from the axle."""
_SINKING_DEPTH, _SINKING_SECONDS = 78, 1.3


@cached_sprite
def _smoke(radius: int) -> Surface:
    return halo(radius, (46, 42, 44), 1.1)


@dataclass
class _Wreck:
    """A broken paddle in the air."""

    velocity: complex
    age: float = 0.0

    @property
    def spot(self) -> complex:
        return course.WHEEL + self.velocity * self.age + 0.5j * _GRAVITY * self.age**2


class Wheel:
    def __init__(self) -> None:
        self._degrees = self._seconds = self._jolt = self._sinking = 0.0
        self._pace = 1.0
        self._paddles = PADDLES
        self._wrecks: list[_Wreck] = []

    def update(self, dt: float, paddles: int, view: View) -> None:
        if paddles < self._paddles:
            self._jolt = 1
            for _ in range(self._paddles - paddles):
                self._wrecks.append(_Wreck(complex(random.uniform(-420, -90), random.uniform(-620, -420))))
        self._paddles, self._jolt = paddles, max(0, self._jolt - dt / _JOLT_SECONDS)
        self._seconds += dt
        if not paddles:
            self._collapse(dt, view)
        self._pace += (bool(paddles) - self._pace) * min(1, _STOPPING * dt)
        limp = 1 + _LIMP * (1 - paddles / PADDLES) * math.sin(5 * self._seconds)
        before, self._degrees = self._degrees, self._degrees + _DEGREES_A_SECOND * self._pace * limp * dt
        if before * PADDLES // 360 != self._degrees * PADDLES // 360 and paddles:
            view.services.stage.splash(view.pixels(complex(AXLE.real - 62, _WATERLINE + 4)), view.px(20))
        for wreck in self._wrecks:
            wreck.age += dt
            if wreck.age > _FLIGHT_SECONDS:
                view.splash(wreck.spot)
        self._wrecks = [wreck for wreck in self._wrecks if wreck.age <= _FLIGHT_SECONDS]

    def _collapse(self, dt: float, view: View) -> None:
        """Blow the wheel off its axle in a run of blasts, and let it sink."""
        before, self._sinking = self._sinking, self._sinking + dt
        for seconds, spot in _COLLAPSE:
            if before < seconds <= self._sinking:
                self._jolt = 1
                view.services.stage.blast(view.pixels(AXLE + spot), view.px(80), 2)
                view.services.speaker.play("blast", 1, view.pixels(AXLE))

    def draw(self, canvas: Canvas, view: View) -> None:
        """Draw the wheel. It turns against the clock, since a stream from the left drives it from below."""
        if not view.services.stage.calm:
            canvas = canvas.moved(view.scale * 5 * self._jolt * math.sin(40 * self._jolt), 0)
        picture, step = divmod(self._degrees, _PICTURE_DEGREES)
        middle = course.MILL + complex(*mill.WHEEL_BOX.center) * MILL_SCALE
        image = frame(-(picture % _PICTURES) * _PICTURE_DEGREES, view.scale * MILL_SCALE)
        sunk = _SINKING_DEPTH * min(1, self._sinking / _SINKING_SECONDS) ** 2
        corner = image.get_rect(center=view.pixels(middle + 1j * sunk)).topleft
        canvas.put_at(image, corner, part=image.get_rect(height=image.height - round(sunk * view.scale)))
        broken = _BREAKING_ORDER[: PADDLES - self._paddles]
        for number in range(PADDLES):
            degrees = 360 * number / PADDLES - (self._degrees - step)
            spot = AXLE + 1j * sunk + cmath.rect(_PADDLE_ORBIT, math.radians(degrees))
            image = paddle(view.px(_PADDLE_SIDE), number not in broken, round(degrees / 3) * 3 % 360)
            canvas.put(image, view.pixels(spot), max(0, (_WATERLINE + 6 - spot.imag) / 22))
        for wreck in self._wrecks:
            image = paddle(view.px(_PADDLE_SIDE), True, round(wreck.age * wreck.velocity.real / 6) * 15 % 360)
            canvas.put(image, view.pixels(wreck.spot))
        for puff in range(puffs := 2 * max(0, len(broken) - _SMOKELESS_BREAKS)):
            age = (self._seconds / _SMOKE_SECONDS + puff / puffs) % 1
            spot = AXLE + complex(38 * math.sin(2.4 * puff) - 50 * age**2, -20 - 170 * age)
            canvas.put(_smoke(view.px(26 + 5 * int(7 * age))), view.pixels(spot), math.sin(math.pi * age))

"""Game controllers, which all act as one: their buttons and sticks as strokes, and their rumble."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

from game.ui.events import ARROWS, REPEAT_DELAY, PadStroke

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "view",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left-click",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right-click",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
_RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
_FULL_TILT = 32767
_DEAD_ZONE, _LET_GO, _PRESSED = 0.2, 0.35, 0.6
"""The shares of a full tilt at which a stick steers, lets go and presses.

The gap between the last two keeps a trembling thumb from pressing twice.
"""
_REPEATING = {*ARROWS, "lb", "rb"}
_REPEAT_SECONDS = 0.11
_RUMBLE_MILLISECONDS = 220


class Pads:
    def __init__(self) -> None:
        self.may_rumble = False
        self._is_open = False
        self._plugged: dict[int, Controller] = {}
        self._in_use: int | None = None
        self._axes: dict[int, float] = {}
        self._down: dict[object, str] = {}
        """The chord that each button, trigger and stick is holding."""
        self._repeating: object = None
        self._until_repeat = 0.0

    def open(self) -> None:
        """Begin to listen. The system may take a while to find its pads, so no early frame calls it."""
        if not self._is_open:
            self._is_open = True
            self._plug_all()

    def _plug_all(self) -> None:
        from pygame._sdl2 import controller

        try:
            controller.init()
            for index in filter(controller.is_controller, range(controller.get_count())):
                pad = controller.Controller(index)
                self._plugged[pad.as_joystick().get_instance_id()] = pad
        except pygame.error as error:  # The keys and the mouse still play.
            print(f"millpond: A controller cannot be opened: {error}", file=sys.stderr)

    def close(self) -> None:
        while self._plugged:
            self._plugged.popitem()[1].quit()

    def is_lost(self, event: pygame.Event) -> bool:
        """Tell whether the event says that the pad last used has been unplugged."""
        return event.type == pygame.CONTROLLERDEVICEREMOVED and event.instance_id == self._in_use

    def translate(self, event: pygame.Event) -> Iterator[PadStroke]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED if self._is_open:
                self._plug_all()
            case pygame.CONTROLLERDEVICEREMOVED if event.instance_id in self._plugged:
                self._plugged.pop(event.instance_id).quit()
                if self.is_lost(event):
                    self._axes, self._down = {}, {}
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                yield from self._hold(event.button, _BUTTONS[event.button], event.instance_id)
            case pygame.CONTROLLERBUTTONUP:
                self._down.pop(event.button, None)
            case pygame.CONTROLLERAXISMOTION:
                yield from self._tilt(event.axis, event.value / _FULL_TILT, event.instance_id)

    def _tilt(self, axis: int, value: float, pad: int) -> Iterator[PadStroke]:
        if pad != self._in_use and abs(value) < _DEAD_ZONE:
            return  # A pad that lies on the table drifts.
        self._axes[axis] = value
        source: object
        if axis in _TRIGGERS:
            source, tilts = _TRIGGERS[axis], {_TRIGGERS[axis]: value}
        else:
            source, prefix = (_LEFT_STICK, "") if axis in _LEFT_STICK else (_RIGHT_STICK, "right-stick+")
            x, y = (self._axes.get(each, 0) for each in source)
            tilts = {prefix + name: x * right + y * down for name, (right, down) in ARROWS.items()}
        if source in self._down and tilts[self._down[source]] < _LET_GO:
            del self._down[source]
        chord = max(tilts, key=tilts.__getitem__)
        if source not in self._down and tilts[chord] > _PRESSED:
            yield from self._hold(source, chord, pad)

    def _hold(self, source: object, chord: str, pad: int) -> Iterator[PadStroke]:
        self._down[source], self._in_use = chord, pad
        self._repeating, self._until_repeat = source if chord in _REPEATING else None, REPEAT_DELAY
        yield PadStroke(chord)

    def repeats(self, dt: float) -> Iterator[PadStroke]:
        """Let time pass, and send the last stroke again if it has been held long enough."""
        self._until_repeat -= dt
        if self._repeating in self._down and self._until_repeat <= 0:
            self._until_repeat = max(self._until_repeat + _REPEAT_SECONDS, 0)
            yield PadStroke(self._down[self._repeating], repeated=True)

    def stop_repeating(self) -> None:
        self._repeating = None

    def holds(self, button: str) -> bool:
        return button in self._down.values()

    @property
    def way(self) -> complex:
        """Where the left stick or the D-pad points, up to a length of about 1. Down is imaginary."""
        stick = complex(*(self._axes.get(axis, 0) for axis in _LEFT_STICK))
        if abs(stick) > _DEAD_ZONE:
            return stick / abs(stick) * (abs(stick) - _DEAD_ZONE) / (1 - _DEAD_ZONE)
        return sum((complex(*way) for name, way in ARROWS.items() if self.holds(name)), 0j)

    def rumble(self, strength: float) -> None:
        if self.may_rumble and self._in_use in self._plugged:
            self._plugged[self._in_use].rumble(min(strength, 1), min(strength, 1) / 2, _RUMBLE_MILLISECONDS)

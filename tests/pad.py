"""SDL's virtual pad, which gives real controller events without any hardware."""

import ctypes
from ctypes import c_char_p, c_int, c_int16, c_uint16, c_uint32, c_void_p

import pygame
from pygame._sdl2 import controller

from game.shell import sdl

_RUMBLE = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)
_FULL = 32767
_NAMES = "a b x y view guide start left-click right-click lb rb up down left right"
BUTTONS = {name: number for number, name in enumerate(_NAMES.split())}
_TRIGGERS = {"lt": 4, "rt": 5}
_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_EVENTS = [
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
]
CHORDS = [*BUTTONS, *_TRIGGERS, *(f"{stick}-stick+{way}" for stick in ("left", "right") for way in _WAYS)]


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product")),
        ("padding", c_uint16),
        ("button_mask", c_uint32),
        ("axis_mask", c_uint32),
        ("name", c_char_p),
        *((name, c_void_p) for name in ("user_data", "update", "set_player")),
        ("rumble", _RUMBLE),
        *((name, c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class VirtualPad:
    """Each method changes the pad, and returns the events that SDL makes of that."""

    def __init__(self):
        self.rumbles = []
        self.is_plugged = False
        self._sdl = sdl.library()
        self._sdl.SDL_JoystickOpen.restype = c_void_p
        self._description = _Description(1, 1, 6, len(BUTTONS), name=b"Pad", rumble=_RUMBLE(self._rumble))

    def _rumble(self, _, low, high):
        self.rumbles += [low / 0xFFFF] if low else []
        return 0

    def plug(self):
        controller.init()
        self._index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._joystick, self.is_plugged = c_void_p(self._sdl.SDL_JoystickOpen(self._index)), True
        for axis in _TRIGGERS.values():
            self._set_axis(axis, -1)
        return pygame.event.get(_EVENTS)

    def unplug(self):
        self._sdl.SDL_JoystickClose(self._joystick)
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self.is_plugged = False
        return pygame.event.get(_EVENTS)

    def _set_axis(self, axis, share):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, c_int16(round(share * _FULL)))

    def tilt(self, x, y, stick="left"):
        for axis, share in enumerate((x, y), 0 if stick == "left" else 2):
            self._set_axis(axis, share)
        return pygame.event.get(_EVENTS)

    def set(self, chord, down):
        if chord in BUTTONS:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[chord], int(down))
        elif chord in _TRIGGERS:
            self._set_axis(_TRIGGERS[chord], 1 if down else -1)
        else:
            stick, way = chord.split("-stick+")
            return self.tilt(*(_WAYS[way] if down else (0, 0)), stick)
        return pygame.event.get(_EVENTS)

    def tap(self, chord):
        return self.set(chord, True) + self.set(chord, False)

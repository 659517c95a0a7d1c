"""Turns pygame's events into the game's, and names keys in a way that survives any layout."""

import math
import sys
from collections.abc import Iterator
from pathlib import Path

import pygame

from effects.scenery import Point, Size
from game.model.commands import Device
from game.ui.events import (
    ARROWS,
    LEFT_BUTTON,
    RIGHT_BUTTON,
    Composing,
    Event,
    Interrupted,
    Key,
    Motion,
    Pinch,
    Press,
    Release,
    Swipe,
    Typed,
    Wheel,
)
from game.ui.fingers import Fingers
from game.ui.pads import Pads
from game.ui.wheel import WheelFilter

_NAMED_KEYS = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F11: "f11",
    pygame.K_PLUS: "plus",
    pygame.K_EQUALS: "plus",
    pygame.K_KP_PLUS: "plus",
    pygame.K_MINUS: "minus",
    pygame.K_KP_MINUS: "minus",
}
# SDL's scancodes run A to Z, and 1 to 9 then 0, without gaps.
_LETTER_PLACES = dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A))
_DIGIT_PLACES = dict(enumerate("1234567890", pygame.KSCAN_1))
_KEYPAD_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_KP_1))
_KEYPAD_MOVES = dict(
    enumerate(
        ("end", "down", "pagedown", "left", None, "right", "home", "up", "pageup", None, "delete"),
        pygame.KSCAN_KP_1,
    )
)
"""What the keypad does while Num Lock is off."""
_MODIFIERS = (
    ("ctrl", pygame.KMOD_CTRL | pygame.KMOD_GUI),
    ("alt", pygame.KMOD_ALT),
    ("shift", pygame.KMOD_SHIFT),
)
_REPEATING = {
    *ARROWS,
    *("tab", "backspace", "delete", "plus", "minus", "pageup", "pagedown"),
    *("z", "y", "ctrl+z", "ctrl+y", "ctrl+shift+z"),
}
"""The keys that repeat. Holding another must not flicker the screen or play a puzzle out."""
_QUESTION_KEYS = (pygame.K_SLASH, pygame.K_COMMA, pygame.K_QUOTE, ord("ß"))
"""The keys that give a question mark with Shift, on English, French, Spanish and German layouts."""
_SWIPE_POINTS = 24
"""How far a swipe pans for each notch that it is worth."""
_NUDGE = 3
"""How far a mouse may move, in points, and still only have been knocked."""
_FINGER_EVENTS = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP


def key_of(event: pygame.Event) -> Key | None:
    """Name a pressed key. A Latin letter goes by its label; digits and other scripts go by their place."""
    if pygame.K_a <= event.key <= pygame.K_z:
        name: str | None = chr(event.key)
    elif event.scancode in _KEYPAD_MOVES:
        has_digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # A Mac has no Num Lock.
        name = (_KEYPAD_DIGITS if has_digits else _KEYPAD_MOVES).get(event.scancode)
    else:
        name = (
            _DIGIT_PLACES.get(event.scancode)
            or _NAMED_KEYS.get(event.key)
            or _LETTER_PLACES.get(event.scancode)
        )
    if name is None:
        return None
    # Some layouts need Shift to reach these at all.
    held = event.mod & ~pygame.KMOD_SHIFT if name.isdigit() or name == "plus" else event.mod
    return Key("+".join((*(modifier for modifier, mask in _MODIFIERS if held & mask), name)))


def _is_question_mark(event: pygame.Event) -> bool:
    """Tell whether a key types the one mark that is needed while text input is off.

    The English key's place always works.
    """
    return bool(event.mod & pygame.KMOD_SHIFT) and (
        event.key in _QUESTION_KEYS or event.scancode == pygame.KSCAN_SLASH
    )


class Translator:
    def __init__(self) -> None:
        self.device = Device.DESK
        """The one that was used last."""
        self.pads = Pads()
        self._fingers = Fingers()
        self._pointer: Point = (0, 0)
        self._held_keys: set[int] = set()
        self._in_shortcut = False
        self._left_down = False
        self._release_lost = False
        self.wheel = WheelFilter()
        self._takes_text = True  # as pygame starts
        self._dropped_files: list[Path] = []
        self._dropped_lines: list[str] = []

    def take_dropped(self) -> list[Path | str]:
        """Return the files and the text dropped since the last call. X11 sends a text line by line."""
        files, text = self._dropped_files, "\n".join(self._dropped_lines)
        self._dropped_files, self._dropped_lines = [], []
        return [*files, text] if text.strip() else [*files]

    def take_text(self, field: pygame.Rect | None) -> None:
        """Switch text input on beside a field, given in points, or else off: it swallows letter keys."""
        if field and not self._takes_text:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()
        elif self._takes_text and not field:
            pygame.key.stop_text_input()
        self._takes_text = bool(field)

    def translate(self, event: pygame.Event, pixel_ratio: float, size: Size) -> Iterator[Event]:
        """Turn one of pygame's events into ours. `pixel_ratio` is the drawn pixels to a window's point."""
        if event.type == pygame.WINDOWFOCUSLOST:
            self._fingers.forget()
        if event.type in _FINGER_EVENTS:
            yield from self._pinch(event, size)
        elif getattr(event, "touch", False):
            yield from self._one_finger(event, pixel_ratio)
        else:
            is_moved = event.type == pygame.MOUSEMOTION and math.hypot(*getattr(event, "rel", ())) > _NUDGE
            if is_moved or event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
                self.device = Device.DESK
            yield from self._mouse_or_keys(event, pixel_ratio)
        for stroke in self.pads.translate(event):
            self.device = Device.PAD
            yield stroke

    def _one_finger(self, event: pygame.Event, pixel_ratio: float) -> Iterator[Event]:
        """Treat the first finger as the left button, as which SDL reports it too."""
        self.device = Device.FINGER
        if not self._fingers.are_pinching:
            yield from self._mouse_or_keys(event, pixel_ratio)
            if event.type == pygame.MOUSEBUTTONUP:
                yield Interrupted()

    def _pinch(self, event: pygame.Event, size: Size) -> Iterator[Event]:
        before = self._fingers.span
        self._fingers.follow(event, size)
        if (after := self._fingers.span) and not before:
            self._left_down = False
            yield Interrupted()
        elif before and after and event.type == pygame.FINGERMOTION:
            ((x, y), apart), (at, now_apart) = before, after
            yield Pinch(at, (at[0] - x, at[1] - y), now_apart / apart)

    def _scroll(self, event: pygame.Event, pixel_ratio: float) -> Iterator[Event]:
        """Turn a wheel event into steps and swipes. A trackpad's pinch comes with Ctrl, and is no swipe."""
        across, up = getattr(event, "precise_x", 0), getattr(event, "precise_y", event.y)
        begins = not self.wheel.is_swiping
        steps = self.wheel.steps(event.y, up, across)
        swiped = self.wheel.is_swiping and not pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if swiped:
            yield Swipe((-across * _SWIPE_POINTS * pixel_ratio, up * _SWIPE_POINTS * pixel_ratio), begins)
        if steps:
            yield Wheel(self._pointer, steps, self.wheel.is_repeat, swiped)

    def _mouse_or_keys(self, event: pygame.Event, pixel_ratio: float) -> Iterator[Event]:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            yield from self._lost_press(event)
            self._pointer = event.pos[0] * pixel_ratio, event.pos[1] * pixel_ratio
        match event.type:
            case pygame.MOUSEMOTION:
                yield Motion(self._pointer)
            case pygame.MOUSEBUTTONDOWN if event.button <= RIGHT_BUTTON:
                self._left_down |= event.button == LEFT_BUTTON
                yield Press(self._pointer, event.button, bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
            case pygame.MOUSEBUTTONUP if event.button <= RIGHT_BUTTON:
                self._left_down &= event.button != LEFT_BUTTON
                yield Release(self._pointer, event.button)
            case pygame.MOUSEWHEEL:
                yield from self._scroll(event, pixel_ratio)
            case pygame.WINDOWMINIMIZED:
                self._release_lost = self._left_down
            case pygame.KEYDOWN:
                key, repeated = key_of(event), event.scancode in self._held_keys
                self._held_keys.add(event.scancode)
                # On some layouts Ctrl+S also arrives as text. Ctrl with Alt is AltGr, which is meant to.
                self._in_shortcut = bool(event.mod & pygame.KMOD_CTRL) and not event.mod & pygame.KMOD_ALT
                selects = self._takes_text and key and key.chord in ("shift+left", "shift+right")
                if key and (not repeated or key.chord in _REPEATING or selects):
                    yield Key(key.chord, repeated)
                if not self._takes_text and _is_question_mark(event):
                    yield Typed("?")
                elif not self._takes_text and key and key.chord.isdigit() and not repeated:
                    yield Typed(key.chord)  # SDL sends no text now, and this digit may bring up a field.
            case pygame.KEYUP:
                self._held_keys.discard(event.scancode)
                self._in_shortcut = False
            case pygame.TEXTINPUT if self._takes_text and not self._in_shortcut:
                yield Typed(event.text)
            case pygame.TEXTEDITING:
                yield Composing(event.text)
            case pygame.DROPFILE if not event.file.startswith(("http://", "https://")):
                self._dropped_files.append(Path(event.file))
            case pygame.DROPFILE | pygame.DROPTEXT:
                self._dropped_lines.append(event.file if event.type == pygame.DROPFILE else event.text)

    def _lost_press(self, event: pygame.Event) -> Iterator[Press]:
        """Supply the press that SDL drops as a repeat, if it missed a release while minimised in a drag."""
        if not self._release_lost or (
            event.type == pygame.MOUSEMOTION and not pygame.mouse.get_pressed(desktop=True)[0]
        ):
            return
        self._release_lost = False
        if event.type != pygame.MOUSEBUTTONDOWN:
            yield Press(self._pointer, LEFT_BUTTON, shift=False)

"""Plays the game through real pygame events, finding things by the layout."""

import time
from dataclasses import replace

import pygame
from pygame import Event

from game.ui.text_field import TextField
from game.ui.widgets import Button, Card, Control, Label
from levels.reader import read

FRAME = 1 / 60
ETUDE_5 = "11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55"
ETUDE_5_SOLUTION = ["1R", "2R", "3U", "1D", "4R", "5U"]

_KEY_NAMES = {
    "enter": "return",
    "esc": "escape",
    "plus": "=",
    "minus": "-",
    "pageup": "page up",
    "pagedown": "page down",
}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


def key_events(chord):
    *modifiers, name = chord.split("+")
    scancode = pygame.KSCAN_1 + (int(name) - 1) % 10 if name.isdigit() else 0
    key, mod = pygame.key.key_code(_KEY_NAMES.get(name, name)), sum(_MODIFIERS[each] for each in modifiers)
    text = [Event(pygame.TEXTINPUT, text=name)] if len(chord) == 1 else []
    return [
        Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod),
        *text,
        Event(pygame.KEYUP, scancode=scancode),
    ]


def mouse(kind, at, button=1):
    return Event(kind, pos=(round(at[0]), round(at[1])), button=button)


def finger(kind, at, size, number=0):
    """As SDL reports a touch: the first finger is the mouse too, and is that first."""
    as_mouse = {pygame.FINGERDOWN: [pygame.MOUSEBUTTONDOWN], pygame.FINGERUP: [pygame.MOUSEBUTTONUP]}
    kinds = [pygame.MOUSEMOTION, *as_mouse.get(kind, [])] if number == 0 else []
    return [
        *(Event(each, pos=(round(at[0]), round(at[1])), button=1, touch=True) for each in kinds),
        Event(kind, touch_id=1, finger_id=number, x=at[0] / size[0], y=at[1] / size[1]),
    ]


def _label(control):
    if isinstance(control, Button):
        return control.action.label
    return control.prompt if isinstance(control, TextField) else control.label or control.options[0]


class Player:
    def __init__(self, app):
        self.app = app

    @property
    def scene(self):
        return self.app.scene

    @property
    def board(self):
        return self.scene.board

    @property
    def attempt(self):
        return self.scene.attempt

    def send(self, *events):
        self.app.step(FRAME, events)

    def wait(self, seconds, frame=0.1):
        for _ in range(round(seconds / frame)):
            self.app.step(frame, ())

    def settle(self):
        """Until every background job has answered."""
        deadline = time.monotonic() + 90
        while not self.app.jobs.idle:
            assert time.monotonic() < deadline, "a job never ended"
            time.sleep(0.005)
            self.app.jobs.deliver()
        self.send()

    def open(self, text):
        self.app.go.to_positions(read(text))
        self.send()

    def keys(self, *chords):
        for chord in chords:
            self.send(*key_events(chord))

    def type(self, text):
        self.send(Event(pygame.TEXTINPUT, text=text))

    def hover(self, at):
        self.send(mouse(pygame.MOUSEMOTION, at))

    def press(self, at, button=1):
        self.send(mouse(pygame.MOUSEMOTION, at), mouse(pygame.MOUSEBUTTONDOWN, at, button))

    def release(self, at, button=1):
        self.send(mouse(pygame.MOUSEMOTION, at), mouse(pygame.MOUSEBUTTONUP, at, button))

    def drag(self, start, end, button=1):
        self.press(start, button)
        self.release(end, button)

    def click(self, at, button=1):
        self.drag(at, at, button)

    def wheel(self, at, steps):
        self.send(mouse(pygame.MOUSEMOTION, at), Event(pygame.MOUSEWHEEL, y=steps))

    def drag_moves(self, moves):
        for move in moves:
            before = self.attempt.position
            for _ in range(20):
                self.drag(*self.board.gesture(move))
                if not hasattr(self.scene, "attempt") or self.attempt.position != before:
                    break

    def control(self, start):
        """The control with the shortest label, or identity, that begins so."""
        found = [
            (len(name), each)
            for each in self.app.widgets
            if isinstance(each, Control)
            for name in (_label(each), str(each.identity))
            if name.startswith(start)
        ]
        assert found, f"no {start!r} among {self.texts()}"
        return min(found, key=lambda pair: pair[0])[1]

    def change_settings(self, **changes):
        self.app.store.change_settings(replace(self.app.settings, **changes))

    def choose(self, *labels):
        for label in labels:
            self.app.double_click.update(1)  # Reading a label takes longer than a double click does.
            self.click(self.control(label).rect.center)

    def texts(self):
        """All that can be read on the screen."""
        widgets = [
            inner
            for each in self.app.widgets
            for inner in (each.content if isinstance(each, Card) else [each])
        ]
        labels = [each.text for each in widgets if isinstance(each, Label)]
        return [
            *labels,
            *(each.action.label for each in widgets if isinstance(each, Button)),
            self.app.toast.text,
        ]

    def sees(self, text):
        return any(text in each for each in self.texts())

    def resize(self, size):
        self.app.window.size = size
        pygame.event.clear()
        self.send()

    def tool(self, label):
        """From the drawer, which is opened if need be."""
        if not self.app.settings.drawer_open:
            self.choose("Tools")
        self.choose(label)

    def solve(self):
        """The moves of a Hashi's solution are split up, as a drag builds one bridge."""
        for move in self.scene.kind.solutions(self.attempt.position, 1)[0]:
            for part in move.split(";"):
                self.drag_moves([part] * (int(part[-1]) if "=" in part else 1))

    def leave(self):
        self.keys("esc", "backspace")

    def screenshot(self, path):
        pygame.image.save(self.app.window.get_surface(), path)

"""Input as scenes see it: pointer positions in drawn pixels, and keys and buttons as commands."""

from dataclasses import dataclass
from typing import ClassVar

import pygame

from effects.scenery import Point
from game.model.commands import Command, Device

LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT

CLICK_SLACK = 7
"""How far the pointer may move during a click, in design units."""

REPEAT_DELAY, REPEAT_SECONDS = 0.35, 0.06
"""When a key or a button that is held begins to repeat, and how often it then does."""

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True)
class Press:
    at: Point
    button: int
    shift: bool


@dataclass(frozen=True)
class Motion:
    at: Point


@dataclass(frozen=True)
class Release:
    at: Point
    button: int


@dataclass(frozen=True)
class Wheel:
    at: Point
    steps: int
    repeated: bool = False
    """Whether it is a later step of one swipe on a trackpad, which zooms on but turns no further page."""
    swiped: bool = False
    """Whether the same movement has also come as a `Swipe`."""


@dataclass(frozen=True)
class Swipe:
    """A movement of two fingers on a trackpad."""

    by: Point
    begins: bool


@dataclass(frozen=True)
class Pinch:
    """A movement of two fingers on the screen: their middle went `by` so much, to `at`, as they spread."""

    at: Point
    by: Point
    growth: float


@dataclass(frozen=True)
class Stroke:
    """A press of a key or a pad's button. Only typing goes by its chord: all else asks what it means."""

    chord: str
    """The key with its modifiers, such as `z`, `ctrl+z` or `shift+left`. Cmd counts as Ctrl."""
    repeated: bool = False
    """Whether it is sent again because it is held."""
    device: ClassVar[Device]

    @property
    def name(self) -> str:
        return self.chord.rpartition("+")[2]

    @property
    def way(self) -> tuple[int, int]:
        """The steps to the right and down, for a command that is bound to the arrows."""
        return ARROWS[self.name]

    @property
    def digit(self) -> int:
        """The number, for a command that is bound to the digits."""
        return int(self.name)

    def means(self, *commands: Command | None) -> bool:
        group = "arrows" if self.name in ARROWS else "digits" if self.name.isdigit() else self.name
        spellings = {self.chord, self.chord.removesuffix(self.name) + group}
        return any(spellings.intersection(each.bindings(self.device)) for each in commands if each)


class Key(Stroke):
    device = Device.DESK


class PadStroke(Stroke):
    device = Device.PAD


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has so far. It ends as `Typed`, or with an empty text."""

    text: str


@dataclass(frozen=True)
class Interrupted:
    """A sign that no release will come for a button that is down: the window or the scene has changed.

    It also follows a lifted finger, which leaves no pointer behind.
    """


Event = Press | Motion | Release | Wheel | Swipe | Pinch | Stroke | Typed | Composing | Interrupted

"""Where the window is, and whether it is full screen: remembered between runs and across renderers."""

import sys
from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame import Rect

from effects.scenery import Size
from game.shell import display, sdl
from game.storage.store import Store

_SETTLING_SECONDS = 0.3
"""How long a window has to rest to be believed: its size, place and state change one after another."""
_TALLEST_NOTCH = 48
"""The points by which a MacBook's full screen may lie below the top. A zoomed window lies lower still."""


def _covers(size: Size, monitor: Size) -> bool:
    return size[0] == monitor[0] and 0 <= monitor[1] - size[1] <= _TALLEST_NOTCH * (sys.platform == "darwin")


class _State(NamedTuple):
    rect: Rect
    monitor: int
    maximised: bool


class Placement:
    def __init__(self, store: Store, size: Size | None, *, fullscreen: bool) -> None:
        """Start where the window was left, unless a `size` is given."""
        self._store, saved, self.fullscreen = store, store.data.settings, fullscreen
        monitor = saved.monitor if 0 <= saved.monitor < pygame.display.get_num_displays() else 0
        room = sdl.usable_bounds(monitor)
        rect = Rect((0, 0), size or display.window_size(room)).move_to(center=room.center)
        if size is None and (left := _rect_from(saved.window)):
            rect = Rect(left.topleft, display.window_size(room, left.size)).clamp(display.below_title(room))
        self._windowed = _State(rect, monitor, saved.maximised and size is None)
        self._seen: _State | None = None
        self._seen_seconds = 0.0
        self._covered: bool | None = None
        self._returning = False
        """Whether the window has left full screen, and is not yet put back in its place."""

    @property
    def rect(self) -> Rect:
        """Where a new window goes. Full screen goes to the monitor that this is on."""
        return self._windowed.rect

    def apply(self, window: pygame.Window) -> None:
        """Put a window in its place. It has to be shown, since only then is the size of its frame known."""
        if not sdl.is_maximised(window):
            window.size, window.position = self.rect.size, self.rect.topleft
        if self._windowed.maximised:
            window.maximize()

    def switch(self, window: pygame.Window) -> None:
        self._seen_seconds, self._returning = 0, self.fullscreen
        self._set_fullscreen(window, not self.fullscreen)

    def follow(self, window: pygame.Window, dt: float) -> None:
        """Note where the window has settled. The window manager too can make it full screen."""
        now = _State(Rect(window.position, window.size), sdl.monitor_of(window), sdl.is_maximised(window))
        before = self._seen_seconds if now == self._seen else 0
        self._seen, self._seen_seconds = now, before + dt
        if not before < _SETTLING_SECONDS <= self._seen_seconds:
            return
        covered, self._covered = self._covered, _covers(now.rect.size, sdl.bounds(now.monitor).size)
        if covered is not None and covered != self._covered:
            self._set_fullscreen(window, self._covered)  # or SDL would take the next switch for no change
        if self._returning and not self.fullscreen:
            self.apply(window)
        else:
            self._remember(now)
        self._returning = False

    def _set_fullscreen(self, window: pygame.Window, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        self._store.change_settings(replace(self._store.data.settings, fullscreen=fullscreen))
        display.set_fullscreen(window, fullscreen)

    def _remember(self, now: _State) -> None:
        if self.fullscreen:
            now = now._replace(maximised=self._windowed.maximised)
        if self.fullscreen or now.maximised:
            now = now._replace(rect=self.rect.clamp(display.below_title(sdl.usable_bounds(now.monitor))))
        if now != self._windowed:
            self._windowed, saved = now, self._store.data.settings
            window = " ".join(map(str, now.rect))
            self._store.change_settings(
                replace(saved, window=window, monitor=now.monitor, maximised=now.maximised)
            )


def _rect_from(text: str) -> Rect | None:
    try:
        left, top, width, height = map(int, text.split())
        return Rect(left, top, width, height)
    except (ValueError, TypeError):
        return None  # Nothing is saved yet.

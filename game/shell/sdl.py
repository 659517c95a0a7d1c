"""The few calls of SDL that pygame does not offer."""

import ctypes
import sys
from ctypes import byref, c_char_p, c_int, c_void_p
from functools import cache
from pathlib import Path

import pygame

from effects.scenery import Size

_MAXIMISED = 0x80
"""The bit of SDL_WindowFlags for a maximised window."""


@cache
def library() -> ctypes.CDLL:
    # It must be the copy that pygame has loaded. Off Windows, a module's libraries are searched too.
    module = Path(pygame.base.__file__)
    sdl = ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))
    for name in ("GL_GetCurrentWindow", "GL_GetCurrentContext", "GL_GetProcAddress", "GetWindowFromID"):
        getattr(sdl, f"SDL_{name}").restype = c_void_p
    return sdl


def _pointer(window: pygame.Window) -> c_void_p:
    return c_void_p(library().SDL_GetWindowFromID(window.id))


def is_maximised(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_pointer(window)) & _MAXIMISED)


def monitor_of(window: pygame.Window) -> int:
    return max(int(library().SDL_GetWindowDisplayIndex(_pointer(window))), 0)


def bounds(monitor: int) -> pygame.Rect:
    library().SDL_GetDisplayBounds(monitor, rect := (c_int * 4)())
    return pygame.Rect(*rect)


def usable_bounds(monitor: int) -> pygame.Rect:
    """Return a monitor's area without the desktop's panels."""
    library().SDL_GetDisplayUsableBounds(monitor, rect := (c_int * 4)())
    return pygame.Rect(*rect) or bounds(monitor)


class SdlContext:
    """The context that is current as this is made. It also serves moderngl as a loader of functions."""

    def __init__(self) -> None:
        self._sdl = sdl = library()
        self._window = c_void_p(sdl.SDL_GL_GetCurrentWindow())
        self._context = c_void_p(sdl.SDL_GL_GetCurrentContext())

    def load_opengl_function(self, name: str) -> int:
        return self._sdl.SDL_GL_GetProcAddress(c_char_p(name.encode())) or 0

    def make_current(self) -> None:
        self._sdl.SDL_GL_MakeCurrent(self._window, self._context)

    def ask_for_vsync(self) -> bool:
        return bool(self._sdl.SDL_GL_SetSwapInterval(1) == 0)

    def size(self) -> Size:
        width, height = c_int(), c_int()
        self._sdl.SDL_GL_GetDrawableSize(self._window, byref(width), byref(height))
        return max(width.value, 1), max(height.value, 1)

    def refresh_rate(self) -> int:
        """Return the hertz of the display that the window is on, or 0 if that is not known."""
        display = self._sdl.SDL_GetWindowDisplayIndex(self._window)
        rates = pygame.display.get_desktop_refresh_rates()
        return int(rates[display]) if 0 <= display < len(rates) else 0

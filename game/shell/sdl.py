"""The few calls of SDL, for an OpenGL window, that pygame does not offer."""

import ctypes
import sys
from ctypes import byref, c_char_p, c_int, c_void_p
from pathlib import Path

import pygame

from effects.scenery import Size


class SdlContext:
    """The context that is current as this is made. It also serves moderngl as a loader of functions."""

    def __init__(self) -> None:
        # It must be the copy that pygame has loaded. Off Windows, a module's libraries are searched too.
        module = Path(pygame.base.__file__)
        self._sdl = sdl = ctypes.CDLL(
            str(module.with_name("SDL2.dll") if sys.platform == "win32" else module)
        )
        for function in (
            sdl.SDL_GL_GetCurrentWindow,
            sdl.SDL_GL_GetCurrentContext,
            sdl.SDL_GL_GetProcAddress,
        ):
            function.restype = c_void_p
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
        """Of the display that the window is on, in hertz; 0 if it is not known."""
        display, rates = (
            self._sdl.SDL_GetWindowDisplayIndex(self._window),
            pygame.display.get_desktop_refresh_rates(),
        )
        return int(rates[display]) if 0 <= display < len(rates) else 0

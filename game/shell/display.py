"""The display, and the window on it. A window is made hidden, so that one can be tried unseen."""

import os
import sys
from pathlib import Path

import pygame
from pygame import Rect

from effects.scenery import Size
from game.art.timber import log
from game.shell import sdl
from game.ui.events import REPEAT_DELAY, REPEAT_SECONDS
from solver.errors import BadInput
from solver.messages import say

WINDOWED_SIZE = (1280, 720)
_SMALLEST_SIZE = (600, 600)
_TITLE_HEIGHT = 32
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_GPU_DEVICES = ("dri/render*", "nvidia*", "dxg")  # The last is Windows' own, under WSL.
_OPENGL = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 3,
    pygame.GL_CONTEXT_MINOR_VERSION: 3,
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
    pygame.GL_CONTEXT_FLAGS: pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG,  # which macOS demands
    pygame.GL_DEPTH_SIZE: 0,
} | dict.fromkeys((pygame.GL_RED_SIZE, pygame.GL_GREEN_SIZE, pygame.GL_BLUE_SIZE), 8)
_ANY_OPENGL = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 2,
    pygame.GL_CONTEXT_MINOR_VERSION: 1,
    pygame.GL_CONTEXT_PROFILE_MASK: 0,
    pygame.GL_CONTEXT_FLAGS: 0,
}
"""SDL's own defaults. The context that it makes for a plain window on Wayland fails if it inherits ours."""


def start() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # The system draws an input method's candidates, and the text field what is composed.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    if os.environ.get("WAYLAND_DISPLAY"):
        # SDL would prefer X11, whose picture Wayland blurs as it scales it.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    # Without this, the click that brings the window to the front is lost.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(say("There is no display to play on: {reason}.", reason=str(error))) from error
    pygame.display.set_allow_screensaver(True)
    pygame.key.set_repeat(round(1000 * REPEAT_DELAY), round(1000 * REPEAT_SECONDS))
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput(say("There is no display to play on. Start Millpond from a desktop session."))
    if driver == "x11" and sys.platform == "linux":
        # With no GPU, SDL would present through emulated OpenGL, at ten times the cost.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def leave_wayland() -> bool:
    """Start again on X11, if this is Wayland, where SDL needs OpenGL even to show the processor's picture."""
    if pygame.display.get_driver() != "wayland":
        return False
    pygame.display.quit()
    os.environ["SDL_VIDEODRIVER"] = "x11"
    start()
    return True


def may_have_gpu() -> bool:
    """Tell whether there may be a GPU, which on Linux has a device file.

    Asking OpenGL instead would load an emulator of 70 MB for good.
    """
    return sys.platform != "linux" or any(any(Path("/dev").glob(name)) for name in _GPU_DEVICES)


def below_title(room: Rect) -> Rect:
    """Return where a window can be so that its title bar stays on the desktop."""
    return Rect(room.left, room.top + _TITLE_HEIGHT, room.width, room.height - _TITLE_HEIGHT)


def window_size(room: Rect, wanted: Size = WINDOWED_SIZE) -> Size:
    """Return the nearest size to the wanted one that is enough for the game and fits the desktop."""
    width, height = map(min, map(max, wanted, _SMALLEST_SIZE), below_title(room).size)
    return width, height


def plain_window(rect: Rect, *, fullscreen: bool) -> pygame.Window:
    """Open a window for the processor to draw in, or raise pygame.error."""
    if pygame.display.get_driver() == "wayland":
        # SDL shows it through OpenGL there, and would crash rather than report that there is none.
        pygame.Window(size=(1, 1), hidden=True, opengl=True).destroy()
    return _window(rect, fullscreen, opengl=False)


def opengl_window(rect: Rect, *, fullscreen: bool) -> pygame.Window:
    """Open a window with an OpenGL 3.3 context, or raise pygame.error."""
    _ask_for(_OPENGL)
    try:
        return _window(rect, fullscreen, opengl=True)
    finally:
        _ask_for(_ANY_OPENGL)


def _ask_for(attributes: dict[int, int]) -> None:
    for attribute, value in attributes.items():
        pygame.display.gl_set_attribute(attribute, value)


def _window(rect: Rect, fullscreen: bool, opengl: bool) -> pygame.Window:
    flags = {"resizable": True, "allow_high_dpi": True, "hidden": True}
    window = pygame.Window(
        "Millpond", rect.size, rect.topleft, fullscreen_desktop=fullscreen, opengl=opengl, **flags
    )
    window.minimum_size = window_size(sdl.usable_bounds(sdl.monitor_of(window)), _SMALLEST_SIZE)
    window.set_icon(pygame.transform.rotozoom(log(64, 28), 40, 1))
    return window


def set_fullscreen(window: pygame.Window, fullscreen: bool) -> None:
    if fullscreen:
        window.set_fullscreen(desktop=True)
    else:
        window.set_windowed()

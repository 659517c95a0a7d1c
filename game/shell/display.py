"""The one window."""

import os
import sys

import pygame

from game.art.timber import log
from solver.errors import BadInput

WINDOWED_SIZE = (1280, 720)
_SMALLEST_SIZE = (600, 600)
_UNSEEN_DRIVERS = ("offscreen", "dummy")


def open_window(size: tuple[int, int] | None, *, fullscreen: bool) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Without this, the click that brings the window to the front is lost.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"There is no display to play on: {error}.") from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput("There is no display to play on. Start Millpond from a desktop session.")
    if driver == "x11" and sys.platform == "linux":
        # With no GPU, SDL would present through emulated OpenGL, at ten times the cost.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    desktop = pygame.display.get_desktop_sizes()[0]
    width, height = size or map(min, WINDOWED_SIZE, desktop)
    size = max(width, _SMALLEST_SIZE[0]), max(height, _SMALLEST_SIZE[1])
    try:
        window = pygame.Window(
            "Millpond", size, resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
        )
    except pygame.error as error:
        raise BadInput(f"A window of {size[0]}×{size[1]} cannot be opened: {error}.") from error
    window.minimum_size = _SMALLEST_SIZE
    window.set_icon(pygame.transform.rotozoom(log(64, 28), 40, 1))
    return window


def set_fullscreen(window: pygame.Window, fullscreen: bool) -> None:
    if fullscreen:
        window.set_fullscreen(desktop=True)
    else:
        window.set_windowed()

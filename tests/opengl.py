"""OpenGL without a display, as Mesa emulates it."""

import os
from contextlib import contextmanager

import numpy as np
import pygame
import pytest

from game.shell import display


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")


@contextmanager
def offscreen_display():
    """SDL's offscreen driver gives OpenGL through EGL, which its dummy driver does not."""
    pygame.display.quit()
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("SDL_VIDEODRIVER", "offscreen")
            patch.setenv("LIBGL_ALWAYS_SOFTWARE", "1")
            patch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
            try:
                display.start()
                display.opengl_window(pygame.Rect(0, 0, 64, 64), fullscreen=False).destroy()
            except pygame.error as error:
                lacking(f"Mesa's EGL ({error})")
            yield
    finally:
        pygame.display.quit()
        pygame.display.init()


def drawn(renderer, size, quality, draw):
    """Rows of RGB from the top, of what `draw` gives the renderer in one frame."""
    context = renderer.device.context
    target = context.simple_framebuffer(size)
    with renderer.frame(target, size, quality):
        target.clear()
        draw(renderer)
    data = target.read()
    context.screen.use()  # Before the target is freed.
    assert context.error == "GL_NO_ERROR"
    return np.frombuffer(data, np.uint8).reshape(size[1], size[0], 3)[::-1].astype(int)

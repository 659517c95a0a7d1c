"""An OpenGL window and its renderer. Only this part of the game imports moderngl."""

import inspect
import time
import traceback
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import moderngl
import pygame

from effects.quality import Quality
from effects.render.gpu.renderer import GpuRenderer
from effects.scenery import Size
from game.shell.output import FRAME_SECONDS, OpenGlFailed, Output
from game.shell.pacing import pictures_to_a_frame
from game.shell.sdl import SdlContext

_VERSION = 330
_EMULATORS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic")
_TIMERS = 4  # A timer is read this many frames late, by when the answer needs no waiting for.
_KINDS_OF_ERROR = 8
_CHECK_FRAMES = 60  # Asking the driver for errors can stall it, so it is not asked every frame.


def is_emulated(renderer_name: str) -> bool:
    return any(word in renderer_name.lower() for word in _EMULATORS)


class Context:
    """The context of a window that has just been made."""

    def __init__(self) -> None:
        with _as_failure():
            self.sdl = SdlContext()
            moderngl.init_context(self.sdl)
            self.gl = moderngl.get_context()
            if self.gl.version_code < _VERSION:
                raise OpenGlFailed("OpenGL is older than 3.3")
            self.is_emulated = is_emulated(self.gl.info["GL_RENDERER"])
            # `info` asks for things that plain 3.3 lacks. Reading the errors that this leaves clears them.
            for _ in range(_KINDS_OF_ERROR):
                _ = self.gl.error


class OpenGlOutput(Output):
    renderer: GpuRenderer

    def __init__(self, window: pygame.Window, context: Context) -> None:
        self.window, self.context = window, context
        with _as_failure():
            self.renderer = GpuRenderer(context.gl)
            self._timers = deque(context.gl.query(time=True) for _ in range(_TIMERS))
        self._frames = 0

    @property
    def size(self) -> Size:
        return self.context.sdl.size()

    def show(self) -> None:
        super().show()
        # The window before this one may have had a context of SDL's own, which was made current to close it.
        self.context.sdl.make_current()
        self._waits_for_display = self.context.sdl.ask_for_vsync()

    @contextmanager
    def frame(self, quality: Quality) -> Iterator[None]:
        try:
            with self._timers[0], self.renderer.frame(self.context.gl.screen, self.size, quality):
                yield
        except Exception as error:
            if not _arose_in_the_renderer(error):
                raise
            raise OpenGlFailed(repr(error)) from error
        with _as_failure():
            self._present()
            if self._frames % _CHECK_FRAMES == 0:
                self._check()
        self._frames += 1

    def finish(self) -> None:
        """Wait for the GPU, since Mesa can deadlock if its context is closed with work under way."""
        self.context.sdl.make_current()
        self.context.gl.finish()

    def _present(self) -> None:
        started = time.perf_counter()
        self.window.flip()
        # Many drivers wait for the display not in the flip, but when the next picture is first touched.
        self.context.gl.screen.clear(alpha=1.0)
        self._timers.rotate(-1)
        if self._frames >= _TIMERS:
            self.gpu_seconds = self._timers[0].elapsed / 1e9
        self.waited_seconds = time.perf_counter() - started

    def _check(self) -> None:
        if (error := self.context.gl.error) != "GL_NO_ERROR":
            raise OpenGlFailed(error)
        rate = self.context.sdl.refresh_rate()  # The window may have moved to another display.
        pictures = pictures_to_a_frame(rate)
        self.frame_seconds = pictures / rate if rate else FRAME_SECONDS
        self.has_vsync = self._waits_for_display and pictures == 1


def _arose_in_the_renderer(error: Exception) -> bool:
    """Tell the renderer's errors from a scene's, which pass only through its context managers."""
    return isinstance(error, moderngl.Error) or any(
        frame.f_globals["__name__"].startswith(("effects.render.gpu", "moderngl"))
        and not frame.f_code.co_flags & inspect.CO_GENERATOR
        for frame, _ in traceback.walk_tb(error.__traceback__)
    )


@contextmanager
def _as_failure() -> Iterator[None]:
    """Turn any error into OpenGlFailed: a driver's faults reach Python as errors of every type."""
    try:
        yield
    except Exception as error:
        raise OpenGlFailed(str(error)) from error

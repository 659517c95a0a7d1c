"""Which renderer draws, and what happens when OpenGL lets the game down."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import pygame

from effects.quality import Quality
from effects.scenery import Size
from game.model.settings import RendererChoice
from game.shell import display
from game.shell.output import OpenGlFailed, Output, SurfaceOutput
from game.shell.placement import Placement
from game.storage.store import Store

MARKER = "starting-opengl"
"""A file that is in the data folder from just before OpenGL starts until it has drawn a few frames."""
_TRIAL_FRAMES = 5
_SLOW_SECONDS, _SLOW_FRAMES = 1 / 20, 100
"""Auto gives up on a GPU that takes this long at the lowest quality, so many frames in a row."""


class Graphics:
    """A window is either for OpenGL or not, so a change of renderer is a change of window."""

    def __init__(self, store: Store, size: Size | None, choice: RendererChoice, *, fullscreen: bool) -> None:
        self._store, self._marker = store, store.folder / MARKER
        self.notice = ""
        """What the player has yet to be told."""
        self._emulated = False
        self._trial_frames = self._slow_frames = 0
        self.choice = self._choice_after_crash() or choice
        display.start()
        self.placement = Placement(store, size)
        self.output: Output = self._try_opengl(fullscreen) or self._surface(fullscreen)
        self._show(fullscreen)

    @property
    def uses_opengl(self) -> bool:
        return not isinstance(self.output, SurfaceOutput)

    def choose(self, choice: RendererChoice, *, fullscreen: bool) -> None:
        if choice is self.choice:
            return
        self.choice = choice
        if not self.uses_opengl:
            if output := self._try_opengl(fullscreen):
                self._change_to(output, fullscreen)
        elif choice is RendererChoice.CPU or (choice is RendererChoice.AUTO and self._emulated):
            self._leave_opengl(fullscreen)

    @contextmanager
    def frame(self, quality: Quality, *, fullscreen: bool) -> Iterator[None]:
        """A frame in which OpenGL fails is dropped, and the processor draws the next."""
        try:
            with self.output.frame(quality):
                yield
        except OpenGlFailed as failure:
            self._report(failure)
            self._leave_opengl(fullscreen)
        if self._trial_frames == 1:
            self._end_trial()
        self._trial_frames = max(self._trial_frames - 1, 0)
        is_slow = quality is Quality.LOW and self.output.gpu_seconds > _SLOW_SECONDS
        self._slow_frames = self._slow_frames + 1 if is_slow else 0
        if self._slow_frames >= _SLOW_FRAMES and self.choice is RendererChoice.AUTO:
            self._say("The graphics card is too slow for the water, so the processor is drawing.")
            self._leave_opengl(fullscreen)

    def close(self) -> None:
        self.output.finish()
        self._end_trial()

    def _choice_after_crash(self) -> RendererChoice | None:
        """CPU, if the last run left its marker. That is saved, or every second start would crash."""
        try:
            self._marker.unlink()
        except OSError:
            return None  # There is no marker, or none that this folder lets us keep up to date.
        self._store.change_settings(replace(self._store.data.settings, renderer=RendererChoice.CPU))
        self._say("Last time the game stopped while starting OpenGL. Renderer in Settings is now CPU.")
        return RendererChoice.CPU

    def _try_opengl(self, fullscreen: bool) -> Output | None:
        if self.choice is RendererChoice.CPU or (
            self.choice is RendererChoice.AUTO and not display.may_have_gpu()
        ):
            return None
        with suppress(OSError):  # The store tells the player about a folder that cannot be written.
            self._marker.touch()
        output = None
        try:
            output = self._open_opengl(fullscreen)
        except OpenGlFailed as failure:
            self._report(failure)
        finally:
            if output is None:
                self._end_trial()
        self._trial_frames = _TRIAL_FRAMES if output else 0
        return output

    def _open_opengl(self, fullscreen: bool) -> Output | None:
        """Under Auto, OpenGL that is missing, old or emulated is no failure: the answer is just None."""
        window, output, is_suitable = None, None, self.choice is RendererChoice.GPU
        try:
            window = display.opengl_window(self.placement.rect, fullscreen=fullscreen)
            from game.shell import opengl  # The CPU renderer neither needs moderngl nor waits for it.

            context = opengl.Context()
            self._emulated = context.is_emulated
            is_suitable = is_suitable or not context.is_emulated
            if is_suitable:
                output = opengl.OpenGlOutput(window, context)
        except (OpenGlFailed, pygame.error, ImportError) as error:
            if is_suitable:
                raise OpenGlFailed(str(error)) from error
        finally:
            if window and not output:
                window.destroy()
        return output

    def _leave_opengl(self, fullscreen: bool) -> None:
        self._end_trial()
        self._change_to(self._surface(fullscreen), fullscreen)

    def _change_to(self, output: Output, fullscreen: bool) -> None:
        self.output.finish()
        self.output.window.destroy()
        self.output = output
        self._show(fullscreen)

    def _surface(self, fullscreen: bool) -> Output:
        return SurfaceOutput(display.plain_window(self.placement.rect, fullscreen=fullscreen))

    def _show(self, fullscreen: bool) -> None:
        self.output.show()
        if not fullscreen:
            self.placement.apply(self.output.window)

    def _end_trial(self) -> None:
        with suppress(OSError):  # It was never made.
            self._marker.unlink()

    def _report(self, failure: OpenGlFailed) -> None:
        self._say("OpenGL did not work, so the processor is drawing.", str(failure).strip())

    def _say(self, notice: str, cause: str = "") -> None:
        self.notice = notice
        print(f"millpond: {notice} {cause}".rstrip(), file=sys.stderr)

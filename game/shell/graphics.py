"""Which renderer draws and at what quality, and what happens when OpenGL lets the game down."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import pygame

from effects.quality import Quality
from effects.scenery import Size
from game.model.settings import RendererChoice, WaterQuality
from game.shell import display
from game.shell.governor import Frame, Governor
from game.shell.output import OpenGlFailed, Output, SurfaceOutput
from game.shell.placement import Placement
from game.shell.trial import Trial
from game.storage.store import Store
from solver.errors import BadInput
from solver.messages import say


class Graphics:
    """The owner of the choice of renderer. A window is for OpenGL or not, so a change opens a new one."""

    def __init__(self, store: Store, size: Size | None, choice: RendererChoice, *, fullscreen: bool) -> None:
        """Open the window. `choice` and `fullscreen` are saved only when the player changes them."""
        self._store, self._trial, self.choice = store, Trial(store.folder), choice
        self.notice = ""
        """What the player has yet to be told."""
        self._emulated = False
        if self._trial.last_one_crashed():
            self._keep_choice(RendererChoice.CPU)  # or every second start would crash
            self._say(
                say("Last time the game stopped while starting OpenGL. Renderer in Settings is now CPU.")
            )
        display.start()
        self.placement = Placement(store, size, fullscreen=fullscreen)
        self._show(self._try_opengl())

    @property
    def uses_opengl(self) -> bool:
        return not isinstance(self.output, SurfaceOutput)

    @property
    def fullscreen(self) -> bool:
        return self.placement.fullscreen

    @property
    def quality(self) -> Quality:
        chosen = self._store.data.settings.quality
        return self._governor.quality if chosen is WaterQuality.AUTO else Quality(chosen)

    def switch_fullscreen(self) -> None:
        self.placement.switch(self.output.window)

    def choose(self, choice: RendererChoice) -> None:
        self._keep_choice(choice)
        if not self.uses_opengl:
            if output := self._try_opengl():
                self._change_to(output)
        elif choice is RendererChoice.CPU or (choice is RendererChoice.AUTO and self._emulated):
            self._change_to(None)

    def follow_window(self, dt: float) -> None:
        """Take in what the window manager has done, once a frame."""
        self.placement.follow(self.output.window, dt)
        if self._governed != self._screen_name:
            self._govern(self._governor.quality)

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Show what is drawn within. If OpenGL fails, the frame is lost and the processor draws the next."""
        try:
            with self.output.frame(self.quality):
                yield
        except OpenGlFailed as failure:
            self._report(failure)
            self._change_to(None)
        self._trial.note_frame()

    def note_frame(self, seconds: float, interval: float) -> None:
        """Judge a frame that took so many `seconds`, and began `interval` after the one before."""
        output, settings, before = self.output, self._store.data.settings, self._governor.quality
        if settings.quality is not WaterQuality.AUTO:
            return
        busy = max(seconds - output.waited_seconds, output.gpu_seconds)
        if (quality := self._governor.observe(Frame(busy, interval, output.frame_seconds))) is not before:
            found = settings.found_qualities | {self._governed: quality.value}
            self._store.change_settings(replace(settings, found_qualities=found))
        if self._governor.is_hopeless and self.uses_opengl and self.choice is RendererChoice.AUTO:
            self._say(say("The graphics card is too slow for the water, so the processor is drawing."))
            self._change_to(None)

    def close(self) -> None:
        self.output.finish()
        self._trial.end()

    @property
    def _screen_name(self) -> str:
        width, height = self.output.size
        return f"{'gpu' if self.uses_opengl else 'cpu'} {width}x{height}"

    def _govern(self, otherwise: Quality) -> None:
        """Start from the quality that was found for this renderer and size, if one was."""
        self._governed = self._screen_name
        found = self._store.data.settings.found_qualities.get(self._governed)
        self._governor = Governor(next((each for each in Quality if each == found), otherwise))

    def _keep_choice(self, choice: RendererChoice) -> None:
        self.choice = choice
        self._store.change_settings(replace(self._store.data.settings, renderer=choice))

    def _try_opengl(self) -> Output | None:
        if self.choice is RendererChoice.CPU or (
            self.choice is RendererChoice.AUTO and not display.may_have_gpu()
        ):
            return None
        self._trial.begin()
        output = None
        try:
            output = self._open_opengl()
        except OpenGlFailed as failure:
            self._report(failure)
        except ImportError as error:
            self._say(
                say("The processor is drawing, since OpenGL needs moderngl, which this system lacks."), error
            )
        if output is None:
            self._trial.end()
        return output

    def _open_opengl(self) -> Output | None:
        """Open a hidden OpenGL window. Under Auto, OpenGL that is missing, old or emulated gives None."""
        from game.shell import opengl  # The CPU renderer neither needs moderngl nor waits for it.

        window, output, is_suitable = None, None, self.choice is RendererChoice.GPU
        try:
            window = display.opengl_window(self.placement.rect, fullscreen=self.fullscreen)
            context = opengl.Context()
            self._emulated = context.is_emulated
            is_suitable = is_suitable or not context.is_emulated
            if is_suitable:
                output = opengl.OpenGlOutput(window, context)
        except (OpenGlFailed, pygame.error) as error:
            if is_suitable:
                raise OpenGlFailed(str(error)) from error
        finally:
            if window and not output:
                window.destroy()
        return output

    def _change_to(self, opengl: Output | None) -> None:
        if opengl is None:
            self._trial.end()
        self.output.finish()
        self.output.window.destroy()
        self._show(opengl)

    def _show(self, opengl: Output | None) -> None:
        """Show the OpenGL window or, without one, a window for the processor."""
        try:
            self.output: Output = opengl or SurfaceOutput(
                display.plain_window(self.placement.rect, fullscreen=self.fullscreen)
            )
            self.output.show()
        except pygame.error as error:
            if opengl:
                self._report(error)
                self._change_to(None)
            elif display.leave_wayland():
                self._show(None)
            else:
                raise BadInput(say("A window cannot be opened: {reason}.", reason=str(error))) from error
            return
        if not self.fullscreen:
            self.placement.apply(self.output.window)
        self._govern(Quality.HIGH)

    def _report(self, failure: Exception) -> None:
        self._say(say("OpenGL did not work, so the processor is drawing."), failure)

    def _say(self, notice: str, cause: object = "") -> None:
        self.notice = notice
        print(f"millpond: {notice} {cause}".rstrip(), file=sys.stderr)

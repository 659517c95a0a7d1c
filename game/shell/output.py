"""A window together with the renderer that draws in it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import pygame

from effects.quality import Quality
from effects.render.cpu.renderer import CpuRenderer
from effects.render.renderer import Renderer
from effects.scenery import Size

FRAME_SECONDS = 1 / 60


class OpenGlFailed(Exception):
    """A failure of OpenGL, with its cause as the message."""


class Output(ABC):
    window: pygame.Window
    renderer: Renderer
    frame_seconds = FRAME_SECONDS
    """The time from one frame to the next."""
    has_vsync = False
    """Whether the display sets the pace, with a frame for each of its pictures."""
    waited_seconds = 0.0
    """How long the last frame waited for the display."""
    gpu_seconds = 0.0
    """How long the GPU worked on a recent frame."""

    @property
    @abstractmethod
    def size(self) -> Size:
        """The size in pixels, of which a high-density display has more than the window has points."""

    @abstractmethod
    def frame(self, quality: Quality) -> AbstractContextManager[None]:
        """Show what the renderer draws within this. It may raise OpenGlFailed."""

    def show(self) -> None:
        self.window.show()

    @abstractmethod
    def finish(self) -> None:
        """Wait until all is drawn, so that the window can be closed."""


class SurfaceOutput(Output):
    """The processor's window. It keeps to 60 frames a second, since each further one would cost dear."""

    renderer: CpuRenderer

    def __init__(self, window: pygame.Window) -> None:
        self.window = window
        self.renderer = CpuRenderer(pygame.Surface((0, 0)))  # A window's own is asked for once it is shown.

    @property
    def size(self) -> Size:
        return self.window.get_surface().size

    def show(self) -> None:
        super().show()
        self.renderer.surface = self.window.get_surface()

    @contextmanager
    def frame(self, quality: Quality) -> Iterator[None]:
        self.renderer.surface = self.window.get_surface()
        yield
        self.window.flip()

    def finish(self) -> None:
        """Do nothing, since the processor has drawn a frame by the time that it ends."""

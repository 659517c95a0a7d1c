"""The state of the window, which the shell keeps up to date for the scenes and the boards."""

from dataclasses import dataclass

from game.model.settings import RendererChoice
from game.ui.layout import Layout


@dataclass
class Screen:
    layout: Layout
    fullscreen: bool
    renderer: RendererChoice
    """As chosen for this run, in Settings or on the command line. The shell follows a change."""
    focused: bool = True

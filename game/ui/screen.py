"""The state of the window, which the shell keeps up to date for the scenes and the boards."""

from dataclasses import dataclass

from game.ui.layout import Layout


@dataclass
class Screen:
    layout: Layout
    focused: bool = True

"""The state of the window and its input, which the shell keeps up to date for the scenes and the boards."""

from dataclasses import dataclass

from game.model.commands import Device
from game.ui.layout import Layout
from game.ui.pads import Pads


@dataclass
class Screen:
    layout: Layout
    pads: Pads
    focused: bool = True
    device: Device = Device.DESK
    """The one that was used last."""
    language_for_this_run: str | None = None
    """The language from the command line, which holds until one is chosen in Settings."""

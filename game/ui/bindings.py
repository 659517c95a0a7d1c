"""Names the keys and the buttons of commands, for the device in the player's hands."""

import sys
from collections.abc import Iterable
from functools import cache, reduce

from game.model.commands import Command, Device, Usage
from solver.messages import laid_out, say, say_in, side_by_side

_KEYS = {
    "ctrl": "Cmd" if sys.platform == "darwin" else say_in("key", "Ctrl"),
    "shift": say_in("key", "Shift"),
    "enter": say_in("key", "Enter"),
    "space": say_in("key", "Space"),
    "backspace": say_in("key", "Backspace"),
    "delete": say_in("key", "Delete"),
    "pageup": say_in("key", "Page Up"),
    "pagedown": say_in("key", "Page Down"),
    "up": say_in("key", "Up"),
    "arrows": say_in("key", "Arrows"),
    "digits": say_in("key", "A digit"),
    "plus": "+",
    "minus": "−",
}
_BUTTONS = {
    "arrows": say("Left stick"),
    "right-stick+arrows": say("Right stick"),
    "left-click": "L3",
    "right-click": "R3",
    "start": "Start",
    "view": "Select",
}
"""The names of the buttons that do not go by their letters, as on an Xbox pad."""


@cache
def name_of(binding: str, device: Device) -> str:
    if device is Device.PAD:
        return _BUTTONS.get(binding, binding.upper())
    return side_by_side((_KEYS.get(part, part.capitalize()) for part in binding.split("+")), "+")


def first_name(command: Command | None, device: Device) -> str:
    """Name the key or the button to teach, or nothing if the device has none."""
    bindings = command.bindings(device) if command else ()
    return name_of(bindings[0], device) if bindings else ""


def all_names(command: Command | None, device: Device) -> str:
    names = [name_of(binding, device) for binding in command.bindings(device)] if command else []
    return reduce(lambda one, other: say("{one} or {other}", one=one, other=other), names) if names else ""


def with_names(tip: str, command: Command | None, device: Device) -> str:
    names = all_names(command, device)
    return laid_out("{tip}  ({keys})", tip=tip, keys=names) if names else tip


def usage_rows(usages: Iterable[Usage], device: Device) -> list[tuple[str, str]]:
    """Return how each thing is done with the device, and what it does."""
    rows: list[tuple[str, str]] = []
    for usage in usages:
        by_hand = {Device.DESK: usage.mouse, Device.FINGER: usage.finger}.get(device, "")
        names = side_by_side((first_name(command, device) for command in usage.commands), ", ")
        if (by_hand or names) and usage.only in (None, device):
            rows.append((side_by_side((by_hand, names), "; "), usage.does))
    return rows

"""The buttons for marks, pencil marks and trials."""

from collections.abc import Callable
from functools import partial

from game.boards.hashi.gestures import Gestures, Intent
from game.boards.hashi.painter import trial_colour
from game.ui.blocks import Note
from game.ui.widgets import Action
from solver.hashi.notes import KEEP, RETURN, TRY, trials
from solver.hashi.rules import Position

_MODES = {
    Intent.CYCLE: ("Marks", "close", "Make clicks set no-bridge marks; again for pencil marks"),
    Intent.MARK: ("Marks", "close", "Clicks set no-bridge marks and locks. Next: pencil marks"),
    Intent.PENCIL: ("Pencil", "edit", "Clicks set at most one, then at least one. Next: bridges"),
}
"""One button goes round them all, with this label, icon and tip."""


def mode_tool(gestures: Gestures) -> Action:
    def switch() -> None:
        modes = list(_MODES)
        gestures.mode = modes[(modes.index(gestures.mode) + 1) % len(modes)]

    label, icon, tip = _MODES[gestures.mode]
    return Action(label, switch, icon, ("m",), tip, on=gestures.mode is not Intent.CYCLE, id="marks")


def trial_tool(position: Position, play: Callable[[str], None]) -> Action:
    tip = "Begin a trial, which you can keep or return from"
    return Action("Trial", partial(play, TRY), "flag", ("k",), tip, not position.won, id="trial")


def trial_note(position: Position, play: Callable[[str], None]) -> Note | None:
    depth = len(trials(position))
    if not depth or position.won:
        return None
    actions = (
        Action("Return", partial(play, RETURN), "", ("b",), "Go back to where it began", id="return"),
        Action("Keep", partial(play, KEEP), "", ("j",), "End it, and keep its bridges", id="keep"),
    )
    return Note(f"Trial {depth}", trial_colour(depth), actions)

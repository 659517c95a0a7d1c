"""The buttons for marks, pencil marks and trials."""

from collections.abc import Callable
from functools import partial

from game.boards.hashi.gestures import Gestures, Intent
from game.boards.hashi.painter import trial_colour
from game.model.commands import Command
from game.ui.blocks import Note
from game.ui.theme import AMBER
from game.ui.widgets import Action
from solver.hashi.notes import KEEP, RETURN, TRY, trials
from solver.hashi.rules import Position
from solver.messages import say, side_by_side

_MODES = {
    Intent.CYCLE: (say("Marks"), "close", say("Set no-bridge marks; again for pencil marks")),
    Intent.MARK: (
        say("Marks"),
        "close",
        say("You are setting no-bridge marks and locks. Next: pencil marks"),
    ),
    Intent.PENCIL: (
        say("Pencil"),
        "edit",
        say("You are noting at most one, then at least one. Next: bridges"),
    ),
}
"""The label, icon and tip of the one button that goes round the modes."""
_REMINDERS = {
    Intent.MARK: say("You are setting marks and locks."),
    Intent.PENCIL: say("You are setting pencil marks."),
}


def mode_tool(gestures: Gestures) -> Action:
    def switch() -> None:
        modes = list(_MODES)
        gestures.mode = modes[(modes.index(gestures.mode) + 1) % len(modes)]

    label, icon, tip = _MODES[gestures.mode]
    return Action(label, switch, icon, Command.MODE, tip, on=gestures.mode is not Intent.CYCLE, id="marks")


def standing_note(gestures: Gestures, position: Position, play: Callable[[str], None]) -> Note | None:
    """Tell of an open trial, and of a mode that does not build, with the buttons that end each."""

    def build() -> None:
        gestures.mode = Intent.CYCLE

    if position.won:
        return None
    trial = _trial_note(position, play)
    if gestures.mode is Intent.CYCLE:
        return trial
    reminder = _REMINDERS[gestures.mode]
    back = Action(
        say("Bridges"),
        build,
        "bridges",
        Command.MODE,
        say("Build again, or go round the modes"),
        listens=False,
        id="build",
    )
    if trial:
        return Note(side_by_side((trial.text, reminder), "\n"), trial.colour, (*trial.actions, back))
    return Note(reminder, AMBER, (back,))


def trial_tool(position: Position, play: Callable[[str], None]) -> Action:
    tip = say("Begin a trial, which you can keep or return from")
    return Action(say("Trial"), partial(play, TRY), "flag", Command.TRIAL, tip, not position.won, id="trial")


def _trial_note(position: Position, play: Callable[[str], None]) -> Note | None:
    depth = len(trials(position))
    if not depth:
        return None
    actions = (
        Action(
            say("Return"),
            partial(play, RETURN),
            "",
            Command.RETURN_FROM_TRIAL,
            say("Go back to where it began"),
            id="return",
        ),
        Action(
            say("Keep"),
            partial(play, KEEP),
            "",
            Command.KEEP_TRIAL,
            say("End it, and keep its bridges"),
            id="keep",
        ),
    )
    return Note(say("Trial {depth}", depth=depth), trial_colour(depth), actions)

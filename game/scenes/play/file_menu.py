"""What can be done with the puzzle being played, besides solving it."""

from functools import partial
from typing import Any

from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle
from game.model.commands import Command
from game.printing.entries import is_printable
from game.scenes import documents
from game.scenes.actions import new_action
from game.scenes.navigator import Navigator
from game.scenes.services import Services
from game.ui.widgets import Action
from solver.messages import say


def file_menu(services: Services, puzzle: ChosenPuzzle, attempt: Attempt[Any]) -> list[Action]:
    go, kind = services.go, puzzle.kind
    new = [new_action(go, kind)] if kind.generator else []
    prints = [_print_action(go, puzzle)] if is_printable(kind) else []
    if kind.editing is None:
        return [*new, *documents.code_actions(services, puzzle.code), *prints]
    draft = kind.editing.document(attempt.start, attempt.position)
    edit, edit_tip = partial(go.to_editor, kind, draft), say("Change this puzzle in the editor")
    return [
        *new,
        Action(say("Edit"), edit, "edit", Command.EDIT, edit_tip, id="edit"),
        *documents.file_actions(services, kind.editing, draft),
        *prints,
    ]


def _print_action(go: Navigator, puzzle: ChosenPuzzle) -> Action:
    tip = say("This puzzle or a booklet, as a PDF")
    return Action(say("Print"), partial(go.to_printing, [puzzle]), "print", Command.PRINT, tip, id="print")

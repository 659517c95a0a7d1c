"""What can be done with the puzzle being played, besides solving it."""

from functools import partial
from typing import Any

from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle
from game.model.commands import Command
from game.scenes import documents
from game.scenes.actions import new_action
from game.scenes.services import Services
from game.ui.widgets import Action
from solver.messages import say


def file_menu(services: Services, puzzle: ChosenPuzzle, attempt: Attempt[Any]) -> list[Action]:
    go, kind = services.go, puzzle.kind
    new = [new_action(go, kind)] if kind.generator else []
    if kind.editing is None:
        return [*new, *documents.code_actions(services, puzzle.code)]
    draft = kind.editing.document(attempt.start, attempt.position)
    edit, edit_tip = partial(go.to_editor, kind, draft), say("Change this puzzle in the editor")
    printing, print_tip = partial(go.to_printing, [puzzle]), say("This puzzle or a booklet, as a PDF")
    return [
        *new,
        Action(say("Edit"), edit, "edit", Command.EDIT, edit_tip, id="edit"),
        *documents.file_actions(services, kind.editing, draft),
        Action(say("Print"), printing, "print", Command.PRINT, print_tip, id="print"),
    ]

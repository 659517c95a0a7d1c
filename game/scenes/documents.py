"""Open, save, copy and paste."""

from collections.abc import Callable
from functools import partial

from game.background.files import Document
from game.model.kind import Editing, P
from game.scenes.services import Services
from game.ui.clipboard import clipboard_text, copy_to_clipboard
from game.ui.widgets import Action
from solver.errors import BadInput


def opening_actions(services: Services) -> list[Action]:
    return [
        Action("Open", services.go.to_open_picker, "open", ("ctrl+o",), "Open a puzzle file", id="open"),
        Action(
            "Paste",
            partial(_paste, services),
            "paste",
            ("ctrl+v",),
            "Open the puzzle on the clipboard",
            id="paste",
        ),
    ]


def file_actions(services: Services, editing: Editing[P], draft: P) -> list[Action]:
    def save() -> None:
        services.go.to_save_picker(Document(editing.file_text(draft), editing.file_prefix))

    def copy() -> None:
        writers = editing.copy_formats().items()
        choices = [
            Action(name, partial(copy_text, services, partial(write, draft)), id=name)
            for name, write in writers
        ]
        if len(choices) == 1:
            choices[0].run()
        else:
            services.go.to_notice("Copy", "Which format?", choices)

    return [
        *opening_actions(services),
        Action("Save", save, "save", ("ctrl+s",), "Save this puzzle to a file", id="save"),
        _copy_action(copy),
    ]


def code_actions(services: Services, code: str) -> list[Action]:
    """For a kind that has no files of its own."""
    return [*opening_actions(services), _copy_action(partial(copy_text, services, lambda: code))]


def _copy_action(copy: Callable[[], None]) -> Action:
    return Action("Copy", copy, "copy", ("ctrl+c",), "Copy this puzzle", id="copy")


def _paste(services: Services) -> None:
    if text := clipboard_text(services.toast):
        services.go.to_document(text)


def copy_text(services: Services, write: Callable[[], str]) -> None:
    try:
        if copy_to_clipboard(write(), services.toast):
            services.toast.say("Copied.")
    except BadInput as error:
        services.go.to_notice("That cannot be copied", str(error))

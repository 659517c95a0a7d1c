"""Open, save, copy and paste."""

from collections.abc import Callable, Sequence
from functools import partial

from game.background.files import Document
from game.kinds.registry import kind_of
from game.model.chosen import ChosenPuzzle
from game.model.commands import Command
from game.model.kind import Editing, P
from game.model.records import PuzzleKey
from game.model.shelf import LONGEST_NAME
from game.scenes.services import Services
from game.ui.clipboard import clipboard_text, copy_to_clipboard
from game.ui.widgets import Action
from levels.reader import Titled
from solver.errors import BadInput
from solver.messages import say


def keep_titles(services: Services, puzzles: Sequence[Titled]) -> list[object]:
    """Name each puzzle as its file does, and return their positions."""
    for position, title in puzzles:
        kind = kind_of(position)
        keep_title(services, (kind.name, kind.to_code(position)), title)
    return [puzzle.position for puzzle in puzzles]


def keep_title(services: Services, key: PuzzleKey, title: str) -> None:
    """Make it the puzzle's name, unless it has one already."""
    record = services.store.data.puzzle(key)
    if title and not record.name:
        name = title if len(title) <= LONGEST_NAME else title[: LONGEST_NAME - 1] + "…"
        services.store.change_record(key, record._replace(name=name))


def opening_actions(services: Services) -> list[Action]:
    return [
        Action(
            say("Open"),
            services.go.to_open_picker,
            "open",
            Command.OPEN,
            say("Open a puzzle file"),
            id="open",
        ),
        Action(
            say("Paste"),
            partial(_paste, services),
            "paste",
            Command.PASTE,
            say("Open the puzzle on the clipboard"),
            id="paste",
        ),
    ]


def file_actions(services: Services, editing: Editing[P], position: P) -> list[Action]:
    """Return the ways to open, save and copy during play. The puzzle is saved as it stands."""
    saving = partial(save, services, editing, position)
    return [
        *opening_actions(services),
        Action(say("Save"), saving, "save", Command.SAVE, say("Save this puzzle to a file"), id="save"),
        copy_action(services, editing, position),
    ]


def save(services: Services, editing: Editing[P], position: P, name: str = "") -> None:
    """Ask where to save it, under the given name or else the one that it has on the shelf."""
    kind = kind_of(position)
    puzzle = ChosenPuzzle(kind, kind.to_code(position))
    title = name or services.store.data.puzzle(puzzle.key).name
    offered = title or (puzzle.title if puzzle.level else "")
    services.go.to_save_picker(Document(editing.file_text(position, title), offered, editing.file_prefix))


def copy_action(services: Services, editing: Editing[P], position: P) -> Action:
    def copy() -> None:
        choices = [
            Action(name, partial(copy_text, services, partial(write, position)), id=("format", number))
            for number, (name, write) in enumerate(editing.copy_formats(position).items())
        ]
        if len(choices) == 1:
            choices[0].run()
        else:
            services.go.to_notice(say("Copy"), say("Which format?"), choices)

    return _copy_action(copy)


def code_actions(services: Services, code: str) -> list[Action]:
    """Return the ways to open and copy for a kind that has no files of its own."""
    return [*opening_actions(services), _copy_action(partial(copy_text, services, lambda: code))]


def _copy_action(copy: Callable[[], None]) -> Action:
    return Action(say("Copy"), copy, "copy", Command.COPY, say("Copy this puzzle"), id="copy")


def _paste(services: Services) -> None:
    if text := clipboard_text(services.toast):
        services.go.to_document(text)


def copy_text(services: Services, write: Callable[[], str]) -> None:
    try:
        if copy_to_clipboard(write(), services.toast):
            services.toast.say(say("Copied."))
    except BadInput as error:
        services.go.to_notice(say("That cannot be copied"), str(error))

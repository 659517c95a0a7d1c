"""Open, save, copy and paste."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game import files
from game.kind import Editing, P
from game.registry import kind_of
from game.scenes import editor, play
from game.scenes.notice import Notice
from game.scenes.picker import OpenPicker, SavePicker
from game.ui.clipboard import clipboard_text
from game.ui.widgets import Action
from solver.errors import BadInput

if TYPE_CHECKING:
    from game.app import App


def opening_actions(app: App) -> list[Action]:
    def pick() -> None:
        app.push(OpenPicker(app, partial(open_file, app)))

    return [
        Action("Open", pick, "open", ("ctrl+o",), "Open a puzzle file"),
        Action("Paste", partial(_paste, app), "paste", ("ctrl+v",), "Open the puzzle on the clipboard"),
    ]


def file_actions(app: App, editing: Editing[P], draft: P) -> list[Action]:
    def save() -> None:
        app.push(SavePicker(app, editing.file_prefix, editing.file_text(draft)))

    def copy() -> None:
        writers = editing.copy_formats().items()
        choices = [Action(name, partial(_copy, app, partial(write, draft))) for name, write in writers]
        if len(choices) == 1:
            choices[0].run()
        else:
            app.push(Notice(app, "Copy", "Which format?", choices))

    return [
        *opening_actions(app),
        Action("Save", save, "save", ("ctrl+s",), "Save this puzzle to a file"),
        Action("Copy", copy, "copy", ("ctrl+c",), "Copy this puzzle"),
    ]


def code_actions(app: App, code: str) -> list[Action]:
    """For a kind that has no files of its own."""
    copy = Action("Copy", partial(_copy, app, lambda: code), "copy", ("ctrl+c",), "Copy this puzzle")
    return [*opening_actions(app), copy]


def open_file(app: App, path: Path) -> None:
    _open(app, f"{path.name} cannot be opened", path)


def _paste(app: App) -> None:
    if text := clipboard_text(app.toast):
        _open(app, "That cannot be pasted", text)


def _copy(app: App, write: Callable[[], str]) -> None:
    try:
        pygame.scrap.put_text(write())
    except (BadInput, pygame.error) as error:
        app.push(Notice(app, "That cannot be copied", str(error)))
    else:
        app.toast.say("Copied.")


def _open(app: App, failure: str, source: Path | str) -> None:
    def opened(answer: tuple[Sequence[object], bool]) -> None:
        positions, well_formed = answer
        kind = kind_of(positions[0])
        editing_that_kind = isinstance(app.scene, editor.Editor) and app.scene.kind is kind
        if kind.editing and (editing_that_kind or not well_formed):
            editor.edit(app, kind, positions[0])
        else:
            play.play_positions(app, positions)

    app.opening.solve(
        partial(files.puzzles_or_draft, source), opened, lambda why: app.push(Notice(app, failure, why))
    )

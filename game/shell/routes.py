"""Answers the scenes' requests for one another, on the stack."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from game.background import files
from game.background.jobs import JobSlot
from game.kinds.registry import kind_of
from game.model.kind import Kind
from game.scenes.documents import keep_titles
from game.scenes.menus.title import Title
from game.scenes.navigator import Navigator
from game.scenes.services import Services
from game.shell.stack import SceneStack
from game.storage.progress import chosen_puzzle
from solver.messages import say, say_counted, side_by_side

if TYPE_CHECKING:
    from game.scenes.editor.editor import Editor


class Routes(Navigator):
    def __init__(
        self, stack: SceneStack, services_with: Callable[[Navigator], Services], quit_game: Callable[[], None]
    ) -> None:
        super().__init__()
        self._stack, self._quit_game = stack, quit_game
        self.services = services_with(self)
        self.opening = JobSlot(self.services.jobs)
        """The job that reads a file or a paste. The player gives up on it by going to another scene."""

    def _open(self, scene: str, *arguments: object) -> None:
        opening = resolve_name(f"game.scenes.{scene}")
        if opening.replaces_puzzle:
            self._stack.put_away_puzzle()
        self._stack.push(opening(self.services, *arguments))

    def back(self, scenes: int = 1) -> None:
        self._stack.pop(scenes)

    def quit(self) -> None:
        self._quit_game()

    def to_title(self) -> None:
        """Show the title, and drop every other scene."""
        self._stack.start_with(Title(self.services))

    def to_positions(self, positions: Sequence[object]) -> None:
        first, *rest = (chosen_puzzle(self.services.store.data, position) for position in positions)
        self.to_puzzle(replace(first, queue=tuple(rest)))
        if rest:
            self.services.toast.say(
                say_counted(
                    "{count} more puzzle will follow this one.",
                    "{count} more puzzles will follow this one.",
                    count=len(rest),
                )
            )

    def to_document(self, source: Path | str, *more: Path | str) -> None:
        def opened(answer: files.Opened) -> None:
            puzzles, well_formed, warnings = answer
            positions = keep_titles(self.services, puzzles)
            kind = kind_of(positions[0])
            if kind.editing and not more and (self._editor_of(kind) or not well_formed):
                self.to_editor(kind, positions[0])
            else:
                self.to_positions(positions)
            if warnings and more:
                self.to_notice(say("Not all of it was opened"), side_by_side(warnings))
            elif warnings:
                self.services.toast.say(warnings[0])

        work = partial(files.puzzles_or_draft, source)
        if more:
            work = partial(files.puzzles_of_all, (source, *more))
            failure, doing = say("These files cannot be opened"), say("Opening the files…")
        elif isinstance(source, Path):
            failure, doing = (
                say("{name} cannot be opened", name=source.name),
                say("Opening {name}…", name=source.name),
            )
        else:
            failure, doing = say("That cannot be pasted"), say("Reading the text…")
        self.opening.solve(work, opened, partial(self.to_notice, failure), doing=doing)

    def to_editor(self, kind: Kind[Any], draft: object | None = None) -> None:
        from game.scenes.editor.editor import Editor

        self._stack.put_away_puzzle()
        # There is one editor at a time: two of a kind would save over each other's draft.
        for above, scene in enumerate(reversed(self._stack.scenes)):
            if isinstance(scene, Editor):
                self._stack.pop(above + (scene.kind is not kind))
                break
        editor = self._editor_of(kind)
        if editor is None:
            self._stack.push(editor := Editor(self.services, kind))
        if draft is not None:
            editor.take_up(draft)

    def _editor_of(self, kind: Kind[Any]) -> "Editor | None":
        from game.scenes.editor.editor import Editor

        top = self._stack.top
        return top if isinstance(top, Editor) and top.kind is kind else None

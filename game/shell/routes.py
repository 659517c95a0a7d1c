"""Answers a scene's request for another: the one place that knows every scene.

A scene is imported when it is first asked for, so that the title does not wait for them all.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.background import files
from game.background.files import Document
from game.background.jobs import JobSlot
from game.kinds.registry import kind_of
from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind, Order, Review
from game.model.rush import Rush
from game.scenes.documents import keep_titles
from game.scenes.menus.notice import Notice
from game.scenes.menus.picker import ImportPicker, OpenPicker, PickerMemory, SavePicker
from game.scenes.menus.title import Title
from game.scenes.navigator import Navigator
from game.scenes.services import Services
from game.shell.stack import SceneStack
from game.storage.progress import chosen_puzzle
from game.ui.widgets import Action
from levels.catalogue import Chapter
from solver.messages import say, say_counted, side_by_side

if TYPE_CHECKING:
    from game.scenes.editor.editor import Editor


class Routes(Navigator):
    def __init__(
        self, stack: SceneStack, services_with: Callable[[Navigator], Services], quit_game: Callable[[], None]
    ) -> None:
        self._stack, self._quit_game = stack, quit_game
        self.services = services_with(self)
        self.opening = JobSlot(self.services.jobs)
        """A file or a paste being read. The player gives up on it by going to another scene."""
        self.picker_memory = PickerMemory()
        self._orders: dict[str, Order] = {}
        self._rush_levels_seen: set[str] = set()

    def back(self, scenes: int = 1) -> None:
        self._stack.pop(scenes)

    def quit(self) -> None:
        self._quit_game()

    def to_title(self) -> None:
        """It drops every other scene."""
        self._stack.start_with(Title(self.services))

    def to_levels(self, kind: Kind[Any]) -> None:
        from game.scenes.journey.select import LevelSelect

        self._stack.push(LevelSelect(self.services, kind))

    def to_puzzle(self, puzzle: ChosenPuzzle) -> None:
        from game.scenes.play.puzzle import Play

        self._stack.put_away_puzzle()
        self._stack.push(Play(self.services, puzzle))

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

    def to_generator(self, kind: Kind[Any]) -> None:
        from game.scenes.menus.new import NewPuzzle

        self._stack.push(NewPuzzle(self.services, kind, self._orders))

    def to_printing(self, puzzles: Sequence[ChosenPuzzle]) -> None:
        from game.scenes.menus.printing import Printing

        self._stack.push(Printing(self.services, puzzles, self._orders.get(puzzles[0].kind.name)))

    def to_finishing(self, puzzle: ChosenPuzzle, name: str, review: Review | None) -> None:
        from game.scenes.editor.finishing import Finishing

        self._stack.push(Finishing(self.services, puzzle, name, review))

    def to_rush_lobby(self) -> None:
        from game.scenes.menus.rush_lobby import RushLobby

        self._stack.push(RushLobby(self.services))

    def to_rush(self, kind: Kind[Any], finished: Callable[[Rush], None]) -> None:
        from game.scenes.play.rush import RushScene

        self._stack.push(RushScene(self.services, kind, self._rush_levels_seen, finished))

    def to_daily(self) -> None:
        from game.scenes.menus.daily import Daily

        self._stack.push(Daily(self.services))

    def to_chapter_end(self, kind: Kind[Any], chapter: Chapter) -> None:
        from game.scenes.journey.milestone import ChapterEnd

        self._stack.put_away_puzzle()
        self._stack.push(ChapterEnd(self.services, kind, chapter))

    def to_ending(self, kind: Kind[Any]) -> None:
        from game.scenes.journey.milestone import Ending

        self._stack.put_away_puzzle()
        self._stack.push(Ending(self.services, kind))

    def to_shelf(self) -> None:
        from game.scenes.menus.shelf import Shelf

        self._stack.push(Shelf(self.services))

    def to_statistics(self) -> None:
        from game.scenes.menus.statistics import Statistics

        self._stack.push(Statistics(self.services))

    def to_pond(self) -> None:
        from game.scenes.pond.pond import Pond

        self._stack.push(Pond(self.services))

    def to_millrace(self) -> None:
        from game.scenes.millrace.millrace import Millrace

        self._stack.push(Millrace(self.services))

    def to_pause(self, kind: Kind[Any]) -> None:
        from game.scenes.menus.pause import Pause

        self._stack.push(Pause(self.services, kind))

    def to_file_menu(self, actions: Sequence[Action]) -> None:
        from game.scenes.menus.pause import FileMenu

        self._stack.push(FileMenu(self.services, actions))

    def to_rules(self, kind: Kind[Any] | None) -> None:
        from game.scenes.menus.rules import Rules

        if not isinstance(self._stack.top, Rules):
            self._stack.push(Rules(self.services, kind))

    def to_millrace_rules(self) -> None:
        from game.scenes.menus.rules import Rules

        self._stack.push(Rules(self.services, None, of_millrace=True))

    def to_settings(self) -> None:
        from game.scenes.menus.settings import SettingsScene

        self._stack.push(SettingsScene(self.services))

    def to_notice(self, title: str, text: str, choices: Sequence[Action] = ()) -> None:
        self._stack.push(Notice(self.services, title, text, choices))

    def to_open_picker(self) -> None:
        self._stack.push(OpenPicker(self.services, self.picker_memory))

    def to_import_picker(self, chosen: Callable[[Path], None]) -> None:
        self._stack.push(ImportPicker(self.services, self.picker_memory, chosen))

    def to_save_picker(self, document: Document) -> None:
        self._stack.push(SavePicker(self.services, self.picker_memory, document))

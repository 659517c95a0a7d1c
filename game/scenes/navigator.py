"""How a scene asks for another.

A scene is named here, and imported only when it is first asked for. So no scene imports the one that it
leads to, and the title does not wait for them all.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.background.files import Document, usual_folders
from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind, Order, Review
from game.model.rush import Rush
from game.ui.widgets import Action
from levels.catalogue import Chapter


@dataclass
class PickerMemory:
    """What the file pickers remember from one opening to the next."""

    folder: Path = field(default_factory=Path.home)
    usual_folders: dict[str, Path] = field(default_factory=usual_folders)


class Navigator(ABC):
    """The way to each scene, with what scenes remember until the game closes. The shell keeps the stack."""

    def __init__(self) -> None:
        self.picker_memory = PickerMemory()
        self._orders: dict[str, Order] = {}
        self._rush_levels_seen: set[str] = set()

    @abstractmethod
    def _open(self, scene: str, *arguments: object) -> None:
        """Put a scene on top. It is named as `module:Class` within this package."""

    @abstractmethod
    def back(self, scenes: int = 1) -> None: ...

    @abstractmethod
    def quit(self) -> None: ...

    @abstractmethod
    def to_positions(self, positions: Sequence[object]) -> None:
        """Play the first, with whatever moves came with it, and line up the rest."""

    @abstractmethod
    def to_document(self, source: Path | str, *more: Path | str) -> None:
        """Read files or a pasted text, and then play or edit what they hold."""

    @abstractmethod
    def to_editor(self, kind: Kind[Any], draft: object | None = None) -> None:
        """Edit a draft, or else the saved one. Undo brings the saved one back."""

    def to_levels(self, kind: Kind[Any]) -> None:
        self._open("journey.select:LevelSelect", kind)

    def to_puzzle(self, puzzle: ChosenPuzzle) -> None:
        self._open("play.puzzle:Play", puzzle)

    def to_chapter_end(self, kind: Kind[Any], chapter: Chapter) -> None:
        self._open("journey.milestone:ChapterEnd", kind, chapter)

    def to_ending(self, kind: Kind[Any]) -> None:
        self._open("journey.milestone:Ending", kind)

    def to_generator(self, kind: Kind[Any]) -> None:
        self._open("menus.new:NewPuzzle", kind, self._orders)

    def to_printing(self, puzzles: Sequence[ChosenPuzzle]) -> None:
        self._open("menus.printing:Printing", puzzles, self._orders.get(puzzles[0].kind.name))

    def to_finishing(self, puzzle: ChosenPuzzle, name: str, review: Review | None) -> None:
        self._open("editor.finishing:Finishing", puzzle, name, review)

    def to_rush_lobby(self) -> None:
        self._open("menus.rush_lobby:RushLobby")

    def to_rush(self, kind: Kind[Any], finished: Callable[[Rush], None]) -> None:
        self._open("play.rush:RushScene", kind, self._rush_levels_seen, finished)

    def to_daily(self) -> None:
        self._open("menus.daily:Daily")

    def to_shelf(self) -> None:
        self._open("menus.shelf:Shelf")

    def to_statistics(self) -> None:
        self._open("menus.statistics:Statistics")

    def to_pond(self) -> None:
        self._open("pond.pond:Pond")

    def to_millrace(self) -> None:
        self._open("millrace.millrace:Millrace")

    def to_pause(self, kind: Kind[Any]) -> None:
        self._open("menus.pause:Pause", kind)

    def to_file_menu(self, actions: Sequence[Action]) -> None:
        self._open("menus.pause:FileMenu", actions)

    def to_rules(self, kind: Kind[Any] | None) -> None:
        """Show the rules of a kind, or with None those of Millrace."""
        self._open("menus.rules:Rules", kind)

    def to_settings(self) -> None:
        self._open("menus.settings:SettingsScene")

    def to_notice(self, title: str, text: str, choices: Sequence[Action] = ()) -> None:
        self._open("menus.notice:Notice", title, text, choices)

    def to_open_picker(self) -> None:
        self._open("menus.picker:OpenPicker", self.picker_memory)

    def to_import_picker(self, chosen: Callable[[Path], None]) -> None:
        self._open("menus.picker:ImportPicker", self.picker_memory, chosen)

    def to_save_picker(self, document: Document) -> None:
        self._open("menus.picker:SavePicker", self.picker_memory, document)

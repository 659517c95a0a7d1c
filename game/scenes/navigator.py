"""How a scene asks for another. The shell answers, so no scene imports the one that it leads to."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from game.background.files import Document
from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind
from game.model.rush import Rush
from game.ui.widgets import Action
from levels.catalogue import Chapter


class Navigator(Protocol):
    def back(self, scenes: int = 1) -> None: ...

    def quit(self) -> None: ...

    def to_levels(self, kind: Kind[Any]) -> None: ...

    def to_puzzle(self, puzzle: ChosenPuzzle) -> None:
        """Play it, in place of any open puzzle."""

    def to_positions(self, positions: Sequence[object]) -> None:
        """Play the first, with whatever moves came with it, and line up the rest."""

    def to_document(self, source: Path | str, *more: Path | str) -> None:
        """Read files or a pasted text, and then play or edit what they hold."""

    def to_editor(self, kind: Kind[Any], draft: object | None = None) -> None:
        """Without a draft, the saved one. With one, undo brings the saved one back."""

    def to_generator(self, kind: Kind[Any]) -> None: ...

    def to_printing(self, puzzle: ChosenPuzzle, title: str) -> None: ...

    def to_rush_lobby(self) -> None: ...

    def to_rush(self, kind: Kind[Any], finished: Callable[[Rush], None]) -> None: ...

    def to_daily(self) -> None: ...

    def to_chapter_end(self, kind: Kind[Any], chapter: Chapter) -> None: ...

    def to_ending(self, kind: Kind[Any]) -> None: ...

    def to_shelf(self) -> None: ...

    def to_statistics(self) -> None: ...

    def to_pond(self) -> None: ...

    def to_pause(self, kind: Kind[Any]) -> None: ...

    def to_rules(self, kind: Kind[Any] | None) -> None: ...

    def to_settings(self) -> None: ...

    def to_notice(self, title: str, text: str, choices: Sequence[Action] = ()) -> None: ...

    def to_open_picker(self) -> None: ...

    def to_save_picker(self, document: Document) -> None: ...

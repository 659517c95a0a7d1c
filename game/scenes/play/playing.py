"""What the parts of the play scene need of it."""

from typing import Any, Protocol

from game.boards.board import Board
from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle
from game.scenes.services import Services
from game.storage.visit import Visit
from game.ui.widgets import Action


class Playing(Protocol):
    services: Services
    puzzle: ChosenPuzzle
    visit: Visit
    attempt: Attempt[Any]
    """The attempt on the board: the visit's, or a scratch one that shows a solution."""
    board: Board[Any]

    def submit(self, move: str) -> bool: ...

    def show_scratch(self, scratch: Attempt[Any], move: str | None = None) -> None: ...

    def show_own(self) -> None: ...

    def undo(self, steps: int = 1) -> None: ...

    def restart(self) -> None: ...

    def next_actions(self) -> list[Action]: ...

"""What Play and Rush share: an attempt, and a board that follows it."""

from typing import Any

from game.boards.board import Board
from game.model.attempt import Attempt
from game.model.commands import Command
from game.model.records import RESTART
from game.scenes.board_scene import BoardScene, history_tools
from game.ui.prompts import Prompt
from game.ui.widgets import Action
from solver.errors import IllegalMove
from solver.messages import say


class AttemptScene(BoardScene):
    attempt: Attempt[Any]
    board: Board[Any]

    def moved(self, move: str | None) -> None:
        """Follow a change of position: by `move`, or with None by a jump."""
        self.services.toast.outdate()
        self.board.show(self.attempt.position, move)

    def submit(self, move: str) -> bool:
        try:
            self.attempt.play(move)
        except IllegalMove as refusal:
            self.board.refuse(str(refusal))
            return False
        self.moved(move)
        return True

    def undo(self, steps: int = 1) -> None:
        self.attempt.undo(steps)
        self.moved(None)

    def redo(self) -> None:
        self.attempt.redo()
        move = self.attempt.history.current.move
        self.moved(None if move == RESTART else move)

    def restart(self) -> None:
        self.attempt.restart()
        self.moved(None)

    def prompts(self) -> list[Prompt]:
        return [] if self.attempt.over else super().prompts()

    def move_tools(self) -> list[Action]:
        restart = Action(
            say("Restart"),
            self.restart,
            "restart",
            Command.RESTART,
            say("Clear your moves"),
            self.attempt.depth > 0,
            id="restart",
        )
        return [*history_tools(self.attempt.history, self.undo, self.redo), restart]

"""A solution being shown, move by move, on a scratch attempt that is never saved."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.model.attempt import Attempt
from game.model.commands import Command
from game.scenes.play.playing import Playing
from game.ui.blocks import Note
from game.ui.theme import AMBER
from game.ui.widgets import Action
from solver.messages import say, side_by_side

_PAUSE_BETWEEN_MOVES = 0.9


@dataclass
class Viewing:
    play: Playing
    scratch: Attempt[Any]
    moves: list[str]
    number: int
    """The solution's number, from 1, among those that follow from the same position."""
    watch_next: Callable[[], None] | None
    """What shows the next of them, or None after the last."""
    played: int = 0
    paused: bool = False
    rest: float = 0.0

    @property
    def finished(self) -> bool:
        return self.played == len(self.moves)

    def update(self, dt: float) -> None:
        if not (self.paused or self.finished or self.play.board.busy):
            self.rest -= dt
            if self.rest <= 0:
                self._advance()

    def note(self) -> Note:
        if not self.finished:
            label, icon = (say("Resume"), "play") if self.paused else (say("Pause"), "pause")
            pause = Action(label, self._switch_pause, icon, Command.PAUSE_SOLUTION, id="pause solution")
            text = say("The solution: move {played} of {total}.", played=self.played, total=len(self.moves))
            return Note(
                text,
                AMBER,
                [pause, Action(say("Step"), self._step, "step", Command.STEP_SOLUTION, id="step")],
            )
        if self.play.attempt.kind.has_par:
            return Note(say("That was the solution. It earns no stars."), AMBER, self.play.next_actions())
        ending = say("There is another.") if self.watch_next else say("There are no more from here.")
        another = Action(
            say("Another"),
            self._show_next,
            "solution",
            Command.ANOTHER_SOLUTION,
            say("The next solution"),
            id="another",
        )
        return Note(
            side_by_side((say("Solution {number}.", number=self.number), ending)),
            AMBER,
            [another, *self.play.next_actions()],
        )

    def _advance(self) -> None:
        self.scratch.play(self.moves[self.played])
        self.play.show_scratch(self.scratch, self.moves[self.played])
        self.played += 1
        self.rest = _PAUSE_BETWEEN_MOVES

    def _switch_pause(self) -> None:
        self.paused = not self.paused

    def _step(self) -> None:
        self.paused = True
        self._advance()

    def _show_next(self) -> None:
        if self.watch_next:
            self.watch_next()
        else:
            self.play.services.toast.say(say("No more solutions."))

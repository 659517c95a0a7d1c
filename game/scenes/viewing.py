"""A solution being shown, move by move."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.ui.blocks import Note
from game.ui.theme import AMBER
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.play import Play

_PAUSE_BETWEEN_MOVES = 0.9


@dataclass
class Viewing:
    play: Play
    moves: list[str]
    number: int
    """From 1, among the solutions that follow from the same position."""
    watch_next: Callable[[], None] | None
    """None after the last of them."""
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
            label, icon = ("Resume", "play") if self.paused else ("Pause", "pause")
            pause = Action(label, self._switch_pause, icon, ("space",))
            text = f"The solution: move {self.played} of {len(self.moves)}."
            return Note(text, AMBER, [pause, Action("Step", self._step, "step", ("g",))])
        if self.play.kind.has_par:
            return Note("That was the solution. It earns no stars.", AMBER, self.play.ways_on())
        ending = "There is another." if self.watch_next else "There are no more from here."
        another = Action("Another", self._show_next, "solution", ("space",), "The next solution")
        return Note(f"Solution {self.number}. {ending}", AMBER, [another, *self.play.ways_on()])

    def _advance(self) -> None:
        self.play.show_move(self.moves[self.played])
        self.played += 1
        self.rest = _PAUSE_BETWEEN_MOVES

    def _switch_pause(self) -> None:
        self.paused = not self.paused

    def _step(self) -> None:
        self.paused = True
        self._advance()

    def _show_next(self) -> None:
        if self.watch_next:
            self.play.undo(self.played)
            self.watch_next()
        else:
            self.play.app.toast.say("No more solutions.")

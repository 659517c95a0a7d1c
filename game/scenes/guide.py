"""Hints, checks and the watched solution for one attempt. All answers come from the background process."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from game import advice
from game.jobs import Job
from game.kind import DEAD_END, Adviser, Aid, Hint
from game.ui.blocks import Note
from game.ui.theme import AMBER, BLUE, RED
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.play import Play

T = TypeVar("T")

_PAUSE_BETWEEN_MOVES = 0.55
_UNNOTICED_WAIT = 0.25


@dataclass
class Viewing:
    """A solution being shown."""

    moves: list[str]
    number: int
    """From 1, among the solutions that follow from the same position."""
    more: bool
    played: int = 0
    paused: bool = False
    rest: float = 0.0

    @property
    def finished(self) -> bool:
        return self.played == len(self.moves)


class Guide:
    def __init__(self, play: Play) -> None:
        self._play = play
        self.hint: Hint | None = None
        self.stage = 0
        self.viewing: Viewing | None = None
        self._job: Job | None = None
        self._waited: float | None = None
        """None unless the player is waiting for an answer."""

    def tools(self) -> list[Action]:
        attempt = self._play.attempt
        open_, advisers = not attempt.won, attempt.kind.advisers
        return [
            Action("Hint", self._advance, "hint", ("h",), "Hint; again for more", open_),
            Action(
                "Solution", self._watch, "solution", ("s",), "Show the solution; it earns no stars", open_
            ),
            *(Action(a.label, partial(self._consult, a), a.icon, (a.key,), a.tip, open_) for a in advisers),
        ]

    def note(self) -> Note | None:
        if self._waited is not None and self._waited > _UNNOTICED_WAIT:
            return Note(
                "Thinking…", BLUE, [Action("Cancel", self.clear, "close", tip="Stop thinking  (Esc)")]
            )
        if self.viewing:
            return self._viewing_note(self.viewing)
        if self.hint is None:
            return None
        actions = []
        if self.stage + 1 < len(self.hint.stages):
            actions.append(Action("More", self._advance, "hint", ("h",), "Tell me more"))
        if self.hint.move or self.hint.rewind:
            label = "Rewind" if self.hint.rewind else "Mend it" if self.hint.warning else "Play it"
            actions.append(Action(label, self._follow, "undo" if self.hint.warning else "play", ("g",)))
        return Note(self.hint.stages[self.stage], RED if self.hint.warning else BLUE, actions)

    @property
    def active(self) -> bool:
        return bool(self.hint or self.viewing or self._waited is not None)

    def clear(self) -> None:
        """Whatever was asked or told is out of date."""
        if self._job:
            self._job.cancel()
        self._job = self.hint = self.viewing = self._waited = None
        self.stage = 0

    def watch_for_dead_end(self) -> None:
        attempt = self._play.attempt
        if (
            DEAD_END in attempt.kind.assists
            and self._play.app.store.assist_on(DEAD_END)
            and attempt.moves_made
        ):
            self._take(Aid.HINT)
            if not attempt.over:
                self._ask(partial(advice.dead_end, attempt.kind, attempt.start, attempt.line), self._tell)
                self._waited = None

    def update(self, dt: float) -> None:
        if self._waited is not None:
            self._waited += dt
        viewing = self.viewing
        if viewing and not (viewing.paused or viewing.finished or self._play.board.busy):
            viewing.rest -= dt
            if viewing.rest <= 0:
                self._step(viewing)

    def _ask(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        def answered(answer: T) -> None:
            self._job = self._waited = None
            then(answer)

        def failed(reason: str) -> None:
            self.clear()
            self.hint = Hint((reason,), warning=True)

        self.clear()
        self._job, self._waited = self._play.app.jobs.solve(question, answered, failed), 0.0

    def _take(self, aid: Aid) -> None:
        self._play.attempt.aids.add(aid)
        self._play.save()

    def _tell(self, hint: Hint | None, aid: Aid = Aid.HINT) -> None:
        self.hint = hint
        if hint:
            self._take(aid)

    def _advance(self) -> None:
        attempt = self._play.attempt
        if self.hint and self.stage + 1 < len(self.hint.stages):
            self.stage += 1
        elif self.hint and (self.hint.move or self.hint.rewind):
            self._follow()
        elif self._waited is None:
            self._ask(partial(advice.hint, attempt.kind, attempt.start, attempt.line), self._tell)

    def _follow(self) -> None:
        if self.hint and self.hint.move:
            self._play.submit(self.hint.move)
        elif self.hint:
            self._play.undo(self.hint.rewind)

    def _consult(self, adviser: Adviser[Any]) -> None:
        def answered(hint: Hint) -> None:
            self._tell(hint, adviser.aid)
            if adviser.plays_at_once and hint.move and not hint.warning:
                self._follow()
                self._play.app.toast.say(hint.stages[0])

        self._ask(partial(adviser.ask, self._play.attempt.position), answered)

    def _watch(self, number: int = 1) -> None:
        def answered(answer: list[list[str]] | Hint) -> None:
            if isinstance(answer, Hint) and answer.rewind:
                self._play.undo(answer.rewind)
                self._watch()
            elif isinstance(answer, Hint):
                self._tell(answer, Aid.CHECK)
            else:
                self._take(Aid.SOLUTION)
                self.viewing = Viewing(answer[number - 1], number, more=len(answer) > number)

        attempt = self._play.attempt
        self._ask(partial(advice.solutions, attempt.kind, attempt.start, attempt.line, number + 1), answered)

    def _step(self, viewing: Viewing) -> None:
        self._play.submit(viewing.moves[viewing.played])
        self.clear()
        self.viewing = viewing
        viewing.played += 1
        viewing.rest = _PAUSE_BETWEEN_MOVES

    def _viewing_note(self, viewing: Viewing) -> Note:
        def switch_pause() -> None:
            viewing.paused = not viewing.paused

        def step() -> None:
            viewing.paused = True
            self._step(viewing)

        def show_next() -> None:
            if viewing.more:
                self._play.undo(viewing.played)
                self._watch(viewing.number + 1)
            else:
                self._play.app.toast.say("No more solutions.")

        if not viewing.finished:
            label, icon = ("Resume", "play") if viewing.paused else ("Pause", "pause")
            actions = [Action(label, switch_pause, icon, ("space",)), Action("Step", step, "step", ("g",))]
            return Note(f"The solution: move {viewing.played} of {len(viewing.moves)}.", AMBER, actions)
        if self._play.attempt.kind.has_par:
            return Note("That was the solution. It earns no stars.", AMBER, self._play.ways_on())
        ending = "There is another." if viewing.more else "No more follow from your moves."
        another = Action("Another", show_next, "solution", ("space",), "The next solution")
        return Note(f"Solution {viewing.number}. {ending}", AMBER, [another, *self._play.ways_on()])

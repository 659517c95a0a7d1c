"""Hints, checks and the watched solution for one attempt. All answers come from the background process."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from game.background.jobs import JobSlot
from game.model.commands import Command
from game.model.kind import DEAD_END, HelpButton, Hint
from game.model.question import Question
from game.model.stars import Help
from game.scenes.play.playing import Playing
from game.scenes.play.viewing import Viewing
from game.ui.blocks import Note
from game.ui.theme import AMBER, BLUE, RED
from game.ui.widgets import Action
from solver.messages import say

T = TypeVar("T")

_UNNOTICED_WAIT = 0.25
"""The seconds for which an answer may take before the game says that it is thinking."""


class Hints:
    def __init__(self, play: Playing, *, is_example: bool) -> None:
        self.is_example = is_example
        """Whether this is a worked example, in which hints come unasked and cost no star."""
        self._a_hint = Help.HEAD_START if is_example else Help.HINT
        self._play = play
        self.hint: Hint | None = None
        self.stage = 0
        self.viewing: Viewing | None = None
        self._offer: Note | None = None
        """A question that must be answered before costly help is given."""
        self._job = JobSlot(play.services.jobs)
        self._waited: float | None = None
        """The seconds for which the player has waited for an answer, or None if none is awaited."""

    @property
    def _question(self) -> Question[Any]:
        return Question.about(self._play.visit.attempt)

    def hint_tool(self) -> Action:
        return Action(
            say("Hint"),
            self._advance,
            "hint",
            Command.HINT,
            say("Hint; again for more"),
            not self._play.attempt.won,
            id="hint",
        )

    def play_hint_action(self) -> Action:
        """Make the action that asks for a hint and plays it.

        While one is shown, its own button has the key.
        """
        ask = partial(self._ask_for_a_hint, self._tell_and_play)
        return Action(
            say("Play a hint"),
            ask,
            command=Command.PLAY_HINT,
            enabled=not self._play.attempt.won,
            id="play a hint",
        )

    def tools(self) -> list[Action]:
        attempt = self._play.attempt
        open_, help_buttons = not attempt.won, attempt.kind.help_buttons
        return [
            Action(
                say("Solution"),
                self._offer_solution,
                "solution",
                Command.SOLUTION,
                say("Show the solution"),
                open_,
                id="solution",
            ),
            *(
                Action(a.label, partial(self._consult, a), a.icon, a.command, a.tip, open_, id=a)
                for a in help_buttons
            ),
        ]

    def note(self) -> Note | None:
        if self._waited is not None and self._waited > _UNNOTICED_WAIT:
            return Note(
                say("Thinking…"),
                BLUE,
                [
                    Action(
                        say("Cancel"),
                        self.clear,
                        "close",
                        Command.BACK,
                        say("Stop thinking"),
                        listens=False,
                        id="cancel",
                    )
                ],
            )
        if self._offer:
            return self._offer
        if self.viewing:
            return self.viewing.note()
        if self.hint is None:
            return None
        actions: list[Action] = []
        if last := len(self.hint.stages) - 1:
            # Both are always there, so that neither slides under a pointer that is clicking the other.
            actions += (
                Action(
                    say("Back"),
                    self._step_back,
                    "previous",
                    Command.HINT_BACK,
                    say("The step before"),
                    self.stage > 0,
                    id="less",
                ),
                Action(
                    say("More"),
                    self._advance,
                    "hint",
                    Command.HINT,
                    say("Tell me more"),
                    self.stage < last,
                    id="more",
                ),
            )
        if self.hint.move or self.hint.rewind:
            label = (
                say("Rewind") if self.hint.rewind else say("Mend it") if self.hint.warning else say("Play it")
            )
            actions.append(
                Action(
                    label,
                    self._follow,
                    "undo" if self.hint.warning else "play",
                    Command.PLAY_HINT,
                    id="follow",
                )
            )
        return Note(self.hint.stages[self.stage], RED if self.hint.warning else BLUE, actions, leads=True)

    @property
    def active(self) -> bool:
        return bool(self.hint or self.viewing or self._offer or self._waited is not None)

    def clear(self) -> None:
        """Forget whatever was asked or told."""
        self._job.cancel()
        self.hint = self.viewing = self._waited = None
        self.stage, self._offer = 0, None

    @property
    def warns_of_dead_ends(self) -> bool:
        return DEAD_END in self._play.attempt.kind.assists and self._play.services.store.assist_on(DEAD_END)

    def watch_for_dead_end(self) -> None:
        attempt = self._play.attempt
        if self.warns_of_dead_ends and attempt.moves_made:
            self._give(Help.HINT)
            if not attempt.over:
                self._ask(self._question.dead_end, self._tell)
                self._waited = None

    def demonstrate(self) -> None:
        """Tell the next step of a worked example."""

        def tell(hint: Hint) -> None:
            self.hint, self.stage = hint, hint.gist
            self._give(Help.HEAD_START)

        self._ask_for_a_hint(tell)
        self._waited = None

    def update(self, dt: float) -> None:
        if self._waited is not None:
            self._waited += dt
        if self.viewing:
            self.viewing.update(dt)

    def _ask(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        def answered(answer: T) -> None:
            self._waited = None
            then(answer)

        def failed(reason: str) -> None:
            self.clear()
            self.hint = Hint((reason,), warning=True)

        self._play.show_own()
        self.clear()
        self._job.solve(question, answered, failed)
        self._waited = 0.0

    def _ask_for_a_hint(self, then: Callable[[Hint], None]) -> None:
        self._ask(partial(self._question.hint, self._play.board.in_view), then)

    def _give(self, given: Help) -> None:
        self._play.visit.attempt.receive(given)
        self._play.visit.save()

    def _tell(self, hint: Hint | None, given: Help | None = None) -> None:
        self.hint = hint
        if hint:
            self._play.services.toast.outdate()
            self._give(given or self._a_hint)

    def _advance(self) -> None:
        if self.hint and self.stage + 1 < len(self.hint.stages):
            self.stage += 1
        elif self.hint and (self.hint.move or self.hint.rewind):
            self._follow()
        elif self._waited is None:
            self._ask_for_a_hint(self._tell)

    def _step_back(self) -> None:
        self.stage -= 1

    def _follow(self) -> None:
        if self.hint and self.hint.move:
            self._play.submit(self.hint.move)
        elif self.hint:
            self._play.undo(self.hint.rewind)

    def _consult(self, button: HelpButton[Any]) -> None:
        then = partial(self._tell_and_play if button.caution else self._tell, given=button.gives)
        ask = partial(self._ask, partial(button.ask, self._play.visit.attempt.position), then)
        if button.caution:
            self._ask_twice(button.caution, Action(say("Do it"), ask, button.icon, Command.AGREE, id="do it"))
        else:
            ask()

    def _tell_and_play(self, hint: Hint, given: Help | None = None) -> None:
        """Tell a hint and play it.

        One that would take something back is only told, for the player to choose.
        """
        self._tell(hint, given)
        if hint.move and not hint.warning:
            self._follow()
            self._play.services.toast.say(hint.stages[-1])

    def _offer_solution(self) -> None:
        if self._play.attempt.saw_solution:
            self._watch()
        else:
            show = Action(say("Show it"), self._watch, "solution", Command.SHOW_SOLUTION, id="show it")
            self._ask_twice(say("Once you have seen the solution, this attempt earns no stars."), show)

    def _ask_twice(self, caution: str, agree: Action) -> None:
        """Ask before giving help that costs so much that one stray key must not be enough."""
        if self._offer and self._offer.text == caution:
            agree.run()
        else:
            self.clear()
            self._offer = Note(caution, AMBER, [agree])

    def _watch(self, number: int = 1, question: Question[Any] | None = None) -> None:
        """Show a solution from the player's position or, from a dead end, from the last that could be won."""

        def answered(answer: list[list[str]] | Hint) -> None:
            if isinstance(answer, Hint) and answer.rewind:
                self._watch(number, asked.earlier(answer.rewind))
            elif isinstance(answer, Hint):
                self._tell(answer, Help.CHECK)
            else:
                scratch = self._play.visit.attempt.scratch(asked.line)
                self._play.show_scratch(scratch)
                watch_next = partial(self._watch, number + 1, asked) if len(answer) > number else None
                self.viewing = Viewing(self._play, scratch, answer[number - 1], number, watch_next)

        asked = question or self._question
        self._ask(partial(asked.solutions, number + 1), answered)

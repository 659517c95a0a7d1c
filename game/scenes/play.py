"""One puzzle being played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Rect

from game import advice, progress
from game.attempt import Attempt
from game.kind import Aid
from game.scenes import documents, editor, new, verdict
from game.scenes.attempt_scene import AttemptScene
from game.scenes.facts import facts_panel
from game.scenes.guide import Guide
from game.scenes.help import Help
from game.scenes.pause import Pause
from game.scenes.table import places
from game.scenes.tutor import Tutor
from game.ticket import CAMPAIGN, Ticket, ticket_for
from game.ui.blocks import Note, note_panels, toolbar
from game.ui.canvas import Canvas
from game.ui.theme import AMBER, RED
from game.ui.widgets import Action, Widget
from game.wording import counted
from solver.errors import IllegalMove

if TYPE_CHECKING:
    from game.app import App

_CLOCK_SAVE_SECONDS = 2.0


class Play(AttemptScene):
    def __init__(self, app: App, ticket: Ticket, moves: Sequence[str] | None = None) -> None:
        """It takes up the saved attempt, if there is one, and then goes to the position after `moves`."""
        super().__init__(app)
        self.ticket, self.kind = ticket, ticket.kind
        self.attempt = self._resumed()
        if moves is not None:
            self.attempt.go_to(moves)
        self.board = self.kind.board()(app, self.attempt.position, self.submit)
        self.guide = Guide(self)
        self.par = ticket.level and ticket.level.par
        self._unsolvable = False
        self.tutor = (
            Tutor(app.jobs, app.toast) if ticket.lesson and ticket.key not in app.store.data.results else None
        )
        self._verdict_age: float | None = None
        """None until the move that ended the attempt has been shown."""
        self._admiring = False
        """Whether the banner of a win has been put aside."""
        self._best_before = app.store.data.results.get(ticket.key)
        self._saved_seconds = 0.0
        # Besides finding the par, this has the solver loaded before the first hint.
        self.errand.solve(partial(self.kind.solutions, self.attempt.start, 1), self._surveyed, app.toast.say)
        if self.tutor:
            self.tutor.follow(self.attempt)

    def _resumed(self) -> Attempt[Any]:
        try:
            return progress.resume(self.app.store, self.ticket)
        except IllegalMove as refusal:
            self.app.toast.say(f"The saved moves of this puzzle cannot be replayed. {refusal}")
            return Attempt(self.kind, self.kind.from_code(self.ticket.code))

    def _surveyed(self, solutions: list[list[str]]) -> None:
        self._unsolvable = not solutions
        if solutions and self.kind.has_par and self.par is None:
            self.par = len(solutions[0])
            progress.record(self.app.store, self.ticket, self.attempt, self.par)

    def arrange(self) -> None:
        super().arrange()
        self.save()

    def show_move(self, move: str) -> None:
        """One move of the solution being watched."""
        self.attempt.play(move, own=False)
        self.tutor = None
        self.board.show(self.attempt.position, move)

    def moved(self, move: str | None) -> None:
        super().moved(move)
        self._verdict_age, self._admiring = None, False
        self.guide.clear()
        self.guide.watch_for_dead_end()
        if self.tutor:
            self.tutor.follow(self.attempt)
        progress.record(self.app.store, self.ticket, self.attempt, self.par)
        self.save()

    def save(self) -> None:
        self._saved_seconds = self.attempt.seconds
        progress.save(self.app.store, self.ticket, self.attempt)

    def suspend(self) -> None:
        self.save()

    def leave(self) -> None:
        self.guide.clear()
        if self.tutor:
            self.tutor.stop()
        self.attempt.forgive()
        self.save()

    def back(self) -> None:
        if self.guide.active:
            self.guide.clear()
        else:
            self._pause()

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self.kind, [*self._other_puzzle_actions(), *self._file_actions()]))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.guide.update(dt)
        if self.tutor:
            self.tutor.update(dt, self.board)
        if self.app.focused and not self.attempt.won:
            self.attempt.seconds += dt
            if self.attempt.seconds - self._saved_seconds > _CLOCK_SAVE_SECONDS:
                self.save()
        if self._verdict_age is not None:
            self._verdict_age += dt
        elif self.attempt.over and not self.board.busy:
            self._verdict_age = 0
            self._announce()

    def _announce(self) -> None:
        if not self.attempt.won:
            self.app.sounds.play("lose")
        elif Aid.SOLUTION not in self.attempt.aids:
            self.app.stage.celebrate(places(self.layout).board)
            self.app.sounds.play("win")

    def draw(self, canvas: Canvas) -> None:
        self.board.hint, self.board.hint_stage = self.guide.hint, self.guide.stage
        super().draw(canvas)
        if self.tutor and not self.guide.active:
            self.tutor.draw(canvas, self.board)

    def widgets(self) -> list[Widget]:
        layout, where, show_clock = self.layout, places(self.layout), self.app.settings.show_clock
        menu = Action("Menu", self._pause, "menu", tip="Pause, leave, settings and files  (Esc)")
        return [
            *self.menu_buttons(where.menu, menu, Help.action(self.app, self.kind)),
            *facts_panel(layout, where.facts, self.ticket, self.attempt, self.par, show_clock=show_clock),
            *toolbar(layout, where.tools, self._tools()),
            *self._notes(where.notes),
            *self._banner(where.board),
        ]

    def shortcuts(self) -> list[Action]:
        return [Help.action(self.app, self.kind), *self._other_puzzle_actions(), *self._file_actions()]

    def _tools(self) -> list[Action]:
        store = self.app.store
        return [
            *self.move_tools(),
            *self.guide.tools(),
            *self.board.tools(),
            *(
                Action(
                    a.label, partial(store.switch_assist, a), a.icon, (a.key,), a.tip, on=store.assist_on(a)
                )
                for a in self.kind.assists
            ),
            *([] if self.ticket.origin == CAMPAIGN else self._other_puzzle_actions()),
        ]

    def _other_puzzle_actions(self) -> list[Action]:
        actions = [new.NewPuzzle.action(self.app, self.kind)] if self.kind.generator else []
        if self.kind.editing:
            draft = self.kind.editing.document(self.attempt.start, self.attempt.position)
            edit = partial(editor.edit, self.app, self.kind, draft)
            actions.append(Action("Edit", edit, "edit", ("e",), "Change this puzzle in the editor"))
        return actions

    def _file_actions(self) -> list[Action]:
        if self.kind.editing is None:
            return documents.code_actions(self.app, self.ticket.code)
        draft = self.kind.editing.document(self.attempt.start, self.attempt.position)
        return documents.file_actions(self.app, self.kind.editing, draft)

    def ways_on(self) -> list[Action]:
        """From a finished puzzle. Playing a solved one again is a new visit, with a clean slate."""
        afresh = (
            self.restart if Aid.SOLUTION in self.attempt.aids else partial(play, self.app, self.ticket, ())
        )
        again = Action("Again", afresh, "restart", ("r",))
        if following := self.ticket.following(self.app.store.data):
            return [again, Action("Next", partial(play, self.app, following), "next", ("enter",))]
        return [again, Action("Done", self.app.pop, "check", ("enter",))]

    def _notes(self, rect: Rect) -> list[Widget]:
        remark = self.kind.remark(self.attempt.position)
        notes = Note(remark) if remark else None, self.guide.note() or self._standing_note()
        return note_panels(self.layout, rect, [note for note in notes if note])

    def _standing_note(self) -> Note | None:
        if self._unsolvable:
            return Note(advice.NO_SOLUTION.stages[0], RED)
        if self.tutor and self.tutor.stuck:
            return Note("That cannot lead to a win. Undo is free: try another way.", AMBER)
        if self.attempt.over:
            return Note("Solved.", AMBER, self.ways_on()) if self._admiring else None
        if explanation := self.board.explanation:
            return Note(explanation, RED)
        if self.guide.warns_of_dead_ends and Aid.HINT not in self.attempt.aids:
            return Note("Dead-end warnings are on. They count as a hint from your next move.", AMBER)
        if self.ticket.lesson:
            return Note(self.ticket.lesson, AMBER)
        place = self.ticket.place
        return Note(place[0].idea) if place and not self.attempt.moves_made else None

    def _banner(self, area: Rect) -> list[Widget]:
        attempt, age = self.attempt, self._verdict_age
        if age is None or self.guide.active:
            return []
        if reason := attempt.loss:
            restart = Action("Start over", self.restart, "restart", ("r",))
            undo = Action("Take it back", self.undo, "undo", ("enter", "z"), "Undo")
            return verdict.loss_banner(self.layout, area, reason, [restart, undo], age)
        if self._admiring:
            return []
        summary = verdict.summary(attempt, self._best_before, show_clock=self.app.settings.show_clock)
        hide = Action("Hide", self._admire, "close", ("x",), "Look at the board")
        return verdict.win_banner(
            self.layout, area, attempt.goals(self.par), summary, self.ways_on(), hide, age
        )

    def _admire(self) -> None:
        self._admiring = True


def play(app: App, ticket: Ticket, moves: Sequence[str] | None = None) -> None:
    app.put_away_puzzle()
    app.push(Play(app, ticket, moves))


def play_positions(app: App, positions: Sequence[object]) -> None:
    """Play the first, with whatever moves came with it, and line up the rest."""
    first, *rest = (ticket_for(app.store.data, position) for position in positions)
    play(app, replace(first, queue=tuple(rest)), first.kind.moves_to(positions[0]) or None)
    if rest:
        app.toast.say(f"{counted(len(rest), 'more puzzle')} will follow this one.")

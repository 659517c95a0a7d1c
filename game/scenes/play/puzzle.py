"""One puzzle being played."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.boards.registry import BOARDS
from game.model import advice
from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle
from game.model.origin import Source
from game.model.stars import Help
from game.scenes import documents
from game.scenes.actions import new_action, rules_action
from game.scenes.board_scene import places
from game.scenes.play import verdict
from game.scenes.play.attempt_scene import AttemptScene
from game.scenes.play.facts import facts_panel
from game.scenes.play.guide import Guide
from game.scenes.play.tutor import Tutor
from game.scenes.services import Services
from game.storage import progress
from game.ui.blocks import Note, note_panels, toolbar
from game.ui.canvas import Canvas
from game.ui.theme import AMBER, RED
from game.ui.widgets import Action, Widget
from solver.errors import IllegalMove

_CLOCK_SAVE_SECONDS = 2.0


class Play(AttemptScene):
    def __init__(self, services: Services, puzzle: ChosenPuzzle, moves: Sequence[str] | None = None) -> None:
        """It takes up the saved attempt, if there is one, and then goes to the position after `moves`."""
        super().__init__(services)
        self.puzzle, self.kind = puzzle, puzzle.kind
        self.attempt = self._resumed()
        if moves is not None:
            self.attempt.go_to(moves)
        self.board = BOARDS[self.kind.name](services.for_board, self.attempt.position, self.submit)
        self.guide = Guide(self)
        self.par = puzzle.level and puzzle.level.par
        self._unsolvable = False
        self.tutor = (
            Tutor(services.jobs, services.toast)
            if puzzle.lesson and puzzle.key not in services.store.data.results
            else None
        )
        self._verdict_age: float | None = None
        """None until the move that ended the attempt has been shown."""
        self._banner_hidden = False
        """Whether the banner of a win has been put aside."""
        self._best_before = services.store.data.results.get(puzzle.key)
        self._saved_seconds = 0.0
        # Besides finding the par, this has the solver loaded before the first hint.
        self.job.solve(
            partial(self.kind.solutions, self.attempt.start, 1), self._surveyed, services.toast.say
        )
        if self.tutor:
            self.tutor.follow(self.attempt)

    def _resumed(self) -> Attempt[Any]:
        try:
            return progress.resume(self.services.store, self.puzzle)
        except IllegalMove as refusal:
            self.services.toast.say(f"The saved moves of this puzzle cannot be replayed. {refusal}")
            return Attempt(self.kind, self.kind.from_code(self.puzzle.code))

    def _surveyed(self, solutions: list[list[str]]) -> None:
        self._unsolvable = not solutions
        if solutions and self.kind.has_par and self.par is None:
            self.par = len(solutions[0])
            progress.record(self.services.store, self.puzzle, self.attempt, self.par)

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
        self._verdict_age, self._banner_hidden = None, False
        self.guide.clear()
        self.guide.watch_for_dead_end()
        if self.tutor:
            self.tutor.follow(self.attempt)
        progress.record(self.services.store, self.puzzle, self.attempt, self.par)
        self.save()

    def save(self) -> None:
        self._saved_seconds = self.attempt.seconds
        progress.save(self.services.store, self.puzzle, self.attempt)

    def suspend(self) -> None:
        self.save()

    def leave(self) -> None:
        self.guide.clear()
        if self.tutor:
            self.tutor.stop()
        self.attempt.end_visit()
        self.save()

    def back(self) -> None:
        if self.guide.active:
            self.guide.clear()
        else:
            self._pause()

    def _pause(self) -> None:
        self.go.to_pause(self.kind, [*self._other_puzzle_actions(), *self._file_actions()])

    def update(self, dt: float) -> None:
        super().update(dt)
        self.guide.update(dt)
        if self.tutor:
            self.tutor.update(dt, self.board)
        if self.services.screen.focused and not self.attempt.won:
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
            self.services.speaker.play("lose")
        elif not self.attempt.saw_solution:
            self.services.stage.celebrate(places(self.layout).board)
            self.services.speaker.play("win")

    def draw(self, canvas: Canvas) -> None:
        self.board.hint, self.board.hint_stage = self.guide.hint, self.guide.stage
        super().draw(canvas)
        if self.tutor and not self.guide.active:
            self.tutor.draw(canvas, self.board)

    def widgets(self) -> list[Widget]:
        layout, where, show_clock = self.layout, places(self.layout), self.settings.show_clock
        menu = Action("Menu", self._pause, "menu", tip="Pause, leave, settings and files  (Esc)", id="menu")
        return [
            *self.menu_buttons(where.menu, menu, rules_action(self.go, self.kind)),
            *facts_panel(layout, where.facts, self.puzzle, self.attempt, self.par, show_clock=show_clock),
            *toolbar(layout, where.tools, self._tools()),
            *self._notes(where.notes),
            *self._banner(where.board),
        ]

    def shortcuts(self) -> list[Action]:
        return [rules_action(self.go, self.kind), *self._other_puzzle_actions(), *self._file_actions()]

    def _tools(self) -> list[Action]:
        store = self.services.store
        return [
            *self.move_tools(),
            *self.guide.tools(),
            *self.board.tools(),
            *(
                Action(
                    a.label,
                    partial(store.switch_assist, a),
                    a.icon,
                    (a.key,),
                    a.tip,
                    on=store.assist_on(a),
                    id=a.name,
                )
                for a in self.kind.assists
            ),
            *([] if self.puzzle.origin == Source.CAMPAIGN else self._other_puzzle_actions()),
        ]

    def _other_puzzle_actions(self) -> list[Action]:
        actions = [new_action(self.go, self.kind)] if self.kind.generator else []
        if self.kind.editing:
            draft = self.kind.editing.document(self.attempt.start, self.attempt.position)
            edit = partial(self.go.to_editor, self.kind, draft)
            actions.append(
                Action("Edit", edit, "edit", ("e",), "Change this puzzle in the editor", id="edit")
            )
        return actions

    def _file_actions(self) -> list[Action]:
        if self.kind.editing is None:
            return documents.code_actions(self.services, self.puzzle.code)
        draft = self.kind.editing.document(self.attempt.start, self.attempt.position)
        return documents.file_actions(self.services, self.kind.editing, draft)

    def next_actions(self) -> list[Action]:
        """From a finished puzzle. Playing a solved one again is a new visit, with a clean slate."""
        afresh = self.restart if self.attempt.saw_solution else partial(self.go.to_puzzle, self.puzzle, ())
        again = Action("Again", afresh, "restart", ("r",), id="again")
        if following := self.puzzle.following(self.services.store.data):
            return [
                again,
                Action("Next", partial(self.go.to_puzzle, following), "next", ("enter",), id="next"),
            ]
        return [again, Action("Done", self.go.back, "check", ("enter",), id="done")]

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
            return Note("Solved.", AMBER, self.next_actions()) if self._banner_hidden else None
        if explanation := self.board.explanation:
            return Note(explanation, RED)
        if self.guide.warns_of_dead_ends and not self.attempt.has_paid_for(Help.DEAD_END_WATCH):
            return Note("Dead-end warnings are on. They count as a hint from your next move.", AMBER)
        if self.puzzle.lesson:
            return Note(self.puzzle.lesson, AMBER)
        place = self.puzzle.place
        return Note(place[0].idea) if place and not self.attempt.moves_made else None

    def _banner(self, area: Rect) -> list[Widget]:
        attempt, age = self.attempt, self._verdict_age
        if age is None or self.guide.active:
            return []
        if reason := attempt.loss:
            restart = Action("Start over", self.restart, "restart", ("r",), id="start over")
            undo = Action("Take it back", self.undo, "undo", ("enter", "z"), "Undo", id="take it back")
            return verdict.loss_banner(self.layout, area, reason, [restart, undo], age)
        if self._banner_hidden:
            return []
        summary = verdict.summary(attempt, self._best_before, show_clock=self.settings.show_clock)
        hide = Action("Hide", self._hide_banner, "close", ("x",), "Look at the board", id="hide")
        return verdict.win_banner(
            self.layout, area, attempt.goals(self.par), summary, self.next_actions(), hide, age
        )

    def _hide_banner(self) -> None:
        self._banner_hidden = True

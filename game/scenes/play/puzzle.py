"""One puzzle being played."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from pygame import Rect

from effects.places.place import Place
from game.boards.registry import BOARDS
from game.model import journey, shelf
from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle, news
from game.model.commands import Command
from game.model.daily import streak
from game.model.kind import Hint
from game.model.question import Question
from game.model.stars import Help
from game.model.wording import facts_text
from game.scenes.actions import place_action, rules_action
from game.scenes.board_scene import Areas, areas, areas_in_one_column
from game.scenes.measuring import Measurer
from game.scenes.play import viewpoints
from game.scenes.play.attempt_scene import AttemptScene
from game.scenes.play.drawer import Drawer
from game.scenes.play.facts import facts_panel, fitted_to_a_win, won_panel
from game.scenes.play.file_menu import file_menu
from game.scenes.play.hints import Hints
from game.scenes.play.outcome import Outcome
from game.scenes.play.pointing_hand import PointingHand
from game.scenes.services import Services
from game.storage.visit import Visit
from game.ui.blocks import Note, note_panels
from game.ui.canvas import Canvas
from game.ui.events import Event, Press, Stroke
from game.ui.theme import AMBER, RED
from game.ui.widgets import Action, Button, ToolButton, Widget
from solver.messages import say, say_counted, side_by_side

_CLOCK_SAVE_SECONDS = 2.0


class Play(AttemptScene):
    replaces_puzzle = True

    def __init__(self, services: Services, puzzle: ChosenPuzzle) -> None:
        super().__init__(services)
        self.puzzle, self.kind = replace(puzzle, moves=None), puzzle.kind
        self.visit = Visit(services.store, puzzle)
        self.attempt = self.visit.attempt
        if self.visit.opens_solved:
            self.attempt = self.attempt.scratch(puzzle.moves or ())
        self.board = BOARDS[self.kind.name](services.for_board, self.attempt.position, self.submit)
        self.board.look_from(viewpoints.recall(services.store, puzzle.code))
        is_new = puzzle.key not in services.store.data.results
        opens_chapter = puzzle.step is not None and puzzle.step[1] == 0
        self.hints = Hints(self, is_example=self.kind.has_worked_examples and opens_chapter and is_new)
        self.drawer = Drawer(services.store, self.controls, self.arrange)
        self._no_solution = ""
        """Why the puzzle has none, once that is known."""
        self._has_several_solutions = False
        self.pointing_hand = PointingHand(services.jobs, services.toast) if puzzle.lesson and is_new else None
        self._news = news(services.store.data, self.kind, puzzle.code)
        self._outcome = Outcome(self)
        # Besides finding the par, this has the solver loaded before the first hint.
        self.job.solve(Question.about(self.attempt).survey, self._surveyed, services.toast.say, asked=False)
        self._measurer = Measurer(services.store, services.jobs)
        self._measurer.measure([puzzle])
        self._follow_position()

    @property
    def _is_scratch(self) -> bool:
        return self.attempt is not self.visit.attempt

    @property
    def areas(self) -> Areas:
        usual = areas(self.layout, more_tools=self.drawer.is_open)
        if self.layout.portrait or self.drawer.is_open or not self.board.needs_more_width(usual.board):
            return usual
        return areas_in_one_column(self.layout)

    @property
    def place(self) -> Place:
        step = self.puzzle.step
        return self.campaign_place(journey.place_of(self.kind, step[0])) if step else super().place

    @property
    def _shows_clock(self) -> bool:
        return self.settings.show_clock and (self.settings.clock_in_campaigns or not self.puzzle.step)

    def notice(self, event: Event) -> None:
        if isinstance(event, Press | Stroke):
            self._outcome.skip_replay()

    def _surveyed(self, answer: list[str] | Hint) -> None:
        if isinstance(answer, Hint):
            self._no_solution = answer.stages[0]
        elif self.kind.has_par:
            self.visit.par = len(answer)
        elif self.puzzle.level is None:
            question = Question.about(self.attempt).has_several_solutions
            self.job.solve(question, self._counted, self.services.toast.say, asked=False)

    def _counted(self, has_several: bool) -> None:
        self._has_several_solutions = has_several

    def show_scratch(self, scratch: Attempt[Any], move: str | None = None) -> None:
        """Show a solution's attempt in place of the player's own, which stays as it is."""
        self.attempt, self.pointing_hand = scratch, None
        self._outcome.follow_position()
        self.board.show(scratch.position, move)
        self.save()

    def show_own(self) -> None:
        if self._is_scratch:
            self.attempt = self.visit.attempt
            self.moved(None)

    def undo(self, steps: int = 1) -> None:
        if self._is_scratch:
            self.show_own()
        else:
            super().undo(steps)

    def restart(self) -> None:
        self.attempt = self.visit.attempt
        super().restart()

    def moved(self, move: str | None) -> None:
        if self._is_scratch:  # The player goes on from a move that was shown.
            self.visit.attempt.go_to(self.attempt.line)
            self.attempt = self.visit.attempt
        super().moved(move)
        self.hints.clear()
        self.hints.watch_for_dead_end()
        self._follow_position()

    def _follow_position(self) -> None:
        attempt = self.attempt
        self._outcome.follow_position()
        if self.pointing_hand:
            self.pointing_hand.follow(attempt)
        if self.hints.is_example and not attempt.over:
            self.hints.demonstrate()
        self.save()

    def save(self) -> None:
        self._saved_seconds = self.attempt.seconds
        self.visit.save()
        viewpoints.keep(self.services.store, self.puzzle.code, self.board.viewpoint)

    def suspend(self) -> None:
        self.save()

    def leave(self) -> None:
        self._stop_jobs()
        self.save()

    def renewed(self) -> "Play":
        if not self.visit.is_outdated:
            return self
        self._stop_jobs()
        return Play(self.services, self.puzzle)

    def _stop_jobs(self) -> None:
        self.job.cancel()
        self.hints.clear()
        self._measurer.stop()
        if self.pointing_hand:
            self.pointing_hand.stop()

    def back(self) -> None:
        if self.hints.active:
            self.hints.clear()
            self.show_own()
        else:
            self.pause()

    def pause(self) -> None:
        self.go.to_pause(self.kind)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.hints.update(dt)
        if self.pointing_hand:
            self.pointing_hand.update(dt, self.board)
        if self.services.screen.focused and not (self.attempt.won or self._is_scratch):
            self.attempt.seconds += dt
        if self.attempt.seconds - self._saved_seconds > _CLOCK_SAVE_SECONDS:
            self.save()
        self._outcome.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.board.hint, self.board.hint_stage = self.hints.hint, self.hints.stage
        super().draw(canvas)
        if self.pointing_hand and (self.hints.is_example or not self.hints.active):
            self.pointing_hand.draw(canvas, self.board)

    def widgets(self) -> list[Widget]:
        layout, where = self.layout, self.areas
        shows_outcome = self._outcome.is_shown and not self.hints.active
        if shows_outcome and self.attempt.won:
            caption, text = self._afterword()
            where = fitted_to_a_win(layout, where, has_idea=bool(self.puzzle.idea), has_text=bool(text))
            facts = won_panel(layout, where.facts, self._heading(), caption, text)
        else:
            facts = facts_panel(
                layout,
                where.facts,
                self._heading(),
                self.attempt,
                self.visit.par,
                show_clock=self._shows_clock,
            )
        notes = (
            self._outcome.card(where.notes, show_clock=self._shows_clock)
            if shows_outcome
            else self._notes(where.notes)
        )
        menu = Action(say("Menu"), self.pause, "menu", Command.PAUSE, say("Pause"), listens=False, id="menu")
        return [
            (ToolButton if layout.portrait else Button)(where.menu, menu),
            *facts,
            *self.drawer.widgets(layout, where, [*self.move_tools(), self.hints.hint_tool()], self._tools),
            *notes,
        ]

    def _afterword(self) -> tuple[str, str]:
        """Return the caption and the text that take the place of the figures after a win."""
        if self.puzzle.day and (days := streak(self.services.store.data, date.today())):
            return say("Your streak"), say_counted(
                "{count} day in a row", "{count} days in a row", count=days
            )
        return say("The idea"), self.puzzle.idea

    def shortcuts(self) -> list[Action]:
        """Return the drawer's tools and the file menu too, whose keys work while those are closed."""
        tools, store = self._tools(), self.services.store
        return [
            *tools,
            *self._file_menu(),
            *([] if self.puzzle.step else [place_action(store, self.services.toast)]),
            rules_action(self.go, self.kind),
            self.drawer.key_action(tools),
            self.hints.play_hint_action(),
        ]

    def _heading(self) -> tuple[str, str]:
        data, puzzle = self.services.store.data, self.puzzle
        subtitle = puzzle.subtitle or shelf.facts(data, puzzle)
        if puzzle.queue:
            to_follow = say_counted("{count} to follow", "{count} to follow", count=len(puzzle.queue))
            subtitle = facts_text(subtitle, to_follow)
        return shelf.name_of(data, puzzle), subtitle

    def _tools(self) -> list[Action]:
        store = self.services.store
        assists = [
            Action(
                a.label,
                partial(store.switch_assist, a),
                a.icon,
                a.command,
                a.tip,
                on=store.assist_on(a),
                id=a.name,
            )
            for a in self.kind.assists
        ]
        tip = say("Make, edit, open, save, copy or print a puzzle")
        files = Action(
            say("File"), lambda: self.go.to_file_menu(self._file_menu()), "folder", tip=tip, id="file"
        )
        return [*self.hints.tools(), *self.board.tools(), *assists, files]

    def _file_menu(self) -> list[Action]:
        return file_menu(self.services, self.puzzle, self.attempt)

    def next_actions(self) -> list[Action]:
        return self._outcome.actions()

    def _notes(self, rect: Rect) -> list[Widget]:
        layout, note = self.layout, self.hints.note() or self._standing_note()
        first, second = layout.grid(rect, *((2, 1) if layout.portrait else (1, 2)))
        room = first if note or layout.portrait else rect
        if legend := self.board.legend(room, first if self.hints.active else rect):
            if not layout.portrait:
                second = rect.copy()
                layout.cut_top(second, legend.rect.height / layout.scale)
            return [
                legend,
                *note_panels(layout, second, [note] if note and first.contains(legend.rect) else []),
            ]
        remark = self.kind.remark(self.attempt.position)
        if self.hints.is_example and self.hints.hint and (step := self.puzzle.step):
            remark = side_by_side(
                (say("A worked example."), self.puzzle.lesson_for(self.device) or step[0].idea)
            )
        notes = [each for each in (Note(remark) if remark else None, self.board.note, note) if each]
        return note_panels(layout, rect, notes[-2:])

    def _standing_note(self) -> Note | None:
        """Choose the one thing that most needs saying while no hint is shown."""
        if self._no_solution:
            return Note(self._no_solution, RED)
        if self.pointing_hand and self.pointing_hand.stuck:
            return Note(say("That cannot lead to a win. Undo is free: try another way."), AMBER)
        if self.attempt.over:
            return None
        if explanation := self.board.explanation:
            return Note(explanation, RED)
        if self.hints.warns_of_dead_ends and Help.HINT not in self.attempt.help_taken:
            return Note(say("Dead-end warnings are on. They count as a hint from your next move."), AMBER)
        if self._has_several_solutions:
            return Note(
                say("This puzzle has several solutions, so reasoning alone will not finish it."), AMBER
            )
        if lesson := self.puzzle.lesson_for(self.device):
            return Note(lesson, AMBER)
        if self._news:
            return Note(self._news, AMBER)
        step = self.puzzle.step
        return Note(step[0].idea) if step and not (step[1] or self.attempt.moves_made) else None

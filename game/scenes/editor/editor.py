"""A puzzle being made, with the solver's verdict as it changes."""

from functools import partial
from typing import Any

from pygame import Rect

from game.boards.board import EditorBoard
from game.boards.registry import EDITORS
from game.model.chosen import ChosenPuzzle
from game.model.commands import Command
from game.model.history import History
from game.model.kind import Kind, Remedy, Review
from game.printing.entries import is_printable
from game.scenes import documents
from game.scenes.actions import rules_action
from game.scenes.board_scene import Areas, BoardScene, areas, history_tools
from game.scenes.services import Services
from game.storage.progress import saved_drafts
from game.ui.blocks import Note, note_panels, toolbar
from game.ui.events import Event, Stroke
from game.ui.fonts import Face
from game.ui.inputs import Spinner
from game.ui.theme import AMBER, GREEN
from game.ui.widgets import Action, Button, Label, Panel, Widget
from solver.messages import say, side_by_side

_LONGEST_BESIDE_INSTRUCTIONS = 90
"""The most letters that a verdict can have and still leave room for the instructions."""
_AXES = say("Width"), say("Height")


class Editor(BoardScene):
    holds_puzzle = False
    """An editor stays under a test play, so that leaving that comes back here."""
    board: EditorBoard[Any]

    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        super().__init__(services)
        assert kind.editing is not None
        self.kind, self.editing = kind, kind.editing
        first, *later = saved_drafts(services.store, kind) or [self.editing.blank]
        self.drafts = History(first)
        for draft in later:
            self.drafts.push(draft)
        self._saved_text = services.store.data.drafts.get(kind.name)
        self.board = EDITORS[kind.name](services.for_board, self.drafts.current, self.submit)
        self._resizing = False
        self._name = ""
        self._review()

    def renewed(self) -> "Editor":
        """Start from the saved draft again, if another window has changed it."""
        if self.services.store.data.drafts.get(self.kind.name) == self._saved_text:
            return self
        self.job.cancel()
        return Editor(self.services, self.kind)

    @property
    def _puzzle(self) -> ChosenPuzzle:
        return ChosenPuzzle(self.kind, self.kind.to_code(self.drafts.current))

    @property
    def name(self) -> str:
        """The draft's name or, if it has been changed since it was named, the one that it had."""
        return self.services.store.data.puzzle(self._puzzle.key).name or self._name

    def submit(self, draft: object) -> None:
        if draft != self.drafts.current:
            self._name = self.name
            self.drafts.push(draft)
            self._changed()

    def take_up(self, draft: object) -> None:
        """Show another draft. The saved one stays until this is changed: a mere look must not replace it."""
        if draft != self.drafts.current:
            self._name = ""
            self.drafts.push(draft)
            self._show()

    def _clear(self) -> None:
        self.submit(self.editing.cleared(self.drafts.current))
        self._name = ""

    def _save(self) -> None:
        documents.save(self.services, self.editing, self.kind.from_code(self._puzzle.code), self.name)

    def _print(self) -> None:
        documents.keep_title(self.services, self._puzzle.key, self.name)
        self.go.to_printing([self._puzzle])

    def _finish(self) -> None:
        self.go.to_finishing(self._puzzle, self.name, self.board.review)

    def _undo(self) -> None:
        self.drafts.undo()
        self._changed()

    def _redo(self) -> None:
        self.drafts.redo()
        self._changed()

    def _resize(self, axis: int, length: int) -> None:
        """Set the width or the height.

        A run of changes is one edit, so shrinking and growing loses nothing.
        """
        size = list(self.editing.size(self.drafts.current))
        if length == size[axis] or length not in self.editing.sides:
            return
        size[axis], self._name = length, self.name
        if self._resizing:
            self.drafts.undo()
        self.drafts.push(self.editing.resized(self.drafts.current, (size[0], size[1])))
        self._changed()
        self._resizing = True

    def _changed(self) -> None:
        self._saved_text = self.editing.file_text(self.drafts.current)
        self.services.store.save_draft(self.kind.name, self._saved_text)
        self._show()

    def _show(self) -> None:
        self._resizing = False
        self.board.show(self.drafts.current)
        self._review()

    def _review(self) -> None:
        def reviewed(review: Review) -> None:
            self.board.review = review

        self.job.cancel()
        flaw = self.editing.flaw(self.drafts.current)
        self.board.review = Review(flaw, good=False) if flaw else None
        if not flaw:
            question = partial(self.editing.review, self.drafts.current)
            self.job.solve(question, reviewed, lambda why: reviewed(Review(why, good=False)), asked=False)

    @property
    def areas(self) -> Areas:
        return areas(self.layout, more_tools=True)

    def widgets(self) -> list[Widget]:
        layout, where, review = self.layout, self.areas, self.board.review
        verdict = self._verdict(review) if review else Note(say("Solving…"))
        is_long = len(verdict.text) > _LONGEST_BESIDE_INSTRUCTIONS
        back = Action(
            say("Back"), self.back, "back", Command.BACK, say("Your draft is kept"), listens=False, id="back"
        )
        return [
            Button(where.menu, back),
            *self._facts(where.facts),
            *note_panels(
                layout,
                where.notes,
                [verdict, *([] if is_long else [Note(self.editing.instructions(self.device))])],
            ),
            *toolbar(layout, where.tools, self._tools()),
        ]

    def _verdict(self, review: Review) -> Note:
        remedy, tip = review.remedy, say("Undo takes it back")
        offers = (
            [Action(remedy.label, partial(self._apply, remedy), "wand", Command.REMEDY, tip, id="remedy")]
            if remedy
            else []
        )
        return Note(review.text, GREEN if review.good else AMBER, offers)

    def _apply(self, remedy: Remedy) -> None:
        def made(answer: tuple[object, str]) -> None:
            self.submit(answer[0])
            self.services.toast.say(side_by_side((answer[1], say("Undo takes that back."))))

        def failed(reason: str) -> None:
            self.board.review = review
            self.services.toast.say(reason)

        review, self.board.review = self.board.review, None
        self.job.solve(remedy.make, made, failed)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Stroke) and event.means(Command.RESIZE):
            right, down = event.way
            axis = 0 if right else 1
            self._resize(axis, self.editing.size(self.drafts.current)[axis] + right - down)
            return True
        return super().handle(event)

    def _facts(self, rect: Rect) -> list[Widget]:
        layout, draft, rest = self.layout, self.drafts.current, self.layout.inset(rect, 14)
        if layout.portrait:
            title, controls = layout.cut_top(rest, 26, gap=4), layout.grid(rest, 4)
        else:
            title, controls = layout.cut_top(rest, 36), layout.grid(rest, 1, 3)
            controls[2:] = layout.grid(controls[2], 2, gap=6)
        widgets: list[Widget] = [
            Panel(rect),
            Label(title, say("{noun} editor", noun=self.kind.noun), 24, Face.DISPLAY),
        ]
        for axis, label in enumerate(_AXES):
            length, tip = self.editing.size(draft)[axis], say("Drag up or down, or turn the wheel")
            widgets.append(
                Spinner(
                    controls[axis],
                    label,
                    length,
                    self.editing.sides,
                    partial(self._resize, axis),
                    tip,
                    Command.RESIZE,
                    id=("size", axis),
                )
            )
        is_whole = self.editing.flaw(draft) is None
        test = partial(self.go.to_positions, [self.editing.to_play(draft)])
        play = Action(say("Play"), test, "", Command.PLAY_DRAFT, say("Try this puzzle"), is_whole, id="play")
        finish = Action(
            say("Finish"),
            self._finish,
            "",
            Command.FINISH_DRAFT,
            say("Name it and copy its code"),
            is_whole,
            id="finish",
        )
        return [*widgets, Button(controls[2], play), Button(controls[3], finish, primary=True)]

    def _tools(self) -> list[Action]:
        draft = self.drafts.current
        return [
            *history_tools(self.drafts, self._undo, self._redo),
            *self.board.tools(),
            Action(
                say("Clear"),
                self._clear,
                "clear",
                Command.CLEAR_DRAFT,
                say("Empty the board"),
                id="clear",
            ),
            *documents.opening_actions(self.services),
            Action(
                say("Save"),
                self._save,
                "save",
                Command.SAVE,
                say("Save the unsolved puzzle to a file"),
                id="save",
            ),
            documents.copy_action(self.services, self.editing, draft),
            Action(
                say("Print"),
                self._print,
                "print",
                Command.PRINT,
                say("As a PDF"),
                is_printable(self.kind) and self.editing.flaw(draft) is None,
                id="print",
            ),
            rules_action(self.go, self.kind),
        ]

"""A puzzle being made, with the solver's verdict as it changes."""

from functools import partial
from typing import Any

from pygame import Rect

from game.boards.board import EditorBoard
from game.boards.registry import EDITORS
from game.model.chosen import ChosenPuzzle
from game.model.history import History
from game.model.kind import Kind, Remedy, Review
from game.scenes import documents
from game.scenes.actions import rules_action
from game.scenes.board_scene import BoardScene, Places, history_tools, places
from game.scenes.services import Services
from game.storage.progress import saved_drafts
from game.ui.blocks import Note, note_panels, toolbar
from game.ui.fonts import Face
from game.ui.inputs import Spinner
from game.ui.theme import AMBER, GREEN
from game.ui.widgets import Action, Button, Label, Panel, Widget

_LONGEST_BESIDE_INSTRUCTIONS = 90
_SIZE_CONTROLS = (("Width", "Ctrl+Left, Ctrl+Right"), ("Height", "Ctrl+Up, Ctrl+Down"))


class Editor(BoardScene):
    holds_puzzle = False
    """It stays under a test play, so that leaving that comes back here."""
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
        """The saved draft stays until this one is changed: a mere look must not replace it."""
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
        """A run of size changes is one edit, so that shrinking and growing again loses nothing."""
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
    def places(self) -> Places:
        return places(self.layout, more_tools=True)

    def widgets(self) -> list[Widget]:
        layout, where, review = self.layout, self.places, self.board.review
        verdict = self._verdict(review) if review else Note("Solving…")
        is_long = len(verdict.text) > _LONGEST_BESIDE_INSTRUCTIONS
        back = Action("Back", self.back, "back", tip="Your draft is kept  (Esc)", id="back")
        return [
            Button(where.menu, back),
            *self._facts(where.facts),
            *note_panels(
                layout, where.notes, [verdict, *([] if is_long else [Note(self.editing.instructions)])]
            ),
            *toolbar(layout, where.tools, self._tools()),
        ]

    def _verdict(self, review: Review) -> Note:
        remedy, tip = review.remedy, "Undo takes it back"
        offers = (
            [Action(remedy.label, partial(self._apply, remedy), "wand", ("u",), tip, id="remedy")]
            if remedy
            else []
        )
        return Note(review.text, GREEN if review.good else AMBER, offers)

    def _apply(self, remedy: Remedy) -> None:
        def made(answer: tuple[object, str]) -> None:
            self.submit(answer[0])
            self.services.toast.say(f"{answer[1]} Undo takes that back.")

        def failed(reason: str) -> None:
            self.board.review = review
            self.services.toast.say(reason)

        review, self.board.review = self.board.review, None
        self.job.solve(remedy.make, made, failed)

    def shortcuts(self) -> list[Action]:
        width, height = self.editing.size(self.drafts.current)
        changes = (
            ("left", 0, width - 1),
            ("right", 0, width + 1),
            ("down", 1, height - 1),
            ("up", 1, height + 1),
        )
        return [
            Action(key, partial(self._resize, axis, to), keys=(f"ctrl+{key}",), id=key)
            for key, axis, to in changes
        ]

    def _facts(self, rect: Rect) -> list[Widget]:
        layout, draft, rest = self.layout, self.drafts.current, self.layout.inset(rect, 14)
        if layout.portrait:
            title, controls = layout.cut_top(rest, 26, gap=4), layout.grid(rest, 4)
        else:
            title, controls = layout.cut_top(rest, 36), layout.grid(rest, 1, 3)
            controls[2:] = layout.grid(controls[2], 2, gap=6)
        widgets: list[Widget] = [Panel(rect), Label(title, f"{self.kind.noun} editor", 24, Face.DISPLAY)]
        for axis, (label, keys) in enumerate(_SIZE_CONTROLS):
            length, tip = self.editing.size(draft)[axis], f"Drag up or down, or turn the wheel  ({keys})"
            widgets.append(
                Spinner(
                    controls[axis],
                    label,
                    length,
                    self.editing.sides,
                    partial(self._resize, axis),
                    tip,
                    id=("size", axis),
                )
            )
        is_whole = self.editing.flaw(draft) is None
        test = partial(self.go.to_positions, [self.editing.to_play(draft)])
        play = Action("Play", test, "", ("p", "e"), "Try this puzzle", is_whole, id="play")
        finish = Action(
            "Finish", self._finish, "", ("ctrl+enter",), "Name it and copy its code", is_whole, id="finish"
        )
        return [*widgets, Button(controls[2], play), Button(controls[3], finish, primary=True)]

    def _tools(self) -> list[Action]:
        draft = self.drafts.current
        return [
            *history_tools(self.drafts, self._undo, self._redo),
            *self.board.tools(),
            Action(
                "Clear",
                self._clear,
                "clear",
                ("r",),
                "Empty the board",
                id="clear",
            ),
            *documents.opening_actions(self.services),
            Action("Save", self._save, "save", ("ctrl+s",), "Save the unsolved puzzle to a file", id="save"),
            documents.copy_action(self.services, self.editing, draft),
            Action(
                "Print",
                self._print,
                "print",
                ("ctrl+p",),
                "As a PDF",
                self.editing.flaw(draft) is None,
                id="print",
            ),
            rules_action(self.go, self.kind),
        ]

"""The end of making a puzzle: it gets a name and a place on the shelf, and its code is copied."""

from game.model.chosen import ChosenPuzzle
from game.model.commands import Command
from game.model.kind import Review
from game.model.shelf import LONGEST_NAME
from game.scenes import documents
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import button_row, dialog
from game.ui.clipboard import copy_to_clipboard
from game.ui.events import Key
from game.ui.text_field import TextField
from game.ui.theme import AMBER
from game.ui.widgets import Action, Label, Widget
from solver.messages import say

_FIELD = "name"


class Finishing(Scene):
    def __init__(self, services: Services, puzzle: ChosenPuzzle, name: str, review: Review | None) -> None:
        """Offer a name for the puzzle. The `review` is None if the solver has not answered yet."""
        super().__init__(services)
        self._puzzle, self._name, self._review = puzzle, name, review
        self.controls.focus = _FIELD
        self.controls.handle(Key("ctrl+a"), self.widgets(), navigable=True)

    def _type(self, text: str) -> None:
        self._name = text[:LONGEST_NAME]

    def _shelve(self) -> None:
        store, key = self.services.store, self._puzzle.key
        record = store.data.puzzle(key)._replace(name=self._name.strip(), shelved=True, played_at=store.now())
        store.change_record(key, record)
        self.go.back()

    def _copy(self) -> None:
        self._shelve()
        if copy_to_clipboard(self._puzzle.code, self.services.toast):
            self.services.toast.say(say("Its code is copied, and it is kept under My puzzles."))

    def _save(self) -> None:
        kind = self._puzzle.kind
        assert kind.editing is not None
        self._shelve()
        documents.save(self.services, kind.editing, kind.from_code(self._puzzle.code))

    def widgets(self) -> list[Widget]:
        layout, review = self.layout, self._review
        widgets, rest = dialog(layout, say("Name your puzzle"), 600, 330)
        field = TextField(
            layout.cut_top(rest, 48), say("Its name"), self._name, self._type, self._copy, id=_FIELD
        )
        cancel = Action(say("Cancel"), self.back, command=Command.BACK, id="cancel")
        save = Action(say("Save a file"), self._save, "save", Command.SAVE, id="save")
        copy = Action(say("Copy code"), self._copy, "copy", id="copy")
        buttons = button_row(layout, layout.cut_bottom(rest, 50), [cancel, save, copy], copy)
        if review and not review.good:
            note = Label(rest, review.text, 17, colour=AMBER, wraps=True)
        else:
            text = say(
                "It will be kept under My puzzles. Anyone who pastes its code into Millpond can play it."
            )
            note = Label(rest, text, 17, muted=True, wraps=True)
        return [*widgets, field, note, *buttons]

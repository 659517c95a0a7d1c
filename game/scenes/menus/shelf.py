"""My puzzles: every puzzle of the player's own, and the unfinished ones outside the campaigns."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.kinds.registry import KINDS
from game.model import shelf
from game.model.chosen import ChosenPuzzle
from game.model.commands import Command
from game.model.records import UNTOUCHED, PuzzleKey, PuzzleRecord, SavedAttempt
from game.model.wording import clock_text
from game.printing.entries import is_printable
from game.scenes import documents
from game.scenes.measuring import Measurer
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.storage.progress import is_readable
from game.ui.blocks import button_row, dialog
from game.ui.events import Event
from game.ui.fonts import Face
from game.ui.inputs import Choice
from game.ui.pages import Pages, turn_by_wheel
from game.ui.text import LEFT, RIGHT
from game.ui.text_field import TextField
from game.ui.theme import AMBER, GREEN
from game.ui.widgets import Action, Bar, Card, IconButton, Label, Panel, Stars, Widget
from solver.messages import say

_NAME_FIELD = "name"
_CARD = 300, 150
"""The least size of one, in design units."""


class Show(Enum):
    ALL = auto()
    UNFINISHED = auto()
    SOLVED = auto()


_SHOW_NAMES = {Show.ALL: say("All puzzles"), Show.UNFINISHED: say("Unfinished"), Show.SOLVED: say("Solved")}


class Before(NamedTuple):
    """What Undo brings back."""

    key: PuzzleKey
    record: PuzzleRecord
    attempt: SavedAttempt | None


class Shelf(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._store = services.store
        self._measurer = Measurer(services.store, services.jobs)
        self._show = Show.ALL
        self._pages = Pages(self.arrange)
        self.puzzles: list[ChosenPuzzle] = []
        self._progress: dict[PuzzleKey, shelf.Progress] = {}
        self._undo: list[Before] = []
        self._renaming: ChosenPuzzle | None = None
        self._typed = ""
        self._chosen: dict[PuzzleKey, ChosenPuzzle] | None = None
        """The puzzles chosen for a booklet, in their order, or None unless they are being chosen."""

    def arrange(self) -> None:
        """List the puzzles. Only those of the open page are read and replayed, so thousands cost nothing."""
        data = self._store.data
        self.puzzles = [each for each in shelf.shelf(data, KINDS) if self._is_shown(each)]
        self._visible = self._pages.shown(self.puzzles, math.prod(self._shape))
        if not all([is_readable(self._store, each.key) for each in self._visible]):  # noqa: C419 - each is checked
            self.arrange()
            return
        self._replay(each for each in self._visible if each.key in data.attempts)
        self._measurer.measure(self._visible)

    def _replay(self, puzzles: Iterator[ChosenPuzzle]) -> None:
        """Find how far each has come, one at a time. One that cannot be judged shows no progress."""

        def replayed(progress: shelf.Progress) -> None:
            assert puzzle is not None
            self._progress[puzzle.key] = progress
            self._replay(puzzles)

        self.job.cancel()
        if puzzle := next(puzzles, None):
            line = self._store.data.attempts[puzzle.key].line
            work = partial(shelf.progress_of, puzzle.kind, puzzle.code, line)
            self.job.solve(work, replayed, lambda _: replayed(shelf.Progress()), asked=False)

    def suspend(self) -> None:
        self.job.cancel()
        self._progress.clear()
        self._measurer.stop()

    def leave(self) -> None:
        self.suspend()

    def back(self) -> None:
        if self._renaming:
            self._renaming = None
        elif self._chosen is not None:
            self._chosen = None
        else:
            super().back()

    def handle(self, event: Event) -> bool:
        return not self._renaming and turn_by_wheel(event, self._pages.turn)

    def _is_shown(self, puzzle: ChosenPuzzle) -> bool:
        return self._show is Show.ALL or self._is_solved(puzzle) == (self._show is Show.SOLVED)

    def _is_solved(self, puzzle: ChosenPuzzle) -> bool:
        data = self._store.data
        return puzzle.key in data.results and not data.attempts.get(puzzle.key, UNTOUCHED).moves

    @property
    def _room(self) -> Rect:
        return self.layout.centred(1240, 1240)

    @property
    def _shape(self) -> tuple[int, int]:
        """The number of columns and of rows of cards."""
        room, px = self._room, self.layout.px
        return max(2, room.width // px(_CARD[0] + 80)), (room.height - px(180)) // px(_CARD[1] + 10)

    def _filter(self, index: int) -> None:
        self._show, self._pages.number = list(Show)[index], 0
        self.arrange()

    def _remove(self, puzzle: ChosenPuzzle) -> None:
        """Take a puzzle off the shelf. Its stars and its best time stay."""
        store, key = self._store, puzzle.key
        self._undo.append(Before(key, store.data.puzzle(key), store.data.attempts.get(key)))
        self.services.toast.say(
            say("Removed {name}. Undo brings it back.", name=shelf.name_of(store.data, puzzle))
        )
        store.forget_attempt(key)
        store.change_record(key, store.data.puzzle(key)._replace(shelved=False))
        self.controls.focus = "undo"
        self.arrange()

    def _take_back(self) -> None:
        key, record, attempt = self._undo.pop()
        now = self._store.data.puzzle(key)
        self._store.change_record(key, now._replace(name=record.name, shelved=record.shelved))
        self.services.toast.outdate()
        if attempt and self._store.data.attempts.get(key, UNTOUCHED).moves:
            self.services.toast.say(say("You have played it again since, so your newer moves stay."))
        elif attempt:
            self._store.save_attempt(key, attempt)
        self.arrange()

    def _begin_renaming(self, puzzle: ChosenPuzzle) -> None:
        self._renaming, self._typed = puzzle, self._store.data.puzzle(puzzle.key).name
        self.controls.focus = _NAME_FIELD

    def _type(self, text: str) -> None:
        self._typed = text[: shelf.LONGEST_NAME]

    def _rename(self, puzzle: ChosenPuzzle) -> None:
        record = self._store.data.puzzle(puzzle.key)
        self._undo.append(Before(puzzle.key, record, None))
        self._store.change_record(puzzle.key, record._replace(name=self._typed.strip()))
        self._renaming, self.controls.focus = None, ("rename", puzzle.key)

    def widgets(self) -> list[Widget]:
        if self._renaming:
            return self._name_dialog(self._renaming)
        layout, rest = self.layout, self._room
        header = self.header(say("My puzzles") if self._chosen is None else say("Choose what to print"), rest)
        top, foot = layout.cut_top(rest, 44, gap=10), layout.cut_bottom(rest, 44, gap=10)
        names = [_SHOW_NAMES[each] for each in Show]
        shown = Choice(
            layout.cut_left(top, 220), "", names, list(Show).index(self._show), self._filter, id="show"
        )
        cells = layout.grid(rest, *self._shape, gap=10)
        cards = [
            widget
            for cell, each in zip(cells, self._visible, strict=False)
            for widget in self._card(cell, each)
        ]
        return [
            *(cards or self._nothing_here(rest)),
            *self._pages.widgets(layout, foot),
            *header,
            shown,
            *self._buttons(layout.cut_right(top, 450)),
        ]

    def _buttons(self, rect: Rect) -> list[Widget]:
        if self._chosen is None:
            can_print = any(is_printable(each.kind) for each in self.puzzles)
            tip = say("Choose puzzles for a booklet")
            actions = [
                Action(
                    say("Undo"),
                    self._take_back,
                    "undo",
                    Command.TAKE_BACK_CHANGE,
                    enabled=bool(self._undo),
                    id="undo",
                ),
                Action(
                    say("Print"), self._begin_choosing, "print", Command.PRINT, tip, can_print, id="print"
                ),
                Action(
                    say("Statistics"), self.go.to_statistics, "chart", Command.STATISTICS, id="statistics"
                ),
            ]
            return button_row(self.layout, rect, actions)
        chosen = list(self._chosen.values())
        page = Action(
            say("This page"),
            self._choose_page,
            "check",
            Command.CHOOSE_ALL,
            say("Choose all on this page"),
            id="page",
        )
        printing = partial(self.go.to_printing, chosen)
        done = Action(
            say("Print {count}", count=len(chosen)),
            printing,
            "print",
            Command.PRINT,
            enabled=bool(chosen),
            id="print",
        )
        return button_row(self.layout, rect, [page, done], done)

    def _begin_choosing(self) -> None:
        self._chosen = {}

    def _choose(self, puzzle: ChosenPuzzle) -> None:
        assert self._chosen is not None
        if not is_printable(puzzle.kind):
            self.services.toast.say(say("This puzzle has no board to print."))
        elif self._chosen.pop(puzzle.key, None) is None:
            self._chosen[puzzle.key] = puzzle

    def _choose_page(self) -> None:
        assert self._chosen is not None
        self._chosen |= {each.key: each for each in self._visible if is_printable(each.kind)}

    def _nothing_here(self, rect: Rect) -> list[Widget]:
        panel = self.layout.centred(520, 120, rect)
        text = say("Puzzles that you generate, paste, open or make are kept here.")
        return [Panel(panel), Label(self.layout.inset(panel, 20), text, wraps=True)]

    def _card(self, rect: Rect, puzzle: ChosenPuzzle) -> list[Widget]:
        layout, data, key = self.layout, self._store.data, puzzle.key
        strip = layout.cut_right(rect, 44, gap=4)
        rest, name = layout.inset(rect, 10), shelf.name_of(data, puzzle)
        picture = layout.cut_left(rest, min(rest.height, 0.42 * rest.width) / layout.scale, gap=12)
        content = (
            self.services.thumbnails.widget(picture, puzzle.kind, puzzle.code),
            Label(layout.cut_top(rest, 52, gap=0), name, 21, Face.DISPLAY, LEFT, wraps=True),
            Label(layout.cut_top(rest, 24), shelf.facts(data, puzzle), 16, align=LEFT, muted=True),
            *self._state(rest, puzzle),
        )
        if self._chosen is not None:
            card = Card(rect, Action(name, partial(self._choose, puzzle), id=key), content=content)
            return [card, *self._number(strip, key)]
        actions = (
            Action(say("Rename"), partial(self._begin_renaming, puzzle), "edit", id=("rename", key)),
            Action(
                say("Copy"),
                partial(documents.copy_text, self.services, lambda: puzzle.code),
                "copy",
                tip=say("Copy its code"),
                id=("copy", key),
            ),
            Action(say("Remove"), partial(self._remove, puzzle), "clear", id=("remove", key)),
        )
        card = Card(rect, Action(name, partial(self.go.to_puzzle, puzzle), id=key), content=content)
        return [card, *map(IconButton, layout.grid(strip, 1, len(actions), gap=4), actions)]

    def _number(self, strip: Rect, key: PuzzleKey) -> list[Widget]:
        """Show the place in the booklet of a puzzle that is chosen."""
        if not (self._chosen and key in self._chosen):
            return []
        number = str(list(self._chosen).index(key) + 1)
        return [Panel(strip, AMBER), Label(strip, number, 24, Face.DISPLAY, colour=AMBER)]

    def _state(self, rest: Rect, puzzle: ChosenPuzzle) -> list[Widget]:
        layout, data = self.layout, self._store.data
        bar, line = layout.cut_bottom(rest, 8, gap=4), layout.cut_bottom(rest, 24)
        solved, (done, share) = self._is_solved(puzzle), self._progress.get(puzzle.key, shelf.Progress())
        seconds = (
            data.results[puzzle.key].seconds if solved else data.attempts.get(puzzle.key, UNTOUCHED).seconds
        )
        clock = clock_text(seconds) if seconds and self.settings.show_clock else ""
        time = Label(layout.cut_right(line, 52, gap=4) if clock else line, clock, 16, align=RIGHT, muted=True)
        if solved:
            return [
                time,
                Stars(layout.cut_left(line, 69), data.results[puzzle.key].stars),
                Bar(bar, 1, GREEN),
            ]
        return [time, Label(line, done, 16, align=LEFT), Bar(bar, share, AMBER)]

    def _name_dialog(self, puzzle: ChosenPuzzle) -> list[Widget]:
        layout, rename = self.layout, partial(self._rename, puzzle)
        widgets, rest = dialog(layout, say("Rename"), 480, 216)
        keep = Action(say("Rename"), rename, "check", id="confirm")
        cancel = Action(say("Cancel"), self.back, command=Command.BACK, id="cancel")
        field = TextField(
            layout.cut_top(rest, 48), puzzle.title, self._typed, self._type, rename, id=_NAME_FIELD
        )
        return [*widgets, field, *button_row(layout, layout.cut_bottom(rest, 48), [cancel, keep], keep)]

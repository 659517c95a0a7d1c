"""Make a PDF of the given puzzles, or of a booklet of new ones."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from pygame import Rect

from game.background.files import Document
from game.model.chosen import ChosenPuzzle
from game.model.commands import Command
from game.model.kind import Generator, Order, Size
from game.model.shelf import LONGEST_NAME
from game.model.wording import grade_text
from game.printing.entries import Entry, entry_for, fresh_entry
from game.printing.options import Options, Paper
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import button_row, dialog
from game.ui.inputs import Choice, Switch
from game.ui.text_field import TextField
from game.ui.theme import AMBER
from game.ui.widgets import Action, Bar, Label, Widget
from solver.difficulty import Difficulty
from solver.messages import say, say_counted, say_in, side_by_side

T = TypeVar("T")

_COUNTS = (4, 8, 12, 24)
_PAPERS = {"A4": Paper.A4, say_in("paper", "Letter"): Paper.LETTER}
_MOST_WARNINGS = 4


@dataclass(frozen=True)
class _NewPuzzles:
    """What the new puzzles of a booklet are to be like."""

    generator: Generator[Any]
    order: Order
    is_mixed: bool = False
    """Whether their grades rise from the easiest to the hardest, whatever the order says."""

    def _grades(self, size: Size) -> Sequence[Difficulty]:
        return self.generator.grades_for(self.order._replace(size=size))

    def sizes(self) -> dict[str, "_NewPuzzles"]:
        offered = filter(self._grades, {*self.generator.sizes, self.order.size})
        return {
            "{}×{}".format(*size): replace(self, order=self.generator.nearest(self.order._replace(size=size)))
            for size in sorted(offered, key=lambda size: (math.prod(size), size))
        }

    def grades(self) -> dict[str, "_NewPuzzles"]:
        return {
            grade_text(grade): _NewPuzzles(self.generator, self.order._replace(difficulty=grade))
            for grade in self._grades(self.order.size)
        } | {say("Mixed"): replace(self, is_mixed=True)}

    def orders(self, count: int) -> list[Order]:
        grades = self._grades(self.order.size) if self.is_mixed else [self.order.difficulty]
        return [
            self.order._replace(difficulty=grades[index * len(grades) // count]) for index in range(count)
        ]

    @property
    def has_other_pieces(self) -> bool:
        """Whether the order differs from the usual one in more than size and grade."""
        usual = self.generator.default
        return (self.order.pieces, self.order.extras) != (usual.pieces, usual.extras)


@dataclass(frozen=True)
class _Wishes:
    new: _NewPuzzles | None
    """What new puzzles would be like, or None for a kind without a generator."""
    count: int = 0
    """The number of new puzzles. With none, the given ones are printed."""
    paper: Paper = Paper.A4
    solutions: bool = True
    heading: str = ""


def _pdf(entries: Sequence[Entry], options: Options) -> tuple[bytes, list[str]]:
    from game.printing.booklet import booklet  # Only the background process loads reportlab.

    content, warnings = booklet(entries, options)
    return content, warnings


class Printing(Scene):
    def __init__(self, services: Services, puzzles: Sequence[ChosenPuzzle], order: Order | None) -> None:
        """Offer the puzzles, or new ones of the first one's kind, which start out from the `order`."""
        super().__init__(services)
        self._puzzles, self._kind = puzzles, puzzles[0].kind
        generator = self._kind.generator
        self._wishes = _Wishes(_NewPuzzles(generator, order or generator.default) if generator else None)
        self._ready: list[Entry] | None = None
        """The puzzles that are done while the pages are being made, and otherwise None."""

    def suspend(self) -> None:
        self.job.cancel()
        self._ready = None

    def back(self) -> None:
        if self._ready is None:
            super().back()
        self.suspend()

    def _change(self, **changes: Any) -> None:
        self.suspend()
        self._wishes = replace(self._wishes, **changes)

    def _work(self) -> list[Callable[[], Entry]]:
        """Return a job for each puzzle."""
        new, count = self._wishes.new, self._wishes.count
        if new and count:
            return [partial(fresh_entry, self._kind, order) for order in new.orders(count)]
        return [
            partial(entry_for, each.kind.from_code(each.code), self._title(each)) for each in self._puzzles
        ]

    def _title(self, puzzle: ChosenPuzzle) -> str:
        name = self.services.store.data.puzzle(puzzle.key).name
        return name or (puzzle.title if puzzle.level or puzzle.day else "")

    def _make(self) -> None:
        def go_on(*done: Entry) -> None:
            ready.extend(done)
            if len(ready) < len(work):
                self.job.solve(work[len(ready)], go_on, failed)
            else:
                self.job.solve(partial(_pdf, ready, options), self._made, failed)

        wishes, work, failed = self._wishes, self._work(), partial(self.go.to_notice, say("Nothing was made"))
        options = Options(wishes.paper, None, wishes.solutions, wishes.heading.strip(), self.layout.language)
        ready: list[Entry] = []
        self._ready = ready
        go_on()

    def _made(self, answer: tuple[bytes, list[str]]) -> None:
        (content, warnings), wishes = answer, self._wishes
        is_one = not wishes.count and len(self._puzzles) == 1
        name = wishes.heading or (self._title(self._puzzles[0]) if is_one else "")
        save = self.closing(
            Action(
                say("Save anyway"),
                partial(self.go.to_save_picker, Document(content, name, suffix=".pdf")),
                "save",
                id="anyway",
            )
        )
        if warnings:
            shown = (
                warnings
                if len(warnings) <= _MOST_WARNINGS
                else [*warnings[: _MOST_WARNINGS - 2], "…", warnings[-1]]
            )
            self.go.to_notice(say("Before you hand it out"), side_by_side(shown, "\n"), [save])
        else:
            save.run()

    def _choice(self, name: str, wish: str, label: str, offers: dict[str, T], rect: Rect) -> Widget:
        """Make a row that sets one field of the wishes."""
        values = list(offers.values())
        index = values.index(getattr(self._wishes, wish))
        return Choice(
            rect, label, list(offers), index, lambda chosen: self._change(**{wish: values[chosen]}), id=name
        )

    def _rows(self) -> list[Callable[[Rect], Widget]]:
        wishes, rows = self._wishes, list[Callable[[Rect], Widget]]()
        if new := wishes.new:
            counts: dict[str, int] = {
                say_counted("This puzzle", "These {count} puzzles", count=len(self._puzzles)): 0
            }
            counts |= {say_counted("{count} new puzzle", "{count} new puzzles", count=n): n for n in _COUNTS}
            rows.append(partial(self._choice, "count", "count", say("What"), counts))
        if new and wishes.count:
            rows.append(partial(self._choice, "size", "new", say("Size"), new.sizes()))
            rows.append(partial(self._choice, "grade", "new", say("Difficulty"), new.grades()))
        flip = partial(self._change, solutions=not wishes.solutions)
        return [
            *rows,
            self._heading_field,
            partial(self._choice, "paper", "paper", say("Paper"), _PAPERS),
            lambda rect: Switch(rect, say("Solutions at the back"), wishes.solutions, flip, id="solutions"),
        ]

    def _heading_field(self, rect: Rect) -> Widget:
        def typed(text: str) -> None:
            self._change(heading=text[:LONGEST_NAME])

        return TextField(
            rect, say("A heading for the pages"), self._wishes.heading, typed, self._make, id="heading"
        )

    def widgets(self) -> list[Widget]:
        layout, rows = self.layout, self._rows()
        # Its top stays where it is when rows are added, and so does the row under the pointer.
        top = layout.centred(540, 580).top
        widgets, rest = dialog(layout, say("Print"), 540, 208 + 62 * len(rows))
        rise = top - widgets[0].rect.top
        for rect in (rest, *(widget.rect for widget in widgets)):
            rect.move_ip(0, rise)
        widgets += [row(layout.cut_top(rest, 54)) for row in rows]
        make = Action(say("Save as PDF"), self._make, "print", enabled=self._ready is None, id="make")
        cancel = Action(
            say("Cancel") if self._ready is None else say("Stop"),
            self.back,
            command=Command.BACK,
            id="cancel",
        )
        return [
            *widgets,
            *button_row(layout, layout.cut_bottom(rest, 50), [cancel, make], make),
            *self._progress(rest),
        ]

    def _progress(self, rest: Rect) -> list[Widget]:
        if self._ready is None:
            new = self._wishes.new
            is_special = self._wishes.count and new and new.has_other_pieces
            note = say("Their other settings are those chosen under New.") if is_special else ""
            return [Label(rest, note, 17, muted=True)]
        done, count = len(self._ready), self._wishes.count or len(self._puzzles)
        text = (
            say("Puzzle {number} of {count}…", number=done + 1, count=count)
            if done < count
            else say("Making the pages…")
        )
        return [
            Bar(self.layout.cut_top(rest, 10, gap=2), done / count, AMBER),
            Label(rest, text, 17, muted=True),
        ]

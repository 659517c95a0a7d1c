"""A kind's whole catalogue, by grade and size."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.model.chosen import ChosenPuzzle, stars_of
from game.model.commands import Command
from game.model.kind import Kind
from game.model.origin import Source
from game.model.shelf import best_or_started
from game.model.wording import grade_text, size_text
from game.scenes.services import Services
from game.ui.blocks import button_row
from game.ui.fonts import Face
from game.ui.layout import ANY, Layout
from game.ui.pages import Pages, page_actions, pager
from game.ui.text import LEFT
from game.ui.text_field import TextField
from game.ui.widgets import Action, Button, Card, Label, Stars, Widget
from levels.catalogue import Level, catalogue
from solver.difficulty import Difficulty
from solver.messages import say

_LEVELS_A_PAGE, _SIZES_A_NARROW_ROW = 10, 5
_MOST_DIGITS = 6
JUMP = "jump"
"""The id of the field for a level's number."""


class CataloguePages:
    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        self.services, self.kind = services, kind
        self._catalogue = catalogue(kind.name)
        self._groups: dict[Difficulty, dict[str, list[Level]]] = {}
        """The levels, by grade and size."""
        for level in self._catalogue:
            self._groups.setdefault(level.difficulty, {}).setdefault(level.size, []).append(level)
        self._number, self._pages = "", Pages()
        solved = (level for level in self._catalogue if self._stars(level))
        hardest = max(solved, key=lambda level: level.difficulty.rank, default=self._catalogue[0])
        self._choose(hardest.difficulty, hardest.size)

    def show(self, level: Level) -> None:
        if level in self._catalogue:
            self._grade, self._size = level.difficulty, level.size
            self._pages.number = self._matching.index(level) // _LEVELS_A_PAGE

    def _choose(self, grade: Difficulty, size: str) -> None:
        """Open at the first unsolved level. A grade that lacks the size is shown in its smallest."""
        self._grade = grade
        self._size = size if size in self._groups[grade] else self._sizes[0]
        self.show(self._unsolved() or self._matching[0])

    @property
    def _sizes(self) -> list[str]:
        groups = self._groups[self._grade]
        return sorted(groups, key=lambda size: groups[size][0].cells)

    @property
    def _matching(self) -> Sequence[Level]:
        return self._groups[self._grade][self._size]

    def _unsolved(self) -> Level | None:
        return next((level for level in self._matching if not self._stars(level)), None)

    def turn(self, pages: int) -> None:
        self._pages.turn(pages)

    def _stars(self, level: Level) -> int:
        return stars_of(self.services.store.data, self.kind, level)

    def _type_number(self, text: str) -> None:
        self._number = text[:_MOST_DIGITS]

    def _jump(self) -> None:
        number, self._number = int(self._number or 0), ""
        if 1 <= number <= len(self._catalogue):
            self._open(self._catalogue[number - 1])
        else:
            self.services.toast.say(say("Type a number from 1 to {most:,}.", most=len(self._catalogue)))

    def _next_unsolved(self) -> None:
        if found := self._unsolved():
            self._open(found)
        else:
            self.services.toast.say(say("You have solved every puzzle of this grade and size."))

    def _open(self, level: Level) -> None:
        self.services.go.to_puzzle(ChosenPuzzle(self.kind, level.code, Source.CATALOGUE))

    def widgets(self, layout: Layout, rest: Rect) -> list[Widget]:
        choices = self._choices(layout, rest)
        foot = self._foot(layout, layout.cut_bottom(rest, 96 if layout.portrait else 44, gap=10))
        levels = self._pages.shown(self._matching, _LEVELS_A_PAGE)
        columns = 4 if layout.portrait else 5
        rows = math.ceil(_LEVELS_A_PAGE / columns)
        cells = layout.grid(layout.centred(290 * columns, 300 * rows, rest), columns, rows, gap=10)
        return [*choices, *map(partial(self._card, layout), cells, levels), *foot]

    def _choices(self, layout: Layout, rest: Rect) -> list[Widget]:
        """Make a row of the grades and a row of the sizes, cut from the top of `rest`."""
        grades = [
            Action(
                grade_text(grade),
                partial(self._choose, grade, self._size),
                on=grade is self._grade,
                id=grade,
            )
            for grade in Difficulty
            if grade in self._groups
        ]
        sizes = [
            Action(size_text(size), partial(self._choose, self._grade, size), on=size == self._size, id=size)
            for size in self._sizes
        ]
        widgets = button_row(layout, layout.centred(760, ANY, layout.cut_top(rest, 52)), grades)
        most = _SIZES_A_NARROW_ROW if layout.portrait else len(sizes)
        for row in (sizes[start : start + most] for start in range(0, len(sizes), most)):
            widgets += button_row(layout, layout.centred(104 * len(row), ANY, layout.cut_top(rest, 38)), row)
        return widgets

    def _foot(self, layout: Layout, rest: Rect) -> list[Widget]:
        middle = layout.cut_top(rest, 44) if layout.portrait else rest.copy()
        field, button = layout.cut_left(rest, 220), layout.cut_right(rest, 220)
        solved = sum(1 for level in self._matching if self._stars(level))
        onwards = Action(
            say("Next unsolved"), self._next_unsolved, "play", Command.NEXT_UNSOLVED, id="next unsolved"
        )
        tip = say("Type a number, then Enter")
        return [
            TextField(
                field,
                say("Go to No."),
                self._number,
                self._type_number,
                self._jump,
                str.isdecimal,
                tip,
                id=JUMP,
            ),
            *pager(
                layout,
                middle,
                say("{solved:,} of {total:,} solved", solved=solved, total=len(self._matching)),
                *page_actions(self.turn),
            ),
            Button(button, onwards, primary=True),
        ]

    def _card(self, layout: Layout, rect: Rect, level: Level) -> Card:
        rest, data, key = layout.inset(rect, 10), self.services.store.data, (self.kind.name, level.code)
        name, state = level.name or say("No. {number}", number=level.number), best_or_started(data, key)
        foot = layout.cut_bottom(rest, 20 if state else 0, gap=0)
        line = layout.cut_bottom(rest, 28, gap=5).inflate(-layout.px(8), 0)
        content = (
            self.services.thumbnails.widget(rest, self.kind, level.code),
            Stars(layout.cut_right(line, 63, gap=2), self._stars(level)),
            Label(line, name, 20, Face.DISPLAY, LEFT),
            *([Label(foot, state, 15, muted=True)] if state else []),
        )
        return Card(rect, Action(name, partial(self._open, level), id=level.code), content=content)

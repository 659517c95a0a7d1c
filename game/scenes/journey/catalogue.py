"""A kind's whole catalogue, page by page, with filters."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.model.chosen import ChosenPuzzle, level_facts, stars_of
from game.model.kind import Kind
from game.model.origin import Source
from game.model.shelf import best_or_started
from game.model.wording import size_text
from game.scenes.actions import page_actions
from game.scenes.services import Services
from game.ui.blocks import pager
from game.ui.fonts import Face
from game.ui.inputs import Choice
from game.ui.layout import Layout
from game.ui.text import LEFT
from game.ui.text_field import TextField
from game.ui.widgets import Action, Button, Card, Label, Panel, Stars, Widget
from levels.catalogue import Level, catalogue
from solver.difficulty import Difficulty

_PAGE = 10
JUMP = "jump"
"""The id of the field for a level's number."""


class CataloguePages:
    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        self.services, self.kind = services, kind
        self._catalogue = catalogue(kind.name)
        one_of_each_size = {level.size: level for level in self._catalogue}.values()
        self._sizes = [level.size for level in sorted(one_of_each_size, key=lambda level: level.cells)]
        self._filters = [0, 0]
        """Difficulty and size: 0 for any, or one more than the index."""
        self._matching: Sequence[Level] = self._catalogue
        self._number = ""
        self._page = 0

    def show(self, level: Level) -> None:
        if level in self._matching:
            self._page = self._matching.index(level) // _PAGE

    def turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._matching) / _PAGE))

    def _stars(self, level: Level) -> int:
        return stars_of(self.services.store.data, self.kind, level)

    def _filter(self, which: int, choice: int) -> None:
        self._filters[which], self._page = choice, 0
        grade, size = (None, *Difficulty)[self._filters[0]], (None, *self._sizes)[self._filters[1]]
        self._matching = [
            level
            for level in self._catalogue
            if grade in (None, level.difficulty) and size in (None, level.size)
        ]

    def _type_number(self, text: str) -> None:
        self._number = text[:6]

    def _jump(self) -> None:
        number, self._number = int(self._number or 0), ""
        if 1 <= number <= len(self._catalogue):
            self._open(self._catalogue[number - 1])
        else:
            self.services.toast.say(f"Type a number from 1 to {len(self._catalogue):,}.")

    def _next_unsolved(self) -> None:
        """Among those that match the filters; with no difficulty chosen, at the hardest one solved so far."""
        solved = [level.difficulty.rank for level in self._catalogue if self._stars(level)]
        floor = 0 if self._filters[0] else max(solved, default=0)
        unsolved = [level for level in self._matching if not self._stars(level)]
        found = next(
            (level for level in unsolved if level.difficulty.rank >= floor),
            unsolved[-1] if unsolved else None,
        )
        if found:
            self._open(found)
        else:
            self.services.toast.say("There is no unsolved puzzle among these.")

    def _open(self, level: Level) -> None:
        self.services.go.to_puzzle(ChosenPuzzle(self.kind, level.code, Source.CATALOGUE))

    def widgets(self, layout: Layout, rest: Rect) -> list[Widget]:
        strip, foot = layout.cut_top(rest, 54, gap=10), layout.cut_bottom(rest, 44, gap=10)
        levels = self._matching[self._page * _PAGE : (self._page + 1) * _PAGE]
        columns = 4 if layout.portrait else 5
        rows = math.ceil(_PAGE / columns)
        cells = layout.grid(layout.centred(290 * columns, 300 * rows, rest), columns, rows, gap=10)
        cards: list[Widget] = [
            self._card(layout, cell, level) for cell, level in zip(cells, levels, strict=False)
        ]
        notice = layout.centred(360, 70, rest)
        return [
            *(cards or [Panel(notice), Label(notice, "No puzzle matches both filters.")]),
            *pager(layout, foot, f"Page {self._page + 1:,} of {self._pages:,}", *page_actions(self.turn)),
            *self._filter_row(layout, strip),
        ]

    def _filter_row(self, layout: Layout, rect: Rect) -> list[Widget]:
        cells = layout.grid(rect.inflate(0, -layout.px(6)), 4)
        grades = ["Any grade", *(grade.capitalize() for grade in Difficulty)]
        sizes = ["Any size", *map(size_text, self._sizes)]
        return [
            Choice(cells[0], "", grades, self._filters[0], partial(self._filter, 0), id="grade"),
            Choice(cells[1], "", sizes, self._filters[1], partial(self._filter, 1), id="size"),
            TextField(
                cells[2],
                "Go to No.",
                self._number,
                self._type_number,
                self._jump,
                str.isdecimal,
                "Type a number, then Enter",
                id=JUMP,
            ),
            Button(
                cells[3],
                Action(
                    "Next unsolved", self._next_unsolved, "play", ("u",), "At your level", id="next unsolved"
                ),
                True,
            ),
        ]

    def _card(self, layout: Layout, rect: Rect, level: Level) -> Card:
        rest, data, key = layout.inset(rect, 10), self.services.store.data, (self.kind.name, level.code)
        name, facts = level.name or f"No. {level.number}", best_or_started(data, key) or level_facts(level)
        foot = layout.cut_bottom(rest, 20, gap=0)
        line = layout.cut_bottom(rest, 28, gap=5).inflate(-layout.px(8), 0)
        content = (
            self.services.thumbnails.widget(rest, self.kind, level.code),
            Stars(layout.cut_right(line, 63, gap=2), self._stars(level)),
            Label(line, name, 20, Face.DISPLAY, LEFT),
            Label(foot, facts, 15, muted=True),
        )
        return Card(rect, Action(name, partial(self._open, level), id=level.code), content=content)

"""Level select: a kind's campaign chapter by chapter, or its whole catalogue."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.model.chosen import ChosenPuzzle, campaign_levels, level_facts, stars_of
from game.model.kind import Kind
from game.model.origin import Source
from game.model.records import UNTOUCHED
from game.model.wording import clock_text, size_text
from game.scenes import documents
from game.scenes.actions import new_action, page_actions, rules_action, shelf_action
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.storage import progress
from game.ui.blocks import button_row, pager
from game.ui.events import Event, Key, Wheel
from game.ui.inputs import Choice, TextField
from game.ui.text import LEFT, RIGHT, Face
from game.ui.theme import AMBER
from game.ui.widgets import Action, Button, Card, Label, Panel, Stars, Widget
from levels.catalogue import Level, campaign, catalogue
from solver.difficulty import Difficulty

_PAGE = 10
_LONGEST_ONE_LINE_NAME = 18
_JUMP = "jump"


class LevelSelect(Scene):
    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        super().__init__(services)
        self.kind = kind
        self._chapters = campaign(kind.name)
        self._catalogue = catalogue(kind.name)
        one_of_each_size = {level.size: level for level in self._catalogue}.values()
        self._sizes = [level.size for level in sorted(one_of_each_size, key=lambda level: level.cells)]
        self._browsing = False
        self._filters = [0, 0]
        """Difficulty and size: 0 for any, or one more than the index."""
        self._matching: Sequence[Level] = self._catalogue
        self._number = ""
        self._page = 0
        self._upcoming: Level | None = None

    def arrange(self) -> None:
        """Open where the player was last, or else at the first unsolved level, and move on with them."""
        last = progress.latest(self.services.store)
        level = last.level if last and last.kind is self.kind else None
        if (
            last
            and level
            and last.origin is Source.CATALOGUE
            and self._upcoming is None
            and level in self._matching
        ):
            self._browsing, self._page = True, self._matching.index(level) // _PAGE
        unsolved = next((each for each in campaign_levels(self.kind) if not self._stars(each)), None)
        upcoming = level if last and level and last.place else unsolved
        if upcoming != self._upcoming:
            self._upcoming = upcoming
            if not self._browsing:
                self._show_campaign()

    def _stars(self, level: Level) -> int:
        return stars_of(self.services.store.data, self.kind, level)

    def _show_campaign(self) -> None:
        self._browsing = False
        self._page = next(
            (i for i, chapter in enumerate(self._chapters) if self._upcoming in chapter.levels), 0
        )
        self.controls.focus = self._upcoming and self._upcoming.code

    def _show_catalogue(self) -> None:
        self._browsing, self._page = True, 0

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
        self.go.to_puzzle(
            ChosenPuzzle(self.kind, level.code, Source.CATALOGUE if self._browsing else Source.CAMPAIGN)
        )

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._matching) / _PAGE)) if self._browsing else len(self._chapters)

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages

    def handle(self, event: Event) -> bool:
        if isinstance(event, Wheel):
            self._turn(-1 if event.steps > 0 else 1)
        elif isinstance(event, Key) and event.chord.isdigit() and self._has_more:
            # The digit itself follows as text, into the field.
            if not self._browsing:
                self._show_catalogue()
            self.controls.focus = _JUMP
        else:
            return False
        return True

    @property
    def _has_more(self) -> bool:
        return len(self._catalogue) > len(campaign_levels(self.kind))

    def shortcuts(self) -> list[Action]:
        return [rules_action(self.go, self.kind), shelf_action(self.go)]

    def widgets(self) -> list[Widget]:
        layout, rest = self.layout, self.layout.centred(1180, 1240)
        header = self.header(self.kind.title, rest)
        tabs = self._tabs(layout.cut_top(rest, 96 if layout.portrait and self._has_more else 44, gap=10))
        strip, foot = layout.cut_top(rest, 54, gap=10), layout.cut_bottom(rest, 44, gap=10)
        if self._browsing:
            levels = self._matching[self._page * _PAGE : (self._page + 1) * _PAGE]
            above, page_name = self._filter_row(strip), f"Page {self._page + 1:,} of {self._pages:,}"
        else:
            levels = self._chapters[self._page].levels
            above, page_name = self._chapter_strip(strip), f"Chapter {self._page + 1} of {self._pages}"
        return [
            *self._cards(rest, levels),
            *pager(layout, foot, page_name, *page_actions(self._turn)),
            *header,
            *tabs,
            *above,
        ]

    def _tabs(self, rect: Rect) -> list[Widget]:
        services, layout = self.services, self.layout
        editor = Action(
            "Editor",
            partial(self.go.to_editor, self.kind),
            "edit",
            ("e",),
            "Make a puzzle of your own",
            id="editor",
        )
        more = [
            *([new_action(services.go, self.kind)] if self.kind.generator else []),
            *([editor] if self.kind.editing else []),
            *documents.opening_actions(services),
        ]
        if not self._has_more:
            return button_row(layout, layout.centred(140 * len(more), 44, rect), more)
        tabs = [
            Action("Campaign", self._show_campaign, "flag", ("c",), on=not self._browsing, id="campaign"),
            Action(
                f"All {len(self._catalogue):,}",
                self._show_catalogue,
                "grid",
                ("a",),
                id="catalogue",
                on=self._browsing,
            ),
        ]
        left, right = (
            layout.grid(rect, 1, 2)
            if layout.portrait
            else (layout.cut_left(rect, 340), layout.cut_right(rect, 520))
        )
        return [*button_row(layout, left, tabs), *button_row(layout, right, more)]

    def _chapter_strip(self, rect: Rect) -> list[Widget]:
        layout, chapter = self.layout, self._chapters[self._page]
        rest = rect.inflate(-layout.px(36), -layout.px(6))
        earned = f"{sum(map(self._stars, chapter.levels))} of {3 * len(chapter.levels)} stars"
        return [
            Panel(rect),
            Label(layout.cut_left(rest, 190), chapter.title, 24, Face.DISPLAY, LEFT, AMBER),
            Label(layout.cut_right(rest, 110), earned, 17, align=RIGHT, muted=True),
            Label(rest, chapter.idea, 18, align=LEFT, wraps=True),
        ]

    def _filter_row(self, rect: Rect) -> list[Widget]:
        cells = self.layout.grid(rect.inflate(0, -self.layout.px(6)), 4)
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
                id=_JUMP,
            ),
            Button(
                cells[3],
                Action(
                    "Next unsolved", self._next_unsolved, "play", ("u",), "At your level", id="next unsolved"
                ),
                True,
            ),
        ]

    def _cards(self, rect: Rect, levels: Sequence[Level]) -> list[Widget]:
        layout = self.layout
        if not levels:
            notice = layout.centred(360, 70, rect)
            return [Panel(notice), Label(notice, "No puzzle matches both filters.")]
        count = _PAGE if self._browsing else len(levels)
        columns = min(count, (4 if count > 6 else 2) if layout.portrait else 5)
        rows = math.ceil(count / columns)
        wraps = any(len(level.name) > _LONGEST_ONE_LINE_NAME for level in levels)
        cells = layout.grid(layout.centred(290 * columns, 300 * rows, rect), columns, rows, gap=10)
        return [
            self._card(cell, level, place, wraps=wraps)
            for place, (cell, level) in enumerate(zip(cells, levels, strict=False))
        ]

    def _card(self, rect: Rect, level: Level, place: int, *, wraps: bool) -> Card:
        layout, rest = self.layout, self.layout.inset(rect, 10)
        data, key = self.services.store.data, (self.kind.name, level.code)
        result = data.results.get(key)
        name = level.name or (f"No. {level.number}" if self._browsing else str(place + 1))
        started = data.attempts.get(key, UNTOUCHED).moves
        seconds = result.seconds if result and self.settings.show_clock else None
        best = f"Best {clock_text(seconds)}" if seconds else "Started" if started else ""
        foot = layout.cut_bottom(rest, 20, gap=0).inflate(-layout.px(8), 0)
        line = layout.cut_bottom(rest, 50 if wraps else 28, gap=5).inflate(-layout.px(8), 0)
        stars = layout.cut_right(foot if level.name else line, 63, gap=2)
        content = (
            self.services.thumbnails.widget(rest, self.kind, level.code),
            Label(line, name, 20, Face.DISPLAY, LEFT, wraps=wraps),
            Stars(stars, self._stars(level)),
            Label(foot, best or level_facts(level), 15, align=LEFT, muted=True),
        )
        upcoming = level == self._upcoming and not self._browsing
        return Card(
            rect, Action(name, partial(self._open, level), id=level.code), content=content, marked=upcoming
        )

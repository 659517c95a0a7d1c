"""The puzzles of a day, the streak, and a calendar from which missed days can be played."""

import calendar
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from effects.drawing.colour import Colour
from game.art.icons import icon
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle
from game.model.daily import daily_puzzle, is_solved, result_line, streak
from game.model.kind import Kind
from game.model.records import UNTOUCHED
from game.model.shelf import facts
from game.scenes import documents
from game.scenes.measuring import Measurer
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.storage.progress import is_readable
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.layout import ANY
from game.ui.pages import page_actions, pager
from game.ui.theme import AMBER, CREAM, GREEN, paint
from game.ui.widgets import Action, Button, Card, Label, Panel, Picture, Stars, Widget
from solver.messages import say, say_counted

_WEEKDAYS = (
    say("Monday"),
    say("Tuesday"),
    say("Wednesday"),
    say("Thursday"),
    say("Friday"),
    say("Saturday"),
    say("Sunday"),
)
_SHORT_WEEKDAYS = (say("Mon"), say("Tue"), say("Wed"), say("Thu"), say("Fri"), say("Sat"), say("Sun"))
_MONTHS = (
    say("January"),
    say("February"),
    say("March"),
    say("April"),
    say("May"),
    say("June"),
    say("July"),
    say("August"),
    say("September"),
    say("October"),
    say("November"),
    say("December"),
)
_FIRST_DAY = date(2026, 1, 1)


class _Mark(NamedTuple):
    icon: str
    colour: Colour

    def picture(self, size: int, ink: Colour | None = None) -> Surface:
        return icon(self.icon, size, ink or self.colour)


_IN_TIME, _LATER = _Mark("flame", AMBER), _Mark("check", GREEN)


@dataclass
class _Day(Button):
    """A day in the calendar: its number, above a mark for each kind of puzzle."""

    marks: tuple[_Mark | None, ...] = ()
    radius: float = 9

    def draw_face(self, canvas: Canvas, ink: Colour) -> None:
        px, rest = canvas.layout.px, self.rect.copy()
        foot = canvas.layout.cut_bottom(rest, 17, gap=0)
        canvas.write(self.action.label, rest.move(0, px(3)), 19, ink, Face.DISPLAY)
        for place, mark in enumerate(self.marks):
            picture = (
                mark.picture(px(14), ink if self.action.on else None)
                if mark
                else shapes.disc(px(2), paint(ink, 90))
            )
            canvas.put(
                picture, (foot.centerx + px(16) * (place - (len(self.marks) - 1) / 2), foot.top + px(7))
            )


class Daily(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._measurer = Measurer(services.store, services.jobs)
        self.today = self.day = date.today()
        self._month = self.today.replace(day=1)

    def arrange(self) -> None:
        store = self.services.store
        found = (daily_puzzle(store.data, kind, self.day) for kind in KINDS.values())
        self.puzzles = [puzzle for puzzle in found if puzzle and is_readable(store, puzzle.key)]
        self._measurer.measure(self.puzzles)

    def suspend(self) -> None:
        self._measurer.stop()

    def leave(self) -> None:
        self.suspend()

    def update(self, dt: float) -> None:
        if self.today != date.today():
            self.today = date.today()
            self._choose(self.today)

    def _choose(self, day: date) -> None:
        self.day, self._month = day, day.replace(day=1)
        self.arrange()

    def _turn(self, months: int) -> None:
        self._month = (self._month + timedelta(31 if months > 0 else -1)).replace(day=1)

    def widgets(self) -> list[Widget]:
        layout = self.layout
        rest = layout.centred(*((680, 1000) if layout.portrait else (1140, 600)))
        weekday, month_name = _WEEKDAYS[self.day.weekday()], _MONTHS[self.day.month - 1]
        title = say("{weekday} {day} {month}", weekday=weekday, day=self.day.day, month=month_name)
        header = self.header(title, rest)
        month = (
            layout.cut_bottom(rest, 470, gap=14) if layout.portrait else layout.cut_right(rest, 430, gap=14)
        )
        cells = layout.grid(rest, max(1, len(self.puzzles)), gap=14)
        cards = [widget for pair in zip(cells, self.puzzles, strict=False) for widget in self._card(*pair)]
        return [*cards, *self._calendar(month), *header]

    def _card(self, rect: Rect, puzzle: ChosenPuzzle) -> list[Widget]:
        layout, data, kind = self.layout, self.services.store.data, puzzle.kind
        solved, result = is_solved(data, kind, self.day), data.results.get(puzzle.key)
        copying = partial(documents.copy_text, self.services, partial(result_line, data, puzzle))
        copy = Action(say("Copy result"), copying, "copy", id=("copy", kind.name))
        buttons: list[Widget] = [Button(layout.cut_bottom(rect, 44), copy)] if solved else []
        rest = layout.inset(rect, 16)
        state = say("Started") if data.attempts.get(puzzle.key, UNTOUCHED).moves else say("Not solved yet")
        foot = layout.cut_bottom(rest, 32, gap=2)
        grade = layout.cut_bottom(rest, 24, gap=0)
        name = layout.cut_bottom(rest, 40)
        content = (
            self.services.thumbnails.widget(rest, kind, puzzle.code),
            Label(name, kind.title, 27, Face.DISPLAY),
            Label(grade, facts(data, puzzle), 17),
            Stars(foot, result.stars) if solved and result else Label(foot, state, 17, muted=True),
        )
        return [
            Card(rect, Action(kind.title, partial(self.go.to_puzzle, puzzle), id=kind.name), content=content),
            *buttons,
        ]

    def _calendar(self, rect: Rect) -> list[Widget]:
        layout, rest, month = self.layout, self.layout.inset(rect, 16), self._month
        days = streak(self.services.store.data, self.today)
        text = (
            say_counted("Streak: {count} day", "Streak: {count} days", count=days)
            if days
            else say("Solve one of today's to start a streak")
        )
        top = layout.cut_top(rest, 36)
        flame = [
            Picture(
                layout.centred(250 * layout.text_scale, ANY, top).move_to(width=top.height),
                icon("flame", layout.px(28), AMBER),
            )
        ]
        name = say("{month} {year}", month=_MONTHS[month.month - 1], year=month.year)
        previous, following = page_actions(self._turn)
        previous = replace(previous, label=say("Previous month"), enabled=month > _FIRST_DAY)
        following = replace(following, label=say("Next month"), enabled=month < self.today.replace(day=1))
        widgets: list[Widget] = [
            Panel(rect),
            Label(top, text, 23, Face.DISPLAY, colour=AMBER if days else CREAM),
            *(flame if days else ()),
            *pager(layout, layout.cut_top(rest, 40), name, previous, following),
            Label(
                layout.cut_bottom(rest, 22),
                say("A missed day can be played, but mends no streak."),
                15,
                muted=True,
            ),
        ]
        names = layout.grid(layout.cut_top(rest, 22, gap=2), 7, gap=4)
        widgets += [
            Label(cell, name, 15, muted=True) for cell, name in zip(names, _SHORT_WEEKDAYS, strict=True)
        ]
        shown = list(calendar.Calendar().itermonthdates(month.year, month.month))
        cells = zip(layout.grid(rest, 7, len(shown) // 7, gap=4), shown, strict=True)
        return widgets + [self._day(cell, day) for cell, day in cells if day.month == month.month]

    def _day(self, rect: Rect, day: date) -> _Day:
        """Make a day's button. A flame marks a solve in time for the streak, and a tick a later one."""
        data, has_come = self.services.store.data, day <= self.today

        def mark(kind: Kind[Any]) -> _Mark | None:
            if (day.isoformat(), kind.name) in data.dailies:
                return _IN_TIME
            return _LATER if is_solved(data, kind, day) else None

        marks = tuple(mark(puzzle.kind) for puzzle in self.puzzles)
        action = Action(
            str(day.day), partial(self._choose, day), enabled=has_come, on=day == self.day, id=day
        )
        return _Day(rect, action, marks=marks if has_come else ())

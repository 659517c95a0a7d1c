"""Today's puzzles and the streak."""

from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.art.icons import icon
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle
from game.model.daily import daily_puzzle, streak
from game.model.records import UNTOUCHED
from game.model.wording import counted
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui import shapes
from game.ui.layout import ANY
from game.ui.text import Face
from game.ui.theme import AMBER, INK, paint
from game.ui.widgets import Action, Card, Label, Panel, Picture, Stars, Widget


class Daily(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._turn_to_today()

    def _turn_to_today(self) -> None:
        self.today = date.today()
        self.puzzles = [puzzle for kind in KINDS.values() if (puzzle := daily_puzzle(kind, self.today))]

    def update(self, dt: float) -> None:
        if self.today != date.today():
            self._turn_to_today()

    def widgets(self) -> list[Widget]:
        layout, rest = self.layout, self.layout.centred(700, 620)
        header = self.header(f"{self.today.day} {self.today:%B}", rest)
        week = self._week(layout.cut_bottom(rest, 150, gap=14))
        return [*map(self._card, layout.grid(rest, len(self.puzzles), gap=14), self.puzzles), *week, *header]

    def _card(self, rect: Rect, puzzle: ChosenPuzzle) -> Card:
        layout, data, rest = self.layout, self.services.store.data, self.layout.inset(rect, 16)
        solved = (self.today.isoformat(), puzzle.kind.name) in data.dailies
        result, foot = data.results.get(puzzle.key), layout.cut_bottom(rest, 32, gap=2)
        state = "Started" if data.attempts.get(puzzle.key, UNTOUCHED).moves else "Not solved yet"
        name = layout.cut_bottom(rest, 40)
        content = (
            self.services.thumbnails.widget(rest, puzzle.kind, puzzle.code),
            Label(name, puzzle.kind.title, 27, Face.DISPLAY),
            Stars(foot, result.stars) if solved and result else Label(foot, state, 17, muted=True),
        )
        return Card(
            rect,
            Action(puzzle.kind.title, partial(self.go.to_puzzle, puzzle), id=puzzle.kind.name),
            content=content,
        )

    def _week(self, rect: Rect) -> list[Widget]:
        layout, data, rest = self.layout, self.services.store.data, self.layout.inset(rect, 16)
        days = streak(data, self.today)
        text = f"Streak: {counted(days, 'day')}" if days else "Solve either one to start a streak"
        widgets: list[Widget] = [Panel(rect), Label(layout.cut_top(rest, 36), text, 24, Face.DISPLAY)]
        solved = {day for day, _ in data.dailies}
        for ago, cell in zip(range(6, -1, -1), layout.grid(layout.centred(490, ANY, rest), 7), strict=True):
            day = self.today - timedelta(ago)
            widgets.append(
                Label(layout.cut_bottom(cell, 22, gap=2), f"{day:%a}" if ago else "Today", 15, muted=ago > 0)
            )
            lit = day.isoformat() in solved
            fill = paint(AMBER) if lit else layout.theme.well
            widgets.append(Picture(cell, shapes.disc(layout.px(22), fill, layout.theme.button_edge)))
            if lit:
                widgets.append(Picture(cell, icon("flame", layout.px(26), INK)))
        return widgets

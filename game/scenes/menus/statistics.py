"""Solved counts and best times, by kind, size and grade."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect

from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind
from game.model.shelf import Tally, statistics
from game.model.wording import clock_text, grade_text, size_text, solved_text
from game.scenes.actions import kind_tabs
from game.scenes.measuring import Measurer
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import button_row
from game.ui.events import Event
from game.ui.fonts import Face
from game.ui.pages import Pages, turn_by_wheel
from game.ui.text import LEFT, RIGHT
from game.ui.theme import AMBER
from game.ui.widgets import Label, Panel, Widget
from solver.messages import laid_out, say

_ROWS = 12
_RECOUNT_SECONDS = 0.5
"""The time between counts. Grades come in from the background, and thousands of results are slow to count."""


class Statistics(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._measurer = Measurer(services.store, services.jobs)
        self._solved = [ChosenPuzzle(KINDS[kind], code) for kind, code in services.store.data.results]
        self._choose(self._solved[-1].kind if self._solved else next(iter(KINDS.values())))

    def _choose(self, kind: Kind[Any]) -> None:
        self.kind, self._pages, self._until_count = kind, Pages(), 0.0
        self.update(0)

    def arrange(self) -> None:
        self._measurer.measure(self._solved)

    def leave(self) -> None:
        self._measurer.stop()

    def update(self, dt: float) -> None:
        self._until_count -= dt
        if self._until_count <= 0:
            self._until_count = _RECOUNT_SECONDS
            self._tallies = statistics(self.services.store.data, self.kind)

    def handle(self, event: Event) -> bool:
        return turn_by_wheel(event, self._pages.turn)

    def widgets(self) -> list[Widget]:
        layout, rest = self.layout, self.layout.centred(680, 688)
        header = self.header(say("Statistics"), rest)
        tabs = button_row(
            layout, layout.cut_top(rest, 46, gap=12), kind_tabs(KINDS.values(), self.kind, self._choose)
        )
        foot, shown = layout.cut_bottom(rest, 44, gap=10), self._pages.shown(self._tallies, _ROWS)
        widgets: list[Widget] = [*tabs, Panel(rest), *self._pages.widgets(layout, foot), *header]
        rest = layout.inset(rest, 22)
        total = sum(tally.solved for tally in self._tallies)
        if not total:
            return [*widgets, Label(rest, say("Nothing is solved yet."), muted=True)]
        widgets.append(Label(layout.cut_top(rest, 36), solved_text(total), 27, Face.DISPLAY, colour=AMBER))
        heading, *rows = layout.grid(rest, 1, _ROWS + 1, gap=0)
        widgets += self._row(
            heading, (say("Size"), say("Difficulty"), say("Solved"), say("Best time")), muted=True
        )
        for row, tally in zip(rows, shown, strict=False):
            widgets += self._row(row, _texts(tally), muted=False)
        return widgets

    def _row(self, rect: Rect, texts: Sequence[str], *, muted: bool) -> list[Widget]:
        cells = zip(self.layout.grid(rect, len(texts)), texts, (LEFT, LEFT, RIGHT, RIGHT), strict=True)
        return [Label(cell, text, 19, align=align, muted=muted) for cell, text, align in cells]


def _texts(tally: Tally) -> tuple[str, ...]:
    best = "–" if tally.best_seconds is None else clock_text(tally.best_seconds)
    return (
        size_text(tally.size) or "–",
        grade_text(tally.grade) or "–",
        laid_out("{solved:,}", solved=tally.solved),
        best,
    )

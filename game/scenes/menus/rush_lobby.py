"""Before and after a Rush: the choice of puzzle, the high scores, and the ones that were missed."""

import time
from datetime import date
from functools import partial
from typing import Any

from pygame import Rect

from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind
from game.model.records import Score
from game.model.rush import LONGEST_COMBO, PENALTY_SECONDS, Rush
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import button_row
from game.ui.layout import ANY
from game.ui.text import LEFT, RIGHT, Face
from game.ui.theme import AMBER
from game.ui.widgets import Action, Label, Panel, Widget

_TABLE_ROWS = 8
_RULES = (
    f"Three minutes of puzzles that get harder, with no hints. Each in a row raises the combo, up to "
    f"×{LONGEST_COMBO}. A lost or skipped one ends the combo and costs {PENALTY_SECONDS} seconds."
)


class RushLobby(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._kinds = [kind for kind in KINDS.values() if kind.rush_levels()]
        self.kind = self._kinds[0]
        self.score: Score | None = None
        self.missed: list[ChosenPuzzle] = []

    def _choose(self, kind: Kind[Any]) -> None:
        if kind is not self.kind:
            self.kind, self.score, self.missed = kind, None, []

    def _start(self) -> None:
        self.go.to_rush(self.kind, self._finished)

    def _finished(self, rush: Rush) -> None:
        self.score = Score(rush.points, rush.solved, time.time())
        self.missed = [ChosenPuzzle(self.kind, level.code) for level in rush.missed]
        if rush.points:
            self.services.store.add_score(self.kind.name, self.score)
        if self._is_record:
            self.services.stage.celebrate(self.layout.page)
        self.services.speaker.play("win" if self._is_record else "knock")

    @property
    def _best(self) -> list[Score]:
        scores = self.services.store.data.scores.get(self.kind.name, [])
        return sorted(scores, key=lambda score: (-score.points, score.played_at))[:_TABLE_ROWS]

    @property
    def _is_record(self) -> bool:
        return self.score in self._best[:1]

    def _retry(self) -> None:
        self.go.to_puzzle(ChosenPuzzle(self.kind, self.missed[0].code, queue=tuple(self.missed[1:])), ())

    def widgets(self) -> list[Widget]:
        layout, rest = self.layout, self.layout.centred(640, 688)
        header = self.header("Rush", rest)
        tabs = [
            Action(kind.title, partial(self._choose, kind), on=kind is self.kind, id=kind.name)
            for kind in self._kinds
        ]
        widgets = button_row(layout, layout.cut_top(rest, 46, gap=12), tabs)
        start = Action("Play again" if self.score else "Start", self._start, "rush", id="start")
        retry = (
            [Action(f"Retry the {len(self.missed)} missed", self._retry, "restart", ("r",), id="retry")]
            if self.missed
            else []
        )
        buttons = button_row(layout, layout.cut_bottom(rest, 56, gap=12), [*retry, start], start)
        return [
            *widgets,
            *self._summary(layout.cut_top(rest, 124, gap=12)),
            *self._table(rest),
            *buttons,
            *header,
        ]

    def _summary(self, rect: Rect) -> list[Widget]:
        rest = self.layout.inset(rect, 16)
        if self.score is None:
            return [Panel(rect), Label(rest, _RULES, 18, wraps=True)]
        verdict = "A new high score!" if self._is_record else "The Rush is over."
        return [
            Panel(rect, AMBER),
            Label(self.layout.cut_bottom(rest, 28, gap=0), f"{verdict} You solved {self.score.solved}.", 19),
            Label(rest, f"{self.score.points:,}", 52, Face.DISPLAY, colour=AMBER),
        ]

    def _table(self, rect: Rect) -> list[Widget]:
        layout, rest = self.layout, self.layout.inset(rect, 18)
        widgets: list[Widget] = [
            Panel(rect),
            Label(layout.cut_top(rest, 32), "High scores", 24, Face.DISPLAY),
        ]
        rows = layout.grid(layout.centred(500, ANY, rest), 1, _TABLE_ROWS, gap=0)
        for rank, (row, score) in enumerate(zip(rows, self._best, strict=False), 1):
            colour = AMBER if score == self.score else None
            when = "This run" if score == self.score else date.fromtimestamp(score.played_at).isoformat()
            widgets += [
                Label(layout.cut_left(row, 36), f"{rank}.", 18, align=LEFT, colour=colour, muted=True),
                Label(layout.cut_left(row, 120), f"{score.points:,}", 21, Face.DISPLAY, RIGHT, colour),
                Label(layout.cut_right(row, 140), when, 18, align=RIGHT, colour=colour, muted=True),
                Label(row, f"{score.solved} solved", 18, align=RIGHT, colour=colour),
            ]
        return (
            widgets
            if self._best
            else [*widgets, Label(rest, "None yet. Yours will be the first.", muted=True)]
        )

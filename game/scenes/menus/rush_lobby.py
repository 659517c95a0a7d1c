"""Before and after a Rush: the choice of puzzle, the high scores, and the boards of the last run."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from pygame import Rect

from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle
from game.model.commands import Command
from game.model.kind import Kind
from game.model.records import Score
from game.model.rush import LONGEST_COMBO, PENALTY_SECONDS, SECONDS, Rush
from game.model.wording import date_text, solved_text
from game.scenes.actions import kind_tabs
from game.scenes.rush_result import board_cards, figures_panel
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import button_row
from game.ui.canvas import ease_out
from game.ui.fonts import Face
from game.ui.layout import ANY
from game.ui.text import LEFT, RIGHT
from game.ui.theme import AMBER
from game.ui.widgets import Action, Button, Label, Panel, Widget
from solver.messages import laid_out, say, say_counted

_TABLE_ROWS = 8
_COUNTING_SECONDS, _TICKS = 1.6, 14
_RULES = say(
    "Beat the clock, with no hints. You start with {seconds} seconds, and each solve earns a few more. "
    "Solves in a row raise the combo, up to ×{combo}. "
    "Losing or skipping a puzzle ends the combo and costs {penalty} seconds. "
    "Undoing out of a dead end ends it too.",
    seconds=SECONDS,
    combo=LONGEST_COMBO,
    penalty=PENALTY_SECONDS,
)


def _ranked(scores: Iterable[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: (-score.points, score.played_at))[:_TABLE_ROWS]


class RushLobby(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._kinds = [kind for kind in KINDS.values() if kind.rush_levels()]
        self.kind = self._kinds[0]
        self.run: Rush | None = None
        """The one that has just ended."""
        self._counted_seconds = _COUNTING_SECONDS
        self._showing_scores = self._showing_earlier = False

    @property
    def score(self) -> Score | None:
        return self.run.score if self.run else None

    @property
    def missed(self) -> list[ChosenPuzzle]:
        boards = self.run.boards if self.run else ()
        return [ChosenPuzzle(self.kind, each.level.code) for each in boards if not each.won]

    def _choose(self, kind: Kind[Any]) -> None:
        if kind is not self.kind:
            self.kind, self.run = kind, None
            self._counted_seconds, self._showing_earlier = _COUNTING_SECONDS, False

    def _start(self) -> None:
        self.go.to_rush(self.kind, self._finished)

    def _finished(self, rush: Rush) -> None:
        self.run, self._counted_seconds = rush, 0
        self._showing_scores = self._showing_earlier = False

    @property
    def _counted(self) -> float:
        """How far the score has been counted up, from 0 to 1."""
        return min(1, self._counted_seconds / _COUNTING_SECONDS)

    def update(self, dt: float) -> None:
        before = self._counted
        self._counted_seconds += dt
        if before < self._counted == 1:
            if self._is_record:
                self.services.stage.celebrate(self.layout.page)
            self.services.speaker.play("win" if self._is_record else "knock")
        elif int(before * _TICKS) < int(self._counted * _TICKS):
            self.services.speaker.play("click", 1 - 0.6 * before)

    def _switch_scores(self) -> None:
        self._showing_scores = not self._showing_scores

    def _switch_table(self) -> None:
        self._showing_earlier = not self._showing_earlier

    @property
    def _earlier(self) -> list[Score]:
        return self.services.store.data.earlier_scores.get(self.kind.name, [])

    @property
    def _best(self) -> list[Score]:
        return _ranked(self.services.store.data.scores.get(self.kind.name, []))

    @property
    def _is_record(self) -> bool:
        return self.score in self._best[:1]

    def _retry(self) -> None:
        self.go.to_puzzle(
            ChosenPuzzle(self.kind, self.missed[0].code, queue=tuple(self.missed[1:]), moves=())
        )

    def widgets(self) -> list[Widget]:
        layout, rest = (
            self.layout,
            self.layout.centred(940 if self.run else 640, 900 if self.layout.portrait else 688),
        )
        header = self.header(say("Rush"), rest)
        tabs = kind_tabs(self._kinds, self.kind, self._choose)
        widgets = button_row(layout, layout.cut_top(rest, 46, gap=12), tabs)
        start = Action(say("Play again") if self.score else say("Start"), self._start, "rush", id="start")
        label = say_counted("Retry the {count} missed", "Retry the {count} missed", count=len(self.missed))
        retry = Action(label, self._retry, "restart", Command.AGAIN, id="retry")
        scores = Action(
            say("High scores"),
            self._switch_scores,
            "chart",
            Command.HIGH_SCORES,
            on=self._showing_scores,
            id="scores",
        )
        actions = [scores, retry, start] if self.run else [start]
        buttons = button_row(layout, layout.cut_bottom(rest, 56, gap=12), actions, start)
        return [
            *widgets,
            *self._summary(layout.cut_top(rest, 124 * (1 if self.run else layout.text_scale), gap=12)),
            *(
                board_cards(self.services, rest, self.kind, self.run)
                if self.run and not self._showing_scores
                else self._table(rest)
            ),
            *buttons,
            *header,
        ]

    def _summary(self, rect: Rect) -> list[Widget]:
        if self.run is None:
            return [Panel(rect), Label(self.layout.inset(rect, 16), _RULES, 18, wraps=True)]
        verdict = say("A new high score!") if self._is_record and self._counted == 1 else say("Score")
        points = round(self.run.points * ease_out(self._counted))
        return figures_panel(self.layout, rect, self.run, points, verdict)

    def _table(self, rect: Rect) -> list[Widget]:
        layout, rest = self.layout, self.layout.inset(rect, 18)
        top = layout.cut_top(rest, 36)
        scores = _ranked(self._earlier) if self._showing_earlier else self._best
        if self._counted < 1:
            scores = [score for score in scores if score != self.score]
        title = say("Three-minute Rush") if self._showing_earlier else say("High scores")
        widgets: list[Widget] = [Panel(rect), Label(top, title, 24, Face.DISPLAY)]
        if self._earlier:
            tip = say("High scores from the Rush of a fixed three minutes")
            earlier = Action(
                say("Earlier"),
                self._switch_table,
                command=Command.EARLIER_SCORES,
                tip=tip,
                on=self._showing_earlier,
                id="earlier",
            )
            widgets.append(Button(layout.cut_right(top.copy(), 110), earlier))
        rows = layout.grid(layout.centred(500, ANY, rest), 1, _TABLE_ROWS, gap=0)
        for rank, (row, score) in enumerate(zip(rows, scores, strict=False), 1):
            colour = AMBER if score == self.score else None
            when = say("This run") if score == self.score else date_text(date.fromtimestamp(score.played_at))
            widgets += [
                Label(layout.cut_left(row, 36), f"{rank}.", 18, align=LEFT, colour=colour, muted=True),
                Label(
                    layout.cut_left(row, 120),
                    laid_out("{points:,}", points=score.points),
                    21,
                    Face.DISPLAY,
                    RIGHT,
                    colour,
                ),
                Label(layout.cut_right(row, 140), when, 18, align=RIGHT, colour=colour, muted=True),
                Label(row, solved_text(score.solved), 18, align=RIGHT, colour=colour),
            ]
        return (
            widgets
            if scores
            else [*widgets, Label(rest, say("None yet. Yours will be the first."), muted=True)]
        )

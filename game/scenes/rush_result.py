"""What is shown of a Rush that has ended: its figures, and its boards."""

import math
from functools import partial
from typing import Any

from pygame import Rect

from game.art.icons import icon
from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind
from game.model.rush import Rush
from game.model.wording import clock_text, size_text
from game.scenes.services import Services
from game.ui.fonts import Face
from game.ui.layout import Layout
from game.ui.text import RIGHT
from game.ui.theme import AMBER, GREEN, RED
from game.ui.widgets import Action, Card, Label, Panel, Picture, Widget
from solver.messages import laid_out, say

_LARGEST_CARD = 190
_HARDEST = say("The hardest solve"), "rush", AMBER
_WON = say("Won"), "check", GREEN
_MISSED = say("Missed"), "close", RED


def figures_panel(layout: Layout, rect: Rect, run: Rush, points: int, verdict: str) -> list[Widget]:
    """Make the row of figures, which begins with the `points` counted so far above the `verdict`."""
    figures = [(str(run.solved), say("Solved")), (f"×{run.best_combo}", say("Best combo"))]
    if hardest := run.hardest_solve:
        level = hardest.level
        figure = say("Par {par}", par=level.par) if level.par else size_text(level.size)
        figures.append((figure, say("Hardest solve")))
    score, *cells = layout.grid(layout.inset(rect, 16), 1 + len(figures))
    widgets: list[Widget] = [
        Panel(rect, AMBER),
        Label(layout.cut_bottom(score, 26, gap=0), verdict, 18),
        Label(score, laid_out("{points:,}", points=points), 52, Face.DISPLAY, colour=AMBER),
    ]
    for cell, (figure, caption) in zip(cells, figures, strict=True):
        widgets.append(Label(layout.cut_bottom(cell, 26, gap=0), caption, 18, muted=True))
        widgets.append(Label(cell, figure, 36, Face.DISPLAY))
    return widgets


def board_cards(services: Services, rect: Rect, kind: Kind[Any], run: Rush) -> list[Widget]:
    """Make a card for each board of the run, which opens it again."""
    layout, boards, hardest = services.screen.layout, run.boards, run.hardest_solve
    cards: list[Widget] = []
    for number, (cell, board) in enumerate(zip(_cells(layout, rect, len(boards)), boards, strict=False)):
        tip, sign, colour = _HARDEST if board is hardest else _WON if board.won else _MISSED
        rest = layout.inset(cell, 6)
        foot = layout.cut_bottom(rest, 20, gap=1)
        content = (
            services.thumbnails.widget(rest, kind, board.level.code),
            Picture(layout.cut_left(foot, 22, gap=0), icon(sign, layout.px(18), colour)),
            Label(foot, clock_text(board.seconds), 15, align=RIGHT, muted=True),
        )
        opening = partial(services.go.to_puzzle, ChosenPuzzle(kind, board.level.code, moves=()))
        cards.append(Card(cell, Action(tip, opening, tip=tip, id=("board", number)), content=content))
    return cards


def _cells(layout: Layout, rect: Rect, count: int) -> list[Rect]:
    """Return at least so many squares in the middle of `rect`, as large as it allows."""

    def side(columns: int) -> float:
        return min(rect.width / columns, rect.height / math.ceil(count / columns), layout.px(_LARGEST_CARD))

    columns = max(range(count, 0, -1), key=side)
    rows = math.ceil(count / columns)
    used = Rect(0, 0, columns * side(columns), rows * side(columns)).move_to(center=rect.center)
    return layout.grid(used, columns, rows, gap=6)

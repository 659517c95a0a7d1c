"""The panel beside a puzzle: its name, the moves, the clock and the stars still to be had."""

from typing import Any

from pygame import Rect

from game.art.icons import star
from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle
from game.model.wording import clock_text
from game.scenes.board_scene import figure
from game.ui.layout import ANY, Layout
from game.ui.text import LEFT, Face
from game.ui.widgets import Label, Panel, Picture, Widget


def facts_panel(
    layout: Layout,
    rect: Rect,
    puzzle: ChosenPuzzle,
    attempt: Attempt[Any],
    par: int | None,
    *,
    show_clock: bool,
) -> list[Widget]:
    rest = layout.inset(rect, 14)
    if layout.portrait:
        goals, figures = layout.cut_right(rest, 124), layout.cut_right(rest, 150)
        figures, names = layout.centred(150, 56, figures), layout.centred(ANY, 58, rest)
    else:
        names, figures, goals = layout.cut_top(rest, 56), layout.cut_top(rest, 54), rest
    widgets: list[Widget] = [
        Panel(rect),
        Label(layout.cut_top(names, 32, gap=0), puzzle.title, 24, Face.DISPLAY),
        Label(names, puzzle.subtitle, 16, muted=True),
    ]
    shown = [("Moves", str(attempt.moves_made))]
    if show_clock:
        shown.append(("Time", clock_text(attempt.seconds)))
    for cell, (caption, value) in zip(layout.grid(figures, len(shown)), shown, strict=True):
        widgets += figure(layout, cell, caption, value)
    rows = layout.grid(layout.centred(130, ANY, goals), 1, 3, gap=0)
    for row, goal in zip(rows, attempt.goals(par), strict=True):
        widgets.append(Picture(layout.cut_left(row, 22), star(layout.px(21), goal.kept)))
        widgets.append(Label(row, goal.text, 16, align=LEFT, muted=not goal.kept))
    return widgets

"""The panel beside a puzzle: its name, the moves against par, the clock and the stars."""

from typing import Any

from pygame import Rect

from game.art.icons import possible_star, star
from game.model.attempt import Attempt
from game.model.wording import clock_text
from game.ui.fonts import Face
from game.ui.layout import ANY, Layout
from game.ui.widgets import Label, Panel, Picture, Widget


def facts_panel(
    layout: Layout,
    rect: Rect,
    heading: tuple[str, str],
    attempt: Attempt[Any],
    par: int | None,
    *,
    show_clock: bool,
) -> list[Widget]:
    rest, (title, subtitle) = layout.inset(rect, 14), heading
    if layout.portrait:
        goals, figures = layout.cut_right(rest, 204), layout.cut_right(rest, 170)
        goals, figures = layout.centred(ANY, 54, goals), layout.centred(ANY, 56, figures)
        names = layout.centred(ANY, 58, rest)
    else:
        names, figures, goals = layout.cut_top(rest, 54), layout.cut_top(rest, 58, gap=12), rest
    widgets: list[Widget] = [
        Panel(rect),
        Label(layout.cut_top(names, 32, gap=0), title, 24, Face.DISPLAY),
        Label(names, subtitle, 16, muted=True),
    ]
    moves = attempt.moves_made
    shown = [("Moves / par", f"{moves} / {par}") if par else ("Moves", str(moves))]
    if show_clock:
        shown.append(("Time", clock_text(attempt.seconds)))
    for cell, (caption, value) in zip(layout.grid(figures, len(shown)), shown, strict=True):
        widgets += _figure(layout, cell, caption, value)
    for cell, goal in zip(layout.grid(goals, 3, gap=8), attempt.goals(par), strict=True):
        widgets.append(Label(layout.cut_bottom(cell, 20, gap=0), goal.text, 14, muted=not goal.kept))
        side = layout.px(28)
        widgets.append(
            Picture(cell, possible_star(side) if goal.kept and not attempt.won else star(side, goal.kept))
        )
    return widgets


def _figure(layout: Layout, rect: Rect, caption: str, value: str) -> list[Widget]:
    """A number above its caption."""
    below = layout.cut_bottom(rect, 20, gap=0)
    return [Label(rect, value, 28, Face.DISPLAY), Label(below, caption, 15, muted=True)]

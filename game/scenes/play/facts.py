"""The panel beside a puzzle: its name, the moves against par, the clock and the stars."""

from typing import Any

from pygame import Rect

from game.art.icons import possible_star, star
from game.model.attempt import Attempt
from game.model.wording import clock_text
from game.scenes.board_scene import Areas
from game.ui.fonts import Face
from game.ui.layout import ANY, Layout
from game.ui.theme import AMBER
from game.ui.widgets import Label, Panel, Picture, Widget
from solver.messages import say


def facts_panel(
    layout: Layout,
    rect: Rect,
    heading: tuple[str, str],
    attempt: Attempt[Any],
    par: int | None,
    *,
    show_clock: bool,
) -> list[Widget]:
    rest = layout.inset(rect, 14)
    if layout.portrait:
        goals, figures = layout.cut_right(rest, 204), layout.cut_right(rest, 170)
        goals, figures = layout.centred(ANY, 54, goals), layout.centred(ANY, 56, figures)
        names = layout.centred(ANY, 58, rest)
    else:
        names, figures, goals = layout.cut_top(rest, 54), layout.cut_top(rest, 58, gap=12), rest
    widgets: list[Widget] = [Panel(rect), *_names(layout, names, heading)]
    moves = attempt.moves_made
    shown = [(say("Moves / par"), f"{moves} / {par}") if par else (say("Moves"), str(moves))]
    if show_clock:
        shown.append((say("Time"), clock_text(attempt.seconds)))
    for cell, (caption, value) in zip(layout.grid(figures, len(shown)), shown, strict=True):
        widgets += _figure(layout, cell, caption, value)
    for cell, goal in zip(layout.grid(goals, 3, gap=8), attempt.goals(par), strict=True):
        widgets.append(Label(layout.cut_bottom(cell, 20, gap=0), goal.text, 14, muted=not goal.kept))
        side = layout.px(28)
        widgets.append(Picture(cell, possible_star(side) if goal.kept else star(side, False)))
    return widgets


def fitted_to_a_win(layout: Layout, where: Areas, *, has_idea: bool, has_text: bool) -> Areas:
    """Give the win's card the height that `won_panel` does not need. Only an idea needs all of it."""
    spare = 0 if layout.portrait or has_idea else layout.px(66 if has_text else 130)
    facts, notes = where.facts, where.notes
    return where._replace(
        facts=facts.move_to(height=facts.height - spare),
        notes=Rect(notes.left, notes.top - spare, notes.width, notes.height + spare),
    )


def won_panel(layout: Layout, rect: Rect, heading: tuple[str, str], caption: str, text: str) -> list[Widget]:
    """Make the panel for after a win. The stars have moved to the win's card, and a text has their room."""
    rest = layout.inset(rect, 14)
    if layout.portrait:
        names = layout.centred(ANY, 58, layout.cut_left(rest, 200) if text else rest)
        rest.inflate_ip(0, layout.px(14))
    else:
        names = layout.cut_top(rest, 54)
    if not text:
        return [Panel(rect), *_names(layout, names, heading)]
    return [
        Panel(rect),
        *_names(layout, names, heading),
        Label(layout.cut_top(rest, 24, gap=0), caption, 18, Face.DISPLAY, colour=AMBER),
        Label(rest, text, 18, wraps=True),
    ]


def _names(layout: Layout, rest: Rect, heading: tuple[str, str]) -> list[Widget]:
    title, subtitle = heading
    if not subtitle:
        return [Label(rest, title, 24, Face.DISPLAY)]
    return [
        Label(layout.cut_top(rest, 32, gap=0), title, 24, Face.DISPLAY),
        Label(rest, subtitle, 16, muted=True),
    ]


def _figure(layout: Layout, rect: Rect, caption: str, value: str) -> list[Widget]:
    """Show a number above its caption."""
    below = layout.cut_bottom(rect, 20, gap=0)
    return [Label(rect, value, 28, Face.DISPLAY), Label(below, caption, 15, muted=True)]

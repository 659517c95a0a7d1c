"""The banner that ends an attempt."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pygame import Rect

from game.art.icons import star
from game.model.attempt import Attempt
from game.model.records import Result
from game.model.stars import Goal
from game.model.wording import clock_text, counted
from game.ui.blocks import button_row
from game.ui.canvas import Canvas, ease_out, overshoot
from game.ui.layout import Layout
from game.ui.text import Face
from game.ui.theme import AMBER, RED
from game.ui.widgets import Action, IconButton, Label, Panel, Touch, Widget

_STAR_SECONDS = 0.28
_CELEBRATION_SECONDS = 0.7


@dataclass
class _PoppingStar(Widget):
    earned: bool
    age: float

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        side = self.rect.height
        canvas.put(star(side, False), self.rect.center)
        if self.earned and self.age > 0:
            growth = overshoot(self.age / _STAR_SECONDS)
            angle = None if growth == 1 else 40 * (growth - 1)
            canvas.put(star(side, True), self.rect.center, angle=angle, scale=growth)


def _rising(layout: Layout, area: Rect, width: float, height: float, age: float) -> Rect:
    rect = layout.centred(width, height, area).move_to(centerx=layout.window.centerx, bottom=area.bottom)
    return rect.clamp(area).move(0, round((1 - ease_out(age / 0.3)) * layout.px(14)))


def summary(attempt: Attempt[Any], earlier: Result | None, *, show_clock: bool) -> str:
    if attempt.saw_solution:
        return "The solution was shown, so it earns no stars."
    moves, seconds = counted(attempt.moves_made, "move"), attempt.unaided_seconds
    if not show_clock:
        return moves
    fastest = seconds and earlier and earlier.seconds and seconds < earlier.seconds
    return f"{moves} in {clock_text(attempt.seconds)}{', your best time' if fastest else ''}"


def win_banner(
    layout: Layout,
    area: Rect,
    goals: Sequence[Goal],
    summary: str,
    actions: Sequence[Action],
    hide: Action,
    age: float,
) -> list[Widget]:
    age -= _CELEBRATION_SECONDS
    if age < 0:
        return []
    panel = _rising(layout, area, 460, 250, age)
    rest = layout.inset(panel, 16)
    title = "Perfect!" if all(goal.kept for goal in goals) else "Solved!" if goals[0].kept else "Finished"
    widgets: list[Widget] = [
        Panel(panel, AMBER),
        IconButton(Rect(0, 0, layout.px(38), layout.px(38)).move_to(topright=rest.topright), hide),
        Label(layout.cut_top(rest, 40, gap=0), title, 34, Face.DISPLAY, colour=AMBER),
        Label(layout.cut_top(rest, 26, gap=4), summary, 17, muted=True),
        *button_row(layout, layout.cut_bottom(rest, 46), actions, actions[-1]),
    ]
    for place, (cell, goal) in enumerate(zip(layout.grid(rest, len(goals)), goals, strict=True)):
        widgets.append(Label(layout.cut_bottom(cell, 26, gap=0), goal.text, 16, muted=not goal.kept))
        widgets.append(_PoppingStar(cell, goal.kept, min(age - (place + 1) * _STAR_SECONDS, _STAR_SECONDS)))
    return widgets


def loss_banner(
    layout: Layout, area: Rect, reason: str, actions: Sequence[Action], age: float
) -> list[Widget]:
    panel = _rising(layout, area, 460, 146, age)
    rest = layout.inset(panel, 16)
    buttons = button_row(layout, layout.cut_bottom(rest, 46), actions, actions[-1])
    return [Panel(panel, RED), Label(rest, reason, 20, wraps=True), *buttons]

"""The card that ends an attempt. It takes the place of the notes, so it never covers the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pygame import Rect

from game.art.icons import star
from game.model.attempt import Attempt
from game.model.records import Result
from game.model.stars import Goal
from game.model.wording import clock_text, moves_text
from game.ui.canvas import Canvas, ease_out, overshoot
from game.ui.fonts import Face
from game.ui.layout import ANY, Layout
from game.ui.theme import AMBER, RED
from game.ui.widgets import Action, Button, Label, Panel, Touch, Widget
from solver.messages import say, say_counted

_STAR_SECONDS = 0.28
_CELEBRATION_SECONDS = 0.45
_SLIDE_SECONDS = 0.3


@dataclass
class _PoppingStar(Widget):
    earned: bool
    age: float

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        side = min(self.rect.size)
        canvas.put(star(side, False), self.rect.center)
        if self.earned and self.age > 0:
            growth = overshoot(self.age / _STAR_SECONDS)
            angle = None if growth == 1 else 40 * (growth - 1)
            canvas.put(star(side, True), self.rect.center, angle=angle, scale=growth)


def summary(attempt: Attempt[Any], earlier: Result | None, *, show_clock: bool) -> str:
    if attempt.saw_solution:
        return say("The solution was shown, so it earns no stars.")
    count, seconds, time = attempt.moves_made, attempt.seconds_to_beat, clock_text(attempt.seconds)
    if not show_clock:
        return moves_text(count)
    if seconds and earlier and earlier.seconds and seconds < earlier.seconds:
        return say_counted(
            "{count} move in {time}, your best time",
            "{count} moves in {time}, your best time",
            count=count,
            time=time,
        )
    return say_counted("{count} move in {time}", "{count} moves in {time}", count=count, time=time)


def _card(layout: Layout, room: Rect, height: float, age: float) -> Rect:
    """Return where the card is, as it slides into the room from the window's edge."""
    away = round((1 - ease_out(age / _SLIDE_SECONDS)) * layout.px(14))
    if layout.portrait:
        return room.move(0, away // 2)
    return Rect(room.topleft, (room.width, min(room.height, layout.px(height)))).move(-away, 0)


def _buttons(layout: Layout, rest: Rect, actions: Sequence[Action]) -> list[Widget]:
    """Cut from `rest`, one above the other. The last action is the main one, and comes first."""
    room = (
        layout.cut_right(rest, 210, gap=14)
        if layout.portrait
        else layout.cut_bottom(rest, 54 * len(actions) - 8, gap=12)
    )
    cells = layout.grid(room, 1, len(actions))
    return [
        Button(cell, action, action is actions[-1])
        for cell, action in zip(cells, reversed(actions), strict=True)
    ]


def win_card(
    layout: Layout, room: Rect, goals: Sequence[Goal], summary: str, actions: Sequence[Action], age: float
) -> list[Widget]:
    age -= _CELEBRATION_SECONDS
    if age < 0:
        return []
    panel = _card(layout, room, 222 + 54 * len(actions), age)
    rest = layout.inset(panel, 14)
    buttons = _buttons(layout, rest, actions)
    title = (
        say("Perfect!")
        if all(goal.kept for goal in goals)
        else say("Solved!")
        if goals[0].kept
        else say("Finished")
    )
    rest = layout.centred(ANY, 120, rest) if layout.portrait else rest
    words = layout.cut_left(rest, 190) if layout.portrait else layout.cut_top(rest, 92, gap=0)
    widgets: list[Widget] = [
        Panel(panel, AMBER),
        Label(layout.cut_top(words, 52, gap=0), title, 42, Face.DISPLAY, colour=AMBER),
        Label(words, summary, 17, muted=True, wraps=True),
        *buttons,
    ]
    for place, (cell, goal) in enumerate(zip(layout.grid(rest, len(goals), gap=2), goals, strict=True)):
        caption = layout.cut_bottom(cell, 24, gap=0).inflate(-layout.px(6), 0)
        widgets.append(Label(caption, goal.text, 15, muted=not goal.kept))
        widgets.append(_PoppingStar(cell, goal.kept, min(age - (place + 1) * _STAR_SECONDS, _STAR_SECONDS)))
    return widgets


def stars_popped(age: float) -> int:
    """Count how many of its three stars the card has come to."""
    return min(3, max(0, int((age - _CELEBRATION_SECONDS) / _STAR_SECONDS)))


def loss_card(layout: Layout, room: Rect, reason: str, actions: Sequence[Action], age: float) -> list[Widget]:
    panel = _card(layout, room, 130 * layout.text_scale + 54 * len(actions), age)
    rest = layout.inset(panel, 14)
    buttons = _buttons(layout, rest, actions)
    return [Panel(panel, RED), Label(rest, reason, 20, wraps=True), *buttons]

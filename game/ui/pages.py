"""Lists that are shown a page at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.model.commands import Command
from game.ui.events import Event, Wheel
from game.ui.layout import ANY, Layout
from game.ui.widgets import Action, IconButton, Label, Panel, Widget
from solver.messages import say

T = TypeVar("T")


class Pages:
    """Which page of a list is open. The first page follows the last."""

    def __init__(self, turned: Callable[[], None] = lambda: None) -> None:
        self.number = 0
        self._count, self._turned = 1, turned

    def shown(self, items: Sequence[T], to_a_page: int) -> Sequence[T]:
        """Divide a list into pages, and return the open one."""
        self._count = max(1, math.ceil(len(items) / to_a_page))
        self.number = min(self.number, self._count - 1)
        return items[self.number * to_a_page : (self.number + 1) * to_a_page]

    def turn(self, pages: int) -> None:
        self.number = (self.number + pages) % self._count
        self._turned()

    def widgets(self, layout: Layout, rect: Rect) -> list[Widget]:
        """Make the page's number between two arrows, or nothing if there is only one page."""
        text = say("Page {page:,} of {pages:,}", page=self.number + 1, pages=self._count)
        return pager(layout, rect, text, *page_actions(self.turn)) if self._count > 1 else []


def turn_by_wheel(event: Event, turn: Callable[[int], None]) -> bool:
    """Turn one page for a notch of the wheel or a whole swipe. Return whether the event was the wheel's."""
    if isinstance(event, Wheel) and not event.repeated:
        turn(-1 if event.steps > 0 else 1)
    return isinstance(event, Wheel)


def page_actions(turn: Callable[[int], None]) -> tuple[Action, Action]:
    back, on = partial(turn, -1), partial(turn, 1)
    return (
        Action(say("Previous page"), back, "previous", Command.PREVIOUS_PAGE, id="previous page"),
        Action(say("Next page"), on, "next", Command.NEXT_PAGE, id="next page"),
    )


def pager(layout: Layout, rect: Rect, text: str, previous: Action, following: Action) -> list[Widget]:
    """Make a text between two arrows."""
    rest = layout.centred(340, ANY, rect)
    left, right = layout.cut_left(rest, 64), layout.cut_right(rest, 64)
    return [
        Panel(rest),
        Label(rest.inflate(-layout.px(12), 0), text, 18),
        IconButton(left, previous),
        IconButton(right, following),
    ]

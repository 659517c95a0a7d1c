"""What the scenes with a board share: where things go, and the board's place in the frame."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pygame import Rect

from effects.scenery import Body, Scenery
from game.boards.board import View
from game.model.commands import Command
from game.model.history import History
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.canvas import Canvas
from game.ui.events import Event
from game.ui.layout import ANY, Layout
from game.ui.prompts import Prompt
from game.ui.widgets import Action
from solver.messages import say

_WIDEST_PAGE = 1640


class Areas(NamedTuple):
    menu: Rect
    facts: Rect
    notes: Rect
    tools: Rect
    board: Rect
    handle: Rect | None = None
    """The room for the drawer's button, where that does not lie under the tools."""


def areas(layout: Layout, *, more_tools: bool = False) -> Areas:
    """Divide the window among the board, the facts, the notes and the tools.

    A wide one has facts and notes, the board, then tools, and always room for `more_tools`, so opening them
    does not move the board. A tall one has facts, the board, notes, then tools.
    """
    rest = layout.page
    if layout.portrait:
        top = layout.cut_top(rest, 96)
        menu = layout.cut_left(top, 96)
        tools = layout.cut_bottom(rest, 190 if more_tools else 60)
        notes = layout.cut_bottom(rest, (170 if rest.height > layout.px(860) else 140) * layout.text_scale)
        return Areas(menu, top, notes, tools, rest)
    rest = layout.centred(_WIDEST_PAGE, ANY)
    left = layout.cut_left(rest, 264 if rest.width > layout.px(1120) else 216)
    tools = layout.cut_right(rest, 154)
    menu = layout.cut_top(left, 44)
    return Areas(layout.cut_left(menu, 132), layout.cut_top(left, 212), left, tools, rest)


def areas_in_one_column(layout: Layout) -> Areas:
    """Divide a wide window so that all else stands to the left of a wide board. The drawer is closed."""
    rest = layout.page
    left = layout.cut_left(rest, 216)
    menu, handle = layout.grid(layout.cut_top(left, 44), 2)
    facts, tools = layout.cut_top(left, 212), layout.cut_bottom(left, 54)
    return Areas(menu, facts, left, tools, rest, handle)


def history_tools(history: History[Any], undo: Callable[[], None], redo: Callable[[], None]) -> list[Action]:
    return [
        Action(say("Undo"), undo, "undo", Command.UNDO, enabled=history.can_undo, repeats=True, id="undo"),
        Action(say("Redo"), redo, "redo", Command.REDO, enabled=history.can_redo, repeats=True, id="redo"),
    ]


class BoardScene(Scene):
    holds_puzzle = takes_light = True
    board: View[Any]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.stage.sweep()  # The last win's petals would lie over this puzzle.

    @property
    def areas(self) -> Areas:
        return areas(self.layout)

    def arrange(self) -> None:
        self.board.arrange(self.areas.board)

    @property
    def is_played(self) -> bool:
        return True

    def prompts(self) -> list[Prompt]:
        return [*self.board.prompts(), Prompt(Command.TO_BUTTONS, say("Tools"))]

    def handle(self, event: Event) -> bool:
        return self.board.handle(event)

    def update(self, dt: float) -> None:
        self.board.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas)

    def toast_room(self) -> Rect:
        """Return the room of the notes, so that a toast never covers the board."""
        return self.areas.notes

    def scenery(self) -> Scenery:
        return self.board.scenery()

    def bodies(self) -> Sequence[Body]:
        return self.board.bodies()

"""What the scenes with a board share: where things go, and the board's place in the frame."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pygame import Rect

from effects.scenery import Body, Scenery
from game.boards.board import View
from game.model.history import History
from game.scenes.actions import quit_action
from game.scenes.scene import Scene
from game.ui.canvas import Canvas
from game.ui.events import Event
from game.ui.layout import ANY, Layout
from game.ui.text import Face
from game.ui.theme import Colour
from game.ui.widgets import Action, Button, IconButton, Label, Widget

_WIDEST_PAGE = 1640


class Places(NamedTuple):
    menu: Rect
    facts: Rect
    notes: Rect
    tools: Rect
    board: Rect


def places(layout: Layout) -> Places:
    """Wide: facts and notes, the board, then tools. Tall: facts, the board, notes, then tools."""
    rest = layout.page
    if layout.portrait:
        top = layout.cut_top(rest, 104)
        menu = layout.cut_left(top, 116)
        tools = layout.cut_bottom(rest, 124)
        notes = layout.cut_bottom(rest, (170 if rest.height > layout.px(860) else 140) * layout.text_scale)
        return Places(menu, top, notes, tools, rest)
    rest = layout.centred(_WIDEST_PAGE, ANY)
    left = layout.cut_left(rest, 264 if rest.width > layout.px(1120) else 216)
    tools = layout.cut_right(rest, 154)
    return Places(layout.cut_top(left, 44), layout.cut_top(left, 232), left, tools, rest)


def figure(
    layout: Layout, rect: Rect, caption: str, value: str, colour: Colour | None = None
) -> list[Widget]:
    """A number above its caption."""
    rest = rect.copy()
    below = layout.cut_bottom(rest, 20, gap=0)
    return [Label(rest, value, 28, Face.DISPLAY, colour=colour), Label(below, caption, 15, muted=True)]


def history_tools(history: History[Any], undo: Callable[[], None], redo: Callable[[], None]) -> list[Action]:
    return [
        Action("Undo", undo, "undo", ("z", "ctrl+z"), enabled=history.can_undo, id="undo"),
        Action("Redo", redo, "redo", ("y", "ctrl+y", "ctrl+shift+z"), enabled=history.can_redo, id="redo"),
    ]


class BoardScene(Scene):
    navigable = False
    holds_puzzle = True
    board: View[Any]

    def arrange(self) -> None:
        self.board.arrange(places(self.layout).board)

    def handle(self, event: Event) -> bool:
        return self.board.handle(event)

    def update(self, dt: float) -> None:
        self.board.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas)

    def toast_room(self) -> Rect:
        """Never over the board."""
        return places(self.layout).notes

    def scenery(self) -> Scenery:
        return self.board.scenery()

    def bodies(self) -> Sequence[Body]:
        return self.board.bodies()

    def menu_buttons(self, rect: Rect, main: Action, help_action: Action) -> list[Widget]:
        """`main` has no keys here: Esc reaches it as `back`, after the board has had its chance to cancel."""
        layout, rest = self.layout, rect.copy()
        icons = layout.cut_bottom(rest, 48) if layout.portrait else layout.cut_right(rest, 96)
        first, second = layout.grid(icons, 2)
        return [Button(rest, main), IconButton(first, help_action), IconButton(second, quit_action(self.go))]

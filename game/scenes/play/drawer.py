"""The tools beside a puzzle: a few that are always there, and a drawer for the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.model.commands import Command
from game.scenes.board_scene import Areas
from game.storage.store import Store
from game.ui.blocks import toolbar
from game.ui.controls import Controls
from game.ui.layout import Layout
from game.ui.widgets import Action, Button, ToolButton, Widget
from solver.messages import say

_ROW = 64
"""The height of a row of tools, in design units."""


class Drawer:
    def __init__(self, store: Store, controls: Controls, switched: Callable[[], None]) -> None:
        self._store, self._controls, self._switched = store, controls, switched

    @property
    def is_open(self) -> bool:
        return self._store.data.settings.drawer_open

    def key_action(self, tools: Sequence[Action]) -> Action:
        """Make the action that opens the drawer and takes the keys or the pad into it, or closes it."""

        def enter() -> None:
            self._controls.switch_keys()
            self._open(self._controls.has_keys)
            self._controls.focus = next((tool.id for tool in tools if tool.enabled), None)

        return Action(say("Tools"), enter, command=Command.TOOLS, id="drawer key")

    def widgets(
        self, layout: Layout, where: Areas, main: Sequence[Action], tools: Callable[[], Sequence[Action]]
    ) -> list[Widget]:
        """Make the buttons. The `tools` are asked for only while they show, since this runs every frame."""
        rest, is_open = where.tools.copy(), self.is_open
        arrow = "up" if is_open != layout.portrait else "down"
        tip = say("The solution, assists and files")
        handle = Action(
            say("Tools"),
            lambda: self._open(not is_open),
            arrow,
            Command.TOOLS,
            tip,
            listens=False,
            id="drawer",
        )
        if layout.portrait:
            widgets = toolbar(layout, layout.cut_bottom(rest, _ROW - 4, gap=6), [*main, handle])
        elif where.handle:
            widgets = [
                *map(ToolButton, layout.grid(rest, len(main), gap=4), main),
                Button(where.handle, handle),
            ]
        else:
            widgets = toolbar(layout, layout.cut_top(rest, 2 * _ROW - 6, gap=6), main)
            widgets.append(Button(layout.cut_top(rest, 36, gap=6), handle))
        return widgets + (toolbar(layout, rest, list(map(self._returning_keys, tools()))) if is_open else [])

    def _open(self, is_open: bool) -> None:
        self._controls.has_keys &= is_open
        self._store.change_settings(replace(self._store.data.settings, drawer_open=is_open))
        self._switched()

    def _returning_keys(self, tool: Action) -> Action:
        def run() -> None:
            self._controls.has_keys = False
            tool.run()

        return replace(tool, run=run)

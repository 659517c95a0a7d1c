"""The menu over a puzzle. The board is out of sight and its clock stands still."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.kind import Kind
from game.scenes.help import Help
from game.scenes.scene import Scene
from game.scenes.settings import SettingsScene
from game.ui.blocks import dialog
from game.ui.widgets import Action, Button, Widget

if TYPE_CHECKING:
    from game.app import App


class Pause(Scene):
    def __init__(self, app: App, kind: Kind[Any], extras: Sequence[Action] = ()) -> None:
        super().__init__(app)
        self._kind, self._extras = kind, extras

    def widgets(self) -> list[Widget]:
        app, layout = self.app, self.layout
        actions = [
            Action("Leave", partial(app.pop, 2), "back", ("backspace",), "Back to where you came from"),
            Help.action(app, self._kind),
            *map(self.closing, self._extras),
            SettingsScene.action(app),
            app.quit_action,
        ]
        rows = math.ceil(len(actions) / 2)
        widgets, rest = dialog(layout, "Paused", 460, 156 + 58 * rows)
        widgets.append(
            Button(layout.cut_top(rest, 54), Action("Resume", self.back, "play", ("esc",)), primary=True)
        )
        cells = layout.grid(rest, 2, rows)
        if len(actions) % 2:
            cells[-2].union_ip(cells[-1])
        return widgets + list(map(Button, cells, actions))

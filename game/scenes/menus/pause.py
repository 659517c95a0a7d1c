"""The menu over a puzzle. The board is out of sight and its clock stands still."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from game.model.kind import Kind
from game.scenes.actions import quit_action, rules_action, settings_action
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import dialog
from game.ui.widgets import Action, Button, Widget


class Pause(Scene):
    def __init__(self, services: Services, kind: Kind[Any], extras: Sequence[Action] = ()) -> None:
        super().__init__(services)
        self._kind, self._extras = kind, extras

    def widgets(self) -> list[Widget]:
        services, layout = self.services, self.layout
        actions = [
            Action(
                "Leave",
                partial(services.go.back, 2),
                "back",
                ("backspace",),
                "Back to where you came from",
                id="leave",
            ),
            rules_action(services.go, self._kind),
            *map(self.closing, self._extras),
            settings_action(services.go),
            quit_action(services.go),
        ]
        rows = math.ceil(len(actions) / 2)
        widgets, rest = dialog(layout, "Paused", 460, 156 + 58 * rows)
        widgets.append(
            Button(
                layout.cut_top(rest, 54),
                Action("Resume", self.back, "play", ("esc",), id="resume"),
                primary=True,
            )
        )
        cells = layout.grid(rest, 2, rows)
        if len(actions) % 2:
            cells[-2].union_ip(cells[-1])
        return widgets + list(map(Button, cells, actions))

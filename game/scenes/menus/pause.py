"""The menu over a puzzle. The board is out of sight and its clock stands still."""

from functools import partial
from typing import Any

from game.model.kind import Kind
from game.scenes.actions import rules_action, settings_action
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import dialog
from game.ui.widgets import Action, Button, Widget


class Pause(Scene):
    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        super().__init__(services)
        self._kind = kind

    def widgets(self) -> list[Widget]:
        leave = Action(
            "Leave",
            partial(self.go.back, 2),
            "back",
            ("backspace",),
            "Back to where you came from",
            id="leave",
        )
        resume = Action("Resume", self.back, "play", ("esc",), id="resume")
        actions = [resume, rules_action(self.go, self._kind), settings_action(self.go), leave]
        widgets, rest = dialog(self.layout, "Paused", 360, 92 + 62 * len(actions))
        cells = self.layout.grid(rest, 1, len(actions))
        return widgets + [
            Button(cell, action, action is resume) for cell, action in zip(cells, actions, strict=True)
        ]

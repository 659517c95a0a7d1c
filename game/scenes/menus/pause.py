"""The menus over a puzzle. The board is out of sight and its clock stands still."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.model.kind import Kind
from game.scenes.actions import rules_action, settings_action
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import dialog
from game.ui.widgets import Action, Button, Widget


class Pause(Scene):
    keeps_place = True

    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        super().__init__(services)
        self._kind = kind

    def widgets(self) -> list[Widget]:
        tip = "Back to where you came from"
        leave = Action("Leave", partial(self.go.back, 2), "back", ("backspace",), tip, id="leave")
        resume = Action("Resume", self.back, "play", ("esc",), id="resume")
        actions = [resume, rules_action(self.go, self._kind), settings_action(self.go), leave]
        return _menu(self, "Paused", actions, resume)


class FileMenu(Scene):
    """All that can be done with a puzzle besides solving it."""

    keeps_place = True

    def __init__(self, services: Services, actions: Sequence[Action]) -> None:
        super().__init__(services)
        self._actions = actions

    def widgets(self) -> list[Widget]:
        close = Action("Back", self.back, "back", ("esc",), id="back")
        return _menu(self, "File", [*map(self.closing, self._actions), close], None)


def _menu(scene: Scene, title: str, actions: Sequence[Action], main: Action | None) -> list[Widget]:
    widgets, rest = dialog(scene.layout, title, 360, 92 + 62 * len(actions))
    cells = scene.layout.grid(rest, 1, len(actions))
    return widgets + [
        Button(cell, action, action is main) for cell, action in zip(cells, actions, strict=True)
    ]

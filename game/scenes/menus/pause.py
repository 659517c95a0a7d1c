"""The menus over a puzzle. The board is out of sight and its clock stands still."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.model.commands import Command
from game.model.kind import Kind
from game.scenes.actions import menu_card, rules_action, settings_action
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.widgets import Action, Widget
from solver.messages import say


class Pause(Scene):
    keeps_place = True

    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        super().__init__(services)
        self._kind = kind

    def widgets(self) -> list[Widget]:
        tip = say("Back to where you came from")
        leave = Action(say("Leave"), partial(self.go.back, 2), "back", Command.LEAVE, tip, id="leave")
        resume = Action(say("Resume"), self.back, "play", Command.RESUME, id="resume")
        actions = [resume, rules_action(self.go, self._kind), settings_action(self.go), leave]
        return menu_card(self.layout, say("Paused"), actions, resume)


class FileMenu(Scene):
    """All that can be done with a puzzle besides solving it."""

    keeps_place = True

    def __init__(self, services: Services, actions: Sequence[Action]) -> None:
        super().__init__(services)
        self._actions = actions

    def widgets(self) -> list[Widget]:
        close = Action(say("Back"), self.back, "back", Command.BACK, id="back")
        return menu_card(self.layout, say("File"), [*map(self.closing, self._actions), close], None)

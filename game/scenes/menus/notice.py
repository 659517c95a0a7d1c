"""A message that has to be read, with choices if there are any."""

from collections.abc import Sequence

from game.model.commands import Command
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import message_card
from game.ui.widgets import Action, Widget
from solver.messages import say


class Notice(Scene):
    keeps_place = True

    def __init__(self, services: Services, title: str, text: str, choices: Sequence[Action] = ()) -> None:
        super().__init__(services)
        self.title, self.text, self._choices = title, text, choices

    def widgets(self) -> list[Widget]:
        actions = list(map(self.closing, self._choices))
        leave = Action(say("Cancel") if actions else say("OK"), self.back, command=Command.BACK, id="close")
        # With one choice it is a risky one, so Enter must not take it.
        main = actions[0] if len(actions) > 1 else leave
        return message_card(self.layout, self.title, self.text, [*actions, leave], main)

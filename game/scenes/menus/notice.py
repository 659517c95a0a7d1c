"""A message that has to be read, with choices if there are any."""

from collections.abc import Sequence

from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import dialog
from game.ui.layout import ANY
from game.ui.widgets import Action, Button, Label, Widget

_WIDTH = 560
_LETTERS_A_LINE = 44


class Notice(Scene):
    def __init__(self, services: Services, title: str, text: str, choices: Sequence[Action] = ()) -> None:
        super().__init__(services)
        self.title, self.text, self._choices = title, text, choices

    def widgets(self) -> list[Widget]:
        layout = self.layout
        actions = list(map(self.closing, self._choices))
        leave = Action("Cancel" if actions else "OK", self.back, keys=("esc",), id="close")
        text_height = min(300, 28 * layout.text_scale * (1 + len(self.text) // _LETTERS_A_LINE))
        widgets, rest = dialog(layout, self.title, _WIDTH, 112 + text_height + 54 * (len(actions) + 1))
        widgets.append(Label(layout.cut_top(rest, text_height, gap=20), self.text, wraps=True))
        rows = layout.grid(layout.centred(320, ANY, rest), 1, len(actions) + 1)
        # With one choice it is a risky one, so Enter must not take it.
        main = actions[0] if len(actions) > 1 else leave
        return widgets + [
            Button(row, each, each is main) for row, each in zip(rows, (*actions, leave), strict=True)
        ]

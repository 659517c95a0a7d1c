"""Order a freshly generated puzzle."""

from __future__ import annotations

import random
from functools import partial
from typing import TYPE_CHECKING, Any

from game.kind import Kind, Order
from game.scenes import play
from game.scenes.notice import Notice
from game.scenes.scene import Scene
from game.ui.blocks import button_row, dialog
from game.ui.inputs import Choice
from game.ui.widgets import Action, Label, Widget

if TYPE_CHECKING:
    from game.app import App


class NewPuzzle(Scene):
    def __init__(self, app: App, kind: Kind[Any]) -> None:
        super().__init__(app)
        assert kind.generator is not None
        self._kind, self._generator = kind, kind.generator

    @staticmethod
    def action(app: App, kind: Kind[Any]) -> Action:
        return Action("New", lambda: app.push(NewPuzzle(app, kind)), "new", ("n",), "Generate a new puzzle")

    @property
    def order(self) -> Order:
        return self.app.orders.get(self._kind.name, self._generator.default)

    def _change(self, field: str, values: tuple[Any, ...], index: int) -> None:
        """The difficulty gives way to the nearest that exists for the rest of the order."""
        self.errand.cancel()
        order = self.order._replace(**{field: values[index]})
        grades = self._generator.grades(order.size, order.pieces)
        nearest = min(grades, key=lambda grade: abs(grade.rank - order.difficulty.rank))
        self.app.orders[self._kind.name] = order._replace(difficulty=nearest)

    def _generate(self) -> None:
        def made(position: object) -> None:
            self.app.pop()
            play.play_positions(self.app, [position])

        def failed(reason: str) -> None:
            self.app.push(Notice(self.app, "No puzzle was made", reason))

        work = partial(self._generator.generate, self.order, random.getrandbits(32))
        self.errand.solve(work, made, failed)

    def suspend(self) -> None:
        self.errand.cancel()

    def widgets(self) -> list[Widget]:
        layout, order, generator = self.layout, self.order, self._generator
        grades = generator.grades(order.size, order.pieces)
        choices: list[tuple[str, str, tuple[Any, ...], list[str]]] = [
            ("Size", "size", generator.sizes, [f"{width}×{height}" for width, height in generator.sizes]),
            (generator.pieces_label, "pieces", generator.pieces, list(map(str, generator.pieces))),
            ("Difficulty", "difficulty", grades, [grade.capitalize() for grade in grades]),
        ]
        choices = [choice for choice in choices if choice[2]]
        widgets, rest = dialog(layout, f"New {self._kind.noun}", 460, 188 + 62 * len(choices))
        for label, field, values, names in choices:
            chosen = values.index(getattr(order, field))
            widgets.append(
                Choice(layout.cut_top(rest, 54), label, names, chosen, partial(self._change, field, values))
            )
        start = Action("Start", self._generate, "play", enabled=not self.errand.running)
        cancel = Action("Cancel", self.back, keys=("esc",))
        widgets += button_row(layout, layout.cut_bottom(rest, 50), [cancel, start], start)
        return [
            *widgets,
            Label(rest, "Searching for a good one…" if self.errand.running else "", 17, muted=True),
        ]

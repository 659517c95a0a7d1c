"""Order a freshly generated puzzle."""

import random
from collections.abc import Sequence
from functools import partial
from typing import Any

from game.model.kind import Kind, Order
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import button_row, dialog
from game.ui.inputs import Choice
from game.ui.widgets import Action, Label, Widget


class NewPuzzle(Scene):
    def __init__(self, services: Services, kind: Kind[Any], orders: dict[str, Order]) -> None:
        """`orders` holds what was last chosen for each kind, and is kept up to date."""
        super().__init__(services)
        assert kind.generator is not None
        self._kind, self._generator, self._orders = kind, kind.generator, orders

    @property
    def order(self) -> Order:
        return self._orders.get(self._kind.name, self._generator.default)

    def _choose(self, offers: Sequence[Order], index: int) -> None:
        """The difficulty gives way to the nearest that exists for the rest of the order."""
        self.job.cancel()
        order = offers[index]
        grades = self._generator.grades(order.size, order.pieces, *order.extras)
        nearest = min(grades, key=lambda grade: abs(grade.rank - order.difficulty.rank))
        self._orders[self._kind.name] = order._replace(difficulty=nearest)

    def _counts(self, extra: int) -> dict[str, Order]:
        before, after = self.order.extras[:extra], self.order.extras[extra + 1 :]
        counts = self._generator.extras[extra].counts
        return {
            str(count or "None"): self.order._replace(extras=(*before, count, *after)) for count in counts
        }

    def _generate(self) -> None:
        def made(position: object) -> None:
            self.go.back()
            self.go.to_positions([position])

        def failed(reason: str) -> None:
            self.go.to_notice("No puzzle was made", reason)

        work = partial(self._generator.generate, self.order, random.getrandbits(32))
        self.job.solve(work, made, failed)

    def suspend(self) -> None:
        self.job.cancel()

    def widgets(self) -> list[Widget]:
        layout, order, generator = self.layout, self.order, self._generator
        grades = generator.grades(order.size, order.pieces, *order.extras)
        sizes = {"{}×{}".format(*size): order._replace(size=size) for size in generator.sizes}
        pieces = {str(number): order._replace(pieces=number) for number in generator.pieces}
        difficulties = {grade.capitalize(): order._replace(difficulty=grade) for grade in grades}
        rows = [
            ("size", "Size", sizes),
            ("pieces", generator.pieces_label, pieces),
            *(
                (extra.label, extra.label, self._counts(index))
                for index, extra in enumerate(generator.extras)
            ),
            ("grade", "Difficulty", difficulties),
        ]
        rows = [row for row in rows if row[2]]
        widgets, rest = dialog(layout, f"New {self._kind.noun}", 460, 188 + 62 * len(rows))
        for name, label, by_name in rows:
            offers = list(by_name.values())
            rect, choose = layout.cut_top(rest, 54), partial(self._choose, offers)
            widgets.append(Choice(rect, label, list(by_name), offers.index(order), choose, id=name))
        start = Action("Start", self._generate, "play", enabled=not self.job.running, id="start")
        cancel = Action("Cancel", self.back, keys=("esc",), id="cancel")
        widgets += button_row(layout, layout.cut_bottom(rest, 50), [cancel, start], start)
        return [
            *widgets,
            Label(rest, "Searching for a good one…" if self.job.running else "", 17, muted=True),
        ]

"""Order a freshly generated puzzle."""

import math
import random
from bisect import insort
from functools import partial
from typing import Any

from pygame import Rect

from game.model.commands import Command
from game.model.kind import Kind, Order
from game.model.wording import grade_text
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import button_row, dialog
from game.ui.inputs import Choice, Spinner, Switch
from game.ui.widgets import Action, Label, Widget
from solver.messages import say


class NewPuzzle(Scene):
    keeps_place = True

    def __init__(self, services: Services, kind: Kind[Any], orders: dict[str, Order]) -> None:
        """Start from the kind's last order in `orders`, which is kept up to date."""
        super().__init__(services)
        assert kind.generator is not None
        self._kind, self._generator, self._orders = kind, kind.generator, orders

    @property
    def order(self) -> Order:
        return self._orders.get(self._kind.name, self._generator.default)

    def _choose(self, order: Order) -> None:
        self.job.cancel()
        self._orders[self._kind.name] = self._generator.nearest(order)

    def _choice(self, name: str, label: str, offers: dict[str, Order], rect: Rect) -> list[Widget]:
        offers = {text: order for text, order in offers.items() if self._generator.grades_for(order)}
        orders = list(offers.values())
        index = orders.index(self.order)
        return [
            Choice(rect, label, list(offers), index, lambda chosen: self._choose(orders[chosen]), id=name)
        ]

    def _sides(self, sides: range, rect: Rect) -> list[Widget]:
        width, height = self.order.size
        left, right = self.layout.grid(rect, 2)
        tip = say("Type a number, drag up or down, or turn the wheel")
        return [
            Spinner(
                left, say("Width"), width, sides, lambda side: self._resize(side, height), tip, id="width"
            ),
            Spinner(
                right, say("Height"), height, sides, lambda side: self._resize(width, side), tip, id="height"
            ),
        ]

    def _resize(self, width: int, height: int) -> None:
        self._choose(self.order._replace(size=(width, height)))

    def _extra(self, index: int, rect: Rect) -> list[Widget]:
        order, extra = self.order, self._generator.extras[index]
        before, after = order.extras[:index], order.extras[index + 1 :]
        offers = {
            str(count or say("None")): order._replace(extras=(*before, count, *after))
            for count in extra.counts
        }
        if not extra.is_switch:
            return self._choice(f"extra {index}", extra.label, offers, rect)
        other = next(offer for offer in offers.values() if offer != order)
        return [
            Switch(
                rect,
                extra.label,
                bool(order.extras[index]),
                partial(self._choose, other),
                id=f"extra {index}",
            )
        ]

    def _generate(self) -> None:
        def made(position: object) -> None:
            self.go.back()
            self.go.to_positions([position])

        def failed(reason: str) -> None:
            self.go.to_notice(say("No puzzle was made"), reason)

        work = partial(self._generator.generate, self.order, random.getrandbits(32))
        self.job.solve(work, made, failed)

    def suspend(self) -> None:
        self.job.cancel()

    def widgets(self) -> list[Widget]:
        layout, order, generator = self.layout, self.order, self._generator
        grades = self._generator.grades_for(order)
        offered = list(generator.sizes)
        if order.size not in offered:
            insort(offered, order.size, key=math.prod)
        sizes = {"{}×{}".format(*size): order._replace(size=size) for size in offered}
        difficulties = {grade_text(grade): order._replace(difficulty=grade) for grade in grades}
        rows = [partial(self._choice, "size", say("Size"), sizes)]
        if generator.sides:
            rows.append(partial(self._sides, generator.sides))
        if pieces := generator.pieces:
            counts = {str(count): order._replace(pieces=count) for count in pieces.counts}
            rows.append(partial(self._choice, "pieces", pieces.label, counts))
        rows += (partial(self._extra, index) for index in range(len(generator.extras)))
        rows.append(partial(self._choice, "grade", say("Difficulty"), difficulties))
        widgets, rest = dialog(layout, say("New {noun}", noun=self._kind.noun), 460, 188 + 62 * len(rows))
        for row in rows:
            widgets += row(layout.cut_top(rest, 54))
        start = Action(say("Start"), self._generate, "play", enabled=not self.job.running, id="start")
        cancel = Action(say("Cancel"), self.back, command=Command.BACK, id="cancel")
        widgets += button_row(layout, layout.cut_bottom(rest, 50), [cancel, start], start)
        return [
            *widgets,
            Label(rest, say("Searching for a good one…") if self.job.running else "", 17, muted=True),
        ]

"""Level select: a kind's campaign as a map, or its whole catalogue."""

from functools import partial
from typing import Any

from effects.places.place import Place
from effects.scenery import Scenery
from game.model.chosen import campaign_levels
from game.model.commands import Command
from game.model.kind import Kind
from game.model.origin import Source
from game.scenes.actions import new_action, rules_action, shelf_action
from game.scenes.journey.catalogue import JUMP, CataloguePages
from game.scenes.journey.map import StreamMap
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.storage import progress
from game.ui.blocks import button_row
from game.ui.canvas import Canvas
from game.ui.events import Event, Stroke
from game.ui.pages import turn_by_wheel
from game.ui.widgets import Action, Widget
from levels.catalogue import catalogue
from solver.messages import say


class LevelSelect(Scene):
    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        super().__init__(services)
        self.kind = kind
        self.map = StreamMap(services, kind, self.controls)
        self._catalogue = CataloguePages(services, kind)
        self._has_more = len(catalogue(kind.name)) > len(campaign_levels(kind))
        self._browsing = False
        last = progress.latest(services.store)
        if last and last.kind is kind and last.origin is Source.CATALOGUE and last.level:
            self._browsing = True
            self._catalogue.show(last.level)

    @property
    def place(self) -> Place:
        return super().place if self._browsing else self.campaign_place(self.map.place)

    def arrange(self) -> None:
        self.map.follow(progress.latest(self.services.store))

    def _browse(self, browsing: bool) -> None:
        self._browsing = browsing
        self.arrange()

    def handle(self, event: Event) -> bool:
        if isinstance(event, Stroke) and event.means(Command.NUMBER) and self._has_more:
            # The digit itself follows as text, into the field.
            self._browsing, self.controls.focus = True, JUMP
            return True
        return turn_by_wheel(event, (self._catalogue if self._browsing else self.map).turn)

    def shortcuts(self) -> list[Action]:
        return [rules_action(self.go, self.kind), shelf_action(self.go)]

    def update(self, dt: float) -> None:
        self.map.update(dt)

    def scenery(self) -> Scenery:
        return Scenery() if self._browsing else self.map.scenery()

    def draw(self, canvas: Canvas) -> None:
        if not self._browsing:
            self.map.draw(canvas)

    def widgets(self) -> list[Widget]:
        layout, rest = self.layout, self.layout.centred(1248, 1240)
        header = self.header(self.kind.title, rest)
        tabs, makers = self._tabs() if self._has_more else [], self._makers()
        buttons: list[Widget] = []
        if tabs or makers:
            row = layout.cut_top(rest, 40)
            buttons += button_row(layout, layout.cut_left(row, 340), tabs) if tabs else []
            buttons += button_row(layout, layout.cut_right(row, 130 * len(makers)), makers) if makers else []
        return [*(self._catalogue if self._browsing else self.map).widgets(layout, rest), *header, *buttons]

    def _makers(self) -> list[Action]:
        """Return the ways to a new puzzle that the kind has."""
        editor = Action(
            say("Editor"),
            partial(self.go.to_editor, self.kind),
            "edit",
            Command.EDIT,
            say("Make a puzzle of your own"),
            id="editor",
        )
        return [
            *([new_action(self.go, self.kind)] if self.kind.generator else []),
            *([editor] if self.kind.editing else []),
        ]

    def _tabs(self) -> list[Action]:
        return [
            Action(
                say("Campaign"),
                partial(self._browse, False),
                "flag",
                Command.CAMPAIGN,
                on=not self._browsing,
                id="campaign",
            ),
            Action(
                say("All {count:,}", count=len(catalogue(self.kind.name))),
                partial(self._browse, True),
                "grid",
                Command.CATALOGUE,
                id="catalogue",
                on=self._browsing,
            ),
        ]

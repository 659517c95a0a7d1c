"""Settings, each applied as it is changed."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.registry import KINDS
from game.scenes.scene import Scene
from game.storage.records import QUALITIES, TEXT_SIZES
from game.ui.inputs import Choice, Slider, Switch
from game.ui.widgets import Action, Panel, Widget

if TYPE_CHECKING:
    from game.app import App

RowMaker = Callable[[Rect], Widget]


class SettingsScene(Scene):
    @staticmethod
    def action(app: App) -> Action:
        return Action("Settings", lambda: app.push(SettingsScene(app)), "settings", ("o",))

    def widgets(self) -> list[Widget]:
        app, layout = self.app, self.layout
        assists = dict.fromkeys(assist for kind in KINDS.values() for assist in kind.assists)
        rows: list[RowMaker] = [
            partial(
                Switch,
                label="Full screen",
                on=app.fullscreen,
                flip=app.switch_fullscreen,
                tooltip="F11 or Alt+Enter",
            ),
            self._choice("Water quality", "quality", QUALITIES),
            self._slider("Sound effects", "effects_volume"),
            self._slider("Water sounds", "ambience_volume"),
            self._choice("Text size", "text_size", list(TEXT_SIZES)),
            self._switch("High contrast", "high_contrast", "Solid panels, and a dark ground under the board"),
            self._switch("Reduced motion", "reduced_motion", "Calm water, no shake and no flash"),
            self._switch("Show the clock", "show_clock", "The clock never affects stars"),
            *(
                partial(
                    Switch,
                    label=f"Assist: {assist.label.lower()}",
                    on=app.store.assist_on(assist),
                    flip=partial(app.store.switch_assist, assist),
                    tooltip=assist.tip,
                )
                for assist in assists
            ),
        ]
        columns = 1 if layout.portrait else 2
        depth = math.ceil(len(rows) / columns)
        rest = layout.centred(620 if layout.portrait else 960, 98 + 66 * depth)
        header = self.header("Settings", rest)
        cells = layout.grid(layout.inset(rest, 20), columns, depth, gap=10)
        down_each_column = sorted(cells, key=lambda cell: cell.topleft)
        return [Panel(rest), *(row(cell) for row, cell in zip(rows, down_each_column, strict=False)), *header]

    def _switch(self, label: str, name: str, tip: str) -> RowMaker:
        on = getattr(self.app.settings, name)
        return lambda rect: Switch(rect, label, on, partial(self.app.change_setting, name, not on), tip)

    def _choice(self, label: str, name: str, values: Sequence[str]) -> RowMaker:
        def choose(index: int) -> None:
            self.app.change_setting(name, values[index])

        chosen = values.index(getattr(self.app.settings, name))
        return lambda rect: Choice(rect, label, [value.capitalize() for value in values], chosen, choose)

    def _slider(self, label: str, name: str) -> RowMaker:
        def change(percent: int) -> None:
            if percent != getattr(self.app.settings, name):
                self.app.change_setting(name, percent)
                self.app.sounds.play("plop")

        return lambda rect: Slider(rect, label, getattr(self.app.settings, name), change)

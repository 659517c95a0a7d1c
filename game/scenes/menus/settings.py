"""Settings, each applied as it is changed."""

import math
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.kinds.registry import KINDS
from game.model.settings import RendererChoice, Settings
from game.scenes.scene import Scene
from game.ui.inputs import Choice, Slider, Switch
from game.ui.widgets import Panel, Widget

Option = TypeVar("Option", bound=StrEnum)
RowMaker = Callable[[Rect], Widget]


class SettingsScene(Scene):
    def widgets(self) -> list[Widget]:
        layout, rows = self.layout, [*self._setting_rows(), *self._assist_rows()]
        columns = 1 if layout.portrait else 2
        depth = math.ceil(len(rows) / columns)
        rest = layout.centred(620 if layout.portrait else 960, 98 + 66 * depth)
        header = self.header("Settings", rest)
        cells = layout.grid(layout.inset(rest, 20), columns, depth, gap=10)
        down_each_column = sorted(cells, key=lambda cell: cell.topleft)
        return [Panel(rest), *(row(cell) for row, cell in zip(rows, down_each_column, strict=False)), *header]

    def _setting_rows(self) -> list[RowMaker]:
        now, display = self.settings, self.services.display
        fullscreen = partial(Switch, label="Full screen", on=display.fullscreen, id="fullscreen")
        return [
            partial(fullscreen, flip=display.switch_fullscreen, tooltip="F11 or Alt+Enter"),
            self._choice("quality", "Water quality", now.quality, lambda to: replace(now, quality=to)),
            self._slider(
                "effects", "Sound effects", now.effects_volume, lambda to: replace(now, effects_volume=to)
            ),
            self._slider(
                "ambience", "Water sounds", now.ambience_volume, lambda to: replace(now, ambience_volume=to)
            ),
            self._slider("music", "Music", now.music_volume, lambda to: replace(now, music_volume=to)),
            self._choice("text", "Text size", now.text_size, lambda to: replace(now, text_size=to)),
            self._switch(
                "contrast",
                "High contrast",
                now.high_contrast,
                lambda on: replace(now, high_contrast=on),
                "Solid panels, and a dark ground under the board",
            ),
            self._switch(
                "motion",
                "Reduced motion",
                now.reduced_motion,
                lambda on: replace(now, reduced_motion=on),
                "Calm water, no shake and no flash",
            ),
            self._choice("place", "Place", now.place, lambda to: replace(now, place=to)),
            self._switch(
                "everywhere",
                "Campaigns there too",
                now.place_everywhere,
                lambda on: replace(now, place_everywhere=on),
                "With Night, the whole game is dark",
            ),
            self._switch(
                "clock",
                "Show the clock",
                now.show_clock,
                lambda on: replace(now, show_clock=on),
                "The clock never affects stars",
            ),
            self._renderer_row,
        ]

    def _renderer_row(self, rect: Rect) -> Widget:
        def choose(index: int) -> None:
            display.choose(options[index])

        display, options = self.services.display, list(RendererChoice)
        return Choice(
            rect, "Renderer", ("Auto", "GPU", "CPU"), options.index(display.choice), choose, id="renderer"
        )

    def _assist_rows(self) -> list[RowMaker]:
        store = self.services.store
        return [
            partial(
                Switch,
                label=f"Assist: {assist.label.lower()}",
                on=store.assist_on(assist),
                flip=partial(store.switch_assist, assist),
                tooltip=assist.tip,
                id=assist.name,
            )
            for assist in dict.fromkeys(assist for kind in KINDS.values() for assist in kind.assists)
        ]

    def _switch(
        self, name: str, label: str, on: bool, changed: Callable[[bool], Settings], tip: str
    ) -> RowMaker:
        def flip() -> None:
            self.services.store.change_settings(changed(not on))

        return lambda rect: Switch(rect, label, on, flip, tip, id=name)

    def _choice(
        self, name: str, label: str, value: Option, changed: Callable[[Option], Settings]
    ) -> RowMaker:
        def choose(index: int) -> None:
            self.services.store.change_settings(changed(options[index]))

        options = list(type(value))
        names = [option.capitalize() for option in options]
        return lambda rect: Choice(rect, label, names, options.index(value), choose, id=name)

    def _slider(self, name: str, label: str, percent: int, changed: Callable[[int], Settings]) -> RowMaker:
        def slide(to: int) -> None:
            if changed(to) != self.settings:
                self.services.store.change_settings(changed(to))
                self.services.speaker.play("plop")

        return lambda rect: Slider(rect, label, percent, slide, id=name)

"""Settings, each applied as it is changed."""

import math
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any

from pygame import Rect

from effects.places import NIGHT, PLACES
from game.kinds.registry import KINDS
from game.model.commands import Command
from game.model.journey import title_of
from game.model.language import LANGUAGES
from game.model.settings import RendererChoice, TextSize, WaterQuality
from game.scenes.backup import backup_actions
from game.scenes.scene import Scene
from game.ui.inputs import Choice, Slider, Switch
from game.ui.widgets import Action, Button, Panel, Widget
from solver.messages import say, say_in

RowMaker = Callable[[Rect], Widget]

_OPTION_NAMES: dict[StrEnum, str] = {
    TextSize.NORMAL: say("Normal"),
    TextSize.LARGE: say("Large"),
    TextSize.LARGEST: say("Largest"),
    WaterQuality.AUTO: say("Auto"),
    WaterQuality.HIGH: say("High"),
    WaterQuality.MEDIUM: say_in("quality", "Medium"),
    WaterQuality.LOW: say("Low"),
}


class SettingsScene(Scene):
    keeps_place = True

    is_advanced = False
    """Whether the page shows the settings that few players need."""

    def widgets(self) -> list[Widget]:
        layout, usual = self.layout, [*self._usual_rows(), *self._assist_rows()]
        columns = 1 if layout.portrait else 2
        depth = math.ceil(len(usual) / columns)
        rest = layout.centred(620 if layout.portrait else 960, 98 + 66 * depth)
        corner = layout.cut_right(layout.cut_top(rest.copy(), 52), 116)
        advanced = Action(
            say("Advanced"), self._turn_page, command=Command.ADVANCED, on=self.is_advanced, id="advanced"
        )
        header = [*self.header(say("Settings"), rest), Button(corner, advanced)]
        cells = layout.grid(layout.inset(rest, 20), columns, depth, gap=10)
        if self.is_advanced:  # Its labels are long, and it has the room.
            rows, cells = self._advanced_rows(), layout.grid(layout.inset(rest, 20), 1, depth, gap=10)
        else:
            rows, cells = usual, sorted(cells, key=lambda cell: cell.topleft)
        return [Panel(rest), *(row(cell) for row, cell in zip(rows, cells, strict=False)), *header]

    def _turn_page(self) -> None:
        self.is_advanced = not self.is_advanced

    def _change(self, **changes: Any) -> None:
        self.services.store.change_settings(replace(self.settings, **changes))

    def _usual_rows(self) -> list[RowMaker]:
        contrast_tip = say("Solid panels, and a dark ground under the board")
        return [
            self._fullscreen_row,
            self._slider("effects_volume", say("Sound effects")),
            self._slider("ambience_volume", say("Water sounds")),
            self._slider("music_volume", say("Music")),
            self._choice("text_size", say("Text size")),
            self._switch("high_contrast", say("High contrast"), contrast_tip),
            self._switch("reduced_motion", say("Reduced motion"), say("Calm water, no shake and no flash")),
            self._place_row,
            self._clock_row,
            self._language_row,
        ]

    def _advanced_rows(self) -> list[RowMaker]:
        tip = say("Choose {place} for a dark theme", place=title_of(NIGHT))
        return [
            self._choice("quality", say("Water quality")),
            self._renderer_row,
            self._switch("place_everywhere", say("Play every chapter in my chosen place"), tip),
            *(partial(Button, action=action) for action in backup_actions(self)),
        ]

    def _fullscreen_row(self, rect: Rect) -> Widget:
        display, label = self.services.display, say("Full screen")
        return Switch(
            rect,
            label,
            display.fullscreen,
            display.switch_fullscreen,
            label,
            Command.FULL_SCREEN,
            id="fullscreen",
        )

    def _place_row(self, rect: Rect) -> Widget:
        def choose(index: int) -> None:
            self._change(place=places[index].name)

        places = list(PLACES.values())
        titles, chosen = [title_of(place) for place in places], places.index(self.settings.chosen_place)
        return Choice(rect, say("Place"), titles, chosen, choose, id="place")

    def _language_row(self, rect: Rect) -> Widget:
        def choose(index: int) -> None:
            screen.language_for_this_run = None
            self._change(language=codes[index])

        screen, codes = self.services.screen, ["", *LANGUAGES]
        code = screen.language_for_this_run or self.settings.language
        names = say("As the system"), *LANGUAGES.values()
        return Choice(
            rect, say("Language"), names, codes.index(code) if code in codes else 0, choose, id="language"
        )

    def _clock_row(self, rect: Rect) -> Widget:
        def choose(index: int) -> None:
            self._change(show_clock=index > 0, clock_in_campaigns=index > 1)

        chosen = self.settings.show_clock * (1 + self.settings.clock_in_campaigns)
        names = say("Never"), say("Not in campaigns"), say("Always")
        return Choice(rect, say("Clock"), names, chosen, choose, id="clock")

    def _renderer_row(self, rect: Rect) -> Widget:
        def choose(index: int) -> None:
            display.choose(options[index])

        display, options = self.services.display, list(RendererChoice)
        return Choice(
            rect,
            say("Renderer"),
            (say("Auto"), "GPU", "CPU"),
            options.index(display.choice),
            choose,
            id="renderer",
        )

    def _assist_rows(self) -> list[RowMaker]:
        store = self.services.store
        return [
            partial(
                Switch,
                label=say("Assist: {name}", name=assist.label),
                on=store.assist_on(assist),
                flip=partial(store.switch_assist, assist),
                tooltip=assist.tip,
                id=assist.name,
            )
            for assist in dict.fromkeys(assist for kind in KINDS.values() for assist in kind.assists)
        ]

    def _switch(self, name: str, label: str, tip: str) -> RowMaker:
        """Make the row for the field of `Settings` with this name. So do `_choice` and `_slider`."""
        on = getattr(self.settings, name)
        return lambda rect: Switch(rect, label, on, partial(self._change, **{name: not on}), tip, id=name)

    def _choice(self, name: str, label: str) -> RowMaker:
        def choose(index: int) -> None:
            self._change(**{name: options[index]})

        value: StrEnum = getattr(self.settings, name)
        options = list(type(value))
        names = [_OPTION_NAMES[option] for option in options]
        return lambda rect: Choice(rect, label, names, options.index(value), choose, id=name)

    def _slider(self, name: str, label: str) -> RowMaker:
        def slide(percent: int) -> None:
            if percent != getattr(self.settings, name):
                self._change(**{name: percent})
                self.services.speaker.play("plop")

        return lambda rect: Slider(rect, label, getattr(self.settings, name), slide, id=name)

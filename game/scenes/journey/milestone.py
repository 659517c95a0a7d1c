"""The end of a chapter, and the end of a campaign at the mill."""

from functools import partial
from typing import Any

from pygame import Rect

from effects.places import MILL
from effects.places.place import Life, Place
from effects.scenery import Scenery
from game.art.emblems import emblem
from game.art.icons import star
from game.model.chosen import ChosenPuzzle, stars_of
from game.model.commands import Command
from game.model.journey import GIFTS, Standing, gifts_for, place_of
from game.model.kind import Kind
from game.model.origin import Source
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui import shapes
from game.ui.blocks import button_row
from game.ui.canvas import ease_out
from game.ui.fonts import Face
from game.ui.layout import ANY
from game.ui.text import outlined
from game.ui.theme import AMBER, CREAM, paint
from game.ui.widgets import Action, Label, Panel, Picture, Widget
from levels.catalogue import Chapter, campaign
from solver.messages import say

_FIRST_FOUNTAIN_SECONDS, _FOUNTAIN_SECONDS = 0.3, 2.6
_FIRST_STAR_SECONDS, _STARS_A_SECOND = 0.5, 14
_EMBLEM_SECONDS, _LINE_SECONDS, _FADE_SECONDS = 0.25, 1.7, 0.9
"""The time from one of the ending's emblems or lines to the next, and that each takes to fade in."""
_WORDS_WIDTH, _MILL_WIDTH, _MILL_HEIGHT = 700, 230, 340


class _Celebration(Scene):
    """A scene with some rounds of fountains."""

    replaces_puzzle = True

    def __init__(self, services: Services, kind: Kind[Any], rounds: int) -> None:
        super().__init__(services)
        self.kind, self._rounds, self._age = kind, rounds, 0.0
        self._fountains = 0

    def update(self, dt: float) -> None:
        self._age += dt
        if (
            self._fountains < self._rounds
            and self._age > _FIRST_FOUNTAIN_SECONDS + self._fountains * _FOUNTAIN_SECONDS
        ):
            self._fountains += 1
            self.services.stage.celebrate(self.layout.centred(1000, 600))
            self.services.speaker.play("win")

    def _onwards(self, label: str, puzzle: ChosenPuzzle) -> Action:
        return self.closing(Action(label, partial(self.go.to_puzzle, puzzle), "next", id="onwards"))


class ChapterEnd(_Celebration):
    def __init__(self, services: Services, kind: Kind[Any], chapter: Chapter) -> None:
        self._chapter, self._standing = chapter, Standing.of(services.store.data, kind, chapter.levels)
        super().__init__(services, kind, rounds=2 if self._standing.perfect else 1)

    @property
    def place(self) -> Place:
        return self.campaign_place(place_of(self.kind, self._chapter))

    @property
    def _counted(self) -> int:
        return min(self._standing.stars, max(0, int((self._age - _FIRST_STAR_SECONDS) * _STARS_A_SECOND)))

    def update(self, dt: float) -> None:
        before = self._counted
        super().update(dt)
        if self._counted > before:
            self.services.speaker.play("click", 1 - 0.7 * self._counted / self._standing.stars)

    def widgets(self) -> list[Widget]:
        layout, standing, levels = self.layout, self._standing, self._chapter.levels
        panel = layout.centred(600, 420).move(0, layout.px(40))
        badge = Rect(0, 0, layout.px(150), layout.px(150)).move_to(center=panel.midtop)
        rest = layout.inset(panel, 22)
        layout.cut_top(rest, 54)
        widgets: list[Widget] = [
            Panel(panel, AMBER),
            Picture(badge, emblem(place_of(self.kind, self._chapter).name, badge.width - 2)),
            Picture(badge, shapes.ring(badge.width / 2, paint(AMBER), layout.px(4))),
            Label(
                layout.cut_top(rest, 54, gap=0),
                say("Every star!") if standing.perfect else say("Chapter complete!"),
                44,
                Face.DISPLAY,
                colour=AMBER,
            ),
            Label(layout.cut_top(rest, 32, gap=14), self._chapter.title, 24, Face.DISPLAY),
        ]
        actions = self._actions()
        widgets += button_row(layout, layout.cut_bottom(rest, 52, gap=12), actions, actions[-1])
        widgets.append(
            Label(
                layout.cut_bottom(rest, 26),
                say("{stars} of {total} stars", stars=self._counted, total=3 * standing.levels),
                19,
            )
        )
        left, columns = self._counted, layout.centred(44 * len(levels), ANY, rest)
        for column, level in zip(layout.grid(columns, len(levels), gap=2), levels, strict=True):
            shown = min(left, stars_of(self.services.store.data, self.kind, level))
            left -= shown
            cells = reversed(layout.grid(column, 1, 3, gap=0))
            widgets += [Picture(cell, star(min(cell.size), row < shown)) for row, cell in enumerate(cells)]
        return widgets

    def _actions(self) -> list[Action]:
        """Return the ways to the map, and to the first unsolved level downstream or else upstream."""
        data, chapters = self.services.store.data, campaign(self.kind.name)
        index = chapters.index(self._chapter)
        to_map = Action(say("Map"), self.back, "flag", Command.BACK, id="map")
        for chapter in chapters[index + 1 :] + chapters[:index]:
            if level := next((each for each in chapter.levels if not stars_of(data, self.kind, each)), None):
                return [
                    to_map,
                    self._onwards(chapter.title, ChosenPuzzle(self.kind, level.code, Source.CAMPAIGN)),
                ]
        return [to_map]


class Ending(_Celebration):
    def __init__(self, services: Services, kind: Kind[Any]) -> None:
        super().__init__(services, kind, rounds=4)
        standing = Standing.in_campaign(services.store.data, kind)
        stars = (
            say("Every star is yours.")
            if standing.perfect
            else say("{stars} of {total} stars are yours.", stars=standing.stars, total=3 * standing.levels)
        )
        self._lines = (
            (say("You have reached the mill"), 54, AMBER),
            (
                say(
                    "All {levels} levels of {title} lie behind you.", levels=standing.levels, title=kind.title
                ),
                26,
                CREAM,
            ),
            (stars, 26, CREAM),
            (say("The wheel turns, and the stream runs on. Thank you for playing."), 22, CREAM),
        )

    @property
    def place(self) -> Place:
        return MILL

    @property
    def gifts(self) -> Life:
        """Every gift, earned or not."""
        return gifts_for(GIFTS[-1].stars)

    @property
    def _room(self) -> Rect:
        """The room for the words.

        In a narrow window it leaves out the mill's corner, so that the mill stays.
        """
        layout, room = self.layout, self.layout.page
        if layout.portrait:
            layout.cut_bottom(room, _MILL_HEIGHT, gap=0)
        elif room.width < layout.px(_WORDS_WIDTH + 2 * _MILL_WIDTH):
            layout.cut_left(room, _MILL_WIDTH, gap=0)
        return room

    def scenery(self) -> Scenery:
        """Ask for calm water behind the words, which the creatures keep off."""
        left, top, width, height = self.layout.centred(_WORDS_WIDTH, 380, self._room).move(
            0, -self.layout.px(70)
        )
        return Scenery(quiet=(left, top, width, height))

    def widgets(self) -> list[Widget]:
        layout, rest = self.layout, self.layout.inset(self.layout.centred(940, 560, self._room), 20)
        chapters, widgets = campaign(self.kind.name), list[Widget]()
        places = list(dict.fromkeys(place_of(self.kind, chapter) for chapter in chapters))
        row = layout.centred(92 * len(places), 84, layout.cut_top(rest, 84, gap=24))
        for number, (cell, place) in enumerate(zip(layout.grid(row, len(places)), places, strict=True)):
            side, opacity = min(cell.size), self._arrival(_EMBLEM_SECONDS * number)
            widgets.append(Picture(cell, emblem(place.name, side - 2), opacity))
            widgets.append(Picture(cell, shapes.ring(side / 2, paint(CREAM), layout.px(3)), opacity))
        for number, (text, size, colour) in enumerate(self._lines, 1):
            line, pixels = layout.cut_top(rest, 1.7 * size), layout.px(size)
            pixels = min(pixels, pixels * line.width // outlined(text, pixels, colour).width)
            widgets.append(
                Picture(line, outlined(text, pixels, colour), self._arrival(_LINE_SECONDS * number))
            )
        actions = [
            Action(say("Map"), self.back, "flag", Command.BACK, id="map"),
            self.closing(Action(say("To the Pond"), self.go.to_pond, "pond", id="pond")),
        ]
        return widgets + button_row(
            layout, layout.centred(440, 52, layout.cut_bottom(rest, 52)), actions, actions[-1]
        )

    def _arrival(self, seconds: float) -> float:
        return ease_out((self._age - seconds) / _FADE_SECONDS)

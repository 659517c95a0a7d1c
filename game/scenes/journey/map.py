"""A campaign, one chapter at a time: its levels are stones in the water of its own place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any

from pygame import Rect

from effects.places import MILL, POND
from effects.places.place import Place
from effects.scenery import Scenery
from game.art.emblems import emblem
from game.art.icons import star
from game.model.chosen import ChosenPuzzle, campaign_levels, level_facts, stars_of
from game.model.commands import Command
from game.model.journey import Standing, place_of, title_of
from game.model.kind import Kind
from game.model.origin import Source
from game.model.shelf import best_or_started
from game.model.wording import facts_text
from game.scenes.journey.stones import Stones
from game.scenes.services import Services
from game.ui import shapes
from game.ui.blocks import button_row
from game.ui.canvas import Canvas, ease_out
from game.ui.controls import Controls
from game.ui.events import Stroke
from game.ui.fonts import Face
from game.ui.layout import ANY, Layout
from game.ui.pages import page_actions
from game.ui.text import LEFT, RIGHT
from game.ui.theme import AMBER, CREAM, paint
from game.ui.widgets import Action, Button, IconButton, Label, Panel, Picture, Touch, Widget
from levels.catalogue import Chapter, Level, campaign
from solver.messages import say

_TRAVEL_SECONDS, _BEACON_SECONDS = 0.7, 1.4
_PANEL_WIDTH, _WAY_LENGTH, _WAY_BREADTH = 640, 900, 480
_MILL_WIDTH, _MILL_HEIGHT = 250, 200
_stones = lru_cache(maxsize=4)(Stones)


@dataclass
class _Stone(Button):
    """The part of a stone that takes input. The stone itself is drawn on the water."""

    step: Callable[[int], None] = field(compare=False, kw_only=True)
    runs_down: bool = field(kw_only=True)
    """Whether up and down lead along the stones too."""
    radius: float = 60

    def take(self, stroke: Stroke) -> bool:
        right, down = stroke.way if stroke.means(Command.MOVE) else (0, 0)
        if steps := right + down * self.runs_down:
            self.step(steps)
        return steps != 0

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        pass


@dataclass
class _Stop(Button):
    """A chapter in the row of them all: its place, with a star once every level is solved."""

    place: Place = POND
    finished: bool = False
    radius: float = 60

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        here, (x, y) = self.action.on, self.rect.center
        side = round(min(self.rect.size) * (1 if here else 0.74))
        canvas.put(emblem(self.place.name, side - 2), (x, y), 1 if here else 0.7 + 0.3 * touch.hover)
        canvas.put(
            shapes.ring(side / 2, paint(AMBER if here else CREAM), canvas.layout.px(1.5 + here)), (x, y)
        )
        if self.finished:
            canvas.put(star(canvas.layout.px(18), True), (x + 0.32 * side, y + 0.32 * side))


class StreamMap:
    def __init__(self, services: Services, kind: Kind[Any], controls: Controls) -> None:
        self._services, self._kind, self._controls = services, kind, controls
        self._chapters, self._levels = campaign(kind.name), campaign_levels(kind)
        self._chapter_of = {level.code: chapter for chapter in self._chapters for level in chapter.levels}
        self._room = Rect(0, 0, 0, 0)
        self.upcoming: Level | None = None
        """Where the player left off."""
        self.attended = self._levels[0]
        """The level under the pointer or the keys. Its chapter is the one shown."""
        self._left_behind = self.chapter
        self._seconds = self._travelled = _TRAVEL_SECONDS

    @property
    def chapter(self) -> Chapter:
        return self._chapter_of[self.attended.code]

    @property
    def place(self) -> Place:
        return place_of(self._kind, self.chapter)

    def follow(self, last: ChosenPuzzle | None) -> None:
        """Go on from where the player was last, or else from the first unsolved level."""
        played = last.level if last and last.kind is self._kind and last.step else None
        if (upcoming := played or self._first_unsolved(self._levels)) != self.upcoming:
            self.upcoming = self.attended = upcoming
        self._controls.focus = self.attended.code

    def turn(self, chapters: int) -> None:
        index = self._chapters.index(self.chapter) + chapters
        if 0 <= index < len(self._chapters):
            self._visit(self._chapters[index])

    def _visit(self, chapter: Chapter) -> None:
        self._attend(
            self.upcoming if self.upcoming in chapter.levels else self._first_unsolved(chapter.levels)
        )

    def _step(self, levels: int) -> None:
        index = self._levels.index(self.attended) + levels
        self._attend(self._levels[min(max(index, 0), len(self._levels) - 1)])

    def _attend(self, level: Level) -> None:
        if level not in self.chapter.levels:
            self._left_behind, self._travelled = self.chapter, 0
        self.attended, self._controls.focus = level, level.code

    def _stars(self, level: Level) -> int:
        return stars_of(self._services.store.data, self._kind, level)

    def _first_unsolved(self, levels: Sequence[Level]) -> Level:
        return next((level for level in levels if not self._stars(level)), levels[-1])

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._travelled += dt

    def _stones_of(self, chapter: Chapter) -> Stones:
        layout, room = self._services.screen.layout, self._room.copy()
        if place_of(self._kind, chapter) is MILL:  # It would make way for the stones.
            if layout.portrait:
                room.height = min(
                    room.height, max(room.height - layout.px(_MILL_HEIGHT), layout.px(_WAY_BREADTH))
                )
            else:
                layout.cut_left(room, _MILL_WIDTH)
        width, height = (_WAY_BREADTH, _WAY_LENGTH) if layout.portrait else (_WAY_LENGTH, _WAY_BREADTH)
        room = layout.centred(width, height, room)
        mirrored = self._chapters.index(chapter) % 2 == 1
        return _stones(
            (room.x, room.y, *room.size), layout.scale, len(chapter.levels), layout.portrait, mirrored
        )

    def scenery(self) -> Scenery:
        stones = self._stones_of(self.chapter)
        return Scenery(tuple((x, y, stones.radius) for x, y in stones.centres), quiet=stones.bounds)

    def draw(self, canvas: Canvas) -> None:
        calm, arrived = self._services.stage.calm, ease_out(self._travelled / _TRAVEL_SECONDS)
        downstream = self._chapters.index(self.chapter) > self._chapters.index(self._left_behind)
        distance = 0 if calm else max(canvas.layout.size) * (1 if downstream else -1)
        x, y = (0, distance) if canvas.layout.portrait else (distance, 0)
        for chapter, ahead in ((self._left_behind, -arrived), (self.chapter, 1 - arrived)):
            if abs(ahead) < 1:
                moved, stones = (
                    canvas.moved(x * ahead, y * ahead, 1 - abs(ahead)),
                    self._stones_of(chapter),
                )
                if chapter is self.chapter:
                    beat = 0.3 if calm else self._seconds / _BEACON_SECONDS % 1
                    stones.draw_beacon(moved, chapter.levels.index(self.attended), beat)
                stones.draw(moved, list(map(self._stars, chapter.levels)))

    def widgets(self, layout: Layout, rest: Rect) -> list[Widget]:
        pointed = self._controls.focus if self._controls.by_keyboard else self._controls.hovered
        for level in self.chapter.levels:
            if level.code == pointed:
                self._attend(level)
        sign = layout.centred(_PANEL_WIDTH, ANY, layout.cut_top(rest, 80 * layout.text_scale, gap=4))
        foot = layout.centred(_PANEL_WIDTH, ANY, layout.cut_bottom(rest, 138, gap=4))
        self._room, stones = rest, self._stones_of(self.chapter)
        return [
            *(
                _Stone(stones.rect(index), self._play(level), step=self._step, runs_down=layout.portrait)
                for index, level in enumerate(self.chapter.levels)
            ),
            *self._sign(layout, sign),
            Panel(foot.copy()),
            *self._level(layout, layout.inset(layout.cut_top(foot, 84, gap=0), 8)),
            *self._route(layout, layout.inset(foot, 6).move(0, -layout.px(2))),
        ]

    def _play(self, level: Level) -> Action:
        puzzle = ChosenPuzzle(self._kind, level.code, Source.CAMPAIGN)
        return Action(puzzle.title, partial(self._services.go.to_puzzle, puzzle), id=level.code)

    def _sign(self, layout: Layout, rect: Rect) -> list[Widget]:
        """Show the chapter's name and idea, between its place and the campaign's stars."""
        rest = rect.inflate(-layout.px(32), -layout.px(12))
        top = layout.cut_top(rest, 34 * layout.text_scale, gap=0)
        place, total = layout.cut_left(top, 150), layout.cut_right(top, 150)
        standing = Standing.in_campaign(self._services.store.data, self._kind)
        return [
            Panel(rect),
            Label(place, title_of(self.place), 15, align=LEFT, muted=True),
            Label(top, self.chapter.title, 28, Face.DISPLAY),
            Picture(layout.cut_right(total, 20, gap=4), star(layout.px(20), True)),
            Label(total, f"{standing.stars} / {3 * standing.levels}", 15, align=RIGHT, muted=True),
            Label(rest, self.chapter.idea, 17, wraps=True),
        ]

    def _level(self, layout: Layout, rest: Rect) -> list[Widget]:
        """Show the level that is attended to, with the button that plays it."""
        services, level, play = self._services, self.attended, self._play(self.attended)
        state = best_or_started(services.store.data, (self._kind.name, level.code))
        actions = [replace(play, label=say("Play"), icon="play", id="play")]
        if Standing.of(services.store.data, self._kind, self._levels).finished:
            actions.insert(0, Action(say("Ending"), partial(services.go.to_ending, self._kind), id="ending"))
        picture, buttons = layout.cut_left(rest, 84), layout.cut_right(rest, 124 * len(actions))
        facts = facts_text(level_facts(level), state)
        return [
            services.thumbnails.widget(picture, self._kind, level.code),
            Label(layout.cut_bottom(rest, 30, gap=0), facts, 16, align=LEFT, muted=True),
            Label(rest, play.label, 24, Face.DISPLAY, LEFT),
            *button_row(layout, layout.centred(ANY, 50, buttons), actions, actions[-1]),
        ]

    def _route(self, layout: Layout, rest: Rect) -> list[Widget]:
        """Show every chapter, between the ways upstream and downstream."""
        chapters, here = self._chapters, self.chapter
        up, down = page_actions(self.turn)
        up = replace(up, label=say("Upstream"), enabled=here is not chapters[0])
        down = replace(down, label=say("Downstream"), enabled=here is not chapters[-1])
        first, last = IconButton(layout.cut_left(rest, 48), up), IconButton(layout.cut_right(rest, 48), down)
        cells = layout.grid(layout.centred(52 * len(chapters), ANY, rest), len(chapters), gap=0)
        stops = (
            _Stop(
                cell,
                Action(
                    each.title,
                    partial(self._visit, each),
                    tip=each.title,
                    on=each is here,
                    id=("stop", index),
                ),
                place=place_of(self._kind, each),
                finished=all(map(self._stars, each.levels)),
            )
            for index, (cell, each) in enumerate(zip(cells, chapters, strict=True))
        )
        return [first, *stops, last]

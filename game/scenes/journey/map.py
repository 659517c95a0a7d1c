"""A campaign as a map of the stream: its places, a stone for each level, and the stars won."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect

from effects.places import PLACES
from effects.scenery import Scenery
from game.art.emblems import emblem
from game.art.icons import star
from game.model.chosen import ChosenPuzzle, campaign_levels, level_facts, stars_of
from game.model.journey import Standing, place_of
from game.model.kind import Kind
from game.model.origin import Source
from game.model.shelf import best_or_started
from game.scenes.journey.course import Course, Reach, land
from game.scenes.services import Services
from game.ui import shapes
from game.ui.blocks import button_row
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.fonts import Face
from game.ui.layout import ANY, Layout
from game.ui.text import LEFT, outlined, stamped
from game.ui.theme import AMBER, CLEAR, CREAM, INK, paint
from game.ui.widgets import Action, Button, Label, Panel, Picture, Stars, Touch, Widget
from levels.catalogue import Chapter, Level, campaign


@dataclass
class _Stone(Button):
    """A level: its number in the chapter, above the stars that it has given."""

    stars: int = 0
    marked: bool = False
    radius: float = 40

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        side, px, (x, y) = self.rect.height, canvas.layout.px, self.rect.center
        y += round(px(1.5) if touch.pressed else -px(3) * touch.hover)
        fill = AMBER if self.marked else CREAM if self.stars else (186, 220, 220)
        face = shapes.disc(0.44 * side, paint(fill), paint(INK), px(1.5))
        canvas.put(shapes.disc(0.46 * side, paint(INK, 120)), (x + px(1), self.rect.centery + px(2.5)))
        canvas.put(stamped(face, self.action.label, round(0.44 * side)), (x, y))
        for place in range(self.stars):
            aside = (place - (self.stars - 1) / 2) * 0.3 * side
            canvas.put(star(round(0.4 * side), True), (x + aside, y + 0.44 * side - 0.2 * abs(aside)))


class StreamMap:
    def __init__(self, services: Services, kind: Kind[Any], controls: Controls) -> None:
        self._services, self._kind, self._controls = services, kind, controls
        self._chapters = campaign(kind.name)
        self._puzzles = {
            level.code: ChosenPuzzle(kind, level.code, Source.CAMPAIGN) for level in campaign_levels(kind)
        }
        self._course: Course | None = None
        self._described: tuple[object, list[Widget]] = None, []
        self.upcoming = self.attended = self._chapters[0].levels[0]
        """Where to go next, and the level under the pointer or the keys."""

    @property
    def chapter(self) -> Chapter:
        return next(chapter for chapter in self._chapters if self.attended in chapter.levels)

    def follow(self, last: ChosenPuzzle | None) -> None:
        """Go on from where the player was last, or else from the first unsolved level."""
        levels = campaign_levels(self._kind)
        played = last.level if last and last.kind is self._kind and last.step else None
        unsolved = (level for level in levels if not self._stars(level))
        self.upcoming = self.attended = played or next(unsolved, levels[-1])
        self._controls.focus, self._described = self.upcoming.code, (None, [])

    def turn(self, chapters: int) -> None:
        index = (self._chapters.index(self.chapter) + chapters) % len(self._chapters)
        self.attended = self._chapters[index].levels[0]
        self._controls.focus, self._controls.by_keyboard = self.attended.code, True

    def _stars(self, level: Level) -> int:
        return stars_of(self._services.store.data, self._kind, level)

    def scenery(self) -> Scenery:
        return Scenery(quiet=self._course.room if self._course else None)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        if course := self._course:
            places = tuple(PLACES[place_of(self._kind, chapter)] for chapter in self._chapters)
            canvas.put_at(land(course, places), course.room[:2])
            canvas.box(Rect(course.room), 18, CLEAR, paint(CREAM, 200), 2)
            stones = [stone for reach in course.reaches for stone in reach.stones]
            beat = 0.5 if self._services.stage.calm else seconds / 1.4 % 1
            ring = shapes.ring(
                course.stone_side * (0.5 + round(10 * beat) / 25), paint(AMBER), canvas.layout.px(3)
            )
            canvas.put(ring, stones[campaign_levels(self._kind).index(self.upcoming)], 1.6 * (1 - beat))

    def widgets(self, layout: Layout, rest: Rect) -> list[Widget]:
        code = self._controls.focus if self._controls.by_keyboard else self._controls.hovered
        if isinstance(code, str) and code in self._puzzles:
            self.attended = self._puzzles[code].level or self.attended
        strip = layout.cut_bottom(rest, 84)
        course = Course(
            (rest.x, rest.y, *rest.size), layout.scale, tuple(len(each.levels) for each in self._chapters)
        )
        # A hundred stones are too many to describe afresh in every frame.
        key = course, layout
        if key != self._described[0]:
            self._course, pairs = course, zip(self._chapters, course.reaches, strict=True)
            self._described = key, [widget for pair in pairs for widget in self._reach(layout, course, *pair)]
        return [*self._described[1], *self._strip(layout, strip)]

    def _reach(self, layout: Layout, course: Course, chapter: Chapter, reach: Reach) -> Iterator[Widget]:
        standing = Standing.of(self._services.store.data, self._kind, chapter.levels)
        side = course.emblem_side
        frame = Rect(0, 0, side, side).move_to(center=reach.emblem)
        yield Picture(frame, emblem(place_of(self._kind, chapter), side - 2))
        yield Picture(frame, shapes.ring(side / 2, paint(AMBER if standing.perfect else CREAM), layout.px(3)))
        sign, cut = reach.sign.copy(), layout.cut_left if reach.rightwards else layout.cut_right
        for image in (
            outlined(chapter.title, layout.px(19), CREAM),
            star(layout.px(19), standing.stars > 0),
            outlined(f"{standing.stars}/{3 * standing.levels}", layout.px(14), CREAM),
        ):
            yield Picture(cut(sign, image.width / layout.scale + 2, 4), image)
        for number, (level, centre) in enumerate(zip(chapter.levels, reach.stones, strict=True), 1):
            rect = Rect(0, 0, course.stone_side, course.stone_side).move_to(center=centre)
            action = Action(
                str(number), partial(self._services.go.to_puzzle, self._puzzles[level.code]), id=level.code
            )
            yield _Stone(rect, action, stars=self._stars(level), marked=level == self.upcoming)

    def _strip(self, layout: Layout, rect: Rect) -> list[Widget]:
        """About the level that is attended to."""
        services, level, chapter = self._services, self.attended, self.chapter
        data, puzzle, rest = services.store.data, self._puzzles[level.code], layout.inset(rect, 6)
        state = best_or_started(data, puzzle.key)
        picture = services.thumbnails.widget(layout.cut_left(rest, 84), self._kind, level.code)
        actions = [Action("Play", partial(services.go.to_puzzle, puzzle), "play", id="play")]
        if Standing.of(data, self._kind, campaign_levels(self._kind)).finished:
            actions.insert(0, Action("Ending", partial(services.go.to_ending, self._kind), id="ending"))
        buttons = layout.centred(
            ANY, 50, layout.cut_right(rest, 124 * len(actions), gap=16).move(-layout.px(8), 0)
        )
        words = rest if layout.portrait else layout.cut_left(rest, 300)
        line = layout.cut_bottom(words, 32, gap=0)
        widgets: list[Widget] = [
            Panel(rect),
            picture,
            Label(words, puzzle.title, 24, Face.DISPLAY, LEFT),
            Stars(layout.cut_left(line, 66), self._stars(level)),
            Label(line, " · ".join(filter(None, (level_facts(level), state))), 16, align=LEFT, muted=True),
            *button_row(layout, buttons, actions, actions[-1]),
        ]
        if not layout.portrait:
            title = PLACES[place_of(self._kind, chapter)].title
            widgets.append(Label(layout.cut_top(rest, 28, gap=0), title, 18, Face.DISPLAY, LEFT, AMBER))
            widgets.append(Label(rest, chapter.idea, 17, align=LEFT, wraps=True))
        return widgets

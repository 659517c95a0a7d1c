"""Only water, with things to drop in it."""

import math
import random
from collections.abc import Sequence
from enum import Enum
from functools import partial

from pygame import Rect, Vector2

from effects.scenery import Body, Point, Scenery
from game.art import stones, timber
from game.art.icons import star
from game.art.mine import alarm, floating_mine
from game.boards.bobbing import Bobbing
from game.model.journey import Gift, gifts_for, next_gift, total_stars
from game.scenes.actions import place_action
from game.scenes.pond.drifting import (
    LOG_GIRTH,
    LOG_LENGTH,
    MINE_DIAMETER,
    Shape,
    Thing,
    feel_blast,
    keep_apart,
)
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.events import (
    ARROWS,
    CLICK_SLACK,
    LEFT_BUTTON,
    RIGHT_BUTTON,
    Event,
    Interrupted,
    Key,
    Motion,
    Press,
    Release,
)
from game.ui.fonts import Face
from game.ui.text import LEFT, RIGHT
from game.ui.theme import AMBER, CREAM, paint
from game.ui.widgets import Action, Bar, Label, Panel, Picture, ToolButton, Widget

_MOST_THINGS = 24
_ROCK_RADII = (26, 36, 48)
_CURSOR_STEP = 28
"""The radii and the step are in design units."""
_TOOLBAR_REST_SECONDS = 6


class Tool(Enum):
    STONE = "Click to drop a stone"
    LOG = "Click to float a log; drag to throw it"
    ROCK = "Click to set a rock; click it to take it away"
    MINE = "Click to float a mine; throw a log at it"


class Pond(Scene):
    takes_light = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.tool = Tool.STONE
        self.things: list[Thing] = []
        self._pointer = Vector2(services.screen.layout.window.center) / services.screen.layout.scale
        self._pressed_at: Vector2 | None = None
        self._carried: Thing | None = None
        self._dragged = False
        self._by_keys = False
        self._idle_seconds = 0.0
        self._bobbing = Bobbing(services.stage)
        services.toast.say("Drag to stir the water. Click to drop a stone.")

    @property
    def navigable(self) -> bool:
        return False

    def arrange(self) -> None:
        self._stars = total_stars(self.services.store.data)

    @property
    def gifts(self) -> Sequence[Gift]:
        return gifts_for(self._stars)

    def leave(self) -> None:
        self.services.stage.raining = False

    def suspend(self) -> None:
        self.leave()

    def _pixels(self, place: Vector2) -> Point:
        return place.x * self.layout.scale, place.y * self.layout.scale

    def handle(self, event: Event) -> bool:
        self._idle_seconds = 0
        if isinstance(event, Press | Motion):
            previous, self._pointer = self._pointer, Vector2(event.at) / self.layout.scale
            self._by_keys = False
        match event:
            case Press(_, button) if button == LEFT_BUTTON:
                self._pressed_at, self._carried = self._pointer, self._thing_at(self._pointer)
                self._dragged = False
            case Press(_, button) if button == RIGHT_BUTTON and (thing := self._thing_at(self._pointer)):
                self._remove(thing)
            case Motion(at) if self._pressed_at is not None:
                if not self._carried:
                    self.services.stage.stir(self._pixels(previous), at)
                self._dragged |= self._pressed_at.distance_to(self._pointer) > CLICK_SLACK
            case Release() | Interrupted():
                if isinstance(event, Release) and self._pressed_at is not None and not self._dragged:
                    self._use_tool()
                self._pressed_at = self._carried = None
                return False
            case Key(chord) if chord in ARROWS:
                start = self._pixels(self._pointer)
                self._pointer = self._on_screen(self._pointer + Vector2(ARROWS[chord]) * _CURSOR_STEP, 0)
                self.services.stage.stir(start, self._pixels(self._pointer))
                self._by_keys = True
            case Key("enter" | "space"):
                self._use_tool()
                self._by_keys = True
            case _:
                return False
        return True

    def _thing_at(self, point: Vector2) -> Thing | None:
        return next(
            (each for each in self.things if each.nearest_to(point).distance_to(point) < each.radius), None
        )

    def _use_tool(self) -> None:
        thing, place = self._thing_at(self._pointer), self._pointer.copy()
        if thing and self.tool is not Tool.STONE:
            self._remove(thing)
            return
        if self.tool is Tool.LOG:
            self.things.append(
                Thing(Shape.LOG, place, LOG_GIRTH / 2, random.randrange(3), random.uniform(-90, 90))
            )
        elif self.tool is Tool.ROCK:
            self.things.append(Thing(Shape.ROCK, place, random.choice(_ROCK_RADII), random.randrange(3)))
        elif self.tool is Tool.MINE:
            self.things.append(Thing(Shape.MINE, place, 0.42 * MINE_DIAMETER))
        if len(self.things) > _MOST_THINGS:
            self._remove(self.things[0])
        self.services.stage.splash(self._pixels(place), self.layout.px(60))
        self.services.speaker.play("plop", 1, self._pixels(place))

    def _remove(self, thing: Thing) -> None:
        self.things.remove(thing)
        self.services.stage.ripple(self._pixels(thing.place), 0.6)

    def _on_screen(self, place: Vector2, margin: float) -> Vector2:
        width, height = Vector2(self.layout.size) / self.layout.scale
        return Vector2(min(max(place.x, margin), width - margin), min(max(place.y, margin), height - margin))

    @property
    def _floating(self) -> list[Thing]:
        return [thing for thing in self.things if thing.shape is not Shape.ROCK]

    def update(self, dt: float) -> None:
        self._idle_seconds += dt
        self._bobbing.update(dt, self.bodies)
        floating = self._floating
        sways = self.services.stage.sway([self._pixels(thing.place) for thing in floating])
        for thing, (x, y, _) in zip(floating, sways, strict=True):
            thing.drift(
                dt, Vector2(x, y) / self.layout.scale, self._pointer if thing is self._carried else None
            )
            thing.place = self._on_screen(thing.place, LOG_GIRTH)
            thing.fuse -= dt
        for log, struck in keep_apart(self.things, dt):
            struck.fuse = 0
            self.things[:] = [thing for thing in self.things if thing is not log]
        for thing in floating:
            if thing.fuse <= 0:
                self._set_off(thing)

    def _set_off(self, thing: Thing) -> None:
        self.things.remove(thing)
        feel_blast(self._floating, thing.place)
        self.services.stage.blast(self._pixels(thing.place), self.layout.px(MINE_DIAMETER))
        self.services.speaker.play("blast", 1, self._pixels(thing.place))

    def scenery(self) -> Scenery:
        rocks = (thing for thing in self.things if thing.shape is Shape.ROCK)
        return Scenery(tuple((*self._pixels(rock.place), rock.radius * self.layout.scale) for rock in rocks))

    def bodies(self) -> list[Body]:
        bodies = []
        for thing in self._floating:
            is_log = thing.shape is Shape.LOG
            half_size = self._pixels(
                Vector2(LOG_LENGTH, LOG_GIRTH) / 2 if is_log else Vector2(MINE_DIAMETER / 3)
            )
            bodies.append(
                Body(thing, self._pixels(thing.place), half_size, math.radians(thing.heading), solid=is_log)
            )
        return bodies

    def draw(self, canvas: Canvas) -> None:
        px, places = self.layout.px, [self._pixels(thing.place) for thing in self.things]
        for thing, place, (x, y, tilt) in zip(
            self.things, places, self.services.stage.sway(places), strict=True
        ):
            if thing.shape is Shape.ROCK:
                canvas.put(stones.rock(px(thing.radius), thing.variant), place)
            elif thing.shape is Shape.MINE:
                canvas.put_afloat(floating_mine(px(MINE_DIAMETER)), place, (x, y, 2 * round(tilt)))
                if thing.fuse < math.inf:
                    canvas.put(alarm(px(MINE_DIAMETER)), (place[0] + x, place[1] + y))
            else:
                sprite = timber.floating_log(px(LOG_LENGTH), px(LOG_GIRTH), thing.variant)
                canvas.put_afloat(sprite, place, (x, y, thing.heading + tilt))
        if self._by_keys:
            canvas.put(shapes.ring(px(16), paint(CREAM), px(2)), self._pixels(self._pointer))

    def toast_room(self) -> Rect:
        return super().toast_room().move(0, -self.layout.px(76))

    def _take(self, tool: Tool) -> None:
        self.tool = tool

    def _switch_rain(self) -> None:
        self.services.stage.raining = not self.services.stage.raining

    def shortcuts(self) -> list[Action]:
        return [
            Action("Back", self.back, "back", ("esc",), id="back"),
            *(
                Action(
                    tool.name.capitalize(),
                    partial(self._take, tool),
                    icon,
                    (str(key),),
                    tool.value,
                    on=tool is self.tool,
                    id=tool,
                )
                for key, (tool, icon) in enumerate(
                    zip(Tool, ("pond", "log", "stone", "mine"), strict=True), 1
                )
            ),
            Action("Rain", self._switch_rain, "rain", ("r",), on=self.services.stage.raining, id="rain"),
            place_action(self.services.store, self.services.toast),
            Action(
                "Clear",
                self.things.clear,
                "clear",
                ("c",),
                "Take everything out",
                bool(self.things),
                id="clear",
            ),
        ]

    def widgets(self) -> list[Widget]:
        """The toolbar goes while nobody touches anything, to leave only the water."""
        if self._idle_seconds > _TOOLBAR_REST_SECONDS:
            return []
        layout, actions = self.layout, self.shortcuts()
        bar = layout.centred(78 * len(actions), 60).move_to(bottom=layout.page.bottom)
        return [*map(ToolButton, layout.grid(bar, len(actions)), actions), *self._next_gift()]

    def _next_gift(self) -> list[Widget]:
        layout, gift = self.layout, next_gift(self._stars)
        if gift is None:
            return []
        panel = layout.centred(380, 66).move_to(top=layout.page.top)
        rest = layout.inset(panel, 12)
        picture = Picture(layout.cut_left(rest, 40), star(layout.px(36), True))
        bar = layout.cut_bottom(rest, 9, gap=4)
        return [
            Panel(panel),
            picture,
            Label(
                layout.cut_right(rest, 84), f"{self._stars} / {gift.stars}", 19, Face.DISPLAY, RIGHT, AMBER
            ),
            Label(rest, f"Next: {gift.name}", 19, align=LEFT),
            Bar(bar, self._stars / gift.stars, AMBER),
        ]

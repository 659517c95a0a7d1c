"""The Pond's scene: water to stir, and things to drop in it and throw."""

import math
import random
from enum import Enum
from functools import partial

from pygame import Rect

from effects.places.place import Life
from effects.scenery import Body, Scenery
from game.art.icons import star
from game.boards.bobbing import Bobbing
from game.model.afloat.clock import Clock
from game.model.afloat.pool import Pool
from game.model.afloat.sorts import VARIANTS, Sort
from game.model.afloat.things import Thing
from game.model.commands import ORDINALS, Command, Device
from game.model.journey import gifts_for, next_gift, total_stars
from game.model.records import PondThing
from game.scenes.actions import place_action
from game.scenes.afloat import View
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.events import (
    CLICK_SLACK,
    LEFT_BUTTON,
    RIGHT_BUTTON,
    Event,
    Interrupted,
    Key,
    Motion,
    PadStroke,
    Press,
    Release,
    Stroke,
)
from game.ui.fonts import Face
from game.ui.held import is_held
from game.ui.prompts import Prompt
from game.ui.text import LEFT, RIGHT
from game.ui.theme import AMBER, CREAM, paint
from game.ui.widgets import Action, Bar, Label, Panel, Picture, ToolButton, Widget
from solver.messages import say

_MOST_THINGS = 24
_ZOOM = 1.35
"""The design units to a field unit: things are larger here than in Millrace."""
_CURSOR_STEP, _EDGE = 22, 20  # field units
_STICK_SPEED = 560  # field units a second
_WAVE_PUSH = 6
"""The speed that a wave gives a thing, for each unit by which it moves the surface."""
_TOOLBAR_REST_SECONDS = 6


class Tool(Enum):
    """What a click does, with the label, the icon and the tip of its button."""

    STONE = (say("Stone"), "pond", say("Drop a stone"))
    LOG = (say("Log"), "log", say("Float a log, or throw one"))
    ROCK = (say("Rock"), "stone", say("Set a rock, or take one away"))
    MINE = (say("Mine"), "mine", say("Float a mine, and throw a log at it"))


_SORTS = {Tool.LOG: Sort.LOG, Tool.ROCK: Sort.ROCK, Tool.MINE: Sort.MINE}


class Pond(Scene):
    takes_light = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.tool = Tool.STONE
        self.pool, self._clock = Pool(), Clock()
        self._fit()
        for sort, x, y, angle, variant in services.store.data.pond.values():
            self.pool.add(Thing(sort, complex(x * self._corner.real, y * self._corner.imag), angle, variant))
        self.pool.hand.move(self._corner / 2)
        self._pressed_at: complex | None = None
        self._dragged = False
        self._by_keys = False
        """Whether the keys or a pad last moved the hand, which then needs a ring to show it."""
        self._pad_holds = False
        """Whether the press is that of a pad's button."""
        self._idle_seconds = 0.0
        self._bobbing = Bobbing(services.stage)
        if self.device is Device.DESK:
            services.toast.say(say("Drag to stir the water. Click to drop a stone."))
        elif self.device is Device.FINGER:
            services.toast.say(say("Drag to stir the water. Tap to drop a stone."))

    @property
    def is_played(self) -> bool:
        return True

    def prompts(self) -> list[Prompt]:
        if self._idle_seconds > _TOOLBAR_REST_SECONDS:
            return []
        return [
            Prompt(Command.PRESS, say("Drop; hold to stir or throw")),
            Prompt(Command.NEXT, say("Next tool")),
            Prompt(Command.TO_BUTTONS, say("Tools")),
        ]

    def notice(self, event: Event) -> None:
        self._idle_seconds = 0

    def _fit(self) -> None:
        """Make the window's edges the banks."""
        self._view = View(self.services, self.layout.scale * _ZOOM)
        self._corner = corner = self._view.spot_at(self.layout.size)
        self.pool.set_banks([0, corner.real, corner, 1j * corner.imag, 0])

    def arrange(self) -> None:
        self._stars = total_stars(self.services.store.data)
        self._fit()
        for thing in self.pool.things:
            self.pool.put(thing, self._on_screen(thing.spot))

    @property
    def gifts(self) -> Life:
        return gifts_for(self._stars)

    def leave(self) -> None:
        self.services.stage.raining = False
        self._save()

    def suspend(self) -> None:
        self.leave()

    def renewed(self) -> Scene:
        return Pond(self.services)

    def _save(self) -> None:
        kept = []
        for thing in self.pool.things:
            spot, corner = self._on_screen(thing.spot), self._corner
            x, y = spot.real / corner.real, spot.imag / corner.imag
            kept.append(PondThing(thing.sort, x, y, thing.body.angle % math.tau, thing.variant))
        self.services.store.keep_pond(kept)

    def handle(self, event: Event) -> bool:
        hand = self.pool.hand
        previous = hand.spot
        if isinstance(event, Press | Motion | Release):
            hand.move(self._view.spot_at(event.at))
            self._by_keys = False
        match event:
            case Press(_, button) if button == LEFT_BUTTON:
                self._press()
            case Press(_, button) if button == RIGHT_BUTTON and (thing := self._thing_at(hand.spot)):
                self._remove(thing)
            case Motion() if self._pressed_at is not None:
                self._drag(self._pressed_at, previous)
            case Release(_, button) if button == LEFT_BUTTON and self._pressed_at is not None:
                self._release()
                return False
            case Interrupted():
                hand.drop()
                self._pressed_at, self._pad_holds = None, False
                return False
            case Stroke() if event.means(Command.NEXT, Command.PREVIOUS):
                tools, step = list(Tool), 1 if event.means(Command.NEXT) else -1
                self.tool = tools[(tools.index(self.tool) + step) % len(tools)]
            case PadStroke() if event.means(Command.PRESS):
                self._press()
                self._pad_holds = self._by_keys = True
            case Key() if event.means(Command.MOVE):
                hand.move(self._on_screen(hand.spot + complex(*event.way) * _CURSOR_STEP))
                self._view.stir(previous, hand.spot)
                self._by_keys = True
            case Key() if event.means(Command.PRESS):
                self._use_tool()
                self._by_keys = True
            case _:
                return False
        return True

    def _press(self) -> None:
        self._pressed_at, self._dragged = self.pool.hand.spot, False

    def _release(self) -> None:
        self.pool.hand.release()
        if not self._dragged:
            self._use_tool()
        self._pressed_at, self._pad_holds = None, False

    def _follow_pad(self, dt: float) -> None:
        """Move the hand by the stick, and let go when the pad's button comes up."""
        pads, hand = self.services.screen.pads, self.pool.hand
        if pads.way and not self.navigable:
            previous, self._by_keys, self._idle_seconds = hand.spot, True, 0
            hand.move(self._on_screen(hand.spot + pads.way * _STICK_SPEED * dt))
            if self._pressed_at is not None:
                self._drag(self._pressed_at, previous)
        if self._pad_holds and not is_held(Command.PRESS, pads):
            self._release()

    def _drag(self, start: complex, previous: complex) -> None:
        """Take what the hand was pressed on, or else stir, once it has gone too far for a click."""
        hand, now = self.pool.hand, self.pool.hand.spot
        if not self._dragged and abs(now - start) * _ZOOM > CLICK_SLACK:
            self._dragged = True
            hand.move(start)
            hand.press(self.pool.within_grasp(start, (Sort.LOG, Sort.MINE)))
            hand.move(now)
        if hand.stirring:
            self._view.stir(previous, now)

    def _thing_at(self, spot: complex) -> Thing | None:
        return next((thing for thing in self.pool.things if thing.gap_to(spot) < 0), None)

    def _use_tool(self) -> None:
        spot = self._on_screen(self.pool.hand.spot)
        if self.tool in _SORTS and (thing := self._thing_at(spot)):
            self._remove(thing)
            return
        if self.tool in _SORTS:
            self.pool.add(
                Thing(_SORTS[self.tool], spot, random.uniform(0, math.pi), random.randrange(VARIANTS))
            )
        if len(self.pool.things) > _MOST_THINGS:
            self._remove(self.pool.things[0])
        self._view.splash(spot)

    def _remove(self, thing: Thing) -> None:
        self.pool.remove(thing)
        self.services.stage.ripple(self._view.pixels(thing.spot), 0.6)

    def _clear(self) -> None:
        for thing in self.pool.things:
            self._remove(thing)

    def _on_screen(self, spot: complex) -> complex:
        far = self._corner - complex(_EDGE, _EDGE)
        return complex(min(max(spot.real, _EDGE), far.real), min(max(spot.imag, _EDGE), far.imag))

    def update(self, dt: float) -> None:
        self._follow_pad(dt)
        view, things = self._view, self.pool.things
        self._idle_seconds += 0 if self.navigable else dt
        self._bobbing.update(dt, self.bodies)
        sways = self.services.stage.sway([view.pixels(thing.spot) for thing in things])
        pushes = {
            thing: complex(x, y) / view.scale * _WAVE_PUSH
            for thing, (x, y, _) in zip(things, sways, strict=True)
        }
        for _ in self._clock.steps(dt):
            for happening in self.pool.step(pushes.__getitem__):
                view.show(happening)
        for thing in self.pool.things:
            if abs((afloat := self._on_screen(thing.spot)) - thing.spot) > _EDGE:
                self.pool.put(thing, afloat)
        view.plough(self.pool, dt)

    def scenery(self) -> Scenery:
        return Scenery(self._view.islands(self.pool))

    def bodies(self) -> list[Body]:
        return self._view.bodies(self.pool, in_still_water=True)

    def draw(self, canvas: Canvas) -> None:
        px, view, hand = self.layout.px, self._view, self.pool.hand
        view.draw(canvas, self.pool, dict.fromkeys(self.pool.things, 1), self._clock.lag)
        if self._by_keys or self.device is Device.PAD:
            canvas.put(shapes.ring(px(16), paint(CREAM), px(2)), view.pixels(hand.spot))

    def toast_room(self) -> Rect:
        return super().toast_room().move(0, -self.layout.px(76))

    def _take(self, tool: Tool) -> None:
        self.tool = tool

    def _switch_rain(self) -> None:
        self.services.stage.raining = not self.services.stage.raining

    def _tool_action(self, tool: Tool, command: Command) -> Action:
        label, icon, tip = tool.value
        return Action(label, partial(self._take, tool), icon, command, tip, on=tool is self.tool, id=tool)

    def shortcuts(self) -> list[Action]:
        return [
            Action(say("Back"), self.back, "back", Command.BACK, id="back"),
            *map(self._tool_action, Tool, ORDINALS),
            Action(
                say("Rain"),
                self._switch_rain,
                "rain",
                Command.RAIN,
                on=self.services.stage.raining,
                id="rain",
            ),
            place_action(self.services.store, self.services.toast),
            Action(
                say("Clear"),
                self._clear,
                "clear",
                Command.CLEAR_POND,
                say("Take everything out"),
                bool(self.pool.things),
                id="clear",
            ),
        ]

    def widgets(self) -> list[Widget]:
        """Return the toolbar and the next gift. They go while nobody touches anything."""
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
            Label(rest, say("Next: {gift}", gift=gift.name), 19, align=LEFT),
            Bar(bar, self._stars / gift.stars, AMBER),
        ]

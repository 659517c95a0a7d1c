"""Controls that hold a value: switches, choices, sliders and spinners."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from pygame import Rect

from effects.scenery import Point
from game.art.icons import icon
from game.model.commands import Command
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.events import Stroke
from game.ui.fonts import Face
from game.ui.text import LEFT
from game.ui.theme import AMBER, CREAM, INK, paint
from game.ui.widgets import Control, Touch
from solver.messages import say

_ARROW_SIDE = 16


@dataclass
class Row(Control):
    """A label on the left, and a value on the right."""

    label: str
    id: Hashable = field(kw_only=True)

    @property
    def identity(self) -> Hashable:
        return self.id

    @property
    def value_rect(self) -> Rect:
        rest = self.rect.inflate(-self.rect.height // 2, -self.rect.height // 3)
        width = rest.width // 2 if self.label else rest.width
        return Rect(rest.right - width, rest.top, width, rest.height)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        theme = canvas.layout.theme
        canvas.box(self.rect, self.radius, theme.button, theme.button_edge)
        if touch.hover:
            canvas.box(self.rect, self.radius, theme.button_hover, theme.button_edge, opacity=touch.hover)
        room = self.rect.inflate(-canvas.layout.px(28), 0)
        room.width = self.value_rect.left - room.left - canvas.layout.px(4)
        canvas.write(self.label, room, 19, theme.text, align=LEFT)
        self.draw_value(canvas, self.value_rect)

    def draw_value(self, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError

    def take(self, stroke: Stroke) -> bool:
        return stroke.means(Command.MOVE) and stroke.way[0] != 0 and self.turn(stroke.way[0])


@dataclass
class Switch(Row):
    on: bool
    flip: Callable[[], object] = field(compare=False)
    tooltip: str = ""
    command: Command | None = None

    @property
    def value_rect(self) -> Rect:
        rect = super().value_rect
        return Rect(rect.right - rect.height * 3, rect.top, rect.height * 3, rect.height)

    def click(self, at: Point | None) -> None:
        self.flip()

    def draw_value(self, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.layout.theme
        track = Rect(0, 0, rect.height * 1.7, rect.height * 0.9).move_to(midright=rect.midright)
        canvas.box(track, 20, paint(AMBER) if self.on else theme.well, theme.button_edge)
        half = track.height / 2
        knob = shapes.disc(half * 0.72, paint(INK if self.on else theme.muted))
        canvas.put(knob, (track.right - half if self.on else track.left + half, track.top + half))
        caption = Rect(rect.topleft, (track.left - rect.left, rect.height))
        canvas.write(say("On") if self.on else say("Off"), caption, 16, theme.muted)


@dataclass
class Choice(Row):
    options: Sequence[str]
    index: int
    choose: Callable[[int], object] = field(compare=False)

    def click(self, at: Point | None) -> None:
        rect = self.value_rect
        self.turn(-1 if at and rect.left - rect.height < at[0] < rect.left + rect.width / 3 else 1)

    def turn(self, steps: int) -> bool:
        self.choose((self.index + steps) % len(self.options))
        return True

    def draw_value(self, canvas: Canvas, rect: Rect) -> None:
        theme, side = canvas.layout.theme, canvas.layout.px(18)
        opacity = 1 if len(self.options) > 1 else 0.25
        canvas.put(icon("previous", side, theme.muted), (rect.left + side / 2, rect.centery), opacity)
        canvas.put(icon("next", side, theme.muted), (rect.right - side / 2, rect.centery), opacity)
        canvas.write(self.options[self.index], rect.inflate(-2 * side, 0), 18, AMBER, Face.DISPLAY)


@dataclass
class Slider(Row):
    percent: int
    change: Callable[[int], object] = field(compare=False)

    STEP = 5

    @property
    def track(self) -> Rect:
        rect = self.value_rect
        return Rect(rect.left + rect.height // 2, rect.top, rect.width - rect.height * 5 // 2, rect.height)

    def click(self, at: Point | None) -> None:
        if at:
            self.drag(at, at)

    def drag(self, origin: Point, at: Point) -> bool:
        if origin[0] >= self.value_rect.left:
            self._set(100 * (at[0] - self.track.left) / self.track.width)
        return True

    def turn(self, steps: int) -> bool:
        self._set(self.percent + steps * self.STEP)
        return True

    def _set(self, percent: float) -> None:
        self.change(min(max(round(percent / self.STEP) * self.STEP, 0), 100))

    def draw_value(self, canvas: Canvas, rect: Rect) -> None:
        theme, px = canvas.layout.theme, canvas.layout.px
        track = self.track.inflate(0, px(8) - rect.height)
        filled = Rect(track.topleft, (track.width * self.percent // 100, track.height))
        canvas.box(track, 4, theme.well, theme.button_edge)
        canvas.box(filled, 4, paint(AMBER))
        canvas.put(shapes.disc(px(10), paint(CREAM)), filled.midright)
        caption = Rect(track.right + px(12), rect.top, rect.right - track.right - px(12), rect.height)
        canvas.write(f"{self.percent}%", caption, 16, theme.muted)


@dataclass
class Spinner(Row):
    """A number that follows a drag up or down, the wheel or a click on its arrows, and that can be typed."""

    value: int
    limits: range
    change: Callable[[int], object] = field(compare=False)
    tooltip: str = ""
    command: Command | None = None

    def is_on_arrows(self, at: Point) -> bool:
        return at[0] > self.rect.right - self.rect.height * 0.8

    def click(self, at: Point | None) -> None:
        self.turn(-1 if at and at[1] > self.rect.centery else 1)

    def drag(self, origin: Point, at: Point) -> bool:
        steps = int((origin[1] - at[1]) / (self.rect.height / 3))
        self.turn(steps)
        return steps != 0

    def turn(self, steps: int) -> bool:
        self.change(min(max(self.value + steps, self.limits[0]), self.limits[-1]))
        return True

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        super().draw(canvas, touch)
        rect, theme = self.value_rect, canvas.layout.theme
        rect.width -= canvas.layout.px(_ARROW_SIDE + 2)
        if touch.digits is not None:
            canvas.box(rect, 6, theme.well, paint(AMBER), 1.5)
        colour = theme.muted if touch.digits == "" else AMBER
        canvas.write(touch.digits or str(self.value), rect, 22, colour, Face.DISPLAY)

    def draw_value(self, canvas: Canvas, rect: Rect) -> None:
        side = canvas.layout.px(_ARROW_SIDE)
        for name, offset in (("up", -0.5), ("down", 0.5)):
            centre = rect.right - side / 2, rect.centery + offset * side
            canvas.put(icon(name, side, canvas.layout.theme.muted), centre)

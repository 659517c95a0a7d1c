"""Panels, labels and buttons. A scene describes them afresh each frame, so they hold no state.

Widgets that compare equal must look the same, since only those that differ are repainted.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect, Surface

from effects.drawing.colour import Colour
from effects.scenery import Point
from game.art.icons import icon, star
from game.model.commands import Command, Device
from game.ui import shapes
from game.ui.bindings import first_name
from game.ui.canvas import Canvas
from game.ui.events import Stroke
from game.ui.fonts import Face
from game.ui.prompts import BADGE_SIDE, badge
from game.ui.text import CENTRE, fitted, outlined, shrinks_into
from game.ui.theme import AMBER, CREAM, INK, Paint, paint

PANEL_RADIUS = 18
BUTTON_RADIUS = 12
_HEADING_SIZE = 40
_DISABLED_OPACITY = 0.36
_PRIMARY_HOVER: Paint = (255, 218, 130, 255)
_PRIMARY_EDGE: Paint = (255, 240, 200, 200)


@dataclass(frozen=True)
class Action:
    """Something the player can do, by its button or by its command."""

    label: str
    run: Callable[[], object] = field(compare=False)
    icon: str = ""
    command: Command | None = None
    tip: str = ""
    enabled: bool = True
    on: bool = False
    """Whether it is the one in force, for a switch or a choice."""
    repeats: bool = False
    """Whether holding its button does it again and again."""
    listens: bool = True
    """Whether its button obeys the command.

    If not, the board may want that first, and then the scene obeys.
    """
    id: Hashable = field(kw_only=True)
    """What ties its button to itself from frame to frame, whatever the label says.

    It is unique on a screen.
    """


class Caret(NamedTuple):
    from_end: int = 0
    """How many characters follow it. So it stays at the end of a text that its scene changes."""
    composition: str = ""
    """What an input method is putting together there."""
    anchor: int | None = None
    """The other end of the selection, counted in the same way."""


class Touch(NamedTuple):
    """How the player is handling a widget."""

    hover: float = 0.0
    pressed: bool = False
    focused: bool = False
    caret: Caret = Caret()
    digits: str | None = None
    """What has been typed so far, while a number is being typed into it."""
    device: Device = Device.DESK


@dataclass
class Widget:
    rect: Rect

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        raise NotImplementedError


class Control(Widget):
    """A widget that takes input. Its `identity` ties it to itself in the next frame."""

    enabled = True
    tooltip = ""
    command: Command | None = None
    """The command whose keys or buttons its tooltip names."""
    radius: float = BUTTON_RADIUS

    @property
    def identity(self) -> Hashable:
        raise NotImplementedError

    def click(self, at: Point | None) -> None:
        """Act on a click. `at` is None for a key or a pad's button."""

    def drag(self, origin: Point, at: Point) -> bool:
        """Follow a drag, as the control was when pressed. Return whether that makes it no click."""
        return False

    def turn(self, steps: int) -> bool:
        """Act on the wheel, and return whether it was used."""
        return False

    def take(self, stroke: Stroke) -> bool:
        """Act on a stroke while it has the focus, and return whether it was used."""
        return False


@dataclass
class Panel(Widget):
    edge: Colour | None = None
    stays_clear: bool = False
    """Whether tooltips keep off it."""

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        theme = canvas.layout.theme
        edge, line = (paint(self.edge), 2) if self.edge else (theme.panel_edge, 1)
        canvas.box(self.rect, PANEL_RADIUS, theme.panel, edge, line, shadow=12)


@dataclass
class Label(Widget):
    text: str
    size: float = 19
    face: Face = Face.BODY
    align: int = CENTRE
    colour: Colour | None = None
    muted: bool = False
    wraps: bool = False

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        theme = canvas.layout.theme
        colour = self.colour or (theme.muted if self.muted else theme.text)
        canvas.write(self.text, self.rect, self.size, colour, self.face, self.align, self.wraps)


@dataclass
class Heading(Widget):
    """Large type straight on the water."""

    text: str

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        size = canvas.layout.px(_HEADING_SIZE)
        width = outlined(self.text, size, CREAM).width
        canvas.put(outlined(self.text, min(size, size * self.rect.width // width), CREAM), self.rect.center)


@dataclass
class Picture(Widget):
    sprite: Surface
    opacity: float = 1.0

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.put(self.sprite, self.rect.center, self.opacity)


@dataclass
class Stars(Widget):
    earned: int

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        side = min(self.rect.height, self.rect.width // 3)
        for place in range(3):
            centre = self.rect.centerx + (place - 1) * side, self.rect.centery
            canvas.put(star(side, place < self.earned), centre)


@dataclass
class Bar(Widget):
    """How much there is of something."""

    share: float
    colour: Colour

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        theme, radius = canvas.layout.theme, self.rect.height / canvas.layout.scale / 2
        canvas.box(self.rect, radius, theme.well, theme.button_edge)
        # Part of one image, so that a bar that moves does not fill the cache.
        full = shapes.box(self.rect.size, self.rect.height // 2, paint(self.colour))
        canvas.put_at(full, self.rect.topleft, part=Rect(0, 0, self.share * full.width, full.height))


@dataclass
class Button(Control):
    action: Action
    primary: bool = False

    def __post_init__(self) -> None:
        self.enabled = self.action.enabled
        self.command = self.action.command
        self.tooltip = self.action.tip or (self.action.label if self.command else "")

    @property
    def identity(self) -> Hashable:
        return self.action.id

    def click(self, at: Point | None) -> None:
        self.action.run()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        theme, px = canvas.layout.theme, canvas.layout.px
        lift = px(1.5) if touch.pressed else -px(1.5) * touch.hover
        canvas = canvas.moved(0, lift)
        fill, hover, edge, ink = theme.button, theme.button_hover, theme.button_edge, theme.text
        if self.primary and self.enabled:
            fill, hover, edge, ink = paint(AMBER), _PRIMARY_HOVER, _PRIMARY_EDGE, INK
        elif self.action.on:
            fill, hover, ink = (206, 234, 228, 255), paint(CREAM), INK
        canvas.box(self.rect, self.radius, fill, edge, shadow=0 if touch.pressed else 5)
        if touch.hover and not touch.pressed:
            canvas.box(self.rect, self.radius, hover, edge, opacity=touch.hover)
        self.draw_face(canvas.moved(0, 0, 1 if self.enabled else _DISABLED_OPACITY), ink)
        self.draw_binding(canvas, ink, touch.device)

    def draw_binding(self, canvas: Canvas, ink: Colour, device: Device) -> None:
        """Show the pad's button on the corner, since a pad has no pointer to call up a tooltip."""
        if device is Device.PAD and self.enabled and self.command and self.command.buttons:
            picture, px = badge(self.command, canvas.layout.px(BADGE_SIDE)), canvas.layout.px
            canvas.put_at(picture, (self.rect.right + px(3) - picture.width, max(self.rect.top - px(11), 0)))

    def draw_face(self, canvas: Canvas, ink: Colour) -> None:
        layout = canvas.layout
        room = self.rect.inflate(-layout.px(16), 0)
        side = min(layout.px(24), self.rect.height * 2 // 3) if self.action.icon else 0
        indent = side + layout.px(8) if side else 0
        size = min(layout.text_px(20), self.rect.height // 2)
        if side and not shrinks_into(self.action.label, Face.DISPLAY, size, room.width - indent):
            side = indent = 0  # The label needs the icon's room.
        label = fitted(
            self.action.label, Face.DISPLAY, size, ink, (room.width - indent, room.height), CENTRE, False
        )
        left = room.centerx - (indent + label.width) / 2
        if side:
            canvas.put(icon(self.action.icon, side, ink), (left + side / 2, room.centery))
        canvas.put(label, (left + indent + label.width / 2, room.centery))


class IconButton(Button):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.tooltip = self.tooltip or self.action.label

    def draw_face(self, canvas: Canvas, ink: Colour) -> None:
        canvas.put(icon(self.action.icon, canvas.layout.px(24), ink), self.rect.center)


class ToolButton(Button):
    """An icon above its label."""

    def draw_face(self, canvas: Canvas, ink: Colour) -> None:
        rest = self.rect.inflate(-canvas.layout.px(5), -canvas.layout.px(8))
        caption = canvas.layout.cut_bottom(rest, 19, gap=0)
        side = min(canvas.layout.px(26), rest.height)
        canvas.put(icon(self.action.icon, side, ink), rest.center)
        canvas.write(self.action.label, caption.inflate(-canvas.layout.px(4), 0), 14.5, ink)

    def draw_binding(self, canvas: Canvas, ink: Colour, device: Device) -> None:
        """Show the key too, since Tab does not reach a toolbar and a player may have no mouse."""
        super().draw_binding(canvas, ink, device)
        key, px = first_name(self.command, device), canvas.layout.px
        if device is Device.DESK and len(key) == 1:
            corner = Rect(0, 0, px(16), px(15)).move_to(topright=self.rect.inflate(-px(5), -px(8)).topright)
            canvas.moved(0, 0, 0.6 * (1 if self.enabled else _DISABLED_OPACITY)).write(key, corner, 12, ink)


@dataclass
class Card(Button):
    """A button that shows other widgets in place of its label. The first lies in a window onto the water."""

    content: tuple[Widget, ...] = ()
    radius: float = PANEL_RADIUS

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        theme, px = canvas.layout.theme, canvas.layout.px
        canvas = canvas.moved(0, px(1.5) if touch.pressed else -px(3) * touch.hover)
        edge, line = theme.panel_edge, px(1)
        window = self.content[0].rect
        for fill, shadow, opacity in ((theme.panel, px(8), 1.0), (theme.button_hover, 0, touch.hover)):
            if opacity:
                frame = shapes.box(self.rect.size, px(self.radius), fill, edge, line, shadow)
                corner = self.rect.left - shadow, self.rect.top - shadow
                hole = window.left - corner[0], window.top - corner[1]
                canvas.put_at(shapes.pierced(frame, hole, window.size, px(10), theme.glass), corner, opacity)
        for widget in self.content:
            widget.draw(canvas, Touch())

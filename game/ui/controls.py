"""Routes input to a scene's widgets, and remembers what is hovered, held and focused."""

import math
from collections.abc import Callable, Hashable, Sequence

from pygame import Rect

from effects.scenery import Point
from game.model.commands import Command, Device
from game.ui.bindings import with_names
from game.ui.canvas import Canvas, ease_out
from game.ui.events import (
    LEFT_BUTTON,
    REPEAT_DELAY,
    REPEAT_SECONDS,
    Composing,
    Event,
    Interrupted,
    Key,
    Motion,
    PadStroke,
    Press,
    Release,
    Stroke,
    Typed,
    Wheel,
)
from game.ui.fonts import Face
from game.ui.inputs import Row, Spinner
from game.ui.layout import Layout
from game.ui.number_entry import NumberEntry
from game.ui.overlay import Overlay
from game.ui.prompts import Prompt
from game.ui.screen import Screen
from game.ui.text import written
from game.ui.text_field import TextField
from game.ui.theme import CLEAR, CREAM, INK, paint
from game.ui.toast import Toast
from game.ui.widgets import Button, Caret, Control, IconButton, Panel, Touch, Widget
from solver.messages import say

_HOVER_SECONDS = 0.12
_TOOLTIP_DELAY, _TOOLTIP_FADE_SECONDS = 0.45, 0.15
_ASIDE_COST = 3
"""How many times as much a gap to the side counts as one ahead, when the arrows move the focus."""


class Controls:
    def __init__(self, on_click: Callable[[], None], toast: Toast, screen: Screen) -> None:
        self.focus: Hashable = None
        self.by_keyboard = False
        """Whether a key or a pad was used last: the focus is outlined only then."""
        self.has_keys = False
        """Whether the player has taken the keys or the pad from a board to the buttons around it."""
        self._on_click, self._toast, self._screen = on_click, toast, screen
        self.hovered: Hashable = None
        self._attended_seconds = 0.0
        self._glow: dict[Hashable, float] = {}
        self._held: tuple[Control, Point] | None = None
        self._dragged = False
        """Whether the press has done its work already, so that the release is no click."""
        self._until_repeat = 0.0
        self._caret = Caret()
        self._entry = NumberEntry(toast)
        self._layout: Layout | None = None

    def handle(self, event: Event, widgets: Sequence[Widget], *, navigable: bool) -> bool:
        """Give an event to the widgets, and return whether it was meant for one.

        Tab and the arrows are taken only if `navigable`.
        """
        controls = _enabled(widgets)
        if self._entry.handle(event, self.focused(controls) if navigable else None):
            return True
        match event:
            case Motion(at):
                return self._move(at, controls)
            case Press(at, button):
                self.by_keyboard, self._caret = False, Caret(self._caret.from_end)
                control = control_at(at, controls)
                if control and button == LEFT_BUTTON:
                    self._held, self._dragged, self.focus = (control, at), False, control.identity
                    self._until_repeat = REPEAT_DELAY
                if isinstance(control, TextField) and self._layout:
                    self._caret = control.caret_at(at[0], self._caret, self._layout)
                solid = (widget for widget in widgets if isinstance(widget, Panel | Control))
                return any(widget.rect.collidepoint(at) for widget in solid)
            case Release(at, button) if self._held and button == LEFT_BUTTON:
                (held, _), self._held = self._held, None
                control = control_at(at, controls)
                if control and control.identity == held.identity and not self._dragged:
                    self._click(control, at)
                return True
            case Wheel(at, steps):
                control = control_at(at, controls)
                return control is not None and control.turn(steps)
            case Composing() if isinstance(focused := self.focused(controls), TextField):
                return self._edit(focused, event)
            case Stroke() if self.has_keys and event.means(Command.BACK):
                self.has_keys = False
                return True
            case Stroke() | Typed():
                self.hovered = None
                self.by_keyboard |= isinstance(event, PadStroke)
                return (navigable and self._navigate(event, controls)) or self._shortcut(event, controls)
            case Interrupted():
                self._held = self.hovered = None
                self._caret = Caret(self._caret.from_end)
        return False

    def switch_keys(self) -> None:
        """Take the keys from the board to the buttons, or give them back."""
        self.has_keys = self.by_keyboard = not self.has_keys

    def is_typing(self, widgets: Sequence[Widget]) -> bool:
        return isinstance(self.focused(widgets), TextField)

    def update(self, dt: float, widgets: Sequence[Widget]) -> None:
        if self._held and self.hovered == self._held[0].identity:
            self._repeat(dt, control_at(self._held[1], widgets))
        self._attended_seconds += dt
        change = dt / _HOVER_SECONDS
        glow = min(1.0, self._glow.get(self.hovered, 0) + change)
        self._glow = {identity: glow - change for identity, glow in self._glow.items() if glow > change}
        self._glow[self.hovered] = glow

    def draw(self, canvas: Canvas, overlay: Overlay, widgets: Sequence[Widget], *, navigable: bool) -> None:
        self._layout = canvas.layout
        focused, device = self.focused(widgets) if navigable else None, self._screen.device
        # A tooltip would cover the rest of a menu, so with keys only an icon, which has no label, gets one.
        attended: Control | None = focused if self.by_keyboard and isinstance(focused, IconButton) else None
        wanted = []
        for widget in widgets:
            touch = Touch()
            if isinstance(widget, Control):
                identity = widget.identity
                hovered = identity == self.hovered
                pressed = hovered and self._held is not None and self._held[0].identity == identity
                glow = self._glow.get(identity, 0) * widget.enabled
                touch = Touch(glow, pressed, widget is focused, device=device)
                if widget is focused and isinstance(widget, TextField):
                    touch = touch._replace(caret=self._caret)
                if self._entry.spinner and self._entry.spinner.identity == identity:
                    touch = touch._replace(digits=self._entry.digits)
                attended = widget if hovered and not self.by_keyboard else attended
            wanted.append((widget, touch))
        overlay.draw(canvas, wanted)
        if focused and self.by_keyboard:
            outline = focused.rect.inflate(canvas.layout.px(8), canvas.layout.px(8))
            canvas.box(outline, focused.radius + 4, CLEAR, paint(CREAM), 2.5)
        is_busy = self._entry.spinner or (self._held and (self._dragged or device is not Device.FINGER))
        if attended and attended.tooltip and not is_busy:  # A finger cannot hover, so it rests on a button.
            opacity = ease_out((self._attended_seconds - _TOOLTIP_DELAY) / _TOOLTIP_FADE_SECONDS)
            _draw_tooltip(canvas, attended, device, widgets, opacity)

    def _repeat(self, dt: float, held: Control | None) -> None:
        self._until_repeat -= dt
        if self._until_repeat <= 0 and isinstance(held, Button) and held.action.repeats:
            self._until_repeat, self._dragged = max(self._until_repeat + REPEAT_SECONDS, 0), True
            held.click(None)

    def _move(self, at: Point, controls: list[Control]) -> bool:
        control = control_at(at, controls)
        hovered = control.identity if control else None
        if hovered != self.hovered:
            self.hovered, self._attended_seconds, self.by_keyboard = hovered, 0, False
        if self._held:
            held, origin = self._held
            self._dragged |= held.drag(origin, at)
        return self._held is not None

    def focused(self, widgets: Sequence[Widget]) -> Control | None:
        """Return the control on which the focus was left, or else the main button, or else the first."""
        controls = _enabled(widgets)
        kept = (control for control in controls if control.identity == self.focus)
        main = (control for control in controls if isinstance(control, Button) and control.primary)
        return next(kept, None) or next(main, None) or next(iter(controls), None)

    def _navigate(self, event: Stroke | Typed, controls: list[Control]) -> bool:
        focused = self.focused(controls)
        if focused is None:
            return False
        if isinstance(focused, TextField) and isinstance(event, Key | Typed) and self._edit(focused, event):
            return True
        if isinstance(event, Typed):
            return False
        if focused.take(event):
            self.by_keyboard = True
            return True
        if event.means(Command.PRESS):
            self.has_keys &= not (isinstance(event, PadStroke) and isinstance(focused, Button))
            self._click(focused, None)
        elif event.means(Command.NEXT, Command.PREVIOUS):
            place = [control.identity for control in controls].index(focused.identity)
            self.focus = controls[(place + (1 if event.means(Command.NEXT) else -1)) % len(controls)].identity
        elif event.means(Command.MOVE):
            self.focus = _neighbour(focused, event.way, controls).identity
        else:
            return False
        self.by_keyboard, self._attended_seconds, self._caret = True, 0, Caret()
        return True

    def _edit(self, field: TextField, event: Key | Typed | Composing) -> bool:
        caret = field.edit(event, self._caret, self._toast)
        self._caret = caret or self._caret
        return caret is not None

    def _shortcut(self, event: Stroke | Typed, controls: list[Control]) -> bool:
        """Press the button whose command this is. Where two share a key, the one on top has it."""
        if isinstance(event, Typed):
            return False
        for control in reversed(controls):
            if isinstance(control, Button) and control.action.listens and event.means(control.command):
                control.click(None)
                return True
        return False

    def _click(self, control: Control, at: Point | None) -> None:
        self._attended_seconds = -_TOOLTIP_DELAY * 3
        self._on_click()
        if isinstance(control, Spinner) and at and not control.is_on_arrows(at):
            self._entry.begin(control)
        else:
            control.click(at)


def menu_prompts(widgets: Sequence[Widget]) -> list[Prompt]:
    """Say what a pad does among widgets. Left and right change a row's value, so they cannot leave it."""
    prompts = [Prompt(Command.PRESS, say("Choose")), Prompt(Command.BACK, say("Back"))]
    if any(isinstance(widget, Row) for widget in widgets):
        prompts.append(Prompt(Command.NEXT, say("Next field")))
    return prompts


def _enabled(widgets: Sequence[Widget]) -> list[Control]:
    return [widget for widget in widgets if isinstance(widget, Control) and widget.enabled]


def control_at(at: Point, widgets: Sequence[Widget]) -> Control | None:
    return next((control for control in reversed(_enabled(widgets)) if control.rect.collidepoint(at)), None)


def _neighbour(origin: Control, direction: tuple[int, int], controls: list[Control]) -> Control:
    """Find the nearest control that way, strongly preferring one in line."""

    def cost(control: Control) -> float:
        a, b = origin.rect, control.rect
        gaps = max(a.left - b.right, b.left - a.right), max(a.top - b.bottom, b.top - a.bottom)
        along, aside = gaps if direction[0] else gaps[::-1]
        ahead = (b.centerx - a.centerx) * direction[0] + (b.centery - a.centery) * direction[1] > 0
        if not ahead or along < 0:
            return math.inf
        return along + _ASIDE_COST * max(aside, 0) + math.dist(a.center, b.center) / 100

    best = min(controls, key=cost)
    return origin if cost(best) == math.inf else best


def _draw_tooltip(
    canvas: Canvas, control: Control, device: Device, widgets: Sequence[Widget], opacity: float
) -> None:
    layout = canvas.layout
    text = written(with_names(control.tooltip, control.command, device), Face.BODY, layout.text_px(16), INK)
    rect = Rect(0, 0, text.width + layout.px(20), text.height + layout.px(10))
    rect.midbottom = control.rect.centerx, control.rect.top - layout.px(7)
    rect.clamp_ip(layout.inset(layout.window, 4).move_to(top=rect.top))
    for widget in widgets:
        if isinstance(widget, Panel) and widget.stays_clear and widget.rect.colliderect(rect):
            rect.bottom = widget.rect.top - layout.px(7)
    if rect.top < 0:
        rect.top = control.rect.bottom + layout.px(7)
    rect.clamp_ip(layout.inset(layout.window, 4))
    canvas.box(rect, 8, paint(CREAM), shadow=6, opacity=opacity)
    canvas.put(text, rect.center, opacity)

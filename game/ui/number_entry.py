"""Typing a number into a spinner."""

from game.ui.events import Event, Interrupted, Key, Press, Stroke, Typed, Wheel
from game.ui.inputs import Spinner
from game.ui.toast import Toast
from game.ui.widgets import Control
from solver.messages import say

_MOST_DIGITS = 4


class NumberEntry:
    """The number takes effect once it is whole, so that 25 is not 2 on the way."""

    def __init__(self, toast: Toast) -> None:
        self._toast = toast
        self.spinner: Spinner | None = None
        """The one that is being typed into, which has all the keys."""
        self.digits = ""

    def begin(self, spinner: Spinner) -> None:
        self.spinner, self.digits = spinner, ""

    def handle(self, event: Event, focused: Control | None) -> bool:
        """Act on an event, and return whether it was used. A digit begins an entry in a focused spinner."""
        is_digit = isinstance(event, Key) and event.chord.isdecimal()
        if is_digit and not self.spinner and isinstance(focused, Spinner):
            self.begin(focused)
        if not self.spinner:
            return False
        match event:
            case Key(digit) if is_digit:
                self.digits = (self.digits + digit)[:_MOST_DIGITS]
            case Key("backspace"):
                self.digits = self.digits[:-1]
            case Key("esc") | Interrupted():
                self.spinner = None
            case Key("enter"):
                self._end(self.spinner)
            case Stroke() | Press() | Wheel():
                self._end(self.spinner)
                return False
        return isinstance(event, Key | Typed)

    def _end(self, spinner: Spinner) -> None:
        self.spinner, limits = None, spinner.limits
        if self.digits and int(self.digits) in limits:
            spinner.change(int(self.digits))
        elif self.digits:
            self._toast.say(say("Type a number from {least} to {most}.", least=limits[0], most=limits[-1]))

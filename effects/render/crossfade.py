"""The change from one look to the next: its bed is painted over several frames, and then faded in."""

from collections.abc import Callable
from typing import Generic, TypeVar

from effects.drawing.gradual import Gradual, Steps
from effects.places.look import Look

Bed = TypeVar("Bed")
SECONDS = 0.7


class Crossfade(Generic[Bed]):
    def __init__(self, look: Look, paint: Callable[[Look], Steps[Bed]]) -> None:
        """Paint the first bed at once."""
        self._paint, self._wanted = paint, look
        self.look = self.old_look = look
        self.bed = self.old_bed = Gradual(paint(look)).finish()
        self.share = 1.0
        """How far the new has replaced the old."""
        self._coming: Gradual[Bed] | None = None
        self._began = 0.0

    def follow(self, look: Look, seconds: float) -> bool:
        """Go on towards a look, in every frame. Return True in the one in which its bed begins to show."""
        if look is not self._wanted:
            self._wanted, self._coming = look, None if look is self.look else Gradual(self._paint(look))
        if self.share < 1:
            self.share = min(abs(seconds - self._began) / SECONDS, 1)  # Another water has another clock.
        else:
            self.old_look, self.old_bed = self.look, self.bed
        if self._coming and (bed := self._coming.advance()) is not None and self.old_bed is self.bed:
            self.look, self.bed, self.share, self._began, self._coming = look, bed, 0.0, seconds, None
            return True
        return False

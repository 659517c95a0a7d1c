"""Sounds that come from a place on the screen. A blast is felt in the pad too."""

from dataclasses import dataclass

from effects.audio.sound import Sounds
from effects.audio.synth import Name
from effects.scenery import Point
from game.ui.screen import Screen

_PAN_AT_THE_EDGE = 0.7


@dataclass(frozen=True)
class Speaker:
    sounds: Sounds
    screen: Screen

    def play(self, name: Name, strength: float = 1.0, at: Point | None = None, degree: int = 0) -> None:
        across = 0.0 if at is None else 2 * at[0] / self.screen.layout.size[0] - 1
        self.sounds.play(name, strength, min(max(_PAN_AT_THE_EDGE * across, -1), 1), degree)
        if name == "blast":
            self.screen.pads.rumble(strength)

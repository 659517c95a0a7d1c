"""A sound in the mixer, and how loud it may yet become."""

from collections.abc import Sequence
from itertools import accumulate

import pygame

from effects.audio.synth import BLOCK, RATE

LATENCY = 0.15  # seconds by which the mixer may trail the clock


class Playing:
    def __init__(self, sound: pygame.mixer.Sound, peaks: Sequence[float], started: float) -> None:
        """Follow a sound. `peaks` has the highest level of each block, as a share of full scale."""
        self.sound = sound
        self._started = started
        self._peaks_to_come = list(accumulate(reversed(peaks), max))[::-1]

    @property
    def over(self) -> bool:
        return not self.sound.get_num_channels()

    def peak_to_come(self, now: float) -> float:
        block = int(max(0.0, now - self._started - LATENCY) * RATE / BLOCK)
        return self._peaks_to_come[min(block, len(self._peaks_to_come) - 1)]

"""Plays the synthesised sounds: varied, panned, and never louder together than full scale."""

import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pygame

from effects.audio import synth
from effects.audio.synth import RATE, Name, Samples

SYNTHESIS_SECONDS = 0.0005  # after which an update starts no further piece
TAKES = 3
VOICES = 24
FULL_SCALE = 32767
LAPPING_CEILING = 0.12  # the share of full scale that is kept for the lapping
EFFECTS_CEILING = 0.86
PAN_WIDTH = 0.7  # a sound in one ear only is unpleasant on headphones
DETUNE = 0.06
TUNED = ("win", "lose", "score")  # these stay in key with each other
LATENCY = 0.15  # seconds by which the mixer may trail the clock
BLOCK = 1024  # samples that share one entry of a voice's peaks


@dataclass(frozen=True)
class _Voice:
    sound: pygame.mixer.Sound
    started: float
    peaks: list[float]  # for each block, the highest level from there to the end

    def peak_to_come(self, now: float) -> float:
        block = int(max(0.0, now - self.started - LATENCY) * RATE / BLOCK)
        return self.peaks[min(block, len(self.peaks) - 1)]


class Sounds:
    """Call `update` once a frame. Muted, or with no audio device, every method does nothing."""

    def __init__(self, mute: bool) -> None:
        self._open = not mute and _open_mixer()
        self._random = np.random.default_rng()
        self._takes: dict[Name, list[Samples]] = {name: [] for name in synth.RECIPES}
        self._voices: list[_Voice] = []
        self._lapping: pygame.mixer.Sound | None = None
        self._effects_volume = self._ambience_volume = 1.0
        self._paused = False
        self._work = self._prepare()

    def update(self) -> None:
        """Synthesise a little more, and let the volume recover after a loud moment."""
        if self._open and not self._paused:
            deadline = time.perf_counter() + SYNTHESIS_SECONDS
            for _ in self._work:
                if time.perf_counter() > deadline:
                    break
            self._voices = [voice for voice in self._voices if voice.sound.get_num_channels()]
            self._limit()

    def play(self, name: Name, strength: float = 1.0, pan: float = 0.0) -> None:
        """`strength` runs from 0 to 1, and `pan` from -1 on the left to 1 on the right."""
        if not self._open or self._paused or strength <= 0 or self._effects_volume == 0:
            return
        samples = self._vary(name, min(strength, 1.0))
        gains = synth.panned(pan * PAN_WIDTH)
        stereo = np.stack([samples * (gain * FULL_SCALE) for gain in gains], axis=1).astype(np.int16)
        blocks = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), BLOCK)) * max(gains)
        peaks = np.maximum.accumulate(blocks[::-1])[::-1].tolist()
        voice = _Voice(pygame.mixer.Sound(buffer=stereo.data), time.monotonic(), peaks)
        self._voices.append(voice)
        if len(self._voices) > VOICES:
            faintest = min(self._voices[:-1], key=lambda other: other.peak_to_come(voice.started))
            faintest.sound.stop()
            self._voices.remove(faintest)
        self._limit()
        voice.sound.play()

    def set_volumes(self, effects: float, ambience: float) -> None:
        """Both run from 0 to 1."""
        self._effects_volume, self._ambience_volume = (min(1.0, max(0.0, v)) for v in (effects, ambience))
        self._limit()
        if self._lapping:
            self._lapping.set_volume(self._ambience_volume)

    def set_paused(self, paused: bool) -> None:
        """Pausing holds the lapping and drops the effects, which would be stale when play resumes."""
        self._paused = paused
        if not self._open:
            return
        if paused:
            for voice in self._voices:
                voice.sound.stop()
            self._voices.clear()
            pygame.mixer.pause()
        else:
            pygame.mixer.unpause()

    def close(self) -> None:
        if self._open:
            self._open = False
            self._voices.clear()
            self._lapping = None
            pygame.mixer.quit()

    def _vary(self, name: Name, strength: float) -> Samples:
        """One of the takes at a slightly different pitch. Weaker means smaller, and so higher."""
        takes = self._takes[name]
        if not takes:
            for _ in synth.synthesise(name, self._random, takes):
                pass
        samples: Samples = takes[self._random.integers(len(takes))] * strength
        if name not in TUNED:
            speed = 1 + self._random.uniform(-DETUNE, DETUNE) + 0.25 * (1 - strength)
            samples = np.interp(np.arange(0, len(samples), speed), np.arange(len(samples)), samples)
        return samples

    def _limit(self) -> None:
        """Turn all effects down together, so that they fit even if their peaks coincide."""
        now = time.monotonic()
        worst = sum(voice.peak_to_come(now) for voice in self._voices)
        volume = min(self._effects_volume, EFFECTS_CEILING / max(worst, EFFECTS_CEILING))
        for voice in self._voices:
            voice.sound.set_volume(volume)

    def _prepare(self) -> Iterator[None]:
        for _ in range(TAKES):
            for name, takes in self._takes.items():
                yield from synth.synthesise(name, self._random, takes)
        loop = np.zeros((synth.LAPPING_SECONDS * RATE, 2), np.int16)
        yield from synth.lapping(self._random, loop)
        ceiling = int(LAPPING_CEILING * FULL_SCALE)
        self._lapping = pygame.mixer.Sound(buffer=loop.clip(-ceiling, ceiling, out=loop).data)
        self._lapping.set_volume(self._ambience_volume)
        pygame.mixer.Channel(0).play(self._lapping, loops=-1, fade_ms=1500)


def _open_mixer() -> bool:
    pygame.mixer.quit()  # pygame.init() may have opened it in another format
    try:
        pygame.mixer.init(RATE, size=-16, channels=2, buffer=512, allowedchanges=0)
    except pygame.error as error:
        logging.getLogger(__name__).info("Playing without sound: %s", error)
        return False
    pygame.mixer.set_num_channels(VOICES + 1)
    pygame.mixer.set_reserved(1)  # for the lapping
    return True

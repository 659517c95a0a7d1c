"""Plays the synthesised sounds: varied, panned, and never louder together than full scale."""

import logging
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

import numpy as np
import pygame

from effects.audio import musician, synth
from effects.audio.playing import Playing
from effects.audio.synth import BLOCK, FULL_SCALE, LAPPING_CEILING, RATE, Name, Samples
from effects.drawing.gradual import Gradual
from effects.places.music import SUNNY_POND, Music

SYNTHESIS_SECONDS = 0.0005  # after which an update starts no further piece
TAKES = 3  # of each effect
VOICES = 24  # effects that may play at once
BUFFER = 512  # samples that the mixer makes at a time
CEILING = 0.98  # the share of full scale that everything together stays under
PAN_WIDTH = 0.7  # a sound in one ear only is unpleasant on headphones
DETUNE = 0.06  # the share by which an effect's speed may vary
WEAK_SPEED_UP = 0.25  # the share by which the weakest effect is faster, and so sounds smaller
TUNED = ("win", "lose", "score", "refuse", "link")  # these follow the music's key
SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)  # semitones: two octaves of the pentatonic scale
PAUSE_FADE_SECONDS = 0.1
LAPPING_FADE_MS = 1500


class Sounds:
    """The mixer. Call `update` once a frame. Muted, or with no audio device, it does nothing."""

    def __init__(self, mute: bool) -> None:
        self._open = not mute and _open_mixer()
        self._random = np.random.default_rng()
        self._takes: dict[Name, list[Samples]] = {name: [] for name in synth.RECIPES}
        self._voices: list[Playing] = []
        self._musician = musician.Musician(SUNNY_POND, int(self._random.integers(2**32)))
        self._lapping: pygame.mixer.Sound | None = None
        self._effects_volume = self._ambience_volume = 1.0
        self._paused = False
        self._work = self._prepare()

    def update(self) -> None:
        """Synthesise a little more, keep the music going, and let the volume recover after a loud moment."""
        if self._open and not self._paused:
            self._synthesise()
            self._voices = [voice for voice in self._voices if not voice.over]
            self._musician.play_what_is_due(time.monotonic())
            self._limit()

    def set_music(self, music: Music) -> None:
        """Cross over to another music. The same again costs nothing, so this may be called every frame."""
        self._musician.set_music(music, time.monotonic())

    def set_liveliness(self, liveliness: float) -> None:
        """Choose calm phrases with 0, and above that a beat, which is fastest and fullest at 1."""
        self._musician.set_liveliness(liveliness, time.monotonic())

    def play(self, name: Name, strength: float = 1.0, pan: float = 0.0, degree: int = 0) -> None:
        """Play a sound at a `strength` from 0 to 1, and a `pan` from -1 on the left to 1 on the right.

        A sound that follows the music's key is raised by `degree` notes of its scale.
        """
        if not self._open or self._paused or strength <= 0 or self._effects_volume == 0:
            return
        samples = self._vary(name, min(strength, 1.0), SCALE[min(degree, len(SCALE) - 1)])
        gains = synth.panned(pan * PAN_WIDTH)
        stereo = np.stack([samples * (gain * FULL_SCALE) for gain in gains], axis=1).astype(np.int16)
        blocks = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), BLOCK)) * max(gains)
        now = time.monotonic()
        voice = Playing(pygame.mixer.Sound(buffer=stereo.data), blocks.tolist(), now)
        self._voices.append(voice)
        if len(self._voices) > VOICES:
            faintest = min(self._voices[:-1], key=lambda other: other.peak_to_come(now))
            faintest.sound.stop()
            self._voices.remove(faintest)
        self._limit()
        voice.sound.play()

    def set_volumes(self, effects: float, ambience: float, music: float) -> None:
        """Set the three volumes, each from 0 to 1."""
        self._effects_volume, self._ambience_volume, music = (
            min(1.0, max(0.0, volume)) for volume in (effects, ambience, music)
        )
        self._musician.set_volume(music)
        self._limit()
        if self._lapping:
            self._lapping.set_volume(self._ambience_volume)

    def set_paused(self, paused: bool) -> None:
        """Pause or resume. A pause holds the lapping and drops the rest, which would be stale afterwards."""
        was_paused, self._paused = self._paused, paused
        if not self._open or paused == was_paused:
            return
        if paused:
            for voice in self._voices:
                voice.sound.stop()
            self._voices.clear()
            self._musician.fade_out(PAUSE_FADE_SECONDS)
            pygame.mixer.Channel(0).pause()
        else:
            pygame.mixer.Channel(0).unpause()

    def close(self) -> None:
        if self._open:
            self._open = False
            self._voices.clear()
            self._lapping = None
            self._musician = musician.Musician(self._musician.music, 0)  # Its sounds die with the mixer.
            pygame.mixer.quit()

    def _synthesise(self) -> None:
        deadline, now = time.perf_counter() + SYNTHESIS_SECONDS, time.monotonic()
        music = self._musician.work(now)
        for _ in chain(music, self._work) if self._musician.is_late(now) else chain(self._work, music):
            if time.perf_counter() > deadline:
                break

    def _vary(self, name: Name, strength: float, semitones: int) -> Samples:
        """Return one of the takes, in the music's key or else at a slightly different pitch."""
        takes = self._takes[name]
        if not takes:
            takes.append(Gradual(synth.synthesise(name, self._random)).finish())
        samples: Samples = takes[self._random.integers(len(takes))] * strength
        if name in TUNED:
            speed = 2 ** ((self._musician.music.transposition + semitones) / 12)
        else:
            speed = 1 + self._random.uniform(-DETUNE, DETUNE) + WEAK_SPEED_UP * (1 - strength)
        times = np.arange(0, len(samples), speed)
        resampled: Samples = np.interp(times, np.arange(len(samples)), samples)
        return resampled

    def _limit(self) -> None:
        """Turn all effects down together, so that they fit over the rest even if all peaks coincide."""
        now = time.monotonic()
        worst = sum(voice.peak_to_come(now) for voice in self._voices)
        room = CEILING - LAPPING_CEILING * self._ambience_volume - self._musician.peak_to_come(now)
        volume = min(self._effects_volume, room / max(worst, room))
        for voice in self._voices:
            voice.sound.set_volume(volume)

    def _prepare(self) -> Iterator[None]:
        for take in range(TAKES):
            for name, takes in self._takes.items():
                takes.append((yield from synth.synthesise(name, self._random)))
            if take == 0:
                yield from self._start_lapping()

    def _start_lapping(self) -> Iterator[None]:
        loop = yield from synth.lapping(self._random)
        self._lapping = pygame.mixer.Sound(buffer=loop.data)
        self._lapping.set_volume(self._ambience_volume)
        pygame.mixer.Channel(0).play(self._lapping, loops=-1, fade_ms=LAPPING_FADE_MS)


def _open_mixer() -> bool:
    pygame.mixer.quit()  # pygame.init() may have opened it in another format
    try:
        with _alsa_silenced():
            pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except pygame.error as error:
        logging.getLogger(__name__).info("Playing without sound: %s", error)
        return False
    pygame.mixer.set_num_channels(VOICES + musician.CHANNELS + 1)
    pygame.mixer.set_reserved(1)  # for the lapping
    return True


@contextmanager
def _alsa_silenced() -> Iterator[None]:
    """Hide what ALSA writes to standard error about each device that it lacks. SDL's error has the cause."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    descriptor = sys.__stderr__.fileno()
    original, nowhere = os.dup(descriptor), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, descriptor)
        yield
    finally:
        os.dup2(original, descriptor)
        os.close(original)
        os.close(nowhere)

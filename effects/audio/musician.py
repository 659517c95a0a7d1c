"""Keeps the next phrase ready, and starts it when it is due.

Each phrase is a whole sound that rises from silence and rings out to it, over the start of the next. So there
is no join to click, and a frame that comes late only delays a phrase.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from effects.audio import compose
from effects.audio.instrument import Instrument
from effects.audio.playing import Playing
from effects.places.music import Music

CHANNELS = 5  # phrases that may overlap
CEILING = 0.66  # the share of full scale that overlapping phrases may reach together
_CROSS_OVER_SECONDS = 1.2
_GRADES = 8  # of liveliness, so that a slight change does not remake a bar
_TIME_TO_SPARE = 3.0  # seconds before a phrase is due, from when nothing else is made first
_KEEPING_TIME = 0.05  # seconds of lateness that the next bar makes up for


@dataclass(frozen=True)
class _Ready:
    sound: pygame.mixer.Sound
    peaks: list[float]
    seconds: float
    grade: int


class Musician:
    def __init__(self, music: Music, seed: int) -> None:
        self._instrument = Instrument(music)
        self._seed = seed
        self._grade = 0
        """The liveliness, from 0 to _GRADES."""
        self._volume = 1.0
        self._due = 0.0
        self._playing: list[Playing] = []
        self._played = {False: 0, True: 0}
        """How many calm phrases and how many lively bars have begun."""
        self._ready: dict[bool, _Ready] = {}
        """A calm phrase and a lively bar, so that either can begin at once."""
        self._work: Iterator[None] | None = None

    @property
    def music(self) -> Music:
        return self._instrument.music

    def set_music(self, music: Music, now: float) -> None:
        if music != self.music:
            self._instrument, self._ready, self._work = Instrument(music), {}, None
            self.fade_out(_CROSS_OVER_SECONDS)
            self._due = now + _CROSS_OVER_SECONDS / 2  # by when the old key is faint

    def set_liveliness(self, liveliness: float, now: float) -> None:
        was_lively, self._grade = self._lively, math.ceil(min(1.0, max(0.0, liveliness)) * _GRADES)
        if self._lively != was_lively:
            self.fade_out(_CROSS_OVER_SECONDS)
            self._due = now if self._lively else now + self.music.rest / 2
            self._work = None

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        for phrase in self._playing:
            phrase.sound.set_volume(volume)

    def fade_out(self, seconds: float) -> None:
        for phrase in self._playing:
            phrase.sound.fadeout(round(seconds * 1000))

    def peak_to_come(self, now: float) -> float:
        return self._volume * sum(phrase.peak_to_come(now) for phrase in self._playing)

    def is_late(self, now: float) -> bool:
        """Say whether the next phrase is due soon, and is not made yet."""
        return self._volume > 0 and self._due - now < _TIME_TO_SPARE and self._missing(self._grade)

    def work(self, now: float) -> Iterator[None]:
        """Return the short steps that remain of making a phrase to come. They may be left at any point."""
        if self._work is None and self._volume > 0:
            other = 0 if self._lively else 1
            wanted = [self._grade] if self.is_late(now) else [other, self._grade]
            self._work = next((self._prepare(grade) for grade in wanted if self._missing(grade)), None)
        return self._work or iter(())

    def play_what_is_due(self, now: float) -> None:
        self._playing = [phrase for phrase in self._playing if not phrase.over]
        ready = self._ready.get(self._lively)
        if not ready or now < self._due or len(self._playing) == CHANNELS:
            return
        if self.peak_to_come(now) + self._volume * max(ready.peaks) > CEILING:
            return
        del self._ready[self._lively]
        self._work = None  # It may have been remaking this very bar.
        self._played[self._lively] += 1
        self._due = (self._due if now - self._due < _KEEPING_TIME else now) + ready.seconds
        self._playing.append(Playing(ready.sound, ready.peaks, now))
        ready.sound.set_volume(self._volume)
        ready.sound.play()

    @property
    def _lively(self) -> bool:
        return self._grade > 0

    def _missing(self, grade: int) -> bool:
        return all(ready.grade != grade for ready in self._ready.values())

    def _prepare(self, grade: int) -> Iterator[None]:
        lively = grade > 0
        if lively:
            phrase = compose.lively_bar((grade - 1) / (_GRADES - 1), self._seed, self._played[lively])
        else:
            phrase = compose.calm_phrase(self.music, self._seed, self._played[lively])
        yield
        recording = yield from self._instrument.record(phrase, lively=lively)
        sound = pygame.mixer.Sound(buffer=recording.samples.data)
        self._ready[lively] = _Ready(sound, recording.peaks, phrase.seconds, grade)
        self._work = None

"""The music as SDL would mix it, but on a clock of its own, so that a busy machine changes nothing.

SDL fades by the real time, once a buffer, so a mixer that is kept waiting makes a step of its own.
"""

import numpy as np

from effects.audio.musician import Musician
from effects.audio.sound import BUFFER
from effects.audio.synth import RATE

LEVELS = 128  # of SDL's volume


class Track:
    """Stands in for a pygame.mixer.Sound."""

    def __init__(self, tape, buffer):
        self.tape, self.rest = tape, np.frombuffer(buffer, np.int16).reshape(-1, 2) / 32768
        self.volume, self.fade = 1, None

    def set_volume(self, volume):
        self.volume = volume

    def play(self):
        self.tape.tracks.append(self)

    def stop(self):
        self.rest = self.rest[:0]

    def fadeout(self, milliseconds):
        self.fade = self.fade or (self.tape.now, milliseconds / 1000)

    def get_num_channels(self):
        return int(len(self.rest) > 0)

    def next_buffer(self):
        level = int(LEVELS * (1 - (self.tape.now - self.fade[0]) / self.fade[1])) if self.fade else LEVELS
        if level <= 0:
            self.stop()
        part, self.rest = self.rest[:BUFFER], self.rest[BUFFER:]
        return np.pad(part, ((0, BUFFER - len(part)), (0, 0))) * (self.volume * level / LEVELS)


class Tape:
    def __init__(self, monkeypatch, music, seed):
        monkeypatch.setattr("pygame.mixer.Sound", lambda buffer: Track(self, buffer))
        self.musician, self.tracks, self.buffers = Musician(music, seed), [], []

    @property
    def now(self):
        return len(self.buffers) * BUFFER / RATE

    @property
    def samples(self):
        return np.concatenate(self.buffers)

    def run(self, seconds):
        for _ in range(round(seconds * RATE / BUFFER)):
            if self.musician.is_late(self.now):
                list(self.musician.work(self.now))
            self.musician.play_what_is_due(self.now)
            self.buffers.append(sum((track.next_buffer() for track in self.tracks), np.zeros((BUFFER, 2))))

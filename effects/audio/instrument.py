"""Turns a phrase into samples, in steps short enough to fit between frames."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from effects.audio.compose import Note, Phrase
from effects.audio.synth import BLOCK, FULL_SCALE, HIGHEST_HERTZ, RATE, Samples
from effects.drawing.gradual import Steps
from effects.places.music import Music, Voice

PEAK = 0.28  # the share of full scale that a phrase stays under
_NOTE_LEVEL = 0.19  # the share of full scale of a note at full strength
_LAST_FADE = 8 * BLOCK  # samples
_PIECE = 8 * BLOCK  # the samples of one partial that are made in a step
_RING_OUT = 5  # time constants after which a note has ended
_DAMPED = 0.28  # the longest time constant of a lively note, in seconds
_ECHOES = (1087, 1283, 1511, 1777, 2053, 2381, 2741, 3163)  # samples: primes, all longer than a block
_WET = 0.3  # the level of the echoes
_LIVELY_REVERBERATION = 0.55  # a share of the place's
_PAN_PER_STEP, _CENTRED_STEP = 0.035, 3  # higher notes lie further right
_MIDDLE_C = 262  # hertz


@dataclass(frozen=True)
class _Timbre:
    attack: float
    """The seconds in which a note rises."""
    decay: float
    """The time constant at middle C, in seconds."""
    partials: tuple[tuple[float, float, float], ...]
    """Each one's frequency, amplitude and time constant, as multiples of the note's."""


_TIMBRES = {
    Voice.KALIMBA: _Timbre(0.004, 0.55, ((1, 1, 1), (2, 0.1, 0.5), (3, 0.04, 0.3), (6.27, 0.1, 0.07))),
    Voice.HARP: _Timbre(0.006, 0.6, ((1, 0.9, 1), (2, 0.36, 0.55), (3, 0.15, 0.35), (4, 0.06, 0.22))),
    Voice.ZITHER: _Timbre(
        0.003, 0.55, ((1, 0.8, 1), (2, 0.4, 0.7), (3, 0.28, 0.45), (4, 0.1, 0.3), (6, 0.07, 0.15))
    ),
    Voice.MARIMBA: _Timbre(0.003, 0.34, ((1, 1.15, 1), (4, 0.2, 0.22), (10, 0.03, 0.07))),
    Voice.CHIMES: _Timbre(0.003, 0.75, ((1, 0.55, 1), (2, 0.5, 0.85), (4, 0.12, 0.4), (5.51, 0.04, 0.12))),
    # Two partials a hair apart beat slowly, as a bowl does.
    Voice.BOWLS: _Timbre(0.03, 0.8, ((1, 0.65, 1), (1.004, 0.25, 1), (3, 0.1, 0.5), (4, 0.03, 0.3))),
}


@dataclass(frozen=True)
class Recording:
    samples: NDArray[np.int16]
    """The stereo sound, which begins and ends in silence."""
    peaks: list[float]
    """The highest level of each block, as a share of full scale."""


class Instrument:
    """Plays in one `Music`, and keeps each note that it has had to make."""

    def __init__(self, music: Music) -> None:
        self.music = music
        self._notes: dict[tuple[int, bool], Samples] = {}

    def record(self, phrase: Phrase, *, lively: bool) -> Steps[Recording]:
        """Play a phrase in its room. Lively notes are damped and have less echo, so that they do not blur."""
        tones = []
        for note in phrase.notes:
            if (note.step, lively) not in self._notes:
                self._notes[note.step, lively] = yield from self._tone(note.step, damped=lively)
            tones.append((round(note.start * RATE), self._notes[note.step, lively], note))
        reverberation = self.music.reverberation * (_LIVELY_REVERBERATION if lively else 1)
        blocks = yield from _in_a_room(tones, reverberation)
        loudest = max(peak for _, peak in blocks)
        level = min(_NOTE_LEVEL, PEAK / loudest)
        samples = np.empty((len(blocks) * BLOCK, 2), np.int16)
        for number, (block, _) in enumerate(blocks):
            samples[number * BLOCK : (number + 1) * BLOCK] = block.T * (level * FULL_SCALE)
            yield
        return Recording(samples, [peak * level for _, peak in blocks])

    def _tone(self, step: int, *, damped: bool) -> Steps[Samples]:
        timbre, hertz = _TIMBRES[self.music.voice], 440 * 2 ** ((self.music.pitch(step) - 69) / 12)
        decay = min(timbre.decay * (_MIDDLE_C / hertz) ** 0.3, _DAMPED if damped else math.inf)
        tone = np.zeros(round(decay * _RING_OUT * RATE), np.float32)
        for ratio, amplitude, life in timbre.partials:
            if hertz * ratio < HIGHEST_HERTZ:
                yield from _add_partial(tone, hertz * ratio, amplitude, timbre.attack, decay * life)
        return tone


def _add_partial(
    tone: Samples, hertz: float, amplitude: float, attack: float, decay: float
) -> Iterator[None]:
    count = min(len(tone), round(decay * _RING_OUT * RATE))
    for at in range(0, count, _PIECE):
        time = np.arange(at, min(count, at + _PIECE), dtype=np.float32) / RATE
        envelope = (np.exp(time * (-1 / decay)) - math.exp(-_RING_OUT)) * amplitude
        if at == 0:
            envelope *= np.sin(np.minimum(time * (1 / attack), 1) * (math.pi / 2)) ** 2
        tone[at : at + len(time)] += np.sin(time * (math.tau * hertz)) * envelope
        yield


def _in_a_room(
    tones: list[tuple[int, Samples, Note]], reverberation: float
) -> Steps[list[tuple[Samples, float]]]:
    """Mix tones, each from its first sample, into stereo blocks with their peaks, until the last echo."""
    length = max(start + max(len(tone), reverberation * RATE) for start, tone, _ in tones) + _LAST_FADE
    end, room, blocks = math.ceil(length / BLOCK) * BLOCK, _Room(reverberation), []
    for at in range(0, end, BLOCK):
        block = np.zeros((2, BLOCK), np.float32)
        for start, tone, note in tones:
            if -BLOCK < at - start < len(tone):
                part, offset = tone[max(0, at - start) : at - start + BLOCK], max(0, start - at)
                pan = _PAN_PER_STEP * (note.step - _CENTRED_STEP)
                block[0, offset : offset + len(part)] += part * float(note.strength * (1 - pan))
                block[1, offset : offset + len(part)] += part * float(note.strength * (1 + pan))
        block += room.echo(block[0] + block[1]) * _WET
        if end - at <= _LAST_FADE:
            block *= (end - 1 - np.arange(at, at + BLOCK)) / _LAST_FADE
        blocks.append((block, float(np.abs(block).max())))
        yield
    return blocks


class _Room:
    """A feedback delay network: eight echoes, each of which feeds all the others."""

    def __init__(self, reverberation: float) -> None:
        signs = np.array([[1, 1], [1, -1]])
        hadamard = np.kron(signs, np.kron(signs, signs)) / math.sqrt(len(_ECHOES))
        losses = 1000 ** (-np.array(_ECHOES) / (reverberation * RATE))
        self._feedback = (hadamard * losses).astype(np.float32)
        self._ears = hadamard[1:3].astype(np.float32)
        self._past = np.zeros((len(_ECHOES), max(_ECHOES)), np.float32)

    def echo(self, sound: Samples) -> Samples:
        """Return what both ears hear from the walls while one block of `sound` is made."""
        heard = np.array([line[-delay:][:BLOCK] for line, delay in zip(self._past, _ECHOES, strict=True)])
        self._past[:, :-BLOCK] = self._past[:, BLOCK:]
        self._past[:, -BLOCK:] = self._feedback @ heard + sound * 0.5
        stereo: Samples = self._ears @ heard
        return stereo

"""Makes up the notes: calm phrases with room between them, or lively bars that follow on without a gap."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from effects.places.music import Music

_HIGHEST_STEP = 9
_OCTAVE = 5  # steps
_MOVES, _MOVE_ODDS = (-2, -1, 0, 1, 2, 3), (0.16, 0.33, 0.04, 0.3, 0.13, 0.04)  # in steps
_LENGTHS, _LENGTH_ODDS = (0.5, 1.0, 1.5), (0.45, 0.4, 0.15)  # in beats
_LONGEST_PHRASE = 4.0  # seconds from its first note to its last
_HARMONY_ODDS = 0.6  # that a second note joins a phrase's last
_LIVELY_PACE = 104, 138  # beats a minute, at the least liveliness and at the most
_ROOTS = (-5, -5, -1, -2)  # the step that the bass of each bar stands on
_EIGHTHS_BY_WEIGHT = (0, 6, 3, 4, 2, 7, 5, 1)  # the order in which a bar fills as it grows livelier


@dataclass(frozen=True)
class Note:
    start: float
    """Its time from the start of the phrase, in seconds."""
    step: int
    """Its pitch, in steps of the scale above the home note."""
    strength: float


@dataclass(frozen=True)
class Phrase:
    notes: tuple[Note, ...]
    seconds: float
    """The time from its start to the start of the next."""


def calm_phrase(music: Music, seed: int, number: int) -> Phrase:
    """Compose a phrase. They come in pairs on one tune: the first is left open, the second comes home."""
    theme, random = np.random.default_rng((seed, number // 2)), np.random.default_rng((seed, number, 1))
    beat, answering = 60 / music.pace, number % 2 == 1
    lengths = theme.choice(_LENGTHS, theme.integers(3, 8), p=_LENGTH_ODDS) * beat
    starts = [0.0, *(start for start in np.cumsum(lengths).tolist() if start <= _LONGEST_PHRASE)]
    steps = _tune(theme, len(starts))
    if answering:
        home = _OCTAVE if steps[-2] > 2 else 0
        steps[-2:] = home + int(random.choice((1, -1) if home else (1, 2))), home
    elif steps[-1] % _OCTAVE == 0:
        steps[-1] += 1
    notes = [Note(0, -_OCTAVE if answering else int(random.choice((-5, -2, -1))), 0.6)]
    for place, (start, step) in enumerate(zip(starts, steps, strict=True)):
        arch = 0.7 + 0.25 * np.sin(np.pi * place / len(steps))
        notes.append(Note(start + random.uniform(0.01, 0.04), step, arch * random.uniform(0.85, 1)))
    if random.random() < _HARMONY_ODDS:  # Two steps down is a third or a fourth, and so always sounds well.
        notes.append(Note(starts[-1] + 0.07, steps[-1] - 2, 0.45))
    return Phrase(tuple(notes), starts[-1] + beat + music.rest * random.uniform(0.7, 1.4))


def lively_bar(liveliness: float, seed: int, number: int) -> Phrase:
    """Compose one of four bars that share a tune. The livelier it is, the faster, fuller and higher."""
    theme, random = np.random.default_rng((seed, number // 4, 2)), np.random.default_rng((seed, number, 3))
    eighth = 30 / float(np.interp(liveliness, (0, 1), _LIVELY_PACE))
    root, steps = _ROOTS[number % len(_ROOTS)], _tune(theme, 8)
    if number % 2:
        steps[4:] = _tune(random, 4, first=steps[3])
    notes = [Note(0, root, 0.75), Note(4 * eighth, root + 3, 0.5)]
    for place in _EIGHTHS_BY_WEIGHT[: 4 + round(4 * liveliness)]:
        accent = 0.8 if place in _EIGHTHS_BY_WEIGHT[:3] else 0.55
        notes.append(Note(place * eighth, steps[place], accent * random.uniform(0.85, 1)))
    notes += _sparkle(liveliness, eighth, steps)
    return Phrase(tuple(notes), 8 * eighth)


def _sparkle(liveliness: float, eighth: float, steps: list[int]) -> Iterator[Note]:
    """Yield quick high notes between the others, in the upper half of liveliness."""
    for place in (6, 2, 7, 3)[: max(0, round(8 * liveliness) - 4)]:
        yield Note((place + 0.5) * eighth, steps[place] % _OCTAVE + _OCTAVE, 0.35)


def _tune(random: Generator, count: int, first: int | None = None) -> list[int]:
    """Return a walk in small steps, which turns back at the ends of its range."""
    steps = [int(random.integers(2, 8)) if first is None else first]
    for move in random.choice(_MOVES, count - 1, p=_MOVE_ODDS).tolist():
        steps.append(steps[-1] + (move if 0 <= steps[-1] + move <= _HIGHEST_STEP else -move))
    return steps

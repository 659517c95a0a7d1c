"""The game's sounds from first principles: ringing bubbles, struck wood and filtered noise."""

import math
from collections.abc import Callable, Iterator
from typing import Literal

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from effects.drawing.gradual import Steps

Samples = NDArray[np.floating]
Layer = tuple[float, Samples]  # with the time in seconds at which it starts
Layers = Iterator[Layer]
Name = Literal[
    "plop", "slide", "knock", "blast", "surge", "link", "plank", "win", "lose", "refuse", "click", "score",
    "tick",
]  # fmt: skip
Modes = tuple[tuple[float, float], ...]  # (frequency as a multiple of the lowest, amplitude)

RATE = 32_000
FULL_SCALE = 32767
HIGHEST_HERTZ = 0.45 * RATE  # a higher partial is left out, so that none folds back
BLOCK = 1024  # samples that share one entry in a list of peaks
LAPPING_SECONDS = 19
LAPPING_WAVES = 31
LAPPING_LEVEL, LAPPING_CEILING = 0.27, 0.28  # shares of full scale: for one wavelet, and for their sum
RING_OUT = 6  # time constants after which a decay is too faint to hear

LOG: Modes = ((1, 1), (1.58, 0.6), (2.43, 0.55), (3.7, 0.35), (5.3, 0.2))
FREE_BAR: Modes = ((1, 1), (2.756, 0.55), (5.404, 0.22))
MARIMBA: Modes = ((1, 1), (4, 0.22), (10, 0.04))


def _time(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def _swell(time: Samples, attack: float, decay: float) -> Samples:
    """Return an envelope that starts and ends at zero, so that nothing clicks."""
    fall = np.exp(time * (-1 / decay))
    envelope: Samples = np.minimum(time * (1 / attack), 1) * (fall - fall[-1])
    return envelope


def _mix(*layers: Layer) -> Samples:
    starts = [round(start * RATE) for start, _ in layers]
    mixed = np.zeros(max(at + len(layer) for at, (_, layer) in zip(starts, layers, strict=True)), np.float32)
    for at, (_, layer) in zip(starts, layers, strict=True):
        mixed[at : at + len(layer)] += layer
    return mixed


def band_noise(random: Generator, count: int, low: float, high: float) -> Samples:
    """Return noise of deviation 1 that falls by 12 dB an octave outside the band."""
    size = 1 << (count - 1).bit_length()
    squared = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32) ** 2
    gain = squared / (squared + low**2) / (1 + squared / high**2)
    spectrum = random.standard_normal(2 * len(gain), np.float32).view(np.complex64)
    noise = np.fft.irfft(spectrum * gain)
    scaled: Samples = noise[:count] / noise.std()
    return scaled


def _burst(random: Generator, low: float, high: float, attack: float, decay: float) -> Samples:
    time = _time(decay * RING_OUT)
    return band_noise(random, len(time), low, high) * _swell(time, attack, decay)


def bubble(hertz: float, decay: float, rise: float = 0.12) -> Samples:
    """Ring a bubble. Its pitch climbs by the share `rise` each time constant as it nears the surface."""
    time = _time(decay * RING_OUT)
    tone: Samples = np.sin(math.tau * hertz * time * (1 + time * (rise / decay / 2)))
    return tone * _swell(time, 0.0012, decay)


def struck(hertz: float, modes: Modes, decay: float) -> Samples:
    """Strike a body. Its higher modes die sooner, as they do in wood."""
    layers = []
    for ratio, amplitude in modes:
        if hertz * ratio < HIGHEST_HERTZ:
            life = decay / ratio**0.8
            time = _time(life * RING_OUT)
            layers.append(
                (0.0, np.sin(math.tau * hertz * ratio * time) * _swell(time, 0.0007, life) * amplitude)
            )
    return _mix(*layers)


def _droplets(random: Generator, count: int, start: float, end: float, level: float) -> Layers:
    """Yield small bubbles at random times, fainter towards the end."""
    for share in random.random(count).tolist():
        hertz = 550 * 4.5 ** random.random()
        loudness = level * (1 - 0.75 * share) * random.uniform(0.35, 1)
        yield start + share * (end - start), bubble(hertz, 0.004 + 7 / hertz) * loudness


def _note(semitones: float, decay: float) -> Samples:
    """Play a marimba note, counted from the C above middle C. Recipes keep to C major pentatonic."""
    return struck(523.25 * 2 ** (semitones / 12), MARIMBA, decay)


def _plop(random: Generator) -> Layers:
    hertz = random.uniform(380, 480)
    yield 0, _burst(random, 900, 3200, 0.001, 0.008) * 0.09
    yield 0, bubble(hertz * 0.45, 0.018, 0.05) * 0.35
    yield 0.014, bubble(hertz, 0.028, 0.3)
    yield from _droplets(random, 3, 0.08, 0.22, 0.14)


def _slide(random: Generator) -> Layers:
    time = _time(0.5)
    for low, high, attack, level in ((220, 480, 0.11, 1), (900, 1400, 0.2, 0.5)):
        churn = 1 + 0.3 * np.sin(time * random.uniform(45, 75)) * np.sin(time * random.uniform(15, 30))
        yield 0, band_noise(random, len(time), low, high) * _swell(time, attack, 0.17) * churn * level
    yield from _droplets(random, 12, 0.05, 0.5, 1.2)


def _knock(random: Generator) -> Layers:
    yield 0, struck(random.uniform(205, 240), LOG, 0.04)
    yield 0, struck(98, FREE_BAR[:1], 0.04) * 0.45
    yield 0, _burst(random, 600, 2200, 0.0004, 0.005) * 0.4
    yield 0.03, _burst(random, 500, 1300, 0.04, 0.04) * 0.08
    yield from _droplets(random, 3, 0.07, 0.25, 0.08)


def _blast(random: Generator) -> Layers:
    # Saturation gives the boom overtones that small loudspeakers can play.
    yield 0, np.tanh(bubble(random.uniform(78, 90), 0.16, -0.09) * 2.2) * 0.6
    yield 0, np.tanh(_burst(random, 45, 190, 0.004, 0.17) * 1.2) * 0.6
    yield 0, np.tanh(_burst(random, 250, 1600, 0.001, 0.04)) * 0.55
    for _ in range(3):  # splinters
        yield random.uniform(0.03, 0.2), struck(random.uniform(500, 1100), FREE_BAR, 0.01) * 0.14
    for start, level in ((0.04, 0.3), (0.3, 0.22), (0.6, 0.1)):  # spray, rising and falling back
        yield start, _burst(random, 900, 2800, 0.2, 0.17) * level
    yield from _droplets(random, 18, 0.45, 1.6, 0.18)


def _surge(random: Generator) -> Layers:
    """Yield what a big mine adds to a blast: a deeper boom, and the roar of its waves."""
    yield 0, np.tanh(bubble(random.uniform(50, 56), 0.28, -0.07) * 2.6)
    yield 0.03, _burst(random, 140, 700, 0.16, 0.26) * 0.55
    yield 0.12, _burst(random, 700, 2200, 0.25, 0.2) * 0.3


def _link(random: Generator) -> Layers:
    """Yield the note that counts the blasts of a chain."""
    yield 0, _note(-12, 0.2)
    yield random.uniform(0.008, 0.014), _note(0, 0.16) * 0.7


def _plank(random: Generator) -> Layers:
    tap = struck(random.uniform(430, 520), FREE_BAR, 0.02)
    yield 0, tap
    yield 0, _burst(random, 1200, 3500, 0.0003, 0.003) * 0.25
    yield 0, struck(190, LOG[:2], 0.018) * 0.35
    yield random.uniform(0.04, 0.055), tap * 0.2  # it bounces once


def _win(random: Generator) -> Layers:
    for step, note in enumerate((-5, 0, 4, 7)):
        yield step * 0.095, _note(note, 0.12) * random.uniform(0.65, 0.8)
    for step, note in enumerate((-12, 4, 7, 12)):
        yield 0.46 + step * 0.016, _note(note, 0.27) * 0.48
    yield from _droplets(random, 8, 0.55, 1.3, 0.13)


def _lose(random: Generator) -> Layers:
    for step, note in enumerate((-8, -12, -15)):
        yield step * 0.19, _note(note, 0.11 + step * 0.06)
        yield 0.62 + step * 0.12, bubble(random.uniform(190, 270), 0.03, 0.2) * 0.25


def _refuse(random: Generator) -> Layers:
    yield 0, _note(-12, 0.028)
    yield random.uniform(0.09, 0.1), _note(-15, 0.04)


def _click(random: Generator) -> Layers:
    yield 0, struck(random.uniform(950, 1050), FREE_BAR[:2], 0.006)
    yield 0, bubble(560, 0.009, 0.15) * 0.6


def _tick(random: Generator) -> Layers:
    """Yield the sound of clockwork in an iron shell."""
    yield 0, struck(random.uniform(1850, 1950), FREE_BAR[:2], 0.005)
    yield 0.004, struck(640, FREE_BAR, 0.014) * 0.5


def _score(random: Generator) -> Layers:
    yield 0, _note(7, 0.06) * random.uniform(0.6, 0.8)
    yield 0.07, _note(12, 0.13)


# Each sound's recipe and its peak, as a share of full scale. The commonest come first.
RECIPES: dict[Name, tuple[Callable[[Generator], Layers], float]] = {
    "click": (_click, 0.2),
    "plop": (_plop, 0.36),
    "slide": (_slide, 0.26),
    "knock": (_knock, 0.55),
    "plank": (_plank, 0.32),
    "refuse": (_refuse, 0.32),
    "tick": (_tick, 0.22),
    "score": (_score, 0.3),
    "blast": (_blast, 0.8),
    "surge": (_surge, 0.6),
    "link": (_link, 0.42),
    "win": (_win, 0.52),
    "lose": (_lose, 0.38),
}


def synthesise(name: Name, random: Generator) -> Steps[Samples]:
    """Make a mono take of a sound, a layer a step. No two takes are alike."""
    recipe, peak = RECIPES[name]
    layers = []
    for layer in recipe(random):
        layers.append(layer)
        yield
    samples = _mix(*layers)
    take: Samples = samples * (peak / np.abs(samples).max())
    return take


def lapping(random: Generator) -> Steps[NDArray[np.int16]]:
    """Make a stereo loop of wavelets. Those that overrun its end wrap round, so it has no seam."""
    loop, time = np.zeros((LAPPING_SECONDS * RATE, 2), np.int16), _time(2)
    for wave in range(LAPPING_WAVES):
        crest = random.uniform(0.4, 0.7)
        share = time * (1 / crest)
        envelope = share * share * np.exp(2 - 2 * share) * np.minimum(time[::-1], 1)
        wash = np.resize(band_noise(random, len(time) // 2, 160, random.uniform(300, 550)), len(time))
        yield
        gulp = bubble(random.uniform(230, 380), 0.035, 0.16) * random.uniform(0.2, 0.6)
        droplets = _droplets(random, 8, crest * 0.6, crest + 0.9, 0.7)
        lap = _mix((0, wash * envelope * 0.3), (crest * 0.8, gulp), *droplets)
        lap = np.tanh(lap * 1.4) / 1.4  # Rounding its rare peaks leaves room to play it louder.
        yield
        start = round((wave + random.uniform(0, 0.6)) / LAPPING_WAVES * len(loop))
        level = LAPPING_LEVEL * FULL_SCALE * random.uniform(0.7, 1)
        for side, gain in enumerate(panned(random.uniform(-0.7, 0.7))):
            samples = (lap * (level * gain)).astype(np.int16)
            fits = min(len(samples), len(loop) - start)
            loop[start : start + fits, side] += samples[:fits]
            loop[: len(samples) - fits, side] += samples[fits:]
        yield
    ceiling, peak = LAPPING_CEILING * FULL_SCALE, max(loop.max(), -loop.min())
    if peak > ceiling:  # About one loop in thirty, in which two crests coincide.
        np.multiply(loop, ceiling / peak, out=loop, casting="unsafe")
    return loop


def panned(pan: float) -> tuple[float, float]:
    """Return left and right gains of constant power, for a pan from -1 to 1."""
    angle = (min(1.0, max(-1.0, pan)) + 1) * math.pi / 4
    return math.cos(angle), math.sin(angle)

import sys
import time
from itertools import pairwise

import numpy as np
import pygame
import pytest

import effects.places.music as music
from effects.audio import compose, musician, synth
from effects.audio.instrument import Instrument
from effects.audio.musician import Musician
from effects.audio.sound import CEILING, LAPPING_CEILING, Sounds
from effects.audio.synth import RATE
from effects.drawing.gradual import Gradual
from game.model.settings import Settings

PLACES = {name: each for name, each in vars(music).items() if isinstance(each, music.Music)}


def take(name, seed=0):
    return Gradual(synth.synthesise(name, np.random.default_rng(seed))).finish()


def pitch(samples):
    return np.abs(np.fft.rfft(samples, RATE)).argmax()


@pytest.fixture
def record(monkeypatch, tmp_path):
    """Plays through SDL's own mixer into a file, and returns the stereo samples from -1 to 1."""
    path = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))

    def run(perform, seconds=0.3):
        sounds = Sounds(mute=False)
        perform(sounds)
        enough = path.stat().st_size + seconds * RATE * 4
        while path.stat().st_size < enough:
            time.sleep(0.01)
        sounds.close()
        return np.fromfile(path, np.int16).reshape(-1, 2) / 32768

    return run


def finish_synthesis(sounds):
    for _ in range(1000):
        sounds.update()


@pytest.mark.parametrize("name", synth.RECIPES)
def test_takes_vary_and_begin_and_end_without_a_click(name):
    samples = take(name)
    assert 0.1 < np.abs(samples).max() < 0.9
    assert max(abs(samples[0]), np.abs(samples[-20:]).max()) < 0.002
    assert abs(samples.mean()) < 0.005
    assert not np.array_equal(samples, take(name, seed=1))


def test_a_bubble_rises_in_pitch():
    samples = synth.bubble(500, decay=0.1, rise=0.1)
    window = RATE // 50
    assert pitch(samples[:window]) == pytest.approx(505, abs=5)
    assert pitch(samples[10 * window : 11 * window]) == pytest.approx(605, abs=5)


def test_noise_keeps_to_its_band():
    power = np.abs(np.fft.rfft(synth.band_noise(np.random.default_rng(0), RATE, 500, 1000))) ** 2
    assert power[250:2000].sum() > 0.85 * power.sum()


def test_the_lapping_fits_under_its_ceiling_and_has_no_seam():
    loop = Gradual(synth.lapping(np.random.default_rng(0))).finish()
    samples = loop / 32768
    assert np.abs(samples).max() < LAPPING_CEILING
    around = np.concatenate([samples[-500:], samples[:500]])
    steps = np.abs(np.diff(around, axis=0)).max(axis=1)
    assert steps[499] < np.delete(steps, 499).max()
    assert around.std() > 0.15 * samples.std()


def test_a_din_does_not_clip(record):
    def din(sounds):
        sounds.set_liveliness(1)
        finish_synthesis(sounds)
        for _ in range(4):
            for name in (*synth.RECIPES, "blast", "blast"):
                sounds.play(name, pan=-1)

    assert 0.1 < np.abs(record(din)).max() < CEILING


def test_a_sound_comes_from_its_side(record):
    left, right = record(lambda sounds: sounds.play("knock", pan=1)).std(axis=0)
    assert right > 3 * left > 0


def test_volume_and_strength_scale_a_sound(record):
    def peak(volume, strength):
        def perform(sounds):
            sounds.set_volumes(volume, 0, 0)
            sounds.play("score", strength)

        return np.abs(record(perform)).max()

    full = peak(1, 1)
    assert peak(0.5, 1) == pytest.approx(full / 2, rel=0.03)
    assert peak(1, 0.25) == pytest.approx(full / 4, rel=0.03)


@pytest.mark.parametrize(("ambience", "heard"), [(1, True), (0, False)])
def test_the_lapping_starts_by_itself(record, ambience, heard):
    def perform(sounds):
        sounds.set_volumes(1, ambience, 0)
        finish_synthesis(sounds)

    assert record(perform, seconds=0.6).any() == heard


def keep_playing(sounds, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        sounds.update()
        time.sleep(0.002)


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def sharpest_corner(samples):
    """A jump of any size shows at three times that size or more, and a tone under 1 kHz at 1% of its own."""
    return np.abs(np.diff(samples, 3, axis=0)).max()


def share_in_scale(mono, record):
    """Of the power, that within a third of a semitone of the scale's notes."""
    power = np.abs(np.fft.rfft(mono, 8 * RATE))[1:] ** 2
    notes = 69 + 12 * np.log2(np.arange(1, len(power) + 1) / 8 / 440)
    scale = [record.pitch(step) % 12 for step in range(5)]
    return (
        power[np.isin(notes.round() % 12, scale) & (abs(notes - notes.round()) < 1 / 3)].sum() / power.sum()
    )


def performed(record, phrase, lively=False):
    steps = Instrument(record).record(phrase, lively=lively)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value.samples / 32768


@pytest.mark.parametrize(
    ("mode", "semitones"),
    [
        (music.Mode.MAJOR, [0, 2, 4, 7, 9, 12]),
        (music.Mode.MINOR, [0, 3, 5, 7, 10, 12]),
        (music.Mode.SUSPENDED, [0, 2, 5, 7, 10, 12]),
        (music.Mode.PLAIN, [0, 2, 5, 7, 9, 12]),
    ],
)
def test_the_modes_are_the_pentatonic_ones(mode, semitones):
    record = music.Music(62, mode, music.Voice.HARP, 60, 4, 2)
    assert [record.pitch(step) - 62 for step in range(6)] == semitones


@pytest.mark.parametrize("place", PLACES)
def test_a_phrase_is_in_key_and_begins_and_ends_in_silence(place):
    record = PLACES[place]
    for samples in (
        performed(record, compose.calm_phrase(record, 1, 0)),
        performed(record, compose.lively_bar(1, 1, 2), lively=True),
    ):
        assert 0.1 < np.abs(samples).max() < 0.3
        assert np.abs(samples[:2]).max() < 0.001 and np.abs(samples[-100:]).max() < 0.0001
        assert share_in_scale(samples[:, 0], record) > 0.9


def test_calm_phrases_differ_leave_room_and_come_home():
    phrases = [compose.calm_phrase(music.SUNNY_POND, 7, number) for number in range(200)]
    assert len({tuple(note.step for note in phrase.notes) for phrase in phrases}) > 180
    assert all(phrase.seconds - phrase.notes[-1].start > 2.5 for phrase in phrases)
    assert all(any(note.step in (0, 5) for note in phrase.notes[-2:]) for phrase in phrases[1::2])


def test_livelier_bars_are_faster_and_fuller():
    bars = [compose.lively_bar(liveliness, 3, 0) for liveliness in (0, 0.25, 0.5, 0.75, 1)]
    assert all(a.seconds > b.seconds and len(a.notes) < len(b.notes) for a, b in pairwise(bars))


@pytest.mark.parametrize("place", ["SUNNY_POND", "GOLDEN_DUSK", "RAIN"])
def test_effects_with_a_pitch_follow_the_key(record, place):
    def perform(sounds):
        sounds.set_music(PLACES[place])
        for name in ("win", "lose", "score"):
            sounds.play(name)

    assert share_in_scale(record(perform, seconds=0.7)[:, 0], PLACES[place]) > 0.85


def test_changes_of_place_and_pace_cross_over_without_a_click(record, monkeypatch):
    # A fixed tune, since the dusk's highest notes have corners as sharp as a faint click.
    monkeypatch.setattr(musician, "Musician", lambda first, _: Musician(first, seed=5))

    def perform(sounds):
        sounds.set_volumes(1, 0, 1)
        sounds.set_music(music.MISTY_MARSH)
        keep_playing(sounds, 1)
        sounds.set_music(music.GOLDEN_DUSK)
        keep_playing(sounds, 1)
        sounds.set_liveliness(0.1)
        keep_playing(sounds, 1)

    samples = record(perform)
    assert np.abs(samples).max() > 0.1
    assert sharpest_corner(samples) < 0.015


def test_a_lively_bar_is_ready_to_start_at_once(record):
    def perform(sounds):
        sounds.set_volumes(1, 0, 1)
        finish_synthesis(sounds)
        sounds.set_paused(True)
        time.sleep(0.3)
        sounds.set_paused(False)
        sounds.set_liveliness(0.1)
        sounds.update()

    assert decibels(record(perform)[-RATE // 10 :]) > -40


def test_the_water_alone_is_loud_enough_and_leaves_room_for_the_music():
    settings, loop = Settings(), Gradual(synth.lapping(np.random.default_rng(1))).finish()
    water = decibels(loop / 32768 * settings.ambience_volume / 100)
    loudest = performed(music.MILL, compose.calm_phrase(music.MILL, 1, 1)) * settings.music_volume / 100
    assert water > -34
    assert 10 * np.log10(10 ** (water / 10) + 10 ** (decibels(loudest) / 10)) < -24


def test_a_pause_is_silent(record):
    def perform(sounds):
        finish_synthesis(sounds)
        sounds.play("win")
        sounds.set_paused(True)
        sounds.play("blast")

    assert not record(perform, seconds=0.5)[-RATE // 5 :].any()


@pytest.mark.parametrize(("mute", "driver"), [(True, "dummy"), (False, "no-such-driver")])
def test_it_works_muted_or_with_no_device(monkeypatch, mute, driver):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    sounds = Sounds(mute)
    sounds.update()
    sounds.play("plop")
    sounds.set_volumes(0.5, 0.5, 0.5)
    sounds.set_music(music.RAIN)
    sounds.set_liveliness(1)
    sounds.set_paused(True)
    assert pygame.mixer.get_init() is None
    sounds.close()


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_alsa_says_nothing_about_a_missing_device_and_standard_error_still_works(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no-such-device")
    Sounds(mute=False).close()
    assert capfd.readouterr().err == ""
    with pytest.raises(pygame.error):
        pygame.mixer.init()
    assert "ALSA" in capfd.readouterr().err

"""The effects, the lapping and the music: as they are synthesised, and as they leave the mixer."""

import sys
import time
from itertools import pairwise

import numpy as np
import pygame
import pytest
from scipy import signal

import effects.places.music as music
from effects.audio import compose, sound, synth
from effects.audio.instrument import Instrument
from effects.audio.sound import BUFFER, CEILING, Sounds
from effects.audio.synth import LAPPING_CEILING, RATE
from effects.drawing.gradual import Gradual
from game.model.settings import Settings
from tests.effects.tape import Tape

FAINT_CLICK = 0.0075  # of full scale
CLICKLESS = 0.0065  # A fade moves in steps of up to 2/128 of the music, which peaks at about 0.4.
PLACES = {name: each for name, each in vars(music).items() if isinstance(each, music.Music)}


def take(name, seed=0):
    return Gradual(synth.synthesise(name, np.random.default_rng(seed))).finish()


def lapping(seed=0):
    return Gradual(synth.lapping(np.random.default_rng(seed))).finish() / 32768


def pitch(samples):
    return np.abs(np.fft.rfft(samples, RATE)).argmax()


@pytest.fixture
def record(monkeypatch, tmp_path):
    """Plays through SDL's own mixer into a file, and returns the stereo samples from -1 to 1."""
    path = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "4")  # milliseconds to a buffer: four times as fast as life
    monkeypatch.setattr(sound, "SYNTHESIS_SECONDS", 60)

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
    """Make the effects, the lapping and a first phrase, and then one of each kind to follow it."""
    for _ in range(3):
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


def test_lapping_that_would_pass_its_ceiling_is_turned_down_and_not_clipped(monkeypatch):
    monkeypatch.setattr(synth, "LAPPING_LEVEL", 2 * synth.LAPPING_LEVEL)
    levels = np.abs(lapping())
    assert 0.99 * LAPPING_CEILING < levels.max() < LAPPING_CEILING
    assert (levels == levels.max()).sum() < 3


def test_the_lapping_fits_under_its_ceiling_and_has_no_seam():
    samples = lapping()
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


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def greatest_jump(samples):
    """Return the size of the greatest jump, by what it leaves above the highest partial of any note."""
    taps = signal.firwin(255, 0.47 * RATE, pass_zero=False, window=("kaiser", 9), fs=RATE)
    above = signal.oaconvolve(samples, taps[:, None], mode="valid", axes=0)
    return np.abs(above).max() / np.abs(np.cumsum(taps)).max()


def share_in_scale(mono, record):
    """Of the power, that within a third of a semitone of the scale's notes."""
    power = np.abs(np.fft.rfft(mono, 8 * RATE))[1:] ** 2
    notes = 69 + 12 * np.log2(np.arange(1, len(power) + 1) / 8 / 440)
    scale = [record.pitch(step) % 12 for step in range(5)]
    return (
        power[np.isin(notes.round() % 12, scale) & (abs(notes - notes.round()) < 1 / 3)].sum() / power.sum()
    )


def performed(record, phrase, lively=False):
    return Gradual(Instrument(record).record(phrase, lively=lively)).finish().samples / 32768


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

    assert share_in_scale(np.trim_zeros(record(perform, seconds=0.7)[:, 0]), PLACES[place]) > 0.85


@pytest.mark.parametrize(("seed", "places"), list(enumerate(pairwise([*PLACES, "SUNNY_POND"])))[::2])
def test_changes_of_place_and_pace_cross_over_without_a_click(monkeypatch, seed, places):
    tape = Tape(monkeypatch, PLACES[places[0]], seed)
    musician = tape.musician
    tape.run(0.5)
    for change, wish, seconds in (
        (musician.set_music, PLACES[places[1]], 1),
        (musician.set_liveliness, 1, 2),
        (musician.set_liveliness, 0, 1.3),
    ):
        assert tape.buffers[-1].any(), "there is nothing to cut off"
        change(wish, tape.now)
        tape.run(seconds)
    assert np.abs(tape.samples).max() > 0.1
    assert greatest_jump(tape.samples) < CLICKLESS


@pytest.mark.parametrize("dropped", [None, 40, BUFFER], ids=["cut off", "40 dropped", "a buffer dropped"])
def test_a_faint_click_in_the_music_would_be_noticed(dropped):
    clean = performed(music.GOLDEN_DUSK, compose.lively_bar(1, 0, 0), lively=True)[:, :1]
    instead = np.roll(clean, -dropped) if dropped else np.zeros_like(clean)
    jumps = np.abs(instead - clean)[: -2 * BUFFER, 0]
    crests = BUFFER + signal.find_peaks(jumps[BUFFER:], height=FAINT_CLICK)[0]
    at = crests[jumps[crests].argmin()]
    assert jumps[at] < 1.05 * FAINT_CLICK
    assert greatest_jump(clean) < CLICKLESS < greatest_jump(np.concatenate([clean[:at], instead[at:]]))


def test_a_lively_bar_is_ready_to_start_at_once(record, monkeypatch):
    def perform(sounds):
        sounds.set_volumes(1, 0, 1)
        finish_synthesis(sounds)
        pygame.mixer.stop()
        monkeypatch.setattr(sound, "SYNTHESIS_SECONDS", 0)
        sounds.set_liveliness(0.1)
        sounds.update()
        assert pygame.mixer.get_busy()

    assert np.abs(record(perform)).max() > 0.1


def test_the_water_alone_is_loud_enough_and_leaves_room_for_the_music():
    settings = Settings()
    water = decibels(lapping() * settings.ambience_volume / 100)
    loudest = performed(music.MILL, compose.calm_phrase(music.MILL, 1, 1)) * settings.music_volume / 100
    assert water > -34
    assert 10 * np.log10(10 ** (water / 10) + 10 ** (decibels(loudest) / 10)) < -24


def test_a_pause_is_silent(record):
    def perform(sounds):
        finish_synthesis(sounds)
        sounds.play("win")
        sounds.set_paused(True)
        sounds.play("blast")

    assert not record(perform, seconds=1)[-RATE // 5 :].any()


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

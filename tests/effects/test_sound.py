import time

import numpy as np
import pygame
import pytest

from effects.audio import synth
from effects.audio.sound import Sounds
from effects.audio.synth import RATE


def take(name, seed=0):
    takes = []
    list(synth.synthesise(name, np.random.default_rng(seed), takes))
    return takes[0]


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


def test_the_lapping_is_quiet_and_has_no_seam():
    loop = np.zeros((synth.LAPPING_SECONDS * RATE, 2), np.int16)
    list(synth.lapping(np.random.default_rng(0), loop))
    samples = loop / 32768
    assert np.abs(samples).max() < 0.12
    around = np.concatenate([samples[-500:], samples[:500]])
    steps = np.abs(np.diff(around, axis=0)).max(axis=1)
    assert steps[499] < np.delete(steps, 499).max()
    assert around.std() > 0.15 * samples.std()


def test_a_din_does_not_clip(record):
    def din(sounds):
        for _ in range(4):
            for name in (*synth.RECIPES, "blast", "blast"):
                sounds.play(name, pan=-1)

    assert 0.1 < np.abs(record(din)).max() < 0.87


def test_a_sound_comes_from_its_side(record):
    left, right = record(lambda sounds: sounds.play("knock", pan=1)).std(axis=0)
    assert right > 3 * left > 0


def test_volume_and_strength_scale_a_sound(record):
    def peak(volume, strength):
        def perform(sounds):
            sounds.set_volumes(volume, 0)
            sounds.play("score", strength)

        return np.abs(record(perform)).max()

    full = peak(1, 1)
    assert peak(0.5, 1) == pytest.approx(full / 2, rel=0.03)
    assert peak(1, 0.25) == pytest.approx(full / 4, rel=0.03)


@pytest.mark.parametrize(("ambience", "heard"), [(1, True), (0, False)])
def test_the_lapping_starts_by_itself(record, ambience, heard):
    def perform(sounds):
        sounds.set_volumes(1, ambience)
        finish_synthesis(sounds)

    assert record(perform, seconds=0.6).any() == heard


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
    sounds.set_volumes(0.5, 0.5)
    sounds.set_paused(True)
    assert pygame.mixer.get_init() is None
    sounds.close()

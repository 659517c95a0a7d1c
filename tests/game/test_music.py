"""The music as the game plays it through the mixer."""

from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from effects.audio import sound


@pytest.fixture
def music_begins(monkeypatch):
    """Give a function that says whether music begins in a player's next frame, so many seconds later."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now, perf_counter=lambda: 0)
    monkeypatch.setattr(sound, "time", clock)
    sounds = sound.Sounds(mute=False)

    def begins(player, after=0):
        muted, player.app.sounds = player.app.sounds, sounds
        pygame.mixer.stop()
        for seconds in (0, after):
            clock.now += seconds
            player.send()
        player.app.sounds = muted
        channels = range(1, pygame.mixer.get_num_channels())  # The first is the lapping's.
        return any(pygame.mixer.Channel(each).get_busy() for each in channels)

    yield begins
    sounds.close()


def test_the_music_is_lively_from_the_start_of_a_rush_and_follows_the_combo(player, music_begins):
    player.choose("Rush")
    assert music_begins(player, after=1)
    assert not music_begins(player), "a calm phrase is followed by a rest"
    rising = [player.scene.liveliness]
    player.choose("Start")
    assert music_begins(player)
    rising.append(player.scene.liveliness)
    for _ in range(2):
        player.solve()
        player.wait(1)
        rising.append(player.scene.liveliness)
    assert all(before < after for before, after in pairwise(rising))
    player.keys("esc")
    assert rising[0] == player.scene.liveliness == 0


def test_the_music_has_a_volume_of_its_own_which_is_kept(start_game, music_begins):
    player = start_game()
    player.choose("Settings")
    slider = player.control("Music").rect
    player.drag(slider.move(slider.width // 4, 0).center, slider.midleft)
    player = start_game()
    assert not music_begins(player, after=1)
    assert (player.app.settings.effects_volume, player.app.settings.ambience_volume) == (80, 50)
    player.change_settings(music_volume=60)
    assert music_begins(player)

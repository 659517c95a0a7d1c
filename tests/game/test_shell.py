import os
from types import SimpleNamespace

import pygame

from effects.audio.sound import Sounds
from effects.drawing.sprite_cache import cached_sprite
from game.shell import display, placement, sdl


def test_the_rain_stops_when_the_game_recovers_from_an_error(player):
    player.keys("p", "r")
    assert player.app.stage.raining
    player.app.start_over("Something went wrong.")
    assert not player.app.stage.raining


def test_a_small_window_keeps_fewer_sprites_than_a_large_one(start_game):
    @cached_sprite
    def megabyte(number):
        return pygame.Surface((500, 500))

    def keeps_twelve():
        first, *_ = map(megabyte, range(12))
        return megabyte(0) is first

    cached_sprite.fit_to((1920, 1080))
    assert keeps_twelve()
    start_game().wait(0.5)
    assert not keeps_twelve()


def test_the_game_is_silent_without_the_focus(player):
    player.app.sounds = sounds = Sounds(mute=False)
    heard = []
    for change in (pygame.WINDOWFOCUSLOST, pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED):
        player.send(pygame.Event(change))
        pygame.mixer.stop()
        sounds.play("blast")
        heard.append(pygame.mixer.get_busy())
    sounds.close()
    assert heard == [False, False, True]


def test_full_screen_below_a_macbooks_notch_is_noticed_and_not_saved_as_the_windows_size(player, monkeypatch):
    monkeypatch.setattr(placement, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(sdl, "bounds", lambda _: pygame.Rect(0, 0, 1728, 1117))
    monkeypatch.setattr(sdl, "usable_bounds", lambda _: pygame.Rect(0, 37, 1728, 1080))
    monkeypatch.setattr(display, "set_fullscreen", lambda *_: None)
    place, seen = placement.Placement(player.app.store, (800, 600), fullscreen=False), []
    for size in ((1728, 1052), (900, 700), (1728, 1084)):
        window = SimpleNamespace(id=player.app.window.id, position=(0, 80), size=size)
        place.follow(window, 1)
        seen.append((place.fullscreen, place.rect.size))
    assert seen == [(False, (1728, 1052)), (False, (900, 700)), (True, (900, 700))]


def test_ctrl_click_is_a_right_click_on_a_mac(player):
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"

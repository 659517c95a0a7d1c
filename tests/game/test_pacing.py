import math

import pygame
import pytest

from game.shell.pacing import Pacer, pictures_to_a_frame


def frames_in_each_second(hertz, *, driver_waits=False, vsync=False, watched=True, hidden=False):
    pacer, now, counts = Pacer(0.0), 0.0, [0] * 6
    while now < len(counts):
        counts[int(now)] += 1
        now += 0.003
        if driver_waits:
            now = math.ceil(now * hertz) / hertz
        now += pacer.pause(now, 1 / hertz, vsync=vsync, watched=watched, hidden=hidden)
    return counts


@pytest.mark.parametrize("hertz", [60, 120, 144])
def test_frames_follow_the_display_with_vsync_or_without(hertz):
    assert frames_in_each_second(hertz, vsync=True, driver_waits=True) == pytest.approx([hertz] * 6, abs=1)
    assert frames_in_each_second(hertz) == pytest.approx([hertz] * 6, abs=1)
    assert frames_in_each_second(hertz, vsync=True) == pytest.approx([hertz] * 6, rel=0.07)


def test_a_fast_display_shows_each_frame_a_whole_number_of_times():
    rates = {30: 30, 59: 59, 60: 60, 75: 75, 119: 59.5, 120: 60, 144: 72, 240: 60, 360: 60}
    assert {hertz: hertz / pictures_to_a_frame(hertz) for hertz in rates} == rates


def test_an_unwatched_game_slows_down_after_a_few_seconds():
    assert frames_in_each_second(60, watched=False) == pytest.approx([60] * 3 + [15] * 3, abs=2)
    assert max(frames_in_each_second(60, hidden=True)) <= 6


@pytest.mark.parametrize("event", [pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED])
def test_out_of_sight_nothing_is_drawn(player, event):
    surface = player.app.window.get_surface()
    surface.fill("black")
    player.send(pygame.Event(event))
    assert not pygame.surfarray.array3d(surface).any()
    player.send(pygame.Event(pygame.WINDOWSHOWN))
    assert pygame.surfarray.array3d(surface).any()

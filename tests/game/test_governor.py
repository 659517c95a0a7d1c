import math
from itertools import groupby, pairwise

import pytest

from effects.quality import Quality
from effects.water.grid import Grid
from game.shell.governor import Frame, Governor


def taking(seconds):
    return Frame(seconds, max(seconds, 1 / 60))


def levels(frame_times):
    governor = Governor()
    return [quality for quality, _ in groupby(map(governor.observe, map(taking, frame_times)))]


def test_stalls_and_short_slow_spells_are_ignored():
    assert levels(([0.01] * 200 + [2.0] + [0.03] * 60) * 10) == [Quality.HIGH]


def test_a_slow_machine_steps_down_one_level_at_a_time():
    assert levels([0.03] * 1000) == [Quality.HIGH, Quality.MEDIUM, Quality.LOW]


def changes(cost, frames):
    """The frames at which the quality changes, on a machine whose frames cost so much at each."""
    governor = Governor()
    seen = [governor.observe(taking(cost[governor.quality])) for _ in range(frames)]
    return [frame for frame in range(1, frames) if seen[frame] != seen[frame - 1]]


@pytest.mark.parametrize("timer_works", [True, False])
@pytest.mark.parametrize(("at_high", "playable"), [(0.026, Quality.MEDIUM), (0.06, Quality.LOW)])
def test_a_slow_gpu_reaches_a_playable_level_in_about_three_seconds(at_high, playable, timer_works):
    governor, seconds = Governor(), 0
    while seconds < 3.3:
        cost = at_high / 2 ** list(Quality).index(governor.quality)
        interval = math.ceil(cost * 60) / 60
        governor.observe(Frame(cost if timer_works else 0.002, interval))
        seconds += interval
    assert governor.quality is playable


def test_a_level_that_is_just_fast_enough_is_kept():
    assert len(changes({Quality.HIGH: 0.02, Quality.MEDIUM: 0.012}, 20_000)) == 1


def test_quality_returns_after_a_busy_spell():
    high, medium, low = Quality
    assert levels([0.03] * 1000 + [0.005] * 1300) == [high, medium, low, medium, high]


def test_a_step_up_that_does_not_hold_is_tried_ever_more_seldom():
    an_hour = 60 * 60 * 60
    tries = changes({Quality.HIGH: 0.02, Quality.MEDIUM: 0.005}, an_hour)[1::2]
    assert 2 <= len(tries) <= 5
    assert all(later > 3 * earlier for earlier, later in pairwise(tries))


def test_high_quality_shades_960_by_540_at_1080p_and_at_4k():
    assert [Grid.fit((1920, 1080), quality).texel for quality in Quality] == [2, 3, 4]
    assert Grid.fit((3840, 2160), Quality.HIGH).texel == 4

from itertools import groupby, pairwise

from effects.quality import Governor, Quality
from effects.water.grid import Grid


def levels(frame_times):
    governor = Governor()
    return [quality for quality, _ in groupby(map(governor.observe, frame_times))]


def test_stalls_and_short_slow_spells_are_ignored():
    assert levels(([0.01] * 200 + [2.0] + [0.03] * 60) * 10) == [Quality.HIGH]


def test_a_slow_machine_steps_down_one_level_at_a_time():
    assert levels([0.03] * 1000) == [Quality.HIGH, Quality.MEDIUM, Quality.LOW]


def changes(cost, frames):
    """The frames at which the quality changes, on a machine whose frames cost so much at each."""
    governor = Governor()
    seen = [governor.observe(cost[governor.quality]) for _ in range(frames)]
    return [frame for frame in range(1, frames) if seen[frame] != seen[frame - 1]]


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

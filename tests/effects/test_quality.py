from itertools import groupby

from effects.quality import Governor, Quality
from effects.water.grid import Grid


def levels(frame_times):
    governor = Governor()
    return [quality for quality, _ in groupby(map(governor.observe, frame_times))]


def test_stalls_and_short_slow_spells_are_ignored():
    assert levels(([0.01] * 200 + [2.0] + [0.03] * 60) * 10) == [Quality.HIGH]


def test_a_slow_machine_steps_down_one_level_at_a_time():
    assert levels([0.03] * 1000) == [Quality.HIGH, Quality.MEDIUM, Quality.LOW]


def test_a_level_that_is_fast_enough_is_kept():
    governor, seen = Governor(), [Quality.HIGH]
    for _ in range(5000):
        seen.append(governor.observe(0.02 if seen[-1] is Quality.HIGH else 0.005))
    assert [quality for quality, _ in groupby(seen)] == [Quality.HIGH, Quality.MEDIUM]


def test_high_quality_shades_960_by_540_at_1080p_and_at_4k():
    assert [Grid.fit((1920, 1080), quality).texel for quality in Quality] == [2, 3, 4]
    assert Grid.fit((3840, 2160), Quality.HIGH).texel == 4

"""Whatever is done in each frame comes out the same at every frame rate."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from pygame import Vector2

from effects.places import POND
from effects.places.place import Life
from effects.quality import Quality
from effects.scenery import Body
from effects.stage import Stage
from game.boards.logs.hold import Hold
from game.boards.logs.motion import Spring
from levels.logs import from_code

pytestmark = pytest.mark.parametrize("hertz", [30, 144, 240])


def hand(seconds):
    return 150 + 280 * seconds, 300 + 40 * math.sin(2 * seconds)


def stirring(stage, before, now):
    stage.stir(hand(before), hand(now))


def dragging(stage, before, now):
    (x, y), velocity = hand(now), (280, 0)
    stage.set_bodies([Body("log", (x, y), (60, 24))])
    stage.bow_wave((x + 60, y - 24), (x + 60, y + 24), velocity, now - before)


def blasting(stage, before, now):
    if before == 0:
        stage.raining = True
        stage.blast((400, 300), 60)


def living(stage, before, now):
    if before == 0:
        stage.set_place(replace(POND, life=Life(koi=2, ducks=2, ducklings=1, lanterns=1)))


@cache
def after(act, hertz, seconds):
    stage = Stage((800, 600), Quality.LOW)
    if act is dragging:
        dragging(stage, 0, 0)
    stage.update(1 / 60)
    for frame in range(round(seconds * hertz)):
        act(stage, frame / hertz, (frame + 1) / hertz)
        stage.update(1 / hertz)
    return stage


@pytest.mark.parametrize("act", [stirring, dragging])
def test_a_wake_and_its_foam(act, hertz):
    ours, usual = (after(act, rate, 1.5)._water for rate in (hertz, 60))
    assert np.abs(usual.height).max() > 0.3
    assert np.linalg.norm(ours.height - usual.height) < 0.03 * np.linalg.norm(usual.height)
    assert len(ours.foam.all) == pytest.approx(len(usual.foam.all), rel=0.05)
    assert len(usual.foam.all) > 20  # so that 5% is at least one fleck


def test_the_spray_of_a_bow(hertz):
    ours, usual = (len(after(dragging, rate, 1.5)._spray.swarm(0).looks) for rate in (hertz, 60))
    assert ours == pytest.approx(usual, abs=3)


def test_the_spray_and_waves_of_a_blast_in_the_rain(hertz):
    ours, usual = (after(blasting, rate, 0.5) for rate in (hertz, 60))
    assert np.array_equal(ours._spray.swarm(0).centres, usual._spray.swarm(0).centres)
    assert np.allclose(ours._water.height, usual._water.height, atol=1e-4)


def test_creatures_and_leaves(hertz):
    def places(stage):
        company = stage._surroundings.company
        return [
            tuple(each.at)
            for each in (*company.fish, *company.ducks, *company.lanterns, *stage._flotsam._leaves)
        ]

    ours, usual = (places(after(living, rate, 1.5)) for rate in (hertz, 60))
    assert len(usual) > 8
    assert ours == usual


def test_a_log_in_the_hand(hertz):
    def pulled(rate):
        position, spring = from_code("11------ -------x"), Spring()
        hold = Hold(position, position.logs[0], spring, Vector2())
        for frame in range(1, rate // 2 + 1):
            hold.pull_to(Vector2(4 * frame / rate, 0))
            hold.update(1 / rate)
        hold.pull_to(Vector2(2 + 4 / rate, 0))
        return spring.offset.x, hold.hand_speed

    assert pulled(hertz) == pytest.approx(pulled(60), rel=0.04)

"""Currents and eddies, and what they carry."""

from dataclasses import replace

import numpy as np
import pytest

from effects.places import MILL, POND
from effects.places.place import Life, Weather
from effects.quality import Quality
from effects.scenery import Body, Scenery, Stream
from effects.stage import Stage
from effects.water.grid import Grid
from effects.water.water import Water
from tests.effects.stages import run

SIZE = (960, 720)


def flow_of(scenery, size=SIZE):
    """Return a function that gives velocities in pixels a second."""
    flow = Water(Grid.fit(size, Quality.MEDIUM), scenery).flow
    flow.work()
    return lambda places: 60 * flow.at(np.array(places, np.complex64).ravel())


def stage_with(scenery, place=None):
    stage = Stage(SIZE, Quality.LOW)
    stage.set_scenery(scenery)
    stage.set_place(place or replace(POND, life=Life(), weather=Weather()))
    return stage, stage._water


@pytest.mark.parametrize(("size", "current"), [(SIZE, 60), (SIZE[::-1], 36 + 48j)])
def test_a_current_goes_round_an_island_as_round_a_cylinder(size, current):
    centre, radius = complex(*size) / 2, 70
    scenery = Scenery(islands=((centre.real, centre.imag, radius),), current=(current.real, current.imag))
    around = 2 * radius * np.exp(1j * np.linspace(0, 6, 12))
    theory = current - np.conj(current) * (radius / np.conj(around)) ** 2
    flow = flow_of(scenery, size)
    assert np.abs(flow(centre + around) - theory).max() < 0.12 * abs(current)
    assert flow([centre]) == 0


def test_a_river_runs_faster_where_it_is_narrower_and_carries_as_much():
    left = ((0, 0), (280, 0), (280, 200), (380, 360), (280, 520), (280, 720), (0, 720))
    flow = flow_of(Scenery(banks=(left, tuple((960 - x, y) for x, y in left)), current=(0, 60)))
    wide, narrow = (flow(np.arange(960) + 1j * y).imag for y in (60, 360))
    assert narrow.sum() == pytest.approx(wide.sum(), rel=0.05)
    assert narrow[480] > 1.5 * wide[480] > 45


def test_a_stream_flows_where_the_scene_says_and_foam_runs_along_it():
    scenery = Scenery(streams=(Stream((200, 300), (800, 300), 60, 90),))
    inside, outside = flow_of(scenery)([500 + 300j, 500 + 500j])
    assert inside == pytest.approx(90, abs=14)
    assert abs(outside) < 12
    stage, water = stage_with(scenery)
    run(stage, 240)
    foam = water.foam.all
    assert len(foam) > 20
    assert np.median(np.abs(foam["at"].imag - 300)) < 30
    assert np.median(foam["velocity"].real) * 60 > 50


def test_the_current_carries_leaves_and_petals():
    stage, water = stage_with(Scenery(current=(0, 90)), replace(POND, life=Life(), weather=Weather(leaves=3)))
    stage.celebrate((200, 100, 500, 200))
    run(stage, 150)
    leaf = max(stage._flotsam._leaves, key=lambda leaf: leaf.life)
    before = leaf.at.y
    run(stage, 20)
    assert leaf.at.y - before == pytest.approx(30, abs=4)
    assert np.median(water.debris.all["velocity"].imag) * 60 == pytest.approx(90, abs=4)


def test_the_mill_drives_foam_away_from_its_wheel():
    stage, water = stage_with(Scenery(), replace(MILL, life=Life()))
    run(stage, 300)
    foam = water.foam.all
    downstream = foam[foam["at"].real > 260]
    assert len(downstream) > 15
    assert np.median(downstream["velocity"].real) * 60 > 40


def log_sailing(stage, frame):
    stage.set_bodies([Body(1, (200 + 5 * frame, 360), (70, 28))])


def hand_stirring(stage, frame):
    stage.stir((200 + 5 * frame, 360), (205 + 5 * frame, 360))


def mine_going_off(stage, frame):
    if frame == 50:
        stage.blast((400, 360), 67)


@pytest.mark.parametrize("act", [log_sailing, hand_stirring, mine_going_off])
def test_foam_rides_eddies_that_turn_both_ways_and_spreads_and_is_gone(act):
    stage, water = stage_with(Scenery())
    for frame in range(60):
        act(stage, frame)
        run(stage, 1)
    ring = 6 * np.exp(1j * np.linspace(0, 2 * np.pi, 8, endpoint=False))
    turning = [
        (water.flow.at((centre + ring).astype(np.complex64)) / ring).imag.mean()
        for centre in water.flow.centres
    ]
    assert min(turning) < -0.01 < 0.01 < max(turning)
    first = water.foam.all.copy()
    run(stage, 40)
    later = water.foam.all[water.foam.all["born"] <= first["born"].max()]
    assert later["at"].imag.std() > 1.1 * first["at"].imag.std()
    for _ in range(33):
        if len(water.foam.all) or len(water.flow.centres):
            run(stage, 10)
    assert (len(water.foam.all), len(water.flow.centres)) == (0, 0)


def test_a_hovering_pointer_leaves_no_foam():
    stage, water = stage_with(Scenery())
    for frame in range(20):
        stage.stir((40 * frame, 360), (40 * frame + 40, 360), 0.15)
        run(stage, 1)
    assert water.height.any()
    assert not len(water.foam.all)


@pytest.mark.parametrize(("event", "breaks"), [(Stage.blast, True), (Stage.splash, False)])
def test_a_blasts_wave_breaks_on_the_shore_and_a_splashs_does_not(event, breaks):
    stage, water = stage_with(Scenery(banks=(((760, 0), (960, 0), (960, 720), (760, 720)),)))
    event(stage, (400, 360), 67)
    at_the_shore = 0
    for _ in range(22):
        run(stage, 10)
        at_the_shore = max(at_the_shore, (water.foam.all["at"].real > 730).sum())
    assert (at_the_shore > 20) if breaks else (at_the_shore == 0)

"""The stage as the game sees it: through its picture and its sway."""

from functools import cache

import numpy as np
import pygame
import pytest
from scipy import ndimage

from effects.quality import Quality
from effects.render.cpu import facing
from effects.render.cpu.renderer import CpuRenderer
from effects.scenery import Body, Scenery
from effects.stage import Stage
from effects.water.basin import SHADOW_OFFSET
from effects.water.water import GRAVITY
from tests.effects.stages import picture, rocking, run, thumbnail

SIZE = (800, 600)
MIDDLE = (400, 300)


def small_stage(calm=False):
    """A `calm` stage has no idle drips, so only the swell rocks it."""
    stage = Stage(SIZE, Quality.MEDIUM)
    stage.calm = calm
    return stage


@cache
def idle_rocking(point, frames):
    return rocking(small_stage(calm=True), point, frames)


def effect_of(act, frames, size=SIZE, quality=Quality.MEDIUM):
    """How much brighter each pixel is than on a twin stage that was left alone."""
    stage, twin = Stage(size, quality), Stage(size, quality)
    act(stage)
    run(stage, frames)
    run(twin, frames)
    return (picture(stage, size) - picture(twin, size)).mean(axis=2)


@pytest.mark.parametrize(
    ("size", "quality"),
    [
        ((800, 600), Quality.HIGH),
        ((1367, 769), Quality.LOW),
        ((1080, 1920), Quality.HIGH),
        ((3440, 1440), Quality.MEDIUM),
        ((3840, 2160), Quality.HIGH),
        ((40, 3), Quality.HIGH),
    ],
)
def test_water_fills_any_window(size, quality):
    stage = Stage((40, 30), Quality.LOW)
    stage.configure(size, quality)
    stage.update(1 / 60)
    surface = pygame.Surface(size, depth=32)
    stage.draw_water(surface)
    assert pygame.surfarray.pixels_green(surface).min() > 20


def test_a_surface_of_another_size_is_refused():
    with pytest.raises(ValueError, match="configured for"):
        small_stage().draw_water(pygame.Surface((10, 10), depth=32))


@pytest.mark.parametrize(("size", "quality"), [((800, 600), Quality.HIGH), ((1920, 1080), Quality.MEDIUM)])
def test_rings_show_in_every_direction_and_scale_with_the_window(size, quality):
    x, y = size[0] // 2, size[1] // 2
    change = np.abs(effect_of(lambda stage: stage.ripple((x, y)), 70, size, quality))
    radii = np.arange(size[1] // 3)
    for angle in np.arange(8) * np.pi / 4:
        ray = change[(y + radii * np.sin(angle)).astype(int), (x + radii * np.cos(angle)).astype(int)]
        assert ray.max() > 12
        # Waves of length λ are found at t·√(gλ / 8π), and a stone's steepest are 15 to 70 design units long.
        nearest, furthest = (70 * np.sqrt(GRAVITY * length / 8 / np.pi) for length in (15, 70))
        assert nearest < np.average(radii, weights=ray**2) * 720 / size[1] < furthest


@pytest.mark.parametrize("qualities", [(Quality.HIGH, Quality.LOW), (Quality.LOW, Quality.HIGH)])
def test_a_change_of_quality_keeps_the_waves_the_foam_and_the_bed(qualities):
    size = (1920, 1080)
    stage, twin = Stage(size, qualities[0]), Stage(size, qualities[0])
    for each in (stage, twin):
        each.blast((900, 500), 100)
        run(each, 50)
    stage.configure(size, qualities[1])
    run(stage, 10)
    run(twin, 10)
    points = [(x, y) for x in range(740, 1060, 16) for y in range(340, 660, 16)]
    assert np.corrcoef(np.ravel(stage.sway(points)), np.ravel(twin.sway(points)))[0, 1] > 0.7
    ours, theirs = (thumbnail(picture(each, size), 40) for each in (stage, twin))
    assert np.abs(ours - theirs).mean() < 4
    assert np.abs(ours - theirs)[10:15, 20:25].mean() < 15


def test_strong_ripples_throw_light_on_the_bed_below_and_to_the_right(monkeypatch):
    def effect():
        with_rings, without = (pygame.Surface(SIZE, depth=32) for _ in range(2))
        stage.draw_water(CpuRenderer(with_rings))
        twin.draw_water(CpuRenderer(without))
        ours, theirs = (pygame.surfarray.array3d(each).mean(axis=2).T for each in (with_rings, without))
        return ours - theirs

    stage, twin = Stage(SIZE, Quality.HIGH), Stage(SIZE, Quality.HIGH)
    stage.ripple(MIDDLE, 1.5)
    run(stage, 40)
    run(twin, 40)
    with_light = effect()
    monkeypatch.setattr(facing, "STRONGEST_FOCUS", facing.FAINTEST_FOCUS)
    light = with_light - effect()
    assert (light > 5).sum() > 1000
    middle = ndimage.center_of_mass(light)[::-1]
    assert middle == pytest.approx(np.add(MIDDLE, np.multiply(SHADOW_OFFSET, 600 / 720)), abs=5)


def test_idle_water_keeps_moving():
    stage = small_stage()
    before = picture(stage, SIZE)
    tilts = rocking(stage, MIDDLE, 180)
    assert 0.2 < np.ptp(tilts) < 5
    assert np.abs(picture(stage, SIZE) - before).mean() > 3


def test_a_blast_rocks_what_floats_and_shakes_briefly():
    stage = small_stage()
    idle = np.abs(rocking(stage, (480, 300), 120)).max()
    stage.blast(MIDDLE, 60)
    stage.update(1 / 60)
    assert stage.shake != (0, 0)
    assert np.abs(rocking(stage, (480, 300), 120)).max() > 2 * idle
    assert stage.shake == (0, 0)


@pytest.mark.parametrize("calm", [False, True])
def test_calm_water_has_no_flash_and_no_shake(calm):
    stage = small_stage(calm)
    stage.blast(MIDDLE, 60)
    stage.update(1 / 60)
    red, _, blue = picture(stage, SIZE)[230:370, 330:470].transpose(2, 0, 1)
    assert ((red > blue + 40).mean() < 0.05) == calm
    assert (stage.shake == (0, 0)) == calm


def test_constant_blasts_leave_the_water_finite_and_it_settles():
    stage = small_stage()
    stage.raining = True
    for frame in range(240):
        stage.blast((400 + frame % 7, 300), 80)
        stage.update(1 / 60)
    points = [(x, y) for x in range(0, 800, 20) for y in range(0, 600, 20)]
    assert np.isfinite(stage.sway(points)).all()
    stage.raining = False
    run(stage, 1100)
    assert np.abs(stage.sway(points))[:, 2].mean() < 1.2


def test_a_body_casts_its_shadow_down_and_right():
    change = effect_of(lambda stage: stage.set_bodies([Body(1, MIDDLE, (40, 40), solid=False)]), 2)
    rows, columns = np.nonzero(change < -10)
    assert columns.mean() > 404
    assert rows.mean() > 304
    assert change.max() < 3


def test_only_a_body_that_sails_makes_waves():
    def disturbance(places):
        stage = small_stage(calm=True)
        for key, x in places:
            stage.set_bodies([Body(key, (x, 300), (50, 20))])
            run(stage, 1)
        return np.abs(rocking(stage, (400, 370), 60) - idle_rocking((400, 370), 85)[len(places) :][:60]).max()

    assert disturbance([(x, x) for x in range(300, 500, 8)]) == 0
    assert disturbance([("log", 400), ("log", 700)]) == 0
    assert disturbance([("log", x) for x in range(300, 500, 8)]) > 0.3


def test_land_and_resting_logs_shelter_the_water_behind_them():
    def felt(bodies=(), **land):
        stage = small_stage(calm=True)
        stage.set_scenery(Scenery(**land))
        stage.set_bodies(bodies)
        run(stage, 30)
        stage.ripple((330, 300), 0.3)
        return np.abs(rocking(stage, (470, 300), 150) - idle_rocking((470, 300), 180)[30:]).max()

    open_water = felt()
    assert felt([Body(1, MIDDLE, (15, 200), solid=False)]) == open_water
    assert felt([Body(1, MIDDLE, (15, 200))]) < 0.05 * open_water
    assert felt(banks=(((385, 0), (415, 0), (415, 600), (385, 600)),)) < 0.05 * open_water
    assert felt(islands=((400, 300, 45),)) < 0.5 * open_water


def test_waves_die_away_in_reeds():
    def felt(scenery):
        stage = small_stage(calm=True)
        stage.set_scenery(scenery)
        stage.splash((310, 300), 50)
        return np.std(rocking(stage, (470, 300), 180) - idle_rocking((470, 300), 180))

    assert felt(Scenery(reeds=((*MIDDLE, 45),))) < 0.3 * felt(Scenery())


def test_a_blasts_wave_rocks_the_far_side_of_a_board_and_then_it_is_calm_again():
    stage, twin = small_stage(), small_stage()
    for each in (stage, twin):
        each.set_scenery(Scenery(quiet=(150, 50, 500, 500), paving=(8, 8)))
    stage.blast((180, 80), 62)
    far = np.abs(rocking(stage, (560, 520), 600) - rocking(twin, (560, 520), 600))
    assert far[:60].max() < 0.3
    assert far.max() > 2
    assert far[-120:].max() < 0.3


def test_the_board_is_darker_and_a_shore_is_paler():
    scenery = Scenery(islands=((650, 300, 50),), quiet=(150, 150, 300, 300))
    change = effect_of(lambda stage: stage.set_scenery(scenery), 0)
    assert change[200:400, 200:400].mean() < -10
    assert change[285:315, 580:598].mean() > 10


def test_spray_clears_after_a_celebration():
    stage = small_stage()
    stage.celebrate((200, 150, 400, 300))
    covered = []
    for _ in range(2):
        run(stage, 60 + 240 * len(covered))
        surface = pygame.Surface(SIZE, depth=32)
        stage.draw_spray(surface)
        covered.append(np.count_nonzero(pygame.surfarray.array2d(surface) & 0xFFFFFF))
    assert covered[0] > 1000
    assert covered[1] == 0


@pytest.mark.parametrize("point", [(-5000, -5000), (-20, 300), (800, 600), (9000, 20)])
def test_things_may_happen_beyond_the_window(point):
    stage = small_stage()
    stage.set_scenery(Scenery(islands=((*point, 30),), quiet=(*point, 0, 0), current=(20, -40)))
    stage.stir(point, MIDDLE)
    for event in (stage.splash, stage.knock, stage.blast):
        event(point, 50)
    for frame in range(40):
        stage.set_bodies([Body(1, (point[0] + 5 * min(frame, 9), point[1]), (50, 20), 0.4)])
        stage.update(1 / 60)
    assert np.isfinite(stage.sway([point])).all()
    assert stage.sway([]) == []
    assert picture(stage, SIZE)[..., 1].mean() > 60

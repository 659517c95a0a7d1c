"""The places, and the change from one to another."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest

from effects.drawing import gradual
from effects.drawing.sprite import Sprite
from effects.places import BROOK, DUSK, MILL, NIGHT, PLACES, POND
from effects.places.place import Corner, Feature, Life, Prop, Shore, Weather
from effects.quality import Quality
from effects.render.cpu.renderer import CpuRenderer
from effects.render.cpu.shading import dry_bed
from effects.render.sheet import Sheet
from effects.scenery import Scenery
from effects.stage import Stage
from tests.effects.stages import picture, rocking, run, thumbnail

SIZE = (640, 360)
BOARD = pygame.Rect(150, 10, 400, 340)


class WithoutWater(CpuRenderer):
    """Draws only what stands in the water."""

    def draw_water(self, *_):
        pass

    draw_swarm = draw_water


def stage_at(place, scenery=None, size=SIZE):
    stage = Stage(size, Quality.LOW)
    stage.set_scenery(scenery or Scenery())
    stage.set_place(place)
    run(stage, 30)  # for the shores to fade in
    return stage


def bare(place):
    return replace(place, life=Life(), weather=Weather(), pads=())


@cache
def played(name):
    return picture(stage_at(PLACES[name], Scenery(quiet=tuple(BOARD))), SIZE)


def luminance(colours):
    """As the Web Content Accessibility Guidelines define it, near enough."""
    return (np.asarray(colours) / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)


def test_no_two_places_make_the_same_thumbnail():
    thumbnails = {name: thumbnail(played(name), 40) for name in PLACES}
    for first, second in combinations(PLACES, 2):
        assert np.linalg.norm(thumbnails[first] - thumbnails[second], axis=2).mean() > 20, (first, second)


@pytest.mark.parametrize("name", PLACES)
def test_white_in_the_places_light_stands_out_from_the_water_under_a_board(name):
    water = np.percentile(luminance(played(name)[40:320, 180:520]), 95)
    assert (luminance(PLACES[name].light) + 0.05) / (water + 0.05) > 4.5


def test_the_night_is_dark_and_its_wakes_glow():
    assert luminance(played("night")).mean() < 0.25 * luminance(played("pond")).mean()
    greens = []
    for look in (NIGHT.look, replace(NIGHT.look, glow=(0, 0, 0))):
        stage = stage_at(replace(bare(NIGHT), look=look, shores=()))
        stage.ripple((320, 180))
        run(stage, 25)
        greens.append(picture(stage, SIZE)[..., 1])
    gain = greens[0] - greens[1]
    assert gain[150:210, 290:350].max() > 50
    assert np.median(gain) == 0


@pytest.mark.parametrize("place", [BROOK, MILL], ids=lambda place: place.name)
@pytest.mark.parametrize(
    ("size", "boards"), [(SIZE, [(100, 10, 480, 340), (0, 0, *SIZE)]), ((360, 640), [(5, 60, 350, 460)])]
)
def test_a_shore_draws_back_from_the_board(place, size, boards):
    stage = stage_at(bare(place), size=size)

    def covered(board):
        surface = pygame.Surface(size, pygame.SRCALPHA)
        stage.draw_water(WithoutWater(surface))
        return np.count_nonzero(pygame.surfarray.array_alpha(surface.subsurface(board)))

    for board in boards:
        assert covered(board) > 100
        stage.set_scenery(Scenery(quiet=board))
        run(stage, 50)
        assert covered(board) == 0


@pytest.mark.parametrize("place", [DUSK, MILL], ids=lambda place: place.name)
def test_between_banks_a_shore_stands_on_them_outside_the_clearing(place):
    banks, clearing = (((0, 0), (220, 0), (220, 360), (0, 360)),), (150, 0, 400, 360)
    for given, is_seen in ((clearing, True), (None, False)):
        surface = pygame.Surface(SIZE, pygame.SRCALPHA)
        stage_at(bare(place), Scenery(banks=banks, clearing=given)).draw_spray(surface)
        alpha = pygame.surfarray.array_alpha(surface)
        assert (np.count_nonzero(alpha[:150]) > 2000) == is_seen
        assert not alpha[150:550].any()


def test_the_wheel_turns_and_drives_waves():
    mill, pond = stage_at(bare(MILL)), stage_at(bare(replace(MILL, shores=())))
    before = picture(mill, SIZE)
    with_wheel, without = (np.abs(np.diff(rocking(each, (100, 340), 150))).mean() for each in (mill, pond))
    assert with_wheel > 3 * without
    change = np.abs(picture(mill, SIZE) - before).max(axis=2)
    assert (change[270:310, 35:90] > 30).mean() > 0.2
    assert change[205:235, 20:100].max() == 0  # the roof


def test_a_change_of_place_is_gradual_and_ends_where_a_fresh_start_would():
    stage, surface, reds = stage_at(bare(POND)), pygame.Surface(SIZE, depth=32), []
    for frame in range(60):
        if frame == 3:
            stage.set_place(bare(DUSK))
        run(stage, 1)
        stage.draw_water(surface)
        reds.append(pygame.transform.average_color(surface)[0])
    assert reds[-1] - reds[0] > 80
    assert np.abs(np.diff(reds)).max() < 8
    assert reds[-1] == pytest.approx(picture(stage_at(bare(DUSK)), SIZE)[..., 0].mean(), abs=4)


def test_the_last_of_many_quick_changes_wins(monkeypatch):
    monkeypatch.setattr(gradual, "SLICE_SECONDS", 0)
    monkeypatch.setattr("effects.render.cpu.water.dry_bed", dry_bed)
    stage, surface = stage_at(POND), pygame.Surface(SIZE, depth=32)
    for place in (*PLACES.values(), bare(NIGHT)):
        stage.set_place(place)
        run(stage, 2)
        stage.draw_water(surface)
    monkeypatch.setattr(gradual, "SLICE_SECONDS", 60)
    for _ in range(25):
        stage.update(1 / 15)
        stage.draw_water(surface)
    fresh = picture(stage_at(bare(NIGHT)), SIZE)
    assert picture(stage, SIZE).mean(axis=(0, 1)) == pytest.approx(fresh.mean(axis=(0, 1)), abs=2)


@pytest.mark.parametrize("size", [(40, 3), (120, 360)])
def test_every_place_fits_an_odd_window(size):
    stage = Stage(SIZE, Quality.LOW)
    stage.configure(size, Quality.LOW)
    for place in PLACES.values():
        stage.set_place(place, Life(koi=2, ducks=1, ducklings=1, lanterns=1))
        for _ in range(12):
            stage.update(1 / 15)
        assert picture(stage, size).max(axis=2).mean() > 20


def test_light_multiplies_sprites_and_sheets_only_while_it_lasts():
    surface, white, sheet = pygame.Surface((30, 10), depth=32), pygame.Surface((10, 10)), Sheet((30, 10))
    renderer, part = CpuRenderer(surface), pygame.Rect(10, 0, 10, 10)
    white.fill("white")
    for colour, lit in (("white", (100, 150, 200)), ("red", (100, 0, 0))):
        with sheet.repainting(part) as image:
            image.fill(colour)
        with renderer.lit_by((100, 150, 200)):
            renderer.draw_sprite(Sprite(white, (5, 5)))
            renderer.draw_sheet(sheet, part, (0, 0), 1)
        renderer.draw_sprite(Sprite(white, (25, 5)))
        assert [surface.get_at((x, 5))[:3] for x in (5, 15, 25)] == [(100, 150, 200), lit, (255, 255, 255)]


@pytest.mark.parametrize(
    ("prop", "scenery"),
    [
        (Prop(Feature.BANK, 0, 0, 150), Scenery(clearing=(150, 0, 400, 360))),
        (Prop(Feature.BOULDER, -500, -500, 20), Scenery()),
    ],
    ids=["needs water", "beyond the window"],
)
def test_a_shore_with_nothing_to_show_is_left_out(prop, scenery):
    place = replace(bare(POND), shores=(Shore(Corner.BOTTOM_LEFT, (prop,)),))
    ours, theirs = (picture(stage_at(each, scenery), SIZE) for each in (place, bare(POND)))
    assert np.array_equal(ours, theirs)

"""The GPU renderer by itself, on emulated OpenGL."""

import shutil
import subprocess
from functools import cache

import numpy as np
import pygame
import pytest

from effects.drawing.sprite import Sprite, Swarm
from effects.places import PLACES
from effects.places.look import DAYLIGHT
from effects.quality import Quality
from effects.render.cpu.renderer import CpuRenderer
from effects.render.gpu.device import SHADERS, shader_source
from effects.render.gpu.renderer import GpuRenderer
from effects.render.gpu.water import MOST_LIGHT_TEXELS, MOST_TRIANGLES, PondTextures
from effects.render.sheet import Sheet
from effects.scenery import Body, Scenery
from effects.stage import Stage
from effects.water.basin import SHADOW_OFFSET
from effects.water.grid import Grid
from effects.water.water import GRAVITY, Water
from game.shell import display
from game.shell.opengl import Context
from tests import opengl
from tests.effects.stages import run, thumbnail

SIZE, MIDDLE = (720, 540), (360, 270)


@pytest.fixture(scope="module")
def renderer():
    with opengl.offscreen_display():
        window = display.opengl_window(pygame.Rect((0, 0), SIZE), fullscreen=False)
        yield GpuRenderer(Context().gl)
        window.destroy()


def drawn(renderer, draw, quality=Quality.HIGH):
    return opengl.drawn(renderer, SIZE, quality, draw)


def drawn_by_cpu(draw, size=SIZE):
    surface = pygame.Surface(size, depth=32)
    draw(CpuRenderer(surface))
    return pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(int)


def stage_after(frames, act=lambda stage: None):
    stage = Stage(SIZE, Quality.MEDIUM)
    act(stage)
    run(stage, frames)
    return stage


def light_on_the_bed(renderer, stage):
    """The sunlight in each texel, and its x and y in design units."""
    drawn(renderer, stage.draw_water)
    pond = renderer.painter.pond
    width, height = pond.light.texture.size
    light = np.frombuffer(pond.light.texture.read(), np.float16).reshape(height, width, 4)[..., 0]
    x, y = (
        corner + (np.arange(count) + 0.5) * span / count
        for corner, span, count in zip(
            pond.uniforms["pond_corner"], pond.uniforms["pond_size"], (width, height), strict=True
        )
    )
    return light.astype(float), x[None, :], y[:, None]


def square(side, colour="white"):
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    image.fill(colour)
    return image


@pytest.mark.parametrize("name", sorted(file.name for file in SHADERS.iterdir() if ".glsl" not in file.name))
def test_each_shader_meets_the_specification(name):
    if not shutil.which("glslangValidator"):
        opengl.lacking("glslang-tools")
    command = ["glslangValidator", "--stdin", "-S", name.rpartition(".")[2]]
    checked = subprocess.run(command, input=shader_source(name), capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout


def test_a_drop_brightens_the_bed_in_a_ring(renderer):
    seconds, unit = 0.9, Grid.fit(SIZE, Quality.MEDIUM).unit
    calm, x, y = light_on_the_bed(renderer, stage_after(round(60 * seconds)))
    rung, _, _ = light_on_the_bed(renderer, stage_after(round(60 * seconds), lambda it: it.ripple(MIDDLE)))
    x, y = x - MIDDLE[0] / unit - SHADOW_OFFSET[0], y - MIDDLE[1] / unit - SHADOW_OFFSET[1]
    radius, quarter = np.hypot(x, y).astype(int), 2 * (x > 0) + (y > 0)
    # Waves of length λ are found at t·√(gλ / 8π), and a stone's steepest are under 50 design units long.
    front, longest = (60 * seconds * np.sqrt(GRAVITY * length / 8 / np.pi) for length in (50, 400))
    for each in range(4):
        gain = [(rung - calm)[(radius // 3 == ring) & (quarter == each)].mean() for ring in range(5, 70)]
        assert max(gain) > 0.25
        assert 3 * (5 + np.argmax(gain)) < front + 15
    change = np.abs(rung - calm)
    assert change[radius > longest].mean() < 0.05 * change[radius < front].mean()


@pytest.mark.parametrize("drops", [0, 12])
def test_caustics_move_light_about_and_make_none(renderer, drops):
    def rain(stage):
        for drop in range(drops):
            stage.ripple((60 + 55 * drop, 100 + 110 * (drop % 4)))

    light, _, _ = light_on_the_bed(renderer, stage_after(50, rain))
    assert light.mean() == pytest.approx(1, abs=0.05)
    assert light.std() > 0.4


def test_both_renderers_show_the_same_turquoise_pond_at_every_quality(renderer):
    stage = stage_after(5, lambda it: it.set_scenery(Scenery(quiet=(80, 60, 300, 300))))
    theirs = thumbnail(drawn_by_cpu(stage.draw_water), 90)
    for quality in Quality:
        ours = thumbnail(drawn(renderer, stage.draw_water, quality), 90)
        assert np.abs(ours - theirs).mean() < 10
        assert np.corrcoef(ours[..., 1].ravel(), theirs[..., 1].ravel())[0, 1] > 0.8


def test_both_renderers_cross_over_to_the_same_places(renderer):
    size = 360, 270
    stage = Stage(size, Quality.LOW)
    opengl.drawn(renderer, size, Quality.LOW, stage.draw_water)
    for place in reversed(PLACES.values()):
        stage.set_place(place)
        for frames in (1, 43):  # to begin crossing over, and to end
            run(stage, frames)
            ours = opengl.drawn(renderer, size, Quality.LOW, stage.draw_water)
        theirs = drawn_by_cpu(stage.draw_water, size)
        assert np.abs(thumbnail(ours, 45) - thumbnail(theirs, 45)).mean() < 10, place.name


def test_what_is_submerged_and_what_is_lit_look_alike_in_both_renderers(renderer):
    water = Water(Grid.fit(SIZE, Quality.MEDIUM), Scenery())

    def draw(renderer):
        renderer.draw_water(water, DAYLIGHT, (), [Sprite(square(40, "red"), (200, 200), angle=30)])
        with renderer.lit_by((200, 100, 50)):
            renderer.draw_sprite(Sprite(square(20), (500, 300)))

    pictures = drawn(renderer, draw), drawn_by_cpu(draw)
    for picture in pictures:
        assert tuple(picture[300, 500]) == (200, 100, 50)
        red = np.argwhere(picture[150:250, 150:250, 0] > 150)
        assert len(red) == pytest.approx(40 * 40, rel=0.08)
        assert red.mean(axis=0) == pytest.approx((49.5, 49.5), abs=1.5)


@cache
def calm_and_rung(scenery):
    waters = [Water(Grid.fit(SIZE, Quality.MEDIUM), scenery) for _ in range(2)]
    waters[1].drop(MIDDLE, 16, 2)
    for water in waters:
        for _ in range(60):
            water.step(())
        water.show(1, 0, 1, 0)
    return waters


@pytest.mark.parametrize("on_gpu", [True, False], ids=["gpu", "cpu"])
@pytest.mark.parametrize("name", PLACES)
def test_rings_read_as_clearly_on_a_board_as_in_open_water(renderer, name, on_gpu):
    def seen(water):
        def draw(renderer):
            renderer.draw_water(water, PLACES[name].look, (), ())

        return (drawn(renderer, draw, Quality.LOW) if on_gpu else drawn_by_cpu(draw))[170:370, 260:460]

    def contrast(scenery):
        calm, rung = map(seen, calm_and_rung(scenery))
        return np.percentile(np.abs(rung - calm).max(axis=2), 90)

    renderer.painter.pond = None  # so that the place is not faded in
    on_a_board = contrast(Scenery(quiet=(160, 70, 400, 400), paving=(6, 6)))
    assert on_a_board > max(25, 0.8 * contrast(Scenery()))
    renderer.painter.pond = None


def test_a_body_casts_its_shadow_down_and_right(renderer):
    floating = stage_after(1, lambda it: it.set_bodies([Body(1, MIDDLE, (40, 20), solid=False)]))
    change = drawn(renderer, floating.draw_water) - drawn(renderer, stage_after(1).draw_water)
    rows, columns = np.nonzero(change.mean(axis=2) < -15)
    assert 2 < columns.mean() - MIDDLE[0] < 12
    assert 2 < rows.mean() - MIDDLE[1] < 15


def test_foam_is_white_and_goes_when_it_has_drained(renderer):
    def white():
        return (drawn(renderer, stage.draw_water)[240:300, 330:390].min(axis=2) > 150).mean()

    stage = stage_after(8, lambda it: it._water.foam.scatter(complex(*MIDDLE), 25, 150))
    assert white() > 0.15
    run(stage, 180)
    assert white() == 0


def test_a_turned_sprite_goes_clockwise_and_moves_by_less_than_a_pixel(renderer):
    image = square(40, (0, 0, 0, 0))
    image.fill("white", (30, 15, 10, 10))  # 15 pixels right of the centre
    for x in (100, 100.25, 100.5):
        white = drawn(renderer, lambda it, x=x: it.draw_sprite(Sprite(image, (x, 100), 0.5, 90, 2)))[..., 0]
        rows, columns = np.indices(white.shape) + 0.5
        centre = np.average(columns, weights=white), np.average(rows, weights=white)
        assert centre == pytest.approx((x, 130), abs=0.03)
        assert white.sum() / 255 == pytest.approx(0.5 * 20 * 20, rel=0.02)


def test_sprites_are_drawn_in_one_call_and_uploaded_once(renderer):
    images = [(square(60), (7 * index, 5 * index)) for index in range(100)]
    drawn(renderer, lambda it: it.draw_images(images))
    traffic = renderer.device.traffic
    calls, uploaded = traffic.draw_calls, traffic.bytes_uploaded
    drawn(renderer, lambda it: it.draw_images(images))
    assert traffic.draw_calls - calls == 1
    assert traffic.bytes_uploaded - uploaded < 4 * 60 * 60


def test_a_swarm_looks_alike_in_both_renderers(renderer):
    bar = pygame.Surface((40, 8), pygame.SRCALPHA)
    bar.fill("white")
    centres, angles = np.array([100 + 100j, 200 + 150j, 300 + 100j]), np.radians([0, 45, 90])
    swarm = Swarm((square(10, "red"), bar), np.array([0, 1, 1]), centres, angles, np.array([1, 1, 0.45]))
    ours, theirs = (
        drawn(renderer, lambda it: it.draw_swarm(swarm)),
        drawn_by_cpu(lambda it: it.draw_swarm(swarm)),
    )
    for picture in (ours, theirs):
        seen = [picture[y, x] for x, y in ((100, 100), (210, 160), (210, 140), (300, 115))]
        assert np.array(seen) == pytest.approx(
            np.array([(255, 0, 0), (255,) * 3, (0,) * 3, (115,) * 3]), abs=15
        )


def test_a_frame_that_overflows_the_atlas_is_drawn_rightly(renderer):
    images = [(square(300, (index, 255 - index, 9)), (5 * index, 3 * index)) for index in range(100)]

    def draw(renderer):
        renderer.draw_images(images)

    assert np.array_equal(drawn(renderer, draw), drawn_by_cpu(draw))


def test_only_the_repainted_part_of_a_sheet_is_uploaded(renderer):
    def draw(renderer):
        renderer.draw_sheet(sheet, pygame.Rect(-5, 10, 300, 300), (3.4, 7.6), 1)

    sheet = Sheet(SIZE)
    drawn(renderer, draw)
    with sheet.repainting(pygame.Rect(20, 30, 50, 10)) as image:
        image.fill("orange")
    before = renderer.device.traffic.bytes_uploaded
    assert np.array_equal(drawn(renderer, draw), drawn_by_cpu(draw))
    assert renderer.device.traffic.bytes_uploaded - before < 4 * 50 * 10 + 100


@pytest.mark.parametrize("window", [(1920, 1200), (3440, 1440)])
def test_the_light_keeps_to_its_budget_in_a_large_window(renderer, window):
    pond = PondTextures(renderer.device, Grid.fit(window, Quality.HIGH), 1.0)
    assert np.prod(pond.light.texture.size) <= MOST_LIGHT_TEXELS == 1920 * 1080
    assert 2 * np.prod(pond.mesh) <= MOST_TRIANGLES == 300_000


def test_a_fish_leaves_no_smear_beyond_the_windows_share_of_its_layer(renderer):
    water = Water(Grid.fit(SIZE, Quality.MEDIUM), Scenery())
    for fish in ([Sprite(square(40), SIZE)], []):
        drawn(renderer, lambda it, fish=fish: it.draw_water(water, DAYLIGHT, [], fish))
        assert any(renderer.painter.pond.submerged.texture.read()) == bool(fish)

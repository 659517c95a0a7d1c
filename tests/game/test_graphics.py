"""The whole game on emulated OpenGL: what it draws, how it chooses a renderer, and how it falls back."""

import ctypes
import gc
import re
import sys

import moderngl
import numpy as np
import pygame
import pytest
from scipy.ndimage import maximum_filter, minimum_filter

import game.shell
from effects.audio.sound import Sounds
from effects.quality import Quality
from effects.render.cpu.renderer import CpuRenderer
from effects.render.gpu import device
from effects.render.gpu.water import WaterPainter
from game.model.settings import RendererChoice, WaterQuality
from game.shell import display, opengl
from game.shell.app import App
from game.shell.graphics import Graphics
from game.shell.trial import MARKER, Trial
from game.storage.store import Store
from tests.game.test_scenes import every_screen
from tests.monkey import Monkey
from tests.opengl import drawn, offscreen_display
from tests.player import ETUDE_5, ETUDE_5_SOLUTION, Player
from tests.processes import python

AUTO, GPU, CPU = RendererChoice


@pytest.fixture
def start(jobs, tmp_path):
    def start(choice):
        for app in apps:
            app.store.close()
        store = Store(tmp_path)
        apps.append(App(Graphics(store, (800, 600), choice, fullscreen=False), store, jobs, Sounds(True)))
        apps[-1].go.picker_memory.folder = tmp_path
        player = Player(apps[-1])
        player.change_settings(quality=WaterQuality.LOW)
        player.send()
        return player

    apps = []
    with offscreen_display():
        yield start
        for app in apps:
            app.close()
            app.window.destroy()
    jobs.cancel_all()


@pytest.fixture
def black_water(monkeypatch):
    """Emulated water takes a tenth of a second a frame. This gives back the real way to paint it."""
    paint = WaterPainter.paint
    monkeypatch.setattr(WaterPainter, "paint", lambda *_: None)
    monkeypatch.setattr(CpuRenderer, "draw_water", lambda *_: None)
    return paint


@pytest.fixture
def real_gpu(monkeypatch):
    monkeypatch.setattr(opengl, "is_emulated", lambda name: False)
    monkeypatch.setattr(display, "may_have_gpu", lambda: True)


def picture(app):
    return drawn(app.graphics.output.renderer, app.layout.size, app.graphics.quality, app.draw)


def beyond_neighbours(ours, theirs):
    """Where a pixel of ours is much lighter or darker than all of theirs within a pixel of it."""
    ours, theirs = ours[..., 1], theirs[..., 1].astype(int)
    return (ours > maximum_filter(theirs, 3) + 40) | (ours < minimum_filter(theirs, 3) - 40)


def test_every_scene_draws_with_its_pieces_and_text_where_the_cpu_puts_them(start, black_water, monkeypatch):
    player, surface = start(GPU), pygame.Surface((800, 600), depth=32)
    for _ in every_screen(player):
        player.wait(1.2, frame=0.1)
        name, ours = type(player.scene).__name__, picture(player.app)
        surface.fill("black")
        player.app.draw(CpuRenderer(surface))
        theirs = pygame.surfarray.array3d(surface).swapaxes(0, 1)
        assert (theirs > 128).any(), name
        # What floats may be a pixel off, since the CPU rounds its place and its angle.
        assert beyond_neighbours(ours, theirs).mean() < 0.002, name
        for widget in player.app.widgets[-1:]:
            left, top, width, height = widget.rect
            assert np.abs(ours - theirs)[top : top + height, left : left + width].mean() < 2, name
        with monkeypatch.context() as patch:
            patch.setattr(WaterPainter, "paint", black_water)
            assert (picture(player.app).max(axis=2) > 15).mean() > 0.99, name
    assert player.app.graphics.uses_opengl


def test_no_texture_leaks_over_many_scenes_and_resizes(start, monkeypatch):
    def live_textures():
        gc.collect()
        player.send()
        address = player.app.graphics.output.context.sdl.load_opengl_function("glIsTexture")
        return sum(map(ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_uint)(address), range(1, 5000)))

    monkeypatch.setattr(device.Pass, "draw", lambda *_, **__: None)
    player, counts = start(GPU), []
    for _ in range(3):
        for size, keys in (((600, 600), "1"), ((640, 600), "2"), ((600, 660), "3")):
            player.resize(size)
            player.keys(keys)
            player.wait(0.3)
            player.app.go.back(9)
        counts.append(live_textures())
    assert 10 < counts[2] <= counts[1]


def test_auto_passes_over_an_emulator_in_silence_and_gpu_accepts_it(start, capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(display, "may_have_gpu", lambda: True)
    assert not start(AUTO).app.graphics.uses_opengl
    assert not (tmp_path / MARKER).exists()
    assert start(GPU).app.graphics.uses_opengl
    assert not capsys.readouterr().err


def test_without_a_gpu_device_auto_does_not_load_opengl(start, real_gpu, monkeypatch):
    monkeypatch.setattr(display, "may_have_gpu", lambda: False)
    assert not start(AUTO).app.graphics.uses_opengl


def test_auto_takes_a_real_gpu(start, real_gpu):
    assert start(AUTO).app.graphics.uses_opengl


def test_emulators_are_known_by_name():
    assert all(map(opengl.is_emulated, ["llvmpipe (LLVM 15.0.6, 256 bits)", "Apple Software Renderer"]))
    assert opengl.is_emulated("D3D12 (Microsoft Basic Render Driver)")
    assert not any(map(opengl.is_emulated, ["Apple M2", "AMD Radeon Graphics (renoir, LLVM 15.0.6)"]))


def no_context(patch):
    patch.setitem(display._OPENGL, pygame.GL_CONTEXT_MAJOR_VERSION, 9)


def too_old(patch):
    patch.setattr(opengl, "_VERSION", 990)


def no_moderngl(patch):
    patch.delattr(game.shell, "opengl")
    patch.delitem(sys.modules, "game.shell.opengl")
    patch.setitem(sys.modules, "moderngl", None)


def bad_shader(patch):
    patch.setattr(device, "shader_source", lambda name: "#version 330 core\nnonsense")


def no_memory(patch):
    def refuse(*_):
        raise moderngl.Error("the framebuffer is not complete")

    patch.setattr(device.Layer, "__init__", refuse)


def unknown_uniform(patch):
    patch.setattr("effects.render.gpu.water._uniforms_of", lambda _: {})


def lost_context(patch):
    patch.setattr(moderngl.Context, "error", "GL_CONTEXT_LOST")


@pytest.mark.parametrize("choice", [AUTO, GPU])
@pytest.mark.parametrize("fault", [no_context, too_old, bad_shader, no_memory, unknown_uniform, lost_context])
def test_when_opengl_fails_the_cpu_draws(start, real_gpu, fault, choice, monkeypatch, capsys, tmp_path):
    fault(monkeypatch)
    player = start(choice)
    player.wait(0.3)
    is_told = choice is GPU or fault not in (no_context, too_old)
    assert player.sees("OpenGL did not work") == is_told
    assert capsys.readouterr().err.count("OpenGL did not work") == is_told
    assert pygame.transform.average_color(player.app.window.get_surface())[1] > 50
    assert not (tmp_path / MARKER).exists()


@pytest.mark.parametrize("choice", [AUTO, GPU])
def test_without_moderngl_the_game_says_why_the_cpu_draws(start, real_gpu, monkeypatch, choice):
    no_moderngl(monkeypatch)
    assert start(choice).sees("OpenGL needs moderngl")


def test_a_scenes_own_error_is_not_blamed_on_opengl(start, black_water, monkeypatch):
    player = start(GPU)
    player.wait(0.4)
    monkeypatch.setattr(type(player.scene), "draw", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        player.send()
    assert player.app.graphics.uses_opengl


def test_an_error_left_by_asking_for_the_drivers_name_is_no_failure(start, black_water, monkeypatch):
    def careless_info(context):
        ctypes.CFUNCTYPE(None, ctypes.c_uint)(opengl.SdlContext().load_opengl_function("glEnable"))(1)
        return {"GL_RENDERER": "plain 3.3"}

    monkeypatch.setattr(moderngl.Context, "info", property(careless_info))
    assert start(GPU).app.graphics.uses_opengl


def test_every_pass_is_given_every_uniform_that_it_declares(start, monkeypatch):
    """A driver may keep one that the shader never uses."""
    make, declared, lacking = device.Pass.__init__, {}, {}

    def making(self, gpu, *shaders):
        make(self, gpu, *shaders)
        lines = re.findall(r"^uniform \w+ (.*?);", "".join(map(device.shader_source, shaders[:2])), re.M)
        declared[self] = shaders[1], {name for line in lines for name in line.split(", ")}

    def drawing(self, target, values, **_):
        lacking[declared[self][0]] = declared[self][1] - values.keys()

    monkeypatch.setattr(device.Pass, "__init__", making)
    monkeypatch.setattr(device.Pass, "draw", drawing)
    player = start(GPU)
    player.open(ETUDE_5)
    player.wait(0.4)
    assert lacking == {name: set() for name, _ in declared.values()}


def test_a_plain_window_inherits_no_context_flags(start, black_water):
    start(GPU)
    assert pygame.display.gl_get_attribute(pygame.GL_CONTEXT_FLAGS) == 0


def test_another_launch_that_is_starting_opengl_is_no_crash(start, tmp_path):
    other = Trial(tmp_path)
    other.begin()
    assert start(AUTO).app.settings.renderer is AUTO
    assert (tmp_path / MARKER).exists()
    other.end()


def test_after_dying_in_opengl_the_game_starts_on_the_cpu(start, tmp_path, monkeypatch):
    script = """
import os, moderngl
from game.cli import main
moderngl.init_context = lambda loader: os._exit(99)
main(["play", "--mute", "--renderer", "gpu"])
"""
    monkeypatch.setenv("MILLPOND_HOME", str(tmp_path))
    with python(script) as dying:
        assert dying.wait(60) == 99
    player = start(GPU)
    assert not player.app.graphics.uses_opengl
    assert player.sees("stopped while starting OpenGL")
    assert player.app.settings.renderer is CPU
    player.app.graphics.choose(GPU)
    player.wait(0.6)
    assert player.app.graphics.uses_opengl
    assert not (tmp_path / MARKER).exists()


def test_no_move_is_lost_in_a_switch_or_a_failure(start, black_water, monkeypatch):
    player = start(AUTO)
    player.open(ETUDE_5)
    player.drag_moves(ETUDE_5_SOLUTION[:2])
    player.keys("esc")
    player.choose("Settings", "Advanced")
    player.click(player.control("Renderer").value_rect.center)
    assert player.app.graphics.uses_opengl
    assert player.app.settings.renderer is GPU
    player.app.go.back(2)
    player.drag_moves(ETUDE_5_SOLUTION[2:4])
    monkeypatch.setattr(WaterPainter, "paint", black_water)
    no_memory(monkeypatch)
    player.drag_moves(ETUDE_5_SOLUTION[4:])
    assert not player.app.graphics.uses_opengl
    assert player.attempt.won


def qualities_over(seconds, graphics, interval):
    """Frames that cost the processor nothing, and come so far apart at each quality."""
    seen = []
    while seconds > 0:
        seen.append(graphics.quality)
        seconds -= interval[seen[-1]]
        graphics.note_frame(0.001, interval[seen[-1]])
    return list(dict.fromkeys([*seen, graphics.quality]))


def test_a_slow_gpu_lowers_the_water_and_only_then_gives_way(start, real_gpu, black_water):
    player, crawl = start(AUTO), dict.fromkeys(Quality, 0.08)
    player.change_settings(quality=WaterQuality.AUTO)
    assert qualities_over(4, player.app.graphics, crawl) == list(Quality)
    assert player.app.graphics.uses_opengl
    qualities_over(1.2, player.app.graphics, crawl)
    player.send()
    assert player.sees("too slow")
    assert not player.app.graphics.uses_opengl


def test_the_quality_that_was_found_outlasts_a_resize_and_a_restart(start, real_gpu, black_water):
    player = start(AUTO)
    player.change_settings(quality=WaterQuality.AUTO)
    qualities_over(5, player.app.graphics, {Quality.HIGH: 1 / 30, Quality.MEDIUM: 1 / 60})
    player.resize((700, 600))
    assert player.app.graphics.quality is Quality.MEDIUM
    for choice, quality in ((AUTO, Quality.MEDIUM), (CPU, Quality.HIGH)):
        player = start(choice)
        player.change_settings(quality=WaterQuality.AUTO)
        assert player.app.graphics.quality is quality


def test_waiting_for_a_slow_display_is_not_slowness(start):
    app = start(GPU).app
    Player(app).change_settings(quality=WaterQuality.AUTO)
    app.graphics.output.waited_seconds, app.graphics.output.frame_seconds = 0.03, 1 / 30
    for _ in range(500):
        app.graphics.note_frame(0.034, 0.034)
    assert app.graphics.quality is Quality.HIGH


@pytest.mark.usefixtures("black_water")
def test_random_input_raises_nothing_on_the_gpu(start, tmp_path, monkeypatch):
    monkeypatch.setattr(Graphics, "choose", lambda *_: None)
    (tmp_path / "files").mkdir()
    app = start(GPU).app
    Monkey(app, 2, tmp_path / "files").run(1500)
    assert app.graphics.uses_opengl

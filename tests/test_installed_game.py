"""The game as a player gets it: built into a wheel, started from another folder, in a real window."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from game.boards.logs.geometry import Geometry
from game.scenes.board_scene import areas
from game.shell.trial import MARKER
from game.storage.database import FILE_NAME
from game.storage.reading import read_file
from game.ui.layout import Layout
from game.ui.theme import STANDARD
from levels.logs import from_code
from solver.logs.rules import Move, push
from tests.player import ETUDE_5, ETUDE_5_SOLUTION
from tests.processes import ROOT, eventually

SCREEN = (1280, 800)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("installed")
    for name in ("game", "effects", "solver", "levels"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, source], check=True)
    return target


@pytest.fixture
def environment(installed, tmp_path):
    hidden = ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"PYTHONPATH": str(installed), "MILLPOND_HOME": str(tmp_path / "home")}


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def desktop(environment):
    missing = [program for program in ("Xvfb", "xdotool", "openbox") if not shutil.which(program)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"a real window needs {', '.join(missing)}")
    screen = f"{SCREEN[0]}x{SCREEN[1]}x24"
    with running(
        "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen, stdout=subprocess.PIPE
    ) as server:
        environment["DISPLAY"] = f":{int(server.stdout.readline())}"

        def xdotool(*words):
            command = ["xdotool", *map(str, words)]
            return subprocess.run(
                command, env=environment, capture_output=True, text=True, check=False
            ).stdout

        with running("openbox", env=environment, stderr=subprocess.DEVNULL):
            eventually(lambda: xdotool("get_num_desktops"))
            yield xdotool


def saved(tmp_path):
    return read_file(tmp_path / "home" / FILE_NAME).data


def test_etude_5_is_won_by_mouse_in_a_full_screen_window(installed, environment, desktop, tmp_path):
    def fills_the_screen():
        return f"{SCREEN[0]}x{SCREEN[1]}" in desktop("getactivewindow", "getwindowgeometry")

    layout, position = Layout(SCREEN, 1.0, STANDARD), from_code(ETUDE_5)
    geometry = Geometry(position, areas(layout).board, layout)
    with running(installed / "bin" / "millpond", "play", ETUDE_5, env=environment, cwd=tmp_path) as game:
        eventually(
            lambda: fills_the_screen() and any(each.seconds for each in saved(tmp_path).attempts.values())
        )
        for done, move in enumerate(map(Move.parse, ETUDE_5_SOLUTION)):
            # While the window manager holds a click, X would merge this move's motion into the last one's.
            eventually(lambda done=done: saved(tmp_path).attempts["logs", ETUDE_5].cursor == done)
            log = position.log_labelled(move.label)
            start, end = geometry.rect_of(log).center, geometry.rect_of(log.moved(move.direction, 1)).center
            desktop("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)
            position = push(position, move).after
        assert eventually(lambda: saved(tmp_path).results)["logs", ETUDE_5].stars == 3
        desktop("key", "F11")
        eventually(lambda: not fills_the_screen() and not saved(tmp_path).settings.fullscreen)
        desktop("key", "alt+Return")
        eventually(fills_the_screen)
        desktop("key", "ctrl+q")
        assert game.wait(30) == 0
    assert not (tmp_path / "home" / "errors.log").exists()


def test_the_window_comes_back_where_it_was_left(installed, environment, desktop, tmp_path):
    def geometry():
        return desktop("getactivewindow", "getwindowgeometry").partition("\n")[2]

    command = installed / "bin" / "millpond", "play", "--windowed"
    with running(*command, env=environment, cwd=tmp_path) as game:
        eventually(lambda: "1280x720" in geometry())
        desktop("getactivewindow", "windowsize", 700, 620, "windowmove", 90, 60)
        eventually(lambda: saved(tmp_path).settings.window.endswith("700 620") and "700x620" in geometry())
        left = geometry()
        desktop("key", "F11")
        eventually(lambda: "1280x800" in geometry())
        desktop("key", "F11")
        eventually(lambda: geometry() == left)
        desktop("key", "ctrl+q")
        assert game.wait(30) == 0
    with running(*command, env=environment, cwd=tmp_path):
        assert eventually(lambda: geometry() == left)


@pytest.mark.parametrize(("code", "heading"), [("de", "Stämme und Minen"), ("nl", "Stammen en mijnen")])
def test_the_translations_come_with_the_wheel(installed, environment, tmp_path, code, heading):
    command = installed / "bin" / "millpond", "solve", ETUDE_5, "--language", code
    told = subprocess.check_output(command, env=environment | {"PYTHONUTF8": "1"}, cwd=tmp_path)
    assert told.decode().startswith(heading)


def test_the_gpu_renderer_draws_from_the_wheel(installed, environment, desktop, tmp_path):
    pytest.importorskip("moderngl")
    command = installed / "bin" / "millpond", "play", "--renderer", "gpu", "--size", "600x600"
    with running(*command, env=environment, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as game:
        eventually(lambda: desktop("getactivewindow") and not (tmp_path / "home" / MARKER).exists())
        desktop("key", "ctrl+q")
        assert "OpenGL" not in game.communicate(timeout=30)[1]
        assert game.returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so_and_exits_with_2(installed, environment, tmp_path):
    command = [installed / "bin" / "millpond"]
    ended = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 2
    assert "no display" in ended.stderr

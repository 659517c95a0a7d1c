"""The CPU renderer's frames at 1920×1080, and one step of the waves, beside those of release 0e6d953.

Each version plays its own benchmark scenes off screen in a process of its own, and the two take short turns
on one core. It needs Linux, git and this project's history.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

_RELEASE, CHECKOUT = "0e6d953", Path(__file__).parents[1]
_TARGETS = {"title": 1, "blast": 1, "hashi 25x25": 1, "rain": 1, "wave step": 3.5}
_STARTS, _TURNS = 3, 20
"""The processes for each version, and their turns. Where its arrays lie changes one's speed a little."""
_PLAY_IN_TURNS = """
import itertools, os, sys, time
from benchmarks.session import HEAVY_SCENES, game
def frame(events):
    started = time.perf_counter()
    app.stage._water._waves.step() if sys.argv[1] == "wave step" else app.step(1 / 60, events)
    return 1000 * (time.perf_counter() - started)
with game((1920, 1080), "high") as app:
    script = HEAVY_SCENES[sys.argv[1]](app) if sys.argv[1] in HEAVY_SCENES else itertools.repeat([])
    for events in itertools.islice(script, 300):
        frame(events)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print([], flush=True)
    for _ in sys.stdin:
        print([frame(events) for events in itertools.islice(script, 30)], flush=True)
"""
_OFF_SCREEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


@contextmanager
def released() -> Iterator[Path]:
    """Unpack the release into a folder of its own for a while."""
    with tempfile.TemporaryDirectory() as scratch:
        archive, release = Path(scratch, "release.zip"), Path(scratch, "release")
        subprocess.run(["git", "archive", "--output", archive, _RELEASE], cwd=CHECKOUT, check=True)
        shutil.unpack_archive(archive, release)
        yield release


def _race(scene: str, times: dict[Path, list[float]]) -> None:
    """Add to the frame times of the version in each folder."""
    command, pipe = [sys.executable, "-c", _PLAY_IN_TURNS, scene], subprocess.PIPE
    with ExitStack() as stack:
        players = {
            folder: stack.enter_context(
                subprocess.Popen(
                    command, bufsize=0, cwd=folder, env=os.environ | _OFF_SCREEN, stdin=pipe, stdout=pipe
                )
            )
            for folder in times
        }
        for turn in range(_TURNS + 1):
            for folder, player in players.items():
                assert player.stdin and player.stdout
                if turn:
                    player.stdin.write(b"\n")
                times[folder] += json.loads(player.stdout.readline())


def run() -> dict[str, dict[str, float]]:
    figures = {}
    print(f"{'median ms':<14}{'release':>9}{'now':>9}{'ratio':>7}{'target':>8}")
    with released() as release:
        for scene, target in _TARGETS.items():
            times: dict[Path, list[float]] = {release: [], CHECKOUT: []}
            for _ in range(_STARTS):
                _race(scene, times)
            before, now = map(median, times.values())
            figures[scene] = {"release_ms": before, "ms": now, "ratio": now / before}
            print(f"{scene:<14}{before:>9.2f}{now:>9.2f}{now / before:>7.2f}{target:>8}", flush=True)
    return figures

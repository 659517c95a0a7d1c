"""The time from the command to the first frame and to the title's menu, beside that of release 0e6d953.

The two versions start in turns, full screen on the real display. It needs git and this project's history.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.release import CHECKOUT, released

_STARTS = 31
_MOMENTS = {"first frame": 1, "menu": 3}
"""The frames that have been drawn by each."""
_QUIT_AT_THE_MENU = f"""
import os, sys, time
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame
from game.cli import main
times = []
def events():
    times.append(time.time())
    if len(times) <= {max(_MOMENTS.values())}:
        return []
    print(*times)
    return [pygame.Event(pygame.QUIT)]
pygame.event.get = events
sys.exit(main([]))
"""


def _seconds_to_each_frame(folder: Path) -> list[float]:
    """Start the version in a folder on empty saved data, and keep its bytecode for the next start."""
    with tempfile.TemporaryDirectory() as home:
        command, started = [sys.executable, "-c", _QUIT_AT_THE_MENU], time.time()
        environment = os.environ | {"MILLPOND_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        told = subprocess.check_output(command, cwd=folder, env=environment, text=True)
    return [float(moment) - started for moment in told.split()]


def run() -> dict[str, dict[str, float]]:
    with released() as release:
        starts = [(_seconds_to_each_frame(release), _seconds_to_each_frame(CHECKOUT)) for _ in range(_STARTS)]
    figures = {}
    print(f"{'median s':<14}{'release':>9}{'now':>9}{'ratio':>7}")
    for moment, frames in _MOMENTS.items():
        before, now = (median(start[frames] for start in version) for version in zip(*starts, strict=True))
        figures[moment] = {"release_s": before, "s": now, "ratio": now / before}
        print(f"{moment:<14}{before:>9.2f}{now:>9.2f}{now / before:>7.2f}")
    return figures

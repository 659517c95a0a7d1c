"""Whole frames at 1920×1080 on one core, in the heaviest scenes, at the highest quality.

With a display, each frame includes presenting it in a real window. Without, it is drawn off screen.
"""

import os
import sys
import time
from dataclasses import replace

import numpy as np
import pygame

from benchmarks.session import HEAVY_SCENES, Script, blasts, frame_times, game, has_display, rest
from effects.places import MILL, RAIN
from game.shell.app import App

_WARM_UP, _FRAMES = 240, 900
_IDLE_MINUTES = 10


def _measure(app: App, script: Script) -> dict[str, float]:
    times = frame_times(app, script, _WARM_UP + _FRAMES, time.perf_counter)
    median, worst = np.percentile(times[_WARM_UP:], (50, 99))
    app.go.back(len(app.stack.scenes))
    return {"p50_ms": round(median, 2), "p99_ms": round(worst, 2)}


def _in_the_heaviest_places(app: App) -> dict[str, dict[str, float]]:
    usual, scenes = app.settings, {}
    for place in (RAIN, MILL):
        app.store.change_settings(replace(usual, place=place.name, place_everywhere=True))
        scenes[f"blast in the place {place.name}"] = _measure(app, blasts(app))
    app.store.change_settings(usual)
    return scenes


def _keep_to_one_core(app: App) -> None:
    """Hold the game to one core. The background process is started first, so that it stays free."""
    app.jobs.solve(os.getpid, lambda _: None, print).future.result()
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def run() -> dict[str, object]:
    if sys.platform == "linux" and not has_display():
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with game((1920, 1080), "high") as app:
        _keep_to_one_core(app)
        scenes = {"title": _measure(app, rest(_WARM_UP + _FRAMES))}
        scenes |= {name: _measure(app, script(app)) for name, script in HEAVY_SCENES.items()}
        scenes |= _in_the_heaviest_places(app)
        for _ in range(_IDLE_MINUTES * 60 * 30):
            app.stage.update(1 / 30)
        scenes[f"title after {_IDLE_MINUTES} idle minutes"] = _measure(app, rest(_WARM_UP + _FRAMES))
        print(f"{app.layout.size[0]}×{app.layout.size[1]}, video driver {pygame.display.get_driver()}")
    print(f"{'scene':<30}{'median ms':>10}{'99th ms':>10}")
    for name, figures in scenes.items():
        print(f"{name:<30}{figures['p50_ms']:>10.2f}{figures['p99_ms']:>10.2f}")
    slowest = {name: max(figures[name] for figures in scenes.values()) for name in ("p50_ms", "p99_ms")}
    return {**slowest, "scenes": scenes}

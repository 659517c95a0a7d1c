"""Whether skill pays in Millrace, and what its busiest frames cost beside those of the blast scene."""

import cmath
import math
import os
import statistics
import time
from collections.abc import Iterator

from benchmarks.millrace_bots import BOTS, play
from benchmarks.session import Script, blasts, frame_times, game
from game.model.afloat.sorts import Sort
from game.model.afloat.things import Thing
from game.model.millrace import course
from game.scenes.millrace.millrace import Millrace
from game.shell.app import App

_SEEDS = 20
_AFLOAT, _LOGS, _CHAIN = 60, 6, 10
_TURNS, _WARM_UP, _FRAMES = 6, 130, 180


def _bots() -> dict[str, dict[str, float]]:
    figures = {}
    print(f"{'bot':<10}{'seconds':>10}{'points':>10}   (medians of {_SEEDS} seeds)")
    for name in BOTS:
        runs = [play(name, seed) for seed in range(_SEEDS)]
        seconds = round(statistics.median(run.pool.seconds for run in runs), 1)
        figures[name] = {"seconds": seconds, "points": statistics.median(run.points for run in runs)}
        print(f"{name:<10}{seconds:>10.1f}{figures[name]['points']:>10.0f}", flush=True)
    return figures


def _crowd() -> Iterator[Thing]:
    """Yield a ring of ten mines, and enough logs and other mines beyond its reach to make sixty."""
    for number in range(_CHAIN):
        yield Thing(Sort.MINE, 760 + 420j + cmath.rect(110, math.tau * number / _CHAIN))
    for number in range(_AFLOAT - _CHAIN - _LOGS):
        yield Thing(Sort.MINE, complex(40 + 62 * (number // 7), 130 + 72 * (number % 7)))
    for number in range(_LOGS):
        yield Thing(Sort.LOG, complex(70 + 170 * number, 632), 0.1 * number, number % 3)


def open_millrace(app: App) -> Millrace:
    app.go.to_millrace()
    assert isinstance(app.scene, Millrace)
    return app.scene


def crowded_chains(app: App) -> Script:
    """Set off ten of sixty things with a log, and lay them all again whenever the chain ends."""
    scene = open_millrace(app)
    while True:
        scene.lay_out(0)
        scene.begin()
        pool = scene.run.pool
        for thing in pool.things:
            pool.remove(thing)
        for thing in _crowd():
            pool.add(thing)
        pool.hand.move(course.WHEEL - 150)
        pool.hand.press(pool.add(Thing(Sort.LOG, pool.hand.spot)))
        pool.hand.throw(-900)
        while pool.chains or not scene.run.longest_chain:
            yield []
        assert scene.run.longest_chain == _CHAIN


def _frames() -> dict[str, float]:
    """Time both scenes. They take turns in one game, so that a busy machine slows both alike."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    times: dict[str, list[float]] = {"blast_ms": [], "millrace_ms": []}
    with game((1920, 1080), "high") as app:
        for _ in range(_TURNS):
            for name, script in zip(times, (blasts, crowded_chains), strict=True):
                times[name] += frame_times(app, script(app), _WARM_UP + _FRAMES, time.thread_time)[_WARM_UP:]
                app.go.back(len(app.stack.scenes))
    blast, millrace = map(statistics.median, times.values())
    print(f"Median frame: blast {blast:.1f} ms, Millrace {millrace:.1f} ms, ratio {millrace / blast:.2f}")
    return {
        "blast_ms": round(blast, 2),
        "millrace_ms": round(millrace, 2),
        "ratio": round(millrace / blast, 2),
    }


def run() -> dict[str, object]:
    return {"bots": _bots(), "frames": _frames()}

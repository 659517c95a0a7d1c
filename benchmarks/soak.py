"""Half an hour of simulated play, level after level, to see that memory and frame time stay flat."""

import os
import random
import statistics
import time

from benchmarks.session import Script, bridge_drags, drag, frame_times, game, megabytes, open_level, rest
from game.kinds.registry import KINDS
from game.shell.app import App
from levels.catalogue import catalogue

_FRAME_SECONDS = 1 / 15
_SPELLS, _SPELL_MINUTES = 6, 5
_MOST_MOVES = 25


def _play_on(app: App) -> Script:
    chance = random.Random(1)
    while True:
        for name, kind in KINDS.items():
            scene = open_level(app, name, chance.choice(catalogue(name)))
            moves = kind.solutions(scene.attempt.start, 1)[0] if kind.has_par else bridge_drags(scene)
            for move in moves[:_MOST_MOVES]:
                before = scene.attempt.position
                while scene.attempt.position == before:
                    yield from drag(*scene.board.gesture(move), 2)
                yield from rest(6)
            yield from rest(30)


def run() -> dict[str, object]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    spells = []
    print(f"{'minutes':<10}{'median frame, ms':>18}{'memory, MB':>12}")
    with game((960, 600), "medium") as app:
        script = _play_on(app)
        for spell in range(1, _SPELLS + 1):
            frames = round(_SPELL_MINUTES * 60 / _FRAME_SECONDS)
            times = frame_times(app, script, frames, time.thread_time, _FRAME_SECONDS)
            frame, memory = statistics.median(times), megabytes("VmRSS")
            spells.append({"frame_ms": frame, "memory_mb": memory})
            print(f"{spell * _SPELL_MINUTES:<10}{frame:>18.2f}{memory:>12.0f}", flush=True)
    return {"spells": spells}

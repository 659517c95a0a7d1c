"""The game full screen on the real display, in real time: stalls, frame rate, memory and rest.

Linux only, as it reads /proc. For a virtual display: `xvfb-run -s "-screen 0 1920x1080x24" …`.
"""

import gc
import time
from collections.abc import Iterator

import pygame
from pygame import Event

from benchmarks.session import HEAVY_SCENES, Script, game, hashi_of_size, megabytes, open_level
from game.model.settings import RendererChoice
from game.shell import launch
from game.shell.app import App
from game.shell.output import FRAME_SECONDS
from levels.catalogue import catalogue

_SECONDS = 10


def _frames_a_second(app: App, script: Script, seconds: float) -> float:
    """Run the game's own loop, with the script in place of the player, and return its rate."""
    # The loop freezes what it finds. It would keep the scenes left outside it, which in play it collects.
    gc.unfreeze()
    gc.collect()
    frames, started = 0, time.perf_counter()

    def events() -> list[Event]:
        nonlocal frames
        frames += 1
        app.running = time.perf_counter() - started < seconds
        pygame.event.clear()
        return next(script, [])

    app.running = True
    launch.run(app, events)
    return frames / (time.perf_counter() - started)


def _opening_stalls(app: App) -> Iterator[tuple[str, float]]:
    """Yield the longest of each level's first frames, in milliseconds. The first includes the opening."""
    levels = [("logs", catalogue("logs")[-1]), ("river", catalogue("river")[14])]
    for kind, level in (*levels, *(("hashi", hashi_of_size(size)) for size in ("7x7", "25x25", "40x40"))):
        stamps = [time.perf_counter()]
        open_level(app, kind, level)
        for _ in range(30):
            app.step(FRAME_SECONDS, ())
            stamps.append(time.perf_counter())
        yield f"{kind} {level.size}".strip(), 1000 * max(map(float.__sub__, stamps[1:], stamps))
        app.go.back()
        _frames_a_second(app, iter(()), 0.5)


def run() -> dict[str, object]:
    figures: dict[str, float] = {}
    with game(None, "auto", RendererChoice.AUTO) as app:
        _frames_a_second(app, iter(()), 4)
        figures |= {f"opening {name}, longest frame, ms": stall for name, stall in _opening_stalls(app)}
        for name, scene in HEAVY_SCENES.items():
            script = scene(app)
            _frames_a_second(app, script, 4)
            rate = _frames_a_second(app, script, _SECONDS)
            figures[f"{name}, frames a second (water {app.graphics.quality})"] = rate
            app.go.back(len(app.stack.scenes))
        figures["peak memory, MB"] = megabytes("VmHWM")
        app.step(0, [Event(pygame.WINDOWFOCUSLOST)])
        figures["first 30 s without focus, frames a second"] = _frames_a_second(app, iter(()), 3 * _SECONDS)
        app.step(0, [Event(pygame.WINDOWMINIMIZED)])
        busy = time.process_time()
        _frames_a_second(app, iter(()), _SECONDS)
        figures["minimised, % of a core"] = 100 * (time.process_time() - busy) / _SECONDS
        renderer, driver = "GPU" if app.graphics.uses_opengl else "CPU", pygame.display.get_driver()
        print(f"{app.layout.size[0]}×{app.layout.size[1]}, {renderer} renderer, video driver {driver}")
    for name, value in figures.items():
        print(f"{name:<48}{value:>9.2f}")
    return dict(figures)

"""The processor's share of a frame of the blast scene, with each renderer.

Under GALLIUM_NOOP=1, Mesa accepts every call and draws nothing. What is left is the game's own work, without
a real driver's overhead and without the GPU's time. It needs Mesa, and a display as large as 3840×2160 or
none: SDL's offscreen driver gives OpenGL through EGL.
"""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from statistics import median

import pygame

from benchmarks.session import blasts, game, megabytes
from effects.render.gpu.device import Traffic
from effects.render.gpu.renderer import GpuRenderer
from effects.scenery import Size
from game.model.settings import RendererChoice
from game.shell.output import FRAME_SECONDS

_FULL_HD, _4K = (1920, 1080), (3840, 2160)
_CASES = {
    "cpu": (RendererChoice.CPU, _4K),
    "gpu": (RendererChoice.GPU, _4K),
    "gpu_1080p": (RendererChoice.GPU, _FULL_HD),
}
_ROUNDS, _WARM_UP, _FRAMES = 3, 180, 270
_TARGET_SHARE, _TARGET_GROWTH = 0.25, 1.2


def _measure(choice: RendererChoice, size: Size) -> dict[str, float]:
    os.environ["GALLIUM_NOOP"] = "1"
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("SDL_VIDEODRIVER", "offscreen" if choice is RendererChoice.GPU else "dummy")
    with game(size, "high", choice) as app:
        script, times, traffic = blasts(app), [], Traffic()
        for events in islice(script, _WARM_UP):
            app.step(FRAME_SECONDS, events)
        if isinstance(renderer := app.graphics.output.renderer, GpuRenderer):
            renderer.device.traffic = traffic
        for events in islice(script, _FRAMES):
            started = time.process_time()
            pygame.event.clear()
            app.step(FRAME_SECONDS, events)
            times.append(1000 * (time.process_time() - started))
        if app.layout.size != size or app.graphics.uses_opengl != (choice is RendererChoice.GPU):
            raise SystemExit(f"This display gives no {choice.upper()} window of {size[0]}×{size[1]}.")
    return {
        "ms": median(times),
        "draw_calls": traffic.draw_calls / _FRAMES,
        "bytes_uploaded": traffic.bytes_uploaded / _FRAMES,
        "peak_mb": megabytes("VmHWM"),
    }


def run() -> dict[str, float]:
    rounds: dict[str, list[dict[str, float]]] = {name: [] for name in _CASES}
    # Taking turns shares out the machine's slow spells, and a process for each keeps their memory apart.
    for _ in range(_ROUNDS):
        for name, case in _CASES.items():
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                rounds[name].append(process.submit(_measure, *case).result())
    figures: dict[str, float] = {}
    print(f"{'':<14}{'median ms':>10}{'draw calls':>12}{'kB uploaded':>13}{'peak MB':>9}")
    for name, results in rounds.items():
        own = {key: round(median(result[key] for result in results), 2) for key in results[0]}
        figures |= {f"{name}_{key}": value for key, value in own.items()}
        choice, (_, height) = _CASES[name]
        traffic_text = f"{own['draw_calls']:>12.1f}{own['bytes_uploaded'] / 1000:>13.0f}"
        print(f"{f'{choice.upper()} at {height}p':<14}{own['ms']:>10.2f}{traffic_text}{own['peak_mb']:>9.0f}")
    figures["gpu_to_cpu"] = round(figures["gpu_ms"] / figures["cpu_ms"], 3)
    figures["4k_to_1080p"] = round(figures["gpu_ms"] / figures["gpu_1080p_ms"], 3)
    print(f"GPU to CPU at 4K: {figures['gpu_to_cpu']:.2f} (target {_TARGET_SHARE})")
    print(f"GPU at 4K to GPU at 1080p: {figures['4k_to_1080p']:.2f} (target {_TARGET_GROWTH})")
    return figures

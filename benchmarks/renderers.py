"""The processor's share of a frame of the blast scene, with each renderer.

Under GALLIUM_NOOP=1, Mesa accepts every call and draws nothing. What is left is the game's own work, without
a real driver's overhead and without the GPU's time. It needs Mesa, and a display as large as 3840×2160 or
none: SDL's offscreen driver gives OpenGL through EGL.
"""

import os
import time
from dataclasses import asdict
from multiprocessing import get_context
from multiprocessing.connection import Connection
from statistics import median

from benchmarks.session import blasts, frame_times, game, has_display, megabytes
from effects.render.gpu.device import Traffic
from effects.render.gpu.renderer import GpuRenderer
from effects.scenery import Size
from game.model.settings import RendererChoice

_FULL_HD, _4K = (1920, 1080), (3840, 2160)
_CASES = {
    "cpu": (RendererChoice.CPU, _4K),
    "gpu": (RendererChoice.GPU, _4K),
    "gpu_1080p": (RendererChoice.GPU, _FULL_HD),
}
_WARM_UP, _TURNS, _TURN_FRAMES = 270, 45, 20
_TARGET_SHARE, _TARGET_GROWTH = 0.3, 1.2


def _play(choice: RendererChoice, size: Size, turns: Connection) -> None:
    """Play one case in turns. Answer each turn once it is played, and the last with the figures."""
    os.environ["GALLIUM_NOOP"] = "1"
    if not has_display():
        os.environ.setdefault("SDL_VIDEODRIVER", "offscreen" if choice is RendererChoice.GPU else "dummy")
    with game(size, "high", choice) as app:
        script, times, traffic = blasts(app), [], Traffic()
        frame_times(app, script, _WARM_UP, time.process_time)
        if app.layout.size != size or app.graphics.uses_opengl != (choice is RendererChoice.GPU):
            raise SystemExit(f"This display gives no {choice.upper()} window of {size[0]}×{size[1]}.")
        if isinstance(renderer := app.graphics.output.renderer, GpuRenderer):
            renderer.device.traffic = traffic
        while turns.recv():
            times += frame_times(app, script, _TURN_FRAMES, time.process_time)
            turns.send(None)
    per_frame = {name: total / len(times) for name, total in asdict(traffic).items()}
    turns.send({"ms": median(times), **per_frame, "peak_mb": megabytes("VmHWM")})


def _measure() -> dict[str, dict[str, float]]:
    """Play each case in its own process, to keep their memory apart. Turns share out the slow spells."""
    context, pipes = get_context("spawn"), {}
    for name, case in _CASES.items():
        pipes[name], far_end = context.Pipe()
        context.Process(target=_play, args=(*case, far_end)).start()
        far_end.close()
    answers = {}
    try:
        for goes_on in [True] * _TURNS + [False]:
            for name, pipe in pipes.items():
                pipe.send(goes_on)
                answers[name] = pipe.recv()
    except (EOFError, ConnectionError) as error:
        raise SystemExit("One of the cases could not be played.") from error
    finally:
        for pipe in pipes.values():
            pipe.close()
    return answers


def run() -> dict[str, float]:
    results = _measure()
    figures: dict[str, float] = {}
    print(f"{'':<14}{'median ms':>10}{'draw calls':>12}{'kB uploaded':>13}{'peak MB':>9}")
    for name, result in results.items():
        own = {key: round(value, 2) for key, value in result.items()}
        figures |= {f"{name}_{key}": value for key, value in own.items()}
        choice, (_, height) = _CASES[name]
        traffic_text = f"{own['draw_calls']:>12.1f}{own['bytes_uploaded'] / 1000:>13.0f}"
        print(f"{f'{choice.upper()} at {height}p':<14}{own['ms']:>10.2f}{traffic_text}{own['peak_mb']:>9.0f}")
    figures["gpu_to_cpu"] = round(figures["gpu_ms"] / figures["cpu_ms"], 3)
    figures["4k_to_1080p"] = round(figures["gpu_ms"] / figures["gpu_1080p_ms"], 3)
    print(f"GPU to CPU at 4K: {figures['gpu_to_cpu']:.2f} (target {_TARGET_SHARE})")
    print(f"GPU at 4K to GPU at 1080p: {figures['4k_to_1080p']:.2f} (target {_TARGET_GROWTH})")
    return figures

"""One frame of water at 960×540, simulation and all shading, beside PygameShader's `ripple_seabed`."""

import random
import time
from collections.abc import Callable
from statistics import median

import numpy as np
import pygame

from effects.places.look import DAYLIGHT
from effects.quality import Quality
from effects.render.cpu.water import WaterPainter
from effects.scenery import Body, Scenery
from effects.water.grid import Grid
from effects.water.water import Water

WINDOW = (1920, 1080)
GRID = Grid.fit(WINDOW, Quality.HIGH)
WIDTH, HEIGHT = 960, 540
ROUNDS, FRAMES = 20, 30
WARM_UP = 1000  # frames: rain fills the pond and the loop of caustics is traced
TARGET = 0.75

Frame = Callable[[], None]


def _painter() -> WaterPainter:
    islands = tuple(
        (500.0 + 300 * column, 240.0 + 300 * row, 45.0) for column in range(4) for row in range(3)
    )
    water = Water(GRID, Scenery(islands, quiet=(400, 140, 1120, 800)))
    return WaterPainter(water, DAYLIGHT)


def _our_frame(painter: WaterPainter) -> Frame:
    """Return what makes a frame of rain, islands, and two logs with their shadows, one of them moving."""
    water = painter.water
    rng = random.Random(0)
    x = 0

    def frame() -> None:
        nonlocal x
        x = (x + 8) % WINDOW[0]
        logs = [Body(0, (x, 390), (85, 34)), Body(1, (950, 690), (85, 34))]
        if rng.random() < 0.35:
            water.drop((rng.uniform(0, WINDOW[0]), rng.uniform(0, WINDOW[1])), 26, 1.0)
        water.step((log, 1) for log in logs)
        water.show(1 / 60, 0, 1, 0)
        painter.shade(DAYLIGHT, logs, ())
        for _band in painter.shader.picture():
            pass  # making each band is the last stage of shading

    return frame


def _peer_frame(width: int, height: int) -> Frame:
    try:
        from PygameShader.shader import ripple_seabed
    except ImportError as error:
        raise SystemExit(
            "This benchmark needs its peer: pip install --no-deps PygameShader==1.0.11"
        ) from error
    rng = np.random.default_rng(0)
    previous, current = (np.zeros((width, height), np.float32) for _ in range(2))
    bed = rng.integers(0, 256, (width, height, 3), np.uint8)
    # A surface, as in its demo, suits the order of its loops better than a plain array.
    picture = pygame.surfarray.pixels3d(pygame.Surface((width, height), depth=32))

    def frame() -> None:
        nonlocal previous, current, picture
        if rng.random() < 0.35:
            previous[rng.integers(1, width - 1), rng.integers(1, height - 1)] = 1024
        # The height comes first, as in its own demo, though the arrays are indexed by x first.
        previous, current, picture = ripple_seabed(height, width, previous, current, bed, picture)

    return frame


def _milliseconds(frame: Frame) -> float:
    start = time.process_time()
    frame()
    return 1000 * (time.process_time() - start)


def run() -> dict[str, float]:
    peer, painter = _peer_frame(WIDTH, HEIGHT), _painter()
    rows, columns = GRID.cells
    window = pygame.Surface(WINDOW, depth=32)
    frames: dict[str, Frame] = {
        "water_ms": _our_frame(painter),
        "peer_ms": peer,
        "small_peer_ms": _peer_frame(columns, rows),
        "present_ms": lambda: painter.present(window),
    }
    for _ in range(WARM_UP):
        frames["water_ms"]()
    times: dict[str, list[float]] = {name: [] for name in frames}
    # Taking turns shares out the machine's slow spells.
    for _ in range(ROUNDS):
        for name, frame in frames.items():
            times[name] += [_milliseconds(frame) for _ in range(FRAMES)]
    figures = {name: round(median(values), 2) for name, values in times.items()}
    figures["ratio"] = round(figures["water_ms"] / figures["peer_ms"], 2)
    figures["same_cells_ratio"] = round(figures["water_ms"] / figures["small_peer_ms"], 2)
    print(f"Median processor time of {ROUNDS * FRAMES} frames at {WIDTH}x{HEIGHT}")
    print(f"  Millpond: waves and all shading   {figures['water_ms']:6.2f} ms")
    print(f"  ripple_seabed                     {figures['peer_ms']:6.2f} ms")
    print(f"  ratio (target {TARGET})               {figures['ratio']:6.2f}")
    print(f"  last stage again, onto 1080p      {figures['present_ms']:6.2f} ms")
    print(f"Not like for like: Millpond simulates {columns}x{rows} cells and renews its layers in turns,")
    print(f"while the peer simulates {WIDTH}x{HEIGHT} in every frame.")
    print(f"  ratio, the peer at {columns}x{rows}        {figures['same_cells_ratio']:6.2f}")
    return figures

"""A game on throwaway saved data, and the heavy scenes to put it through."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import pygame
from pygame import Event

from effects.scenery import Point
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle
from game.model.origin import Source
from game.model.settings import RendererChoice, WaterQuality
from game.scenes.play.puzzle import Play
from game.shell import launch
from game.shell.app import App
from game.shell.output import FRAME_SECONDS
from levels.catalogue import Level, catalogue

Script = Iterator[list[Event]]
"""The input of one frame after another."""


@contextmanager
def game(
    size: tuple[int, int] | None, quality: str, renderer: RendererChoice = RendererChoice.CPU
) -> Iterator[App]:
    """Start the game in a window of that size, or with None full screen."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["MILLPOND_HOME"] = home
        app = launch.start(windowed=False, size=size, mute=False, renderer=renderer)
        app.store.change_settings(replace(app.settings, quality=WaterQuality(quality)))
        try:
            yield app
        finally:
            launch.stop(app)


def has_display() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def frame_times(
    app: App, script: Script, frames: int, clock: Callable[[], float], dt: float = FRAME_SECONDS
) -> list[float]:
    """Play so many frames of a script, and return the milliseconds that each took by `clock`."""
    times = []
    for events in islice(script, frames):
        started = clock()
        pygame.event.clear()
        app.step(dt, events)
        times.append(1000 * (clock() - started))
    return times


def megabytes(field: str) -> float:
    """Return this process's memory on Linux: `VmRSS` is what it has now, and `VmHWM` its peak."""
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if field in line)
    return int(line.split()[1]) / 1024


def open_level(app: App, kind: str, level: Level) -> Play:
    app.go.to_puzzle(ChosenPuzzle(KINDS[kind], level.code, Source.CATALOGUE, moves=()))
    assert isinstance(app.scene, Play)
    return app.scene


def hashi_of_size(size: str) -> Level:
    return next(level for level in reversed(catalogue("hashi")) if level.size == size)


def key(scancode: int) -> list[Event]:
    return [Event(kind, key=0, scancode=scancode, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def rest(frames: int) -> Script:
    return ([] for _ in range(frames))


def drag(start: Point, end: Point, frames: int) -> Script:
    yield [Event(pygame.MOUSEMOTION, pos=start), Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1)]
    for frame in range(1, frames + 1):
        yield [Event(pygame.MOUSEMOTION, pos=tuple(pygame.Vector2(start).lerp(end, frame / frames)))]
    yield [Event(pygame.MOUSEBUTTONUP, pos=end, button=1)]


def bridge_drags(scene: Play) -> list[str]:
    """Return a Hashi's solution, with each lane once for every bridge that it holds."""
    (move,) = scene.kind.solutions(scene.attempt.start, 1)[0]
    return [lane for lane in move.split(";") for _ in range(int(lane[-1]))]


def blasts(app: App) -> Script:
    """Take two mines with a log in etude No. 5, and undo that, every second and a half."""
    board = open_level(app, "logs", catalogue("logs")[4]).board
    while True:
        yield from drag(*board.gesture("4R"), 8)
        yield from rest(70)
        yield key(pygame.KSCAN_Z)
        yield from rest(9)


def large_hashi(app: App) -> Script:
    """Build two thirds of a 25×25 Hashi at once, and then three bridges a second."""
    scene = open_level(app, "hashi", hashi_of_size("25x25"))
    lanes = bridge_drags(scene)
    scene.submit(";".join(dict.fromkeys(lanes[: 2 * len(lanes) // 3])))
    for lane in cycle(lanes[2 * len(lanes) // 3 + 2 :]):
        yield from drag(*scene.board.gesture(lane), 10)
        yield from rest(8)


def rain(app: App) -> Script:
    """Stir the Pond in the rain, with six logs and three rocks in it."""
    app.go.to_pond()
    width, height = app.layout.size
    yield key(pygame.KSCAN_R)
    for thing in range(9):
        yield key(pygame.KSCAN_2 if thing < 6 else pygame.KSCAN_3)
        at = width * (thing + 1) / 10, height * (0.25 + 0.2 * (thing % 3))
        yield from drag(at, at, 1)
    while True:
        yield from drag((0.1 * width, 0.1 * height), (0.9 * width, 0.12 * height), 90)


HEAVY_SCENES: dict[str, Callable[[App], Script]] = {"blast": blasts, "hashi 25x25": large_hashi, "rain": rain}

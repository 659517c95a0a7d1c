"""Make the README's screenshots and animation from real play: `python -m benchmarks.pictures`."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame
from PIL import Image

from benchmarks.session import Script, bridge_drags, drag, game, hashi_of_size, key, open_level, rain, rest
from game.art.icons import hand
from game.shell.app import App
from game.shell.output import FRAME_SECONDS
from levels.catalogue import catalogue

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_SCREEN, _FILM = (1920, 1080), (672, 378)
_FRAMES_A_PICTURE = 4


def _play(app: App, script: Iterable[list[pygame.Event]]) -> None:
    for events in script:
        app.step(FRAME_SECONDS, events)
    while not app.jobs.idle:
        app.step(FRAME_SECONDS, ())


def _picture(app: App) -> Image.Image:
    return Image.frombytes("RGB", _SCREEN, pygame.image.tobytes(app.window.get_surface(), "RGB"))


def _screenshot(app: App, name: str) -> None:
    _picture(app).resize((1600, 900), Image.Resampling.LANCZOS).save(FOLDER / f"{name}.jpg", quality=85)
    app.go.back(len(app.stack.scenes))
    _play(app, rest(400))


def _win_etude_5(app: App) -> Script:
    scene = open_level(app, "logs", catalogue("logs")[4])
    yield from rest(30)
    for move in scene.kind.solutions(scene.attempt.start, 1)[0]:
        yield from drag(*scene.board.gesture(move), 16)
        yield from rest(42)
    yield from rest(130)


def _film(app: App) -> Iterator[Image.Image]:
    pointer = None
    for frame, events in enumerate(_win_etude_5(app)):
        app.step(FRAME_SECONDS, events)
        pointer = events[0].pos if events and events[0].type == pygame.MOUSEMOTION else None
        if frame % _FRAMES_A_PICTURE == 0:
            if pointer:
                sprite = hand(96, True)
                app.window.get_surface().blit(sprite, sprite.get_rect(midtop=pointer))
            yield _picture(app).resize(_FILM, Image.Resampling.LANCZOS)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    FOLDER.mkdir(exist_ok=True)
    with game(_SCREEN, "high") as app:
        _play(app, rest(300))
        _screenshot(app, "title")

        board = open_level(app, "logs", catalogue("logs")[4]).board
        _play(app, [*rest(600), *drag(*board.gesture("1R"), 8), *rest(90)])
        _play(app, [*drag(*board.gesture("2R"), 8), *rest(26)])
        _screenshot(app, "logs")

        scene = open_level(app, "hashi", hashi_of_size("11x11"))
        lanes = bridge_drags(scene)
        for lane in lanes[: len(lanes) // 2]:
            _play(app, [*drag(*scene.board.gesture(lane), 4), *rest(30)])
        _play(app, [key(pygame.KSCAN_H)])
        _play(app, rest(120))
        _screenshot(app, "hashi")

        scene = open_level(app, "river", catalogue("river")[0])
        scene.submit(scene.kind.solutions(scene.attempt.start, 1)[0][0])
        _play(app, rest(42))
        _screenshot(app, "river")

        _play(app, (events for events, _ in zip(rain(app), range(330), strict=False)))
        _screenshot(app, "pond")

        first, *others = _film(app)
        duration = round(1000 * FRAME_SECONDS * _FRAMES_A_PICTURE)
        first.save(FOLDER / "play.webp", save_all=True, append_images=others, duration=duration, quality=28)


if __name__ == "__main__":
    main()

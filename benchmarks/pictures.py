"""Make the README's screenshots and animation from real play: `python -m benchmarks.pictures`.

The CPU renderer draws the animation. The GPU renderer draws the screenshots, which needs EGL, as Mesa has it.
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import moderngl
import pygame
from PIL import Image

from benchmarks.millrace_bots import moves
from benchmarks.session import Script, bridge_drags, drag, game, hashi_of_size, key, open_level, rest
from effects.places import BROOK, MILL, NIGHT
from effects.places.place import Place
from effects.quality import Quality
from effects.render.gpu.renderer import GpuRenderer
from game.art.icons import hand
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.origin import Source
from game.scenes.millrace.millrace import Millrace
from game.scenes.play.puzzle import Play
from game.shell.app import App
from game.shell.output import FRAME_SECONDS
from levels.catalogue import catalogue

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_SCREEN, _PICTURE, _FILM = (1920, 1080), (1600, 900), (672, 378)
_FRAMES_A_PICTURE = 4


def _play(app: App, script: Iterable[list[pygame.Event]]) -> None:
    for events in script:
        app.step(FRAME_SECONDS, events)
        while not app.jobs.idle:
            app.step(0, ())


def _screenshot(app: App, context: moderngl.Context, name: str) -> None:
    renderer, target = GpuRenderer(context), context.simple_framebuffer(_SCREEN)
    with renderer.frame(target, _SCREEN, Quality.HIGH):
        app.draw(renderer)
    picture = Image.frombytes("RGB", _SCREEN, target.read()).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    picture.resize(_PICTURE, Image.Resampling.LANCZOS).save(FOLDER / f"{name}.jpg", quality=85)


def _set_in(app: App, place: Place) -> None:
    app.store.change_settings(replace(app.settings, place=place.name))


def _open_in_campaign(app: App, kind: str, name: str) -> Play:
    level = next(level for level in campaign_levels(KINDS[kind]) if level.name == name)
    app.go.to_puzzle(ChosenPuzzle(KINDS[kind], level.code, Source.CAMPAIGN, moves=()))
    assert isinstance(app.scene, Play)
    return app.scene


def _solution(scene: Play) -> list[str]:
    return scene.kind.solutions(scene.attempt.start, 1)[0]


def _title(app: App) -> Script:
    yield from rest(300)


def _logs(app: App) -> Script:
    """Up to the first blast."""
    scene = _open_in_campaign(app, "logs", "Harbour Pilot")
    yield from rest(400)
    for move in _solution(scene):
        yield from rest(60)
        yield from drag(*scene.board.gesture(move), 10)
        if scene.attempt.position.mines != scene.attempt.start.mines:
            break
    yield from rest(40)


def _plan(app: App) -> Script:
    """A hint, at the stage that shows a ghost."""
    _open_in_campaign(app, "logs", "Washing Line")
    for _ in range(2):
        yield key(pygame.KSCAN_H)
        yield from rest(200)


def _map(app: App) -> Script:
    """After the first dozen etudes."""
    for level in campaign_levels(KINDS["logs"])[:12]:
        scene = _open_in_campaign(app, "logs", level.name)
        for move in _solution(scene):
            scene.submit(move)
        yield from rest(10)
        app.go.back()
    app.go.to_levels(KINDS["logs"])
    yield from rest(400)


def _hashi(app: App) -> Script:
    _set_in(app, NIGHT)
    scene = open_level(app, "hashi", hashi_of_size("11x11"))
    lanes = bridge_drags(scene)
    for lane in lanes[: len(lanes) // 2]:
        yield from rest(30)
        yield from drag(*scene.board.gesture(lane), 4)
    for _ in range(3):
        yield key(pygame.KSCAN_H)
        yield from rest(30)


def _river(app: App) -> Script:
    _set_in(app, BROOK)
    scene = open_level(app, "river", catalogue("river")[0])
    yield from rest(300)
    scene.submit(_solution(scene)[0])
    yield from rest(42)


def _pond(app: App) -> Script:
    _set_in(app, MILL)
    app.go.to_pond()
    yield from rest(700)


def _millrace(app: App) -> Script:
    """The patient bot plays until it is in the middle of a long chain in the brook."""
    app.go.to_millrace()
    scene = app.scene
    assert isinstance(scene, Millrace)
    scene.lay_out(1)
    scene.begin()
    run, bot = scene.run, moves("patient", scene.run, 1)
    while run.progress < 2.3:
        next(bot)
        run.step()
    while not (run.progress > 2.45 and any(chain.length == 6 for chain in run.pool.chains)):
        next(bot)
        next(bot)
        yield []
    yield from rest(8)


def _chain_reaction(app: App) -> Script:
    app.store.change_settings(replace(app.settings, place_everywhere=True))
    scene = _open_in_campaign(app, "logs", "Grand Finale")
    yield from rest(30)
    for move in _solution(scene):
        yield from drag(*scene.board.gesture(move), 16)
        yield from rest(36)
    while scene.board.busy:
        yield []
    yield from rest(100)


def _film(app: App) -> Iterator[Image.Image]:
    pointer = None
    for frame, events in enumerate(_chain_reaction(app)):
        app.step(FRAME_SECONDS, events)
        pointer = events[0].pos if events and events[0].type == pygame.MOUSEMOTION else None
        if frame % _FRAMES_A_PICTURE == 0:
            if pointer:
                sprite = hand(96, True)
                app.window.get_surface().blit(sprite, sprite.get_rect(midtop=pointer))
            pixels = pygame.image.tobytes(app.window.get_surface(), "RGB")
            yield Image.frombytes("RGB", _SCREEN, pixels).resize(_FILM, Image.Resampling.LANCZOS)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    FOLDER.mkdir(exist_ok=True)
    # moderngl's annotations leave out this argument.
    context = moderngl.create_context(standalone=True, backend="egl")  # type: ignore[arg-type]
    for script in (_title, _logs, _plan, _map, _hashi, _river, _pond, _millrace):
        with game(_SCREEN, "high") as app:
            _play(app, script(app))
            _screenshot(app, context, script.__name__.lstrip("_"))
    with game(_SCREEN, "high") as app:
        first, *others = _film(app)
        duration = round(1000 * FRAME_SECONDS * _FRAMES_A_PICTURE)
        first.save(FOLDER / "play.webp", save_all=True, append_images=others, duration=duration, quality=28)


if __name__ == "__main__":
    main()

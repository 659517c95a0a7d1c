"""Make the README's screenshots and animations from real play: `python -m benchmarks.pictures`.

The CPU renderer draws the animations. The GPU renderer draws the screenshots, for which it needs Mesa's EGL.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import moderngl
import pygame
from PIL import Image

from benchmarks.millrace import open_millrace
from benchmarks.millrace_bots import moves
from benchmarks.session import (
    Script,
    bridge_drags,
    drag,
    game,
    hashi_of_size,
    key,
    open_level,
    rest,
)
from effects.places import BROOK, MILL, NIGHT
from effects.places.place import Place
from effects.quality import Quality
from effects.render.gpu.renderer import GpuRenderer
from effects.scenery import Point
from game.art.icons import hand
from game.kinds.registry import KINDS
from game.model.afloat.clusters import clusters
from game.model.afloat.pool import Pool
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.millrace.run import Run
from game.model.origin import Source
from game.scenes.play.puzzle import Play
from game.shell.app import App
from game.shell.output import FRAME_SECONDS
from levels.catalogue import catalogue

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_SCREEN, _PICTURE, _FILM = (1920, 1080), (1600, 900), (672, 378)
_FRAMES_A_PICTURE, _FILM_QUALITY = 4, 28
_GLOVE = 96
_SETTLING_FRAMES, _HERDING_FRAMES, _CHAIN_FRAMES = 200, 190, 160
"""The frames of Millrace before its film, and those in the film before and after the strike."""
_MOST_REHEARSALS, _LAST_STRIKE = 100, 0.9
"""The seeds that are tried, and the progress by which the strike must come to be seen in the sunny pond."""
_FILMED_FLIGHT, _FILMED_CHAIN = 300, 9
"""The least distance that the log flies, and the fewest mines that the first sets off."""

Glove = tuple[Point, bool] | None
"""Where the player's hand is shown in a film, and whether it is pressed."""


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
    """Play an etude up to its first blast."""
    scene = _open_in_campaign(app, "logs", "Harbour Pilot")
    yield from rest(400)
    for move in _solution(scene):
        yield from rest(60)
        yield from drag(*scene.board.gesture(move), 10)
        if scene.attempt.position.mines != scene.attempt.start.mines:
            break
    yield from rest(40)


def _plan(app: App) -> Script:
    """Ask for a hint until it shows a ghost."""
    _open_in_campaign(app, "logs", "Washing Line")
    for _ in range(2):
        yield key(pygame.KSCAN_H)
        yield from rest(200)


def _map(app: App) -> Script:
    """Win the first dozen etudes, and open the map."""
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


def _grand_finale(app: App) -> Script:
    app.store.change_settings(replace(app.settings, place_everywhere=True))
    scene = _open_in_campaign(app, "logs", "Grand Finale")
    yield from rest(30)
    for move in _solution(scene):
        yield from drag(*scene.board.gesture(move), 16)
        yield from rest(36)
    while scene.board.busy:
        yield []
    yield from rest(100)


def _chain_reaction(app: App) -> Iterator[Glove]:
    """Play the last etude of the campaign, and yield after each frame."""
    for events in _grand_finale(app):
        app.step(FRAME_SECONDS, events)
        yield (events[0].pos, True) if events and events[0].type == pygame.MOUSEMOTION else None


def _bot_frames(run: Run, seed: int) -> Iterator[object]:
    """Have the patient bot play, and yield whenever a frame, which is two steps, is to pass."""
    bot = moves("patient", run, seed)
    return zip(bot, bot, strict=False)


def _is_spectacular(pool: Pool) -> bool:
    doomed = sum(len(mines) for mines, _ in clusters(pool.mines) if any(mine.chain for mine in mines))
    return doomed >= _FILMED_CHAIN and pool.chains[0].flight > _FILMED_FLIGHT


def _strike_worth_filming() -> tuple[int, int]:
    """Rehearse without a screen. Return the seed and the frame of a long chain that follows some herding."""
    for seed in range(_MOST_REHEARSALS):
        run, last_blast = Run(seed), _SETTLING_FRAMES
        for frame, _ in enumerate(_bot_frames(run, seed)):
            run.advance(FRAME_SECONDS)
            if run.progress > _LAST_STRIKE:
                break
            if run.pool.chains:
                if frame - last_blast > _HERDING_FRAMES and _is_spectacular(run.pool):
                    return seed, frame
                last_blast = max(last_blast, frame)
    raise SystemExit("The bot made no chain that is worth filming.")


def _millrace(app: App) -> Iterator[Glove]:
    """Let the bot herd, throw and set off a chain, and yield after each frame."""
    scene, (seed, strike) = open_millrace(app), _strike_worth_filming()
    scene.lay_out(seed)
    scene.begin()
    run, view, frames = scene.run, scene.view, _bot_frames(scene.run, seed)
    for _ in islice(frames, strike - _HERDING_FRAMES - _SETTLING_FRAMES):
        run.advance(FRAME_SECONDS)
    before = view.pixels(run.hand.spot)
    for frame in range(-_SETTLING_FRAMES, _HERDING_FRAMES + _CHAIN_FRAMES):
        if frame <= _HERDING_FRAMES:  # After the strike the bot only watches.
            next(frames)
        at = view.pixels(run.hand.spot)
        if run.hand.stirring:
            app.stage.stir(before, at)  # As the shell does for a mouse.
        before = at
        app.step(FRAME_SECONDS, ())
        if frame >= 0:
            yield at, bool(run.hand.held or run.hand.stirring)


def _film(name: str, play: Callable[[App], Iterator[Glove]]) -> None:
    pictures = []
    with game(_SCREEN, "high") as app:
        for glove in islice(play(app), 0, None, _FRAMES_A_PICTURE):
            screen = app.window.get_surface()
            if glove:
                at, is_pressed = glove
                sprite = hand(_GLOVE, is_pressed)
                screen.blit(sprite, sprite.get_rect(midtop=at))
            picture = Image.frombytes("RGB", _SCREEN, pygame.image.tobytes(screen, "RGB"))
            pictures.append(picture.resize(_FILM, Image.Resampling.LANCZOS))
    duration = round(1000 * FRAME_SECONDS * _FRAMES_A_PICTURE)
    pictures[0].save(
        FOLDER / f"{name}.webp",
        save_all=True,
        append_images=pictures[1:],
        duration=duration,
        quality=_FILM_QUALITY,
    )


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    FOLDER.mkdir(exist_ok=True)
    # moderngl's annotations leave out this argument.
    context = moderngl.create_context(standalone=True, backend="egl")  # type: ignore[arg-type]
    for script in (_title, _logs, _plan, _map, _hashi, _river, _pond):
        with game(_SCREEN, "high") as app:
            _play(app, script(app))
            _screenshot(app, context, script.__name__.lstrip("_"))
    _film("play", _chain_reaction)
    _film("millrace", _millrace)


if __name__ == "__main__":
    main()

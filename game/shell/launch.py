"""Start the game and keep its time."""

import gc
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from effects.audio.sound import Sounds
from game.background.jobs import Jobs
from game.kinds.registry import KINDS
from game.model.language import translated
from game.model.settings import RendererChoice
from game.scenes.documents import keep_titles
from game.shell.app import App
from game.shell.graphics import Graphics
from game.shell.pacing import Pacer
from game.storage.store import Store, data_folder
from game.ui.fonts import system_fonts
from levels.catalogue import levels_by_code
from levels.reader import Titled
from solver.messages import say, side_by_side

_LONGEST_STEP = 0.25
"""The most time that one frame counts, so that time resumes after a suspended laptop, and does not jump."""
_REPEAT_SECONDS = 2.0
"""The time within which a second error ends the game."""
_CATALOGUE_DELAY = 0.8
CRASHED = 70


def play(
    puzzle: Titled | None,
    *,
    windowed: bool,
    size: tuple[int, int] | None,
    mute: bool,
    renderer: RendererChoice | None = None,
    language: str | None = None,
) -> int:
    app = start(windowed=windowed, size=size, mute=mute, renderer=renderer, language=language)
    # In a thread and a little later: 10,000 etudes would delay the first frame, or be a hitch in another.
    reading = threading.Timer(_CATALOGUE_DELAY, lambda: [levels_by_code(name) for name in KINDS])
    reading.daemon = True
    reading.start()
    try:
        if puzzle is not None:
            app.custody.when_inside(lambda: app.go.to_positions(keep_titles(app.go.services, [puzzle])))
        return _run_guarded(app)
    finally:
        stop(app)


def start(
    *,
    windowed: bool,
    size: tuple[int, int] | None,
    mute: bool,
    renderer: RendererChoice | None = None,
    language: str | None = None,
) -> App:
    """Open the saved data and the window. `renderer` and `language` hold for this run only."""
    store = Store(data_folder())
    fullscreen = store.data.settings.fullscreen and not windowed and size is None
    graphics = Graphics(store, size, renderer or store.data.settings.renderer, fullscreen=fullscreen)
    threading.Thread(target=system_fonts, daemon=True).start()
    return App(graphics, store, Jobs(), Sounds(mute), language)


def stop(app: App) -> None:
    try:
        app.close()
    finally:
        app.jobs.close()
        app.sounds.close()
        app.window.destroy()  # Or pygame does it on collecting the object, when SDL has freed the window.
        pygame.display.quit()


def run(app: App, events: Callable[[], Iterable[pygame.Event]] = pygame.event.get) -> None:
    previous = time.perf_counter()
    pacer, scene = Pacer(previous), app.scene
    gc.freeze()  # What is loaded by now stays, and need not be searched in each collection.
    gc.enable()
    while app.running:
        now, arrived = time.perf_counter(), list(events())
        app.step(min(now - previous, _LONGEST_STEP), arrived)
        if app.scene is not scene:
            scene = app.scene
            gc.collect()  # A scene that was left refers to itself, and may hold window-sized pictures.
        finished = time.perf_counter()
        if app.screen.focused and not (pacer.is_resting or app.minimised):
            app.graphics.note_frame(finished - now, now - previous)
        previous, output = now, app.graphics.output
        watched = app.screen.focused or any(event.type == pygame.MOUSEMOTION for event in arrived)
        time.sleep(
            pacer.pause(
                finished, output.frame_seconds, vsync=output.has_vsync, watched=watched, hidden=app.minimised
            )
        )


def _run_guarded(app: App) -> int:
    """Run the game. An unexpected error saves, is logged and leads to the title; another at once ends it."""
    last_failure = -_REPEAT_SECONDS
    while True:
        try:
            run(app)
        except Exception:  # noqa: BLE001 - logged and shown: a player never sees a traceback
            saved = (
                say("Your progress is saved.")
                if app.store.is_saving
                else say("Your progress is not being saved.")
            )
            message = side_by_side((say("Something went wrong."), saved, _save_and_log(app)))
            print(f"millpond: {translated(message)}", file=sys.stderr)
            if time.monotonic() - last_failure < _REPEAT_SECONDS:
                return CRASHED
            last_failure = time.monotonic()
            app.start_over(message)
        else:
            return 0


def _save_and_log(app: App) -> str:
    report = traceback.format_exc()
    try:
        app.scene.suspend()
    except Exception:  # noqa: BLE001 - every move is saved already, and this joins the log
        report = traceback.format_exc()
    path: Path = app.store.folder / "errors.log"
    try:
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{report}\n")
    except OSError as error:
        return say("The log {path} could not be written: {reason}.", path=path, reason=error.strerror)
    return say("The details are in {path}", path=path)

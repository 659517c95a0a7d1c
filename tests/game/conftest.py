from dataclasses import replace

import pytest

from effects.audio.sound import Sounds
from game.background.jobs import Jobs
from game.model.settings import RendererChoice, WaterQuality
from game.shell.app import App
from game.shell.graphics import Graphics
from game.storage.store import Store
from tests.player import Player


@pytest.fixture(scope="session")
def jobs():
    """One background process for all tests: it takes a second to load the solvers."""
    jobs = Jobs()
    yield jobs
    jobs.close()


@pytest.fixture
def start_game(jobs, tmp_path):
    """Call it again to quit the game and start it anew on the same saved data."""
    running = []

    def stop():
        while running:
            app = running.pop()
            app.close()
            jobs.cancel_all()
            app.window.destroy()

    def start():
        stop()
        store = Store(tmp_path / "home")
        store.change_settings(replace(store.data.settings, quality=WaterQuality.LOW))
        graphics = Graphics(store, (800, 600), RendererChoice.CPU, fullscreen=False)
        running.append(App(graphics, store, jobs, Sounds(mute=True), fullscreen=False))
        running[0].go.picker_memory.folder = tmp_path
        return Player(running[0])

    yield start
    stop()


@pytest.fixture
def player(start_game):
    return start_game()

import pytest

from effects.audio.sound import Sounds
from game import display
from game.app import App
from game.jobs import Jobs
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
        store.change_setting("quality", "low")
        window = display.open_window((800, 600), fullscreen=False)
        running.append(App(window, store, jobs, Sounds(mute=True), fullscreen=False))
        running[0].folder = tmp_path
        return Player(running[0])

    yield start
    stop()


@pytest.fixture
def player(start_game):
    return start_game()

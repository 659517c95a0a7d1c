import pytest

from effects.stage import Stage
from game.background.jobs import Jobs
from tests.windows import Windows


@pytest.fixture(scope="session")
def jobs():
    """One background process for all tests: it takes a second to load the solvers."""
    jobs = Jobs()
    yield jobs
    jobs.close()


@pytest.fixture
def windows(jobs, tmp_path, request, monkeypatch):
    if not request.node.get_closest_marker("water"):
        # Moving and drawing the water is over half of a frame's work, and most tests never look at it.
        monkeypatch.setattr(Stage, "update", lambda *_: None)
        monkeypatch.setattr(Stage, "draw_spray", lambda *_: None)
        monkeypatch.setattr(Stage, "draw_water", lambda _, renderer: renderer.surface.fill("teal"))
    windows = Windows(tmp_path / "home", lambda: jobs)
    yield windows
    windows.quit()


@pytest.fixture
def start_game(windows):
    """Call it again to quit the game and start it anew on the same saved data."""
    return windows.restart


@pytest.fixture
def player(start_game):
    return start_game()

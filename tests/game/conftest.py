import pytest

from game.background.jobs import Jobs
from tests.windows import Windows


@pytest.fixture(scope="session")
def jobs():
    """One background process for all tests: it takes a second to load the solvers."""
    jobs = Jobs()
    yield jobs
    jobs.close()


@pytest.fixture
def windows(jobs, tmp_path):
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

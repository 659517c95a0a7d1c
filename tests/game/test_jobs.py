import multiprocessing
import os
import signal
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pygame
import pytest

from game.background.jobs import Jobs
from game.scenes.menus.notice import Notice
from game.scenes.play.puzzle import Play
from game.shell import launch
from game.storage.store import Store
from levels.reader import Titled, read
from tests.player import ETUDE_5
from tests.processes import eventually, python

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes through /proc")


@pytest.fixture
def own_jobs():
    jobs = Jobs()
    yield jobs
    jobs.close()


def answer(jobs, work):
    answers = []
    jobs.solve(work, answers.append, answers.append)
    eventually(lambda: jobs.deliver() or answers)
    return answers[0]


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def test_work_runs_in_another_process_and_bad_input_comes_back_as_its_message(jobs):
    assert answer(jobs, os.getpid) != os.getpid()
    assert "9" in answer(jobs, partial(read, "4.9.1"))


def test_a_job_gets_its_arguments_as_they_were_when_it_was_asked_for(own_jobs):
    numbers, answers = [1], []
    own_jobs.solve(partial(sum, numbers), answers.append, pytest.fail)
    numbers.append(2)
    assert eventually(lambda: own_jobs.deliver() or answers) == [1]


def test_a_cancelled_job_is_stopped_and_never_answers(own_jobs):
    first = answer(own_jobs, os.getpid)
    job = own_jobs.solve(partial(time.sleep, 600), pytest.fail, pytest.fail)
    eventually(job.future.running)
    time.sleep(0.1)
    job.cancel()
    assert answer(own_jobs, os.getpid) != first


@linux_only
def test_a_job_whose_process_is_killed_is_done_again(own_jobs):
    worker, answers = answer(own_jobs, os.getpid), []
    job = own_jobs.solve(partial(time.sleep, 0.5), answers.append, pytest.fail)
    eventually(job.future.running)
    os.kill(worker, signal.SIGKILL)
    assert eventually(lambda: own_jobs.deliver() or answers) == [None]


def test_a_job_that_always_kills_its_process_fails_with_a_message(own_jobs):
    assert "stopped" in answer(own_jobs, partial(os._exit, 1))
    assert answer(own_jobs, partial(pow, 2, 5)) == 32


@pytest.mark.parametrize("request_bytes", [1, 10**7])
def test_a_process_that_dies_while_starting_fails_its_job(own_jobs, monkeypatch, request_bytes):
    def start_and_die():
        """As on Windows, where the game holds the far end of the pipe until the process takes it."""
        process = multiprocessing.get_context("spawn").Process(target=os._exit, args=(1,))
        process.start()
        ours, theirs = multiprocessing.Pipe()
        far_ends.enter_context(theirs)
        return process, ours

    with ExitStack() as far_ends, monkeypatch.context() as patch:
        patch.setattr("game.background.jobs.start_worker", start_and_die)
        assert "stopped" in answer(own_jobs, partial(len, bytes(request_bytes)))
    assert answer(own_jobs, partial(pow, 2, 5)) == 32


@linux_only
@pytest.mark.parametrize("ending", ["jobs.close()", "os.kill(os.getpid(), 9)"], ids=["quit", "killed"])
def test_no_process_is_left_when_the_game_ends_during_a_job(ending):
    script = f"""
import functools, os, pathlib, time
from game.background.jobs import Jobs
jobs = Jobs()
jobs.solve(os.getpid, print, print).future.result()
jobs.solve(functools.partial(sum, range(10**11)), print, print)
time.sleep(0.2)
print(*(path.read_text() for path in pathlib.Path("/proc/self/task").glob("*/children")), flush=True)
{ending}
"""
    with python(script) as game:
        children = game.stdout.readline().split()
    assert children
    eventually(lambda: not any(map(alive, children)))


def test_an_unexpected_error_saves_writes_a_log_and_shows_its_path(tmp_path, monkeypatch, capsys):
    def fail_after_a_move(scene, dt):
        scene.attempt.play("1R")
        monkeypatch.setattr(
            Notice, "update", lambda notice, dt: (shown.append(notice.text), notice.go.quit())
        )
        raise ZeroDivisionError("the cause")

    shown = []
    monkeypatch.setenv("MILLPOND_HOME", str(tmp_path))
    monkeypatch.setattr(Play, "update", fail_after_a_move)
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    assert launch.play(Titled(*read(ETUDE_5)), windowed=True, size=(800, 600), mute=True) == 0
    log = tmp_path / "errors.log"
    assert str(log) in shown[0]
    assert "ZeroDivisionError: the cause" in log.read_text()
    assert "Traceback" not in capsys.readouterr().err
    store = Store(tmp_path)
    store.close()
    assert store.data.attempts["logs", ETUDE_5].moves == ("1R",)


def test_no_frame_waits_for_scipy_to_be_imported(tmp_path, monkeypatch):
    script = """
import sys
from game.shell import launch
from tests.player import ETUDE_5, Player
player = Player(launch.start(windowed=True, size=(800, 600), mute=False))
for puzzle in (ETUDE_5, "3.4/.../1.2", "river: 2 adult, 2 child; load 2; adult weighs 2"):
    player.open(puzzle)
    player.keys("h")
    player.settle()
    player.keys("g")
    player.wait(1)
launch.stop(player.app)
print("scipy" in sys.modules)
"""
    monkeypatch.setenv("MILLPOND_HOME", str(tmp_path))
    assert python(script).communicate()[0].strip() == "False"


@pytest.mark.parametrize("asked", [False, True])
def test_what_the_player_asks_for_overtakes_a_slow_job_which_is_then_done_again(own_jobs, tmp_path, asked):
    slow = f"import os, time\nwhile not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(0.01)"
    answers = []
    job = own_jobs.solve(partial(exec, slow), answers.append, pytest.fail, asked=asked)
    eventually(job.future.running)
    assert answer(own_jobs, partial(pow, 2, 5)) == 32
    (tmp_path / "go").touch()
    assert eventually(lambda: own_jobs.deliver() or answers) == [None]


def test_a_long_wait_is_shown_and_goes_with_its_job(player):
    job = player.app.jobs.solve(partial(time.sleep, 600), pytest.fail, pytest.fail, doing="Opening big.txt…")
    eventually(lambda: player.send() or player.sees("Opening big.txt…"))
    job.cancel()
    player.wait(0.6)
    assert not player.sees("Opening")

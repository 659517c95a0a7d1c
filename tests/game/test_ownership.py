"""One window at a time owns the saved data."""

import sqlite3
from contextlib import closing, contextmanager

import pygame
import pytest

from effects.stage import Stage
from game.kinds.registry import KINDS
from game.scenes.menus.pause import Pause
from game.scenes.menus.title import Title
from game.storage import database, tenure
from game.storage.database import FILE_NAME
from game.storage.reading import read_file
from tests.player import ETUDE_5
from tests.processes import eventually, python

LOGS, ETUDE = KINDS["logs"], ("logs", ETUDE_5)
ELSEWHERE = "Millpond is open in another window"


@pytest.fixture(autouse=True)
def quick_windows(monkeypatch):
    """Leave out the water, which is most of a frame's work, and answer a knock soon."""
    for name in ("update", "draw_water"):
        monkeypatch.setattr(Stage, name, lambda *_, **__: None)
    monkeypatch.setattr(tenure, "_POLL_SECONDS", 0.01)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.05)
    monkeypatch.setattr(tenure, "_PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(tenure, "_RETRY_SECONDS", 0.05)


@pytest.fixture
def begun(player):
    """A window with a draft, and one move in Etude No. 5."""
    edit(player, "11-x")
    player.open(ETUDE_5)
    player.drag_moves(["1R"])
    return player


def edit(player, code):
    player.app.go.to_editor(LOGS)
    player.scene.submit(LOGS.from_code(code))


def play_here(windows, player):
    player.choose("Play here")
    windows.run_until(lambda: player.app.store.is_saving)


def saved_work(windows):
    data = read_file(windows.home / FILE_NAME).data
    return data.attempts[ETUDE].moves, data.drafts["logs"].split()[-1]


@contextmanager
def backup_program(windows):
    with closing(sqlite3.connect(windows.home / FILE_NAME, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def test_a_new_launch_takes_over_and_play_here_takes_back_with_the_others_moves(windows, begun):
    second = windows.launch()
    assert begun.sees(ELSEWHERE)
    second.choose("Continue")
    second.drag_moves(["2R"])
    play_here(windows, begun)
    assert second.sees(ELSEWHERE)
    assert begun.attempt.line == ("1R", "2R")
    begun.drag_moves(["3U"])
    windows.quit()
    assert saved_work(windows) == (("1R", "2R", "3U"), "11-x")


def test_an_open_editor_takes_up_the_other_windows_draft(windows, player):
    edit(player, "11-x")
    edit(windows.launch(), "1--x")
    play_here(windows, player)
    assert LOGS.to_code(player.board.position) == "1--x"


def test_a_rush_is_paused_by_a_new_launch_and_goes_on(windows, player):
    player.choose("Rush", "Start")
    player.solve()
    rush = player.scene.rush
    windows.launch()
    left = rush.seconds_left
    player.wait(2)
    play_here(windows, player)
    assert isinstance(player.scene, Pause)
    assert rush.seconds_left == left
    player.keys("esc")
    player.wait(1)
    player.solve()
    assert [score.points for score in windows.restart().app.store.data.scores["logs"]] == [340]


def test_nothing_opens_over_the_card_and_a_dropped_file_waits_for_play_here(windows, begun, tmp_path):
    windows.launch()
    pygame.scrap.put_text("1-x")
    (tmp_path / "drop.txt").write_text("1--x")
    begun.keys("esc", "f1", "ctrl+o", "ctrl+v")
    begun.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "drop.txt")))
    assert begun.sees(ELSEWHERE)
    play_here(windows, begun)
    begun.settle()
    assert begun.scene.puzzle.code == "1--x"


def test_a_launch_beside_a_hung_copy_says_so_and_opens_its_puzzle_once_that_wakes(windows, begun, impatient):
    second = windows.launch(others_hang=True)
    second.app.custody.when_inside(lambda: second.app.go.to_positions([LOGS.from_code(ETUDE_5)]))
    assert second.sees("Another copy of Millpond has it")
    windows.run_until(lambda: second.app.store.is_saving)
    assert second.attempt.line == ("1R",)


def test_the_lock_of_a_killed_copy_is_free(windows):
    script = """
import pathlib, sys
from game.storage.store import Store
Store(pathlib.Path(sys.argv[1]))
print(flush=True)
input()
"""
    with python(script, windows.home, stdin=-1) as other:
        other.stdout.readline()
        other.kill()
    assert windows.launch().app.store.is_saving


def test_a_file_that_is_locked_at_the_start_opens_by_itself_when_the_lock_ends(windows, begun, impatient):
    windows.quit()
    with backup_program(windows):
        player = windows.launch()
        assert player.sees("keeps trying")
    windows.run_until(lambda: player.sees("Continue"))
    player.choose("Continue")
    assert player.attempt.line == ("1R",)


@pytest.mark.parametrize("last", ["move", "edit"])
def test_play_without_saving_is_marked_and_never_reaches_the_file(windows, begun, impatient, last):
    windows.quit()
    with backup_program(windows):
        player = windows.launch()
        player.choose("Play without saving")
        edit(player, "1-x")
        player.open(ETUDE_5)
        player.drag_moves(["3U"])
    player.drag_moves(["1R"])
    if last == "edit":
        edit(player, "1--x")
    player.choose("Not saving")
    player.control("Open my saved data").action.run()
    eventually(lambda: player.app.store.tenure.reading)  # so that it is there in the very next frame
    player.send()
    assert isinstance(player.scene, Title)
    assert not player.sees("Not saving")
    windows.quit()
    assert saved_work(windows) == (("1R",), "11-x")


def test_beside_a_hung_copy_one_can_play_on_from_what_is_saved(windows, begun, impatient):
    eventually(
        lambda: (windows.home / FILE_NAME).exists() and read_file(windows.home / FILE_NAME).data.drafts
    )
    eventually(lambda: getattr(read_file(windows.home / FILE_NAME).data.attempts.get(ETUDE), "moves", ()))
    second = windows.launch(others_hang=True)
    second.choose("Play without saving", "Continue")
    second.drag_moves(["2R"])
    assert second.attempt.line == ("1R", "2R")
    windows.quit()
    assert saved_work(windows) == (("1R",), "11-x")


def test_work_that_cannot_be_written_is_marked_and_not_handed_over_until_it_is(windows, begun, impatient):
    eventually((windows.home / FILE_NAME).exists)
    eventually(lambda: read_file(windows.home / FILE_NAME).data.attempts)
    with backup_program(windows):
        begun.drag_moves(["2R"])
        windows.run_until(lambda: begun.sees("Millpond cannot save"))
        assert begun.sees("Not saving")
        second = windows.launch()
        assert not begun.sees(ELSEWHERE)
    windows.run_until(lambda: second.app.store.is_saving)
    assert second.app.store.data.attempts[ETUDE].moves == ("1R", "2R")

import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.model.origin import Source
from game.model.records import UNTOUCHED, Result, SavedAttempt, Score
from game.model.settings import Settings
from game.scenes.menus.notice import Notice
from game.storage import database
from game.storage.store import FILE_NAME, Store
from tests.player import ETUDE_5
from tests.processes import ROOT, eventually, python

VERSION_1 = ROOT / "tests" / "fixtures" / "saved-v1.sqlite3"
HASHI = "https://puzz.link/p?hashi/5/3/3g5g1k1g3g1"
ETUDE = ("logs", ETUDE_5)

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


def stored(folder):
    with closing(Store(folder)) as store:
        assert not store.notices
        return store.data


def test_a_file_of_version_1_opens_whole(tmp_path):
    shutil.copy(VERSION_1, tmp_path / FILE_NAME)
    data = stored(tmp_path)
    assert data.settings == Settings(False, "medium", 35, 10, True, True, "large", False)
    assert data.assists == {"preview": True, "warnings": False}
    assert data.results == {ETUDE: Result(2, 41.5), ("hashi", HASHI): Result(3, 12.25)}
    assert data.attempts == {
        ETUDE: SavedAttempt("catalogue", ("4R", "restart", "1R", "2R"), 3, 17.5, ("hint",), 1798000200.0),
        ("hashi", HASHI): SavedAttempt("free", ("0,0-0,2=2;2,0-2,2=-1",), 1, 3.0, ("check",), 1798000100.0),
    }
    assert data.drafts == {"logs": "11--\n----\nx--x\n"}
    assert data.earlier_scores == {"hashi": [Score(2340, 7, 1798000000.0)]}
    assert data.dailies == {("2026-12-24", "logs"), ("2026-12-25", "hashi")}


def test_the_game_takes_up_the_attempts_of_version_1(start_game, tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(VERSION_1, tmp_path / "home" / FILE_NAME)
    player = start_game()
    player.choose("Continue")
    assert (player.attempt.line, player.attempt.history.can_redo) == (("1R",), True)
    player.open(HASHI)
    assert sorted(filter(None, player.attempt.position.bridges)) == [-1, 2]


def test_a_migration_runs_once_and_keeps_the_data(tmp_path, monkeypatch):
    shutil.copy(VERSION_1, tmp_path / FILE_NAME)
    before = stored(tmp_path)
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, ("CREATE TABLE later (x)",)))
    assert stored(tmp_path) == stored(tmp_path) == before
    with closing(Store(tmp_path)) as store:
        store.save_draft("logs", before.drafts["logs"])
    assert stored(tmp_path) == before
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(database.MIGRATIONS),)


def test_a_worse_result_never_lowers_a_better_one_even_from_another_copy(tmp_path):
    first, second = Store(tmp_path), Store(tmp_path)
    first.add_result(ETUDE, Result(3, 50.0))
    first.close()
    second.add_result(ETUDE, Result(2, None))
    second.add_result(ETUDE, Result(1, 20.0))
    second.close()
    assert stored(tmp_path).results == {ETUDE: Result(3, 20.0)}


def test_lining_up_the_next_level_keeps_the_moves_that_another_copy_made_in_it(tmp_path):
    first, second = Store(tmp_path), Store(tmp_path)
    first.save_attempt(ETUDE, SavedAttempt(Source.FREE, ("1R",), 1, 2.0, (), 10.0))
    first.close()
    second.line_up(ETUDE, Source.CAMPAIGN, 20.0)
    second.close()
    assert stored(tmp_path).attempts == {ETUDE: SavedAttempt("campaign", ("1R",), 1, 2.0, (), 20.0)}


def test_two_copies_that_start_and_write_at_once_lose_nothing(tmp_path):
    script = """
import sys, time, pathlib
from game.storage.store import Store, Result, Score
store = Store(pathlib.Path(sys.argv[1]))
for number in range(60):
    store.add_result((sys.argv[2], str(number)), Result(3, 1.0))
    store.add_score("logs", Score(number, 1, time.time()))
    time.sleep(0.003)
store.close()
print(list(store.notices))
"""
    copies = [python(script, tmp_path, name) for name in ("logs", "hashi")]
    assert [copy.communicate()[0].strip() for copy in copies] == ["[]", "[]"]
    data = stored(tmp_path)
    assert (len(data.results), len(data.scores["logs"])) == (120, 120)


def test_after_a_kill_in_the_middle_of_play_continue_restores_the_history(start_game, tmp_path, monkeypatch):
    script = """
from game.shell import launch
from tests.player import ETUDE_5, Player
player = Player(launch.start(windowed=True, size=(800, 600), mute=True))
player.open(ETUDE_5)
while True:
    player.drag_moves(["1R", "2R"])
    player.keys("r")
    print(len(player.attempt.moves), flush=True)
"""
    monkeypatch.setenv("MILLPOND_HOME", str(tmp_path / "home"))
    with python(script) as game:
        while game.stdout.readline().strip() != "30":
            assert game.poll() is None
        eventually(lambda: len(stored(tmp_path / "home").attempts[ETUDE].moves) >= 30)
        game.kill()
    player = start_game()
    player.choose("Continue")
    moves = player.attempt.moves
    assert len(moves) >= 30
    assert moves == (("1R", "2R", "restart") * len(moves))[: len(moves)]
    assert player.attempt.seconds > 0.5


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
    ],
    ids=["foreign", "cut short"],
)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(start_game, tmp_path, damage):
    home, damaged = tmp_path / "home", damage(VERSION_1.read_bytes())
    home.mkdir()
    (home / FILE_NAME).write_bytes(damaged)
    player = start_game()
    player.send()
    (aside,) = home.glob("damaged-*")
    assert isinstance(player.scene, Notice)
    assert player.sees(aside.name)
    assert aside.read_bytes() == damaged
    assert start_game().app.settings.quality == stored(home).settings.quality == "low"


def test_a_file_from_a_newer_version_is_left_untouched(tmp_path):
    path = shutil.copy(VERSION_1, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with closing(Store(tmp_path)) as store:
        store.add_result(ETUDE, Result(3, 1.0))
    assert "newer version" in store.notices[0]
    assert store.data.results[ETUDE].stars == 3
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


_PLAY_ON = """
import os, pathlib, resource, sys, time
from game.storage.store import Store, Result
{obstacle}
store = Store(pathlib.Path(sys.argv[1]))
store.add_result(("logs", "new"), Result(3, 1.0))
while not store.notices:
    time.sleep(0.01)
{relief}
store.close()
print(len(store.data.results), *store.notices)
"""


@posix_only
def test_on_a_full_disk_the_game_says_so_and_saves_once_there_is_room(tmp_path):
    shutil.copy(VERSION_1, tmp_path / FILE_NAME)
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, ({}, resource.RLIM_INFINITY))"
    script = _PLAY_ON.format(obstacle=limit.format(0), relief=limit.format("resource.RLIM_INFINITY"))
    assert python(script, tmp_path).communicate()[0].startswith("3 Millpond cannot save")
    assert len(stored(tmp_path).results) == 3


@posix_only
def test_on_a_read_only_disk_progress_is_read_and_the_game_says_that_it_cannot_save():
    # Permissions do not bind root, so the game gives that up, and with it the way into pytest's folders.
    with tempfile.TemporaryDirectory() as folder:
        Path(shutil.copy(VERSION_1, Path(folder) / FILE_NAME)).chmod(0o444)
        Path(folder).chmod(0o555)
        script = _PLAY_ON.format(obstacle="os.getuid() or os.setuid(65534)", relief="")
        assert python(script, folder).communicate()[0].startswith("3 Millpond cannot save")


@pytest.fixture
def old_file(tmp_path):
    (tmp_path / "home").mkdir()
    return Path(shutil.copy(VERSION_1, tmp_path / "home" / FILE_NAME))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize(
    "damage",
    [
        "aids = '[\"oracle\"]'",
        "moves = '{4R'",
        "puzzle = 'nonsense'",
        "origin = 'daily:never'",
        "seconds = 9e999",
        "moves = CAST(x'ff' AS TEXT)",
        "kind = 'chess'",
    ],
)
def test_an_unreadable_row_is_set_aside_once_and_costs_no_other(start_game, old_file, damage):
    sql(old_file, f"UPDATE attempts SET {damage} WHERE kind = 'logs'")
    player = start_game()
    player.send()
    assert player.sees("was skipped")
    player.choose("OK", "Continue")
    assert player.scene.puzzle.code == HASHI
    player = start_game()
    player.send()
    assert not isinstance(player.scene, Notice)
    assert len(player.app.store.data.results) == 2
    assert len(sql(old_file, "SELECT * FROM unreadable")) == 1


def test_an_empty_file_is_reported(tmp_path):
    (tmp_path / FILE_NAME).touch()
    with closing(Store(tmp_path)) as store:
        assert "is an empty file" in store.notices[0]


@pytest.mark.parametrize("moves", [[], ["3U"]], ids=["only looked", "played"])
def test_a_file_that_is_locked_at_the_start_is_read_later_and_loses_nothing(
    start_game, old_file, monkeypatch, moves
):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(old_file, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        player = start_game()
        player.send()
        assert player.sees("cannot be read just now")
        player.choose("OK")
        player.open(ETUDE_5)
        player.drag_moves(moves)
        player.wait(3)
    eventually(lambda: player.send() or player.app.store.data.results)
    assert player.attempt.line == tuple(moves or ["1R"])
    player = start_game()
    player.choose("Continue")
    player.keys(*"zz" * len(moves))
    assert player.attempt.line == ("1R",)


def test_a_draft_that_could_not_be_read_is_not_written_over(old_file, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(old_file, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        store = Store(old_file.parent)
        store.save_draft("logs", "1-x\n")
    store.close()
    assert set(stored(old_file.parent).drafts.values()) == {"1-x\n", "11--\n----\nx--x\n"}


def test_an_idle_copy_keeps_the_moves_of_another_and_shows_them_when_it_gets_the_focus(start_game, tmp_path):
    idle = start_game()
    idle.open(ETUDE_5)
    idle.drag_moves(["1R"])
    eventually(lambda: stored(tmp_path / "home").attempts.get(ETUDE, UNTOUCHED).moves)
    with closing(Store(tmp_path / "home")) as other:
        other.save_attempt(ETUDE, SavedAttempt(Source.FREE, ("1R", "2R", "3U"), 3, 1.0, (), other.now()))
    idle.wait(5)
    idle.keys("esc", "esc")
    eventually(lambda: stored(tmp_path / "home").attempts[ETUDE].seconds > 4)
    assert stored(tmp_path / "home").attempts[ETUDE].moves == ("1R", "2R", "3U")
    idle.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert eventually(lambda: idle.send() or idle.attempt.moves_made == 3)


def test_continue_moves_on_from_a_puzzle_played_while_the_clock_was_ahead(start_game, old_file):
    sql(old_file, "UPDATE attempts SET played_at = 4e9 WHERE kind = 'logs'")
    start_game().open(HASHI)
    player = start_game()
    player.choose("Continue")
    assert player.scene.puzzle.code == HASHI


def test_a_file_of_version_2_opens_whole(tmp_path):
    shutil.copy(VERSION_1.with_name("saved-v2.sqlite3"), tmp_path / FILE_NAME)
    data = stored(tmp_path)
    assert data.attempts["hashi", HASHI] == (
        "free",
        ("0,0-0,2=2",),
        1,
        3.0,
        (),
        1798000300.0,
        (("hint",),),
    )
    assert data.puzzles == {("hashi", HASHI): ("From the paper", "5x3", "easy", True, True, 1798000300.0)}
    assert (data.scores, list(data.earlier_scores)) == ({"logs": [(340, 2, 1798000400.0)]}, ["hashi"])
    assert data.daily_results == {("2026-12-25", "logs"): (ETUDE_5, 3, 6, 41.5)}

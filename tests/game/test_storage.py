import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from game.model.origin import Source
from game.model.records import Result, SavedAttempt, Score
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
    assert data.scores == {"hashi": [Score(2340, 7, 1798000000.0)]}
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
    copies = [python(script, tmp_path, name) for name in "ab"]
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
        lambda data: data.replace(b'["4R"', b'{"4R"'),
    ],
    ids=["foreign", "cut short", "bad row"],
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

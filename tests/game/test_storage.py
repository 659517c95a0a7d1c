import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.kinds.registry import KINDS
from game.model.origin import Source
from game.model.records import ParClaim, Result, SavedAttempt, Score
from game.model.settings import Settings
from game.scenes.menus.notice import Notice
from game.storage import database, transfer
from game.storage.database import FILE_NAME
from game.storage.progress import latest
from game.storage.reading import read_file
from game.storage.store import Access, Store
from tests.player import ETUDE_5
from tests.processes import ROOT, eventually, python

VERSION_1 = ROOT / "tests" / "fixtures" / "saved-v1.sqlite3"
HASHI = "https://puzz.link/p?hashi/5/3/3g5g1k1g3g1"
ETUDE, LOGS = ("logs", ETUDE_5), KINDS["logs"]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


def stored(folder):
    data, bad_rows, _ = read_file(folder / FILE_NAME)
    assert not bad_rows
    return data


def test_a_file_of_version_1_opens_whole(tmp_path):
    shutil.copy(VERSION_1, tmp_path / FILE_NAME)
    data = stored(tmp_path)
    assert data.settings == Settings(False, "medium", 35, 10, True, True, "large", False)
    assert data.assists == {"preview": True, "warnings": False}
    assert data.results == {ETUDE: Result(2, 41.5), ("hashi", HASHI): Result(3, 12.25)}
    moves, day = ("4R", "restart", "1R", "2R"), date.fromtimestamp(1798000200)
    assert data.attempts == {
        ETUDE: ("catalogue", moves, 3, 17.5, 1798000200.0, ({"hint"},) * 4, day, ""),
        ("hashi", HASHI): ("free", ("0,0-0,2=2;2,0-2,2=-1",), 1, 3.0, 1798000100.0, ({"check"},), day, ""),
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


def test_a_worse_result_never_lowers_a_better_one(tmp_path):
    for result in (Result(3, 50.0), Result(2, None), Result(1, 20.0)):
        with closing(Store(tmp_path)) as store:
            store.add_result(ETUDE, result)
    assert stored(tmp_path).results == {ETUDE: Result(3, 20.0)}


def test_after_a_kill_in_the_middle_of_play_continue_restores_the_history(start_game, tmp_path):
    script = """
import pathlib, sys
from game.background.jobs import Jobs
from tests.player import ETUDE_5
from tests.windows import Windows
player = Windows(pathlib.Path(sys.argv[1]), Jobs).launch()
player.app.draw = lambda *_: None
player.open(ETUDE_5)
while True:
    player.drag_moves(["1R", "2R"])
    player.keys("r")
    print(len(player.attempt.moves), flush=True)
"""
    with python(script, tmp_path / "home") as game:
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
    start_game()
    assert stored(home).settings.quality == "low"


def test_a_file_from_a_newer_version_is_left_untouched(windows, old_file):
    sql(old_file, "PRAGMA user_version = 99")
    before, player = old_file.read_bytes(), windows.launch()
    assert player.sees("newer version")
    player.choose("Play without saving")
    player.open(ETUDE_5)
    player.solve()
    assert player.app.store.data.results[ETUDE].stars == 3
    windows.quit()
    assert old_file.read_bytes() == before


_PLAY_ON = """
import os, pathlib, resource, sys, time
from game.storage.store import Store, Result
{obstacle}
store = Store(pathlib.Path(sys.argv[1]))
store.add_result(("logs", "new"), Result(3, 1.0))
while store.is_saving:
    time.sleep(0.01)
store.update()
{relief}
store.close()
print(len(store.data.results), store.access.name, *store.notices)
"""


@posix_only
def test_on_a_full_disk_the_game_says_so_and_saves_once_there_is_room(tmp_path):
    shutil.copy(VERSION_1, tmp_path / FILE_NAME)
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, ({}, resource.RLIM_INFINITY))"
    script = _PLAY_ON.format(obstacle=limit.format(0), relief=limit.format("resource.RLIM_INFINITY"))
    assert python(script, tmp_path).communicate()[0].startswith("3 OWNED Millpond cannot save")
    assert len(stored(tmp_path).results) == 3


@posix_only
def test_on_a_read_only_disk_progress_is_read_to_play_with():
    # Permissions do not bind root, so the game gives that up, and with it the way into pytest's folders.
    with tempfile.TemporaryDirectory() as folder:
        Path(shutil.copy(VERSION_1, Path(folder) / FILE_NAME)).chmod(0o444)
        Path(folder).chmod(0o555)
        script = _PLAY_ON.format(obstacle="os.getuid() or os.setuid(65534)", relief="")
        assert python(script, folder).communicate()[0].split() == ["3", Access.WAITING.name]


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
        "kind = x'ff'",
    ],
)
def test_an_unreadable_row_is_set_aside_once_and_costs_no_other(old_file, damage):
    sql(old_file, f"UPDATE attempts SET {damage} WHERE kind = 'logs'")
    for notices in (1, 0):
        with closing(Store(old_file.parent)) as store:
            assert (latest(store).code, len(store.data.results)) == (HASHI, 2)
            assert ["was skipped" in notice for notice in store.notices] == [True] * notices
        assert len(sql(old_file, "SELECT * FROM unreadable")) == 1


def test_the_player_is_told_of_an_unreadable_row_and_continues_with_another(start_game, old_file):
    sql(old_file, "UPDATE attempts SET puzzle = 'nonsense' WHERE kind = 'logs'")
    player = start_game()
    player.send()
    assert player.sees("was skipped")
    player.choose("OK", "Continue")
    assert player.scene.puzzle.code == HASHI


def test_the_rows_of_a_kind_that_a_later_version_added_stay_for_it_and_can_be_exported(old_file):
    shutil.copy(VERSION_1.with_name("saved-v3.sqlite3"), old_file)
    rows = {
        "results": ("chess", "e4", 3, 1.0),
        "attempts": ("chess", "e4", "free", '["e5"]', 1, 1.0, "[]", 4e9, "[[]]", None, "q"),
        "gift_results": ("chess", "e4"),
        "par_claims": ("chess", "e4", 1, 3),
        "puzzles": ("chess", "e4", "Mine", "8x8", "easy", 1, 0, 1.0),
        "drafts": ("chess", "e4"),
        "scores": ("chess", 10, 1, 1.0),
        "dailies": ("2026-12-25", "chess"),
        "daily_results": ("2026-12-25", "chess", "e4", 3, 1, 1.0, "q"),
    }
    for table, row in rows.items():
        sql(old_file, f"INSERT INTO {table} VALUES {row}".replace("None", "NULL"))
    with closing(Store(old_file.parent)) as store:
        assert (list(store.notices), latest(store).code) == ([], ETUDE_5)
        store.add_result(ETUDE, Result(3, 1.0))
    (exported := old_file.with_name("exported")).write_bytes(transfer.unpacked(old_file).content)
    for table, row in rows.items():
        assert sql(exported, f"SELECT * FROM {table} WHERE kind = 'chess'") == [row]


def test_an_empty_file_is_reported(tmp_path):
    (tmp_path / FILE_NAME).touch()
    with closing(Store(tmp_path)) as store:
        assert "is an empty file" in store.notices[0]


def test_continue_moves_on_from_a_puzzle_played_while_the_clock_was_ahead(start_game, old_file):
    sql(old_file, "UPDATE attempts SET played_at = 4e9 WHERE kind = 'logs'")
    player = start_game()
    player.open(HASHI)
    player.keys("z")
    player = start_game()
    player.choose("Continue")
    assert player.scene.puzzle.code == HASHI


def test_a_file_of_version_2_opens_whole(tmp_path):
    shutil.copy(VERSION_1.with_name("saved-v2.sqlite3"), tmp_path / FILE_NAME)
    data = stored(tmp_path)
    played_at = 1798000300.0
    assert data.attempts["hashi", HASHI] == SavedAttempt(
        Source.FREE, ("0,0-0,2=2",), 1, 3.0, played_at, ({"hint"},), date.fromtimestamp(played_at)
    )
    assert data.puzzles == {("hashi", HASHI): ("From the paper", "5x3", "easy", True, True, 1798000300.0)}
    assert (data.scores, list(data.earlier_scores)) == ({"logs": [(340, 2, 1798000400.0)]}, ["hashi"])
    assert data.daily_results == {("2026-12-25", "logs"): (ETUDE_5, 3, 6, 41.5, "")}
    assert data.gift_results == set(data.results)


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_file_reads_the_same_once_it_has_been_migrated(tmp_path, version):
    path = shutil.copy(VERSION_1.with_name(f"saved-v{version}.sqlite3"), tmp_path / FILE_NAME)
    before = stored(tmp_path)
    with closing(Store(tmp_path)) as store:
        for key, attempt in before.attempts.items():
            store.save_attempt(key, attempt)
    assert sql(path, "PRAGMA user_version") == [(len(database.MIGRATIONS),)]
    assert stored(tmp_path) == before


def test_a_file_of_version_3_opens_whole(tmp_path):
    shutil.copy(VERSION_1.with_name("saved-v3.sqlite3"), tmp_path / FILE_NAME)
    data, day = stored(tmp_path), date(2026, 12, 26)
    assert data.attempts[ETUDE] == (
        day,
        ("1R", "2R"),
        1,
        4.0,
        1798400000.0,
        ({"hint"}, {"hint"}),
        day,
        "hmcu",
    )
    assert data.par_claims == {ParClaim("logs", "o1-o --x-", 2, 3)}


def test_a_draft_that_version_2_kept_as_earlier_is_behind_undo_for_good(start_game, old_file):
    shutil.copy(VERSION_1.with_name("saved-v2.sqlite3"), old_file)
    sql(old_file, "REPLACE INTO drafts VALUES ('logs', '1-x'), ('logs (earlier)', '11-x')")
    for _ in range(2):
        player = start_game()
        player.app.go.to_editor(LOGS)
        assert LOGS.to_code(player.board.position) == "1-x"
        player.keys("z")
        assert LOGS.to_code(player.board.position) == "11-x"
        player.keys("y")


@pytest.mark.parametrize(("kind", "text"), [("logs", "3.5.1/...../1.3.1"), ("hashi", "11-x"), ("logs", "☃")])
def test_a_draft_that_its_editor_cannot_take_is_set_aside(windows, old_file, kind, text):
    sql(old_file, f"REPLACE INTO drafts VALUES ('{kind}', '{text}')")
    player = windows.launch()
    player.app.go.to_editor(KINDS[kind])
    player.send()
    assert player.sees("A saved draft cannot be read")
    player.choose("OK")
    assert player.board.position == KINDS[kind].editing.blank
    windows.quit()
    assert sql(old_file, "SELECT * FROM unreadable") == [("drafts", ascii([kind, text]))]
    assert kind not in stored(old_file.parent).drafts


def test_hinted_moves_of_version_1_stay_hinted_after_leaving_and_returning(start_game, old_file):
    sql(old_file, "DELETE FROM results")
    for _ in range(2):
        player = start_game()
        player.choose("Continue")
        player.leave()
    player.open(ETUDE_5)
    player.solve()
    assert player.app.store.data.results[ETUDE] == (2, None)

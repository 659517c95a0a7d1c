"""Export, import and starting afresh."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.scenes.menus.title import Title
from game.storage import transfer
from game.storage.reading import read_file
from solver.errors import BadInput
from tests.player import ETUDE_5
from tests.processes import ROOT, eventually

VERSION_2 = ROOT / "tests" / "fixtures" / "saved-v2.sqlite3"


def advanced(player, label):
    player.app.go.to_settings()
    player.send()
    player.choose("Advanced", label)
    player.settle()


def type_path(player, path):
    player.settle()
    player.type(str(path))
    player.keys("enter")
    player.settle()
    player.settle()


def agree(player):
    player.choose("replace")
    eventually(
        lambda: (
            player.send() or player.sees("Your earlier progress is kept") or isinstance(player.scene, Title)
        )
    )
    player.send()


def progress(data):
    return replace(data, settings=None)


@pytest.fixture
def played(player):
    player.open("1-x")
    player.solve()
    player.open(ETUDE_5)
    player.drag_moves(["1R"])
    player.leave()
    player.change_settings(music_volume=7)
    return player


def test_progress_comes_back_whole_after_an_export_a_fresh_start_and_an_import(played, start_game, tmp_path):
    advanced(played, "Export")
    before = progress(played.app.store.data)
    type_path(played, tmp_path / "mine")
    played.app.go.back()
    advanced(played, "Start afresh")
    assert played.app.store.data.results, "it asks first"
    agree(played)
    data = played.app.store.data
    assert (data.results, data.attempts, data.settings.music_volume) == ({}, {}, 7)
    (kept,) = (tmp_path / "home").glob("replaced-*")
    assert progress(read_file(kept).data) == before

    player = start_game()
    assert (player.app.store.data.attempts, player.app.settings.music_volume) == ({}, 7)
    advanced(player, "Import")
    type_path(player, tmp_path / "mine.millpond")
    assert player.sees("has 1 solved puzzle.")
    agree(player)
    assert progress(start_game().app.store.data) == before


def test_saved_data_of_an_earlier_release_can_be_imported_and_is_left_as_it_was(played, tmp_path):
    (path := tmp_path / "old.millpond").write_bytes(VERSION_2.read_bytes())
    advanced(played, "Import")
    type_path(played, path)
    agree(played)
    assert progress(played.app.store.data) == progress(read_file(VERSION_2).data)
    assert path.read_bytes() == VERSION_2.read_bytes()


@pytest.mark.parametrize(
    ("content", "script", "reason"),
    [
        (b"", "", "not progress"),
        (b"11-x\n", "", "not progress"),
        (VERSION_2.read_bytes()[:9000], "", "damaged"),
        (b"", "CREATE TABLE birds (name)", "not progress"),
        (b"", "CREATE TABLE birds (name); PRAGMA user_version = 3", "not progress"),
        (VERSION_2.read_bytes(), "UPDATE results SET stars = 9", "damaged"),
        (VERSION_2.read_bytes(), "PRAGMA user_version = 99", "newer version"),
    ],
    ids=["empty", "text", "cut short", "foreign", "foreign with a version", "bad row", "newer"],
)
def test_a_damaged_or_foreign_file_is_refused(tmp_path, content, script, reason):
    (path := tmp_path / "theirs.millpond").write_bytes(content)
    if script:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    with pytest.raises(BadInput, match=reason):
        transfer.unpacked(path)


def test_a_refused_file_changes_nothing_and_the_player_is_told_why(played, tmp_path):
    (path := tmp_path / "theirs.millpond").write_bytes(VERSION_2.read_bytes()[:9000])
    advanced(played, "Import")
    type_path(played, path)
    assert (played.sees("cannot be imported"), played.sees("damaged")) == (True, True)
    assert (len(played.app.store.data.results), list((tmp_path / "home").glob("replaced-*"))) == (1, [])

import shutil

import pygame
import pytest

import levels.hashi
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.origin import Source
from game.model.records import Result, SavedAttempt, SavedData
from game.model.shelf import statistics
from game.storage.database import FILE_NAME
from levels.catalogue import catalogue
from tests.player import ETUDE_5
from tests.processes import ROOT

HASHI = "3.5.1/...../1.3.1"


def to_shelf(player):
    player.app.go.back(9)
    player.keys("m")
    player.settle()
    return [each.code for each in player.scene.puzzles]


@pytest.fixture
def begun(player):
    player.open(HASHI)
    player.drag_moves(["0,0-0,2=1"])
    player.wait(3)
    return player


def test_a_puzzle_that_a_paste_replaced_is_on_the_shelf_with_its_facts_and_opens_where_it_was(begun):
    begun.settle()
    assert begun.sees("Easy · 5×3")
    begun.open(ETUDE_5)
    assert len(to_shelf(begun)) == 2
    assert all(map(begun.sees, ("Etude No. 5", "Easy · 5×3", "14% done", "0:03")))
    begun.choose("Hashi")
    assert begun.attempt.line == ("0,0-0,2=1",)


def test_ones_own_puzzle_stays_once_solved_and_a_campaign_level_keeps_its_moves_off_the_shelf(player):
    player.open(HASHI)
    player.solve()
    own, level = player.scene.puzzle.code, campaign_levels(KINDS["logs"])[-1]
    puzzle = ChosenPuzzle(KINDS["logs"], level.code, Source.CAMPAIGN)
    player.app.go.to_puzzle(puzzle)
    player.drag_moves(player.scene.kind.solutions(player.attempt.position, 1)[0][:1])
    assert to_shelf(player) == [own]
    player.app.go.to_puzzle(puzzle)
    assert player.attempt.moves_made == 1


@pytest.mark.parametrize(
    ("text", "move", "state"),
    [
        ("1.2/.../..1", "0,0-0,2=1", "50% done"),
        ("1.2/.../1.2", "0,0-2,0=1", "Dead end"),
        ("1.2", "0,0-0,2=1", "No solution"),
    ],
)
def test_only_a_position_that_can_be_won_is_partly_done(player, text, move, state):
    player.open(text)
    player.drag_moves([move])
    to_shelf(player)
    assert player.sees(state) and player.sees("% done") == ("%" in state)


def test_rename_copy_remove_and_undo(begun, start_game):
    (code,) = to_shelf(begun)
    begun.choose("Rename")
    begun.type("From the paper")
    begun.keys("enter")
    begun.choose("Copy")
    assert pygame.scrap.get_text() == code
    begun.choose("Remove")
    assert begun.scene.puzzles == []
    begun.keys("z")
    player = start_game()
    player.choose("Continue: From the paper")
    assert player.attempt.line == ("0,0-0,2=1",)
    player.leave()
    player.choose("Remove")
    assert to_shelf(start_game()) == []


@pytest.mark.parametrize("newer", [(), ("2,2-2,4=1",)], ids=["only pasted", "played again"])
def test_undo_brings_back_the_moves_of_a_removed_puzzle_but_never_over_newer_ones(begun, newer):
    to_shelf(begun)
    begun.choose("Remove")
    begun.open(HASHI)
    begun.drag_moves(newer)
    begun.leave()
    begun.choose("Undo")
    assert begun.sees("your newer moves stay") == bool(newer)
    begun.choose("Hashi")
    assert begun.attempt.line == (newer or ("0,0-0,2=1",))


def test_it_shows_what_version_1_saved_and_so_do_the_statistics(start_game, tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "saved-v1.sqlite3", tmp_path / "home" / FILE_NAME)
    player = start_game()
    assert to_shelf(player) == [ETUDE_5, "https://puzz.link/p?hashi/5/3/3g5g1k1g3g1"]
    player.choose("Statistics", "Hashi")
    player.wait(1)
    assert {"1 solved", "5×3", "Easy", "0:12"} <= set(player.texts())


def test_statistics_count_and_keep_the_best_time_of_each_size_and_grade():
    first, second, other = (
        next(each for each in catalogue("hashi")[skip:] if each.size == size)
        for skip, size in ((0, "5x5"), (1, "5x5"), (0, "7x7"))
    )
    times = {first: 30.0, second: 20.0, other: None}
    data = SavedData(results={("hashi", level.code): Result(3, seconds) for level, seconds in times.items()})
    assert statistics(data, KINDS["hashi"]) == [("5x5", "easy", 2, 20.0), ("7x7", "easy", 1, None)]


def test_of_2000_entries_only_the_open_page_is_parsed(player, monkeypatch):
    for number, level in enumerate(catalogue("hashi-rush")[:2000]):
        player.app.store.data.attempts["hashi", level.code] = SavedAttempt(Source.FREE, (), 0, 1.0, number)
    parsed, from_code = set(), levels.hashi.from_code
    monkeypatch.setattr(levels.hashi, "from_code", lambda code: parsed.add(code) or from_code(code))
    assert len(to_shelf(player)) == 2000
    assert 0 < len(parsed) <= 12

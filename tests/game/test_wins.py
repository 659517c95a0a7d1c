"""What follows a win, and what a puzzle's screen leaves out."""

from datetime import date

import pytest

from effects.places import MILL
from game.boards.river.legend import Legend
from game.kinds.registry import KINDS
from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.daily import result_line
from game.model.journey import Standing, total_stars
from game.model.origin import Source
from game.model.records import PuzzleRecord, Result, SavedData
from game.model.story import symbols
from game.storage.progress import latest
from game.ui.widgets import ToolButton
from levels.catalogue import catalogue, retired
from tests.player import ETUDE_5, FRAME

LOGS = KINDS["logs"]


def open_level(player, number, kind=LOGS):
    player.app.go.to_puzzle(ChosenPuzzle(kind, campaign_levels(kind)[number - 1].code, Source.CAMPAIGN))
    player.send()


def positions_shown(player, seconds):
    shown = []
    for _ in range(round(seconds / 0.05)):
        player.wait(0.05, 0.05)
        shown += [player.board.position] * (shown[-1:] != [player.board.position])
    return shown


def test_a_win_replays_the_players_own_moves_and_changes_nothing_else(player):
    open_level(player, 3)
    player.drag_moves(["1L"])
    player.keys("z")
    player.solve()
    attempt, moves = player.attempt, player.attempt.moves
    way = [step.position for step in attempt.history.states]
    assert positions_shown(player, 9) == [attempt.position, *way]
    assert (attempt.moves, attempt.won, player.sees("The idea")) == (moves, True, True)


def test_a_hashi_is_built_again_and_ends_as_it_was_won(player):
    open_level(player, 6, KINDS["hashi"])
    player.solve()
    won, start, *later = positions_shown(player, 7)
    assert (start, later[-1]) == (player.attempt.start, won)


@pytest.mark.parametrize("skip", [lambda player: player.keys("x"), lambda player: player.click((400, 300))])
def test_any_input_skips_the_replay(player, skip):
    open_level(player, 7)
    player.solve()
    while player.board.position.won:
        player.wait(0.1)
    skip(player)
    assert positions_shown(player, 1) == [player.attempt.position]


def test_stars_show_once(player):
    open_level(player, 1)
    player.solve()
    player.wait(2)
    assert player.texts().count("No hints") == 1


def test_a_story_keeps_what_was_taken_back():
    attempt = Attempt(LOGS, LOGS.from_code(ETUDE_5))
    for move in ("1R", "4R"):
        attempt.play(move)
    attempt.undo()
    attempt.undo()
    attempt.redo()
    attempt.play("2R")
    attempt.restart()
    assert symbols(attempt.story) == "🟦🌊⏪🟦💥🔄"
    assert len(symbols("m" * 500)) == 40


def test_a_daily_shows_the_streak_and_its_line_tells_a_story_that_spans_visits(start_game):
    player = start_game()
    player.choose("Daily", "Logs and Mines")
    player.drag_moves(LOGS.solutions(player.attempt.position, 1)[0][:1])
    player.keys("z")
    player = start_game()
    player.choose("Daily", "Logs and Mines")
    player.solve()
    player.wait(4)
    assert (player.sees("1 day in a row"), player.scene.puzzle.day) == (True, date.today())
    puzzle, moves = player.scene.puzzle, player.attempt.moves_made
    row = result_line(start_game().app.store.data, puzzle).split(" · ")[-1]
    assert (row[1], row[-1], len(row)) == ("⏪", "💥", moves + 2)


def test_the_campaign_has_no_clock_unless_asked_and_a_caption_only_on_a_chapters_first_level(player):
    player.app.store.add_result(("logs", "1-e-x"), Result(1, None))
    seen = []
    for number in (8, 9):
        open_level(player, number)
        seen.append((player.sees("Time"), player.sees("a will of its own")))
    player.change_settings(clock_in_campaigns=True)
    player.wait(1)
    assert (seen, player.sees("Time")) == ([(False, True), (False, False)], True)


@pytest.mark.parametrize("name", KINDS)
def test_the_drawer_holds_no_files_but_their_keys_work(player, name):
    open_level(player, 5, KINDS[name])
    player.choose("Tools")
    labels = {each.action.label for each in player.app.widgets if isinstance(each, ToolButton)}
    assert labels.isdisjoint({"Open", "Paste", "Save", "Copy", "Print", "New", "Edit"})
    player.choose("File")
    entries = [each.action for each in player.app.widgets if hasattr(each, "action")][:-1]
    player.keys("esc")
    assert {each.command for each in entries} <= {each.command for each in player.scene.shortcuts()}
    assert len(entries) >= 3


@pytest.mark.parametrize("keys", [["esc"], ["f1"], ["esc", "f1"]])
def test_a_menu_over_a_level_stays_in_its_place(player, keys):
    open_level(player, len(campaign_levels(LOGS)))
    player.keys(*keys)
    player.wait(0.1, FRAME)
    assert (player.app.stack.host.place, hasattr(player.scene, "board")) == (MILL, False)


def test_a_puzzle_left_without_a_move_does_not_take_over_continue(player):
    open_level(player, 7)
    player.drag_moves(["1R"])
    open_level(player, 5)
    player.leave()
    assert latest(player.app.store).code == ETUDE_5


def test_only_the_games_own_puzzles_and_others_that_are_not_easy_earn_gifts():
    codes = catalogue("logs")[0].code, campaign_levels(LOGS)[7].code, retired("logs")[0], "1-x", "2-x", "3-x"
    data = SavedData(results={("logs", code): Result(1, None) for code in codes})
    data.puzzles = {("logs", "1-x"): PuzzleRecord(grade="easy"), ("logs", "2-x"): PuzzleRecord(grade="hard")}
    assert total_stars(data) == 4
    data.gift_results = {("logs", "1-x")}
    assert total_stars(data) == 5


def test_stars_of_a_level_that_has_left_the_campaign_still_count():
    data = SavedData(results={("logs", retired("logs")[0]): Result(2, None)})
    assert Standing.in_campaign(data, LOGS) == (1, 2, len(campaign_levels(LOGS)) + 1)


def test_the_notes_leave_rather_than_jump_while_the_card_of_a_win_is_awaited(player):
    def tops():
        return {each.rect.top for each in player.app.widgets if isinstance(each, Legend)}

    open_level(player, 1, KINDS["river"])
    seen = tops()
    player.solve()
    for _ in range(40):
        player.wait(0.1)
        seen |= tops()
    assert player.sees("Perfect!") and len(seen) == 1

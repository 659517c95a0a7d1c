"""What help costs, across visits."""

import pytest

from tests.player import ETUDE_5, ETUDE_5_SOLUTION

HASHI = "3.5.1/...../1.3.1"


def result(player):
    return player.app.store.data.results[player.scene.puzzle.key]


def hinted(player, moves):
    player.open(ETUDE_5)
    for _ in range(moves):
        player.keys("g")
        player.settle()
    player.leave()


def test_help_counts_while_moves_made_with_it_are_on_the_board(start_game):
    hinted(start_game(), 5)
    player = start_game()
    player.choose("Continue")
    player.solve()
    assert result(player) == (2, None)


@pytest.mark.parametrize("keys", ["r", "zzzzz"])
def test_starting_over_on_a_later_visit_clears_it(player, keys):
    hinted(player, 5)
    player.open(ETUDE_5)
    player.keys(*keys)
    player.solve()
    assert result(player).stars == 3
    assert result(player).seconds is not None


def test_so_does_starting_over_after_the_game_was_closed_in_the_level(start_game):
    player = start_game()
    player.open(ETUDE_5)
    player.keys("g")
    player.settle()
    player = start_game()
    player.choose("Continue", "Restart")
    player.solve()
    assert result(player).stars == 3


def test_redo_brings_the_help_back_with_the_moves(player):
    hinted(player, 5)
    player.open(ETUDE_5)
    player.keys(*"zzzzz", *"yyyyy")
    player.solve()
    assert result(player) == (2, None)


def test_stars_are_never_lowered(player):
    player.open(ETUDE_5)
    player.drag_moves(ETUDE_5_SOLUTION)
    best = result(player)
    hinted(player, 5)
    player.open(ETUDE_5)
    player.solve()
    assert result(player) == best


def test_a_puzzle_whose_solution_was_watched_sets_no_best_time(start_game):
    player = start_game()
    player.open(HASHI)
    player.keys("s", "s")
    player.settle()
    player.choose("Done")
    player = start_game()
    player.open(HASHI)
    player.solve()
    assert result(player) == (3, None)


def test_moves_made_after_a_solution_was_broken_off_are_saved_and_earn_nothing(start_game):
    player = start_game()
    player.open(ETUDE_5)
    player.keys("s", "s")
    player.settle()
    player.keys("esc")
    player.drag_moves(player.scene.kind.solutions(player.attempt.position, 1)[0][:2])
    line = player.attempt.line
    player.leave()
    player = start_game()
    player.choose("Continue")
    assert (player.attempt.line, len(line)) == (line, 3)
    player.solve()
    assert not player.app.store.data.results


def test_leaving_after_a_check_keeps_the_trial_the_redo_history_and_the_time(start_game):
    player = start_game()
    player.open(HASHI)
    player.drag_moves(["0,0-0,2=1"])
    before_trial = player.attempt.position
    player.keys("k")
    player.drag_moves(["0,0-0,2=2", "2,2-2,4=1"])
    player.keys("z", "c")
    player.settle()
    player.keys("esc")
    player.leave()
    player = start_game()
    player.choose("Continue")
    assert (player.attempt.position.notes.trial_from, player.attempt.history.can_redo) == (before_trial, True)
    player.keys("b", "r")
    player.solve()
    assert result(player).seconds is not None

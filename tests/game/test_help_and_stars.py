"""What help costs, across visits."""

import pytest

from game.kinds.registry import KINDS
from game.model.kind import DEAD_END
from levels.catalogue import catalogue
from tests.player import ETUDE_5, ETUDE_5_SOLUTION

HASHI = "3.5.1/...../1.3.1"
HOME_MADE = "o1-o --x-"
"""Its par is 2, with one log."""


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
    player.keys("space")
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


@pytest.mark.parametrize("keys", ["", "z"], ids=["on the board", "waiting for redo"])
@pytest.mark.parametrize("way_out", [["esc"], ["z"], ["esc", "esc", "backspace"], None], ids=str)
def test_a_solution_watched_from_a_dead_end_leaves_the_players_moves_alone(start_game, keys, way_out):
    player, code = start_game(), catalogue("logs")[3034].code
    player.open(code)
    player.drag_moves(["2U", "3R", "4L"])
    player.keys(*keys)
    own = player.attempt.moves, player.attempt.line
    player.keys("s", "s")
    player.settle()
    player.wait(1.5)
    assert player.sees("The solution: move")
    assert player.attempt.line[:2] != ("2U", "3R")
    if way_out is None:
        player = start_game()
    player.keys(*way_out or ())
    if not hasattr(player.scene, "attempt"):
        player.open(code)
    assert (player.attempt.moves, player.attempt.line) == own
    assert player.board.position == player.attempt.position


def test_moves_made_with_the_dead_end_assist_stay_hinted_though_the_level_is_left_after_each(player):
    for move in ETUDE_5_SOLUTION:
        if move in (ETUDE_5_SOLUTION[0], ETUDE_5_SOLUTION[-1]):
            player.app.store.switch_assist(DEAD_END)
        player.app.go.back()
        player.open(ETUDE_5)
        player.drag_moves([move])
    assert result(player) == (2, None)


def test_a_hint_that_was_only_read_counts_on_the_next_visit_too(player):
    player.open(ETUDE_5)
    player.drag_moves(ETUDE_5_SOLUTION[:1])
    player.keys("h")
    player.settle()
    player.app.go.back()
    player.open(ETUDE_5)
    player.solve()
    assert result(player) == (2, None)


@pytest.mark.parametrize(("moves", "stars"), [(["1R", "1D"], 3), (["1R", "1L", "1R", "1D"], 2)])
@pytest.mark.parametrize("quits", [False, True], ids=["left", "quit"])
def test_the_par_star_comes_with_the_solvers_answer(start_game, moves, stars, quits):
    player = start_game()
    player.app.go.to_positions([KINDS["logs"].from_code(HOME_MADE)])
    for move in moves:  # with no frame between, in which the solver could answer
        player.scene.submit(move)
    player.app.go.back()
    assert player.app.store.data.results["logs", HOME_MADE].stars == 2
    player = start_game() if quits else player
    player.send()
    player.settle()
    data = start_game().app.store.data
    assert (data.results["logs", HOME_MADE].stars, data.par_claims) == (stars, set())


def test_a_win_in_as_many_moves_as_logs_needs_no_search(player):
    player.app.go.to_positions([KINDS["logs"].from_code("1-x 2-x")])
    for move in ("1R", "2R"):
        player.scene.submit(move)
    assert (result(player).stars, player.app.store.data.par_claims) == (3, set())

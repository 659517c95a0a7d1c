import pygame
import pytest

from game.kinds.logs.kind import PREVIEW
from game.model.stars import Help
from game.scenes.menus.pause import Pause
from solver.grid import Direction
from tests.player import ETUDE_5, ETUDE_5_SOLUTION

_ARROWS = {"U": "up", "D": "down", "L": "left", "R": "right"}


@pytest.fixture
def etude(player):
    player.open(ETUDE_5)
    return player


def stars(player):
    return player.app.store.data.results["logs", ETUDE_5].stars


def test_etude_5_is_won_by_drags_faster_than_the_animation(etude):
    etude.drag_moves(ETUDE_5_SOLUTION)
    assert etude.attempt.line == tuple(ETUDE_5_SOLUTION)
    etude.wait(2)
    assert etude.sees("Perfect!")
    assert stars(etude) == 3


def test_etude_5_is_won_by_keys(etude):
    for label, way in ETUDE_5_SOLUTION:
        etude.keys(label, _ARROWS[way])
    assert etude.attempt.won


def test_tab_chooses_the_logs_in_turn(etude):
    etude.keys("tab", "tab", "tab", "shift+tab", "right")
    assert etude.attempt.line == ("2R",)


def test_click_then_click_pushes_and_offers_no_blocked_way(etude):
    etude.click(etude.board.gesture("3U")[0])
    arrows = etude.board.arrows()
    assert set(arrows) == {Direction.UP, Direction.LEFT, Direction.RIGHT}
    etude.click(arrows[Direction.RIGHT])
    assert etude.attempt.line == ("3R",)


def test_dragging_back_cancels(etude):
    start, end = etude.board.gesture("1R")
    etude.press(start)
    etude.hover(end)
    etude.release(start)
    assert etude.attempt.moves == ()
    assert etude.board.selected is None


def test_losing_focus_cancels_a_drag(etude):
    start, end = etude.board.gesture("1R")
    etude.press(start)
    etude.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    etude.release(end)
    assert etude.attempt.moves == ()


def test_a_blocked_log_makes_no_move_and_says_why(etude):
    etude.drag(*etude.board.gesture("3D"))
    assert etude.attempt.moves == ()
    assert etude.sees("Log 4 is in the way")


@pytest.mark.parametrize(("move", "reason"), [("4R", "more than one mine"), ("1U", "drifted off")])
def test_a_loss_shows_its_reason_and_offers_undo(etude, move, reason):
    etude.drag_moves([move])
    etude.wait(1.5)
    assert etude.sees(reason)
    etude.choose("Take it back")
    assert etude.attempt.position == etude.attempt.start


def test_undo_redo_and_restart_by_key_and_button(etude):
    etude.drag_moves(["1R", "2R"])
    etude.keys("ctrl+z")
    assert etude.attempt.line == ("1R",)
    etude.choose("Redo", "Restart")
    assert etude.attempt.line == ()
    etude.keys("z")
    assert etude.attempt.line == ("1R", "2R")


def test_a_hint_comes_in_steps_and_hints_alone_win_at_par(etude):
    etude.keys("h")
    etude.settle()
    assert etude.sees("can reach a mine")
    etude.keys("h")
    assert etude.sees("Push log")
    for _ in ETUDE_5_SOLUTION:
        etude.keys("g", "h")
        etude.settle()
    assert etude.attempt.won
    assert stars(etude) == 2


def test_a_hint_in_a_lost_position_rewinds_to_the_last_that_could_be_won(etude):
    etude.drag_moves(["1R", "4R"])
    etude.keys("h")
    etude.settle()
    assert etude.sees("cannot be won")
    etude.choose("Rewind")
    assert etude.attempt.line == ("1R",)


def test_the_dead_end_assist_warns_and_counts_as_a_hint(etude):
    etude.keys("d")
    etude.drag_moves(["1R"])
    etude.settle()
    assert not etude.sees("cannot be won")
    assert etude.attempt.help_taken == {Help.HINT}
    # Only from where it starts can log 1 reach the mine below it.
    etude.open("11---2 -----2 ------ x----x")
    etude.drag_moves(["1R"])
    etude.settle()
    assert etude.sees("cannot be won")


@pytest.mark.water
def test_the_preview_draws_a_log_where_the_dragged_one_will_end(etude):

    def redness_at_the_end():
        cell = etude.board.geometry.lattice.cell_rect((7, 0))
        red, _, blue, _ = pygame.transform.average_color(etude.app.window.get_surface(), cell)
        return red - blue

    start, end = etude.board.gesture("5L")
    etude.wait(0.5)
    etude.press(start)
    etude.hover(end)
    without = redness_at_the_end()
    etude.app.store.switch_assist(PREVIEW)
    etude.send()
    assert redness_at_the_end() > without + 40


def test_the_solution_can_be_paused_and_stepped_and_earns_nothing(etude):
    etude.keys("s", "s")
    etude.settle()
    etude.keys("space")
    played = etude.attempt.moves_made
    etude.wait(2)
    assert etude.attempt.moves_made == played
    etude.choose("Step")
    assert etude.attempt.moves_made == played + 1
    etude.keys("space")
    etude.wait(11)
    assert etude.attempt.won
    etude.keys("r")
    etude.drag_moves(ETUDE_5_SOLUTION)
    assert etude.attempt.won
    assert not etude.app.store.data.results


def test_one_stray_key_shows_no_solution(etude):
    etude.keys("s", "esc")
    etude.settle()
    assert (etude.attempt.moves, etude.attempt.help_taken) == ((), set())


def test_the_click_that_sdl_drops_after_minimising_in_a_drag_still_counts(etude):
    etude.press(etude.board.gesture("1R")[0])
    etude.send(pygame.Event(pygame.WINDOWMINIMIZED), pygame.Event(pygame.WINDOWRESTORED))
    etude.release(etude.board.gesture("2R")[0])
    assert (etude.attempt.moves, etude.board.selected) == ((), "2")


def test_an_unsolvable_etude_says_so(player):
    player.open("-----x ---x-- 22---- -1---- -1---- ------ ------ ------")
    player.settle()
    assert player.sees("no solution")


def test_esc_first_drops_the_selection_and_then_pauses(etude):
    etude.keys("1", "esc")
    assert etude.board.selected is None
    etude.keys("esc")
    assert isinstance(etude.scene, Pause)

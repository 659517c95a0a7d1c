import pytest

from solver.errors import IllegalMove
from solver.hashi.rules import MARK, move_text, parse_move
from tests.solver.hashi.boards import board, build, lane


def test_two_double_bridges_meet_the_numbers_but_do_not_win():
    split = build(board("2.2 ... 2.2"), ((0, 0), (0, 2), 2), ((2, 0), (2, 2), 2))
    assert split.numbers_met
    assert not split.won


@pytest.mark.parametrize(("across", "upright"), [(1, 2), (2, 1)])
def test_both_solutions_of_four_threes_win(across, upright):
    position = build(board("3.3 ... 3.3"), ((0, 0), (0, 2), across), ((2, 0), (2, 2), across))
    assert not position.won
    assert build(position, ((0, 0), (2, 0), upright), ((0, 2), (2, 2), upright)).won


def test_bridges_cannot_cross_but_a_mark_may():
    position = build(board(".1. 1.1 .1."), ((1, 0), (1, 2), 1))
    with pytest.raises(IllegalMove, match="cross"):
        build(position, ((0, 1), (2, 1), 1))
    assert MARK in build(position, ((0, 1), (2, 1), MARK)).bridges


def test_touching_islands_can_be_bridged_and_a_question_mark_takes_any_number():
    assert build(board("2?"), ((0, 0), (0, 1), 2)).won
    assert not board("??").won


def test_a_move_is_named_by_its_cells():
    position = board("2.2 ... 2.2")
    move = ((lane(position, (0, 0), (0, 2)), 2), (lane(position, (0, 0), (2, 0)), MARK))
    assert move_text(position.puzzle, move) == "0,0-0,2=2;0,0-2,0=-1"
    assert parse_move(position.puzzle, "0,0-0,2=2;0,0-2,0=-1") == move
    with pytest.raises(IllegalMove, match="neighbouring"):
        parse_move(position.puzzle, "0,0-2,2=1")

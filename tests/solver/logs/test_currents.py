"""Currents and big mines: the worked examples of their rules, and what a slide says of itself."""

import pytest

from levels.logs import from_code, to_code
from solver.difficulty import Difficulty
from solver.errors import BadInput
from solver.logs.generate import generate, grades
from solver.logs.grade import grade
from solver.logs.rules import Ending, Mishap, Move, Position, push
from solver.logs.search import analyse
from tests.solver.logs.test_search import plain_distances


@pytest.mark.parametrize(
    ("code", "par"),
    [
        ("11--s-- ------- ----x--", 1),
        ("x-11-w", 1),
        ("1-s-x --o--", 2),
        ("1-n-x 1-s--", 1),
        ("1-s-x 1-v--", 2),
        ("1e-s ---- -n-w --x-", None),
        ("1-@-2-x", 1),
        ("1-@o2-x", 2),
        ("1-@-2-- ------- ----x--", 2),
        ("1-@-2-@ ------- ------3 ------- ------x", 1),
    ],
)
def test_worked_examples_by_the_plain_rule_and_by_the_search(code, par):
    start = from_code(code)
    assert (to_code(start), plain_distances(start)[start], analyse(start).par) == (code, par, par)


@pytest.mark.parametrize(
    ("code", "ending", "mishap"),
    [
        ("1-s-x --o--", Ending.ROCK, None),
        ("1-s-x 1-v--", Ending.REEDS, None),
        ("1-w-x", Ending.ADRIFT, Mishap(Ending.ADRIFT, thrown=False)),
        ("1e-s ---- -n-w --x-", Ending.WHIRLPOOL, Mishap(Ending.WHIRLPOOL, thrown=False)),
        ("1-@-2-- ------- ----x--", Ending.MINE, Mishap(Ending.ADRIFT, thrown=True)),
        ("1@2e-w x-----", Ending.MINE, Mishap(Ending.WHIRLPOOL, thrown=True)),
    ],
)
def test_a_slide_says_how_it_ended_and_a_lost_position_why(code, ending, mishap):
    slide = push(from_code(code), Move.parse("1R"))
    assert (slide.ending, slide.after.mishap, slide.after.lost) == (ending, mishap, bool(mishap))


def test_waves_are_settled_clockwise_from_the_top_and_blasts_in_the_order_met():
    slide = push(from_code("--x---- --2---- 1-@-3-@ ------4 ------x"), Move.parse("1R"))
    assert [str(each.move) for each in slide.chain] == ["1R", "2U", "3R", "4D"]
    assert "".join(wave.direction.letter for wave in slide.waves) == "URDLURDL"
    assert slide.after.won


def test_two_mishaps_in_one_chain_do_not_cancel_out():
    """The first wave throws a log off the board, and the second would throw one onto two mines."""
    assert push(from_code("--2--- 1-@-3x ----3x"), Move.parse("1R")).after.lost


def test_a_position_made_with_the_released_fields_is_the_one_that_is_read():
    read = from_code("1-xov")
    assert Position(5, 1, read.logs, *(frozenset({(0, column)}) for column in (2, 3, 4))) == read


@pytest.mark.parametrize(("logs", "currents", "big"), [(2, 2, 0), (3, 0, 1), (3, 2, 2), (4, 1, 4)])
def test_the_generator_delivers_its_hardest_grade_and_needs_the_pieces(logs, currents, big):
    difficulty = grades(6, 8, logs, 0, 0, currents, big)[-1]
    position = generate(6, 8, logs, difficulty, seed=1, currents=currents, big_mines=big)
    code, par = to_code(position), analyse(position).par
    assert (sum(map(code.count, "nesw")), code.count("@"), grade(position)) == (currents, big, difficulty)
    for bare in {code.replace("@", "x"), code.translate(str.maketrans("nesw", "----"))} - {code}:
        assert analyse(from_code(bare)).par != par


def test_more_big_mines_than_mines_are_refused_by_name():
    with pytest.raises(BadInput, match="at most that many can be big"):
        generate(6, 8, 3, Difficulty.EASY, seed=0, big_mines=4)
    with pytest.raises(BadInput, match="only with rocks or reeds"):
        generate(6, 8, 2, Difficulty.EASY, seed=0, big_mines=1)

import pytest

from levels.logs import from_code
from solver.logs.hints import hint
from solver.logs.rules import Move, push
from solver.logs.search import analyse

NUMBER_5 = from_code("11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55")


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("7-x", "Push log 7 right: it meets the last mine."),
        ("1-x- ---- -2-x", "Push log 1 right: it meets a mine that no other log needs."),
        ("2-1-x --x--", "Push log 1 down: it meets a mine and clears the way for log 2."),
        ("1--2 ---- --xx", "Push log 1 right: it lines up with a mine."),
        ("-11x ---x 233- 2x--", "Push log 3 up: it clears the way for log 2."),
        ("-x--- 1-2-- 1-233 -x-x-", "Push log 2 left: it becomes the stop for log 3."),
        ("xx-x1 -2--1 -2--- ---33", "Push log 3 up: from there it can slide left and stop against log 2."),
        ("1-o- ---- ---x -o--", "Push log 1 right: from there it can slide down and stop at a rock."),
        ("1-o- ---- -v-x", "Push log 1 right: from there it can slide down and stop in the reeds."),
        (
            "11-2 -x-2 x--x --33",
            "Push log 2 left: from there it can later slide down and stop against log 3.",
        ),
    ],
)
def test_reasons(code, reason):
    position = from_code(code)
    assert hint(analyse(position), position).reason == reason


def test_following_the_hints_wins_at_par_and_a_nudge_names_only_the_log():
    analysis, position = analyse(NUMBER_5), NUMBER_5
    for _ in range(6):
        move, nudge, reason = hint(analysis, position)
        assert nudge == f"Look at log {move.label}."
        assert reason.startswith(f"Push log {move.label} {move.direction.name.lower()}: ")
        position = push(position, move).after
    assert position.won
    assert hint(analysis, position) is None


@pytest.mark.parametrize("move", ["4R", "1U"])
def test_no_hint_once_lost(move):
    assert hint(analyse(NUMBER_5), push(NUMBER_5, Move.parse(move)).after) is None


def test_no_hint_in_a_dead_end():
    start = from_code("1--2 ---- --xx")
    dead_end = push(start, Move.parse("2D")).after
    assert not dead_end.lost
    assert hint(analyse(start), dead_end) is None

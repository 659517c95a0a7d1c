import pytest

from levels.logs import from_code, to_code
from solver.errors import IllegalMove
from solver.logs.rules import Move, push


@pytest.mark.parametrize(
    ("before", "move", "after", "lost"),
    [
        ("11--22 x---x-", "1R", "--1122 x---x-", False),
        ("11-x-- 22--x-", "1R", "------ 22--x-", False),
        ("11-- ---- -x-- 22-x", "1D", "---- ---- ---- 22-x", False),
        ("11-- ---- x22x", "1D", "---- 11-- x22x", False),
        ("11-- ---- xx22", "1D", "---- ---- --22", True),
        ("11-- ---- xx22", "1R", "---- ---- xx22", True),
    ],
    ids=["bump", "lengthwise", "broadside", "a log wins a tie with a mine", "two mines", "no walls"],
)
def test_push(before, move, after, lost):
    slide = push(from_code(before), Move.parse(move))
    assert (to_code(slide.after), slide.after.lost) == (after, lost)


@pytest.mark.parametrize(
    ("before", "moves", "after"),
    [
        ("11--o-- ---x---", "1R", "--11o-- ---x---"),
        ("11-v--- ---x---", "1R", "--11--- ---x---"),
        ("11-v--x", "1R 1R", "---v---"),
        ("11vv--x", "1R 1R", "--11--x"),
        ("1---v-- 1---x--", "1R", "----v-- -------"),
        ("1---o-- 1---x--", "1R", "---1o-- ---1x--"),
        ("1--v 1--o x---", "1R", "--1v --1o x---"),
        ("1-v-2 x---x", "1R 2L", "--12- x---x"),
    ],
    ids=[
        "a rock stops it",
        "reeds catch its front",
        "reeds that it covered let it go",
        "the next reeds catch it again",
        "a mine comes before reeds",
        "a rock comes before a mine",
        "a rock comes before reeds",
        "a log on reeds is a stop",
    ],
)
def test_rocks_and_reeds(before, moves, after):
    position = from_code(before)
    assert to_code(position) == before
    for move in moves.split():
        slide = push(position, Move.parse(move))
        position = slide.after
        assert not slide.adrift
    assert to_code(position) == after


def test_a_rock_at_hand_refuses_the_move():
    with pytest.raises(IllegalMove, match="A rock is in the way"):
        push(from_code("11ox"), Move.parse("1R"))


@pytest.mark.parametrize(
    ("move", "message"), [("1R", "Log 2 is in the way"), ("3R", "no log 3"), ("1X", "not a move")]
)
def test_illegal_moves_name_their_cause(move, message):
    with pytest.raises(IllegalMove, match=message):
        push(from_code("1122 x--x"), Move.parse(move))

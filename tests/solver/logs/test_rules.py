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
    ("move", "message"), [("1R", "Log 2 is in the way"), ("3R", "no log 3"), ("1X", "not a move")]
)
def test_illegal_moves_name_their_cause(move, message):
    with pytest.raises(IllegalMove, match=message):
        push(from_code("1122 x--x"), Move.parse(move))

import pytest

from levels.catalogue import catalogue
from levels.river import from_code
from solver.river.reasons import reason
from solver.river.rules import cross, parse_move
from solver.river.search import best_moves

FERRYMAN, _, HEAVY_AND_LIGHT = (level.code for level in catalogue("river")[:3])


@pytest.mark.parametrize(
    ("code", "moves", "expected"),
    [
        (
            FERRYMAN,
            "farmer+goat",
            "No other crew of this size is safe: if the farmer and the wolf went instead",
        ),
        (FERRYMAN, "farmer+goat farmer", "The boat is needed on the near bank"),
        (
            FERRYMAN,
            "farmer+goat farmer farmer+wolf farmer+goat",
            "If the farmer went alone, the wolf would eat the goat on the far bank.",
        ),
        (
            HEAVY_AND_LIGHT,
            "child1+child2 child1 adult1",
            "That lets a child bring the boat back, and leaves an adult",
        ),
        ("river: 2 hen; seats 2", "hen1+hen2", "All who are left"),
    ],
)
def test_the_reason_for_the_last_of_these_crossings(code, moves, expected):
    position = from_code(code)
    *before, last = (parse_move(position.level, text) for text in moves.split())
    for move in before:
        position = cross(position, move)
    assert reason(position, last).startswith(expected)


@pytest.mark.parametrize("level", catalogue("river"), ids=lambda level: level.name)
def test_no_reason_calls_a_crossing_the_only_safe_one_where_another_is_as_good(level):
    position = from_code(level.code)
    while moves := best_moves(position):
        text = reason(position, moves[0])
        assert len(text) < 170
        if any(len(other) == len(moves[0]) for other in moves[1:]):
            assert "No other crew" not in text
        position = cross(position, moves[0])
    assert position.won

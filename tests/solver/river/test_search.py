from contextlib import suppress
from functools import reduce
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from levels.river import from_code
from solver.errors import GaveUp, IllegalMove
from solver.river import search
from solver.river.rules import Level, Position, Role, Threat, cross

FERRYMAN = (
    "river: farmer, wolf, goat, cabbage; seats 2; rowers farmer; "
    "wolf eats goat unless farmer; goat eats cabbage unless farmer"
)


def herds(each, seats):
    return f"river: {each} goat, {each} wolf; seats {seats}; wolf eats goat by outnumbering"


@pytest.mark.parametrize(
    ("code", "par"),
    [
        (FERRYMAN, 7),
        ("river: 2 adult, 2 child; load 2; adult weighs 2", 9),
        (herds(3, 2), 11),
        (herds(4, 3), 9),
        (herds(5, 3), 11),
        (herds(4, 2), None),
        (herds(6, 3), None),
    ],
)
def test_the_classics_have_their_known_answers(code, par):
    start = from_code(code)
    moves = next(iter(search.solutions(start, 1)), None)
    assert search.par(start) == par
    if par is None:
        assert moves is None and search.hint(start) is None
    else:
        assert len(moves) == par and reduce(cross, moves, start).won


@pytest.mark.parametrize(("code", "ways"), [(FERRYMAN, 2), (herds(3, 2), 4)])
def test_the_known_numbers_of_shortest_solutions(code, ways):
    assert len(search.solutions(from_code(code), 100)) == ways


def test_hints_lead_home_from_a_detour():
    position = cross(from_code(herds(3, 2)), frozenset({5}))
    hints = []
    while hint := search.hint(position):
        hints.append(hint)
        position = cross(position, hint.move)
    assert position.won
    assert hints[0].reason == "Send a wolf back. 11 more crossings will do after that."
    assert len(hints) == 12


def test_a_search_past_its_budget_says_so(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 50)
    with pytest.raises(GaveUp, match="budget"):
        search.par(from_code(herds(7, 4)))


@st.composite
def levels(draw):
    names = "abcd"[: draw(st.integers(3, 4))]
    most = 2 if len(names) == 3 else 1
    roles = tuple(
        Role(
            name,
            draw(st.integers(1, most + (name == "a"))),
            name == "a" or draw(st.booleans()),
            draw(st.integers(1, 2)),
        )
        for name in names
    )
    threats = tuple(
        Threat(eater, prey, draw(st.booleans()), tuple(guards[: draw(st.integers(0, 2))]))
        for eater, prey, *guards in draw(st.lists(st.permutations(names), max_size=2))
    )
    level = Level(roles, draw(st.integers(2, 3)), draw(st.none() | st.integers(2, 4)), threats)
    assume(level.meal_among(level.everyone, "near bank") is None)
    return level


def neighbours(position):
    for size in range(1, position.level.seats + 1):
        for move in combinations(position.with_boat, size):
            with suppress(IllegalMove):
                if not (after := cross(position, frozenset(move))).lost:
                    yield after


@settings(max_examples=40)
@given(levels())
def test_the_search_agrees_with_the_plain_rule_in_every_position(level):
    """Only true distances are 0 at the goal and, elsewhere, one more than the best neighbour's."""
    seen, waiting = {Position(level)}, [Position(level)]
    while waiting:
        position = waiting.pop()
        around = set(neighbours(position))
        pars = [par for par in map(search.par, around) if par is not None]
        assert search.par(position) == (0 if position.won else min(pars) + 1 if pars else None)
        for move in search.best_moves(position):
            assert search.par(cross(position, move)) == min(pars)
        waiting += around - seen
        seen |= around

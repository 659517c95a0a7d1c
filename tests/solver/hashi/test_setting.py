import pytest
from hypothesis import given

from levels.catalogue import catalogue
from levels.hashi import from_code
from solver.hashi.budget import Budget
from solver.hashi.diagnosis import Typo, diagnose
from solver.hashi.obstacle import obstacle
from solver.hashi.rules import Position
from solver.hashi.search import lanes_in_doubt, solutions
from solver.hashi.unique import changed_islands, made_unique
from tests.solver.hashi.boards import board, brute_force, variant_puzzles

LOOSE = "3.4..3..2 ......... 4.6..5..3 ......... ......... 3.4..4..3 ......... ......... 2.3..3..2"


@given(variant_puzzles)
def test_the_lanes_in_doubt_are_all_those_on_which_solutions_differ(puzzle):
    counts = zip(*brute_force(puzzle), strict=True)
    expected = [lane for lane, seen in enumerate(counts) if len(set(seen)) > 1]
    assert sorted(lanes_in_doubt(puzzle, Budget.for_search())) == expected


@pytest.mark.parametrize("text", ["3.3 ... 3.3", "?.? ... ?.?", "3.4.3 ..... 3.4.3"])
def test_making_unique_keeps_the_islands_and_leaves_one_solution(text):
    position = board(text)
    solved = made_unique(position)
    assert len(brute_force(position.puzzle)) > 1
    assert brute_force(solved.puzzle) == [solved.bridges]
    assert solved.puzzle.island_at == position.puzzle.island_at
    assert len(changed_islands(position.puzzle, solved.puzzle)) <= 2


def test_a_puzzle_with_798_solutions_keeps_at_least_half_its_numbers():
    position = board(LOOSE)
    solved = made_unique(position)
    assert solutions(Position.empty(solved.puzzle), 2) == [solved.bridges]
    assert len(changed_islands(position.puzzle, solved.puzzle)) <= 8


def test_a_mistyped_number_is_among_the_suspects_with_its_true_value():
    puzzle = from_code(catalogue("hashi")[250].code).puzzle
    for index, island in list(enumerate(puzzle.islands))[::3]:
        found = diagnose(Typo(index, island.number % 8 + 1).mended(puzzle))
        assert Typo(index, island.number) in found.typos
        assert index in found.suspects


def test_numbers_that_can_be_met_only_in_separate_groups_get_a_reason():
    puzzle = board("1.1 ... 1.1").puzzle
    found = diagnose(puzzle)
    assert obstacle(puzzle) is None
    assert found.text.startswith("The bridges that must be built")
    assert found.suspects

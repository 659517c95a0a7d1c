import pytest
from hypothesis import given

from levels.reader import read
from solver.errors import GaveUp
from solver.hashi import search
from solver.hashi.rules import Island, Position, Puzzle, play
from solver.hashi.search import NoSolution, mistakes, solutions
from solver.hashi.survey import survey
from tests.corpus import CORPUS, needs_corpus
from tests.solver.hashi.boards import board, brute_force, build, disagreements, positions, puzzles


def field(side, number):
    islands = tuple(Island(row, column, number) for row in range(side) for column in range(side))
    return Position.empty(Puzzle(side, side, islands))


@given(puzzles())
def test_the_solutions_are_those_of_brute_force(puzzle):
    assert sorted(solutions(Position.empty(puzzle), 10_000)) == brute_force(puzzle)


@given(positions)
def test_solutions_extend_the_board_and_mistakes_are_the_fewest(position):
    wrong = {solution: disagreements(position.bridges, solution) for solution in brute_force(position.puzzle)}
    assert set(solutions(position, 10_000)) == {solution for solution in wrong if not wrong[solution]}
    if wrong:
        assert mistakes(position) in wrong.values()
        assert len(mistakes(position)) == min(map(len, wrong.values()))
    else:
        with pytest.raises(NoSolution):
            mistakes(position)


def test_a_larger_limit_gives_the_same_solutions_first():
    position = field(4, 3)
    assert solutions(position, 12)[:5] == solutions(position, 5)
    assert len(set(solutions(position, 12))) == 12


def test_the_three_small_squares():
    assert solutions(board("2.2 ... 2.2"), 9) == [(1, 1, 1, 1)]
    assert survey(board("3.3 ... 3.3").puzzle)[1:] == (False, None, {0, 1, 2, 3})
    assert survey(board("1.2 ... 2.2").puzzle) == (None, False, None, frozenset())


def test_only_the_lanes_that_differ_are_reported():
    position = board("3.4.1 ..... 3.3..")
    spur = position.puzzle.lane_between[(0, 2), (0, 4)]
    assert survey(position.puzzle).differing == set(range(5)) - {spur}


@pytest.mark.parametrize(
    ("rows", "count"), [("..", 0), ("1.", 0), ("?.", 1), ("11", 1), ("?. .?", 0), ("8?", 0)]
)
def test_the_smallest_boards(rows, count):
    assert len(solutions(board(rows), 9)) == count
    assert survey(board(rows).puzzle).unique == (count == 1)


def test_a_bridge_of_either_solution_is_no_mistake():
    position = board("3.3 ... 3.3")
    assert not mistakes(build(position, ((0, 0), (0, 2), 2)))
    assert not mistakes(build(position, ((0, 0), (2, 0), 2)))
    assert len(mistakes(build(position, ((0, 0), (0, 2), 2), ((0, 0), (2, 0), 2)))) == 1


def test_the_largest_board():
    position = field(100, None)
    assert play(position, enumerate(solutions(position, 1)[0])).won


@pytest.mark.parametrize("budget", ["MAX_MODELS", "MAX_CONFLICTS"])
def test_a_spent_budget_is_not_taken_for_no_solution(monkeypatch, budget):
    position = field(10, 2)  # Its solutions are the Hamiltonian cycles of the grid.
    assert solutions(position, 1)
    monkeypatch.setattr(search, budget, 1)
    with pytest.raises(GaveUp):
        solutions(position, 1)


@needs_corpus
def test_the_benchmark_instances_have_several_solutions():
    files = sorted((CORPUS / "hashi/coelho").glob("*.has"))
    assert len(files) == 48
    for file in files:
        (position,) = read(file.read_bytes())
        one, other = solutions(position, 2)
        assert one != other
        assert play(position, enumerate(one)).won
        assert play(position, enumerate(other)).won

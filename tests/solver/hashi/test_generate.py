import pytest

from solver.difficulty import Difficulty
from solver.errors import BadInput
from solver.hashi.generate import SMALLEST, generate, grades
from solver.hashi.survey import survey
from tests.solver.hashi.boards import brute_force

SIZES = [(side, side, grade) for grade, side in SMALLEST.items()] + [
    (6, 6, Difficulty.MEDIUM),
    (5, 40, Difficulty.HARD),
    (30, 12, Difficulty.EXPERT),
    (40, 40, Difficulty.EASY),
    (40, 40, Difficulty.HARD),
]


@pytest.mark.parametrize(("width", "height", "difficulty"), SIZES)
def test_a_puzzle_is_unique_graded_and_fills_its_board(width, height, difficulty):
    puzzle = generate(width, height, difficulty, 0)
    assert (puzzle.width, puzzle.height) == (width, height)
    assert survey(puzzle)[1:3] == (True, difficulty)
    assert len(puzzle.islands) >= width * height / 4
    assert all(puzzle.water_of(lane) for lane in range(len(puzzle.lanes)))
    assert all(1 <= island.number <= 8 for island in puzzle.islands)


@pytest.mark.parametrize("difficulty", grades(7, 7))
def test_brute_force_finds_one_solution(difficulty):
    for seed in range(5):
        assert len(brute_force(generate(7, 7, difficulty, seed))) == 1


def test_the_seed_decides():
    first, again, other = (generate(9, 9, Difficulty.MEDIUM, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_rung_is_refused_by_name_below_its_smallest_size():
    assert Difficulty.EXPERT not in grades(5, 5)
    with pytest.raises(BadInput, match="smallest expert Hashi is 9x9"):
        generate(5, 5, Difficulty.EXPERT, 0)


@pytest.mark.parametrize("size", [(4, 9), (9, 41), (0, 0)])
def test_sizes_out_of_range_are_refused(size):
    assert grades(*size) == ()
    with pytest.raises(BadInput, match="5x5 to 40x40"):
        generate(*size, Difficulty.EASY, 0)

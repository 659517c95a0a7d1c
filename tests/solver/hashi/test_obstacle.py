"""Why a puzzle has no solution, and that a mistyped number costs no search."""

import random
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given

from solver.hashi.budget import SEARCH_WORK, Budget
from solver.hashi.graph import Bounds, graph_of
from solver.hashi.obstacle import Obstacle, obstacle, short_islands
from solver.hashi.rules import MAX_BRIDGES, MAX_NUMBER, Island, Position, Puzzle, play
from solver.hashi.search import solutions
from tests.processes import ROOT
from tests.solver.hashi.boards import board, brute_force, puzzles


def dense(side, seed):
    """Islands on every other cell, with numbers read off bridges on all lanes."""
    cells = [(row, column) for row in range(0, side, 2) for column in range(0, side, 2)]
    layout, rng = Puzzle(side, side, tuple(Island(*cell, None) for cell in cells)), random.Random(seed)
    built = Position(layout, tuple(rng.choice((1, 1, 2)) for _ in layout.lanes)).built
    return Puzzle(side, side, tuple(Island(*cell, number) for cell, number in zip(cells, built, strict=True)))


def mistyped(puzzle, less):
    islands = list(puzzle.islands)
    index = next(index for index in range(len(islands) // 2, len(islands)) if islands[index].number == 5)
    islands[index] = islands[index]._replace(number=5 - less)
    return Puzzle(puzzle.width, puzzle.height, tuple(islands))


def shortfall(puzzle, chosen):
    """Hall's condition, by the plain rules."""
    given = 0
    for giver, island in enumerate(puzzle.islands):
        takers = (sum(puzzle.lanes[lane][:2]) - giver for lane in puzzle.lanes_of[giver])
        given += min(island.number or MAX_NUMBER, MAX_BRIDGES * sum(taker in chosen for taker in takers))
    return sum(puzzle.islands[index].number or 0 for index in chosen) - given


@pytest.mark.parametrize(
    ("rows", "text", "islands"),
    [
        ("222 232 222", "The numbers add up to 19, which is odd, but every bridge has two ends.", ()),
        ("3.1", "The 3 at row 1, column 1 needs 3 bridges, but its neighbours can give only 1.", (0,)),
        (
            "11.. ..11",
            "No lane leads from the 1 at row 1, column 1 and the 1 at row 1, column 2 to the other islands.",
            (0, 1),
        ),
        ("2.2.2", "The neighbours of the 2 at row 1, column 3 need 4 bridges from it.", (1,)),
    ],
)
def test_the_reason_names_the_islands(rows, text, islands):
    assert obstacle(board(rows).puzzle) == Obstacle(text, islands)


def test_an_unknown_island_makes_up_an_odd_total():
    assert obstacle(board("1.?").puzzle) is None


@given(puzzles())
def test_a_puzzle_with_a_solution_has_no_obstacle(puzzle):
    assert not (obstacle(puzzle) and brute_force(puzzle))


@given(puzzles())
def test_the_flow_finds_islands_that_fall_short_exactly_when_there_are_some(puzzle):
    found = short_islands(graph_of(puzzle), Bounds.of(Position.empty(puzzle))).tolist()
    everyone = range(len(puzzle.islands))
    subsets = (chosen for size in everyone for chosen in combinations(everyone, size + 1))
    assert shortfall(puzzle, found) > 0 if found else all(shortfall(puzzle, each) <= 0 for each in subsets)


@pytest.mark.parametrize("side", [25, 99])
@pytest.mark.parametrize(("less", "reason"), [(1, "which is odd"), (2, "their neighbours can give only")])
def test_one_wrong_number_in_a_dense_board_is_refuted_with_little_work(side, less, reason):
    puzzle = mistyped(dense(side, 1), less)
    assert solutions(Position.empty(puzzle), 2, Budget(SEARCH_WORK // 50)) == []
    assert reason in obstacle(puzzle).text


def test_the_flow_test_takes_the_bridges_on_the_board_into_account():
    """The other numbers leave this `?` no choice but 5, and the player gives it 8."""
    islands = list(dense(25, 1).islands)
    index = next(index for index in range(80, 90) if islands[index].number == 5)
    islands[index] = islands[index]._replace(number=None)
    position = Position.empty(Puzzle(25, 25, tuple(islands)))
    assert solutions(position, 1)
    full = play(position, [(lane, 2) for lane in position.puzzle.lanes_of[index]])
    assert solutions(full, 1, Budget(SEARCH_WORK // 50)) == []


def test_an_ordinary_puzzle_does_not_wait_for_scipy():
    program = (
        "import sys; from levels.catalogue import catalogue; from levels.hashi import from_code; "
        "from solver.hashi.survey import survey; "
        "assert all(survey(from_code(level.code).puzzle).unique for level in catalogue('hashi')[::40]); "
        "assert 'scipy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)

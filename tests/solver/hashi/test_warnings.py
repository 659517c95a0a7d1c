import subprocess
import sys

from hypothesis import given

from solver.hashi.rules import MARK
from solver.hashi.warnings import warnings
from tests.processes import ROOT
from tests.solver.hashi.boards import board, brute_force, build, disagreements, positions


def test_an_island_is_starved_by_a_crossing_bridge():
    position = board(".1.. 2..3 .... .2.3")
    assert not warnings(position).starved
    assert warnings(build(position, ((1, 0), (1, 3), 1))).starved == {0}


def test_an_island_is_starved_by_a_mark_or_a_full_neighbour():
    position = board("3.2 ... 2.1")
    assert warnings(build(position, ((0, 0), (0, 2), MARK))).starved == {0, 1}
    assert warnings(build(position, ((0, 2), (2, 2), 1), ((2, 0), (2, 2), 1))).starved == {0}


def test_too_many_bridges():
    assert warnings(build(board("1.3.2"), ((0, 0), (0, 2), 2))).overfull == {0}


def test_finished_groups_are_isolated_unless_they_are_everything():
    split = build(board("2.2 ... 2.2"), ((0, 0), (0, 2), 2), ((2, 0), (2, 2), 2))
    assert warnings(split).isolated == ({0, 1}, {2, 3})
    assert not any(warnings(build(board("2.2"), ((0, 0), (0, 2), 2))))


def test_an_unfinished_group_is_isolated_by_marks():
    position = build(board("?.? ... ?.?"), ((0, 0), (0, 2), 1), ((0, 0), (2, 0), MARK))
    assert not warnings(position).isolated
    assert warnings(build(position, ((0, 2), (2, 2), MARK))).isolated == ({0, 1},)


def test_a_board_without_islands_has_no_warnings():
    assert not any(warnings(board("... ...")))


@given(positions)
def test_there_is_no_warning_on_the_way_to_a_solution(position):
    if any(warnings(position)):
        assert all(disagreements(position.bridges, solution) for solution in brute_force(position.puzzle))


def test_what_the_frame_loop_calls_loads_no_slow_library():
    program = (
        "import sys\n"
        "from solver.hashi import generate, rules, warnings\n"
        "puzzle = rules.Puzzle(2, 1, (rules.Island(0, 0, 1), rules.Island(0, 1, 1)))\n"
        "warnings.warnings(rules.Position.empty(puzzle)), generate.grades(9, 9)\n"
        "assert not {'scipy', 'pysat'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)

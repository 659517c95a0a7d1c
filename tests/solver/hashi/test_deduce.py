import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from solver.difficulty import Difficulty
from solver.hashi import whatif
from solver.hashi.deduce import build_by_count, limit_by_room, limit_pairs
from solver.hashi.generate import generate
from solver.hashi.graph import Bounds, components, graph_of
from solver.hashi.isolation import Groups, cut_lanes
from solver.hashi.rules import Position
from solver.hashi.search import solutions
from tests.solver.hashi.boards import board, brute_force, build, puzzles


def counted_once(position, cell):
    """What one application of the counting rule gives an island's lanes: up, left, right, down."""
    puzzle, graph = position.puzzle, graph_of(position.puzzle)
    low, _ = build_by_count(graph, limit_pairs(graph, limit_by_room(graph, Bounds.of(position))))
    return [low.item(lane) for lane in puzzle.lanes_of[puzzle.island_at[cell]]]


@pytest.mark.parametrize(
    ("rows", "cell", "certain"),
    [
        ("4? ??", (0, 0), [2, 2]),
        ("3? ??", (0, 0), [1, 1]),
        ("2? ??", (0, 0), [0, 0]),
        ("?6? ???", (0, 1), [2, 2, 2]),
        ("?5? ???", (0, 1), [1, 1, 1]),
        ("??? ?8? ???", (1, 1), [2, 2, 2, 2]),
        ("??? ?7? ???", (1, 1), [1, 1, 1, 1]),
        ("??? ?6? ???", (1, 1), [0, 0, 0, 0]),
        ("?1? 15? ???", (1, 1), [0, 0, 1, 1]),
        ("11 ??", (0, 0), [0, 1]),
        ("22 ??", (0, 0), [0, 1]),
        ("11", (0, 0), [1]),
        ("22", (0, 0), [2]),
    ],
)
def test_the_counting_rule(rows, cell, certain):
    assert counted_once(board(rows), cell) == certain


def test_counting_sees_crossings_and_what_neighbours_have_built():
    assert counted_once(build(board(".2? ?.? .??"), ((1, 0), (1, 2), 1)), (0, 1)) == [2, 0]
    assert counted_once(build(board("23 ??"), ((0, 1), (1, 1), 2)), (0, 0)) == [1, 1]


@given(puzzles())
def test_no_rung_rules_out_a_solution(puzzle):
    found = np.array(brute_force(puzzle), np.int8)
    if len(found):
        for rung in Difficulty:
            (low, high), _ = whatif.climb(graph_of(puzzle), Bounds.of(Position.empty(puzzle)), found[0], rung)
            assert (low[:-1, 0] <= found).all()
            assert (found <= high[:-1, 0]).all()


def test_the_size_of_batches_changes_nothing(monkeypatch):
    position = Position.empty(generate(15, 15, Difficulty.EXPERT, 1))
    graph, solution = graph_of(position.puzzle), np.array(solutions(position, 1)[0], np.int8)
    stalled, _ = whatif.climb(graph, Bounds.of(position), solution, Difficulty.HARD)
    together = whatif.refute(graph, stalled, solution, deep=True)
    monkeypatch.setattr(whatif, "BATCH_CELLS", 30)
    assert together.rounds.min() > whatif.HARD_ROUNDS
    assert np.array_equal(whatif.refute(graph, stalled, solution, deep=True), together)


@given(puzzles())
def test_cut_lanes_are_those_whose_loss_splits_the_board(puzzle):
    graph, (low, high) = graph_of(puzzle), Bounds.of(Position.empty(puzzle))
    lanes = range(len(puzzle.lanes))

    def joined_without(lost):
        bridges = tuple(int(lane != lost) for lane in lanes)
        return len(Position(puzzle, bridges).group_of(0)) == len(puzzle.islands)

    if joined_without(None):
        assert set(cut_lanes(Groups(graph, low), high)) == {
            lane for lane in lanes if not joined_without(lane)
        }


@given(st.lists(st.tuples(st.integers(0, 39), st.integers(0, 39)), max_size=50))
def test_components_agree_with_scipy(edges):
    first, second = np.array(edges, np.intp).reshape(-1, 2).T
    _, labels = connected_components(
        coo_array((np.ones(len(edges)), (first, second)), (40, 40)), directed=False
    )
    _, lowest = np.unique(labels, return_index=True)
    assert components(40, first, second).tolist() == lowest[labels].tolist()

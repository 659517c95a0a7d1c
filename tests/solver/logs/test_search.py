"""The vectorized search, held against the plain rule and against known answers."""

from collections import defaultdict
from functools import cache

import numpy as np
import pytest
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st

from levels.logs import from_code
from solver.errors import BadInput, GaveUp
from solver.logs import search
from solver.logs.breed import Breeder
from solver.logs.graph import DEAD, explore
from solver.logs.layouts import to_position
from solver.logs.numbering import Numbering
from solver.logs.pieces import Piece, Sort
from solver.logs.rules import Log, Position, push
from solver.logs.search import analyse, slides
from tests.corpus import needs_corpus, table
from tests.processes import ROOT

NUMBER_5 = from_code("11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55")


@st.composite
def typed_puzzles(draw):
    """Any board, labels and lengths. Half have rocks or reeds, half currents, and half big mines."""
    random = draw(st.randoms(use_true_random=True))
    width, height = random.choices(range(1, 9), weights=range(1, 9), k=2)
    free = {(row, column) for row in range(height) for column in range(width)}
    logs, mines = [], set()
    for label in sorted(random.sample("0123456789", random.randint(1, 6))):
        length, (down, right) = random.randint(1, 4), random.choice([(0, 1), (1, 0)])
        spots = [tuple((y + i * down, x + i * right) for i in range(length)) for y, x in sorted(free)]
        spots = [cells for cells in spots if free > set(cells)]
        if spots:
            logs.append(Log(label, random.choice(spots)))
            free -= set(logs[-1].cells)
            mines.add(random.choice(sorted(free)))
            free -= mines
    assume(logs)
    ground = random.sample(sorted(free), min(len(free), random.choice([0, random.randint(1, 9)])))
    rocks = random.randint(0, len(ground))
    pieces = dict.fromkeys(ground[:rocks], Piece.ROCK) | dict.fromkeys(ground[rocks:], Piece.REEDS)
    free = sorted(free - set(ground))
    for cell in random.sample(free, min(len(free), random.choice([0, random.randint(1, 14)]))):
        pieces[cell] = random.choice(Sort.CURRENT.pieces)
    sorts = random.choice([[Piece.MINE], [Piece.MINE, Piece.BIG_MINE, Piece.BIG_MINE]])
    return Position.of(width, height, logs, pieces | {cell: random.choice(sorts) for cell in sorted(mines)})


@cache
def distances_of_number_5():
    return plain_distances(NUMBER_5)


def plain_distances(start, slides=slides):
    """Every reachable position's distance by the plain rule, None for dead ends and lost ones."""
    parents, queue = defaultdict(list, {start: []}), [start]
    for position in queue:
        for slide in slides(position):
            if slide.after not in parents and not slide.after.lost:
                queue.append(slide.after)
            parents[slide.after].append(position)
    distances = {position: 0 if position.won else None for position in parents}
    queue = [position for position in parents if position.won]
    for position in queue:
        for parent in parents[position]:
            if distances[parent] is None:
                distances[parent] = distances[position] + 1
                queue.append(parent)
    return distances


@settings(max_examples=300)
@given(typed_puzzles())
def test_every_distance_agrees_with_the_plain_rule(position):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "BUDGET", 300)
        try:
            analysis = analyse(position)
        except GaveUp:
            reject()
    expected = plain_distances(position)
    assert analysis.positions == sum(not reached.lost for reached in expected)
    assert {reached: analysis.distance(reached) for reached in expected} == expected


@needs_corpus
def test_known_answers():
    rows = table("logs/known.tsv")
    found = [analyse(from_code(row["code"])) for row in rows]
    assert rows
    assert [(str(analysis.par).lower(), str(analysis.positions)) for analysis in found] == [
        (row["par"], row["positions"]) for row in rows
    ]


@pytest.mark.parametrize(("name", "rows"), [("pieces.tsv", 80), ("currents.tsv", 100)])
def test_known_answers_with_more_pieces(name, rows):
    lines = (ROOT / "tests" / "fixtures" / name).read_text("utf-8").splitlines()[1:]
    expected = dict(line.split("\t") for line in lines)
    assert len(expected) == rows
    assert {code: str(analyse(from_code(code)).par).lower() for code in expected} == expected


def test_the_published_figures_of_number_5():
    analysis = analyse(NUMBER_5)

    @cache
    def shortest_lines(position):
        nearer = analysis.distance(position) - 1
        afters = [slide.after for slide in slides(position) if analysis.distance(slide.after) == nearer]
        return 1 if position.won else sum(map(shortest_lines, afters))

    winnable = sum(analysis.distance(position) is not None for position in distances_of_number_5())
    assert (analysis.par, analysis.positions, winnable, shortest_lines(NUMBER_5)) == (6, 149, 65, 87)


def test_a_solution_wins_in_the_least_moves_from_anywhere():
    analysis = analyse(NUMBER_5)
    for position, distance in distances_of_number_5().items():
        moves = analysis.solution(position)
        if distance is None:
            assert moves is None
            continue
        for move in moves:
            position = push(position, move).after
        assert position.won
        assert len(moves) == distance


@pytest.mark.parametrize(
    ("logs", "pieces"),
    [
        (5, {}),
        (3, {"rocks": 2, "reeds": 3, "lengths": (1, 2, 3, 4)}),
        (4, {"rocks": 2, "reeds": 2, "currents": 4, "big_mines": 2}),
    ],
)
def test_a_batch_answers_as_its_layouts_do_alone_and_drops_only_the_large_ones(monkeypatch, logs, pieces):
    layouts = Breeder(6, 8, logs, np.random.default_rng(0), **pieces).scatter(150)
    graph = explore(layouts, 500)
    assert 0 < graph.complete.sum() < len(layouts)
    monkeypatch.setattr(search, "BUDGET", 500)
    for row, layout in enumerate(layouts):
        if graph.complete[row]:
            alone = analyse(to_position(layout, 6, 8))
            assert (graph.distances[row], graph.sizes[row]) == (alone.par or DEAD, alone.positions)
        else:
            with pytest.raises(GaveUp):
                analyse(to_position(layout, 6, 8))


def test_numbering_is_dense_and_stable_as_the_table_grows():
    random, numbering, everything = np.random.default_rng(0), Numbering(), []
    for size in (0, 1, 5_000, 100_000, 20):
        keys = random.integers(60_000, size=size) << 40
        everything.append((keys, numbering.add(keys)))
    keys, numbers = map(np.concatenate, zip(*everything, strict=True))
    assert np.array_equal(numbering.keys[numbers], keys)
    assert np.array_equal(np.sort(numbering.keys), np.unique(keys))


@pytest.mark.parametrize(("code", "par"), [("-- --", 0), ("11 --", None), ("1x x-", None), ("1x", 1)])
def test_drafts(code, par):
    assert analyse(from_code(code)).par == par


def test_the_budget_is_exact_and_stated(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 149)
    assert analyse(NUMBER_5).par == 6
    monkeypatch.setattr(search, "BUDGET", 148)
    with pytest.raises(GaveUp, match="more than 148 positions"):
        analyse(NUMBER_5)


def test_the_moves_have_a_budget_too(monkeypatch):
    moves = sum(
        not slide.after.lost for each in distances_of_number_5() if not each.lost for slide in slides(each)
    )
    monkeypatch.setattr(search, "MOVE_BUDGET", moves)
    assert analyse(NUMBER_5).par == 6
    monkeypatch.setattr(search, "MOVE_BUDGET", moves - 1)
    with pytest.raises(GaveUp, match=f"more than {moves - 1} possible moves"):
        analyse(NUMBER_5)


def test_seven_logs_are_refused():
    logs = tuple(Log(str(column), ((0, column),)) for column in range(7))
    with pytest.raises(BadInput, match="at most 6 logs"):
        analyse(Position(8, 8, logs, frozenset((7, column) for column in range(7))))

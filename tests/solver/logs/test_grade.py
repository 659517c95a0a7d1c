from functools import cache
from math import log2

import numpy as np
import pytest

from levels.logs import from_code
from solver.difficulty import Difficulty
from solver.logs.breed import Breeder, appraise
from solver.logs.grade import grade, grade_of, measure
from solver.logs.layouts import to_position
from solver.logs.search import analyse, graph_of, slides


def plain_score(start):
    """The definition in docs/logs-solver.md, by recursion on the plain rule."""
    analysis = analyse(start)
    distance = cache(analysis.distance)

    @cache
    def options(position):
        return [slide for slide in slides(position) if not slide.after.lost]

    @cache
    def luck(position, moves):
        if position.won or not moves or not options(position):
            return position.won
        return sum(luck(slide.after, moves - 1) for slide in options(position)) / len(options(position))

    @cache
    def temptations(position):
        if position.won:
            return 0
        here = any(slide.mines and distance(slide.after) is None for slide in options(position))
        best = [slide.after for slide in options(position) if distance(slide.after) == distance(position) - 1]
        return here + min(map(temptations, best))

    preparing = analysis.par - len(start.logs)
    return -log2(luck(start, 2 * analysis.par)) + (preparing + temptations(start)) / 2


def test_measures_worked_out_on_paper():
    # Of 1R, 2L and the tempting 2D, only 1R can win. After it, both logs are free to capture.
    measures = measure(graph_of(from_code("1--2 ---- --xx")), np.array([0]))
    assert [column[0] for column in measures] == [3, 1, 1, pytest.approx(log2(3))]


def test_the_scores_of_a_batch_follow_the_definition():
    brood = appraise(Breeder(6, 8, 4, np.random.default_rng(0)).scatter(150), 150)
    expected = [plain_score(to_position(layout, 6, 8)) for layout in brood.layouts]
    assert len(expected) > 15
    assert brood.score.tolist() == pytest.approx(expected, abs=0.0051)


def test_the_bounds_of_the_grades():
    scores = (0, 9.99, 10, 19.99, 20, 31.99, 32, 100)
    assert [grade_of(score).rank for score in scores] == [0, 0, 1, 1, 2, 2, 3, 3]


def test_number_5_is_easy():
    assert grade(from_code("11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55")) == Difficulty.EASY


@pytest.mark.parametrize("code", ["1- -x", "11 xx"])
def test_no_grade_without_a_solution(code):
    assert grade(from_code(code)) is None

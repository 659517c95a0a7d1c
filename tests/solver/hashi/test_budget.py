"""Every question ends: with an answer, or with its budget named."""

import pytest

from game.cli.reports.hashi import report
from solver.errors import GaveUp
from solver.hashi import budget
from solver.hashi.budget import Budget
from solver.hashi.hints import explain, hint
from solver.hashi.rules import play
from solver.hashi.search import mistakes, solutions
from solver.hashi.survey import survey
from tests.solver.hashi.boards import board


def filled(side, sign):
    return board(" ".join([sign * side] * side))


def test_a_search_stops_at_the_same_work_every_time():
    budgets = Budget(100_000), Budget(100_000)
    for each in budgets:
        with pytest.raises(GaveUp, match="budget of 100,000 units"):
            solutions(filled(40, "2"), 1000, each)
    assert budgets[0].spent == budgets[1].spent < 200_000


def test_grading_draws_on_the_budget_of_the_search():
    ring = board(" ".join(["2" * 30, *["2" + "." * 28 + "2"] * 28, "2" * 30]))
    search = Budget.for_search()
    assert len(solutions(ring, 2, search)) == 1
    with pytest.raises(GaveUp):
        survey(ring.puzzle, Budget(search.spent))


def test_a_hint_without_a_reason_in_budget_still_gives_a_right_bridge(monkeypatch):
    monkeypatch.setattr(budget, "ADVICE_WORK", 20_000)
    position = filled(20, "?")
    step = hint(position)
    assert "budget of 20,000 units" in step.text
    assert step.move and not mistakes(play(position, step.move))


def test_an_explanation_that_is_cut_short_says_so_and_still_wins(monkeypatch):
    monkeypatch.setattr(budget, "ADVICE_WORK", 50_000)
    position = filled(8, "?")
    *reasoned, last = steps = explain(position)
    assert reasoned and "budget of 50,000 units" in last.text
    for step in steps:
        position = play(position, step.move)
    assert position.won


def test_a_list_of_solutions_that_is_cut_short_does_not_pass_for_complete(monkeypatch):
    monkeypatch.setattr(budget, "SEARCH_WORK", 50_000)
    with pytest.raises(GaveUp, match=r"budget of 50,000 units of work. It had found \d+ of the 1000"):
        report(filled(10, "?"), explain=False, max_solutions=1000)

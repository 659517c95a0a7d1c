"""A mistyped Hashi is refuted with its reason, on the command line and in the game."""

import json

import pytest

from game.cli import main
from game.kinds.registry import KINDS
from game.model.question import Question
from levels.reader import read_file
from solver.hashi import budget
from solver.hashi.search import NoSolution
from tests.processes import ROOT

FIELD = ROOT / "tests" / "fixtures" / "field"
TYPOS = pytest.mark.parametrize(
    ("name", "reason"),
    [("typo-odd.txt", "add up to 787, which is odd"), ("typo-even.txt", "their neighbours can give only")],
)


@TYPOS
def test_solve_says_why(capsys, name, reason):
    assert main(["solve", str(FIELD / name)]) == 1
    assert reason in capsys.readouterr().out
    assert main(["solve", str(FIELD / name), "--json", "--explain"]) == 1
    answer = json.loads(capsys.readouterr().out)
    assert answer["solvable"] is False and reason in answer["reason"]


def test_the_suspects_are_cells(capsys):
    main(["solve", "1.3", "--json", "--explain"])
    assert json.loads(capsys.readouterr().out)["suspects"] == [[0, 2]]


@TYPOS
def test_the_hint_the_check_and_the_editor_say_why(name, reason):
    kind, (start,) = KINDS["hashi"], read_file(FIELD / name)
    assert reason in Question(kind, start, (), start).hint().stages[0]
    assert reason in kind.editing.review(start).text
    for button in kind.help_buttons:
        with pytest.raises(NoSolution, match=reason):
            button.ask(start)


def test_a_dense_board_keeps_its_answer_when_the_explanation_runs_out(capsys, monkeypatch):
    monkeypatch.setattr(budget, "ADVICE_WORK", 200_000)
    assert main(["solve", str(FIELD / "dense.txt"), "--json", "--explain"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["bridges"] and "budget" in answer["steps"][-1]

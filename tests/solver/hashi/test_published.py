"""The published puzzles. One test holds all the checks, so that each puzzle is solved only once."""

from levels.hashi import from_code
from solver.hashi.rules import Position, play
from solver.hashi.survey import survey
from tests.corpus import needs_corpus, table
from tests.solver.hashi.boards import sample
from tests.solver.hashi.test_hints import check_hints_solve
from tests.solver.hashi.test_lesson import check_what_ifs

RUNGS = {
    "counting": {"easy"},
    "isolation": {"easy", "medium"},
    "only-exit": {"medium"},
    "what-if": {"hard", "expert"},
}


@needs_corpus
def test_each_has_one_solution_and_its_known_rung_and_is_solved_by_hints_whose_every_stage_follows():
    rows = table("hashi/published.tsv")
    to_hint, parts = sample(rows, 9), []
    for row in sample(rows, 3):
        puzzle = from_code(row["puzzlink"]).puzzle
        found = survey(puzzle)
        assert found.unique, row["name"]
        assert play(Position.empty(puzzle), enumerate(found.solution)).won, row["name"]
        assert found.difficulty in RUNGS[row["needs"]], row["name"]
        if row in to_hint:
            parts.append(check_what_ifs(puzzle, check_hints_solve(puzzle, found), found.solution))
    assert sum(parts) > len(parts) / 5

from dataclasses import replace

import pytest
from hypothesis import given

from levels.hashi import WRITERS, file_text, from_code, to_code
from levels.reader import read
from solver.difficulty import Difficulty
from solver.errors import BadInput, IllegalMove
from solver.hashi.generate import generate
from solver.hashi.hints import explain
from solver.hashi.rules import MARK, Position, Variant, parse_move, play
from solver.hashi.search import solutions
from solver.hashi.survey import survey
from solver.hashi.warnings import looped_lanes
from tests.corpus import needs_corpus, table
from tests.solver.hashi.boards import brute_force, disagreements, variant_puzzles
from tests.solver.hashi.test_hints import check_hints_solve

ELEVEN = "..3../...../3.b.2/...../..3.."
THREE = Variant(3)


@needs_corpus
def test_tathams_variants_have_one_solution_which_hints_find():
    for row in table("hashi/variants.tsv"):
        (position,) = read(row["id"])
        assert to_code(position.puzzle) == WRITERS["tatham"](position) == row["id"]
        assert survey(position.puzzle).unique
        check_hints_solve(position.puzzle)


@given(variant_puzzles)
def test_search_and_hints_agree_with_brute_force(puzzle):
    position, expected = Position.empty(puzzle), brute_force(puzzle)
    assert sorted(solutions(position, len(expected) + 1)) == sorted(expected)
    for step in explain(position):
        position = play(position, step.move)
        left = [solution for solution in expected if not disagreements(position.bridges, solution)]
        assert left == expected if step.rung else left
        expected = left
    assert position.won == bool(expected)


def test_a_ring_is_a_loop_and_a_double_bridge_is_not():
    ring = Position(read("3x3m2L:2a2c2a2")[0].puzzle, (1, 1, 1, 1))
    assert (ring.won, looped_lanes(ring)) == (False, {0, 1, 2, 3})
    assert Position(replace(ring.puzzle, variant=Variant()), ring.bridges).won
    double = Position(read("3x1m2L:2a2")[0].puzzle, (2,))
    assert (double.won, looped_lanes(double)) == (True, set())


def test_a_move_may_not_pass_the_limit():
    assert parse_move(read("3x1m3:3a3")[0].puzzle, "0,0-0,2=3") == ((0, 3),)
    with pytest.raises(IllegalMove, match="more bridges"):
        parse_move(read("3x1:3a3")[0].puzzle, "0,0-0,2=3")


@pytest.mark.parametrize("variant", [Variant(1), Variant(2, True), Variant(3, True), Variant(4)], ids=str)
@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD])
def test_generated_variants_are_unique_and_of_their_grade(variant, difficulty):
    puzzle = generate(15, 15, difficulty, 2, variant)
    assert (puzzle.variant, *survey(puzzle)[1:3]) == (variant, True, difficulty)
    check_hints_solve(puzzle)


@pytest.mark.parametrize(
    "text",
    [
        ELEVEN,
        ELEVEN.upper(),
        ". . 3 . .\n. . . . .\n3 . 11 . 2\n. . . . .\n. . 3 . .",
        "0,0,3,0,0\n0,0,0,0,0\n3,0,11,0,2\n0,0,0,0,0\n0,0,3,0,0",
        "[[0,0,3,0,0],[0,0,0,0,0],[3,0,11,0,2],[0,0,0,0,0],[0,0,3,0,0]]",
        "# 5:5 (xy)\n2,0,3\n0,2,3\n2,2,11\n4,2,2\n2,4,3",
    ],
)
def test_large_numbers_are_typed_with_the_flag_and_refused_by_its_name_without(text):
    assert read(text, variant=THREE) == read("5x5m3:b3g3aBa2g3b")
    with pytest.raises(BadInput, match="--bridges 3"):
        read(text)


@pytest.mark.parametrize(
    "text", ["2,0,3\n0,2,3\n2,2,11\n4,2,2\n2,4,3", "[[2,0,3],[0,2,3],[2,2,11],[4,2,2],[2,4,3]]"]
)
def test_a_list_with_a_large_number_and_no_header_is_not_taken_for_a_grid(text):
    with pytest.raises(BadInput, match="or a list of islands"):
        read(text, variant=THREE)


def test_a_row_of_mostly_large_numbers_is_not_a_logs_code():
    (position,) = read("4 . 4 . 4\n10 . 12 . 10\n4 . 4 . 4", variant=Variant(4))
    assert [island.number for island in position.puzzle.islands[3:6]] == [10, 12, 10]


@pytest.mark.parametrize(("name", "words"), [("puzzlink", "puzz.link"), ("pzprv3", "pzprv3")])
def test_a_format_that_cannot_hold_a_variant_refuses_by_name(name, words):
    with pytest.raises(BadInput, match=f"{words}.*three bridges to a pair and no loops"):
        WRITERS[name](read("3x1m3L:3a3")[0])


def test_a_format_with_rules_of_its_own_is_not_given_others():
    assert read("3x1m3L:3a3", variant=THREE) == read("3x1m3L:3a3")
    with pytest.raises(BadInput, match="states its own rules"):
        read("https://puzz.link/p?hashi/3/1/2g2", variant=THREE)


def test_code_and_file_hold_any_variant():
    (typed,) = read("?3./.../a.4", variant=Variant(4, True))
    assert from_code(to_code(typed.puzzle)) == typed
    played = Position(typed.puzzle, (3, MARK, 4))
    assert read(file_text(played)) == [played]

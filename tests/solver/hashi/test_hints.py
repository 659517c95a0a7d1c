import pytest
from hypothesis import given

from levels.reader import read
from solver.difficulty import Difficulty
from solver.hashi.generate import generate
from solver.hashi.hints import Technique, counting_move, explain, hint, reasoned_steps
from solver.hashi.rules import MARK, Position, play
from solver.hashi.survey import survey
from tests.corpus import CORPUS, needs_corpus
from tests.solver.hashi.boards import board, brute_force, build, disagreements, lane, positions


def check_hints_solve(puzzle, found=None):
    """Returns the steps with their reasons. `found` is the puzzle's survey, if it has been made."""
    found, position = found or survey(puzzle), Position.empty(puzzle)
    steps = list(reasoned_steps(position, found.solution))
    for step, _ in steps:
        assert all(position.bridges[lane] != count for lane, count in step.move)
        position = play(position, step.move)
        assert not disagreements(position.bridges, found.solution)
        assert step.technique is not Technique.SEARCH
        assert bool(step.chain) == (step.rung.rank >= Difficulty.HARD.rank)
        assert len(step.text) <= 200
        assert all(len(link.text) <= 90 and link.islands for link in step.chain)
        if step.chain:
            assert step.chain[0].text.startswith("Suppose")
            assert step.chain[-1].text.startswith("But then")
    assert position.won
    assert max(step.rung.rank for step, _ in steps) == found.difficulty.rank
    return steps


@pytest.mark.parametrize("difficulty", Difficulty)
def test_hints_alone_solve_generated_puzzles(difficulty):
    for seed in range(3):
        check_hints_solve(generate(15, 15, difficulty, seed))


@given(positions)
def test_hints_from_any_board_are_true_and_end_in_a_win(position):
    found = brute_force(position.puzzle)
    if not found:
        assert hint(position) is None
        assert explain(position) == []
        return
    while step := hint(position):
        possible = [solution for solution in found if not disagreements(position.bridges, solution)]
        assert step.mistake == (not possible)
        before, position = position, play(position, step.move)
        assert position != before
        left = [solution for solution in found if not disagreements(position.bridges, solution)]
        assert left == possible if step.rung else left
    assert position.won


def test_a_counting_hint_has_the_real_numbers():
    position = build(board(".1. 15? .??"), ((0, 1), (1, 1), 1), ((1, 0), (1, 1), 1))
    step = hint(position)
    assert step.text == (
        "This 5 needs 3 more bridges and has room for 4. "
        "With only 1 to spare, at least one goes each way: right and down."
    )
    assert step.rung is Difficulty.EASY
    assert step.move == ((lane(position, (1, 1), (1, 2)), 1), (lane(position, (1, 1), (2, 1)), 1))
    assert step.islands[0] == 2
    assert set(step.islands) == {2, 3, 4}


def test_a_limit_that_cannot_be_drawn_is_part_of_the_reason():
    step = hint(board("2.2 ... 2.2"))
    assert step.text.startswith("Two 2s share at most one bridge")
    assert [count for _, count in step.move] == [1, 1]


def test_a_bridge_may_not_close_off_a_group():
    position = build(board("132 .??"), ((0, 0), (0, 1), 1))
    step = hint(position)
    assert step.rung is Difficulty.MEDIUM
    assert "would close off a group of 3 islands" in step.text
    assert all(position.puzzle.lanes[lane].upright for lane, _ in step.move)


def test_the_only_way_out_is_built():
    position = board("??.. ???? ..??")
    step = hint(position)
    assert (step.rung, step.move) == (Difficulty.MEDIUM, ((lane(position, (1, 1), (1, 2)), 1),))
    assert step.text.startswith("These 4 islands must join the rest")


def test_a_what_if_supposes_the_opposite_of_its_move():
    position = Position.empty(generate(9, 9, Difficulty.HARD, 0))
    step = next(step for step in explain(position) if step.chain)
    ((built, count),), ((supposed, instead),) = step.move, step.chain[0].move
    assert (built, instead) == (supposed, {MARK: 1, 1: MARK, 2: 1}[count])


@pytest.mark.parametrize(("wrong", "taken_back", "words"), [(2, 1, "Only one"), (MARK, 0, "The mark")])
def test_a_mistake_is_pointed_at_before_anything_else(wrong, taken_back, words):
    step = hint(build(board("2.2 ... 2.2"), ((0, 0), (0, 2), wrong)))
    assert (step.mistake, step.rung, step.move, step.islands) == (True, None, ((0, taken_back),), (0, 1))
    assert step.text.startswith(words)


def test_an_explanation_takes_back_a_mistake_and_goes_on_to_the_win():
    position = build(board("2.2 ... 2.2"), ((0, 0), (0, 2), 2), ((2, 0), (2, 2), MARK))
    first, *rest = steps = explain(position)
    assert first == hint(position)
    assert first.mistake and not any(step.mistake for step in rest)
    assert play(position, [change for step in steps for change in step.move]).won


def test_a_choice_between_solutions_is_called_one():
    choices = [step for step in explain(board("3.3 ... 3.3")) if step.rung is None]
    assert len(choices) == 1
    assert "more than one way" in choices[0].text


@needs_corpus
def test_hints_finish_a_large_puzzle_with_many_solutions():
    (position,) = read((CORPUS / "hashi/coelho/Hs_16_100_25_00_001.has").read_bytes())
    for step in explain(position):
        position = play(position, step.move)
    assert position.won


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.MEDIUM])
def test_counting_goes_as_far_as_the_easy_hints(difficulty):
    position = by_hints = Position.empty(generate(11, 11, difficulty, 0))
    while (step := hint(by_hints)) and step.rung is Difficulty.EASY:
        by_hints = play(by_hints, step.move)
    counted = play(position, counting_move(position))
    assert counted == by_hints
    assert counted.won == (difficulty is Difficulty.EASY)
    assert counting_move(counted) == ()

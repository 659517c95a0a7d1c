from collections import Counter
from math import prod

from levels.catalogue import campaign, catalogue
from levels.hashi import from_code
from levels.rebuild.hashi import LONG_CHAINS, OPEN_WATER, THEMES, TUTORIALS, has_chain_of_exits
from solver.difficulty import Difficulty
from solver.hashi.hints import reasoned_steps
from solver.hashi.rules import Position
from solver.hashi.survey import survey
from tests.solver.hashi.boards import sample
from tests.solver.hashi.test_lesson import check_what_ifs

RELEASED = 575


def test_every_puzzle_is_unique_graded_and_fills_its_board_and_every_stage_of_its_what_ifs_follows():
    """One test holds all the checks that need a puzzle solved, so that each is solved only once."""
    levels = catalogue("hashi")
    hard = [level for level in levels if level.difficulty.rank >= Difficulty.HARD.rank]
    to_hint = {*sample(hard, 17), *sample(levels[RELEASED:], 4)}
    for level in sorted({*sample(levels, 5), *to_hint}):
        puzzle = from_code(level.code).puzzle
        found = survey(puzzle)
        assert found[1:3] == (True, level.difficulty), level.number
        assert level.size == f"{puzzle.width}x{puzzle.height}"
        assert len(puzzle.islands) >= puzzle.width * puzzle.height / 4
        assert all(puzzle.water_of(lane) for lane in range(len(puzzle.lanes)))
        if level in to_hint:
            steps = list(reasoned_steps(Position.empty(puzzle), found.solution))
            assert check_what_ifs(puzzle, steps, found.solution), level.number
            assert level.number <= RELEASED or not has_chain_of_exits(steps), level.number


def test_numbers_rise_by_difficulty_then_size_without_repeats():
    levels = catalogue("hashi")
    order = [(level.difficulty.rank, prod(map(int, level.size.split("x")))) for level in levels]
    assert order == sorted(order[:RELEASED]) + sorted(order[RELEASED:])
    assert len({level.code for level in levels}) == len(levels) >= 400
    assert {level.difficulty for level in levels} == set(Difficulty)


def test_rush_and_the_daily_have_enough_to_draw_on():
    have = Counter((level.difficulty.value, level.size) for level in catalogue("hashi"))
    assert sum(have[grade, size] for grade in ("easy", "medium") for size in ("5x5", "7x7", "9x9")) >= 200
    assert sum(have["medium", size] for size in ("9x9", "11x11", "13x13")) >= 100


def test_each_chapter_needs_its_technique_and_none_harder():
    chapters = campaign("hashi")
    assert len({level for chapter in chapters for level in chapter.levels}) == 80
    for chapter, theme in zip(chapters, (*THEMES, LONG_CHAINS, OPEN_WATER), strict=True):
        assert (chapter.title, len(chapter.levels)) == (theme.title, 10)
        for level in chapter.levels:
            assert level.difficulty is theme.difficulty
            steps = list(reasoned_steps(from_code(level.code)))
            assert max(step.technique for step, _ in steps) is theme.technique
            assert theme is not LONG_CHAINS or has_chain_of_exits(steps)


def test_the_tutorials_show_what_their_lessons_say():
    first = campaign("hashi")[0]
    assert len(first.lessons) == 3
    for lesson, level in zip(first.lessons, first.levels, strict=False):
        assert level.size == "5x5"
        assert TUTORIALS[lesson](from_code(level.code).puzzle)


def test_the_later_puzzles_are_experts():
    assert [level.difficulty for level in catalogue("hashi")[RELEASED:]] == [Difficulty.EXPERT] * 40

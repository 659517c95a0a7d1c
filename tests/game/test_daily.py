from datetime import date, datetime, timedelta

import pygame
import pytest
import time_machine

from game.kinds.registry import KINDS
from game.model.daily import daily_puzzle, keeps_streak, streak
from game.model.records import DailyResult, SavedAttempt, SavedData
from levels.catalogue import catalogue
from solver.difficulty import Difficulty
from tests.player import ETUDE_5

MONDAY = date(2027, 1, 4)


def code(name, day, data=None):
    return daily_puzzle(data or SavedData(), KINDS[name], day).code


def test_the_dailies_of_a_date_are_pinned():
    """Recorded once. If this fails, players of different versions no longer share their dailies."""
    assert code("logs", MONDAY) == "------1- ------1- -------- -------- -22---33 ----x-xx 44---x-- --------"
    assert code("hashi", MONDAY) == "https://puzz.link/p?hashi/7/7/1g3g5g3m1g6g5g4m1g5g2g5m1g2g1g3"


def test_dailies_have_every_piece_through_the_week_from_february_2027_and_none_before():
    first = date(2027, 2, 1)
    before, after = (
        "".join(code("logs", first + timedelta(day)) for day in week) for week in (range(-60, 0), range(7))
    )
    assert [(piece.is_in(before), piece.is_in(after)) for piece in KINDS["logs"].novelties] == [
        (False, True)
    ] * 4


@pytest.mark.parametrize("pool", ["logs-daily", "logs-rush"])
def test_pooled_etudes_have_their_stated_par_and_grade(pool):
    kind = KINDS["logs"]
    for level in catalogue(pool)[::23]:
        start = kind.from_code(level.code)
        assert (len(kind.solutions(start, 1)[0]), kind.grade(start)) == (level.par, level.difficulty)


@pytest.mark.parametrize("name", ["logs", "hashi"])
def test_a_week_hardens_from_easy_to_expert_and_no_puzzle_returns_for_five_years(name):
    kind, monday = KINDS[name], date(2027, 2, 1)
    pools = [kind.daily_levels(monday + timedelta(weekday)) for weekday in range(7)]
    ranks = [sorted({level.difficulty.rank for level in pool}) for pool in pools]
    assert ranks == sorted(ranks)
    assert (ranks[0], ranks[-1]) == ([Difficulty.EASY.rank], [Difficulty.EXPERT.rank])
    assert len({level.code for pool in pools for level in pool}) == sum(map(len, pools))
    for weekday, pool in enumerate(pools):
        assert code(name, monday + timedelta(weekday)) in {level.code for level in pool}
    assert len({code(name, monday + timedelta(weeks=week)) for week in range(261)}) == 261


@pytest.mark.parametrize("pool", ["hashi-daily", "hashi-rush"])
def test_pooled_hashi_have_one_solution_and_their_stated_grade(pool):
    for level in catalogue(pool)[::41]:
        assert KINDS["hashi"].grade(KINDS["hashi"].from_code(level.code)) is level.difficulty


def test_a_daily_that_was_begun_or_solved_under_the_first_rules_stays_as_it_was():
    begun = SavedData(attempts={("logs", ETUDE_5): SavedAttempt(MONDAY, ("1R",), 1, 5.0, 1.0)})
    assert code("logs", MONDAY, begun) == ETUDE_5
    # What release 581c7f8 gives for this date.
    assert (
        code("logs", MONDAY, SavedData(dailies={("2027-01-04", "logs")}))
        == "-x-11--- 22------ 34------ 34xx---- 5------- 5------- 6--x-x-- 6x------"
    )


def test_a_missed_day_is_played_from_the_calendar_and_mends_no_streak(player):
    yesterday = date.today() - timedelta(1)
    player.choose("Daily")
    if yesterday.month != date.today().month:
        player.keys("pageup")
    player.choose(yesterday.isoformat(), "Logs and Mines")
    player.solve()
    data = player.app.store.data
    assert list(data.daily_results) == [(yesterday.isoformat(), "logs")]
    assert not data.dailies


@pytest.mark.parametrize(
    ("day", "begun", "keeps"), [(0, 0, True), (1, 1, True), (1, 0, False), (2, 2, False)]
)
def test_only_a_daily_begun_on_its_day_may_be_finished_after_midnight(day, begun, keeps):
    assert keeps_streak(MONDAY - timedelta(day), MONDAY - timedelta(begun), MONDAY) == keeps


@pytest.mark.parametrize(
    "hours",
    [(0, 0.2, 0.3), (0, -20, -24), (24 * 400, 0, 0.2)],
    ids=["past midnight", "a time zone a day behind", "the clock was once ahead"],
)
def test_a_daily_keeps_the_day_on_which_it_was_begun(start_game, hours):
    """At the three times, another puzzle is played, the daily gets a move, and it is finished."""
    begun = datetime(2027, 1, 4, 23, 55)
    earlier, moved, finished = ((begun + timedelta(hours=each)).timestamp() for each in hours)
    with time_machine.travel(earlier) as clock:
        player = start_game()
        player.open(ETUDE_5)
        player.app.go.back()
        clock.move_to(begun.timestamp())
        player.choose("Daily", "Logs and Mines")
        clock.move_to(moved)
        player.drag_moves(KINDS["logs"].solutions(player.attempt.position, 1)[0][:1])
        clock.move_to(finished)
        player = start_game()
        player.choose("Continue")
        player.solve()
    assert player.app.store.data.dailies == {("2027-01-04", "logs")}


def test_the_result_is_copied_as_one_line(player):
    player.choose("Daily", "Logs and Mines")
    par = player.scene.visit.par
    player.solve()
    player.wait(2)
    player.choose("Copy result")
    facts, row = pygame.scrap.get_text().rsplit(" · ", 1)
    assert facts == f"Millpond {date.today()} · Logs and Mines ★★★ · {par} moves · 0:00"
    assert (len(row), row[-1]) == (par, "💥")


@pytest.mark.parametrize(("solved", "length"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3), 2), ((2, 3), 0)])
def test_the_streak_counts_days_in_a_row_up_to_today_or_yesterday(solved, length):
    today = date(2027, 3, 1)
    data = SavedData(dailies={((today - timedelta(ago)).isoformat(), "logs") for ago in solved})
    assert streak(data, today) == length


def test_solving_the_daily_starts_a_streak(player):
    player.choose("Daily", "Logs and Mines")
    player.solve()
    player.wait(2)
    player.choose("Done")
    assert player.sees("Streak: 1 day")


def test_a_daily_whose_saved_code_is_unreadable_is_reported_once(player):
    player.app.store.add_daily_result(date.today().isoformat(), "logs", DailyResult("nonsense", 3, 5, 9.0))
    player.keys("d")
    assert player.sees("was skipped")
    player.choose("OK")
    offered = {puzzle.kind.name for puzzle in player.scene.puzzles}
    assert "hashi" in offered and "logs" not in offered

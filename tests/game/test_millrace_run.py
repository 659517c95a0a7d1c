"""The rules of Millrace, without a screen."""

import math
from datetime import date
from itertools import islice, product

import pytest

from benchmarks.millrace_bots import moves
from game.model.afloat.sorts import Sort
from game.model.afloat.things import Blast
from game.model.millrace import course, scores, supply
from game.model.millrace.reaches import REACHES
from game.model.millrace.run import PADDLES, Broken, Run, Sunk
from game.model.millrace.supply import Arrival, arrivals
from game.model.records import RunScore
from tests.millrace import empty_run, lay, throw


def row(count, start=600 + 300j):
    return [start - 90 * (index % 5) + 90j * (index // 5) for index in range(count)]


@pytest.mark.parametrize(
    ("mines", "start", "points"),
    [
        (row(4), 750 + 300j, 10 + 20 + 30 + 40),
        (row(2, 200 + 300j), 800 + 300j, 2 * (10 + 20)),  # a long shot
        ([940 + 420j], 1070 + 440j, 2 * 10),  # at the last moment
    ],
)
def test_the_nth_mine_scores_n_times_and_a_feat_doubles_it(mines, start, points):
    run = empty_run()
    lay(run, *mines)
    throw(run, start, -1200)
    run.advance(4)
    assert (run.points, run.longest_chain, run.pool.things) == (points, len(mines), [])


def test_strikes_in_a_row_earn_more_until_a_throw_misses():
    run, earned = empty_run(), []
    for hits in (1, 1, 1, 1, 1, 0, 1):
        before = run.points
        lay(run, *[500 + 300j] * hits)
        throw(run, 700 + 300j, -600)
        run.advance(2.5)
        earned.append(run.points - before)
    assert earned == [10, 20, 30, 40, 40, 0, 10]


def test_a_throw_off_a_rock_earns_double():
    run = empty_run()
    lay(run, 400 + 300j, sort=Sort.ROCK)
    lay(run, 680 + 300j)
    throw(run, 560 + 300j, -900)
    run.advance(2)
    assert run.points == 20


@pytest.mark.parametrize(("mines", "paddles", "logs"), [(5, 3, 0), (6, 3, 1), (10, 4, 0)])
def test_a_long_chain_brings_a_log_or_mends_a_paddle(mines, paddles, logs):
    run = empty_run()
    run.paddles = 3
    lay(run, *row(mines))
    throw(run, 750 + 270j, -900)
    run.advance(5)
    assert (run.longest_chain, run.paddles, len(run.pool.things)) == (mines, paddles, logs)


def test_a_duck_in_a_blast_costs_points_and_one_beyond_it_does_not():
    run = empty_run()
    run.points = 500
    lay(run, 600 + 300j)
    _, safe = lay(run, 590 + 370j, 600 + 130j, sort=Sort.DUCK)
    throw(run, 720 + 290j, -900)
    run.advance(1)
    assert (run.points, run.pool.things) == (410, [safe])


def test_a_big_mine_reaches_further_and_breaks_two_paddles():
    run = empty_run()
    lay(run, 600 + 300j, 1060 + 420j, sort=Sort.BIG_MINE)
    lay(run, 410 + 300j)
    throw(run, 750 + 300j, -900)
    run.advance(3)
    assert (run.longest_chain, run.paddles) == (2, PADDLES - 2)


def test_left_alone_each_mine_at_the_wheel_breaks_a_paddle_until_the_run_is_over():
    run, broken = Run(1), 0
    while not run.over:
        broken += sum(isinstance(news, Broken) for news in run.step())
    assert (broken, run.points) == (PADDLES, 0) and run.pool.seconds < 60


@pytest.mark.parametrize("seed", range(4))
def test_the_first_throw_makes_a_chain_at_once(seed):
    run = Run(seed)
    for _ in islice(moves("greedy", run, seed), 3 * 120):
        run.step()
    assert run.longest_chain == 6


# The reaches whose twist bends the current, from the slow marsh on, and the fastest.
@pytest.mark.parametrize(
    "reach", [*(n for n, it in enumerate(REACHES) if it.rocks or it.reeds or it.has_gale), len(REACHES) - 1]
)
def test_from_anywhere_a_mine_comes_to_the_wheel_and_a_log_to_the_hand(reach):
    run, news = empty_run(reach), []
    run.pool.steps, run.paddles = -100 * 120, 1000  # The clock is put back, so that the reach does not end.
    spots = [course.on_water(complex(x, y), 25) for x, y in product(range(-200, 1150, 220), (0, 400, 720))]
    lay(run, *spots, *(rock - 70 for rock, _ in run.reach.rocks), *run.reach.reeds)
    logs = lay(run, 100 + 100j, 230 + 400j, 880 + 230j, 1080 + 450j, sort=Sort.LOG)
    while run.pool.mines:
        news += run.advance(1)
        assert run.pool.steps < 0, [mine.spot for mine in run.pool.mines]
    news += run.advance(5)
    assert len(run.pool.all_of(Sort.LOG)) + sum(isinstance(each, Sunk) for each in news) == len(logs)
    assert all(abs(log.spot - course.BAY) < 160 for log in run.pool.all_of(Sort.LOG))


def test_a_log_that_goes_under_the_wheel_or_off_the_top_of_the_stream_comes_back(monkeypatch):
    monkeypatch.setattr(supply, "arrivals", lambda seed: iter([Arrival(math.inf, Sort.MINE, 0)]))
    run = Run(3)
    for thing in run.pool.things:
        run.pool.remove(thing)
    throw(run, 1050 + 440j, 900, angle=0)
    throw(run, 200 + 300j, -1500)
    run.advance(6)
    assert [0 < log.spot.real < course.WIDTH for log in run.pool.things] == [True, True]


def test_a_held_log_cannot_push_itself_or_a_mine_into_the_bank():
    run = empty_run()
    (mine,), (log,) = lay(run, 400 + 130j), lay(run, 400 + 175j, sort=Sort.LOG)
    run.hand.move(log.spot)
    run.press()
    for step in range(400):
        run.hand.move(400 + 175j - 1j * step * (1 if step < 200 else 9))
        run.step()
        assert all(thing.spot.imag > course.far_bank(thing.spot.real) - 10 for thing in (mine, log))


def test_a_heap_of_mines_cannot_be_towed_upstream_though_one_can():
    def towed(spots):
        run = empty_run()
        mines = lay(run, *spots)
        run.hand.move(700 + 350j)
        run.press()
        for _ in range(240):
            run.hand.move(sum(mine.spot for mine in mines) / len(mines) - 50)
            run.step()
        return 700 - sum(mine.spot.real for mine in mines) / len(mines)

    assert towed([700 + 350j]) > 150
    assert towed([634 + 284j + complex(44 * x, 44 * y) for x, y in product(range(4), repeat=2)]) < 30


def test_a_mine_out_of_sight_is_not_set_off():
    run = empty_run()
    lay(run, 30 + 300j, -60 + 300j)
    throw(run, 150 + 300j, -900)
    assert sum(isinstance(news, Blast) for news in run.advance(1)) == 1


def test_a_day_has_its_own_mines_and_far_fewer_logs():
    first, again, second = (
        list(islice(arrivals(scores.seed_of(date(2027, 1, day))), 300)) for day in (1, 1, 2)
    )
    assert first == again != second
    assert sum(it.sort is Sort.MINE for it in first) > 3 * sum(it.sort is Sort.LOG for it in first)


def test_the_slower_stream_and_each_day_have_their_own_best():
    day = date(2027, 1, 1)
    free, daily, slow = (
        RunScore(1, 900, 3, 0, False, None),
        RunScore(2, 500, 3, 0, False, day),
        RunScore(3, 2000, 3, 0, True, None),
    )
    bests = [scores.best((free, daily, slow), *way) for way in product((None, day), (False, True))]
    assert bests == [free, slow, daily, None]

"""The bodies that the Pond and Millrace share."""

import cmath
import math

import pytest

from game.model.afloat.clock import STEP_SECONDS
from game.model.afloat.clusters import clusters
from game.model.afloat.hand import HARDEST_THROW
from game.model.afloat.pool import Pool
from game.model.afloat.sorts import Sort
from game.model.afloat.things import Blast, Bump, Thing


def wait(pool, seconds):
    return [each for _ in range(round(seconds / STEP_SECONDS)) for each in pool.step(lambda thing: 0)]


def drag(pool, start, velocity, seconds):
    hand, happenings = pool.hand, []
    hand.move(start)
    hand.press(pool.within_grasp(start, (Sort.LOG,)))
    for _ in range(round(seconds / STEP_SECONDS)):
        happenings += wait(pool, STEP_SECONDS)
        hand.move(hand.spot + velocity * STEP_SECONDS)
    return happenings


@pytest.mark.parametrize("sort", [Sort.MINE, Sort.ROCK, Sort.LOG, Sort.DUCK, Sort.LANTERN])
def test_the_hardest_throw_passes_through_nothing(sort):
    for trial in range(24):
        pool, start = Pool(), -200 - trial  # This many starts cover a whole step's length twice.
        pool.add(Thing(sort, 0, math.pi / 2))
        log = pool.add(Thing(Sort.LOG, start, trial * math.pi / 12))
        pool.hand.move(start)
        pool.hand.press(log)
        pool.hand.throw(1e6)
        assert abs(log.velocity) == pytest.approx(HARDEST_THROW)
        while not (happenings := wait(pool, STEP_SECONDS)):
            assert log.spot.real < 0
        assert isinstance(happenings[0], Blast if sort is Sort.MINE else Bump)


def test_the_hardest_throw_stays_between_the_banks():
    for trial in range(24):
        pool = Pool()
        pool.set_banks([0, 400, 400 + 300j, 300j, 0])
        log = pool.add(Thing(Sort.LOG, 200 + 150j, trial))
        log.fly(cmath.rect(HARDEST_THROW, trial * math.tau / 24))
        for _ in range(120):
            wait(pool, STEP_SECONDS)
            assert 0 < log.spot.real < 400 and 0 < log.spot.imag < 300


@pytest.mark.parametrize(("speed", "left"), [(90, 2), (400, 0)])
def test_a_slow_log_nudges_a_mine_and_a_fast_one_takes_it(speed, left):
    pool = Pool()
    mine, _ = pool.add(Thing(Sort.MINE, 110)), pool.add(Thing(Sort.LOG, 0))
    drag(pool, 0, speed, 1)
    assert len(pool.things) == left
    assert (mine.spot.real > 130) == bool(left)


def test_a_log_spins_only_when_it_is_held_off_its_centre():
    def turn(grip):
        pool = Pool()
        log = pool.add(Thing(Sort.LOG, 0))
        drag(pool, grip, 600j, 0.15)
        return log.body.angle

    assert turn(0) == pytest.approx(0, abs=1e-6)
    assert turn(35) > 0.5 and turn(-35) < -0.5


def test_a_flick_throws_the_way_that_the_hand_went_and_a_hand_at_rest_only_lets_go():
    pool = Pool()
    log = pool.add(Thing(Sort.LOG, 0))
    drag(pool, 0, 600 + 600j, 0.1)
    pool.hand.release()
    assert cmath.phase(log.velocity) == pytest.approx(math.pi / 4) and abs(log.velocity) > 848
    drag(pool, log.spot, 600, 0.1)
    wait(pool, 0.3)
    pool.hand.release()
    assert not log.is_flying and abs(log.velocity) < 20


def test_idle_logs_do_not_spoil_a_throw_from_among_them():
    pool = Pool()
    log, *_ = (pool.add(Thing(Sort.LOG, spot, math.pi / 2)) for spot in (0, -36 + 20j, -300 + 60j))
    pool.add(Thing(Sort.MINE, -600))
    drag(pool, 0, -1000, 0.12)
    pool.hand.release()
    wait(pool, 1.5)
    assert not pool.mines and log not in pool.things


@pytest.mark.parametrize(("aside", "is_hit"), [(70, True), (160, False)])
def test_a_throw_that_would_narrowly_miss_veers_onto_the_mine(aside, is_hit):
    pool = Pool()
    pool.add(Thing(Sort.MINE, complex(500, aside)))
    pool.add(Thing(Sort.LOG, 0)).fly(900)
    wait(pool, 2)
    assert (not pool.mines) == is_hit


def test_a_chain_takes_just_the_mines_that_are_shown_joined_and_shoves_the_rest():
    pool = Pool()
    mines = [pool.add(Thing(Sort.MINE, spot)) for spot in (0, 105, 210, 210 + 105j, 350)]
    assert [cluster.mines for cluster in clusters(mines)] == [mines[:4], mines[4:]]
    pool.add(Thing(Sort.LOG, -150)).fly(600)
    blasts = [each for each in wait(pool, 3) if isinstance(each, Blast)]
    assert [(blast.mine, blast.number) for blast in blasts] == list(zip(mines, range(1, 5), strict=False))
    assert pool.things == mines[4:] and mines[4].spot.real > 370


def test_stirring_gathers_mines_into_one_cluster():
    pool = Pool()
    mines = [pool.add(Thing(Sort.MINE, 1j * y)) for y in (0, 170, 340)]
    drag(pool, 0, 200j, 1.7)
    assert len(clusters(mines)) == 1

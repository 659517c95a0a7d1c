"""A log in the hand, frame by frame."""

import pygame
import pytest
from pygame import Vector2

from tests.player import FRAME, mouse

BOARD = "--x----- 11----22 -------- 33---x-- -------- 44-----x -------- x-------"
"""To the right, log 1 has log 2 four cells away, and log 3 has a mine three cells away."""


class Hand:
    """Moves in cells, from the middle of the log that it holds."""

    def __init__(self, player, label):
        self.player, self.label, self.pull = player, label, Vector2()
        self._home = Vector2(player.board.geometry.centre_of(player.board.animation.seen(label)))
        player.press(self._home)

    @property
    def _pixels(self):
        return self._home + self.pull * self.player.board.geometry.side

    @property
    def offset(self):
        return Vector2(self.player.board.animation.seen(self.label).offset)

    def sweep(self, x, y, speed):
        """Yields after each frame."""
        while self.pull != (x, y):
            self.pull.move_towards_ip((x, y), speed * FRAME)
            self.player.hover(self._pixels)
            yield

    def move(self, x, y, speed=6, rest=0.3):
        for _ in self.sweep(x, y, speed):
            pass
        self.player.wait(rest, FRAME)
        return self

    def let_go(self):
        self.player.send(mouse(pygame.MOUSEBUTTONUP, self._pixels))


@pytest.fixture
def game(player):
    player.open(BOARD)
    return player


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("speed", [1, 4, 15])
def test_it_moves_at_once_and_keeps_within_half_a_cell_of_the_hand(game, speed, reduced):
    game.change_settings(reduced_motion=reduced)
    hand = Hand(game, "1")
    for _ in hand.sweep(3.5, 0, speed):
        assert 0 < hand.offset.x < 4
        assert hand.offset.distance_to(hand.pull) < 0.5
    assert game.attempt.moves == ()


def test_it_keeps_to_its_lane_far_from_home_and_changes_axis_near_it(game):
    hand = Hand(game, "1").move(2, 0).move(2, 3)
    assert tuple(hand.offset) == pytest.approx((2, 0), abs=0.05)
    hand.move(0, 0).move(0, -0.8)
    assert tuple(hand.offset) == pytest.approx((0, -0.8), abs=0.05)
    hand.let_go()
    assert game.attempt.moves == ("1U",)


def test_it_presses_against_a_log_and_cannot_be_pulled_through(game):
    hand = Hand(game, "1")
    assert max(hand.offset.x for _ in hand.sweep(7, 0, 30)) < 4.2
    game.wait(0.5)
    assert hand.offset.x > 4
    assert game.board.animation.seen("2").offset[0] > 0.03


def test_it_halts_short_of_a_mine_which_blinks_and_ticks(game, monkeypatch):
    heard, lamps = [], set()
    monkeypatch.setattr(game.app.sounds, "play", lambda name, *_: heard.append(name))
    hand = Hand(game, "3").move(1, 0)
    assert "tick" not in heard
    hand.move(6, 0)
    for _ in range(30):
        game.send()
        lamps.add(game.board.animation.lit_mines)
    assert hand.offset.x == pytest.approx(3, abs=0.1)
    assert lamps == {frozenset(), frozenset({(3, 5)})}
    assert heard.count("tick") > 1
    assert "blast" not in heard


def test_it_resists_at_the_edge(game):
    assert -0.3 < Hand(game, "1").move(-3, 0).offset.x < -0.1


@pytest.mark.parametrize(
    ("pull", "speed", "rest", "moves"),
    [(0.4, 1, 0.3, 1), (0.28, 1, 0, 0), (0.28, 6, 0, 1), (0.28, 6, 0.3, 0), (0.08, 6, 0, 0)],
)
def test_a_third_of_a_cell_or_a_flick_makes_the_move(game, pull, speed, rest, moves):
    Hand(game, "1").move(pull, 0, speed, rest).let_go()
    game.wait(1.5)
    assert game.attempt.moves == ("1R",) * moves
    assert game.board.animation.seen("1").offset == pytest.approx((0, 0), abs=0.01)


def test_brought_back_in_a_hurry_it_settles_and_no_move_is_made(game):
    hand = Hand(game, "1").move(3, 0).move(-0.25, 0, speed=12, rest=0)
    hand.let_go()
    game.wait(1)
    assert (game.attempt.moves, game.board.selected) == ((), None)
    assert hand.offset.length() < 0.01


def test_it_runs_on_at_the_speed_of_the_hand_and_a_harder_throw_knocks_harder(game, monkeypatch):
    forces = []
    monkeypatch.setattr(game.app.stage, "knock", lambda point, size, force: forces.append(force))
    for speed in (5, 20):
        hand = Hand(game, "1").move(2, 0, speed, rest=0)
        before = hand.offset.x
        hand.let_go()
        assert (game.board.animation.runs[0].distance - before) / FRAME == pytest.approx(speed, rel=0.25)
        while game.board.busy:
            game.send()
        game.keys("z")
        game.wait(1)
    gentle, hard = forces
    assert hard > 1.2 * gentle


def test_a_log_that_is_still_running_can_be_caught_and_pushed_again(game):
    Hand(game, "1").move(1, 0, rest=0).let_go()
    assert game.board.busy
    Hand(game, "1").move(0, 0.6, rest=0).let_go()
    assert game.attempt.moves == ("1R", "1D")

import pytest

from game.kinds.registry import KINDS
from game.model.attempt import Attempt
from game.model.stars import Help
from solver.errors import IllegalMove
from tests.player import ETUDE_5, ETUDE_5_SOLUTION

LOGS, HASHI = KINDS["logs"], KINDS["hashi"]


def etude(*moves):
    return Attempt(LOGS, LOGS.from_code(ETUDE_5), moves)


def test_undo_and_redo_walk_the_history():
    attempt = etude("1R", "2R")
    after = attempt.position
    attempt.history.undo(5)
    assert attempt.position == attempt.start
    attempt.history.redo()
    attempt.history.redo()
    assert (attempt.position, attempt.moves_made) == (after, 2)


def test_a_new_move_replaces_what_was_undone():
    attempt = etude("1R", "2R")
    attempt.history.undo()
    attempt.play("3U")
    assert attempt.moves == ("1R", "3U")
    assert not attempt.history.can_redo


def test_a_restart_resets_the_count_and_can_be_undone():
    attempt = etude("1R", "2R")
    attempt.restart()
    attempt.play("3U")
    assert (attempt.moves_made, attempt.line) == (1, ("3U",))
    attempt.history.undo(2)
    assert (attempt.moves_made, attempt.line) == (2, ("1R", "2R"))


@pytest.mark.parametrize(("move", "reason"), [("4R", "more than one mine"), ("1U", "off the board")])
def test_each_way_of_losing_has_its_reason_and_ends_play(move, reason):
    attempt = etude(move)
    assert reason in attempt.loss
    with pytest.raises(IllegalMove):
        attempt.play("2R")


@pytest.mark.parametrize(
    ("help_taken", "par", "stars"),
    [
        ((), 6, 3),
        ((), 5, 2),
        ((Help.HINT,), 6, 2),
        ((Help.HINT,), 5, 1),
        ((Help.CHECK,), 6, 3),
        ((Help.SOLUTION,), 6, 0),
    ],
)
def test_stars_of_an_etude(help_taken, par, stars):
    attempt = etude(*ETUDE_5_SOLUTION)
    for given in help_taken:
        attempt.receive(given)
    assert attempt.stars(par) == stars


@pytest.mark.parametrize(("help_taken", "stars"), [((), 3), ((Help.CHECK,), 2), ((Help.CHECK, Help.HINT), 1)])
def test_stars_of_a_hashi(help_taken, stars):
    attempt = Attempt(HASHI, HASHI.from_code("https://puzz.link/p?hashi/3/1/1g1"), ["0,0-0,2=1"])
    for given in help_taken:
        attempt.receive(given)
    assert attempt.stars(None) == stars


def test_an_unfinished_attempt_has_no_stars():
    assert etude("1R").stars(6) == 0

"""What stands beside the board."""

import pytest

from game.art.icons import possible_star, star
from game.model.stars import Help
from game.ui.theme import CREAM
from game.ui.widgets import Button, Panel, Picture
from levels.catalogue import catalogue
from tests.player import ETUDE_5, ETUDE_5_SOLUTION


def buttons(player):
    return [each.action.label for each in player.app.widgets if isinstance(each, Button)]


@pytest.mark.parametrize("puzzle", [ETUDE_5, "3.5.1/...../1.3.1"])
def test_a_puzzle_shows_six_buttons_and_the_drawer_remembers_being_left_open(start_game, puzzle):
    player = start_game()
    player.open(puzzle)
    assert buttons(player) == ["Menu", "Undo", "Redo", "Restart", "Hint", "Tools"]
    player.choose("Tools")
    player = start_game()
    player.open(puzzle)
    assert {"Solution", "File"} <= set(buttons(player))
    assert "Quit" not in buttons(player)


def test_the_drawer_is_worked_by_keys_which_then_go_back_to_the_board(player):
    player.open(ETUDE_5)
    player.keys("t", "right", "enter")
    assert player.app.store.data.assists == {"preview": True}
    player.keys("1", "right", "t", "2", "down", "esc", "2", "right")
    assert player.attempt.moves == ("1R", "2R")


def test_moves_are_shown_against_par_and_a_star_is_gold_only_once_it_is_earned(player):
    def stars():
        side = player.app.layout.px(28)
        names = {possible_star(side): "possible", star(side, False): "lost"}
        return [names[each.sprite] for each in player.app.widgets if isinstance(each, Picture)]

    player.open(ETUDE_5)
    assert (stars(), player.sees("0 / 6")) == (["possible"] * 3, True)
    player.keys("h")
    player.settle()
    assert stars() == ["possible", "lost", "possible"]
    player.drag_moves(ETUDE_5_SOLUTION)
    player.wait(4)
    assert stars() == []
    assert [each.earned for each in player.app.widgets if hasattr(each, "earned")] == [True, False, True]


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (600, 800)])
@pytest.mark.parametrize(("moves", "text"), [(ETUDE_5_SOLUTION, "Perfect!"), (["4R"], "Take it back")])
def test_no_card_covers_the_board(player, size, moves, text):
    player.resize(size)
    player.open(ETUDE_5)
    player.drag_moves(moves)
    player.wait(3)
    assert player.sees(text)
    assert not [
        each
        for each in player.app.widgets
        if isinstance(each, Panel) and each.rect.colliderect(player.board.extent)
    ]


def test_a_refusal_appears_where_it_happened(player):
    player.open(ETUDE_5)
    player.wait(0.6)
    x, y = player.board.gesture("3D")[0]
    player.drag(*player.board.gesture("3D"))
    player.wait(0.4)
    assert player.app.window.get_surface().get_at((x, y - player.app.layout.px(56)))[:3] == CREAM


def test_when_every_push_loses_it_says_so_and_that_is_no_hint(player):
    player.open(catalogue("logs")[3034].code)
    player.drag_moves(["2U", "3R"])
    player.wait(1.5)
    assert not player.sees("Every move from here loses")
    player.drag_moves(["4L"])
    player.wait(1.5)
    assert player.sees("Every move from here loses")
    player.choose("Take it back")
    assert (player.attempt.line, player.attempt.help_taken) == (("2U", "3R"), set())


def test_g_plays_a_hint_without_h(player):
    player.open(ETUDE_5)
    player.keys("g")
    player.settle()
    assert (player.attempt.moves_made, player.attempt.help_taken) == (1, {Help.HINT})

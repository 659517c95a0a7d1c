"""Rocks, reeds, the composed campaign and hints that show the plan, as a player meets them."""

import json

import pygame
import pytest

from game.cli import main
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.origin import Source
from levels.catalogue import campaign, catalogue
from levels.logs import to_code
from tests.game.test_editors import draft, log_place, start_editing
from tests.game.test_shelf import to_shelf
from tests.player import ETUDE_5

LOGS = KINDS["logs"]


def play(player, code, origin=Source.CAMPAIGN):
    player.app.go.to_puzzle(ChosenPuzzle(LOGS, code, origin))
    player.settle()


def colour_at(player, cell):
    rect = player.board.geometry.lattice.cell_rect(cell)
    return pygame.Color(pygame.transform.average_color(player.app.window.get_surface(), rect))


def printed(capsys, *argv):
    assert main(argv) == 0
    return capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(("code", "cells"), [("11--o-- ------- ---x---", 2), ("11-v--- ------- ---x---", 2)])
def test_a_held_log_goes_no_further_than_the_rule_will_take_it(player, code, cells):
    player.open(code)
    player.press(log_place(player, (0, 0)))
    player.hover(log_place(player, (0, 6)))
    player.wait(1)
    assert player.board.animation.seen("1").offset[0] == pytest.approx(cells, abs=0.2)
    player.release(log_place(player, (0, 6)))
    player.wait(1.5)
    assert player.board.animation.seen("1").offset == pytest.approx((0, 0), abs=0.01)
    player.drag_moves(["1D"])
    assert player.attempt.won


def test_a_log_that_lies_against_a_rock_makes_no_move_and_says_why(player):
    player.open("11o --- x--")
    player.drag(*player.board.gesture("1R"))
    assert player.attempt.moves == ()
    assert player.sees("A rock is in the way")


@pytest.mark.water
def test_rocks_and_reeds_are_drawn_and_the_water_is_told_of_them(player):
    player.open("1-o-v ----- x----")
    player.wait(1)
    water, rock, reeds = (colour_at(player, cell) for cell in ((1, 2), (0, 2), (0, 4)))
    assert rock.r > water.r + 40
    assert reeds.g - reeds.b > water.g - water.b + 25
    scenery = player.board.scenery()
    assert [disc[:2] for disc in (*scenery.islands, *scenery.reeds)] == [
        log_place(player, (0, column)) for column in (2, 4)
    ]


def test_reeds_bend_under_a_log_and_rise_when_it_has_gone(player):
    player.open("11-v-- ------ ---x--")
    player.keys("1", "right")
    player.wait(1)
    assert abs(player.board.ground.bend((0, 3), 0).x) > 20
    player.keys("z")
    player.wait(4)
    assert abs(player.board.ground.bend((0, 3), 0).x) < 1


@pytest.mark.water
def test_a_hint_shows_the_obstacle_then_a_ghost_then_the_move(player):
    player.open("11---2 -----2 ------ ---x-- -----x")
    player.wait(1)
    player.keys("h")
    player.settle()
    assert player.sees("Log 1 can reach no mine as things stand.")
    before = colour_at(player, (0, 3))
    player.keys("h")
    assert player.sees("It could from here, so something must stop it there.")
    assert colour_at(player, (0, 3)).r > before.r + 25
    player.keys("h")
    assert player.sees("Push log 1 right")


def test_a_dead_end_says_why(player):
    player.open("11---2 -----2 ------ ---x-- -----x")
    player.drag_moves(["2D"])
    player.keys("h")
    player.settle()
    assert player.sees(
        "Log 1 has nothing left to stop against, and faces no mine. So this position cannot be won."
    )
    assert player.board.remark.labels == ("1",)


def test_an_etude_without_a_solution_says_why(player):
    player.open("1-- --- --x")
    player.settle()
    assert player.sees("no solution. Log 1 has nothing left to stop against")


def test_the_editor_makes_rocks_reeds_and_logs_of_every_length_and_keeps_them(start_game):
    player = start_game()
    start_editing(player, "logs", "----- ----- ----- --x--")
    player.keys("4")
    player.click(log_place(player, (0, 2)))
    player.choose("Length")
    player.click(log_place(player, (1, 0)))
    for tool, cell in (("Rock", (2, 0)), ("Reeds", (2, 1)), ("Reeds", (2, 2)), ("Reeds", (2, 2))):
        player.choose(tool)
        player.click(log_place(player, cell))
    player.drag(log_place(player, (2, 0)), log_place(player, (3, 1)))
    player.drag(log_place(player, (1, 0)), log_place(player, (2, 1)))
    assert player.sees("no room")
    assert to_code(draft(player)) == "-1111 2---- -v--- -ox--"
    player = start_game()
    start_editing(player, "logs")
    player.keys("ctrl+down")
    assert to_code(draft(player)) == "-1111 2---- -v---"
    player.choose("Clear")
    assert to_code(draft(player)) == "----- ----- -----"


def test_in_the_editor_esc_ends_a_drag_and_the_middle_button_does_not(player):
    start_editing(player, "logs", "11--- ----- --x--")
    player.press(log_place(player, (0, 0)))
    player.click(log_place(player, (1, 0)), pygame.BUTTON_MIDDLE)
    player.keys("esc")
    player.release(log_place(player, (1, 0)))
    assert to_code(draft(player)) == "11--- ----- --x--"


def test_new_orders_rocks_and_reeds(player):
    player.app.go.to_generator(LOGS)
    player.send()
    for label, times in (("Rocks", 2), ("Reeds", 1)):
        player.scene.controls.focus = player.control(label).identity
        player.keys(*["right"] * times)
    player.choose("Start")
    player.settle()
    assert (len(player.attempt.start.rocks), len(player.attempt.start.reeds)) == (2, 1)


def test_the_idea_is_told_after_the_win_and_not_before(player):
    chapter = campaign("logs")[3]
    play(player, chapter.levels[0].code)
    assert player.sees(chapter.levels[0].name)
    assert not player.sees(chapter.ideas[0])
    player.drag_moves(LOGS.solutions(player.attempt.position, 1)[0])
    player.wait(4)
    assert player.sees(chapter.ideas[0])
    player.keys("enter")
    assert player.scene.puzzle.code == chapter.levels[1].code


def test_number_5_is_named_in_the_campaign_and_numbered_in_the_catalogue():
    titles = [ChosenPuzzle(LOGS, ETUDE_5, origin).title for origin in (Source.CAMPAIGN, Source.CATALOGUE)]
    assert titles == ["Number Five", "Etude No. 5"]


def test_an_attempt_from_the_earlier_campaign_is_on_the_shelf_under_its_number_and_leads_on(start_game):
    dropped = catalogue("logs")[189 - 1]
    assert dropped.code not in [level.code for level in campaign_levels(LOGS)]
    player = start_game()
    play(player, dropped.code)
    first, *rest = LOGS.solutions(player.attempt.position, 1)[0]
    player.drag_moves([first])
    player = start_game()
    assert player.app.store.data.attempts["logs", dropped.code].origin == Source.CAMPAIGN
    assert to_shelf(player) == [dropped.code]
    assert player.sees("Etude No. 189")
    player.choose("Etude No. 189")
    assert player.attempt.line == (first,)
    assert player.sees("Etude No. 189")
    player.drag_moves(rest)
    player.wait(4)
    assert player.app.store.data.results["logs", dropped.code].stars == 3
    player.keys("enter")
    assert player.sees("Etude No. 190")


@pytest.mark.parametrize("kind", KINDS)
def test_levels_prints_the_campaign_in_order(capsys, kind):
    expected = [level.code for chapter in campaign(kind) for level in chapter.levels]
    assert printed(capsys, "levels", kind, "--campaign") == expected


def test_generate_takes_rocks_and_reeds(capsys):
    (code,) = printed(
        capsys, "generate", "logs", "--reeds", "1", "--logs", "2", "--rocks", "3", "--seed", "1"
    )
    assert [code.count(symbol) for symbol in "xov"] == [2, 3, 1]


@pytest.mark.parametrize("code", ["-o11x", "--v1/--x-", "-O-/1-x", "-vo1 ---x"])
def test_a_code_may_begin_with_a_dash_and_a_rock_or_reeds(capsys, code):
    assert json.loads(printed(capsys, "solve", code, "--json")[0])["solvable"]


def test_explain_gives_the_aim_before_the_moves_that_serve_it(capsys):
    answer = json.loads(printed(capsys, "solve", "--json", "--explain", "11--o-- ------- ---x---")[0])
    subgoal = "It could from row 1, column 3, and a rock can stop it there."
    assert answer["aims"] == [f"Log 1 can reach no mine as things stand. {subgoal}", ""]

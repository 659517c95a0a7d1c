"""Locks, pencil marks, trials, large boards, hints that teach, and setting a puzzle."""

import numpy as np
import pygame
import pytest

from effects.render.cpu.renderer import CpuRenderer
from game.boards.hashi import painter
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle
from game.model.origin import Source
from game.ui.canvas import Canvas
from levels.catalogue import campaign
from levels.reader import read
from solver.hashi.notes import trials
from solver.hashi.rules import Pencil, Variant
from tests.game.test_hashi_board import RIGHT, SMALL, SMALL_UNIQUE, at, build, count
from tests.solver.hashi.test_setting import LOOSE

HASHI = KINDS["hashi"]
WIDE = "/".join([".".join("4" * 23), "." * 45] * 15)


def test_a_locked_island_refuses_changes_until_it_is_unlocked(player):
    player.open(SMALL)
    build(player, (0, 4), (0, 2))
    player.click(at(player, 0, 4), RIGHT)
    player.click(at(player, 0, 3))
    build(player, (2, 4), (0, 4))
    assert (count(player, (0, 2), (0, 4)), count(player, (0, 4), (2, 4))) == (1, 0)
    assert player.sees("locked")
    player.hover(at(player, 0, 4))
    player.keys("l")
    player.click(at(player, 0, 3))
    assert count(player, (0, 2), (0, 4)) == 2


def test_an_unfinished_island_cannot_be_locked(player):
    player.open(SMALL)
    player.keys("right", "l")
    assert (player.attempt.moves, player.sees("all its bridges")) == ((), True)


def test_l_locks_and_unlocks_the_island_on_which_a_drag_ended(player):
    player.open(SMALL)
    build(player, (0, 2), (0, 4))
    for locked in ({2}, set()):
        player.keys("l")
        assert player.attempt.position.notes.locked == locked


def test_a_right_click_unlocks_a_question_mark_without_bridges(player):
    player.open("?.1/.../1..")
    player.keys("right", "l")
    assert player.attempt.position.notes.locked == {0}
    player.click(at(player, 0, 0), RIGHT)
    assert not player.attempt.position.notes.locked


def test_a_win_by_other_means_ends_the_selection_and_the_drag(player):
    player.open(SMALL_UNIQUE)
    player.click(at(player, 2, 0))
    player.press(at(player, 0, 0))
    player.keys("a", "a")
    player.settle()
    player.release(at(player, 0, 0))
    assert player.attempt.won
    player.keys("z")
    player.hover(at(player, 0, 2))
    player.release(at(player, 0, 2))
    player.click(at(player, 2, 2))
    assert player.attempt.position == player.attempt.start


def test_a_tall_boards_thumbnail_keeps_to_its_size():
    picture = painter.thumbnail(read("/".join(["2.2", "..."] * 50))[0], (120, 80))
    assert pygame.Rect(0, 0, 120, 80).contains(picture.get_rect())


def test_pencil_marks_cycle(player):
    player.open(SMALL)
    player.keys("m", "m")
    for expected in ([Pencil.AT_MOST_ONE], [Pencil.AT_LEAST_ONE], []):
        player.click(at(player, 0, 1))
        assert [pencil for _, pencil in player.attempt.position.notes.pencilled] == expected
    assert not any(player.attempt.position.bridges)


def test_nested_trials_with_their_locks_and_pencil_marks_survive_quitting(start_game):
    player = start_game()
    player.open(SMALL)
    player.keys("k")
    build(player, (0, 4), (0, 2))
    player.click(at(player, 0, 4), RIGHT)
    outer = player.attempt.position
    player.keys("k")
    build(player, (0, 0), (0, 2))
    player.keys("m", "m")
    player.click(at(player, 1, 0))
    inner = player.attempt.position
    assert len({tint for lane in painter.looks_of(inner).lanes for tint in lane.tints} - {None}) == 2
    player = start_game()
    player.choose("Continue")
    assert (player.attempt.position, player.sees("Trial 2")) == (inner, True)
    player.keys("b")
    assert player.attempt.position == outer
    player.keys("j")
    kept = player.attempt.position
    assert (kept.bridges, kept.notes.locked, trials(kept)) == (outer.bridges, {2}, [])


def test_a_variant_cycles_to_its_limit_and_warns_of_a_loop(player):
    player.open("3x3m3L:4a4c2a2")
    assert player.sees("up to three bridges to a pair and no loops")
    build(player, (0, 0), (0, 2), 3)
    for ends in (((0, 0), (2, 0)), ((0, 2), (2, 2)), ((2, 0), (2, 2))):
        build(player, *ends)
    assert (player.attempt.position.bridges, player.attempt.won) == ((3, 1, 1, 1), False)
    assert player.sees("form a loop")


def test_a_wide_board_fills_the_window_and_its_double_bridges_stay_apart(player):
    player.resize((1366, 768))
    player.open(WIDE)
    board = player.board
    assert board.extent.height > 0.9 * 768
    assert board.extent.collidelist([widget.rect for widget in player.app.widgets]) == -1
    upper, lower = board.geometry.strands(0, 2)
    assert lower.top - upper.bottom >= 2


def test_zoomed_in_the_board_ends_before_the_panels_and_the_map_steers(player):
    player.open(WIDE)
    player.keys(*["plus"] * 5)
    camera = player.board.camera
    assert camera.view.collidelist([widget.rect for widget in player.app.widgets]) == -1
    assert not camera.shows(at(player, 0, 0))
    player.click(pygame.Vector2(camera.map_rect.topleft) + pygame.Vector2(2, 2))
    assert (camera.shows(at(player, 0, 0)), player.attempt.moves) == (True, ())


def drawn_outside_the_view(player):
    """Count the pixels that the board draws beyond its frame."""
    surface = pygame.Surface(player.app.layout.size)
    player.board.draw(Canvas(CpuRenderer(surface), player.app.layout))
    surface.fill("black", player.board.camera.view)
    return np.count_nonzero(pygame.surfarray.array3d(surface).any(axis=2))


def island_on_the_frame(player):
    """Pan so that the frame's left side cuts through island (14, 20)."""
    camera = player.board.camera
    middle = pygame.Vector2(camera.area.center)
    player.drag(middle, middle + camera.area.midleft - cell(player, 14, 20), pygame.BUTTON_MIDDLE)
    assert cell(player, 14, 20) == pytest.approx(camera.area.midleft, abs=1)


def test_zoomed_in_signs_landing_bridges_and_lights_end_at_the_frame(player):
    player.open(WIDE)
    player.keys(*["plus"] * 5)
    island_on_the_frame(player)
    x, y = cell(player, 14, 20)
    player.click((x + 5, y))
    assert player.scene.submit("14,18-14,20=2;14,20-14,22=2")
    for _ in range(7):
        player.wait(0.1)
        assert drawn_outside_the_view(player) == 0
    assert not player.board.busy


def test_zoomed_in_the_editors_cursor_ends_at_the_frame(player):
    edit(player, WIDE)
    player.keys(*["plus"] * 5)
    island_on_the_frame(player)
    player.board.review = None  # Its rulers lie outside the frame.
    player.hover(pygame.Vector2(cell(player, 14, 20)) + pygame.Vector2(5, 0))
    assert (player.board.cursor, drawn_outside_the_view(player)) == ((14, 20), 0)


@pytest.mark.parametrize("corner", [(0, 0), (28, 44)])
def test_a_corner_can_be_seen_clear_of_the_map_and_the_board_still_fills_the_view(player, corner):
    player.open(WIDE)
    player.keys(*["plus"] * 5)
    camera = player.board.camera
    rim = pygame.Vector2(camera.map_panel.bottomright if any(corner) else camera.map_panel.topleft)
    player.click(rim.move_towards(camera.map_panel.center, 3))
    seen = player.board.extent
    assert camera.shows(at(player, *corner))
    assert seen.width * seen.height > 0.5 * camera.area.width * camera.area.height


def test_zooming_by_keys_keeps_the_cursor_in_view(player):
    player.open(WIDE)
    player.keys("right", *["plus"] * 5)
    assert player.board.camera.shows(at(player, 0, 0))


def test_a_hint_brings_all_the_islands_of_its_page_into_view(player):
    rows = ["." * 40] * 40
    rows[20] = "2......2".center(40, ".")
    player.open("/".join(rows))
    player.keys(*["plus"] * 5)
    middle = pygame.Vector2(player.board.camera.area.center)
    player.drag(middle, middle + pygame.Vector2(250, 0), pygame.BUTTON_MIDDLE)
    assert len(player.board.in_view) == 1
    player.keys("h")
    player.settle()
    player.keys("h", "h")
    player.send()
    assert player.board.in_view == {0, 1}


def test_new_takes_any_size_and_a_variant(player):
    player.open(SMALL)
    player.keys("n")
    player.wheel(player.control("Width").rect.center, -1)
    player.wheel(player.control("Bridges").rect.center, 1)
    player.choose("No loops", "Start")
    player.settle()
    puzzle = player.attempt.start.puzzle
    assert (puzzle.width, puzzle.height, puzzle.variant) == (8, 9, Variant(3, True))


def test_a_hint_can_be_stepped_through_both_ways(player):
    player.open(SMALL_UNIQUE)
    player.keys("h")
    player.settle()
    assert player.sees("Look at this")
    player.keys("h", "h")
    assert player.sees("needs")
    player.keys("backspace")
    assert (player.sees("Just enough room"), player.attempt.moves) == (True, ())


def test_a_chapter_opens_with_a_worked_example_that_costs_no_star(player):
    level = campaign("hashi")[1].levels[0]
    player.app.go.to_puzzle(ChosenPuzzle(HASHI, level.code, Source.CAMPAIGN))
    while not player.attempt.won:
        player.settle()
        assert player.sees("A worked example")
        player.choose("Play it")
    assert player.app.store.data.results["hashi", level.code] == (3, None)


def test_count_all_costs_its_star_in_a_worked_example_too(player):
    player.choose("Hashi")
    player.keys("a", "a")
    player.settle()
    assert player.attempt.stars(None) == 2


def edit(player, text):
    player.app.go.to_editor(HASHI, read(text)[0])
    player.settle()


def cell(player, row, column):
    return player.board.camera.geometry.lattice.centre((row, column))


def numbers(player):
    return {island.cell: island.number for island in player.board.position.puzzle.islands}


def test_drawn_bridges_set_the_numbers_and_play_begins_without_them(player):
    edit(player, "1.1/.../1..")
    for end in ((0, 2), (0, 2), (2, 0)):
        player.drag(cell(player, 0, 0), cell(player, *end))
    assert numbers(player) == {(0, 0): 3, (0, 2): 2, (2, 0): 1}
    player.keys("p")
    assert not any(player.attempt.position.bridges)


def test_taking_a_bridge_from_an_empty_lane_leaves_the_numbers(player):
    edit(player, "3.4/.../2..")
    player.drag(cell(player, 0, 0), cell(player, 0, 2), RIGHT)
    assert numbers(player) == {(0, 0): 3, (0, 2): 4, (2, 0): 2}
    assert player.sees("no bridge")


def test_only_the_left_and_the_right_button_edit_and_one_at_a_time(player):
    edit(player, "3.4/.../2..")
    player.drag(cell(player, 0, 0), cell(player, 1, 1), pygame.BUTTON_MIDDLE)
    player.press(cell(player, 0, 2))
    player.click(cell(player, 0, 2), RIGHT)
    player.release(cell(player, 0, 2))
    assert numbers(player) == {(0, 0): 3, (0, 2): 5, (2, 0): 2}


def test_a_typed_1_is_no_first_digit_once_it_is_undone(player):
    edit(player, "3.4/.../2..")
    player.keys("b", "right", "1", "z", "2")
    assert numbers(player)[0, 0] == 2


def test_zooming_in_a_drag_keeps_hold_of_the_island(player):
    edit(player, WIDE)
    player.press(cell(player, 10, 10))
    player.hover(cell(player, 15, 21))
    for _ in range(3):
        player.wheel(cell(player, 15, 21), 1)
    player.release(cell(player, 15, 21))
    assert ((10, 10) in numbers(player), (15, 21) in numbers(player)) == (False, True)


def test_the_editor_stays_zoomed_in_behind_a_menu_and_through_a_resize(player):
    edit(player, WIDE)
    player.keys("plus", "f1", "esc")
    assert player.board.camera.zoomed
    player.resize((900, 600))
    assert player.board.camera.zoomed


def test_the_view_follows_an_island_that_is_moved_by_keys(player):
    edit(player, "/".join(["1" + "." * 39, *["." * 40] * 38, "1" + "." * 39]))
    player.keys(*["plus"] * 6, "right", "left", *["alt+right"] * 20)
    assert (0, 20) in numbers(player)
    assert player.board.camera.shows(cell(player, 0, 20))


def test_moving_turning_and_mirroring_take_the_bridges_along(player):
    edit(player, "1.1./..../1...")
    player.keys("right", "shift+right", "shift+right", "shift+down")
    player.drag(cell(player, 0, 2), cell(player, 0, 3))
    assert numbers(player) == {(0, 0): 3, (0, 3): 2, (2, 0): 1}
    player.choose("Turn")
    assert numbers(player) == {(0, 2): 3, (3, 2): 2, (0, 0): 1}
    player.choose("Mirror")
    assert numbers(player) == {(0, 0): 3, (3, 0): 2, (0, 2): 1}
    assert player.board.position.won


def test_typing_a_number_of_two_digits_keeps_the_islands_bridges(player):
    edit(player, "3x3m3:3a3c1b")
    for _ in range(3):
        player.drag(cell(player, 0, 0), cell(player, 0, 2))
    player.hover(cell(player, 0, 0))
    player.keys("1", "2")
    assert (numbers(player)[0, 0], max(player.board.position.bridges)) == (12, 3)


def test_a_draft_keeps_its_variant_and_its_large_numbers(start_game):
    player = start_game()
    edit(player, "1.1/.../1..")
    player.keys("b", "n", "right", "1", "1")
    player = start_game()
    player.app.go.to_editor(HASHI)
    assert player.board.position == read("3x3m3L:Ba1c1b")[0]


@pytest.mark.parametrize(
    ("text", "verdict", "button"),
    [
        (LOOSE.replace(" ", "/"), "24 amber lanes", "Make unique"),
        ("1.7.1/...../..1..", "column 3 were 3", "Mend it"),
    ],
)
def test_the_verdict_offers_a_remedy_that_can_be_undone(player, text, verdict, button):
    edit(player, text)
    before = player.board.position
    assert player.sees(verdict)
    player.choose(button)
    player.settle()
    assert player.sees("One solution")
    player.keys("z")
    assert player.board.position == before

from itertools import combinations

import pygame
import pytest

from game.boards.river.board import RiverBoard
from game.scenes.board_scene import areas
from game.ui.theme import BLUE
from levels.catalogue import catalogue
from levels.river import from_code

CLASSIC = (
    "river: farmer, wolf, goat, cabbage; seats 2; rowers farmer; "
    "wolf eats goat unless farmer; goat eats cabbage unless farmer"
)
FARMER, WOLF, GOAT, CABBAGE = range(4)
CARGO = [GOAT, None, WOLF, GOAT, CABBAGE, None, GOAT]
"""The published solution: what the farmer takes on each crossing."""
THREE_AND_THREE = "river: 3 goat, 3 wolf; seats 2; wolf eats goat by outnumbering"
HEAVY_AND_LIGHT = "river: 2 adult, 2 child; load 2; adult weighs 2"
LARGEST = "river: farmer, 3 yak, yeti, 4 wolf, 4 goat, 3 cabbage; load 12; farmer weighs 3; rowers farmer"


def click_on(player, *figures):
    for figure in figures:
        player.click(player.board.place_of(figure))


def plaque(player):
    board = player.board
    return board.geometry.plaque(board.position.boat_across)


def seen_at(player, figure):
    board = player.board
    return board.geometry.chest(board.animation.hoppers[figure].feet)


def all_in_place(player):
    """To within the bobbing of the boat."""
    board = player.board
    return all(
        seen_at(player, figure).distance_to(board.place_of(figure)) < board.geometry.side / 6
        for figure in board.puzzle.everyone
    )


def marked_blue(player):
    surface, board = player.app.window.get_surface(), player.board

    def blue_pixels(figure):
        around = pygame.Rect(0, 0, board.geometry.side, 0.7 * board.geometry.side)
        part = surface.subsurface(around.move_to(center=board.place_of(figure)))
        return pygame.mask.from_threshold(part, BLUE, (6, 6, 6)).count()

    return {figure for figure in board.puzzle.everyone if blue_pixels(figure) > 30}


@pytest.mark.parametrize("level", catalogue("river"), ids=lambda level: level.name)
def test_every_level_is_won_at_par_by_drags_that_wait_for_nothing(player, level):
    player.open(level.code)
    player.drag_moves(player.scene.kind.solutions(player.attempt.position, 1)[0])
    assert player.attempt.won
    assert player.attempt.moves_made == level.par


def test_clicks_win_and_the_ferryman_stays_aboard(player):
    player.open(CLASSIC)
    click_on(player, FARMER)
    for cargo in CARGO:
        assert player.board.aboard == [FARMER]
        if cargo:
            click_on(player, cargo)
        player.click(plaque(player))
    player.wait(2.5)
    assert player.sees("Perfect!")
    assert player.board.aboard == []
    assert any(player.board.animation.lift(figure) > 0 for figure in range(4))


@pytest.mark.parametrize("key", ["tab", "up"])
def test_keys_win(player, key):
    player.open(CLASSIC)
    player.keys(key, "enter")
    for cargo in CARGO:
        if cargo:
            for _ in range(4):
                if player.board.cursor != cargo:
                    player.keys(key)
            player.keys("enter")
        player.keys("space")
    assert player.attempt.won


def test_left_and_right_go_between_bank_and_boat(player):
    player.open(CLASSIC)
    player.keys("tab", "enter", "left")
    assert player.board.cursor == WOLF
    player.keys("right", "enter")
    assert player.board.aboard == []


def test_the_cross_button_names_its_key(player):
    player.open(CLASSIC)
    click_on(player, FARMER, GOAT)
    player.choose("Tools")
    assert "space" in player.control("Cross").command.keys
    player.tool("Cross")
    assert player.attempt.position.across == {FARMER, GOAT}


def test_figures_are_dragged_in_and_out_and_a_short_drag_changes_nothing(player):
    player.open(CLASSIC)
    board = player.board
    home = pygame.Vector2(board.place_of(GOAT))
    below = home + pygame.Vector2(0, 40)
    player.press(home)
    player.hover(below)
    assert seen_at(player, GOAT).distance_to(below) < 2
    player.release(below)
    assert board.aboard == []
    player.drag(home, board.geometry.boat(0))
    assert board.aboard == [GOAT]
    player.drag(board.place_of(GOAT), home)
    assert board.aboard == []
    assert player.attempt.moves_made == 0


def test_the_boat_follows_the_pointer_and_glides_back_if_let_go_early(player):
    player.open(CLASSIC)
    click_on(player, FARMER, GOAT)
    start, moored = plaque(player), player.board.bodies()[0].centre
    early = start + pygame.Vector2(0.3 * player.board.geometry.travel, 0)
    player.press(start)
    player.hover(early)
    player.wait(0.3)
    assert player.board.bodies()[0].centre[0] - moored[0] == pytest.approx(early.x - start.x, abs=2)
    player.release(early)
    player.wait(0.5)
    assert player.board.bodies()[0].centre == moored
    assert player.attempt.moves_made == 0


def test_pulling_a_passenger_across_takes_the_boat_along(player):
    player.open(CLASSIC)
    click_on(player, FARMER, GOAT)
    x, y = player.board.place_of(FARMER)
    player.drag((x, y), (x + player.board.geometry.travel, y))
    assert player.attempt.position.across == {FARMER, GOAT}


def test_escape_cancels_a_drag(player):
    player.open(CLASSIC)
    player.press(player.board.place_of(GOAT))
    player.hover(player.board.geometry.boat(0))
    player.keys("esc")
    player.release(player.board.geometry.boat(0))
    player.wait(0.5)
    assert player.board.aboard == []
    assert all_in_place(player)


@pytest.mark.parametrize(
    ("code", "aboard", "reason"),
    [
        (CLASSIC, [], "never crosses empty"),
        (CLASSIC, [GOAT], "Nobody aboard can row"),
        (CLASSIC, [FARMER, WOLF, GOAT], "room for 2"),
        (HEAVY_AND_LIGHT, [0, 2], "they weigh 3, and the boat carries 2"),
    ],
)
def test_a_boat_that_will_not_go_says_why(player, code, aboard, reason):
    player.open(code)
    click_on(player, *aboard)
    player.drag(plaque(player), player.board.geometry.plaque(1))
    assert player.sees(reason)
    assert player.attempt.moves_made == 0
    assert player.board.aboard == aboard


def test_nobody_boards_an_overfull_boat_or_from_the_other_bank(player):
    player.open(CLASSIC)
    click_on(player, FARMER, WOLF, GOAT, CABBAGE)
    assert player.sees("more than full")
    click_on(player, WOLF)
    player.keys("space")
    click_on(player, CABBAGE)
    assert player.sees("at the other bank")
    assert player.board.aboard == [FARMER]


def test_a_meal_plays_out_before_the_banner_and_undo_brings_the_goat_back(player):
    player.open(CLASSIC)
    click_on(player, FARMER, CABBAGE)
    player.keys("space")
    gaps = []
    while player.board.busy:
        assert not player.sees("ate the goat")
        gaps.append(seen_at(player, WOLF).distance_to(seen_at(player, GOAT)))
        player.wait(0.1)
    assert min(gaps) < gaps[0] / 3
    assert len(gaps) < 40
    player.wait(0.5)
    assert player.board.animation.eaten == (GOAT,)
    assert player.sees("the wolf ate the goat")
    player.choose("Take it back")
    player.wait(0.6)
    assert player.board.animation.eaten == ()
    assert all_in_place(player)
    assert not player.attempt.position.across


def test_a_meal_in_the_boat_happens_there(player):
    player.open("river: farmer, wolf, goat; seats 2; wolf eats goat unless farmer")
    click_on(player, WOLF, GOAT)
    player.keys("space")
    player.wait(3.5)
    assert player.sees("In the boat, the wolf ate the goat")
    assert player.board.animation.riders == [WOLF, GOAT]


def test_undo_redo_and_a_resize_in_mid_river_leave_all_in_place(player):
    player.open(CLASSIC)
    player.drag_moves(["farmer+goat", "farmer", "farmer+wolf"])
    for keys, across in (("z", {GOAT}), ("zzy", {FARMER, GOAT}), ("r", set())):
        player.keys(*keys)
        player.wait(2)
        assert player.board.position.across == across
        assert all_in_place(player)
    player.drag_moves(["farmer+goat"])
    player.resize((600, 800))
    assert all_in_place(player)


def test_opening_the_drawer_does_not_cut_a_crossing_short(player):
    player.open(CLASSIC)
    player.drag_moves(["farmer+goat"])
    player.choose("Tools")
    assert player.board.busy


@pytest.mark.water
def test_a_hint_marks_who_should_cross_at_its_second_stage(player):
    player.open(CLASSIC)
    player.wait(1.2)
    player.keys("h")
    player.settle()
    assert marked_blue(player) == set()
    player.keys("h")
    assert marked_blue(player) == {FARMER, GOAT}
    player.keys("h")
    assert player.attempt.position.across == {FARMER, GOAT}


def test_a_gesture_takes_out_then_puts_in_and_keeps_a_like_figure(player):
    player.open(THREE_AND_THREE)
    goat1, wolf1, wolf3 = 0, 3, 5
    click_on(player, goat1, wolf3)
    for aboard in ([wolf3], [wolf3, wolf1]):
        player.drag(*player.board.gesture("wolf1+wolf2"))
        assert player.board.aboard == aboard
    player.drag(*player.board.gesture("wolf1+wolf2"))
    assert player.attempt.position.across == {wolf1, wolf3}


@pytest.mark.parametrize("reduced", [False, True])
def test_boarding_hops_and_rocks_unless_motion_is_reduced(player, reduced):
    player.change_settings(reduced_motion=reduced)
    player.open(CLASSIC)
    click_on(player, GOAT)
    animation, lifts, tilts = player.board.animation, [], []
    for _ in range(16):
        player.wait(0.05, 0.05)
        lifts.append(animation.lift(GOAT))
        tilts.append(abs(animation.sway[2]))
    assert (max(lifts) > 0) is not reduced
    assert (max(tilts) > 1.5) is not reduced


def test_high_contrast_darkens_the_banks(player):
    player.open(CLASSIC)
    player.wait(1)
    surface, grass = player.app.window.get_surface(), (700, 400)
    before = surface.get_at(grass).g
    player.change_settings(high_contrast=True)
    player.send()
    assert surface.get_at(grass).g < before / 2


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (2560, 1080), (600, 800)])
@pytest.mark.parametrize("code", [CLASSIC, LARGEST])
def test_everyone_has_a_place_of_their_own_on_both_banks(player, code, size):
    player.resize(size)
    player.open(code)
    geometry, area = player.board.geometry, areas(player.app.layout).board
    for far, bank in enumerate(geometry.banks):
        square = pygame.Rect(0, 0, geometry.side - 1, geometry.side - 1)
        squares = [
            square.move_to(center=geometry.chest(geometry.spot(f, far))) for f in player.board.puzzle.everyone
        ]
        assert all(area.contains(each) and bank.contains(each) for each in squares)
        assert not any(one.colliderect(other) for one, other in combinations(squares, 2))


@pytest.mark.parametrize("size", [(230, 150), (300, 230), (40, 24)])
def test_thumbnails_fit_and_tell_levels_apart(player, size):
    codes = (CLASSIC, LARGEST, "river: yak; seats 1", "river: zebra; seats 1")
    pictures = [RiverBoard.thumbnail(from_code(code), size) for code in codes]
    assert all(picture.size == size for picture in pictures)
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(codes)

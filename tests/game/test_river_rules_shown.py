"""What tells the player the rules of a crossing: the pictures, the figures themselves and the lesson."""

from itertools import permutations

import pygame
import pytest

from game.boards.river import legend
from game.boards.river.art import marks
from game.boards.river.art.figures import DRAWINGS, figure
from game.scenes.board_scene import areas
from levels.catalogue import catalogue
from levels.river import from_code
from solver.river.rules import LIVERIED

CODES = {level.name: level.code for level in catalogue("river")}
CLASSIC = CODES["Wolf, Goat and Cabbage"]
FARMER, WOLF, GOAT, CABBAGE = range(4)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def board_the_boat(player, *figures):
    for each in figures:
        player.click(player.board.place_of(each))


def shaking(player, who):
    shifts = []
    for _ in range(26):
        player.board.update(0.1)
        shifts.append(player.board.animation.tremble(who))
    return sum(shift != 0 for shift in shifts) / len(shifts)


def test_like_rules_share_a_row():
    rows = legend.rows(from_code(CODES["The Officer and the Thief"]).level)
    assert [
        (*([role.name for role in group] for group in (row.who, row.whom, row.guards)), row.word)
        for row in rows
    ] == [
        (["father"], ["daughter"], ["mother"], "scolds"),
        (["mother"], ["son"], ["father"], "scolds"),
        (["thief"], ["father", "mother", "son", "daughter"], ["officer"], "robs"),
        (["father", "mother", "officer"], [], [], "can row"),
    ]
    assert len(legend.rows(from_code(CODES["The Tournament"]).level)) == 5


@pytest.mark.parametrize("size", [(800, 600), (600, 800)])
def test_pictures_replace_the_paragraph_and_turn_over_to_words(player, size):
    player.resize(size)
    player.open(CODES["The Tournament"])
    player.wait(2)
    assert not player.sees("courts")
    pictures = player.control("The rules in words")
    player.choose("The rules in words")
    words = player.control("The rules in pictures")
    assert pixels(words.sprite) != pixels(pictures.sprite)
    assert all(areas(player.app.layout).notes.contains(each.rect) for each in (pictures, words))
    player.keys("w")
    assert player.control("The rules in words").sprite is pictures.sprite


def test_64_rules_stay_beside_the_board(player):
    names = [f"{letter}x" for letter in "abcdefghi"]
    rules = [
        f"{a} eats {b} unless {names[number % 9] if names[number % 9] not in (a, b) else 'boss'} or chief"
        for number, (a, b) in enumerate(permutations(names, 2))
    ]
    player.open(f"river: boss, chief, {', '.join(names)}; seats 2; {'; '.join(rules[:64])}")
    player.wait(2)
    assert areas(player.app.layout).notes.contains(player.control("The rules in words").rect)


def test_the_wolf_eyes_the_goat_who_trembles_most_when_the_farmer_boards(player):
    player.open(CLASSIC)
    animation = player.board.animation
    assert animation.gaze(WOLF) == animation.hoppers[GOAT].feet - animation.hoppers[WOLF].feet
    assert animation.gaze(FARMER) is None
    assert shaking(player, WOLF) == 0 < shaking(player, GOAT) < 0.5
    board_the_boat(player, FARMER)
    assert shaking(player, GOAT) == 1
    assert animation.tension.about_to == {WOLF: "eats", GOAT: "eats"}
    board_the_boat(player, GOAT)
    assert animation.gaze(WOLF) is None
    assert shaking(player, GOAT) == 0


def test_reduced_motion_stills_the_trembling_and_keeps_the_signs(player):
    player.change_settings(reduced_motion=True)
    player.open(CLASSIC)
    board_the_boat(player, FARMER)
    assert shaking(player, GOAT) == 0
    assert GOAT in player.board.animation.tension.in_danger


def test_one_who_is_only_courted_does_not_vanish(player):
    player.open(CODES["Two Couples"])
    player.drag_moves(["redknight"])
    player.wait(4)
    assert player.sees("the blue knight courted the red lady")
    assert player.board.animation.eaten == ()


def test_the_button_on_the_water_crosses(player):
    player.open(CLASSIC)
    board_the_boat(player, FARMER, GOAT)
    player.click(player.board.geometry.button(far=False))
    assert player.attempt.position.across == {FARMER, GOAT}


def test_the_hand_shows_only_the_first_crossing(player):
    player.choose("River Crossing")
    player.settle()
    assert player.scene.pointing_hand.move == "farmer+goat"
    for move in ("farmer+goat", "farmer", "farmer+wolf"):
        player.drag_moves([move])
        player.settle()
        assert player.scene.pointing_hand.move is None
    player.keys("h")
    player.settle()
    player.keys("h")
    assert player.sees("back. If the farmer went alone, the wolf would eat the goat")


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        ("knighta squirea knightb squireb", "Ka Sa Kb Sb"),
        ("yak yeti zebra", "Ya Ye Z"),
        ("hen hens", "H Hs"),
        ("cat cot cab", "C1 C2 C3"),
    ],
)
def test_tokens_can_be_told_apart(names, letters):
    assert [marks.token_letters(name, names.split()) for name in names.split()] == letters.split()


def test_a_figure_called_token_has_its_initial(player):
    puzzle = from_code("river: token; seats 1").level
    assert pixels(marks.portrait(puzzle, puzzle.roles[0], 48)) != pixels(figure("token", 48))


def test_every_drawing_differs_and_couples_differ_in_more_than_colour(player):
    assert len({pixels(figure(name, 48)) for name in DRAWINGS}) == len(DRAWINGS)
    emblems = {DRAWINGS[name].partition('class="emblem" d="')[2].partition('"')[0] for name in LIVERIED}
    assert len(emblems) == len(LIVERIED) / 2

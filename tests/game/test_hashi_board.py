import pygame
import pytest

from game.boards.hashi import painter
from game.boards.hashi.lights import Lights
from game.model.stars import Help
from levels.reader import read
from solver.hashi.rules import MARK
from tests.corpus import needs_corpus, table

RIGHT = pygame.BUTTON_RIGHT
SMALL = "4.5.1/...../2.3.1"
SMALL_UNIQUE = "3.5.1/...../1.3.1"
PLUS = ".1./1.1/.1."


def at(player, row, column):
    return player.board.geometry.lattice.centre((row, column))


def count(player, first, second):
    position = player.attempt.position
    return position.bridges[position.puzzle.lane_between[first, second]]


def build(player, first, second, times=1, button=1):
    for _ in range(times):
        player.drag(at(player, *first), at(player, *second), button)


@pytest.fixture
def small(player):
    player.open(SMALL)
    return player


def test_a_drag_cycles_through_one_two_and_none(small):
    counts = []
    for _ in range(3):
        build(small, (0, 0), (0, 2))
        counts.append(count(small, (0, 0), (0, 2)))
    assert counts == [1, 2, 0]


def test_a_short_drag_towards_a_neighbour_is_enough(small):
    small.drag(at(small, 2, 2), at(small, 1.3, 2.1))
    assert count(small, (0, 2), (2, 2)) == 1


def test_clicks_on_a_lane_cycle_and_a_right_click_takes_one_away(small):
    for button, expected in ((1, 1), (1, 2), (RIGHT, 1), (RIGHT, 0), (RIGHT, MARK), (RIGHT, 0)):
        small.click(at(small, 0, 1), button)
        assert count(small, (0, 0), (0, 2)) == expected


def test_click_then_click_builds(small):
    small.click(at(small, 0, 0))
    small.click(at(small, 2, 0))
    assert count(small, (0, 0), (2, 0)) == 1


def test_a_click_that_moves_two_pixels_is_still_a_click(small):
    for cell in ((0, 0), (2, 0), (0, 3)):
        x, y = at(small, *cell)
        small.drag((x, y), (x + 2, y - 2))
    assert (count(small, (0, 0), (2, 0)), count(small, (0, 2), (0, 4))) == (1, 1)


def test_marks_by_right_drag_shift_drag_and_the_left_button_alone(small):
    build(small, (0, 0), (0, 2), button=RIGHT)
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    build(small, (0, 0), (2, 0))
    pygame.key.set_mods(0)
    small.tool("Marks")
    small.click(at(small, 0, 3))
    assert small.attempt.position.bridges.count(MARK) == 3


def test_keys_move_build_and_mark(small):
    small.keys("right", "ctrl+right", "ctrl+right", "enter", "down", "right", "shift+right")
    assert [count(small, *ends) for ends in (((0, 0), (0, 2)), ((0, 0), (2, 0)), ((0, 2), (0, 4)))] == [
        2,
        1,
        MARK,
    ]


def test_crossing_is_refused_with_the_reason(player):
    player.open(PLUS)
    build(player, (1, 0), (1, 2))
    build(player, (0, 1), (2, 1))
    assert count(player, (0, 1), (2, 1)) == 0
    assert player.sees("cannot cross")


@pytest.mark.parametrize(
    ("point", "ends"), [((1.05, 1.25), ((1, 0), (1, 2))), ((1.25, 1.05), ((0, 1), (2, 1)))]
)
def test_where_lanes_share_their_only_cell_the_nearer_centre_line_wins(player, point, ends):
    player.open(PLUS)
    player.click(at(player, *point))
    assert count(player, *ends) == 1


def test_a_mark_is_never_drawn_over_a_crossing_bridge(player):
    def sprites():
        return painter.whole(player.board.geometry, player.attempt.position)

    player.open(PLUS)
    bare = len(sprites())
    build(player, (0, 1), (2, 1), button=RIGHT)
    assert len(sprites()) > bare
    build(player, (1, 0), (1, 2))
    assert count(player, (0, 1), (2, 1)) == MARK
    assert len(sprites()) == bare + 1


@pytest.mark.water
def test_a_bridge_between_touching_islands_is_visible_and_clickable(player):

    def redness():
        red, _, blue, _ = pygame.transform.average_color(player.app.window.get_surface(), gap)
        return red - blue

    player.open("23/.1")
    gap = pygame.Rect(0, 0, 8, 8).move_to(center=at(player, 0, 0.5))
    player.wait(0.5)
    assert redness() < 0
    player.click(gap.center)
    player.wait(0.5)
    assert count(player, (0, 0), (0, 1)) == 1
    assert redness() > 40


def test_two_separate_groups_are_no_win_and_are_pointed_out(player):
    player.open("3x3:2a2c2a2")
    build(player, (0, 0), (0, 2), 2)
    build(player, (2, 0), (2, 2), 2)
    assert not player.attempt.won
    assert player.sees("not yet one connected group")
    assert player.sees("cut off from the rest")


@pytest.mark.parametrize(("across", "down"), [(2, 1), (1, 2)])
def test_either_solution_wins(player, across, down):
    player.open("3x3:3a3c3a3")
    for side in (0, 2):
        build(player, (side, 0), (side, 2), across)
        build(player, (0, side), (2, side), down)
    assert player.attempt.won


def test_no_solution_is_reported(player):
    player.open("3x3:1a2c2a2")
    player.keys("s", "s")
    player.settle()
    assert player.sees("no solution")


def test_space_pages_through_the_solutions_until_there_are_no_more(player):
    player.open("3x3:3a3c3a3")
    seen = set()
    for keys in (("s", "s"), ("space",)):
        player.keys(*keys)
        player.settle()
        player.send()
        assert player.attempt.won
        seen.add(player.attempt.position)
    player.keys("space")
    assert len(seen) == 2
    assert player.sees("No more solutions")


@pytest.mark.parametrize(
    ("key", "given"), [("h", Help.HINT), ("c", Help.CHECK), ("aa", Help.HINT), ("ss", Help.CHECK)]
)
def test_all_help_points_at_a_mistake_and_builds_nothing_on_it(player, key, given):
    player.open(SMALL_UNIQUE)
    build(player, (2, 0), (2, 2), 2)
    player.keys(*key)
    player.settle()
    assert player.scene.hints.hint.warning
    assert (player.attempt.moves_made, player.attempt.help_taken) == (2, {given})
    player.choose("Mend it")
    assert count(player, (2, 0), (2, 2)) < 2


def test_a_hint_disappears_once_played_and_count_all_is_one_move(player):
    player.open(SMALL_UNIQUE)
    player.keys("h")
    player.settle()
    player.choose("Play it")
    assert player.scene.hints.hint is None
    player.keys("a", "a")
    player.settle()
    assert player.attempt.won
    assert player.attempt.moves_made == 2


def test_return_goes_back_to_where_the_trial_began_and_can_be_undone(small):
    build(small, (0, 0), (0, 2))
    kept = small.attempt.position
    small.tool("Trial")
    build(small, (0, 0), (2, 0), 2)
    tried = small.attempt.position
    small.choose("Return")
    assert small.attempt.position == kept
    small.keys("z")
    assert small.attempt.position == tried


def test_a_large_board_zooms_about_the_pointer_pans_and_still_builds(player):
    row = ".".join("2" * 20) + "."
    player.open("/".join([row, "." * 40] * 30))
    point, side = at(player, 30, 20), player.board.geometry.side
    for _ in range(6):
        player.wheel(point, 1)
    assert player.board.geometry.side > 3 * side
    assert at(player, 30, 20) == pytest.approx(point, abs=6)
    water = at(player, 31, 21)
    player.drag(water, (water[0] + 40, water[1] + 25))
    assert at(player, 31, 21) == pytest.approx((water[0] + 40, water[1] + 25), abs=1)
    build(player, (30, 20), (30, 22))
    assert player.attempt.moves == ("30,20-30,22=1",)
    player.keys(*["minus"] * 6)
    assert player.board.geometry.side == side


@needs_corpus
def test_a_published_puzzle_is_won_by_drags(player):
    player.open(table("hashi/published.tsv")[0]["tatham"])
    (solution,) = player.scene.kind.solutions(player.attempt.position, 1)[0]
    for change in solution.split(";"):
        for _ in range(int(change[-1])):
            player.drag(*player.board.gesture(change))
    assert player.attempt.won


def woodiness(player, cell):
    spot = pygame.Rect(0, 0, 6, 6).move_to(center=at(player, *cell))
    red, _, blue, _ = pygame.transform.average_color(player.app.window.get_surface(), spot)
    return red - blue


@pytest.mark.water
def test_a_bridge_unrolls_as_far_as_the_hand_and_lands_with_rings_along_its_length(player, monkeypatch):
    rings = []
    monkeypatch.setattr(player.app.stage, "bob", lambda body, _: rings.append(2 * body.half_size[0]))
    player.open("2.....2/......./1.....1")
    player.wait(0.6)
    player.press(at(player, 0, 0))
    player.hover(at(player, 0, 3))
    assert woodiness(player, (-0.12, 1.5)) > 40 > woodiness(player, (-0.12, 4.5))
    assert (player.attempt.moves, rings) == ((), [])
    player.release(at(player, 0, 3))
    player.wait(0.5, 1 / 30)
    assert woodiness(player, (0, 4.5)) > 40
    assert rings == [pytest.approx(5.25 * player.board.geometry.side, rel=0.03)]


def test_on_a_win_light_runs_through_the_network_from_the_last_bridge():
    position = read("pzprv3/hashikake/1/7/1 . 2 . 2 . 1 /1 1 1 1 1 1 /")[0]
    lights = Lights()
    lights.run_through(position, 1)
    assert [lit for _ in range(60) if (lit := lights.update(1 / 60))] == [[1], [0, 2], [3]]

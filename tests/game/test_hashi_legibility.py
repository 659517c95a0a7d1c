"""What keeps a Hashi easy to read and quick to play."""

import pygame
import pytest

from effects.quality import Quality
from effects.scenery import Scenery
from effects.spray import afloat
from effects.stage import Stage
from game.boards.hashi import hint_signs, rulers
from game.kinds.registry import KINDS
from game.model.settings import TextSize
from game.ui.canvas import Canvas
from game.ui.theme import BLUE, CREAM, VIOLET, paint
from game.ui.widgets import Panel
from levels.catalogue import catalogue
from levels.reader import read
from solver.hashi import hints, wording
from solver.hashi.lesson import Page
from solver.hashi.proof import Fact, Reason, Rule
from solver.hashi.rules import play
from tests.game.test_hashi_board import RIGHT, SMALL, SMALL_UNIQUE, at, build, count
from tests.game.test_hashi_tools import WIDE, edit

LARGE = next(
    level.code for level in catalogue("hashi") if (level.difficulty, level.size) == ("easy", "40x40")
)


def drag_through(player, *cells):
    player.press(at(player, *cells[0]))
    for cell in cells[1:]:
        player.hover(at(player, *cell))
    player.release(at(player, *cells[-1]))


@pytest.mark.parametrize(
    ("cells", "moves"),
    [
        ([(0, 0), (0, 4)], ("0,0-0,2=1", "0,2-0,4=1")),
        ([(0, 0), (0.2, 1.8), (1, 2.1), (2, 2), (2, 4)], ("0,0-0,2=1", "0,2-2,2=1", "2,2-2,4=1")),
        ([(0, 0), (0, 2), (0, 0)], ("0,0-0,2=1", "0,0-0,2=2")),
        ([(0, 0), (0, 2), (0, 0), (0, 2)], ("0,0-0,2=1", "0,0-0,2=2")),
        ([(0, 0), (0, 3.2)], ("0,0-0,2=1",)),
        ([(0, 0), (0, 1.2), (0, 0)], ()),
    ],
    ids=["straight on", "round corners", "there and back", "never clears", "overshot", "taken back"],
)
def test_a_drag_builds_on_every_lane_that_it_follows_to_the_end(player, cells, moves):
    player.open(SMALL)
    drag_through(player, *cells)
    assert player.attempt.moves == moves


def test_a_drag_ends_with_the_bridge_that_wins(player):
    player.open("1.1")
    drag_through(player, (0, 0), (0, 2), (0, 0))
    assert (player.attempt.won, player.app.toast.text) == (True, "")


def test_zoomed_in_a_click_that_slips_still_builds(player):
    player.open(WIDE)
    player.keys(*["plus"] * 6)
    x, y = at(player, 14, 21)
    player.drag((x, y), (x + 8, y + 6))
    assert (count(player, (14, 20), (14, 22)), at(player, 14, 21)) == (1, (x, y))


def test_the_zoom_outlasts_the_drawer_and_quitting(start_game):
    player = start_game()
    player.open(WIDE)
    build(player, (0, 0), (0, 2))
    for _ in range(4):
        player.wheel(at(player, 8, 30), 1)
    side, place = player.board.geometry.side, at(player, 8, 30)
    player.choose("Tools", "Tools")
    player = start_game()
    player.choose("Continue")
    assert (player.board.geometry.side, at(player, 8, 30)) == (side, pytest.approx(place, abs=2))


@pytest.mark.water
def test_at_45_by_30_in_the_smallest_window_a_double_bridge_is_two_light_lines(player):
    player.open(WIDE)
    build(player, (2, 2), (2, 4), 2)
    player.wait(1)
    x, y = map(round, at(player, 2, 3))
    window = player.app.window.get_surface()
    across = "".join("#" if window.get_at((x, y + dy)).r > 200 else " " for dy in range(-6, 7))
    assert across.strip() == "##  ##"


def test_each_trouble_has_its_own_message_and_all_are_told(player):
    player.open("2.3.2/...../2.1.2/...../2.2.?/...../3.3.1")
    assert player.scene.submit("0,0-0,2=2;0,0-2,0=1;4,0-4,2=2;6,0-6,2=1")
    player.send()
    assert all(map(player.sees, ("too many bridges", "no longer get enough", "cut off from the rest")))


def test_notes_are_not_counted_as_moves_but_restart_clears_them(player):
    player.open(SMALL)
    build(player, (0, 0), (0, 2), button=RIGHT)
    player.keys("k")
    assert (player.attempt.moves_made, len(player.attempt.line)) == (0, 2)
    player.keys("r")
    assert player.attempt.position == player.attempt.start
    build(player, (0, 4), (0, 2))
    player.click(at(player, 0, 4), RIGHT)
    assert (player.attempt.moves_made, player.attempt.line) == (1, ("0,2-0,4=1", "lock 0,4"))


def test_the_mode_shows_while_the_drawer_is_closed(player):
    player.open(SMALL)
    player.keys("m")
    assert player.sees("setting marks")
    player.keys("k", "m")
    assert player.sees("setting pencil marks") and player.sees("Trial 1")
    player.choose("Bridges")
    build(player, (0, 0), (0, 2))
    assert (count(player, (0, 0), (0, 2)), player.sees("You are setting")) == (1, False)


def test_no_tool_of_a_board_speaks_of_a_click_which_a_pad_or_a_finger_lacks(player):
    player.open(SMALL)
    actions, texts = [], []
    for _ in range(3):
        player.keys("m")
        note = player.board.note
        actions += [*player.board.tools(), *(note.actions if note else ())]
        texts += player.texts()
    edit(player, SMALL)
    texts += [action.tip for action in (*actions, *player.board.tools())]
    assert [text for text in texts if "click" in text.lower()] == []


def test_count_all_asks_first_and_is_no_answer_to_the_other_question(player):
    player.open(SMALL_UNIQUE)
    player.keys("a", "esc", "s", "a")
    player.settle()
    assert (player.attempt.moves, player.attempt.help_taken) == ((), frozenset())
    player.choose("Do it")
    player.settle()
    assert player.attempt.won


@pytest.mark.parametrize("size", [(800, 600), (600, 800)])
def test_a_hints_buttons_stay_put_and_no_tooltip_covers_it(player, size, monkeypatch):
    player.change_settings(text_size=TextSize.LARGEST)
    player.resize(size)
    player.open("3x3m3:3a5c1a3")
    player.keys("h")
    player.settle()
    more = player.control("More").rect
    for _ in range(4):
        player.click(more.center)
    assert (player.scene.hints.stage, player.attempt.moves) == (2, ())
    tips, box = [], Canvas.box

    def spy(canvas, rect, radius, fill, *rest, **named):
        tips.extend([rect] if fill == paint(CREAM) else [])
        box(canvas, rect, radius, fill, *rest, **named)

    monkeypatch.setattr(Canvas, "box", spy)
    for label in ("Play it", "Hint"):
        player.hover(player.control(label).rect.center)
    (hint,) = (each.rect for each in player.app.widgets if isinstance(each, Panel) and each.stays_clear)
    assert tips and hint.collidelist(tips) == -1


def test_of_equally_easy_steps_a_hint_takes_one_in_view(player):
    start = KINDS["hashi"].from_code(LARGE)
    usual = hints.hint(start)
    player.open(LARGE)
    corner = player.board.geometry.centres[-1 if usual.islands[0] < len(start.built) / 2 else 0]
    for _ in range(5):
        player.wheel(corner, 1)
    in_view = player.board.in_view
    player.keys("h")
    player.settle()
    assert usual.islands[0] not in in_view
    assert player.scene.hints.hint.detail[0].islands[0] in in_view
    assert hints.reasoned_hint(start, in_view)[0].technique is usual.technique


def test_left_is_never_mistaken_for_remaining():
    puzzle = read("2.2")[0].puzzle
    reason = Reason(rule=Rule.COUNT, facts=(Fact(0, False, 2),), islands=(1,), premises=(), frame=0)
    assert wording.link(puzzle, reason) == "To reach its number, this 2 then needs two to the left."


def test_a_what_if_colours_only_the_bridges_that_are_not_built():
    position = play(read(SMALL)[0], ((0, 1), (2, 1)))
    supposed = tuple(enumerate((Fact(0, False, 2), Fact(1, False, 2), Fact(2, False, 1))))
    page = Page("", (0,), known=(Fact(1, False, 1),), supposed=supposed)
    assert hint_signs.planned(position, page, mistake=False) == {0: [VIOLET], 1: [BLUE, VIOLET]}


@pytest.mark.parametrize(("quiet", "foams"), [(None, True), ((100, 60, 440, 360), False)])
@pytest.mark.water
def test_waves_leave_no_foam_round_the_islands_of_a_board(quiet, foams, monkeypatch):
    stage = Stage((640, 480), Quality.LOW)
    stage.set_scenery(Scenery(((320, 240, 40),), quiet=quiet))
    swarms = []
    monkeypatch.setattr("effects.stage.foam_swarm", lambda *now: swarms.append(afloat.foam_swarm(*now)))
    for _ in range(30):
        stage.ripple((255, 240), 2)
        stage.update(1 / 60)
    stage.draw_water(pygame.Surface((640, 480)))
    assert (swarms[0] is not None) == foams


@pytest.mark.water
def test_no_petals_are_left_over_the_next_puzzle(player, monkeypatch):
    swarms = []
    monkeypatch.setattr("effects.stage.debris_swarm", lambda *now: swarms.append(afloat.debris_swarm(*now)))
    player.app.stage.celebrate(player.app.layout.page)
    player.wait(2.5)
    assert swarms[-1] is not None
    swarms.clear()
    player.open(SMALL)
    player.wait(2)
    assert swarms and all(swarm is None for swarm in swarms)


@pytest.mark.parametrize(("text", "labels"), [("1.7.1/...../..1..", set("12345")), (SMALL_UNIQUE, set())])
def test_the_editor_numbers_rows_and_columns_while_its_verdict_cites_them(player, text, labels, monkeypatch):
    edit(player, text)
    drawn, outlined = set(), rulers.outlined
    monkeypatch.setattr(rulers, "outlined", lambda label, *rest: drawn.add(label) or outlined(label, *rest))
    player.wait(0.5)
    assert (drawn, player.sees("row 1, column 3")) == (labels, bool(labels))


@pytest.mark.parametrize(
    ("keys", "width"),
    [("2 5 enter", 25), ("2 5 backspace 1 tab", 21), ("2 5 esc", 5), ("9 9 9 enter", 5), ("enter", 5)],
)
def test_the_editors_size_can_be_typed(player, keys, width):
    edit(player, SMALL)
    player.keys("right")
    islands = player.board.position.puzzle.islands
    player.choose("Width")
    player.keys(*keys.split())
    puzzle = player.board.position.puzzle
    assert (puzzle.width, puzzle.islands) == (width, islands)
    assert player.sees("Type a number from") == keys.startswith("9")


def test_a_size_can_be_typed_on_the_new_screen_without_the_mouse(player):
    player.app.go.to_generator(KINDS["hashi"])
    player.scene.controls.focus = "height"
    player.keys("1", "2", "enter")
    assert player.scene.order.size == (9, 12)

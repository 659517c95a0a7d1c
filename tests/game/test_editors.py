import pygame
import pytest

from game.background import files
from game.kinds.registry import KINDS
from game.scenes.editor.editor import Editor
from game.scenes.play.puzzle import Play
from levels.hashi import WRITERS
from levels.logs import to_code
from levels.reader import read, read_file, read_titled
from solver.errors import BadInput
from tests.player import ETUDE_5

RIGHT = pygame.BUTTON_RIGHT
SMALL = "3.5.1/...../1.3.1"


def start_editing(player, kind, text=None):
    player.app.go.to_editor(KINDS[kind], text and read(text, drafts=True)[0])
    player.send()


def draft(player):
    return player.scene.drafts.current


def grid(player):
    return "/".join(WRITERS["grid"](draft(player)).replace(" ", "").split())


def island_place(player, cell):
    return player.board.camera.geometry.lattice.centre(cell)


def log_place(player, cell):
    return player.board.geometry.lattice.centre(cell)


def test_clicks_raise_to_8_and_right_clicks_lower_to_nothing(player):
    start_editing(player, "hashi")
    for _ in range(9):
        player.click(island_place(player, (1, 2)))
    assert draft(player).puzzle.islands == ((1, 2, 8),)
    for _ in range(8):
        player.click(island_place(player, (1, 2)), RIGHT)
    assert draft(player).puzzle.islands == ()


def test_a_hashi_is_edited_by_keys(player):
    start_editing(player, "hashi", "1../.../...")
    player.keys("right", "3", "right", "right", "enter", "enter", "down", "down", "5", "shift+enter")
    assert grid(player) == "3.2/.../..4"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [(SMALL, "One solution: easy"), ("3.3/.../3.3", "Several"), ("1.2/.../2.2", "No solution")],
)
def test_the_hashi_editor_gives_its_verdict(player, text, verdict):
    start_editing(player, "hashi", text)
    player.settle()
    assert player.sees(verdict)


def test_dragging_the_size_down_and_up_loses_nothing_and_shrinking_can_be_undone(player):
    start_editing(player, "hashi", SMALL)
    spinner = player.control("Width").rect
    player.press(spinner.center)
    player.hover((spinner.centerx, spinner.centery + spinner.height * 0.8))
    assert grid(player) == "3.5/.../1.3"
    player.release((spinner.centerx, spinner.centery - spinner.height * 0.4))
    assert grid(player) == "3.5.1./....../1.3.1."
    player.wheel(player.control("Height").rect.center, -1)
    player.keys("ctrl+left")
    assert grid(player) == "3.5.1/....."
    player.keys("z")
    assert grid(player) == SMALL


def test_bridges_go_back_and_forth_and_an_edit_drops_only_impossible_ones(player):
    player.open(SMALL)
    player.drag_moves(["0,0-0,2=1", "2,2-2,4=1"])
    player.keys("e")
    player.click(island_place(player, (0, 1)))
    assert sum(draft(player).bridges) == 1
    player.keys("z", "p")
    assert isinstance(player.scene, Play)
    assert sum(player.attempt.position.bridges) == 2


def test_an_etude_is_built_turned_moved_and_judged(player):
    start_editing(player, "logs", "---- ---- ---- ---x")
    player.click(log_place(player, (0, 0)))
    player.settle()
    assert player.sees("No solution")
    player.click(log_place(player, (0, 0)))
    player.drag(log_place(player, (0, 0)), log_place(player, (2, 1)))
    player.settle()
    assert to_code(draft(player)) == "---- ---- -1-- -1-x"
    assert player.sees("Par 1")
    player.choose("Mine")
    player.click(log_place(player, (0, 3)))
    assert player.sees("1 log and 2 mines")
    assert not player.control("Play").enabled
    player.click(log_place(player, (2, 1)), RIGHT)
    assert to_code(draft(player)) == "---x ---- ---- ---x"


@pytest.mark.parametrize(("kind", "text"), [("logs", "11-- ---- x--x"), ("hashi", SMALL)])
def test_a_draft_survives_a_restart(start_game, kind, text):
    player = start_game()
    start_editing(player, kind, text)
    player.keys("r", "z")
    player = start_game()
    start_editing(player, kind)
    assert draft(player) == read(text, drafts=True)[0]


def save_as(player, name):
    player.keys("ctrl+s")
    player.type(name)
    player.keys("enter")
    player.settle()


def test_a_hashi_is_saved_with_its_prefix_and_bridges_and_opened_again(player, tmp_path):
    player.open(SMALL)
    player.drag_moves(["0,0-0,2=1"])
    position = player.attempt.position
    save_as(player, "HASHI!_mine")
    assert read_file(tmp_path / "HASHI!_mine.txt") == [position]
    player.open(ETUDE_5)
    player.keys("ctrl+o")
    player.settle()
    player.choose("HASHI!_mine")
    player.settle()
    assert player.attempt.position == position


def test_a_typed_path_leads_to_its_folder_or_is_saved_to(player, tmp_path):
    (tmp_path / "deep").mkdir()
    player.open(ETUDE_5)
    pygame.scrap.put_text(str(tmp_path / "deep"))
    player.keys("ctrl+s", "ctrl+v", "enter")
    player.settle()
    assert (player.app.go.picker_memory.folder, player.scene.typed) == (tmp_path / "deep", "Etude No. 5")
    player.type("../above")
    player.keys("enter")
    player.settle()
    save_as(player, str(tmp_path / "deep" / "whole.txt"))
    assert read_file(tmp_path / "above.txt") == read_file(tmp_path / "deep" / "whole.txt") == read(ETUDE_5)


def test_ctrl_s_on_a_cyrillic_layout_types_no_letter_into_the_name(player):
    player.open(ETUDE_5)
    press = pygame.Event(pygame.KEYDOWN, key=ord("ы"), scancode=pygame.KSCAN_S, mod=pygame.KMOD_LCTRL)
    player.send(press, pygame.Event(pygame.TEXTINPUT, text="ы"))
    assert player.scene.typed == "Etude No. 5"


def test_overwriting_asks_first(player, tmp_path):
    path = tmp_path / "etude.txt"
    path.write_text("precious")
    player.open(ETUDE_5)
    save_as(player, "etude")
    assert player.sees("exists already")
    player.keys("enter")
    assert path.read_text() == "precious"
    player.keys("enter")
    player.settle()
    player.choose("Overwrite")
    player.settle()
    assert to_code(read_file(path)[0]) == ETUDE_5


def test_a_saved_draft_that_is_no_puzzle_yet_opens_in_the_editor(player, tmp_path):
    (tmp_path / "draft.txt").write_text("11--\n----\nx--x\n")
    player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "draft.txt")))
    player.settle()
    assert isinstance(player.scene, Editor)


def test_copy_and_paste(player):
    player.open(SMALL)
    player.keys("ctrl+c")
    player.choose("Tatham")
    assert pygame.scrap.get_text() == "5x3m2:3a5a1e1a3a1"
    pygame.scrap.put_text(ETUDE_5)
    player.keys("ctrl+v")
    player.settle()
    assert player.sees("Etude No. 5")


def test_copy_offers_only_the_formats_that_can_hold_the_puzzle(player):
    player.open("?.1")
    player.keys("ctrl+c")
    assert player.sees("Grid") and not player.sees("Tatham")
    player.open("3x1m3:3a3")
    player.keys("ctrl+c")
    assert pygame.scrap.get_text() == "3x1m3:3a3"


def test_a_bad_paste_names_the_cause_and_keeps_the_game(player):
    player.open(ETUDE_5)
    player.drag_moves(["1R"])
    pygame.scrap.put_text("4.9.1\n.....\n2.3.1")
    player.keys("ctrl+v")
    player.settle()
    assert player.sees("9")
    player.keys("enter")
    assert player.attempt.line == ("1R",)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("a", "HASHI!_a.txt"),
        ("hashi!_HASHI!_a.txt", "HASHI!_a.txt"),
        (" ..a b. ", "HASHI!_a b.txt"),
        ("ü", "HASHI!_ü.txt"),
    ],
)
def test_the_prefix_is_added_once(typed, name):
    assert files.file_name(typed, "HASHI!_") == name


@pytest.mark.parametrize(
    "typed", ["", "..", "../a", "/etc/a", "a\\..\\b", "C:a", "a\0", "a\nb", "NUL", "con.txt", "a" * 300]
)
def test_a_name_that_could_leave_the_folder_or_fail_somewhere_is_refused(typed):
    with pytest.raises(BadInput):
        files.file_name(typed, "")


def test_a_folder_is_listed_with_its_folders_first_and_numbers_by_their_value(tmp_path):
    (tmp_path / "z").mkdir()
    names = ["2.txt", "10.txt", "a 9.txt", "A 10.txt", "a².txt", "b.txt"]
    for name in names:
        (tmp_path / name).touch()
    assert [entry.path.name for entry in files.listing(tmp_path)] == ["z", *names]


def test_a_save_into_a_missing_folder_says_why(tmp_path):
    with pytest.raises(BadInput, match="cannot be saved"):
        files.save(tmp_path / "gone" / "a.txt", "1.1", overwrite=False)


def test_a_file_with_crossed_bridges_opens_without_one_of_them_and_says_so(player):
    pygame.scrap.put_text("pzprv3/hashikake/3/3/. 1 . /1 . 1 /. 1 . /0 0 /1 1 /0 0 /0 1 0 /0 1 0 /")
    player.keys("ctrl+v")
    player.settle()
    assert sum(player.attempt.position.bridges) == 1
    assert player.sees("left out")


def test_a_puzzle_is_saved_with_the_mouse_alone(player, tmp_path):
    player.open(ETUDE_5)
    player.tool("File")
    player.choose("Save")
    player.settle()
    player.choose("Save")
    player.settle()
    assert read_file(tmp_path / "Etude No. 5.txt") == read(ETUDE_5)


@pytest.mark.parametrize(("text", "prefix"), [(SMALL, "HASHI!_"), ("3x1m3:3a3", "HASHI!_"), ("1-x", "")])
def test_a_title_goes_from_the_file_to_the_game_the_shelf_and_the_next_file(player, tmp_path, text, prefix):
    pygame.scrap.put_text(f"Mały: łańcuch #2\n{text}\n\nThe second\n2.2")
    player.keys("ctrl+v")
    player.settle()
    assert player.sees("Mały: łańcuch #2")
    player.keys("ctrl+s", "enter")
    player.settle()
    saved = (tmp_path / f"{prefix}Mały łańcuch #2.txt").read_bytes()
    assert list(read_titled(saved)) == [(*read(text), "Mały: łańcuch #2")]
    player.solve()
    player.wait(3)
    player.choose("Next")
    assert player.sees("The second")
    player.app.go.to_shelf()
    player.send()
    assert player.sees("Mały: łańcuch #2")


def test_making_a_puzzle_ends_in_a_name_and_a_code_and_the_name_outlasts_an_edit(player):
    start_editing(player, "hashi", SMALL)
    player.choose("Finish")
    player.type("Heron Reach")
    player.keys("enter")
    assert read(pygame.scrap.get_text()) == read(SMALL)
    player.keys("ctrl+right", "ctrl+s")
    assert player.scene.typed == "Heron Reach"
    player.app.go.to_shelf()
    player.send()
    assert player.sees("Heron Reach")


def test_the_editor_saves_the_unsolved_puzzle_and_keeps_its_bridges(player, tmp_path):
    start_editing(player, "hashi", "pzprv3/hashikake/1/3/1 . 1/1 1")
    save_as(player, "test")
    assert read_file(tmp_path / "HASHI!_test.txt") == read("1.1")
    assert draft(player).bridges == (1,)


@pytest.mark.parametrize("keys", [("esc", "backspace"), ("e",)], ids=["leave", "edit"])
def test_a_test_play_ends_in_the_editor_that_began_it(player, keys):
    start_editing(player, "hashi", SMALL)
    editor = player.scene
    player.keys("p")
    assert isinstance(player.scene, Play)
    player.keys(*keys)
    assert player.scene is editor


@pytest.mark.parametrize(("text", "warning"), [("3.3/.../3.3", "several solutions"), ("1.2", "no solution")])
def test_a_puzzle_without_exactly_one_solution_opens_with_a_warning(player, text, warning):
    player.open(text)
    player.settle()
    assert player.sees(warning)

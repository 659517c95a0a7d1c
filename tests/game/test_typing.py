"""Text fields, input methods, trackpads, and letters that the game's fonts lack."""

import string

import pygame
import pytest
from pygame import Event

from game.background import files
from game.kinds.registry import KINDS
from game.shell import sdl
from game.ui.events import Typed, Wheel
from game.ui.fonts import Face, font_for
from game.ui.text import written
from game.ui.text_field import TextField
from game.ui.translator import Translator
from tests.player import key_events


def field(player):
    return next(widget for widget in player.app.widgets if isinstance(widget, TextField))


def pixels(text):
    return pygame.image.tobytes(written(text, Face.BODY, 20, (255, 255, 255)), "RGBA")


def test_the_caret_moves_by_keys_and_by_a_click(player):
    player.keys("ctrl+o")
    player.type("acd")
    player.keys("left", "left", "b", "end", "backspace", "home", "delete")
    assert field(player).text == "bc"
    player.click(field(player).rect.center)
    player.type("z")
    player.click(field(player).rect.move(3, 0).midleft)
    player.type("a")
    assert field(player).text == "abcz"


def test_a_composition_keeps_the_keys_until_it_is_typed(player):
    player.keys("ctrl+o")
    picker = player.app.scene
    player.send(Event(pygame.TEXTEDITING, text="ni", start=2, length=0))
    player.keys("backspace", "esc")
    assert (player.app.scene, field(player).text) == (picker, "")
    player.type("你")
    assert field(player).text == "你"
    player.keys("esc")
    assert player.app.scene is not picker


def test_text_input_is_on_only_beside_a_field(player):
    is_on = []
    for keys in ((), ("ctrl+o",), ("esc",)):
        player.keys(*keys)
        player.wait(0.1)
        is_on.append(bool(sdl.library().SDL_IsTextInputActive()))
    assert is_on == [False, True, False]


@pytest.mark.parametrize(("field", "typed"), [(None, [Typed("?")]), (pygame.Rect(0, 0, 9, 9), [])])
def test_a_question_mark_comes_once_with_or_without_text_input(player, field, typed):
    translator = Translator()
    translator.take_text(field)
    press = Event(pygame.KEYDOWN, key=pygame.K_SLASH, scancode=pygame.KSCAN_SLASH, mod=pygame.KMOD_LSHIFT)
    assert list(translator.translate(press, 1, (800, 600))) == typed


@pytest.mark.parametrize(("precise", "pages"), [(-0.7, 1), (-1.0, 40)])
def test_a_swipe_turns_one_page_and_each_notch_of_a_wheel_one(precise, pages):
    translator, steps = Translator(), []
    for _ in range(2):
        for _ in range(40):
            events = translator.translate(Event(pygame.MOUSEWHEEL, y=-1, precise_y=precise), 1, (800, 600))
            steps += (event for event in events if isinstance(event, Wheel))
            translator.wheel.update(1 / 60)
        translator.wheel.update(1)
    assert sum(not step.repeated for step in steps) == 2 * pages
    assert len(steps) <= 2 * max(pages, 5)


def test_a_no_break_space_is_a_space():
    assert pixels("a\N{NO-BREAK SPACE}b") == pixels("a b")
    assert files.file_name("a\N{NO-BREAK SPACE}b", "") == "a\N{NO-BREAK SPACE}b.txt"


@pytest.mark.parametrize("letters", ["谜题", "퍼즐"])
def test_a_system_font_draws_what_the_games_own_lack(letters):
    if not any(pygame.font.match_font(name) for name in ("wenquanyimicrohei", "notosanscjksc")):
        pytest.skip("This system has no font for them.")
    assert pixels(letters[0]) != pixels(letters[1])


def test_the_picker_leads_to_the_drives(player):
    player.keys("ctrl+o")
    player.choose("Drives")
    player.settle()
    root = player.app.scene.entries[0].path
    player.choose(str(root))
    player.settle()
    assert player.app.scene.memory.folder == root == root.parent


def test_a_number_typed_on_the_map_keeps_its_first_digit_though_text_input_was_off(player):
    player.app.go.to_levels(KINDS["logs"])
    player.send()
    player.send(*(event for event in key_events("1") if event.type != pygame.TEXTINPUT))
    player.keys("2", "3")
    assert field(player).text == "123"


@pytest.mark.parametrize("face", Face)
def test_every_letter_that_a_face_holds_is_drawn_in_it(face):
    for letter in string.ascii_letters + string.digits:
        assert font_for(f"Wild Water 10 · {letter}", face, 16) is font_for("a", face, 16)
    assert font_for("Hard я", face, 16) is font_for("a", Face.BODY, 16)


def renaming(player):
    player.open("1-x")
    player.app.go.to_shelf()
    player.choose("Rename")


def going_to_a_number(player):
    player.app.go.to_levels(KINDS["logs"])
    player.keys("1", "backspace")


def saving(player):
    player.open("1-x")
    player.keys("ctrl+s")


@pytest.mark.parametrize("reach", [renaming, going_to_a_number, saving, lambda it: it.keys("ctrl+o")])
def test_every_field_edits_alike_and_keeps_the_keys(player, reach):
    reach(player)
    scene = player.scene
    pygame.scrap.put_text("123\n")
    player.keys("ctrl+v", "shift+left", "shift+left", "ctrl+x", "home", "ctrl+v")
    assert field(player).text == "231"
    player.keys("ctrl+a", "7", "end", "shift+home", "ctrl+c", "right", "ctrl+v")
    assert field(player).text == "77"
    player.keys("u", "m", "n", "s")
    player.settle()
    assert player.scene is scene


def test_ctrl_o_in_the_save_dialog_writes_nothing(player, tmp_path):
    saving(player)
    scene = player.scene
    player.keys("ctrl+o")
    player.settle()
    assert (player.scene, list(tmp_path.glob("*.txt"))) == (scene, [])

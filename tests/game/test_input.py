"""Double clicks, the keypad, drops, and keys and buttons that are held."""

import pygame
import pytest
from pygame import Event

from game.ui.translator import key_of
from tests.player import ETUDE_5, ETUDE_5_SOLUTION, key_events


def test_a_double_click_on_a_card_does_nothing_in_the_lesson_that_it_opens(player):
    card = player.control("Hashi").rect
    player.choose("Hashi")
    lanes = (player.board.geometry.lane_rect(lane, 2) for lane in range(len(player.attempt.position.bridges)))
    at = next(lane.clip(card) for lane in lanes if lane.colliderect(card)).center
    player.app.go.back(9)
    player.app.store.data.attempts.clear()
    player.send()
    player.click(at)
    player.click(at)
    assert player.attempt.moves == ()
    player.click(at)
    assert len(player.attempt.moves) == 1


def test_a_double_click_on_a_folder_opens_nothing_inside_it(player, tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    player.keys("ctrl+o")
    player.settle()
    at = player.control(str(tmp_path / "a")).rect.center
    for _ in range(2):
        player.click(at)
        player.settle()
    assert player.scene.memory.folder == tmp_path / "a"


def test_a_double_click_on_undo_undoes_twice(player):
    player.open(ETUDE_5)
    player.drag_moves(ETUDE_5_SOLUTION[:3])
    player.choose("Undo", "Undo")
    assert player.attempt.moves_made == 1


@pytest.mark.parametrize(
    ("mod", "chords"),
    [(0, ["down", "left", None, "right", "up"]), (pygame.KMOD_NUM, ["2", "4", "5", "6", "8"])],
)
def test_the_keypad_follows_num_lock(mod, chords):
    presses = (
        Event(
            pygame.KEYDOWN,
            key=getattr(pygame, f"K_KP{n}"),
            scancode=getattr(pygame, f"KSCAN_KP_{n}"),
            mod=mod,
        )
        for n in "24568"
    )
    assert [key and key.chord for key in map(key_of, presses)] == chords


LINK = "https://puzz.link/p?hashi/3/1/1g1"


@pytest.mark.parametrize(
    "drops",
    [
        [Event(pygame.DROPTEXT, text=LINK)],
        [Event(pygame.DROPFILE, file=LINK)],
        [Event(pygame.DROPTEXT, text=line) for line in ("# A Hashi", "1.1")],
    ],
)
def test_a_dropped_link_or_text_opens(player, drops):
    player.send(*drops)
    player.settle()
    assert player.scene.puzzle.code == LINK


def test_dropped_files_follow_one_another_and_a_bad_one_is_named(player, tmp_path):
    texts = {"a.txt": "1-x", "bad.txt": "☃", "c.txt": "1--x"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    player.send(*(Event(pygame.DROPFILE, file=str(tmp_path / name)) for name in texts))
    player.settle()
    assert player.sees("bad.txt cannot be opened")
    player.choose("OK")
    assert [each.code for each in (player.scene.puzzle, *player.scene.puzzle.queue)] == ["1-x", "1--x"]


def test_held_redo_and_delete_repeat(player):
    player.open(ETUDE_5)
    player.drag_moves(ETUDE_5_SOLUTION[:3])
    player.keys(*"zzz")
    down, *_, up = key_events("ctrl+shift+z")
    player.send(down, down, down, up)
    assert player.attempt.moves_made == 3
    player.keys("ctrl+o", *"abc", "home")
    player.send(*key_events("delete")[:1] * 2)
    assert player.scene.typed == "c"


def test_a_held_undo_button_repeats_and_its_release_is_no_further_click(player):
    player.open(ETUDE_5)
    player.drag_moves(ETUDE_5_SOLUTION[:5])
    at = player.control("Undo").rect.center
    player.press(at)
    player.wait(0.3, frame=0.02)
    assert player.attempt.moves_made == 5
    player.wait(0.16, frame=0.02)
    player.release(at)
    assert player.attempt.moves_made == 2

"""One finger, two fingers, and a trackpad."""

import pygame
import pytest
from pygame import Event, Vector2

from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle
from levels.catalogue import catalogue
from tests.player import ETUDE_5, ETUDE_5_SOLUTION, finger

DOWN, MOTION, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP


def touch(player, kind, at, number=0):
    player.send(*finger(kind, at, player.app.layout.size, number))


def stroke(player, start, end=None):
    player.app.double_click.update(1)
    for kind, at in ((DOWN, start), (MOTION, end or start), (UP, end or start)):
        touch(player, kind, at)


def tap(player, label):
    stroke(player, player.control(label).rect.center)


def two_fingers(player, starts, ends):
    for number, at in enumerate(starts):
        touch(player, DOWN, at, number)
    for step in range(1, 7):
        for number, (start, end) in enumerate(zip(starts, ends, strict=True)):
            touch(player, MOTION, Vector2(start).lerp(end, step / 6), number)
    for number, at in enumerate(ends):
        touch(player, UP, at, number)


@pytest.fixture
def camera(player):
    largest = max(catalogue("hashi"), key=lambda level: level.cells)
    player.app.go.to_puzzle(ChosenPuzzle(KINDS["hashi"], largest.code))
    player.send()
    return player.board.camera


def test_an_etude_is_won_and_nothing_stays_hovered(player):
    player.open(ETUDE_5)
    for move in ETUDE_5_SOLUTION:
        stroke(player, *player.board.gesture(move))
    assert player.attempt.won
    tap(player, "Undo")
    assert not player.attempt.won
    assert player.scene.controls.hovered is None


def test_one_finger_marks_and_locks_a_hashi_and_the_rules_say_how(player):
    player.open("3x3:3a3c3a3")
    corner, right, below, far = player.board.geometry.centres
    for neighbour in (right, right, below):
        stroke(player, corner, neighbour)
    tap(player, "Tools")
    tap(player, "Marks")
    stroke(player, corner)
    stroke(player, far, right)
    assert set(player.attempt.position.notes.locked) == {0}
    assert min(player.attempt.position.bridges) < 0
    tap(player, "Menu")
    tap(player, "Rules")
    assert player.sees("Pinch") and not player.sees("Right click")


def test_two_fingers_pinch_and_pan_and_build_nothing(player, camera):
    middle, side = Vector2(camera.area.center), camera.geometry.side
    island = min(camera.geometry.centres, key=middle.distance_to)
    reach = Vector2(30, 0)
    two_fingers(player, (island, island + 2 * reach), (island - 1.1 * reach, island + 3.1 * reach))
    assert camera.geometry.side == round(side * 1.25**3)  # the most steps within a spread of 2.1
    corner, way = camera.geometry.lattice.corner, Vector2(-40, 25)
    two_fingers(player, (middle, middle + 4 * reach), (middle + way, middle + 4 * reach + way))
    assert tuple(Vector2(camera.geometry.lattice.corner) - corner) == pytest.approx(tuple(way), abs=1)
    two_fingers(player, (middle - 4 * reach, middle + 4 * reach), (middle - reach, middle + reach))
    assert not camera.zoomed
    assert not player.attempt.line


def test_a_trackpad_pinches_and_pans(player, camera, monkeypatch):
    def swipe(across, up, mods=0):
        monkeypatch.setattr(pygame.key, "get_mods", lambda: mods)
        player.send(Event(pygame.MOUSEWHEEL, y=int(up), precise_x=across, precise_y=up))
        player.wait(0.3)

    player.hover(camera.area.center)
    for _ in range(2):
        swipe(0, 1.2, pygame.KMOD_LCTRL)
    (left, top), side = camera.geometry.lattice.corner, camera.geometry.side
    assert camera.viewpoint.zoom == 2
    swipe(0.5, 1.5)
    assert (camera.geometry.lattice.corner, camera.geometry.side) == ((left - 12, top + 36), side)

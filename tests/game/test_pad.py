"""The game played with nothing but SDL's virtual pad."""

import cmath
import re

import pygame
import pytest

from game.kinds.registry import KINDS
from game.model.afloat.sorts import Sort
from game.model.chosen import ChosenPuzzle
from game.model.commands import Command, Device
from game.model.origin import Source
from game.scenes.millrace.millrace import Phase
from game.ui.bindings import with_names
from levels.catalogue import campaign
from tests.pad import VirtualPad
from tests.player import ETUDE_5, ETUDE_5_SOLUTION

WAYS = {"U": "up", "D": "down", "L": "left", "R": "right"}
SQUARE = "3x3:3a3c3a3"


class Thumbs:
    def __init__(self, player):
        self.player, self.pad = player, VirtualPad()
        player.wait(0.7)
        player.send(*self.pad.plug())

    def tap(self, *chords):
        for chord in chords:
            self.player.send(*self.pad.tap(chord))

    def hold(self, chord, down=True):
        self.player.send(*self.pad.set(chord, down))

    def tilt(self, x, y):
        self.player.send(*self.pad.tilt(x, y))

    @property
    def focus(self):
        return self.player.scene.controls.focused(self.player.app.widgets).identity

    def choose(self, label):
        wanted = self.player.control(label).identity
        for _ in self.player.app.widgets:
            if self.focus == wanted:
                return self.tap("a")
            self.tap("rt")
        raise AssertionError(f"{label} is out of reach")

    def point_at(self, label):
        """Go to a log by the D-pad alone."""
        board = self.player.board
        for _ in range(8):
            here, there = (
                board.geometry.rect_of(board.position.log_labelled(each)) for each in (board.cursor, label)
            )
            right, down = there.centerx - here.centerx, there.centery - here.centery
            if right or down:
                self.tap(WAYS["LR"[right > 0] if abs(right) > abs(down) else "UD"[down > 0]])
        assert board.cursor == label


@pytest.fixture
def thumbs(player):
    thumbs = Thumbs(player)
    yield thumbs
    if thumbs.pad.is_plugged:
        thumbs.pad.unplug()


def scene_name(player):
    return type(player.scene).__name__


def test_a_pad_that_was_there_before_the_game_is_found_once_the_title_is_up(player):
    pad, scenes = VirtualPad(), []
    pad.plug()
    for seconds in (0.1, 0.7):
        player.wait(seconds)
        player.send(*pad.tap("a"))
        scenes.append(scene_name(player))
    pad.unplug()
    assert scenes == ["Title", "Play"]


def test_from_the_title_through_a_win_and_back_by_the_map(player, thumbs):
    thumbs.tap("a")
    first = player.scene.puzzle
    while not player.attempt.won:
        thumbs.tap("y")
        player.settle()
    player.wait(4, 0.25)
    thumbs.tap("a")
    assert player.scene.puzzle.code != first.code
    thumbs.tap("start")
    thumbs.choose("Leave")
    before = player.scene.map.attended, player.scene.map.chapter
    thumbs.tap("right")
    assert player.scene.map.attended != before[0]
    thumbs.tap("rb")
    assert player.scene.map.chapter != before[1]
    thumbs.tap("b")
    assert scene_name(player) == "Title"


@pytest.mark.parametrize("at_once", [False, True])
def test_an_etude_is_won(player, thumbs, at_once):
    player.open(ETUDE_5)
    thumbs.tap("lb")
    for label, way in ETUDE_5_SOLUTION:
        thumbs.point_at(label)
        thumbs.tap(*([f"right-stick+{WAYS[way]}"] if at_once else ["a", f"left-stick+{WAYS[way]}"]))
    assert player.attempt.won
    assert list(player.attempt.line) == ETUDE_5_SOLUTION


def test_a_hashi_is_built_locked_undone_and_won(player, thumbs):
    player.open(SQUARE)
    thumbs.tap("a", "right", "right-stick+right", "right-stick+down", "left-click")
    assert player.attempt.position.notes.locked
    thumbs.tap("right-stick+down")
    assert "L3" in player.app.toast.text
    thumbs.tap("lb", "down", "right", "right-stick+left", "right-stick+left", "right-stick+up")
    assert player.attempt.won


def test_the_river_is_crossed(player, thumbs):
    player.open("river: 2 adult, 2 child; seats 2")
    thumbs.tap("down", "a", "down", "a", "x")
    assert len(player.attempt.position.across) == 2


def test_the_drawer_takes_the_pad_and_gives_it_back(player, thumbs):
    player.open(ETUDE_5)
    thumbs.tap("view")
    thumbs.choose("Solution")
    thumbs.tap("x")
    player.settle()
    assert player.scene.hints.viewing
    thumbs.tap("b", "view", "b", "right-stick+right")
    assert player.attempt.line == ("1R",)


def test_an_editor_is_worked(player, thumbs):
    player.app.go.to_editor(KINDS["logs"])
    thumbs.tap("down", "a", "view")
    thumbs.choose("Mine")
    thumbs.tap("right", "right", "right", "a", "start")
    thumbs.tap("right-stick+right")
    assert player.attempt.won


def test_a_rush_is_played_and_unplugging_pauses_it(player, thumbs):
    thumbs.choose("Rush")
    thumbs.choose("Start")
    rush = player.scene.rush
    thumbs.tap("y")
    assert len(rush.rounds) == 1
    player.send(*thumbs.pad.unplug())
    left = rush.seconds_left
    player.wait(1)
    assert (scene_name(player), rush.seconds_left) == ("Pause", left)
    player.send(*thumbs.pad.plug())
    thumbs.tap("start")
    assert scene_name(player) == "RushScene"


def test_unplugging_a_pad_that_is_not_in_use_changes_nothing(player, thumbs):
    player.open(ETUDE_5)
    thumbs.tap("down")
    player.keys("1")
    player.send(*thumbs.pad.unplug())
    assert scene_name(player) == "Play"


@pytest.mark.parametrize("reduced", [False, True])
def test_millrace_is_played_and_a_blast_rumbles_unless_motion_is_reduced(player, thumbs, reduced):
    player.change_settings(reduced_motion=reduced)
    thumbs.choose("Millrace")
    thumbs.tap("a", "a")
    player.wait(2.5, 0.25)
    assert player.scene.run.points > 0
    assert bool(thumbs.pad.rumbles) != reduced
    thumbs.hold("rt")
    start = player.scene.run.hand.spot
    thumbs.tilt(-0.5, -0.5)
    player.wait(0.5)
    assert player.scene.run.hand.stirring
    assert cmath.phase(start - player.scene.run.hand.spot) == pytest.approx(cmath.pi / 4, abs=0.05)
    player.send(*thumbs.pad.unplug())
    assert player.scene.phase is Phase.PAUSED


def test_a_log_is_floated_and_thrown_in_the_pond(player, thumbs):
    thumbs.choose("Pond")
    thumbs.tap("rt", "a")
    (log,) = player.scene.pool.all_of(Sort.LOG)
    thumbs.hold("a")
    thumbs.tilt(1, 0)
    player.wait(0.2, 1 / 60)
    thumbs.hold("a", False)
    assert log.velocity.real > 400
    thumbs.tilt(0, 0)
    thumbs.tap("view")
    thumbs.choose("Clear")
    assert not player.scene.pool.things


def test_a_second_pad_plays_too(player, thumbs):
    other = VirtualPad()
    player.send(*other.plug())
    player.open(ETUDE_5)
    thumbs.tap("lb", "right-stick+right")
    player.send(*other.tap("lb"))
    assert not player.attempt.line
    thumbs.tap("rb")
    player.send(*other.unplug())
    assert (scene_name(player), player.attempt.line) == ("Play", ("1R",))


def test_a_stick_repeats_after_a_while_and_a_tremble_is_no_press(player, thumbs):
    player.change_settings(effects_volume=0)
    player.app.go.to_settings()
    thumbs.tap("down")
    for tilt in (0.3, 0.7, 0.55, 0.65, 0.5, 0.9):
        thumbs.tilt(tilt, 0.2)
    assert player.app.settings.effects_volume == 5
    player.wait(1, 0.05)
    thumbs.tilt(0, 0)
    reached = player.app.settings.effects_volume
    player.wait(0.5)
    assert 30 <= reached == player.app.settings.effects_volume <= 50


def test_the_rules_and_tooltips_are_for_the_device_last_used(player, thumbs):
    player.keys("f1")
    assert player.sees("Z, Y, R") and player.sees("Drag a log")
    thumbs.tap("rb")
    assert player.sees("LB, RB, R3") and not player.sees("Drag a log")
    assert not pygame.mouse.get_visible()
    player.send(pygame.Event(pygame.MOUSEMOTION, pos=(9, 9), rel=(9, 9)))
    player.wait(0.2)
    assert player.sees("Z, Y, R") and pygame.mouse.get_visible()
    tips = [with_names("Undo", Command.UNDO, device) for device in Device]
    assert [tip.replace("Cmd", "Ctrl") for tip in tips] == ["Undo  (Z or Ctrl+Z)", "Undo  (LB)", "Undo"]


@pytest.mark.parametrize("name", KINDS)
def test_no_lesson_and_no_editor_tells_a_pad_to_drag_or_click(player, thumbs, name):
    kind, told = KINDS[name], []
    thumbs.tap("down")
    for level in campaign(name)[0].levels[:3]:
        player.app.go.to_puzzle(ChosenPuzzle(kind, level.code, Source.CAMPAIGN))
        player.settle()
        told += player.texts()
    if kind.editing:
        player.app.go.to_editor(kind)
        told += player.texts()
    assert any(kind.first_lessons_for_a_pad[0] in text for text in told)
    assert [text for text in told if re.search("(?i)drag|click", text)] == []

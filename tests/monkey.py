"""Random input through every scene. `python -m tests.monkey EVENTS SEED` makes a long run."""

import os
import random
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pygame
from pygame import Event

from game.background import files
from game.background.files import Document
from game.boards.board import Board
from game.kinds.registry import KINDS
from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle
from game.model.origin import Source
from game.scenes.documents import opening_actions
from game.scenes.millrace.millrace import Millrace
from game.scenes.play.puzzle import Play
from game.shell import launch
from game.storage.store import Access
from game.ui.widgets import Control
from levels.catalogue import campaign, catalogue
from solver.errors import BadInput
from tests.millrace import skip_to_reach
from tests.pad import CHORDS, VirtualPad
from tests.player import ETUDE_5, finger, key_events, mouse

_GESTURES_A_FRAME = 40
_SIZES = [(800, 600), (600, 800), (1024, 640), (601, 603), (1366, 600)]
_CHORDS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789",
    *["up", "down", "left", "right", "enter", "tab", "space"] * 3,
    *[
        "esc",
        "backspace",
        "delete",
        "plus",
        "minus",
        "pageup",
        "pagedown",
        "home",
        "end",
        "f1",
        "shift+tab",
        "shift+enter",
    ],
    *(
        f"{modifier}+{arrow}"
        for modifier in ("ctrl", "shift", "alt")
        for arrow in ("up", "down", "left", "right")
    ),
    *(f"ctrl+{letter}" for letter in "zyoscvp"),
]
_TEXTS = ["?", "../x", "\u200b", "я", "谜", "", "a" * 400, " ", "~nobody", "\\"]
_PASTES = [
    *(
        ETUDE_5,
        "3x3:3a3c3a3",
        "3x3:1a2c2a2",
        "?.?/.../1.?",
        "23/.1",
        "1",
        "?",
        "1-x",
        "1111--xx/2-------",
        "---/---",
    ),
    *("4.9.1", "", "☃" * 5000, "https://puzz.link/p?hashi/100/100/1", "11-- ---- x--x"),
    *("11-v-o ----x-", "3x3m3:3a6c1a4", "3x3L:1a2c1a2", "river: 2 adult, 2 child; seats 2"),
]
_WINDOW_EVENTS = [
    (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
    (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
]


class Monkey:
    def __init__(self, app, seed, folder):
        self.app, self.chance, self.folder = app, random.Random(seed), folder
        self.visits = Counter()
        self.pad = VirtualPad()
        app.go.picker_memory.folder = folder

    def run(self, count):
        count += sum(self.visits.values())
        # The picker is kept to one folder, so that no real file is read or overwritten.
        with patch.multiple(
            files, listing=self._confined(files.listing), find=self._confined(files.find, True)
        ):
            while sum(self.visits.values()) < count:
                if self.chance.random() < 0.01:
                    self.app.window.size = self.chance.choice(_SIZES)
                self.app.step(self.chance.choice((0, 1 / 60, 1 / 60, 0.05, 0.25)), self._frame())
                pygame.event.clear()
                self._check()
        if self.pad.is_plugged:
            self.app.step(0, self.pad.unplug())

    def _confined(self, function, by_result=False):
        def guarded(folder, *rest):
            result = function(folder, *rest) if by_result else None
            if not (result.path if by_result else folder).is_relative_to(self.folder):
                raise BadInput("Outside the monkey's folder.")
            return result or function(folder, *rest)

        return guarded

    def _frame(self):
        """Lazily, so that each gesture aims at the scene as the one before left it."""
        for _ in range(self.chance.randrange(_GESTURES_A_FRAME)):
            for event in self._gesture():
                self.visits[type(self.app.scene)] += 1
                yield event

    def _point(self):
        width, height = self.app.layout.size
        return self.chance.uniform(-20, width + 20), self.chance.uniform(-20, height + 20)

    def _gesture(self):
        return self.chance.choices((self._at_the_desk, self._on_the_pad, self._on_the_screen), (15, 4, 1))[
            0
        ]()

    def _on_the_pad(self):
        chance, pad, roll = self.chance, self.pad, self.chance.random()
        if not pad.is_plugged:
            return pad.plug()
        if roll < 0.01:
            return pad.unplug()
        if roll < 0.1:
            return pad.tilt(chance.uniform(-1, 1), chance.uniform(-1, 1), chance.choice(("left", "right")))
        chord = chance.choice([*CHORDS, "a", "a", "a"])
        return pad.set(chord, True) if roll < 0.15 else pad.tap(chord)

    def _on_the_screen(self):
        fingers = range(self.chance.choice((1, 1, 2, 3)))
        return [
            event
            for kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
            for number in fingers
            for event in finger(kind, self._point(), self.app.layout.size, number)
        ]

    def _at_the_desk(self):
        chance, at = self.chance, self._point()
        roll, button = chance.random(), chance.choice((1, 1, 1, 1, 2, 3))
        controls = [widget for widget in self.app.widgets if isinstance(widget, Control)]
        if roll < 0.14 and controls:
            return _drag(*[chance.choice(controls).rect.center] * 2, 1)
        if roll < 0.42:
            reach = chance.choice((0, 2, 40, 120))
            return _drag(
                at, (at[0] + chance.uniform(-reach, reach), at[1] + chance.uniform(-reach, reach)), button
            )
        if roll < 0.52:
            return [
                mouse(
                    chance.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)),
                    at,
                    button,
                )
            ]
        if roll < 0.94:
            return key_events(chance.choice(_CHORDS))
        if roll < 0.965:
            return [
                Event(
                    pygame.MOUSEWHEEL,
                    y=chance.choice((-3, -1, 1, 1, 2)),
                    precise_y=chance.choice((-1, 0.4, 1)),
                )
            ]
        if roll < 0.975:
            return [Event(chance.choice((pygame.TEXTINPUT, pygame.TEXTEDITING)), text=chance.choice(_TEXTS))]
        if roll < 0.985:
            away, back = chance.choice(_WINDOW_EVENTS)
            return [Event(away), *key_events(chance.choice(_CHORDS)), Event(back)]
        if roll < 0.99 and self.app.scene.is_modal:  # The player cannot get past the door but by a button.
            return []
        if roll < 0.987:
            self.enter(chance.choice(self.ways_in()))
            return []
        if roll < 0.99:
            self.app.go.back(chance.randrange(1, 6))
            return []
        if roll < 0.992:
            return [
                Event(pygame.DROPFILE, file=str(chance.choice([self.folder / "no", *self.folder.iterdir()])))
            ]
        shipped = chance.choice(catalogue(chance.choice(list(KINDS)))).code
        pygame.scrap.put_text(chance.choice([*_PASTES, shipped, shipped]))
        return key_events("ctrl+v")

    def ways_in(self):
        """A way into each scene, since random input would seldom or never earn some."""
        go, chance = self.app.go, self.chance
        kind, edited = chance.choice(list(KINDS.values())), KINDS[chance.choice(("logs", "hashi"))]
        chapter = chance.choice(campaign(kind.name))
        puzzle = ChosenPuzzle(edited, chance.choice(campaign(edited.name)[0].levels).code)
        return [
            *(go.to_settings, go.to_daily, go.to_shelf, go.to_statistics, go.to_rush_lobby, go.to_pond),
            *(partial(way, kind) for way in (go.to_levels, go.to_rules, go.to_pause, go.to_ending)),
            *(partial(way, edited) for way in (go.to_editor, go.to_generator)),
            partial(go.to_puzzle, ChosenPuzzle(kind, chapter.levels[-1].code, Source.CAMPAIGN)),
            partial(go.to_chapter_end, kind, chapter),
            partial(go.to_rush, edited, lambda rush: None),
            partial(go.to_finishing, puzzle, "", None),
            partial(go.to_printing, [puzzle]),
            partial(go.to_file_menu, opening_actions(go.services)),
            partial(go.to_notice, "Title", "Text"),
            go.to_open_picker,
            partial(go.to_import_picker, lambda path: None),
            partial(go.to_save_picker, Document("1.1", "monkey")),
            self.late_millrace,
            partial(self.app.store.let_go, Access.HANDED_OVER),
        ]

    def enter(self, way):
        """Take a way from the title, as a player would have to."""
        self.app.go.back(len(self.app.stack.scenes))
        way()
        self.app.custody.update()
        self.visits[type(self.app.scene)] += 1

    def late_millrace(self):
        """A run under way, in any place, with few paddles left."""
        self.app.go.to_millrace()
        scene = self.app.scene
        scene.begin()
        skip_to_reach(scene.run, self.chance.randrange(9))
        scene.run.paddles = self.chance.randrange(1, 3)

    def _check(self):
        for scene in self.app.stack.scenes:
            if attempt := getattr(scene, "attempt", None):
                assert Attempt(attempt.kind, attempt.start, attempt.line).position == attempt.position
                assert isinstance(scene.board, Board)
                assert scene.board.position == attempt.position
            if isinstance(scene, Millrace) and scene.run.points:
                assert self.app.store.data.runs[scene.score.played_at].points == scene.run.points
            if isinstance(scene, Play) and not (visit := scene.visit).attempt.won:
                saved = self.app.store.data.attempts[scene.puzzle.key]
                assert (saved.moves, saved.line) == (visit.attempt.moves, visit.attempt.line)


def _drag(start, end, button):
    kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
    return [mouse(kind, at, button) for kind, at in zip(kinds, (start, start, end, end), strict=True)]


def main(count, seed):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
        os.environ["MILLPOND_HOME"] = home
        monkey = Monkey(launch.start(windowed=True, size=_SIZES[0], mute=True), seed, Path(folder).resolve())
        try:
            monkey.run(count)
        finally:
            launch.stop(monkey.app)
            print({scene.__name__: events for scene, events in monkey.visits.items()})


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

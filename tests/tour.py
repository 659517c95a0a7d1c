"""A walk through every scene, in the states in which it has most to say. Each stop yields its name."""

from datetime import date
from importlib import import_module
from pkgutil import walk_packages

from game import scenes
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.commands import Device
from game.model.daily import daily_puzzle
from game.model.origin import Source
from game.scenes.scene import Scene
from game.storage.store import Access
from levels.catalogue import campaign
from tests.millrace import skip_to_reach
from tests.player import ETUDE_5, ETUDE_5_SOLUTION

LOGS, HASHI, RIVER = KINDS["logs"], KINDS["hashi"], KINDS["river"]


def tour(player):
    for part in (_menus, _journeys, _puzzles, _rush, _water, _editors, _files, _shelf, _door):
        player.app.go.to_title()
        player.send()
        for stop in part(player):
            player.settle()
            player.wait(0.8)
            yield stop


def scenes_missed(seen):
    """Of every scene that the source has, those that are not among these or their bases."""
    modules = (import_module(each.name) for each in walk_packages(scenes.__path__, "game.scenes."))
    classes = (each for module in modules for each in vars(module).values() if isinstance(each, type))
    return {each for each in classes if issubclass(each, Scene)} - {
        base for scene in seen for base in scene.__mro__
    }


def _play(player, kind, index):
    player.app.go.to_puzzle(ChosenPuzzle(kind, campaign_levels(kind)[index].code, Source.CAMPAIGN))
    player.settle()


def _on_each_device(player, name):
    for device in (Device.FINGER, Device.PAD, Device.DESK):
        player.app.screen.device = device
        yield f"{name} {device.name}"


def _menus(player):
    go = player.app.go
    yield "title"
    go.to_settings()
    yield from _on_each_device(player, "settings")
    player.choose("advanced")
    yield "advanced settings"
    player.choose("afresh")
    yield "starting afresh"
    for kind in KINDS.values():
        go.to_title()
        go.to_rules(kind)
        yield from _on_each_device(player, f"rules {kind.name}")
    go.to_title()
    go.to_rules(None)
    yield from _on_each_device(player, "rules millrace")
    go.to_daily()
    yield "daily"
    for kind in (LOGS, HASHI):
        go.to_generator(kind)
        yield f"new {kind.name}"


def _journeys(player):
    go = player.app.go
    for kind in KINDS.values():
        go.to_levels(kind)
        yield f"map {kind.name}"
    go.to_levels(LOGS)
    player.send()
    player.choose("catalogue")
    yield "catalogue"
    go.to_chapter_end(LOGS, campaign("logs")[5])
    player.wait(3, 0.25)
    yield "end of a chapter"
    go.to_ending(RIVER)
    player.wait(9, 0.25)
    yield "ending"


def _puzzles(player):
    player.change_settings(drawer_open=True)
    for kind, index in ((LOGS, 20), (HASHI, 53), (RIVER, 11)):
        _play(player, kind, 0)
        yield f"lesson {kind.name}"
        _play(player, kind, index)
        yield from _on_each_device(player, f"play {kind.name}")
        for stage in range(4):
            player.keys("h")
            yield f"hint {kind.name} {stage}"
    _play(player, RIVER, 16)
    player.keys("w")
    yield "rules in words"
    _play(player, RIVER, 0)
    player.scene.board.submit("farmer+cabbage")
    player.wait(3, 0.25)
    yield "eaten"
    player.open("3x3m3:3a6c1a4")
    yield "variant"
    player.open("3x3:1a2c2a2")
    yield "unsolvable"
    player.open(ETUDE_5)
    player.drag_moves(["1U"])
    player.wait(2, 0.25)
    yield "lost"
    player.keys("r", "esc")
    yield "pause"
    player.keys("esc")
    player.choose("file")
    yield "file menu"
    player.keys("esc")
    player.drag_moves(ETUDE_5_SOLUTION)
    player.wait(4, 0.25)
    yield "won"
    _play(player, LOGS, 3)
    player.choose("solution")
    yield "asked about the solution"
    player.choose("show it")
    yield "solution"
    player.wait(8, 0.25)
    yield "solution shown"
    _play(player, LOGS, 2)
    player.solve()
    player.wait(4, 0.25)
    yield "won in the campaign"
    player.app.go.to_daily()
    player.app.go.to_puzzle(daily_puzzle(player.app.store.data, LOGS, date.today()))
    player.settle()
    player.solve()
    player.wait(4, 0.25)
    yield "daily won"
    player.app.go.to_title()
    yield "title with progress"


def _rush(player):
    player.app.go.to_rush_lobby()
    yield "rush lobby"
    player.choose("start")
    yield "rush"
    player.solve()
    player.wait(1)
    player.choose("skip")
    yield "rush skipped"
    player.scene.rush.seconds_left = 0.1
    player.wait(5, 0.25)
    yield "rush over"


def _water(player):
    player.app.go.to_pond()
    yield from _on_each_device(player, "pond")
    player.app.go.to_millrace()
    yield "millrace"
    player.scene.begin()
    skip_to_reach(player.scene.run, 2)
    yield from _on_each_device(player, "millrace run")
    player.keys("esc")
    yield "millrace paused"
    player.choose("end")
    player.wait(3, 0.25)
    yield "millrace over"


def _editors(player):
    go = player.app.go
    for kind, code in ((HASHI, "3x3:3a3c3a3"), (HASHI, "3x3:1a2c2a2"), (LOGS, ETUDE_5)):
        go.to_editor(kind, kind.from_code(code))
        player.wait(1)
        yield f"editor {code[:7]}"
    player.choose("finish")
    yield "finishing"


def _files(player):
    go = player.app.go
    go.to_open_picker()
    yield "opening"
    go.to_import_picker(print)
    yield "importing"
    go.to_document("3.4/.9")
    yield "refused"
    go.to_title()
    go.to_printing([ChosenPuzzle(HASHI, "3x3:3a3c3a3")])
    yield "printing"
    player.choose("make")
    yield "warning before printing"
    player.choose("anyway")
    yield "saving"


def _shelf(player):
    player.app.go.to_shelf()
    yield "shelf"
    player.choose("print")
    yield "choosing from the shelf"
    player.app.go.to_statistics()
    yield "statistics"


def _door(player):
    player.app.store.let_go(Access.HANDED_OVER)
    yield "door"

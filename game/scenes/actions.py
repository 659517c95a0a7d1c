"""The actions that several scenes offer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from effects.places import PLACES
from game.kinds.registry import KINDS
from game.model.commands import Command
from game.model.journey import title_of
from game.model.kind import Kind
from game.scenes.navigator import Navigator
from game.storage.store import Store
from game.ui.blocks import dialog
from game.ui.layout import Layout
from game.ui.toast import Toast
from game.ui.widgets import Action, Button, Widget
from solver.messages import say


def quit_action(go: Navigator) -> Action:
    return Action(say("Quit"), go.quit, "quit", Command.QUIT, say("Quit Millpond"), id="quit")


def rules_action(go: Navigator, kind: Kind[Any] | None = None) -> Action:
    """Make the way to the rules, which open at a kind's page, or else at the first."""
    page = kind or next(iter(KINDS.values()))
    return Action(
        say("Rules"), partial(go.to_rules, page), "help", Command.RULES, say("Rules and controls"), id="rules"
    )


def settings_action(go: Navigator) -> Action:
    return Action(say("Settings"), go.to_settings, "settings", Command.SETTINGS, id="settings")


def new_action(go: Navigator, kind: Kind[Any]) -> Action:
    return Action(
        say("New"), partial(go.to_generator, kind), "new", Command.NEW, say("Generate a new puzzle"), id="new"
    )


def shelf_action(go: Navigator) -> Action:
    return Action(
        say("My puzzles"),
        go.to_shelf,
        "shelf",
        Command.SHELF,
        say("Your own and unfinished puzzles"),
        id="shelf",
    )


def kind_tabs(
    kinds: Iterable[Kind[Any]], chosen: Kind[Any] | None, choose: Callable[[Kind[Any]], None]
) -> list[Action]:
    return [Action(kind.title, partial(choose, kind), on=kind is chosen, id=kind.name) for kind in kinds]


def place_action(store: Store, toast: Toast) -> Action:
    def move_on() -> None:
        places, settings = list(PLACES.values()), store.data.settings
        place = places[(places.index(settings.chosen_place) + 1) % len(places)]
        store.change_settings(replace(settings, place=place.name))
        toast.say(title_of(place))

    return Action(
        say("Place"),
        move_on,
        "place",
        Command.NEXT_PLACE,
        say("Move to the next place on the stream"),
        id="place",
    )


def menu_card(layout: Layout, title: str, actions: Sequence[Action], main: Action | None) -> list[Widget]:
    """Make a dialog with a column of buttons."""
    widgets, rest = dialog(layout, title, 360, 92 + 62 * len(actions))
    cells = layout.grid(rest, 1, len(actions))
    return widgets + [Button(cell, each, each is main) for cell, each in zip(cells, actions, strict=True)]

"""Hashi as a puzzle kind."""

from collections.abc import Sequence
from datetime import date

import levels.hashi
from game.kinds.hashi import answers
from game.kinds.hashi.editing import HashiEditing, turned
from game.model.commands import Command, Usage
from game.model.kind import Assist, Extra, Generator, HelpButton, Hint, Kind, Order, Size
from game.model.stars import Help
from game.model.symmetry import Symmetry
from levels.catalogue import Level, catalogue
from solver.difficulty import Difficulty
from solver.hashi import generate, notes, search
from solver.hashi.diagnosis import diagnose
from solver.hashi.rules import BRIDGE_LIMITS, MAX_BRIDGES, USUAL, Position, Variant
from solver.hashi.survey import survey
from solver.hashi.warnings import looped_lanes
from solver.messages import say, side_by_side

WARNINGS = Assist(
    "warnings",
    say("Warnings"),
    "warning",
    Command.WARNINGS,
    say("Mark islands in trouble and isolated groups"),
    True,
)
GRID = Assist("grid", say("Grid"), "grid", Command.GRID, say("Draw lines under a Hashi's islands"), False)

_DRAG, _DRAG_ON = say("Drag towards a neighbour"), say("Drag on, or there and back")
_FIRST_DAILY_CELLS = range(9 * 9, 13 * 13 + 1)

_USUAL_LIMIT = say("At most two bridges join a pair of islands.")
_NUMBERS = say("Each island gets as many bridges as its number.")
_NUMBERS_OR_ANY = side_by_side([_NUMBERS, say("A ? island takes any number.")])


def _variant(bridges: int = MAX_BRIDGES, no_loops: int = 0) -> Variant:
    return Variant(bridges, bool(no_loops))


def _grades(size: Size, _: int | None, *extras: int) -> tuple[Difficulty, ...]:
    return generate.grades(*size, _variant(*extras))


def _generate(order: Order, seed: int) -> Position:
    return Position.empty(generate.generate(*order.size, order.difficulty, seed, _variant(*order.extras)))


class Hashi(Kind[Position]):
    name = "hashi"
    title = say("Hashi")
    tagline = say("Join the islands with bridges")
    noun = say("Hashi")
    emblem = (
        "pzprv3/hashikake/3/5/3 . 5 . 1 /. . . . . /1 . 3 . 1 /"
        "2 2 1 1 /0 0 0 0 /0 0 1 1 /1 0 2 0 0 /1 0 2 0 0 /"
    )
    position_type = Position
    rules = (
        say("Join the islands with straight bridges, across or up and down."),
        _NUMBERS_OR_ANY,
        _USUAL_LIMIT,
        say("A bridge never crosses another bridge or an island."),
        say("In the end all the islands form one connected group."),
        say("A variant, named beside its board, has another limit to a pair or forbids loops of bridges."),
    )
    controls = (
        Usage(say("One bridge, two, none"), mouse=_DRAG, finger=_DRAG),
        Usage(say("More bridges; a double one"), mouse=_DRAG_ON, finger=_DRAG_ON),
        Usage(
            say("The same"),
            mouse=say("Click a lane, or two islands"),
            finger=say("Tap a lane, or two islands"),
        ),
        Usage(say("Take one away"), mouse=say("Right click a bridge")),
        Usage(say("Move the cursor"), (Command.MOVE,)),
        Usage(say("Choose an island; then a direction builds"), (Command.CONFIRM,)),
        Usage(say("Build at once"), (Command.BUILD,)),
        Usage(
            say("No-bridge mark"),
            (Command.MARK,),
            say("Right drag or Shift+drag"),
            say("With Marks on, drag"),
        ),
        Usage(
            say("Lock or unlock an island"),
            (Command.LOCK,),
            mouse=say("Right click a finished island"),
            finger=say("With Marks on, tap a finished island"),
        ),
        Usage(say("Marks, pencil marks, bridges"), (Command.MODE,)),
        Usage(
            say("Begin a trial; return; keep"), (Command.TRIAL, Command.RETURN_FROM_TRIAL, Command.KEEP_TRIAL)
        ),
        Usage(say("Zoom"), (Command.ZOOM_IN, Command.ZOOM_OUT), say("Wheel"), say("Pinch")),
        Usage(
            say("Pan"), mouse=say("Drag the water, or swipe"), finger=say("Drag the water, or two fingers")
        ),
    )
    first_lessons_for_a_pad = (
        say("Build from an island to a neighbour, until each has as many bridges as its number."),
        say("Build along a bridge again to make it double."),
    )
    has_par = False
    assists = (WARNINGS, GRID)
    has_worked_examples = True
    help_buttons = (
        HelpButton(
            say("Count all"),
            "wand",
            Command.COUNT_ALL,
            say("Build all that counting gives (a hint)"),
            Help.HINT,
            answers.count_all,
            caution=say("Count all may build every bridge of the puzzle. It counts as a hint."),
        ),
        HelpButton(say("Check"), "check", Command.CHECK, say("Check my work"), Help.CHECK, answers.check),
    )
    generator = Generator(
        sizes=(
            *((side, side) for side in (5, 7, 9, 10, 11, 13, 15, 17)),
            (20, 14),
            (20, 20),
            (25, 25),
            (30, 20),
            (40, 25),
            (40, 40),
        ),
        pieces=None,
        default=Order((9, 9), None, Difficulty.MEDIUM, (MAX_BRIDGES, 0)),
        grades=_grades,
        generate=_generate,
        extras=(
            Extra("--bridges", say("Bridges"), BRIDGE_LIMITS),
            Extra("--no-loops", say("No loops"), (0, 1), is_switch=True),
        ),
        sides=range(generate.MIN_SIDE, generate.MAX_SIDE + 1),
    )
    editing = HashiEditing()

    def to_code(self, start: Position) -> str:
        return levels.hashi.to_code(start.puzzle)

    def from_code(self, code: str) -> Position:
        return levels.hashi.from_code(code)

    def play(self, position: Position, move: str) -> Position:
        return notes.play_text(position, move)

    def won(self, position: Position) -> bool:
        return position.won

    def progress(self, start: Position, position: Position) -> float:
        numbers = [island.number or 0 for island in start.puzzle.islands]
        return sum(map(min, position.built, numbers)) / max(1, sum(numbers))

    def rules_for(self, start: Position) -> Sequence[str]:
        puzzle = start.puzzle
        told: Sequence[str] = self.rules[:-1] if puzzle.variant == USUAL else self.rules
        if puzzle.variant.max_bridges != MAX_BRIDGES:
            told = tuple(rule for rule in told if rule != _USUAL_LIMIT)
        if all(island.number for island in puzzle.islands):
            return [_NUMBERS if rule == _NUMBERS_OR_ANY else rule for rule in told]
        return told

    def size(self, start: Position) -> str:
        return f"{start.puzzle.width}x{start.puzzle.height}"

    def grade(self, start: Position) -> Difficulty | None:
        return survey(start.puzzle).difficulty

    def remark(self, position: Position) -> str:
        variant = position.puzzle.variant
        if any(position.bridges) and position.numbers_met and not position.won:
            if looped_lanes(position):
                return say("Every number is met, but there is a loop.")
            return say("Every number is met, but the islands are not yet one connected group.")
        if variant == USUAL or position.won:
            return ""
        if variant.max_bridges > MAX_BRIDGES:
            return say("This Hashi has up to {variant}.", variant=str(variant))
        return say("This Hashi has {variant}.", variant=str(variant))

    def moves_to(self, position: Position) -> list[str]:
        return answers.moves_between(Position.empty(position.puzzle), position.bridges)

    def hint(self, position: Position, in_view: frozenset[int] = frozenset()) -> Hint | None:
        return answers.hint(position, in_view)

    def is_note(self, before: Position, after: Position) -> bool:
        return before.built == after.built

    def solutions(self, position: Position, limit: int) -> list[list[str]]:
        return [answers.moves_between(position, found) for found in search.solutions(position, limit)]

    def why_unsolvable(self, start: Position) -> str:
        return diagnose(start.puzzle).text

    def rush_levels(self) -> Sequence[Level]:
        return catalogue("hashi-rush")

    def turned(self, start: Position, symmetry: Symmetry) -> Position:
        return turned(start, symmetry)

    def daily_levels(self, day: date) -> Sequence[Level]:
        return catalogue("hashi-daily")[day.weekday() :: 7]

    def first_daily_levels(self) -> Sequence[Level]:
        medium = (level for level in catalogue(self.name) if level.difficulty is Difficulty.MEDIUM)
        return [level for level in medium if level.cells in _FIRST_DAILY_CELLS]

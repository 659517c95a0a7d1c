"""Logs and Mines as a puzzle kind."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import product

import levels.logs
from game.kinds.logs import words
from game.kinds.logs.editing import LogsEditing
from game.model.commands import Command, Device, Usage
from game.model.kind import DEAD_END, Assist, Extra, Generator, Hint, Kind, Novelty, Order, Size
from game.model.symmetry import Symmetry
from levels.catalogue import Level, catalogue
from solver.difficulty import Difficulty
from solver.errors import IllegalMove
from solver.grid import Cell, Direction
from solver.logs import generate
from solver.logs.dead_ends import why_dead
from solver.logs.grade import grade
from solver.logs.pieces import WAVES, Sort
from solver.logs.plan import plan
from solver.logs.remark import Remark
from solver.logs.rules import Log, Move, Position, push
from solver.logs.search import analyse
from solver.messages import say

PREVIEW = Assist(
    "preview", say("Preview"), "eye", Command.PREVIEW, say("Show where a dragged log will end"), False
)

_DEFAULT_LOGS = 4
_EXTRAS = {
    "rocks": Extra("--rocks", say("Rocks"), generate.GROUND_COUNTS),
    "reeds": Extra("--reeds", say("Reeds"), generate.GROUND_COUNTS),
    "currents": Extra("--currents", say("Currents"), generate.GROUND_COUNTS),
    "big_mines": Extra("--big-mines", say("Big mines"), generate.GROUND_COUNTS),
}
"""What an etude can be ordered with, by the name of the generator's argument."""
_RUSH_THINNING = 5
"""A Rush takes one in so many of the catalogue's quick etudes, lest they crowd out the other pieces."""
_LAST_PLAIN_DAILY = date(2027, 1, 31)
_DAILY_BOUNDS = (1500, 3100, 4200, 5400, 6500, 7700, 8800, 9700)
"""The bounds of each weekday's stretch of the catalogue, from which dailies come up to that day."""
_FIRST_DAILY_PARS = range(7, 13)


def _grades(size: Size, logs: int | None, *extras: int) -> tuple[Difficulty, ...]:
    return generate.grades(*size, _DEFAULT_LOGS if logs is None else logs, *extras)


def _generate(order: Order, seed: int) -> Position:
    logs = _DEFAULT_LOGS if order.pieces is None else order.pieces
    counts = dict(zip(_EXTRAS, order.extras, strict=True))
    return generate.generate(*order.size, logs, order.difficulty, seed, **counts)


def _told(remarks: tuple[Remark, ...], move: str | None = None) -> Hint:
    """Make a hint of remarks. They are its detail too, where the board finds what to show."""
    return Hint(tuple(remark.text for remark in remarks), move, remarks)


class Logs(Kind[Position]):
    name = "logs"
    title = say("Logs and Mines")
    tagline = say("Push every log onto a mine")
    noun = say("Etude")
    emblem = "11-s- o---2 -x-@2"
    position_type = Position
    rules = (
        words.GOAL,
        words.PUSHING,
        words.STOPPING,
        *words.LOSING,
        *(told.rule for told in words.PIECES.values()),
        words.PAR,
    )
    novelties = tuple(
        Novelty("".join(piece.letter for piece in sort.pieces), told.line)
        for sort, told in words.PIECES.items()
    )
    controls = (
        Usage(say("Push it; drag back to cancel"), mouse=say("Drag a log"), finger=say("Drag a log")),
        Usage(
            say("The same"), mouse=say("Click a log, then an arrow"), finger=say("Tap a log, then an arrow")
        ),
        Usage(say("Choose a log"), (Command.NUMBER, Command.NEXT), only=Device.DESK),
        Usage(say("Push it"), (Command.MOVE,), only=Device.DESK),
        Usage(say("Go from log to log"), (Command.MOVE,), only=Device.PAD),
        Usage(say("Choose a log; then a direction pushes"), (Command.CONFIRM,), only=Device.PAD),
        Usage(say("Push at once"), (Command.PUSH,)),
    )
    first_lessons_for_a_pad = (say("Choose a log, and push it towards a mine."),)
    assists = (PREVIEW, DEAD_END)
    generator = Generator(
        sizes=((6, 8), (8, 8)),
        pieces=Extra("--logs", say("Logs"), (2, 3, 4, 5, 6)),
        default=Order((6, 8), _DEFAULT_LOGS, Difficulty.MEDIUM, (0,) * len(_EXTRAS)),
        grades=_grades,
        generate=_generate,
        extras=tuple(_EXTRAS.values()),
    )
    editing = LogsEditing()

    def to_code(self, start: Position) -> str:
        return levels.logs.to_code(start)

    def from_code(self, code: str) -> Position:
        return levels.logs.from_code(code)

    def play(self, position: Position, move: str) -> Position:
        return push(position, Move.parse(move)).after

    def won(self, position: Position) -> bool:
        return position.won

    def progress(self, start: Position, position: Position) -> float:
        return 1 - max(len(position.mines), len(position.logs)) / len(start.mines)

    def fewest_conceivable_moves(self, start: Position) -> int:
        """Count the logs, less one for each wave that could take one off the board without a push."""
        return max(1, len(start.logs) - len(WAVES) * len(start.cells_of(Sort.BIG_MINE)))

    def rules_for(self, start: Position) -> Sequence[str]:
        pieces = (told.on_paper for sort, told in words.PIECES.items() if start.cells_of(sort))
        return [words.GOAL, words.PUSHING, words.STOPPING, *words.LOSING, words.PAR, *pieces]

    def size(self, start: Position) -> str:
        return f"{start.width}x{start.height}"

    def grade(self, start: Position) -> Difficulty | None:
        return grade(start)

    def loss(self, position: Position) -> str | None:
        if not position.lost:
            return None
        return words.LOSSES[position.mishap] if position.mishap else words.UNEVEN

    def is_cornered(self, position: Position) -> bool:
        for log, direction in product(position.logs, Direction):
            with suppress(IllegalMove):  # A blocked push is no way out either.
                if not push(position, Move(log.label, direction)).after.lost:
                    return False
        return bool(position.logs)

    def hint(self, position: Position, in_view: frozenset[int] = frozenset()) -> Hint | None:
        found = None if position.lost else plan(analyse(position), position)
        return None if found is None else _told(found.remarks, str(found.move))

    def why_dead(self, position: Position) -> Hint | None:
        remark = why_dead(position)
        return None if remark is None else _told((remark,))

    def why_unsolvable(self, start: Position) -> str:
        remark = why_dead(start)
        # This is told without marks on the board, so a reason that points at mines will not do.
        return remark.text if remark and not remark.mines else ""

    def solutions(self, position: Position, limit: int) -> list[list[str]]:
        moves = None if position.lost else analyse(position).solution(position)
        return [] if moves is None else [list(map(str, moves))]

    def rush_levels(self) -> Sequence[Level]:
        pool = catalogue("logs-rush")
        longest = max(level.par or 0 for level in pool)
        quick = [level for level in catalogue(self.name) if level.par and level.par <= longest]
        return sorted((*quick[::_RUSH_THINNING], *pool), key=lambda level: level.par or 0)

    def turned(self, start: Position, symmetry: Symmetry) -> Position:
        def moved(cell: Cell) -> Cell:
            return symmetry.cell(cell, start.width, start.height)

        logs = (Log(log.label, tuple(sorted(map(moved, log.cells)))) for log in start.logs)
        pieces = {
            moved(cell): piece.facing(symmetry.direction(piece.flow)) if piece.flow else piece
            for cell, piece in start.pieces.items()
        }
        return Position.of(*symmetry.size(start.width, start.height), logs, pieces)

    def daily_levels(self, day: date) -> Sequence[Level]:
        weekday = day.weekday()
        if day <= _LAST_PLAIN_DAILY:
            return catalogue(self.name)[_DAILY_BOUNDS[weekday] : _DAILY_BOUNDS[weekday + 1]]
        return catalogue("logs-daily")[weekday::7]

    def first_daily_levels(self) -> Sequence[Level]:
        return [level for level in catalogue(self.name) if level.par in _FIRST_DAILY_PARS]

"""Logs and Mines as a puzzle kind."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product

import levels.logs
from game.kinds.logs.editing import LogsEditing
from game.model.kind import DEAD_END, Assist, Extra, Generator, Hint, Kind, Order, Size
from game.model.symmetry import Symmetry
from levels.catalogue import Level, catalogue
from solver.difficulty import Difficulty
from solver.errors import IllegalMove
from solver.grid import Direction
from solver.logs import generate
from solver.logs.dead_ends import why_dead
from solver.logs.grade import grade
from solver.logs.plan import plan
from solver.logs.remark import Remark
from solver.logs.rules import Move, Position, push
from solver.logs.search import analyse

PREVIEW = Assist("preview", "Preview", "eye", "p", "Show where a dragged log will end", False)

_DEFAULT_LOGS = 4
_RUSH_LONGEST_PAR = 8
_DAILY_BOUNDS = (1500, 3100, 4200, 5400, 6500, 7700, 8800, 9700)
"""The catalogue is in order of difficulty, and each day of the week has its stretch of it."""
_FIRST_DAILY_PARS = range(7, 13)


def _grades(size: Size, logs: int | None, rocks: int, reeds: int) -> tuple[Difficulty, ...]:
    return generate.grades(*size, _DEFAULT_LOGS if logs is None else logs, rocks, reeds)


def _generate(order: Order, seed: int) -> Position:
    logs = _DEFAULT_LOGS if order.pieces is None else order.pieces
    rocks, reeds = order.extras
    return generate.generate(*order.size, logs, order.difficulty, seed, rocks=rocks, reeds=reeds)


def _told(remarks: tuple[Remark, ...], move: str | None = None) -> Hint:
    """The board finds what to show at each stage in the detail."""
    return Hint(tuple(remark.text for remark in remarks), move, remarks)


class Logs(Kind[Position]):
    name = "logs"
    title = "Logs and Mines"
    tagline = "Push every log onto a mine"
    noun = "Etude"
    emblem = "11--x o--2- -x-2v"
    position_type = Position
    rules = (
        "Clear the board: every log must meet one mine, and both go.",
        "Push a log up, down, left or right. It never turns, and slides until something stops it.",
        "Another log or a rock stops it, even if a mine is just as near.",
        "Reeds catch a log that runs onto them. From there it can be pushed on, in any direction.",
        "There are no walls. A log with nothing in its way drifts off, and the etude is lost.",
        "Broadside, a log can reach two mines at once. That leaves a log over, and loses too.",
        "Par is the fewest moves that win.",
    )
    controls = (
        ("Drag a log", "Push it; drag back to cancel"),
        ("Click a log, then an arrow", "The same"),
        ("Its digit or Tab, then an arrow key", "The same"),
    )
    assists = (PREVIEW, DEAD_END)
    generator = Generator(
        sizes=((6, 8), (8, 8)),
        pieces=(2, 3, 4, 5, 6),
        pieces_label="Logs",
        default=Order((6, 8), _DEFAULT_LOGS, Difficulty.MEDIUM, (0, 0)),
        grades=_grades,
        generate=_generate,
        extras=(Extra("Rocks", generate.GROUND_COUNTS), Extra("Reeds", generate.GROUND_COUNTS)),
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
        """Count the logs, since no push takes more than one off the board."""
        return len(start.logs)

    def rules_for(self, start: Position) -> Sequence[str]:
        goal, pushing, stopping, reeds, *losing = self.rules
        told = [goal, pushing, stopping.replace(" or a rock", ""), *losing]
        if start.rocks:
            told.append("A rock, drawn in solid black, stops a log as another log does.")
        if start.reeds:
            told.append(reeds.replace("Reeds", "Reeds, drawn as a tuft,"))
        return told

    def size(self, start: Position) -> str:
        return f"{start.width}x{start.height}"

    def grade(self, start: Position) -> Difficulty | None:
        return grade(start)

    def loss(self, position: Position) -> str | None:
        if not position.lost:
            return None
        if len(position.logs) < len(position.mines):
            return "Nothing stopped that log: it drifted off the board."
        return "That log took more than one mine, so another log has none."

    def is_cornered(self, position: Position) -> bool:
        for log, direction in product(position.logs, Direction):
            with suppress(IllegalMove):  # A blocked push is no way out either.
                if not push(position, Move(log.label, direction)).after.lost:
                    return False
        return bool(position.logs)

    def hint(self, position: Position) -> Hint | None:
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
        quick = (level for level in catalogue(self.name) if level.par and level.par <= _RUSH_LONGEST_PAR)
        return sorted(quick, key=lambda level: (level.par, level.number))

    def turned(self, start: Position, symmetry: Symmetry) -> Position:
        rows, (width, height) = self.to_code(start).split(), symmetry.size(start.width, start.height)
        grid = [[""] * width for _ in range(height)]
        for cell in product(range(start.height), range(start.width)):
            row, column = symmetry.cell(cell, start.width, start.height)
            grid[row][column] = rows[cell[0]][cell[1]]
        return self.from_code(" ".join(map("".join, grid)))

    def daily_levels(self, weekday: int) -> Sequence[Level]:
        return catalogue(self.name)[_DAILY_BOUNDS[weekday] : _DAILY_BOUNDS[weekday + 1]]

    def first_daily_levels(self) -> Sequence[Level]:
        return [level for level in catalogue(self.name) if level.par in _FIRST_DAILY_PARS]

"""The plain rule of Logs and Mines, one step at a time. The game plays by this one."""

from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from solver.errors import IllegalMove
from solver.grid import Cell, Direction

MAX_SIDE = 8
MAX_LOGS = 6
MAX_LOG_LENGTH = 4

_DIRECTIONS = {direction.letter: direction for direction in Direction}


class Log(NamedTuple):
    label: str
    """One digit."""
    cells: tuple[Cell, ...]
    """In reading order."""

    @property
    def upright(self) -> bool:
        return self.cells[0][0] != self.cells[-1][0]

    def moved(self, direction: Direction, steps: int) -> "Log":
        return Log(self.label, tuple(direction.step(cell, steps) for cell in self.cells))


class Move(NamedTuple):
    label: str
    direction: Direction

    def __str__(self) -> str:
        return self.label + self.direction.letter

    @classmethod
    def parse(cls, text: str) -> "Move":
        if len(text) != 2 or text[1] not in _DIRECTIONS:
            raise IllegalMove(f"{text!r} is not a move: write a log's digit, then U, D, L or R.")
        return cls(text[0], _DIRECTIONS[text[1]])


@dataclass(frozen=True)
class Position:
    width: int
    height: int
    logs: tuple[Log, ...]
    """In order of their labels."""
    mines: frozenset[Cell]

    @property
    def won(self) -> bool:
        return not self.logs and not self.mines

    @property
    def lost(self) -> bool:
        """A log left the board, so a mine is over; or it took several mines, so a log is."""
        return len(self.logs) != len(self.mines)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def log_at(self, cell: Cell) -> Log | None:
        return next((log for log in self.logs if cell in log.cells), None)

    def log_labelled(self, label: str) -> Log | None:
        return next((log for log in self.logs if log.label == label), None)


@dataclass(frozen=True)
class Slide:
    """What one push did. With neither a stopper nor mines, the log has left the board."""

    log: Log
    direction: Direction
    steps: int
    stopper: Log | None
    mines: frozenset[Cell]
    after: Position


def push(position: Position, move: Move) -> Slide:
    """Slide a log until it bumps another, meets mines or is wholly off the board."""
    log = position.log_labelled(move.label)
    if log is None:
        raise IllegalMove(f"There is no log {move.label}.")
    others = tuple(other for other in position.logs if other != log)
    for steps in count(1):
        cells = set(log.moved(move.direction, steps).cells)
        stopper = next((other for other in others if cells.intersection(other.cells)), None)
        if stopper or cells & position.mines or not any(map(position.contains, cells)):
            break
    if stopper is None:
        met = position.mines & cells
        after = replace(position, logs=others, mines=position.mines - met)
        return Slide(log, move.direction, steps, None, met, after)
    if steps == 1:
        raise IllegalMove(f"Log {stopper.label} is in the way.")
    logs = tuple(sorted((*others, log.moved(move.direction, steps - 1))))
    return Slide(log, move.direction, steps - 1, stopper, frozenset(), replace(position, logs=logs))

"""The plain rule of Logs and Mines, one step at a time. The game plays by this one."""

from collections.abc import Iterable
from dataclasses import dataclass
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
        down, right = direction.step((0, 0), steps)
        return Log(self.label, tuple([(row + down, column + right) for row, column in self.cells]))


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
    rocks: frozenset[Cell] = frozenset()
    reeds: frozenset[Cell] = frozenset()
    """Rocks and reeds never move and are never removed. A log may come to lie on reeds."""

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
    """What one push did."""

    log: Log
    direction: Direction
    steps: int
    stopper: Log | None
    mines: frozenset[Cell]
    after: Position
    rocks: frozenset[Cell] = frozenset()
    """Those that stopped it."""
    reeds: frozenset[Cell] = frozenset()
    """Those that caught it."""

    @property
    def move(self) -> Move:
        return Move(self.log.label, self.direction)

    @property
    def end(self) -> Log:
        """Where the log stopped, met its mines or was off the board."""
        return self.log.moved(self.direction, self.steps)

    @property
    def adrift(self) -> bool:
        """Whether the log has left the board."""
        return not (self.stopper or self.rocks or self.mines or self.reeds)

    @property
    def swept(self) -> set[Cell]:
        """The cells that the log covered after each of its steps."""
        steps = range(1, self.steps + 1)
        return {cell for step in steps for cell in self.log.moved(self.direction, step).cells}


def push(position: Position, move: Move) -> Slide:
    """Slide a log until it bumps a log or a rock, meets mines, runs onto reeds or is wholly off the board."""
    log = position.log_labelled(move.label)
    if log is None:
        raise IllegalMove(f"There is no log {move.label}.")
    others = tuple(other for other in position.logs if other != log)
    taken = {cell for other in others for cell in other.cells} | position.rocks

    def leaving(logs: Iterable[Log], mines: frozenset[Cell] = position.mines) -> Position:
        return Position(position.width, position.height, tuple(logs), mines, position.rocks, position.reeds)

    def resting(end: Log) -> Position:
        return leaving(sorted((*others, end)))

    here, steps = log, 0
    while True:
        ahead = here.moved(move.direction, 1)
        entered = frozenset(ahead.cells).difference(here.cells)
        if entered & taken:
            stopper = next((other for other in others if entered.intersection(other.cells)), None)
            rocks = entered & position.rocks
            if not steps:
                raise IllegalMove(f"{f'Log {stopper.label}' if stopper else 'A rock'} is in the way.")
            return Slide(log, move.direction, steps, stopper, frozenset(), resting(here), rocks=rocks)
        here, steps = ahead, steps + 1
        met = entered & position.mines
        if met or not any(map(position.contains, here.cells)):
            return Slide(log, move.direction, steps, None, met, leaving(others, position.mines - met))
        if reeds := entered & position.reeds:
            return Slide(log, move.direction, steps, None, frozenset(), resting(here), reeds=reeds)

"""The plain rule of Logs and Mines, one step at a time. The game plays by this one."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import count
from typing import NamedTuple

from solver.errors import IllegalMove
from solver.grid import Cell, Direction
from solver.logs.pieces import WAVES, Contact, Piece, Sort
from solver.messages import say

MAX_SIDE = 8
MAX_LOGS = 6
MAX_LOG_LENGTH = 4

_DIRECTIONS = {direction.letter: direction for direction in Direction}


class Log(NamedTuple):
    label: str
    """The digit that names it."""
    cells: tuple[Cell, ...]
    """Its cells, in reading order."""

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
            raise IllegalMove(
                say("{text!r} is not a move: write a log's digit, then U, D, L or R.", text=text)
            )
        return cls(text[0], _DIRECTIONS[text[1]])


class Ending(Enum):
    """How a slide came to its end."""

    LOG = auto()
    ROCK = auto()
    MINE = auto()
    REEDS = auto()
    ADRIFT = auto()
    WHIRLPOOL = auto()


class Mishap(NamedTuple):
    """The slide that lost an etude."""

    ending: Ending
    thrown: bool


@dataclass(frozen=True)
class Position:
    width: int
    height: int
    logs: tuple[Log, ...]
    """The logs, in the order of their labels."""
    mines: frozenset[Cell]
    """The cells of the mines, big ones included."""
    rocks: frozenset[Cell] = frozenset()
    reeds: frozenset[Cell] = frozenset()
    others: frozenset[tuple[Cell, Piece]] = frozenset()
    """Every piece that is not a plain mine, a rock or reeds. Read them all from `pieces`."""
    mishap: Mishap | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, width: int, height: int, logs: Iterable[Log], pieces: Mapping[Cell, Piece]) -> "Position":
        mines = frozenset(cell for cell, piece in pieces.items() if piece.contact is Contact.TAKES)
        plain = Piece.MINE, Piece.ROCK, Piece.REEDS
        rocks, reeds = (frozenset(cell for cell in pieces if pieces[cell] is piece) for piece in plain[1:])
        others = frozenset((cell, piece) for cell, piece in pieces.items() if piece not in plain)
        return cls(width, height, tuple(sorted(logs)), mines, rocks, reeds, others)

    @cached_property
    def pieces(self) -> Mapping[Cell, Piece]:
        """Everything but the logs. Only mines are ever removed, and a log may come to lie on the rest."""
        pieces = dict.fromkeys(self.mines, Piece.MINE)
        pieces |= dict.fromkeys(self.rocks, Piece.ROCK) | dict.fromkeys(self.reeds, Piece.REEDS)
        return pieces | {
            cell: piece
            for cell, piece in self.others
            if cell in self.mines or piece.contact is not Contact.TAKES
        }

    def cells_of(self, sort: Sort) -> list[Cell]:
        return sorted(cell for cell, piece in self.pieces.items() if piece.sort is sort)

    def with_pieces(self, pieces: Mapping[Cell, Piece]) -> "Position":
        """Return the same board and logs with these pieces in place of its own."""
        return Position.of(self.width, self.height, self.logs, pieces)

    def without_pieces(self, cells: Collection[Cell]) -> "Position":
        return self.with_pieces({cell: piece for cell, piece in self.pieces.items() if cell not in cells})

    @property
    def won(self) -> bool:
        return not self.logs and not self.mines

    @property
    def lost(self) -> bool:
        """Whether logs and mines differ in number: a log left the board, sank or took several mines."""
        return len(self.logs) != len(self.mines)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def log_at(self, cell: Cell) -> Log | None:
        return next((log for log in self.logs if cell in log.cells), None)

    def log_labelled(self, label: str) -> Log | None:
        return next((log for log in self.logs if log.label == label), None)


class Wave(NamedTuple):
    """One of the four waves that a big mine sends out."""

    origin: Cell
    direction: Direction
    reach: int
    """The cells from the mine to the log or rock that ends it, or else to the first that is off the board."""
    struck: Log | None
    throw: "Slide | None"
    """The slide of the log that it struck, or None if it struck none or that one could not move."""

    @property
    def cells(self) -> list[Cell]:
        return [self.direction.step(self.origin, steps + 1) for steps in range(self.reach)]


@dataclass(frozen=True)
class Slide:
    """What one push did, or what a wave did to one log."""

    log: Log
    direction: Direction
    """The direction in which it set out."""
    steps: int
    stopper: Log | None
    mines: frozenset[Cell]
    """The mines that this log met."""
    after: Position
    """The position after it. For a push, that is when the whole chain is over."""
    rocks: frozenset[Cell] = frozenset()
    """The rocks that stopped it."""
    reeds: frozenset[Cell] = frozenset()
    """The reeds that caught it."""
    turns: tuple[tuple[int, Direction], ...] = ()
    """Each turn that a current gave it: after how many steps, and which way."""
    lap: int = 0
    """The steps of one round of the whirlpool in which the slide ended, or else 0."""
    waves: tuple[Wave, ...] = ()
    """The waves of a push's whole chain, in the order in which they were settled."""
    thrown: bool = False

    @property
    def ending(self) -> Ending:
        causes = (
            (self.stopper, Ending.LOG),
            (self.rocks, Ending.ROCK),
            (self.mines, Ending.MINE),
            (self.reeds, Ending.REEDS),
            (self.lap, Ending.WHIRLPOOL),
        )
        return next((ending for cause, ending in causes if cause), Ending.ADRIFT)

    @property
    def move(self) -> Move:
        return Move(self.log.label, self.direction)

    @property
    def heading(self) -> Direction:
        """The way in which it was going at the end."""
        return self.turns[-1][1] if self.turns else self.direction

    @property
    def path(self) -> list[Log]:
        """The log at the start, and after each step."""
        path, direction, turns = [self.log], self.direction, dict(self.turns)
        for step in range(self.steps):
            direction = turns.get(step, direction)
            path.append(path[-1].moved(direction, 1))
        return path

    @property
    def end(self) -> Log:
        """Where the log stopped, met its mines, sank or was off the board."""
        return self.path[-1]

    @property
    def adrift(self) -> bool:
        """Whether the log has left the board."""
        return self.ending is Ending.ADRIFT

    @property
    def swept(self) -> set[Cell]:
        """The cells that the log covered after each of its steps."""
        return {cell for log in self.path[1:] for cell in log.cells}

    @property
    def chain(self) -> list["Slide"]:
        """This slide, and then those of the logs that its waves threw."""
        return [self, *(wave.throw for wave in self.waves if wave.throw)]


def push(position: Position, move: Move) -> Slide:
    """Slide a log to its end, and settle the waves of every big mine that goes off."""
    log = position.log_labelled(move.label)
    if log is None:
        raise IllegalMove(say("There is no log {log}.", log=move.label))
    slide = _slide(position, log, move.direction, thrown=False)
    if not slide.steps:
        raise IllegalMove(
            say("Log {log} is in the way.", log=slide.stopper.label)
            if slide.stopper
            else say("A rock is in the way.")
        )
    after, waves, blasts = slide.after, [], list(slide.mines)
    for origin in blasts:  # The list grows as thrown logs meet mines.
        for direction in WAVES if position.pieces[origin] is Piece.BIG_MINE else ():
            if after.lost:
                break  # Or a second mishap could make the numbers of logs and mines equal again.
            waves.append(wave := _wave(after, origin, direction))
            if wave.throw:
                after = wave.throw.after
                blasts += wave.throw.mines
    return replace(slide, after=after, waves=tuple(waves)) if waves else slide


def _wave(position: Position, origin: Cell, direction: Direction) -> Wave:
    for reach in count(1):
        cell = direction.step(origin, reach)
        if log := position.log_at(cell):
            throw = _slide(position, log, direction, thrown=True)
            return Wave(origin, direction, reach, log, throw if throw.steps else None)
        piece = position.pieces.get(cell)
        if not position.contains(cell) or (piece and piece.contact is Contact.STOPS):
            break
    return Wave(origin, direction, reach, None, None)


def _slide(position: Position, log: Log, direction: Direction, *, thrown: bool) -> Slide:
    """Slide one log a step at a time. It takes no step if something is in its way."""
    pieces, others = position.pieces, [other for other in position.logs if other != log]
    occupied = {cell for other in others for cell in other.cells}
    here, heading, turns = log, direction, list[tuple[int, Direction]]()
    steps, lap, step_at = 0, 0, {(here, heading): 0}
    while not lap:
        ahead = here.moved(heading, 1)
        entered = set(ahead.cells).difference(here.cells)
        met = {cell: pieces[cell] for cell in entered if cell in pieces}
        contact = min([piece.contact for piece in met.values()], default=None)
        if contact is Contact.STOPS or not entered.isdisjoint(occupied):
            contact = Contact.STOPS
            break
        here, steps = ahead, steps + 1
        if contact is Contact.STEERS:
            flows = {piece.flow for piece in met.values()}
            if len(flows) == 1 and (flow := flows.pop()) and flow is not heading:
                turns.append((steps, heading := flow))
        elif contact or not any(map(position.contains, here.cells)):
            break
        lap = steps - step_at.setdefault((here, heading), steps)

    stopper = next((other for other in others if not entered.isdisjoint(other.cells)), None)
    cells = frozenset(cell for cell, piece in met.items() if piece.contact is contact)
    rocks, mines, reeds = (
        cells if contact is each else frozenset() for each in (Contact.STOPS, Contact.TAKES, Contact.CATCHES)
    )
    logs = sorted((*others, here)) if contact in (Contact.STOPS, Contact.CATCHES) else others
    others_left = frozenset(each for each in position.others if each[0] not in mines)
    after = replace(position, logs=tuple(logs), mines=position.mines - mines, others=others_left)
    slide = Slide(
        log, direction, steps, stopper, mines, after, rocks, reeds, tuple(turns), lap, thrown=thrown
    )
    return replace(slide, after=replace(after, mishap=Mishap(slide.ending, thrown))) if after.lost else slide

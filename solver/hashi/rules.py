"""The plain rules of Hashi. The game plays by these, and they check every solver's answer."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from solver.errors import IllegalMove
from solver.grid import Cell
from solver.messages import say
from solver.phrases import listed

MAX_SIDE = 100
MAX_NUMBER = 8
MAX_BRIDGES = 2
"""The most bridges to a pair. Like `MAX_NUMBER`, it holds under the usual rules; see `Puzzle.variant`."""
BRIDGE_LIMITS = range(1, 5)
COUNT_WORDS = ("no", "one", "two", "three", "four")
_TO_A_PAIR = (
    say("no bridge to a pair"),
    say("one bridge to a pair"),
    say("two bridges to a pair"),
    say("three bridges to a pair"),
    say("four bridges to a pair"),
)
MARK = -1
"""The player's note that a lane holds no bridge, which stands in place of its count."""

Bridges = tuple[int, ...]
"""The count of bridges, or MARK, of each lane of a puzzle."""

Move = tuple[tuple[int, int], ...]
"""Lanes with their new counts, all set in one step."""


class Variant(NamedTuple):
    """The rules that may differ from puzzle to puzzle."""

    max_bridges: int = MAX_BRIDGES
    """The most bridges between one pair of islands."""
    no_loops: bool = False

    @property
    def max_number(self) -> int:
        return 4 * self.max_bridges

    def __str__(self) -> str:
        """Name what is unusual, as it reads after "a Hashi with"."""
        parts = [] if self.max_bridges == MAX_BRIDGES else [_TO_A_PAIR[self.max_bridges]]
        if self.no_loops:
            parts.append(say("no loops"))
        return listed(parts, "and") or say("the usual rules")


USUAL = Variant()


class Island(NamedTuple):
    row: int
    column: int
    number: int | None
    """The bridges that it needs, or None for a `?` island, which takes any number."""

    @property
    def cell(self) -> Cell:
        return self.row, self.column


class Lane(NamedTuple):
    """Where bridges may go: the indices of two islands in sight of each other, in reading order."""

    first: int
    second: int
    upright: bool


@dataclass(frozen=True)
class Puzzle:
    width: int
    height: int
    islands: tuple[Island, ...]
    """The islands, in reading order."""
    variant: Variant = USUAL

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without the caches, which are many times the size of the puzzle."""
        return Puzzle, (self.width, self.height, self.islands, self.variant)

    @cached_property
    def total(self) -> int:
        """The sum of the islands' numbers."""
        return sum(island.number or 0 for island in self.islands)

    @cached_property
    def island_at(self) -> dict[Cell, int]:
        return {island.cell: index for index, island in enumerate(self.islands)}

    @cached_property
    def has_touching_islands(self) -> bool:
        cells = self.island_at
        return any((row + 1, column) in cells or (row, column + 1) in cells for row, column in cells)

    @cached_property
    def lanes(self) -> tuple[Lane, ...]:
        lanes = []
        last_in_column: dict[int, int] = {}
        for index, island in enumerate(self.islands):
            if index and self.islands[index - 1].row == island.row:
                lanes.append(Lane(index - 1, index, upright=False))
            if island.column in last_in_column:
                lanes.append(Lane(last_in_column[island.column], index, upright=True))
            last_in_column[island.column] = index
        return tuple(sorted(lanes))

    @cached_property
    def lane_between(self) -> dict[tuple[Cell, Cell], int]:
        """Each lane, by the cells that `ends` returns for it."""
        return {self.ends(lane): lane for lane in range(len(self.lanes))}

    @cached_property
    def lanes_of(self) -> tuple[tuple[int, ...], ...]:
        """The lanes that end at each island."""
        found: list[list[int]] = [[] for _ in self.islands]
        for index, lane in enumerate(self.lanes):
            found[lane.first].append(index)
            found[lane.second].append(index)
        return tuple(map(tuple, found))

    @cached_property
    def crossings(self) -> tuple[tuple[int, ...], ...]:
        """The lanes that cross each lane."""
        found: list[list[int]] = [[] for _ in self.lanes]
        first_over: dict[Cell, int] = {}
        for lane in range(len(self.lanes)):
            for cell in self.water_of(lane):
                other = first_over.setdefault(cell, lane)
                if other != lane:
                    found[lane].append(other)
                    found[other].append(lane)
        return tuple(map(tuple, found))

    def ends(self, lane: int) -> tuple[Cell, Cell]:
        first, second, _ = self.lanes[lane]
        return self.islands[first].cell, self.islands[second].cell

    def ends_of(self, lanes: Iterable[int]) -> tuple[int, ...]:
        """Return the islands at which these lanes end, each once."""
        return tuple(dict.fromkeys(end for lane in lanes for end in self.lanes[lane][:2]))

    def other_end(self, lane: int, island: int) -> int:
        first, second, _ = self.lanes[lane]
        return second if island == first else first

    def water_of(self, lane: int) -> list[Cell]:
        """Return the cells that a bridge on this lane spans. There are none between islands that touch."""
        (top, left), (bottom, right) = self.ends(lane)
        if top == bottom:
            return [(top, column) for column in range(left + 1, right)]
        return [(row, left) for row in range(top + 1, bottom)]


class Pencil(StrEnum):
    AT_MOST_ONE = "at most one"
    AT_LEAST_ONE = "at least one"


class Notes(NamedTuple):
    """What the player has jotted down. It has no bearing on the win."""

    locked: frozenset[int] = frozenset()
    """The islands whose lanes the player has locked."""
    pencilled: frozenset[tuple[int, Pencil]] = frozenset()
    """The lanes that have a pencil mark, each with its mark."""
    trial_from: "Position | None" = None
    """Where the innermost trial began. That position's own notes lead to the trial around it."""


NO_NOTES = Notes()


@dataclass(frozen=True)
class Position:
    puzzle: Puzzle
    bridges: Bridges
    notes: Notes = NO_NOTES

    @classmethod
    def empty(cls, puzzle: Puzzle) -> "Position":
        return cls(puzzle, (0,) * len(puzzle.lanes))

    @cached_property
    def built(self) -> tuple[int, ...]:
        """The number of bridges that end at each island."""
        totals = [0] * len(self.puzzle.islands)
        for lane, count in zip(self.puzzle.lanes, self.bridges, strict=True):
            if count > 0:
                totals[lane.first] += count
                totals[lane.second] += count
        return tuple(totals)

    @cached_property
    def numbers_met(self) -> bool:
        # Most boards are simply short of bridges, which is much quicker to see.
        if 2 * (sum(self.bridges) - MARK * self.bridges.count(MARK)) < self.puzzle.total:
            return False
        islands = self.puzzle.islands
        return all(island.number in (None, built) for island, built in zip(islands, self.built, strict=True))

    @cached_property
    def won(self) -> bool:
        if not (self.numbers_met and self.built and len(self.group_of(0)) == len(self.built)):
            return False
        return not self.puzzle.variant.no_loops or sum(count > 0 for count in self.bridges) < len(self.built)

    def group_of(self, island: int) -> set[int]:
        """Return the islands that bridges join to this one, itself included."""
        group, waiting = {island}, [island]
        while waiting:
            for lane in self.puzzle.lanes_of[waiting.pop()]:
                if self.bridges[lane] > 0:
                    reached = set(self.puzzle.lanes[lane][:2]) - group
                    group |= reached
                    waiting.extend(reached)
        return group

    def bridges_across(self, lane: int) -> list[int]:
        return [other for other in self.puzzle.crossings[lane] if self.bridges[other] > 0]


def play(position: Position, move: Iterable[tuple[int, int]]) -> Position:
    """Set the lanes. Only a crossing is refused: too many bridges is the player's to notice."""
    changes = dict(move)
    bridges = list(position.bridges)
    for lane, count in changes.items():
        bridges[lane] = count
    after = Position(position.puzzle, tuple(bridges), position.notes)
    if any(count > 0 and after.bridges_across(lane) for lane, count in changes.items()):
        raise IllegalMove(say("Bridges cannot cross."))
    return after


_CHANGE = re.compile(r"(\d+),(\d+)-(\d+),(\d+)=(-1|[0-4])")


def move_text(puzzle: Puzzle, move: Move) -> str:
    """Write a move, such as `0,0-0,2=2;0,0-2,0=-1`. It names cells, to outlive the order of lanes."""
    changes = ((*puzzle.ends(lane), count) for lane, count in move)
    return ";".join(
        f"{top},{left}-{bottom},{right}={count}" for (top, left), (bottom, right), count in changes
    )


def parse_move(puzzle: Puzzle, text: str) -> Move:
    changes = []
    for part in text.split(";"):
        match = _CHANGE.fullmatch(part)
        if match is None:
            raise IllegalMove(say("{part!r} is not a Hashi move.", part=part))
        top, left, bottom, right, count = map(int, match.groups())
        lane = puzzle.lane_between.get(((top, left), (bottom, right)))
        if lane is None:
            raise IllegalMove(say("{part!r} does not name two neighbouring islands.", part=part))
        if count > puzzle.variant.max_bridges:
            raise IllegalMove(
                say("{part!r} has more bridges than this puzzle allows between two islands.", part=part)
            )
        changes.append((lane, count))
    return tuple(changes)

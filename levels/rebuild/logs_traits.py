"""The traits that can make an etude's solution surprising. Each is 0 for an etude without it."""

from collections.abc import Callable
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from solver.grid import Direction
from solver.logs.hints import every_slide
from solver.logs.rules import Position, Slide
from solver.logs.search import Analysis, analyse, slides

_SIDEWAYS = (Direction.LEFT, Direction.RIGHT)


class Study(NamedTuple):
    """An etude's analysis, with one shortest solution."""

    analysis: Analysis
    line: list[Slide]

    @classmethod
    def of(cls, position: Position) -> "Study":
        analysis = analyse(position)
        line = analysis.line(position)
        assert line, "only etudes that can be won are studied"
        return cls(analysis, line)

    @property
    def turns(self) -> list[Position]:
        """The position before each move of the line."""
        return [self.analysis.start, *(slide.after for slide in self.line[:-1])]

    @property
    def preparing(self) -> int:
        """The number of moves that take no mine."""
        return sum(not slide.mines for slide in self.line)


def direct_pushes(study: Study) -> float:
    """Count the directions of a solution whose moves all capture, both lengthwise and broadside."""
    broadside = {slide.log.upright == (slide.direction in _SIDEWAYS) for slide in study.line}
    return 0 if study.preparing or len(broadside) < 2 else len({slide.direction for slide in study.line})


def stops(study: Study) -> float:
    """Return the share of the moves that stop against a log just before the same log captures."""
    pairs = pairwise(study.line)
    count = sum(
        bool(stop.stopper and then.mines) and stop.log.label == then.log.label for stop, then in pairs
    )
    return count / len(study.line)


def early_captures(study: Study) -> float:
    """Count the solution's captures that lose if made at the start. Much preparing lowers the count."""
    needed = {(slide.log.label, slide.mines) for slide in study.line if slide.mines}
    early = sum(
        (slide.log.label, slide.mines) in needed and study.analysis.distance(slide.after) is None
        for slide in slides(study.analysis.start)
    )
    return early / (1 + study.preparing)


def double_mines(study: Study) -> float:
    """Count the pushes to a turn that would take two mines, if there is one from the start."""
    traps = [sum(len(slide.mines) > 1 for slide in slides(turn)) for turn in study.turns]
    return sum(traps) / len(traps) if traps[0] else 0


def leapfrogs(study: Study) -> float:
    """Return the share of the moves that stop against the log that has only just stopped."""
    pairs = pairwise(study.line)
    count = sum(then.stopper is not None and then.stopper.label == stop.log.label for stop, then in pairs)
    return count / len(study.line)


def length(study: Study) -> float:
    return len(study.line)


def declined_mines(study: Study) -> float:
    """Count the logs that move away from a mine that they could take."""
    return len(
        {
            slide.log.label
            for turn, slide in zip(study.turns, study.line, strict=True)
            if not slide.mines
            and any(other.log == slide.log and len(other.mines) == 1 for other in slides(turn))
        }
    )


def homecomings(study: Study) -> float:
    """Count the logs that return to where they began."""
    return len({slide.end for slide in study.line if not slide.mines}.intersection(study.analysis.start.logs))


def cleared_stops(study: Study) -> float:
    """Count the stops that are built and then cleared, after which the stopped log crosses their cells."""
    return sum(
        first.log.label == then.log.label and not then.swept.isdisjoint(first.stopper.cells)
        for first, then in combinations(study.line, 2)
        if first.stopper and first.stopper not in study.analysis.start.logs
    )


def forced_order(study: Study) -> float:
    """Return the share of the turns with a choice of moves, of which only one can win."""
    options = ([slide.after for slide in slides(turn) if not slide.after.lost] for turn in study.turns)
    winning = ([study.analysis.distance(after) is not None for after in each] for each in options)
    return sum(len(each) > 1 and sum(each) == 1 for each in winning) / len(study.line)


def close_shaves(study: Study) -> float:
    """Count the moves that a log or a rock stops although the same step would reach a mine."""
    return sum(
        not slide.after.mines.isdisjoint(slide.end.moved(slide.heading, 1).cells)
        for slide in study.line
        if slide.stopper or slide.rocks
    )


def last_chain(study: Study) -> float:
    """Count the mines that the last push sets off, if it sets off more than one."""
    mines = len(study.turns[-1].mines)
    return mines if mines > 1 else 0


def turns_taken(study: Study) -> float:
    """Count the corners of the slide that has most."""
    return max(len(slide.turns) for slide in every_slide(study.line))


def detour(study: Study) -> float:
    """Count the moves by which the way that is easiest to find is longer than par.

    That way always heads for the nearest capture that does not lose. Of equally near ones it has the luck to
    take the best.
    """

    @cache
    def safe_moves(position: Position) -> list[Position]:
        return [each.after for each in slides(position) if study.analysis.distance(each.after) is not None]

    @cache
    def moves_from(position: Position) -> int:
        seen, frontier, moves = {position}, {position}, 0
        while not position.won:
            frontier = {after for each in frontier for after in safe_moves(each)} - seen
            seen, moves = seen | frontier, moves + 1
            if captures := [each for each in frontier if each.mines != position.mines]:
                return moves + min(map(moves_from, captures))
        return 0

    return moves_from(study.analysis.start) - len(study.line)


SURPRISES: dict[Callable[[Study], float], float] = {
    declined_mines: 1,
    homecomings: 2,
    cleared_stops: 1,
    forced_order: 3,
    close_shaves: 1,
    leapfrogs: 3,
    early_captures: 2,
    double_mines: 0.5,
    last_chain: 1,
    turns_taken: 0.5,
    detour: 1,
}
"""The weight of each trait, which decides only which candidates are looked at first."""

"""A hint that works back from the goal: the obstacle, the subgoal, and only then the move."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from solver.logs.hints import every_slide, reason
from solver.logs.remark import Remark
from solver.logs.rules import Ending, Move, Position, Slide
from solver.logs.search import Analysis, slides

_STOPS = {
    Ending.LOG: "so something must stop it there",
    Ending.ROCK: "and a rock can stop it there",
    Ending.REEDS: "and the reeds can hold it there",
}


class Plan(NamedTuple):
    move: Move
    remarks: tuple[Remark, ...]
    """Each gives more away, and the last tells the move."""


def plan(analysis: Analysis, position: Position) -> Plan | None:
    """None if the position is won, or cannot be."""
    line = analysis.line(position)
    if not line:
        return None
    label = line[0].log.label
    if len(line[0].chain) > 1:
        text = f"Log {label} can reach a big mine, and all is ready for its wave."
        remarks = [Remark(text, (label,))]
    elif line[0].mines:
        remarks = [Remark(f"Log {label} can reach a mine, and has nothing else to do.", (label,))]
    else:
        goals = [line[: goal + 1] for goal in _captures_prepared(line)]
        tellings = (_towards(analysis, position, goal) for goal in goals)
        remarks = next(filter(None, tellings), []) or _first_step(analysis, position, goals[0])
    return Plan(line[0].move, (*remarks, Remark(reason(line, with_sequel=True), (label,))))


def _captures_prepared(line: list[Slide]) -> Iterator[int]:
    """The places in the line of the captures that must wait for its first move. Its own log's is one."""
    waiting: list[Slide] = []
    for index, slide in enumerate(line):
        if not waiting or any(_must_follow(earlier, later) for earlier in waiting for later in slide.chain):
            waiting += slide.chain
            if slide.mines:
                yield index


def _must_follow(earlier: Slide, later: Slide) -> bool:
    """One moves the other's log or its stop, or their ways cross."""
    labels = earlier.log.label, later.log.label
    stops = (slide.stopper.label for slide in (earlier, later) if slide.stopper)
    reached = later.swept.union(*(wave.cells for wave in later.waves))
    crossing = reached & {*earlier.log.cells} or earlier.swept & {*later.end.cells}
    return labels[0] == labels[1] or any(stop in labels for stop in stops) or bool(crossing)


def _towards(analysis: Analysis, position: Position, line: list[Slide]) -> list[Remark]:
    """What stands before the capture that ends the line. Nothing, if its log has only to wait."""
    before, goal = every_slide(line[:-1]), line[-1]
    label = goal.log.label
    arrival = _up_to_last_move(before, label)
    if goal.log not in position.logs:
        return [
            _obstacle(analysis, position, label),
            _subgoal(position, arrival[-1], goal),
            *_waypoint(position, arrival),
        ]
    for log in position.logs:
        if log != goal.log and not goal.swept.isdisjoint(log.cells) and goal.after.log_labelled(log.label):
            leaving = _up_to_last_move(before, log.label)
            return [
                Remark(f"Log {label} faces a mine, but log {log.label} is in the way.", (label,), goal.mines),
                Remark(
                    f"Log {log.label} would be out of the way here.", (label,), goal.mines, (leaving[-1].end,)
                ),
                *_waypoint(position, leaving),
            ]
    for wave in goal.waves:
        if wave.throw and (coming := _up_to_last_move(before, wave.throw.log.label)):
            text = f"Log {wave.throw.log.label} has to lie here when the wave of the marked mine comes."
            waiting = Remark(text, (label,), frozenset({wave.origin}), (coming[-1].end,))
            return [_obstacle(analysis, position, label), waiting, *_waypoint(position, coming)]
    for wave, log in product(goal.waves, position.logs):
        spared = log != goal.log and goal.after.log_labelled(log.label)
        if spared and {*wave.cells} & {*log.cells} and (leaving := _up_to_last_move(before, log.label)):
            text = f"Log {log.label} lies where the wave of the marked mine will run. It would be safe here."
            safe = Remark(text, (label,), frozenset({wave.origin}), (leaving[-1].end,))
            return [_obstacle(analysis, position, label), safe, *_waypoint(position, leaving)]
    if arrival:
        text = "It has work to do elsewhere, and can then take its mine from here."
        errand = Remark(text, (label,), goal.mines, (goal.log,))
        return [_obstacle(analysis, position, label), errand, *_waypoint(position, arrival)]
    for index, slide in enumerate(before):
        if slide.stopper == goal.log:
            duty = Remark(
                f"First it has to stop log {slide.log.label} here.", (label,), goal.mines, (slide.end,)
            )
            return [_obstacle(analysis, position, label), duty, *_waypoint(position, before[: index + 1])]
    return []


def _first_step(analysis: Analysis, position: Position, line: list[Slide]) -> list[Remark]:
    """What can always be said: the capture that ends the line has to wait for its first move."""
    first, goal = line[0], line[-1]
    step = Remark(
        f"First log {first.log.label} has to lie here.", (goal.log.label,), goal.mines, (first.end,)
    )
    return [_obstacle(analysis, position, goal.log.label), step]


def _up_to_last_move(line: list[Slide], label: str) -> list[Slide]:
    return line[: max((index + 1 for index, slide in enumerate(line) if slide.log.label == label), default=0)]


def _captures(position: Position, label: str) -> list[Slide]:
    return [slide for slide in slides(position) if slide.log.label == label and slide.mines]


def _obstacle(analysis: Analysis, position: Position, label: str) -> Remark:
    """The line captures as soon as it can, so no capture on offer is a best move."""
    captures = _captures(position, label)
    if not captures:
        text = "can reach no mine as things stand"
    elif all(len(slide.mines) > 1 for slide in captures):
        text = "would take more than one mine as things stand"
    elif all(slide.waves and slide.after.lost for slide in captures):
        text = "can reach a big mine, but its wave would lose the etude as things stand"
    elif all(analysis.distance(slide.after) is None for slide in captures):
        text = "can reach a mine, but taking one now leaves no way to win"
    else:
        text = "can reach a mine, but taking one now is the long way round"
    return Remark(f"Log {label} {text}.", (label,))


def _subgoal(position: Position, arrival: Slide, goal: Slide) -> Remark:
    label = goal.log.label
    could = "It could take the marked mine from here" if _captures(position, label) else "It could from here"
    others = replace(position, logs=tuple(log for log in position.logs if log.label != label))
    way = goal.swept.union(goal.log.cells) - goal.mines
    if any(cell in position.mines or others.log_at(cell) for cell in way):
        could += " once the way is clear"
    stop = "and a big mine's wave can throw it there" if arrival.thrown else _STOPS[arrival.ending]
    return Remark(f"{could}, {stop}.", (label,), goal.mines, (goal.log,))


def _waypoint(position: Position, line: list[Slide]) -> Iterator[Remark]:
    """A nearer aim, if the subgoal that the line ends on is more than two moves away."""
    if (moves := sum(not slide.thrown for slide in line)) <= 2:
        return
    far = f"That is {moves} moves away."
    for slide in line:
        if slide.stopper and slide.stopper not in position.logs:
            text = f"{far} First get log {slide.stopper.label} here, to stop log {slide.log.label}."
            yield Remark(text, ghosts=(slide.stopper, slide.end))
            return
    if (last := line[-1]).log not in position.logs:
        yield Remark(f"{far} Log {last.log.label} can slide there from here.", ghosts=(last.log, last.end))

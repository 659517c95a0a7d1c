"""A hint that works back from the goal: the obstacle, the subgoal, and only then the move."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from solver.grid import Cell
from solver.logs import words
from solver.logs.hints import reason
from solver.logs.reasons import every_slide
from solver.logs.remark import Remark
from solver.logs.rules import Move, Position, Slide
from solver.logs.search import Analysis, slides
from solver.messages import side_by_side

_NEAR_MOVES = 2
"""The most moves to a subgoal that needs no waypoint."""


class Plan(NamedTuple):
    move: Move
    remarks: tuple[Remark, ...]
    """The stages of the hint. Each gives more away, and the last tells the move."""


def plan(analysis: Analysis, position: Position) -> Plan | None:
    """Return the next best move in stages, or None if the position is won or cannot be."""
    line = analysis.line(position)
    if not line:
        return None
    label = line[0].log.label
    if line[0].mines:
        ready = words.READY_FOR_WAVE if len(line[0].chain) > 1 else words.READY
        remarks = [Remark(ready.of(log=label), (label,))]
    else:
        goals = [line[: goal + 1] for goal in _captures_prepared(line)]
        tellings = (_towards(analysis, position, goal) for goal in goals)
        remarks = next(filter(None, tellings), []) or _first_step(analysis, position, goals[0])
    return Plan(line[0].move, (*remarks, Remark(reason(line, with_sequel=True), (label,))))


def _captures_prepared(line: list[Slide]) -> Iterator[int]:
    """Yield the indices of the line's captures that must wait for its first move. One always must."""
    waiting: list[Slide] = []
    for index, slide in enumerate(line):
        if not waiting or any(_must_follow(earlier, later) for earlier in waiting for later in slide.chain):
            waiting += slide.chain
            if slide.mines:
                yield index


def _must_follow(earlier: Slide, later: Slide) -> bool:
    """Say whether one slide moves the other's log or its stop, or their ways cross."""
    labels = earlier.log.label, later.log.label
    stops = (slide.stopper.label for slide in (earlier, later) if slide.stopper)
    reached = later.swept.union(*(wave.cells for wave in later.waves))
    crossing = reached & {*earlier.log.cells} or earlier.swept & {*later.end.cells}
    return labels[0] == labels[1] or any(stop in labels for stop in stops) or bool(crossing)


def _towards(analysis: Analysis, position: Position, line: list[Slide]) -> list[Remark]:
    """Tell what stands before the capture that ends the line, or nothing if its log has only to wait."""
    before, goal = every_slide(line[:-1]), line[-1]
    label = goal.log.label

    def stages(
        subgoal: str, way: list[Slide], mines: frozenset[Cell] = goal.mines, obstacle: Remark | None = None
    ) -> list[Remark]:
        """Tell the obstacle, the subgoal on which the way ends, and any waypoint."""
        return [
            obstacle or _obstacle(analysis, position, label),
            Remark(subgoal, (label,), mines, (way[-1].end,)),
            *_waypoint(position, way),
        ]

    arrival = _up_to_last_move(before, label)
    if goal.log not in position.logs:
        return stages(_arrival_text(position, arrival[-1], goal), arrival)
    spared = [log for log in position.logs if log != goal.log and goal.after.log_labelled(log.label)]
    for log in spared:
        if not goal.swept.isdisjoint(log.cells):
            blocked = Remark(words.BLOCKED.of(log=label, other_log=log.label), (label,), goal.mines)
            leaving = _up_to_last_move(before, log.label)
            return stages(words.OUT_OF_THE_WAY.shown.of(log=log.label), leaving, obstacle=blocked)
    for wave in goal.waves:
        if wave.throw and (coming := _up_to_last_move(before, wave.throw.log.label)):
            return stages(
                words.AWAIT_WAVE.shown.of(log=wave.throw.log.label), coming, frozenset({wave.origin})
            )
    for wave, log in product(goal.waves, spared):
        if {*wave.cells} & {*log.cells} and (leaving := _up_to_last_move(before, log.label)):
            return stages(words.DODGE_WAVE.shown.of(log=log.label), leaving, frozenset({wave.origin}))
    if arrival:
        return stages(words.ERRAND.shown, arrival)
    for index, slide in enumerate(before):
        if slide.stopper == goal.log:
            return stages(words.STOP_FIRST.shown.of(log=slide.log.label), before[: index + 1])
    return []


def _first_step(analysis: Analysis, position: Position, line: list[Slide]) -> list[Remark]:
    """Tell what is always true: the capture that ends the line has to wait for its first move."""
    first, goal = line[0], line[-1]
    step = Remark(words.MOVE_FIRST.shown.of(log=first.log.label), (goal.log.label,), goal.mines, (first.end,))
    return [_obstacle(analysis, position, goal.log.label), step]


def _up_to_last_move(line: list[Slide], label: str) -> list[Slide]:
    return line[: max((index + 1 for index, slide in enumerate(line) if slide.log.label == label), default=0)]


def _captures(position: Position, label: str) -> list[Slide]:
    return [slide for slide in slides(position) if slide.log.label == label and slide.mines]


def _obstacle(analysis: Analysis, position: Position, label: str) -> Remark:
    """Tell why a log should take no mine now. A line captures as soon as it can, so none on offer is best."""
    captures = _captures(position, label)
    if not captures:
        text = words.NO_MINE
    elif all(len(slide.mines) > 1 for slide in captures):
        text = words.SEVERAL_MINES
    elif all(slide.waves and slide.after.lost for slide in captures):
        text = words.WAVE_WOULD_LOSE
    elif all(analysis.distance(slide.after) is None for slide in captures):
        text = words.DEAD_END
    else:
        text = words.DETOUR
    return Remark(text.of(log=label), (label,))


def _arrival_text(position: Position, arrival: Slide, goal: Slide) -> str:
    label = goal.log.label
    others = replace(position, logs=tuple(log for log in position.logs if log.label != label))
    way = goal.swept.union(goal.log.cells) - goal.mines
    blocked = any(cell in position.mines or others.log_at(cell) for cell in way)
    stop = None if arrival.thrown else arrival.ending
    return words.ARRIVALS[stop, bool(_captures(position, label)), blocked].shown


def _waypoint(position: Position, line: list[Slide]) -> Iterator[Remark]:
    """Yield a nearer aim, if the subgoal that the line ends on is far away."""
    if (moves := sum(not slide.thrown for slide in line)) <= _NEAR_MOVES:
        return
    far = words.MOVES_AWAY.of(count=moves)
    for slide in line:
        if slide.stopper and slide.stopper not in position.logs:
            text = words.FETCH_STOP.of(stop=slide.stopper.label, log=slide.log.label)
            yield Remark(side_by_side([far, text]), ghosts=(slide.stopper, slide.end))
            return
    if (last := line[-1]).log not in position.logs:
        text = words.SLIDE_THERE.of(log=last.log.label)
        yield Remark(side_by_side([far, text]), ghosts=(last.log, last.end))

"""A hint that works back from the goal: the obstacle, the subgoal, and only then the move."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from solver.logs.hints import every_slide, reason
from solver.logs.remark import Remark
from solver.logs.rules import Ending, Move, Position, Slide
from solver.logs.search import Analysis, slides
from solver.messages import say, say_counted, side_by_side

_MARKED_MINE, _HERE, _FROM_HERE = say("the marked mine"), say("here"), say("from here")
_SUBGOALS = {
    (Ending.LOG, False, False): say("It could {from_here}, so something must stop it there."),
    (Ending.LOG, False, True): say(
        "It could {from_here} once the way is clear, so something must stop it there."
    ),
    (Ending.LOG, True, False): say("It could take {mine} {from_here}, so something must stop it there."),
    (Ending.LOG, True, True): say(
        "It could take {mine} {from_here} once the way is clear, so something must stop it there."
    ),
    (Ending.ROCK, False, False): say("It could {from_here}, and a rock can stop it there."),
    (Ending.ROCK, False, True): say(
        "It could {from_here} once the way is clear, and a rock can stop it there."
    ),
    (Ending.ROCK, True, False): say("It could take {mine} {from_here}, and a rock can stop it there."),
    (Ending.ROCK, True, True): say(
        "It could take {mine} {from_here} once the way is clear, and a rock can stop it there."
    ),
    (Ending.REEDS, False, False): say("It could {from_here}, and the reeds can hold it there."),
    (Ending.REEDS, False, True): say(
        "It could {from_here} once the way is clear, and the reeds can hold it there."
    ),
    (Ending.REEDS, True, False): say("It could take {mine} {from_here}, and the reeds can hold it there."),
    (Ending.REEDS, True, True): say(
        "It could take {mine} {from_here} once the way is clear, and the reeds can hold it there."
    ),
    (None, False, False): say("It could {from_here}, and a big mine's wave can throw it there."),
    (None, False, True): say(
        "It could {from_here} once the way is clear, and a big mine's wave can throw it there."
    ),
    (None, True, False): say("It could take {mine} {from_here}, and a big mine's wave can throw it there."),
    (None, True, True): say(
        "It could take {mine} {from_here} once the way is clear, and a big mine's wave can throw it there."
    ),
}
"""By what stops the log (None if it is thrown), whether it faces a mine, and whether its way is blocked."""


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
        text = say("Log {log} can reach a big mine, and all is ready for its wave.", log=label)
        remarks = [Remark(text, (label,))]
    elif line[0].mines:
        remarks = [
            Remark(say("Log {log} can reach a mine, and has nothing else to do.", log=label), (label,))
        ]
    else:
        goals = [line[: goal + 1] for goal in _captures_prepared(line)]
        tellings = (_towards(analysis, position, goal) for goal in goals)
        remarks = next(filter(None, tellings), []) or _first_step(analysis, position, goals[0])
    remarks = [remark.pointing(_MARKED_MINE, _HERE, _FROM_HERE) for remark in remarks]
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
                Remark(
                    say(
                        "Log {log} faces a mine, but log {other_log} is in the way.",
                        log=label,
                        other_log=log.label,
                    ),
                    (label,),
                    goal.mines,
                ),
                Remark(
                    say("Log {log} would be out of the way {here}.", log=log.label),
                    (label,),
                    goal.mines,
                    (leaving[-1].end,),
                ),
                *_waypoint(position, leaving),
            ]
    for wave in goal.waves:
        if wave.throw and (coming := _up_to_last_move(before, wave.throw.log.label)):
            text = say("Log {log} has to lie {here} when the wave of {mine} comes.", log=wave.throw.log.label)
            waiting = Remark(text, (label,), frozenset({wave.origin}), (coming[-1].end,))
            return [_obstacle(analysis, position, label), waiting, *_waypoint(position, coming)]
    for wave, log in product(goal.waves, position.logs):
        spared = log != goal.log and goal.after.log_labelled(log.label)
        if spared and {*wave.cells} & {*log.cells} and (leaving := _up_to_last_move(before, log.label)):
            text = say(
                "Log {log} lies where the wave of {mine} will run. It would be safe {here}.",
                log=log.label,
            )
            safe = Remark(text, (label,), frozenset({wave.origin}), (leaving[-1].end,))
            return [_obstacle(analysis, position, label), safe, *_waypoint(position, leaving)]
    if arrival:
        text = say("It has work to do elsewhere, and can then take its mine {from_here}.")
        errand = Remark(text, (label,), goal.mines, (goal.log,))
        return [_obstacle(analysis, position, label), errand, *_waypoint(position, arrival)]
    for index, slide in enumerate(before):
        if slide.stopper == goal.log:
            duty = Remark(
                say("First it has to stop log {log} {here}.", log=slide.log.label),
                (label,),
                goal.mines,
                (slide.end,),
            )
            return [_obstacle(analysis, position, label), duty, *_waypoint(position, before[: index + 1])]
    return []


def _first_step(analysis: Analysis, position: Position, line: list[Slide]) -> list[Remark]:
    """What can always be said: the capture that ends the line has to wait for its first move."""
    first, goal = line[0], line[-1]
    step = Remark(
        say("First log {log} has to lie {here}.", log=first.log.label),
        (goal.log.label,),
        goal.mines,
        (first.end,),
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
        text = say("Log {log} can reach no mine as things stand.")
    elif all(len(slide.mines) > 1 for slide in captures):
        text = say("Log {log} would take more than one mine as things stand.")
    elif all(slide.waves and slide.after.lost for slide in captures):
        text = say("Log {log} can reach a big mine, but its wave would lose the etude as things stand.")
    elif all(analysis.distance(slide.after) is None for slide in captures):
        text = say("Log {log} can reach a mine, but taking one now leaves no way to win.")
    else:
        text = say("Log {log} can reach a mine, but taking one now is the long way round.")
    return Remark(text.of(log=label), (label,))


def _subgoal(position: Position, arrival: Slide, goal: Slide) -> Remark:
    label = goal.log.label
    others = replace(position, logs=tuple(log for log in position.logs if log.label != label))
    way = goal.swept.union(goal.log.cells) - goal.mines
    blocked = any(cell in position.mines or others.log_at(cell) for cell in way)
    text = _SUBGOALS[None if arrival.thrown else arrival.ending, bool(_captures(position, label)), blocked]
    return Remark(text, (label,), goal.mines, (goal.log,))


def _waypoint(position: Position, line: list[Slide]) -> Iterator[Remark]:
    """A nearer aim, if the subgoal that the line ends on is more than two moves away."""
    if (moves := sum(not slide.thrown for slide in line)) <= 2:
        return
    far = say_counted("That is {count} move away.", "That is {count} moves away.", count=moves)
    for slide in line:
        if slide.stopper and slide.stopper not in position.logs:
            text = say(
                "First get log {stop} here, to stop log {log}.", stop=slide.stopper.label, log=slide.log.label
            )
            yield Remark(side_by_side([far, text]), ghosts=(slide.stopper, slide.end))
            return
    if (last := line[-1]).log not in position.logs:
        text = say("Log {log} can slide there from here.", log=last.log.label)
        yield Remark(side_by_side([far, text]), ghosts=(last.log, last.end))

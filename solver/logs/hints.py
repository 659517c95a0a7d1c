"""The next best move, and the part that it plays in the rest of the solution."""

from typing import NamedTuple

from solver.grid import Direction
from solver.logs.rules import Ending, Move, Position, Slide
from solver.logs.search import Analysis
from solver.messages import Message, say, side_by_side
from solver.phrases import WAYS

_PUSHES = {
    Direction.UP: say("Push log {log} up:"),
    Direction.DOWN: say("Push log {log} down:"),
    Direction.LEFT: say("Push log {log} left:"),
    Direction.RIGHT: say("Push log {log} right:"),
}
_NEXT_SLIDES = {
    (Ending.LOG, False, False): say("from there it can slide {way} and stop against log {stop}."),
    (Ending.LOG, False, True): say(
        "from there it can slide {way}, turn with the current and stop against log {stop}."
    ),
    (Ending.LOG, True, False): say("from there it can later slide {way} and stop against log {stop}."),
    (Ending.LOG, True, True): say(
        "from there it can later slide {way}, turn with the current and stop against log {stop}."
    ),
    (Ending.ROCK, False, False): say("from there it can slide {way} and stop at a rock."),
    (Ending.ROCK, False, True): say(
        "from there it can slide {way}, turn with the current and stop at a rock."
    ),
    (Ending.ROCK, True, False): say("from there it can later slide {way} and stop at a rock."),
    (Ending.ROCK, True, True): say(
        "from there it can later slide {way}, turn with the current and stop at a rock."
    ),
    (Ending.REEDS, False, False): say("from there it can slide {way} and stop in the reeds."),
    (Ending.REEDS, False, True): say(
        "from there it can slide {way}, turn with the current and stop in the reeds."
    ),
    (Ending.REEDS, True, False): say("from there it can later slide {way} and stop in the reeds."),
    (Ending.REEDS, True, True): say(
        "from there it can later slide {way}, turn with the current and stop in the reeds."
    ),
}
"""By how the log's next slide ends, whether other logs move first, and whether a current turns it."""


class Hint(NamedTuple):
    move: Move
    nudge: str
    """Names only the log."""
    reason: str
    """Says which way, and why."""


def hint(analysis: Analysis, position: Position) -> Hint | None:
    """None if the position is won, or cannot be."""
    line = analysis.line(position)
    if not line:
        return None
    return Hint(line[0].move, say("Look at log {log}.", log=line[0].log.label), reason(line))


def reason(line: list[Slide], *, with_sequel: bool = False) -> str:
    """The first move of a winning line, and why. The sequel tells what a log that it stops gains by that."""
    slide, *rest = line
    why = _why_capture(slide, rest) if slide.mines else _why_prepare(slide, every_slide(rest), with_sequel)
    return side_by_side([_PUSHES[slide.direction].of(log=slide.log.label), why])


def every_slide(line: list[Slide]) -> list[Slide]:
    """Each push of the line, followed by the slides of the logs that its waves throw."""
    return [each for slide in line for each in slide.chain]


def _why_capture(slide: Slide, rest: list[Slide]) -> str:
    if thrown := slide.chain[1:]:
        if not rest:
            return say("it sets off a big mine, whose wave clears the board.")
        if thrown[0].mines:
            return say(
                "it sets off a big mine, whose wave throws log {log} onto a mine.", log=thrown[0].log.label
            )
        return say("it sets off a big mine, whose wave moves log {log}.", log=thrown[0].log.label)
    if not rest:
        return say("it meets the last mine.")
    if rest[0].swept & {*slide.log.cells, *slide.mines}:
        return say("it meets a mine and clears the way for log {log}.", log=rest[0].log.label)
    return say("it meets a mine that no other log needs.")


def _why_prepare(slide: Slide, rest: list[Slide], with_sequel: bool) -> str:
    """The first thing that the move is good for, up to the same log's next move."""
    label = slide.log.label
    own = next(index for index, later in enumerate(rest) if later.log.label == label)
    for index, later in enumerate(rest[:own]):
        if later.stopper and later.stopper.label == label:
            stopped = later.log.label
            if with_sequel:
                return _stop_with_sequel(stopped, label, rest[index + 1 :]).of(log=stopped)
            return say("it becomes the stop for log {log}.", log=stopped)
        if later.swept.intersection(slide.log.cells):
            return say("it clears the way for log {log}.", log=later.log.label)
        if any(wave.struck != slide.end and {*wave.cells} & {*slide.log.cells} for wave in later.waves):
            return say("it gets out of the way of a big mine's wave.")
    then = rest[own]
    if then.thrown and then.mines:
        return say("there a big mine's wave will throw it onto a mine.")
    if then.thrown:
        return say("there a big mine's wave will throw it.")
    if then.mines and then.turns:
        return say("from there a current carries it to a mine.")
    if then.mines:
        return say("it lines up with a mine.")
    sentence = _NEXT_SLIDES[then.ending, bool(own), bool(then.turns)]
    return sentence.of(way=WAYS[then.direction], stop=then.stopper and then.stopper.label)


def _stop_with_sequel(stopped: str, stop: str, rest: list[Slide]) -> Message:
    then = next(
        slide for slide in rest if stopped in (slide.log.label, slide.stopper and slide.stopper.label)
    )
    if then.log.label == stop:
        return say("it becomes the stop for log {log}, which stops it in turn.")
    if then.log.label != stopped:
        return say(
            "it becomes the stop for log {log}, which is then the stop for log {other}.", other=then.log.label
        )
    if then.thrown:
        return say("it becomes the stop for log {log}, which waits there for a big mine's wave.")
    if then.mines and then.turns:
        return say("it becomes the stop for log {log}, which can ride a current to a mine from there.")
    if then.mines:
        return say("it becomes the stop for log {log}, which lines up with a mine.")
    return say("it becomes the stop for log {log}, which can go {way} from there.", way=WAYS[then.direction])

"""The next best move, and the part that it plays in the rest of the solution."""

from typing import NamedTuple

from solver.logs.rules import Ending, Move, Position, Slide
from solver.logs.search import Analysis

_STOPS = {Ending.ROCK: "at a rock", Ending.REEDS: "in the reeds"}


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
    return Hint(line[0].move, f"Look at log {line[0].log.label}.", reason(line))


def reason(line: list[Slide], *, with_sequel: bool = False) -> str:
    """The first move of a winning line, and why. The sequel tells what a log that it stops gains by that."""
    slide, *rest = line
    why = _why_capture(slide, rest) if slide.mines else _why_prepare(slide, every_slide(rest), with_sequel)
    return f"Push log {slide.log.label} {slide.direction.name.lower()}: {why}."


def every_slide(line: list[Slide]) -> list[Slide]:
    """Each push of the line, followed by the slides of the logs that its waves throw."""
    return [each for slide in line for each in slide.chain]


def _why_capture(slide: Slide, rest: list[Slide]) -> str:
    if thrown := slide.chain[1:]:
        if not rest:
            return "it sets off a big mine, whose wave clears the board"
        if thrown[0].mines:
            return f"it sets off a big mine, whose wave throws log {thrown[0].log.label} onto a mine"
        return f"it sets off a big mine, whose wave moves log {thrown[0].log.label}"
    if not rest:
        return "it meets the last mine"
    if rest[0].swept & {*slide.log.cells, *slide.mines}:
        return f"it meets a mine and clears the way for log {rest[0].log.label}"
    return "it meets a mine that no other log needs"


def _why_prepare(slide: Slide, rest: list[Slide], with_sequel: bool) -> str:
    """The first thing that the move is good for, up to the same log's next move."""
    label = slide.log.label
    own = next(index for index, later in enumerate(rest) if later.log.label == label)
    for index, later in enumerate(rest[:own]):
        if later.stopper and later.stopper.label == label:
            sequel = f", which {_sequel(later.log.label, label, rest[index + 1 :])}" if with_sequel else ""
            return f"it becomes the stop for log {later.log.label}{sequel}"
        if later.swept.intersection(slide.log.cells):
            return f"it clears the way for log {later.log.label}"
        if any(wave.struck != slide.end and {*wave.cells} & {*slide.log.cells} for wave in later.waves):
            return "it gets out of the way of a big mine's wave"
    then = rest[own]
    if then.thrown:
        return f"there a big mine's wave will throw it{' onto a mine' if then.mines else ''}"
    if then.mines:
        return "from there a current carries it to a mine" if then.turns else "it lines up with a mine"
    stop = f"against log {then.stopper.label}" if then.stopper else _STOPS[then.ending]
    way = then.direction.name.lower() + (", turn with the current" if then.turns else "")
    return f"from there it can {'later ' if own else ''}slide {way} and stop {stop}"


def _sequel(stopped: str, stop: str, rest: list[Slide]) -> str:
    then = next(
        slide for slide in rest if stopped in (slide.log.label, slide.stopper and slide.stopper.label)
    )
    if then.log.label == stopped and then.thrown:
        return "waits there for a big mine's wave"
    if then.log.label == stopped and then.mines and then.turns:
        return "can ride a current to a mine from there"
    if then.log.label == stopped:
        return "lines up with a mine" if then.mines else f"can go {then.direction.name.lower()} from there"
    return "stops it in turn" if then.log.label == stop else f"is then the stop for log {then.log.label}"

"""The next best move, and the part that it plays in the rest of the solution."""

from typing import NamedTuple

from solver.grid import Cell
from solver.logs.rules import Move, Position, Slide
from solver.logs.search import Analysis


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
    slide, *rest = line
    label = slide.log.label
    why = _why_capture(slide, rest) if slide.mines else _why_prepare(slide, rest)
    reason = f"Push log {label} {slide.direction.name.lower()}: {why}."
    return Hint(Move(label, slide.direction), f"Look at log {label}.", reason)


def _why_capture(slide: Slide, rest: list[Slide]) -> str:
    if not rest:
        return "it meets the last mine"
    if _swept(rest[0]) & {*slide.log.cells, *slide.mines}:
        return f"it meets a mine and clears the way for log {rest[0].log.label}"
    return "it meets a mine that no other log needs"


def _why_prepare(slide: Slide, rest: list[Slide]) -> str:
    """The first thing that the move is good for, up to the same log's next move."""
    label = slide.log.label
    own = next(index for index, later in enumerate(rest) if later.log.label == label)
    for later in rest[:own]:
        if later.stopper and later.stopper.label == label:
            return f"it becomes the stop for log {later.log.label}"
        if _swept(later).intersection(slide.log.cells):
            return f"it clears the way for log {later.log.label}"
    stopper = rest[own].stopper
    if stopper is None:
        return "it lines up with a mine"
    way = rest[own].direction.name.lower()
    return f"from there it can {'later ' if own else ''}slide {way} and stop against log {stopper.label}"


def _swept(slide: Slide) -> set[Cell]:
    steps = range(1, slide.steps + 1)
    return {cell for step in steps for cell in slide.log.moved(slide.direction, step).cells}

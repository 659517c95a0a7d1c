"""What the first move of a winning line is good for: the first use that the rest of the line makes of it."""

from enum import Enum, auto
from typing import NamedTuple

from solver.logs.rules import Slide


class Purpose(Enum):
    """What a push is good for. `words.py` has the sentences of each."""

    # It takes a mine.
    LAST_MINE = auto()
    MINE_IN_THE_WAY = auto()
    SPARE_MINE = auto()
    LAST_WAVE = auto()
    WAVE_ONTO_MINE = auto()
    WAVE_MOVES_LOG = auto()
    # It leaves a place.
    CLEARS_WAY = auto()
    DODGES_WAVE = auto()
    # It prepares the log's own next slide.
    AWAITS_WAVE = auto()
    AWAITS_WAVE_ONTO_MINE = auto()
    REACHES_CURRENT = auto()
    LINES_UP = auto()
    SLIDES_ON = auto()
    # It stops another log. All but the first also say what that log gains.
    STOP = auto()
    STOP_IN_TURN = auto()
    STOP_FOR_A_STOP = auto()
    STOP_FOR_A_WAVE = auto()
    STOP_FOR_A_CURRENT = auto()
    STOP_FOR_A_MINE = auto()
    STOP_FOR_A_SLIDE = auto()


class Reason(NamedTuple):
    push: Slide
    purpose: Purpose
    then: Slide
    """The slide that gains by the push, or the push itself if none does."""
    sequel: Slide | None = None
    """The next slide that moves, or stops against, the log which the pushed one has stopped."""
    waits: bool = False
    """Whether other logs move before the pushed one slides on."""


def reason_for(line: list[Slide], *, with_sequel: bool) -> Reason:
    push, *rest = line
    return _why_capture(push, rest) if push.mines else _why_prepare(push, every_slide(rest), with_sequel)


def every_slide(line: list[Slide]) -> list[Slide]:
    """Return each push of the line, followed by the slides of the logs that its waves throw."""
    return [each for slide in line for each in slide.chain]


def _why_capture(push: Slide, rest: list[Slide]) -> Reason:
    thrown = push.chain[1:]
    if not rest:
        return Reason(push, Purpose.LAST_WAVE if thrown else Purpose.LAST_MINE, push)
    if thrown:
        return Reason(push, Purpose.WAVE_ONTO_MINE if thrown[0].mines else Purpose.WAVE_MOVES_LOG, thrown[0])
    if rest[0].swept & {*push.log.cells, *push.mines}:
        return Reason(push, Purpose.MINE_IN_THE_WAY, rest[0])
    return Reason(push, Purpose.SPARE_MINE, push)


def _why_prepare(push: Slide, rest: list[Slide], with_sequel: bool) -> Reason:
    """Find the first thing that the push is good for, up to the same log's next slide."""
    label = push.log.label
    own = next(index for index, later in enumerate(rest) if later.log.label == label)
    for index, later in enumerate(rest[:own]):
        if later.stopper and later.stopper.label == label:
            return (
                _why_stop(push, later, rest[index + 1 :])
                if with_sequel
                else Reason(push, Purpose.STOP, later)
            )
        if later.swept.intersection(push.log.cells):
            return Reason(push, Purpose.CLEARS_WAY, later)
        if any(wave.struck != push.end and {*wave.cells} & {*push.log.cells} for wave in later.waves):
            return Reason(push, Purpose.DODGES_WAVE, later)
    then = rest[own]
    if then.thrown:
        return Reason(push, Purpose.AWAITS_WAVE_ONTO_MINE if then.mines else Purpose.AWAITS_WAVE, then)
    if then.mines:
        return Reason(push, Purpose.REACHES_CURRENT if then.turns else Purpose.LINES_UP, then)
    return Reason(push, Purpose.SLIDES_ON, then, waits=own > 0)


def _why_stop(push: Slide, stopped: Slide, rest: list[Slide]) -> Reason:
    label = stopped.log.label
    sequel = next(
        slide for slide in rest if label in (slide.log.label, slide.stopper and slide.stopper.label)
    )
    if sequel.log.label == push.log.label:
        purpose = Purpose.STOP_IN_TURN
    elif sequel.log.label != label:
        purpose = Purpose.STOP_FOR_A_STOP
    elif sequel.thrown:
        purpose = Purpose.STOP_FOR_A_WAVE
    elif sequel.mines:
        purpose = Purpose.STOP_FOR_A_CURRENT if sequel.turns else Purpose.STOP_FOR_A_MINE
    else:
        purpose = Purpose.STOP_FOR_A_SLIDE
    return Reason(push, purpose, stopped, sequel)

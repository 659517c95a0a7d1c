"""Pick the campaign: for each chapter, the etudes whose solutions best show its idea."""

import json
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from levels.catalogue import DATA, Level
from levels.logs import from_code
from solver.errors import GaveUp
from solver.grid import Direction
from solver.logs.rules import Position, Slide
from solver.logs.search import Analysis, analyse, slides

NUMBER_5 = "11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55"
TUTORIALS = {
    "------ 11--x- ------ --x--- ------ ------ --2--- --2---": "Drag a log towards a mine.",
    "------ -11--- ------ ------ -x---- ---2-x ---2-- ------": (
        "Logs slide broadside too, and there are no walls to catch them."
    ),
    "------ ------ 11---2 -----2 ------ ---x-- -----x ------": (
        "A log stops against another, and from there it can reach a mine."
    ),
}

_SIDEWAYS = (Direction.LEFT, Direction.RIGHT)
_CHAPTER_LENGTH = 10
_CANDIDATES = 60
"""Etudes looked at for each place in a chapter."""


class Study(NamedTuple):
    analysis: Analysis
    line: list[Slide]

    @property
    def turns(self) -> list[Position]:
        """The position before each move of the line."""
        return [self.analysis.start, *(slide.after for slide in self.line[:-1])]

    @property
    def preparing(self) -> int:
        return sum(not slide.mines for slide in self.line)


def direct_pushes(study: Study) -> float:
    """Every move captures, lengthwise and broadside, in as many directions as possible."""
    broadside = {slide.log.upright == (slide.direction in _SIDEWAYS) for slide in study.line}
    return 0 if study.preparing or len(broadside) < 2 else len({slide.direction for slide in study.line})


def stops(study: Study) -> float:
    """The share of the moves that stop against a log just before the same log captures."""
    pairs = pairwise(study.line)
    count = sum(
        bool(stop.stopper and then.mines) and stop.log.label == then.log.label for stop, then in pairs
    )
    return count / len(study.line)


def early_captures(study: Study) -> float:
    """Captures of the solution that are on offer at the start, where they lose. Less is prepared first."""
    needed = {(slide.log.label, slide.mines) for slide in study.line if slide.mines}
    early = sum(
        (slide.log.label, slide.mines) in needed and study.analysis.distance(slide.after) is None
        for slide in slides(study.analysis.start)
    )
    return early / (1 + study.preparing)


def double_mines(study: Study) -> float:
    """Pushes that would take two mines, for each turn. One must be there from the start."""
    traps = [sum(len(slide.mines) > 1 for slide in slides(turn)) for turn in study.turns]
    return sum(traps) / len(traps) if traps[0] else 0


def leapfrogs(study: Study) -> float:
    """The share of the moves that stop against the log that has only just stopped."""
    pairs = pairwise(study.line)
    count = sum(then.stopper is not None and then.stopper.label == stop.log.label for stop, then in pairs)
    return count / len(study.line)


def length(study: Study) -> float:
    return len(study.line)


class _Plan(NamedTuple):
    title: str
    idea: str
    shows: Callable[[Study], float]
    """How clearly an etude shows the idea; 0 if not at all."""
    scores: tuple[float, float]
    given: tuple[str, ...] = ()


_PLANS = (
    _Plan("First Pushes", "Push each log onto a mine of its own.", direct_pushes, (0, 3.5), tuple(TUTORIALS)),
    _Plan("Full Stop", "Stop one log against another to line it up.", stops, (1.5, 6), (NUMBER_5,)),
    _Plan("Right Order", "A log may have work to do before it meets its mine.", early_captures, (5, 10)),
    _Plan("Double Trouble", "A log that takes two mines leaves another without one.", double_mines, (9, 15)),
    _Plan("Leapfrog", "Logs travel far by taking turns as the stop.", leapfrogs, (14, 25)),
    _Plan("Long Haul", "Plan many moves ahead, with all that you have learned.", length, (24, 46)),
)


def study(level: Level) -> Study:
    analysis = analyse(from_code(level.code))
    line = analysis.line(analysis.start)
    assert line, "the catalogue holds only etudes that can be won"
    return Study(analysis, line)


def write_campaign(levels: Sequence[Level], scores: Sequence[float]) -> None:
    numbers = {level.code: level.number for level in levels}
    used = {numbers[code] for plan in _PLANS for code in plan.given}
    tables = []
    for plan in _PLANS:
        picked = []
        for low, high in pairwise(np.linspace(*plan.scores, _CHAPTER_LENGTH - len(plan.given) + 1)):
            band = [level for level, score in zip(levels, scores, strict=True) if low <= score < high]
            picked.append(_clearest([level for level in band if level.number not in used], plan).number)
        used.update(picked)
        lessons = [TUTORIALS[code] for code in plan.given if code in TUTORIALS]
        given = [numbers[code] for code in plan.given]
        order = given + picked if lessons else sorted(given + picked, key=lambda number: scores[number - 1])
        table = {"title": plan.title, "idea": plan.idea, "levels": order, "lessons": lessons}
        # JSON writes strings and lists just as TOML reads them.
        lines = (f"{key} = {json.dumps(value)}\n" for key, value in table.items() if value)
        tables.append("[[chapter]]\n" + "".join(lines))
    (DATA / "logs-campaign.toml").write_text("\n".join(tables), "utf-8", newline="\n")


def _clearest(band: list[Level], plan: _Plan) -> Level:
    candidates = band[:: max(1, len(band) // _CANDIDATES)]
    clarity = {level: plan.shows(study(level)) for level in candidates}
    if not any(clarity.values()):
        raise GaveUp(f"No etude fits a place in the chapter {plan.title}. Try another seed.")
    return max(clarity, key=clarity.__getitem__)

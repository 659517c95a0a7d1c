"""Bring the figures of the composed campaign up to date. It does not choose the etudes."""

import json
from collections.abc import Sequence
from itertools import count

from levels.catalogue import DATA, Level, campaign, catalogue, levels_by_code, retired
from levels.logs import from_code
from levels.rebuild.logs_traits import (
    Study,
    direct_pushes,
    double_mines,
    early_captures,
    leapfrogs,
    length,
    stops,
)
from solver.logs.grade import grade, grade_of

# `Study` and the traits were released as names of this module.
__all__ = [
    "NUMBER_5",
    "TUTORIALS",
    "Study",
    "direct_pushes",
    "double_mines",
    "early_captures",
    "leapfrogs",
    "length",
    "stops",
    "study",
    "write_campaign",
]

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


def study(level: Level) -> Study:
    return Study.of(from_code(level.code))


def write_campaign(levels: Sequence[Level] = (), scores: Sequence[float] = ()) -> None:
    """Write each etude's figures afresh. The scores of `levels` need not be worked out again."""
    grades = {level.code: grade_of(score) for level, score in zip(levels, scores, strict=True)}
    tables = [f"retired = {json.dumps(retired('logs'), indent=4)}\n"]
    listed, spare_numbers = levels_by_code("logs"), count(len(catalogue("logs")) + 1)
    for chapter in campaign("logs"):
        tables.append(_table("chapter", title=chapter.title, idea=chapter.idea, lessons=chapter.lessons))
        for level, idea in zip(chapter.levels, chapter.ideas, strict=True):
            start = from_code(level.code)
            figures = {
                "number": listed[level.code].number if level.code in listed else next(spare_numbers),
                "size": f"{start.width}x{start.height}",
                "par": len(study(level).line),
                "difficulty": grades.get(level.code) or grade(start),
            }
            tables.append(_table("chapter.levels", name=level.name, idea=idea, code=level.code, **figures))
    (DATA / "logs-campaign.toml").write_text("\n".join(tables), "utf-8", newline="\n")


def _table(header: str, **values: object) -> str:
    # JSON writes strings, numbers and lists just as TOML reads them.
    lines = (f"{key} = {json.dumps(value)}\n" for key, value in values.items() if value)
    return f"[[{header}]]\n" + "".join(lines)

"""The shipped puzzles: for each kind, a numbered catalogue and a campaign picked from it."""

import math
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solver.difficulty import Difficulty

DATA = Path(__file__).parent / "data"
_HEADER = "difficulty\tsize\tpar\tname\tcode"


class Level(NamedTuple):
    number: int
    """From 1: its place in the catalogue."""
    difficulty: Difficulty
    size: str
    """Such as `6x8`, or empty for a kind without boards."""
    par: int | None
    name: str
    """Empty for a level known only by its number."""
    code: str

    @property
    def cells(self) -> int:
        return math.prod(map(int, self.size.split("x"))) if self.size else 0


@dataclass(frozen=True)
class Chapter:
    title: str
    idea: str
    levels: tuple[Level, ...]
    lessons: tuple[str, ...]
    """One sentence for each of the chapter's first levels, which a pointer demonstrates."""


@cache
def catalogue(kind: str) -> tuple[Level, ...]:
    grades = {grade.value: grade for grade in Difficulty}
    rows = (line.split("\t") for line in (DATA / f"{kind}.tsv").read_text("utf-8").splitlines()[1:])
    return tuple(
        Level(number, grades[grade], size, int(par) if par else None, name, code)
        for number, (grade, size, par, name, code) in enumerate(rows, 1)
    )


def write_catalogue(kind: str, levels: Iterable[Level]) -> None:
    rows = (
        f"{level.difficulty}\t{level.size}\t{level.par or ''}\t{level.name}\t{level.code}" for level in levels
    )
    (DATA / f"{kind}.tsv").write_text("\n".join((_HEADER, *rows, "")), "utf-8", newline="\n")


@cache
def campaign(kind: str) -> tuple[Chapter, ...]:
    levels = catalogue(kind)
    chapters = tomllib.loads((DATA / f"{kind}-campaign.toml").read_text("utf-8"))["chapter"]
    return tuple(
        Chapter(
            chapter["title"],
            chapter["idea"],
            tuple(levels[number - 1] for number in chapter["levels"]),
            tuple(chapter.get("lessons", ())),
        )
        for chapter in chapters
    )

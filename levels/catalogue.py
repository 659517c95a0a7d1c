"""The shipped puzzles: for each kind, a numbered catalogue and a campaign."""

import math
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solver.difficulty import Difficulty
from solver.messages import Message, Wording

DATA = Path(__file__).parent / "data"
NAME_CONTEXT = "name of a level or a chapter"
_HEADER = "difficulty\tsize\tpar\tname\tcode"


class Level(NamedTuple):
    """One shipped puzzle."""

    number: int
    """Its place in the catalogue, from 1. Levels that only the campaign has are numbered on from the end."""
    difficulty: Difficulty
    size: str
    """The size, such as `6x8`. It is empty for a kind without boards."""
    par: int | None
    name: str
    """The name, which is empty for a level known only by its number."""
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
    ideas: tuple[str, ...] = ()
    """One sentence for each level of a composed chapter, which gives its solution away."""


@cache
def catalogue(kind: str) -> tuple[Level, ...]:
    """Read the levels of `KIND.tsv`. A pool, such as `logs-rush`, counts as a kind here."""
    grades = {grade.value: grade for grade in Difficulty}
    rows = (line.split("\t") for line in (DATA / f"{kind}.tsv").read_text("utf-8").splitlines()[1:])
    return tuple(
        Level(number, grades[grade], size, int(par) if par else None, name and _name(name), code)
        for number, (grade, size, par, name, code) in enumerate(rows, 1)
    )


def write_catalogue(kind: str, levels: Iterable[Level]) -> None:
    rows = (
        f"{level.difficulty}\t{level.size}\t{level.par or ''}\t{level.name}\t{level.code}" for level in levels
    )
    (DATA / f"{kind}.tsv").write_text("\n".join((_HEADER, *rows, "")), "utf-8", newline="\n")


@cache
def levels_by_code(kind: str) -> dict[str, Level]:
    """Return the levels of the catalogue, without those that only the campaign has."""
    return {level.code: level for level in catalogue(kind)}


@cache
def campaign(kind: str) -> tuple[Chapter, ...]:
    """Read the chapters, whose file gives a level by its number or, if it was composed, in full."""

    def level(entry: int | dict[str, Any]) -> Level:
        if isinstance(entry, int):
            return catalogue(kind)[entry - 1]
        grade = Difficulty(entry["difficulty"])
        return Level(entry["number"], grade, entry["size"], entry["par"], _name(entry["name"]), entry["code"])

    return tuple(
        Chapter(
            _name(chapter["title"]),
            _sentence(chapter["idea"]),
            tuple(map(level, chapter["levels"])),
            tuple(map(_sentence, chapter.get("lessons", ()))),
            tuple(_sentence(entry["idea"]) for entry in chapter["levels"] if isinstance(entry, dict)),
        )
        for chapter in _campaign_file(kind)["chapter"]
    )


def retired(kind: str) -> tuple[str, ...]:
    """Return the codes of the levels that have left the campaign. Their stars still count."""
    return tuple(_campaign_file(kind).get("retired", ()))


@cache
def _campaign_file(kind: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{kind}-campaign.toml").read_text("utf-8"))


def _name(text: str) -> str:
    return Message(Wording(text, context=NAME_CONTEXT), {})


def _sentence(text: str) -> str:
    return Message(Wording(text), {})

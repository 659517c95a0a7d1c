"""The etudes with every piece, for Rush and for the daily: `python -m levels.rebuild.logs_pools`.

A rebuild changes the daily of every date, so it is for a new set of pools and not for a fix.
"""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from levels.catalogue import Level, write_catalogue
from levels.logs import from_code, to_code
from levels.rebuild.logs_candidates import trimmed
from solver.difficulty import Difficulty
from solver.logs.breed import Breeder
from solver.logs.evolve import graded
from solver.logs.generate import needs_every_sort
from solver.logs.grade import grade
from solver.logs.layouts import to_layout, to_position
from solver.logs.rules import Position
from solver.logs.search import analyse
from solver.logs.variety import Variety

EASY, MEDIUM, HARD, EXPERT = Difficulty
_SIZE = 6, 6
_LINEAGES, _CHILDREN = 48, 4
_MIRRORED, _TRANSPOSED = str.maketrans("ew", "we"), str.maketrans("nwse", "wnes")


class _Mix(NamedTuple):
    """An order of etudes to breed. Idle pieces are taken away afterwards, but never the last of a sort."""

    logs: int
    difficulty: Difficulty
    rocks: int = 0
    reeds: int = 0
    currents: int = 0
    big_mines: int = 0


_RUSH = (
    *(_Mix(logs, EASY, currents=currents) for logs, currents in ((2, 1), (2, 3), (3, 2))),
    *(_Mix(logs, EASY, big_mines=logs // 2) for logs in (3, 4)),
    *(_Mix(logs, EASY, rocks=2) for logs in (2, 3)),
    *(_Mix(logs, EASY, reeds=1) for logs in (2, 3)),
    _Mix(3, EASY, currents=2, big_mines=1),
    _Mix(2, EASY, rocks=2, currents=2),
    _Mix(2, EASY, reeds=2, currents=2),
    _Mix(3, EASY, rocks=2, big_mines=2),
    _Mix(3, EASY, reeds=2, big_mines=2),
    _Mix(3, MEDIUM, rocks=1, currents=2, big_mines=1),
    _Mix(3, MEDIUM, reeds=1, currents=2, big_mines=1),
)
_RUSH_OF_EACH = 80
_RUSH_LONGEST_PAR = 8
"""The longest par of an etude that is quick enough for a Rush."""
_WEEK = (
    _Mix(3, EASY, currents=2),
    _Mix(3, EASY, rocks=1, big_mines=1),
    _Mix(3, MEDIUM, reeds=2),
    _Mix(4, MEDIUM, currents=2, big_mines=2),
    _Mix(3, HARD, rocks=2, currents=2),
    _Mix(4, HARD, reeds=1, big_mines=2),
    _Mix(3, EXPERT, rocks=2, reeds=1, currents=2),
)
"""The mix of each day's etude, from Monday."""
_WEEKS = 261
"""The number of weeks in five years."""


def rebuild_rush() -> None:
    random, variety = np.random.default_rng(1), Variety()

    def quick(mix: _Mix) -> Iterator[Level]:
        for level in _fresh(mix, random, variety):
            if level.par and level.par <= _RUSH_LONGEST_PAR and _turns_well(level.code):
                yield level

    write_catalogue(
        "logs-rush", [level for mix in tqdm(_RUSH) for level in islice(quick(mix), _RUSH_OF_EACH)]
    )


def rebuild_dailies() -> None:
    random, variety = np.random.default_rng(2), Variety()
    days = [list(islice(tqdm(_fresh(mix, random, variety), total=_WEEKS), _WEEKS)) for mix in _WEEK]
    write_catalogue("logs-daily", chain.from_iterable(zip(*days, strict=True)))


def _fresh(mix: _Mix, random: np.random.Generator, variety: Variety) -> Iterator[Level]:
    """Yield etudes of the mix without end, each of its grade and in need of every sort of piece."""
    logs, difficulty, rocks, reeds, currents, big = mix
    breeder = Breeder(*_SIZE, logs, random, rocks=rocks, reeds=reeds, currents=currents, big_mines=big)
    for layout in chain.from_iterable(graded(breeder, difficulty, _LINEAGES, _CHILDREN)):
        bred = to_position(layout, *_SIZE)
        if not needs_every_sort(bred) or grade(start := trimmed(bred)) is not difficulty:
            continue
        if _sorts(start) == _sorts(bred) and needs_every_sort(start) and variety.admit(to_layout(start)):
            yield Level(0, difficulty, "{}x{}".format(*_SIZE), analyse(start).par, "", to_code(start))


def _sorts(position: Position) -> set[object]:
    return {piece.sort for piece in position.pieces.values()}


def _turns_well(code: str) -> bool:
    """Tell whether the par is the same however Rush turns it: turning changes the order of the waves."""
    rows, pars = code.split(), set()
    for _ in range(4):
        mirrored = [row[::-1].translate(_MIRRORED) for row in rows]
        rows = ["".join(column).translate(_TRANSPOSED) for column in zip(*mirrored, strict=True)]
        pars |= {analyse(from_code(" ".join(view))).par for view in (mirrored, rows)}
    return len(pars) == 1


if __name__ == "__main__":
    rebuild_rush()
    rebuild_dailies()

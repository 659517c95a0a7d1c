"""The Hashi for Rush and for the daily: `python -m levels.rebuild.hashi_pools`.

They are shipped, because a generator's floating point could give other puzzles on another machine.
A rebuild changes the daily of every date, so it is for a new set of pools and not for a fix.
"""

from collections.abc import Iterator
from itertools import count, islice

from levels.catalogue import Level, catalogue, write_catalogue
from levels.hashi import from_code, to_code
from levels.rebuild.hashi import shape_of
from solver.difficulty import Difficulty
from solver.hashi.generate import generate

EASY, MEDIUM, HARD, EXPERT = Difficulty
RUSH = ((5, EASY, 500), (6, EASY, 500), (7, EASY, 500), (7, MEDIUM, 400), (8, MEDIUM, 300), (9, MEDIUM, 300))
"""The side, grade and number of the puzzles for Rush, from the quickest to the slowest."""
WEEK = ((7, EASY), (9, EASY), (9, MEDIUM), (11, MEDIUM), (11, HARD), (13, HARD), (13, EXPERT))
"""The side and grade of each day's puzzle, from Monday."""
WEEKS = 261
"""The number of weeks in five years."""


def rebuild() -> None:
    seen = {shape_of(from_code(level.code).puzzle) for level in catalogue("hashi")}
    seeds = count(1_000_000)

    def fresh(side: int, grade: Difficulty) -> Iterator[Level]:
        for seed in seeds:
            puzzle = generate(side, side, grade, seed, bred=False)
            if (shape := shape_of(puzzle)) not in seen:
                seen.add(shape)
                yield Level(0, grade, f"{side}x{side}", None, "", to_code(puzzle))

    write_catalogue(
        "hashi-rush", [level for side, grade, number in RUSH for level in islice(fresh(side, grade), number)]
    )
    write_catalogue("hashi-daily", [next(fresh(*day)) for _ in range(WEEKS) for day in WEEK])


if __name__ == "__main__":
    rebuild()

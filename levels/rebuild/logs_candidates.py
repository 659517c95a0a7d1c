"""`python -m levels.rebuild.logs_candidates`: list etudes worth a look when composing the campaign."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from levels.logs import to_code
from levels.rebuild.logs_traits import SURPRISES, Study
from solver.logs.breed import Breeder
from solver.logs.evolve import lengthened
from solver.logs.layouts import to_layout, to_position
from solver.logs.rules import MAX_LOG_LENGTH, MAX_LOGS, MAX_SIDE, Position
from solver.logs.search import analyse, idle_ground
from solver.logs.variety import Variety

_CHILDREN = 8
"""The number of variations that each lineage tries in a generation."""
_FULLEST = 2 / 3
"""The largest share of a board that pieces may cover."""


def candidates(breeder: Breeder, side: int, pars: range, lineages: int, generations: int) -> Iterator[Study]:
    """Yield etudes in which every piece has a part: at most one a lineage, lengthened to a random par."""
    aims, variety = breeder.random.choice(pars, lineages), Variety()
    for layouts, par in islice(lengthened(breeder, breeder.scatter(lineages), _CHILDREN), generations):
        for row in np.flatnonzero(par >= aims):
            aims[row] = np.iinfo(aims.dtype).max
            position = trimmed(to_position(layouts[row], side, side))
            if variety.admit(to_layout(position)) and not _has_bystander(study := Study.of(position)):
                yield study


def trimmed(position: Position) -> Position:
    """Remove idle rocks, reeds and currents, one at a time, until each that is left changes the par."""
    while (cell := next(idle_ground(position), None)) is not None:
        position = position.without_pieces([cell])
    return position


def _has_bystander(study: Study) -> bool:
    """Tell whether a log and its mine add only their own capture to the solution."""
    start = study.analysis.start
    remainders = (
        replace(
            start, logs=tuple(log for log in start.logs if log != slide.log), mines=start.mines - slide.mines
        )
        for slide in study.line
        if slide.mines and slide.log in start.logs and len(slide.chain) == 1
    )
    return any(analyse(rest).par == len(study.line) - 1 for rest in remainders)


def _described(study: Study) -> tuple[float, str]:
    """Return how surprising an etude is, and its line of the listing."""
    shown = {trait: amount for trait in SURPRISES if (amount := trait(study))}
    traits = ", ".join(f"{trait.__name__} {amount:.2g}" for trait, amount in shown.items())
    moves = " ".join(str(slide.move) for slide in study.line)
    surprise = sum(SURPRISES[trait] * amount for trait, amount in shown.items())
    return surprise, f"{to_code(study.analysis.start)}\t{len(study.line)}\t{moves}\t{traits}"


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m levels.rebuild.logs_candidates",
        description="List code, par, solution and traits of fresh etudes, the most surprising first.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--side", type=int, default=6, choices=range(5, MAX_SIDE + 1), help="of the square board")
    add("--logs", type=int, default=3, choices=range(1, MAX_LOGS + 1), help="and as many mines")
    add("--rocks", type=int, default=0, choices=range(6), help="at most")
    add("--reeds", type=int, default=0, choices=range(6), help="at most")
    add("--currents", type=int, default=0, choices=range(9), help="at most")
    add("--big-mines", type=int, default=0, choices=range(MAX_LOGS + 1), help="among the mines")
    add("--lengths", type=int, default=[2], nargs="+", choices=range(1, MAX_LOG_LENGTH + 1), help="of logs")
    add("--par", type=int, default=[5, 10], nargs=2, metavar=("LEAST", "MOST"), help="to aim at")
    add("--lineages", type=int, default=200, help="each gives at most one etude")
    add("--generations", type=int, default=40, help="after which the search ends")
    add("--seed", type=int, default=1, help="the same seed gives the same etudes")
    given = parser.parse_args(argv)
    least, most = given.par
    if not 0 < least <= most or min(given.lineages, given.generations) < 1 or given.seed < 0:
        parser.error("the numbers must be positive, and the least par must come first")
    side = given.side
    cells = given.logs * (max(given.lengths) + 1) + given.rocks + given.reeds + given.currents
    if cells > side * side * _FULLEST:
        parser.error("so many pieces need a larger board")
    if given.big_mines > given.logs:
        parser.error("there are only as many mines as logs")
    pieces = {name: getattr(given, name) for name in ("rocks", "reeds", "currents", "big_mines", "lengths")}
    breeder = Breeder(side, side, given.logs, np.random.default_rng(given.seed), **pieces)
    found = candidates(breeder, side, range(least, most + 1), given.lineages, given.generations)
    for _, line in sorted(map(_described, found), reverse=True):
        print(line)


if __name__ == "__main__":
    main()

"""A fresh etude of a chosen size, numbers of pieces and grade."""

from itertools import islice

import numpy as np

from solver.difficulty import Difficulty
from solver.errors import BadInput, GaveUp
from solver.logs.breed import Breeder
from solver.logs.evolve import graded, highest_aim
from solver.logs.grade import LEAST_SCORE
from solver.logs.graph import explore
from solver.logs.layouts import to_layout, to_position
from solver.logs.pieces import Piece, Sort
from solver.logs.rules import MAX_LOGS, Position
from solver.messages import say, side_by_side
from solver.phrases import listed

SIZES = ((6, 8), (8, 8))
LOG_COUNTS = range(2, MAX_LOGS + 1)
GROUND_COUNTS = range(5)
"""The numbers in which each sort of piece but plain mines is generated."""
_LINEAGES = {2: 8, 3: 8, 4: 8, 5: 3, 6: 2}
"""The number of lineages, by that of logs. With many logs, each child is slow to search."""
_CHILDREN = 24
"""The children of each lineage in one generation."""
_GENERATIONS = 1_000
"""The generations after which the generator gives up."""
_BARE_LIMIT = 50_000
"""The most positions of a find without one of its sorts of piece. One that has more is passed over."""
_OUT_OF_RANGE = {
    "logs": say("Etudes are generated with {least} to {most} logs, not {number}."),
    "rocks": say("Etudes are generated with {least} to {most} rocks, not {number}."),
    "reeds": say("Etudes are generated with {least} to {most} reeds, not {number}."),
    "currents": say("Etudes are generated with {least} to {most} currents, not {number}."),
    "big mines": say("Etudes are generated with {least} to {most} big mines, not {number}."),
}


def grades(
    width: int, height: int, logs: int, rocks: int = 0, reeds: int = 0, currents: int = 0, big_mines: int = 0
) -> tuple[Difficulty, ...]:
    """Return the grades that `generate` offers, easiest first. There are none for other boards or counts."""
    counts_fit = {rocks, reeds, currents, big_mines} <= {*GROUND_COUNTS} and big_mines <= logs
    if (width, height) not in SIZES or logs not in LOG_COUNTS or not counts_fit:
        return ()
    highest = highest_aim(logs, rocks + reeds, currents, big_mines)
    return tuple(grade for grade, least in LEAST_SCORE.items() if least < highest)


def generate(
    width: int,
    height: int,
    logs: int,
    difficulty: Difficulty,
    seed: int,
    *,
    rocks: int = 0,
    reeds: int = 0,
    currents: int = 0,
    big_mines: int = 0,
) -> Position:
    """Find an etude that needs a preparing move, and each sort of piece. Equal arguments give the same."""
    counts = {"rocks": rocks, "reeds": reeds, "currents": currents, "big mines": big_mines}
    _check_offered(width, height, logs, counts, difficulty)
    random = np.random.default_rng([abs(seed), seed < 0])
    breeder = Breeder(
        width, height, logs, random, rocks=rocks, reeds=reeds, currents=currents, big_mines=big_mines
    )
    for finds in islice(graded(breeder, difficulty, _LINEAGES[logs], _CHILDREN), _GENERATIONS):
        for layout in finds:
            if needs_every_sort(position := to_position(layout, width, height)):
                return position
    raise GaveUp(
        say(
            "The search found no {grade} etude with {logs} logs. Try another seed.",
            grade=difficulty.word,
            logs=logs,
        )
    )


def needs_every_sort(position: Position) -> bool:
    """Say whether the par would change without each sort of piece that it has. Big mines become plain."""
    plain_mines = dict.fromkeys(position.mines, Piece.MINE)
    barer = {
        position.with_pieces(
            plain_mines | {cell: each for cell, each in position.pieces.items() if each.sort is not sort}
        )
        for sort in Sort
    } - {position}
    if not barer:
        return True
    whole, *rest = (explore(to_layout(each)[None], _BARE_LIMIT) for each in (position, *barer))
    return all(graph.complete[0] and graph.distances[0] != whole.distances[0] for graph in rest)


def _check_offered(
    width: int, height: int, logs: int, counts: dict[str, int], difficulty: Difficulty
) -> None:
    if (width, height) not in SIZES:
        sizes = listed((f"{columns}x{rows}" for columns, rows in SIZES), "and")
        raise BadInput(
            say(
                "Etudes are not generated on {width}x{height}. The sizes are {sizes}.",
                width=width,
                height=height,
                sizes=sizes,
            )
        )
    for pieces, count in {"logs": logs, **counts}.items():
        if count not in (allowed := GROUND_COUNTS if pieces in counts else LOG_COUNTS):
            raise BadInput(_OUT_OF_RANGE[pieces].of(least=allowed[0], most=allowed[-1], number=count))
    if counts["big mines"] > logs:
        raise BadInput(
            say("An etude with {logs} logs has {logs} mines, so at most that many can be big.", logs=logs)
        )
    if not (offered := grades(width, height, logs, *counts.values())):
        raise BadInput(
            say("Etudes with {logs} logs and a big mine are generated only with rocks or reeds.", logs=logs)
        )
    if difficulty not in offered:
        if counts["rocks"] or counts["reeds"]:
            refusal = say("No {grade} etudes are generated with {logs} logs and so few rocks and reeds.")
        else:
            refusal = say("No {grade} etudes are generated with {logs} logs.")
        choice = say("Choose from: {grades}.", grades=side_by_side((grade.word for grade in offered), ", "))
        raise BadInput(side_by_side([refusal.of(grade=difficulty.word, logs=logs), choice]))

"""What each command does. Each returns its exit status."""

import json
import random
import sys
import tomllib
from argparse import Namespace
from collections.abc import Callable, Iterable
from importlib import metadata
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from game.cli.puzzles import positions
from game.cli.status import Status, complain, emit
from game.kind import Order, Report
from game.registry import KINDS, kind_of
from levels import hashi, logs
from levels.catalogue import catalogue
from solver.difficulty import Difficulty
from solver.errors import BadInput, GaveUp

T = TypeVar("T")

WRITERS: dict[str, dict[str, Callable[[Any], str]]] = {"hashi": hashi.WRITERS, "logs": {"grid": logs.to_grid}}


def play(arguments: Namespace) -> int:
    position = None
    if arguments.puzzle is not None:
        position, *more = islice(positions(arguments.puzzle), 2)
        if more:
            complain("There are several puzzles here. Playing the first.")

    from game.launch import play

    return play(position, windowed=arguments.windowed, size=arguments.size, mute=arguments.mute)


def solve(arguments: Namespace) -> int:
    status = Status.DONE
    puzzles = chain.from_iterable(map(positions, arguments.puzzles))
    for number, position in enumerate(_with_progress(puzzles, None), 1):
        kind = kind_of(position)
        try:
            report = kind.report(position, explain=arguments.explain, max_solutions=arguments.max_solutions)
            status = max(status, Status.DONE if report.fields["solvable"] else Status.NO_SOLUTION)
        except GaveUp as error:
            complain(f"Puzzle {number}: {error}")
            # It keeps its place in the output, so that answers and puzzles still pair up.
            report = Report(
                {"kind": kind.name, "solvable": None, "error": str(error)}, f"{kind.title}: undecided"
            )
            status = Status.GAVE_UP
        emit(json.dumps(report.fields) if arguments.json else "\n" * (number > 1) + report.text)
    return status


def generate(arguments: Namespace) -> int:
    kind = KINDS[arguments.kind]
    generator = kind.generator
    assert generator is not None
    difficulty = generator.default.difficulty
    if arguments.difficulty:
        difficulty = Difficulty(arguments.difficulty)
    elif (offered := generator.grades(arguments.size, arguments.pieces)) and difficulty not in offered:
        difficulty = offered[0]
    order = Order(arguments.size, arguments.pieces, difficulty)
    # As text, because Random takes an integer's absolute value.
    seeds = random.Random(None if arguments.seed is None else str(arguments.seed))
    for _ in _with_progress(range(arguments.count), arguments.count):
        emit(kind.to_code(generator.generate(order, seeds.getrandbits(63))))
    return Status.DONE


def convert(arguments: Namespace) -> int:
    for index, position in enumerate(positions(arguments.puzzle)):
        kind = kind_of(position)
        write = WRITERS.get(kind.name, {}).get(arguments.to)
        if write is None:
            raise BadInput(f"The {arguments.to} format cannot hold a {kind.title} puzzle.")
        text = write(position)
        has_rows = text.endswith("\n")
        emit("\n" * (has_rows and index > 0) + text.removesuffix("\n"))
    return Status.DONE


def levels(arguments: Namespace) -> int:
    emit("\n".join(level.code for level in catalogue(arguments.kind)))
    return Status.DONE


def version(_: Namespace) -> int:
    # A checkout is not installed, and so has no metadata.
    project = Path(__file__).parents[2] / "pyproject.toml"
    found = tomllib.loads(project.read_text("utf-8")).get("project", {}) if project.is_file() else {}
    emit(f"millpond {found['version'] if found.get('name') == 'millpond' else metadata.version('millpond')}")
    return Status.DONE


def _with_progress(items: Iterable[T], total: int | None) -> Iterable[T]:
    """Results that scroll past in the terminal are their own progress bar."""
    if sys.stdout.isatty() or not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, total=total, unit=" puzzles", delay=1, leave=False)

"""The commands. Each holds its arguments, and `run` returns its exit status."""

import gc
import json
import random
import sys
import tomllib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any, Protocol, TypeVar

from game.background import files
from game.cli.puzzles import is_read_from, puzzles_in
from game.cli.reports.registry import REPORTERS
from game.cli.reports.report import Report
from game.cli.status import Status, complain, emit
from game.kinds.registry import KINDS, kind_of
from game.model.chosen import campaign_levels
from game.model.kind import Order, Size
from game.model.language import translated
from game.model.settings import RendererChoice
from game.printing.entries import entry_for
from game.printing.options import Options, Paper
from levels import hashi, logs
from levels.catalogue import catalogue
from solver.difficulty import Difficulty
from solver.errors import BadInput, GaveUp
from solver.hashi.rules import USUAL, Variant
from solver.hashi.rules import Position as HashiPosition
from solver.messages import say

T = TypeVar("T")

WRITERS: dict[str, dict[str, Callable[[Any], str]]] = {"hashi": hashi.WRITERS, "logs": {"grid": logs.to_grid}}
"""The formats that `convert` can write, by the name of the kind and then of the format."""


class Command(Protocol):
    def run(self) -> int: ...


@dataclass(frozen=True)
class Play:
    puzzle: str | None
    windowed: bool
    size: Size | None
    mute: bool
    renderer: str | None
    variant: Variant
    language: str | None

    def run(self) -> int:
        first = None
        if self.puzzle is not None:
            first, *more = islice(puzzles_in(self.puzzle, self.variant), 2)
            if more:
                complain(say("There are several puzzles here. Playing the first."))

        renderer = RendererChoice(self.renderer) if self.renderer else None
        gc.disable()  # Until the game's loop begins. Loading makes little garbage, and much to search.
        try:
            from game.shell.launch import play  # No other command loads pygame.

            return play(
                first,
                windowed=self.windowed,
                size=self.size,
                mute=self.mute,
                renderer=renderer,
                language=self.language,
            )
        finally:
            gc.enable()


@dataclass(frozen=True)
class Solve:
    puzzles: Sequence[str]
    json: bool
    explain: bool
    max_solutions: int
    variant: Variant
    language: str

    def run(self) -> int:
        status = Status.DONE
        puzzles = chain.from_iterable(puzzles_in(puzzle, self.variant) for puzzle in self.puzzles)
        for number, (position, title) in enumerate(_with_progress(puzzles, None), 1):
            kind = kind_of(position)
            try:
                report = REPORTERS[kind.name](
                    position, explain=self.explain, max_solutions=self.max_solutions
                )
                status = max(status, Status.DONE if report.fields["solvable"] else Status.NO_SOLUTION)
            except GaveUp as error:
                complain(say("Puzzle {number}: {cause}", number=number, cause=str(error)))
                # It keeps its place in the output, so that answers and puzzles still pair up.
                report = Report(
                    {"kind": kind.name, "solvable": None, "error": str(error)},
                    [say("{kind}: undecided", kind=kind.title)],
                )
                status = Status.GAVE_UP
            text = "\n".join(map(translated, [title] * bool(title) + report.lines))
            emit(json.dumps(report.fields) if self.json else "\n" * (number > 1) + text)
        return status


@dataclass(frozen=True)
class Generate:
    kind: str
    size: Size
    pieces: int | None
    extras: tuple[int, ...]
    difficulty: str | None
    count: int
    seed: int | None

    def run(self) -> int:
        kind = KINDS[self.kind]
        generator = kind.generator
        assert generator is not None
        difficulty = generator.default.difficulty
        if self.difficulty:
            difficulty = Difficulty(self.difficulty)
        elif (
            offered := generator.grades(self.size, self.pieces, *self.extras)
        ) and difficulty not in offered:
            difficulty = offered[0]
        order = Order(self.size, self.pieces, difficulty, self.extras)
        # As text, because Random takes an integer's absolute value.
        seeds = random.Random(None if self.seed is None else str(self.seed))
        for _ in _with_progress(range(self.count), self.count):
            emit(kind.to_code(generator.generate(order, seeds.getrandbits(63))))
        return Status.DONE


@dataclass(frozen=True)
class Convert:
    puzzle: str
    to: str
    variant: Variant

    def run(self) -> int:
        for index, (position, _) in enumerate(puzzles_in(self.puzzle, self.variant)):
            kind = kind_of(position)
            write = WRITERS.get(kind.name, {}).get(self.to)
            if write is None:
                raise BadInput(f"The {self.to} format cannot hold a {kind.title} puzzle.")
            text = write(position)
            if self.to == "grid" and isinstance(position, HashiPosition) and position.puzzle.variant != USUAL:
                bridges, no_loops = position.puzzle.variant
                flags = f"--bridges {bridges}{' --no-loops' * no_loops}"
                complain(f"A grid does not state its rules. Read it with {flags}.")
            has_rows = text.endswith("\n")
            emit("\n" * (has_rows and index > 0) + text.removesuffix("\n"))
        return Status.DONE


@dataclass(frozen=True)
class Print:
    puzzles: Sequence[str]
    output: Path
    per_page: int | None
    solutions: bool
    paper: str
    variant: Variant
    language: str

    def run(self) -> int:
        from game.printing.booklet import booklet  # No other command loads reportlab.

        if not self.output.name:
            raise BadInput(say("--output needs the name of a file, such as puzzles.pdf."))
        if any(is_read_from(self.output, puzzle) for puzzle in self.puzzles):
            raise BadInput(
                say(
                    "{output} holds the puzzles, and the PDF would replace it. Give --output another name.",
                    output=self.output,
                )
            )
        puzzles = [each for puzzle in self.puzzles for each in puzzles_in(puzzle, self.variant)]
        entries = [entry_for(*each) for each in _with_progress(puzzles, len(puzzles), prints=False)]
        made = booklet(
            entries, Options(Paper(self.paper), self.per_page, self.solutions, language=self.language)
        )
        files.save(self.output, made.content, overwrite=True)
        for warning in made.warnings:
            complain(warning)
        return Status.DONE


@dataclass(frozen=True)
class Levels:
    kind: str
    campaign: bool

    def run(self) -> int:
        levels = campaign_levels(KINDS[self.kind]) if self.campaign else catalogue(self.kind)
        emit("\n".join(level.code for level in levels))
        return Status.DONE


@dataclass(frozen=True)
class Version:
    def run(self) -> int:
        from importlib import metadata  # It would delay every other command.

        # A checkout is not installed, and so has no metadata.
        project = Path(__file__).parents[2] / "pyproject.toml"
        found = tomllib.loads(project.read_text("utf-8")).get("project", {}) if project.is_file() else {}
        number = found["version"] if found.get("name") == "millpond" else metadata.version("millpond")
        emit(f"millpond {number}")
        return Status.DONE


def _with_progress(items: Iterable[T], total: int | None, *, prints: bool = True) -> Iterable[T]:
    """Show progress in a terminal, unless the command `prints` results that scroll past there."""
    if (prints and sys.stdout.isatty()) or not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    layout = "{desc}: {n}/{total} |{bar}| {remaining}" if total else "{desc}: {n}"
    return tqdm(items, translated(say("Puzzles")), total, bar_format=layout, delay=1, leave=False)

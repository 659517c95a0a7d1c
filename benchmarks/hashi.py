"""Hashi: search beside CP-SAT, mistyped boards, the wait for a hint, and generation beside Bridges."""

import csv
import os
import random
import shutil
import subprocess
import time
from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from statistics import median, quantiles
from typing import Any, TypeVar

from levels.catalogue import catalogue
from levels.hashi import from_code
from levels.reader import read_file
from solver.difficulty import Difficulty
from solver.hashi.generate import generate
from solver.hashi.hints import hint
from solver.hashi.obstacle import obstacle
from solver.hashi.rules import Island, Position, Puzzle, play
from solver.hashi.search import solutions
from solver.hashi.warnings import warnings

CORPUS = Path(__file__).parents[2] / "shared" / "corpus" / "hashi"
_SEEDS = {15: 15, 25: 9, 40: 3}
"""For each side, the puzzles generated at each difficulty."""
_PER_ISLAND_SEEDS = 10
"""The puzzles generated beside Bridges. Both generators' times vary tenfold from seed to seed."""

Result = TypeVar("Result")


def run() -> dict[str, Any]:
    hint(Position.empty(generate(9, 9, Difficulty.HARD, 0)))  # Pays for the imports.
    print("Times are CPU time.\n")
    return {
        "search": _search(),
        "typos": _typos(),
        "hints": _hints(),
        "generate": _generation(),
        "per_island": _per_island(),
    }


def _timed(work: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    """Return the result of the work, and the processor's milliseconds for it."""
    start = time.process_time()
    return work(*arguments), 1000 * (time.process_time() - start)


def _sets() -> dict[str, list[Puzzle]]:
    if not CORPUS.is_dir():
        print("There is no ../shared/corpus: using the shipped puzzles.")
        return {"shipped": [from_code(level.code).puzzle for level in catalogue("hashi")]}
    with (CORPUS / "published.tsv").open(encoding="utf-8", newline="") as file:
        published = [from_code(row["puzzlink"]).puzzle for row in csv.DictReader(file, delimiter="\t")]
    instances = [read_file(path)[0] for path in sorted(CORPUS.glob("coelho/*.has"))]
    return {
        "published": published,
        "coelho": [position.puzzle for position in instances if isinstance(position, Position)],
    }


def _search() -> dict[str, dict[str, float]]:
    if find_spec("ortools") is None:
        raise SystemExit("The peer is missing: install the `benchmarks` extra.")
    from benchmarks import hashi_cpsat

    figures, sets = {}, _sets()
    print(f"{'solve and check':<16}{'puzzles':>8}{'mean ms':>9}{'worst ms':>10}{'CP-SAT ms':>11}{'ratio':>7}")
    for name, puzzles in sets.items():
        ours, theirs, stopped = [], [], 0
        for puzzle in puzzles:
            # Copies, so that each side pays for finding the lanes and crossings.
            found, ms = _timed(lambda copy: solutions(Position.empty(copy), 2), replace(puzzle))
            peer_found, peer_ms = _timed(hashi_cpsat.solutions, replace(puzzle), 2)
            if peer_found is None:
                stopped += 1
            elif len(found) != len(peer_found) or (len(found) == 1 and found != peer_found):
                raise SystemExit(f"CP-SAT disagrees on a puzzle of the {name} set.")
            ours.append(ms)
            theirs.append(peer_ms)
        mean, peer = sum(ours) / len(ours), sum(theirs) / len(theirs)
        figures[name] = {"mean_ms": mean, "worst_ms": max(ours), "peer_ms": peer, "ratio": peer / mean}
        print(f"{name:<16}{len(ours):>8}{mean:>9.1f}{max(ours):>10.1f}{peer:>11.1f}{peer / mean:>7.1f}")
        if stopped:
            print(
                f"  CP-SAT was stopped at {hashi_cpsat.MAX_SECONDS} s on {stopped}: the true ratio is higher."
            )
    return figures


def _typos() -> dict[str, dict[str, float]]:
    """Time refuting a dense board with one number too low, and saying why, beside solving the sound one."""

    def answer(puzzle: Puzzle) -> object:
        return solutions(Position.empty(puzzle), 2) or obstacle(puzzle)

    answer(_dense(25, 0, less=2))  # Pays for scipy's import.
    figures = {}
    print(f"\n{'median ms':<16}{'sound':>8}{'odd':>9}{'even':>10}{'even/sound':>12}")
    for side in (25, 99):
        sound, odd, even = (
            median(_timed(answer, _dense(side, seed, less))[1] for seed in range(5)) for less in range(3)
        )
        figures[f"{side}x{side}"] = {"sound_ms": sound, "odd_ms": odd, "even_ms": even, "ratio": even / sound}
        print(f"{f'{side}x{side}':<16}{sound:>8.1f}{odd:>9.1f}{even:>10.1f}{even / sound:>12.1f}")
    return figures


def _dense(side: int, seed: int, less: int) -> Puzzle:
    """Return a puzzle with an island on every other cell. One inner number is `less` too low."""
    cells = [(row, column) for row in range(0, side, 2) for column in range(0, side, 2)]
    layout, rng = Puzzle(side, side, tuple(Island(*cell, None) for cell in cells)), random.Random(seed)
    numbers = list(Position(layout, tuple(rng.choice((1, 1, 2)) for _ in layout.lanes)).built)
    numbers[cells.index((10, 10))] -= less
    return Puzzle(
        side, side, tuple(Island(*cell, number) for cell, number in zip(cells, numbers, strict=True))
    )


def _hints() -> dict[str, dict[str, float]]:
    """Play a shipped 25x25 of each difficulty by hints alone."""
    times: dict[str, list[float]] = {"hint": [], "warnings": []}
    for code in {
        level.difficulty: level.code for level in catalogue("hashi") if level.size == "25x25"
    }.values():
        position = from_code(code)
        while not position.won:
            step, ms = _timed(hint, position)
            assert step is not None
            position = play(position, step.move)
            times["hint"].append(ms)
            times["warnings"].append(_timed(warnings, position)[1])
    figures = {}
    print(f"\n{'25x25':<16}{'calls':>8}{'p50 ms':>9}{'p99 ms':>10}{'worst ms':>11}")
    for name, calls in times.items():
        p50, p99 = median(calls), quantiles(calls, n=100)[-1]
        figures[name] = {"p50_ms": p50, "p99_ms": p99, "worst_ms": max(calls)}
        print(f"{name:<16}{len(calls):>8}{p50:>9.1f}{p99:>10.1f}{max(calls):>11.1f}")
    return figures


def _generation() -> dict[str, dict[str, float]]:
    figures = {}
    print(f"\n{'median ms':<16}" + "".join(f"{difficulty:>9}" for difficulty in Difficulty))
    for side, seeds in _SEEDS.items():
        size = f"{side}x{side}"
        figures[size] = {
            difficulty.value: median(
                _timed(generate, side, side, difficulty, seed)[1] for seed in range(seeds)
            )
            for difficulty in Difficulty
        }
        print(f"{size:<16}" + "".join(f"{ms:>9.0f}" for ms in figures[size].values()))
    return figures


def _per_island() -> dict[str, dict[str, float | None]]:
    """Time both generators at 40x40. The hardest of Bridges' three levels stands beside hard and expert."""
    program = shutil.which("sgt-bridges") or shutil.which("sgt-bridges", path="/usr/games")
    peers = [_tatham_ms_per_island(program, level) if program else None for level in range(3)]
    figures = {}
    print(f"\n{'ms per island':<16}{'Millpond':>9}{'sgt-bridges':>13}")
    for difficulty in Difficulty:
        runs = [_timed(generate, 40, 40, difficulty, seed) for seed in range(_PER_ISLAND_SEEDS)]
        ours = sum(ms for _, ms in runs) / sum(len(puzzle.islands) for puzzle, _ in runs)
        peer = peers[min(difficulty.rank, 2)]
        figures[difficulty.value] = {"ms": ours, "peer_ms": peer}
        print(f"{difficulty:<16}{ours:>9.2f}{'not found' if peer is None else f'{peer:.2f}':>13}")
    return figures


def _tatham_ms_per_island(program: str, level: int) -> float:
    before = os.times().children_user
    command = [program, "--generate", str(_PER_ISLAND_SEEDS), f"40x40i30e10m2d{level}#1"]
    ids = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    islands = sum(sign.isdigit() for game in ids for sign in game.partition(":")[2])
    return 1000 * (os.times().children_user - before) / islands

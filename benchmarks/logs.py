"""The batched search beside two in plain Python, the heaviest shipped etudes, and generation."""

import statistics
import subprocess
import sys
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.logs_peers import bitboard, textbook, textbook_with_chains
from benchmarks.release import CHECKOUT, released
from levels.catalogue import Level, catalogue
from levels.logs import from_code
from solver.difficulty import Difficulty
from solver.logs.breed import Breeder, appraise
from solver.logs.generate import SIZES, generate, grades
from solver.logs.graph import explore
from solver.logs.layouts import to_layout, to_position
from solver.logs.rules import MAX_LOGS, Position
from solver.logs.search import BUDGET, analyse

_BATCH = 96
_REPEATS = 3
_SEEDS = 9
_HEAVY_WITH_PIECES = "--1o---- --1x---- -------- ---2-vxx 33-2---- --44--x- 55----o- ---x--v-"
"""An etude with about as many positions as the heaviest shipped etude."""
_CROWDED = (
    "1vvvv2 vvxxvv v3xv4v vvvxvv vvvvvv voooov",
    "1vvvv2 vvxxvv v3xv4v vvvxvv vvvvvv vvooov",
    "1vvvvvv2 vvvvvvvv vvxxvvvv v3xxvv4v vvxxvvvv vvvvvvvv vvvvvvvv 5vvvvvv6",
)
"""Etudes just inside the budget of moves, just outside it, and far beyond it."""
_TIME_THE_SEARCH = """
import sys, time, timeit, numpy
from levels.logs import from_code
from solver.logs.graph import explore
from solver.logs.layouts import to_layout
layouts = numpy.array([to_layout(from_code(code)) for code in sys.argv[1:]])
print(min(timeit.repeat(lambda: explore(layouts, 10**6), timer=time.process_time, number=1, repeat=9)))
"""
_WEIGH_THE_SEARCH = """
import contextlib, sys
from levels.logs import from_code
from solver.errors import GaveUp
from solver.logs.grade import grade
with contextlib.suppress(GaveUp):
    grade(from_code(sys.argv[1]))
# Not getrusage, whose peak is inherited from the parent.
print(next(int(line.split()[1]) for line in open("/proc/self/status") if "VmHWM" in line) / 1024)
"""


def run() -> dict[str, object]:
    six_logs = [level for level in catalogue("logs") if len(from_code(level.code).logs) == MAX_LOGS]
    experts = [level for level in catalogue("logs") if level.difficulty == Difficulty.EXPERT]
    # Only experts are bred with room for more than a few thousand positions.
    heaviest = max(experts, key=lambda level: analyse(from_code(level.code)).positions)
    batch = six_logs[:: len(six_logs) // _BATCH][:_BATCH]
    print(f"{'positions a second':<38}{'numpy':>11}{'bitboard':>10}{'textbook':>10}{'numpy/textbook':>16}")
    return {
        "one_etude": _race(f"No. {heaviest.number}, the heaviest", [from_code(heaviest.code)]),
        "batch": _race(f"{_BATCH} etudes with six logs", [from_code(level.code) for level in batch]),
        "one_etude_with_pieces": _race("One with rocks and reeds", [from_code(_HEAVY_WITH_PIECES)]),
        "batch_with_pieces": _race(f"{_BATCH} with rocks and reeds", _bred(4, rocks=2, reeds=2)),
        "batch_with_currents": _race(f"{_BATCH} with currents", _bred(5, currents=3)),
        "batch_with_big_mines": _race(f"{_BATCH} with big mines", _bred(5, big_mines=2)),
        "tiny_with_currents": _race(f"{_BATCH} tiny ones with currents", _bred(4, currents=3)),
        "tiny_with_big_mines": _race(f"{_BATCH} tiny ones with big mines", _bred(4, big_mines=2)),
        "batch_with_all": _race(
            f"{_BATCH} with every piece", _bred(4, rocks=2, reeds=2, currents=2, big_mines=2)
        ),
        "against_release": _against_release(batch),
        "peak_mb_at_the_budgets": _memory(),
        "analysis": _analysis(heaviest),
        "generation_s": _generation(),
    }


def _bred(logs: int, **pieces: Any) -> list[Position]:
    """Breed solvable etudes with so many logs and other pieces."""
    breeder = Breeder(8, 8, logs, np.random.default_rng(0), **pieces)
    layouts = appraise(breeder.scatter(10 * _BATCH), BUDGET).layouts[:_BATCH]
    return [to_position(layout, 8, 8) for layout in layouts]


def _race(title: str, positions: list[Position]) -> dict[str, float]:
    """Time the searches. The peers only count positions and find par; numpy also finds every distance."""
    layouts = np.array([to_layout(position) for position in positions])
    graph = explore(layouts, BUDGET)
    answers = list(zip(graph.distances[: len(positions)].tolist(), graph.sizes.tolist(), strict=True))

    def check(peer: Callable[[Position], tuple[int | None, int]]) -> None:
        if [peer(position) for position in positions] != answers:
            raise AssertionError(f"The {peer.__name__} search and the numpy one disagree.")

    has_chains = any(position.others for position in positions)
    searches: dict[str, Callable[[], object]] = {
        "numpy": partial(explore, layouts, BUDGET),
        **({} if has_chains else {"bitboard": partial(check, bitboard)}),
        "textbook": partial(check, textbook_with_chains if has_chains else textbook),
    }
    # In turns, so that a busy spell slows all three.
    turns = [[_seconds(search) for search in searches.values()] for _ in range(_REPEATS)]
    rates = dict(zip(searches, (len(graph.keys) / np.min(turns, axis=0)).tolist(), strict=True))
    ratio = rates["numpy"] / rates["textbook"]
    bits = f"{rates['bitboard']:,.0f}" if "bitboard" in rates else ""
    print(f"{title:<38}{rates['numpy']:>11,.0f}{bits:>10}{rates['textbook']:>10,.0f}{ratio:>16.0f}")
    return {**rates, "ratio": ratio}


def _against_release(levels: list[Level]) -> float:
    """Time the search of plain etudes beside that of the release, in turns and each in its own process."""
    codes, times = [level.code for level in levels], defaultdict(list)
    with released() as release:
        for folder in (release, CHECKOUT) * 5:
            times[folder].append(_figure_from(_TIME_THE_SEARCH, folder, *codes))
    ratio = min(times[CHECKOUT]) / min(times[release])
    print(f"\nWith only logs and mines, the search takes {ratio:.2f} times as long as the release's.")
    return ratio


def _memory() -> float:
    megabytes = max(_figure_from(_WEIGH_THE_SEARCH, CHECKOUT, code) for code in _CROWDED)
    print(f"The most crowded etudes take {megabytes:.0f} MB to analyse and grade, or to give up on.")
    return megabytes


def _figure_from(program: str, folder: Path, *codes: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", program, *codes], cwd=folder))


def _analysis(level: Level) -> dict[str, float]:
    position = from_code(level.code)
    seconds = _seconds(partial(analyse, position))
    tracemalloc.start()
    positions = analyse(position).positions
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    print(
        f"\nAnalysing No. {level.number}: {positions:,} positions, {seconds:.3f} s, {megabytes:.0f} MB peak"
    )
    return {"positions": positions, "seconds": seconds, "peak_mb": megabytes}


def _generation() -> dict[str, dict[str, float]]:
    print(f"\nSeconds to generate: median (longest) of {_SEEDS} seeds")
    print(f"{'':<12}" + "".join(f"{difficulty:>14}" for difficulty in Difficulty))
    figures = {}
    for width, height in SIZES:
        for logs in range(2, MAX_LOGS + 1):
            name = f"{width}x{height}, {logs} logs"
            print(f"{name:<12}", end="")
            for difficulty in grades(width, height, logs):
                make = partial(generate, width, height, logs, difficulty)
                times = [_seconds(partial(make, seed)) for seed in range(_SEEDS)]
                median = statistics.median(times)
                figures[f"{name}, {difficulty}"] = {"median": median, "longest": max(times)}
                print(f"{median:>7.2f} ({max(times):.2f})", end="", flush=True)
            print()
    return figures


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start

"""Generate the Hashi catalogue, and pick a campaign from it by the techniques that the hints use."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from levels.catalogue import DATA, Level, write_catalogue
from levels.hashi import to_code
from solver.difficulty import Difficulty
from solver.hashi.generate import generate
from solver.hashi.hints import Step, Technique, explain, reasoned_steps
from solver.hashi.proof import Reason, Rule
from solver.hashi.rules import MAX_BRIDGES, Position, Puzzle, play
from solver.hashi.search import solutions

Size = tuple[int, int]

COUNTS: dict[Size, tuple[int, int, int, int]] = {
    (5, 5): (30, 15, 0, 0),
    (7, 7): (40, 35, 12, 0),
    (9, 9): (40, 50, 20, 6),
    (11, 11): (15, 40, 18, 10),
    (13, 13): (10, 40, 18, 14),
    (17, 11): (10, 15, 15, 12),
    (21, 13): (8, 12, 12, 12),
    (25, 25): (5, 8, 8, 8),
    (35, 20): (4, 6, 6, 6),
    (40, 40): (3, 4, 4, 4),
}
"""The number of easy, medium, hard and expert puzzles of each size."""
BRED_COUNTS: dict[Size, int] = {(9, 9): 8, (11, 11): 12, (13, 13): 10, (17, 11): 6, (21, 13): 4}
"""The number of experts that are bred rather than given decoys. They come last, so no number changes."""
_CHAIN_OF_EXITS = 2
"""The fewest only ways out that make a chain."""
_SEEDS_APART = 1_000_000
"""More than the puzzles that one rebuild generates, so that two seeds share none."""


class Entry(NamedTuple):
    difficulty: Difficulty
    puzzle: Puzzle


class Theme(NamedTuple):
    """What a chapter of the campaign teaches, and which puzzles it needs for that."""

    title: str
    idea: str
    technique: Technique
    """The hardest technique that its levels call for."""
    difficulty: Difficulty
    sides: tuple[int, ...]
    """The sides of its square boards, in order."""


THEMES = (
    Theme(
        "First Bridges",
        "When an island has just enough room, build every bridge.",
        Technique.NONE_TO_SPARE,
        Difficulty.EASY,
        (5, 5, 5, 5, 7, 7, 7),
    ),
    Theme(
        "One to Spare",
        "With room for only one extra bridge, each lane that fits two gets at least one.",
        Technique.ONE_TO_SPARE,
        Difficulty.EASY,
        (5, 5, 7, 7, 7, 7, 7, 9, 9, 9),
    ),
    Theme(
        "Small Pairs",
        "Two 1s never join, and two 2s share at most one bridge.",
        Technique.PAIR,
        Difficulty.EASY,
        (5, 5, 7, 7, 7, 9, 9, 9, 9, 11),
    ),
    Theme(
        "Stay Open",
        "Never build the bridge that would close a group off from the rest.",
        Technique.CLOSING,
        Difficulty.MEDIUM,
        (5, 7, 7, 7, 9, 9, 9, 9, 11, 11),
    ),
    Theme(
        "One Way Out",
        "When a group has only one way out, build it.",
        Technique.ONLY_EXIT,
        Difficulty.MEDIUM,
        (7, 7, 9, 9, 9, 9, 11, 11, 11, 13),
    ),
    Theme(
        "What If",
        "Suppose a bridge is missing and follow it to a contradiction.",
        Technique.WHAT_IF,
        Difficulty.HARD,
        (7, 7, 9, 9, 9, 11, 11, 11, 13, 13),
    ),
)
LONG_CHAINS = Theme(
    "Long Chains",
    "A what-if can run far. Follow each only way out until a group is cut off.",
    Technique.WHAT_IF,
    Difficulty.EXPERT,
    (9, 9, 11, 11, 13, 13, 13, 13, 13, 13),
)
"""The chapter that is picked from the finished catalogue's experts with decoys."""
OPEN_WATER = Theme(
    "Open Water",
    "Anything can break a supposition: a count, a crossing or a group cut off.",
    Technique.WHAT_IF,
    Difficulty.EXPERT,
    (9, 9, 9, 11, 11, 11, 11, 13, 13, 13),
)
"""The chapter that is picked from the bred experts."""


def has_chain_of_exits(steps: Iterable[tuple[Step, Sequence[Reason]]]) -> bool:
    """Tell whether an expert's what-if runs from one only way out to the next, as a decoy makes it do."""
    chains = (reasons for step, reasons in steps if step.rung is Difficulty.EXPERT)
    return any(sum(reason.rule is Rule.ONLY_EXIT for reason in chain) >= _CHAIN_OF_EXITS for chain in chains)


def _solved(puzzle: Puzzle) -> Position:
    return Position(puzzle, solutions(Position.empty(puzzle), 1)[0])


def _singles_only(puzzle: Puzzle) -> bool:
    return max(_solved(puzzle).bridges) == 1 and not any(puzzle.crossings)


def _opens_with_a_double(puzzle: Puzzle) -> bool:
    return explain(Position.empty(puzzle))[0].move[0][1] == MAX_BRIDGES and not any(puzzle.crossings)


def _blocks_a_lane(puzzle: Puzzle) -> bool:
    """Tell whether the first bridges cross a lane between two islands that both still need some."""
    position = Position.empty(puzzle)
    position = play(position, explain(position)[0].move)
    return any(
        position.bridges_across(lane)
        and all(position.built[end] != puzzle.islands[end].number for end in (first, second))
        for lane, (first, second, _) in enumerate(puzzle.lanes)
    )


TUTORIALS: dict[str, Callable[[Puzzle], bool]] = {
    "Drag from an island to a neighbour, until each has as many bridges as its number.": _singles_only,
    "Drag along a bridge again to make it double.": _opens_with_a_double,
    "Bridges never cross, and all the islands must end up in one group.": _blocks_a_lane,
}
"""Each lesson of the first chapter, with the test of whether a puzzle shows it."""
_TUTORIAL_ISLANDS = 8


def rebuild(seed: int) -> None:
    supply = _Supply(seed)
    total = sum(map(sum, COUNTS.values())) + sum(BRED_COUNTS.values())
    with tqdm(total=total, desc="hashi", unit="puzzle") as progress:
        chapters = []
        for theme in THEMES:
            chapters.append(_chapter(theme, supply))
            progress.update(len(chapters[-1]))
        entries = [entry for chapter in chapters for entry in chapter]
        have = Counter(((puzzle.width, puzzle.height), difficulty) for difficulty, puzzle in entries)
        for size, counts in COUNTS.items():
            for difficulty, wanted in zip(Difficulty, counts, strict=True):
                for _ in range(wanted - have[size, difficulty]):
                    entries.append(supply.take(size, difficulty, lambda _: True))
                    progress.update()
        bred = []
        for size, wanted in BRED_COUNTS.items():
            for _ in range(wanted):
                bred.append(supply.take(size, Difficulty.EXPERT, _is_varied, bred=True))
                progress.update()

    entries.sort(key=_order)
    experts = (each for each in entries if each.difficulty is Difficulty.EXPERT)
    with_chains = [
        each for each in experts if has_chain_of_exits(reasoned_steps(Position.empty(each.puzzle)))
    ]
    chapters += _picked(LONG_CHAINS, with_chains), _picked(OPEN_WATER, bred)
    entries += sorted(bred, key=_order)
    write_catalogue(
        "hashi",
        (
            Level(number, difficulty, f"{puzzle.width}x{puzzle.height}", None, "", to_code(puzzle))
            for number, (difficulty, puzzle) in enumerate(entries, 1)
        ),
    )
    tables = [
        f"[[chapter]]\ntitle = {json.dumps(theme.title)}\nidea = {json.dumps(theme.idea)}\n"
        f"levels = {[entries.index(entry) + 1 for entry in chapter]}\n"
        for theme, chapter in zip((*THEMES, LONG_CHAINS, OPEN_WATER), chapters, strict=True)
    ]
    tables[0] += f"lessons = {json.dumps(list(TUTORIALS), indent=4)}\n"
    (DATA / "hashi-campaign.toml").write_text("\n".join(tables), "utf-8", newline="\n")


class _Supply:
    """A source of generated puzzles that gives none twice, nor a mirror image or rotation of one."""

    def __init__(self, seed: int) -> None:
        self.seeds = count(seed * _SEEDS_APART)
        self.seen: set[bytes] = set()

    def take(
        self, size: Size, difficulty: Difficulty, suits: Callable[[Puzzle], bool], *, bred: bool = False
    ) -> Entry:
        while True:
            puzzle = generate(*size, difficulty, next(self.seeds), bred=bred)
            if (shape := shape_of(puzzle)) not in self.seen and suits(puzzle):
                self.seen.add(shape)
                return Entry(difficulty, puzzle)


def shape_of(puzzle: Puzzle) -> bytes:
    """Return a key that is the same for a puzzle however it is turned or mirrored."""
    grid = np.zeros((puzzle.height, puzzle.width), np.uint8)
    for row, column, number in puzzle.islands:
        grid[row, column] = number or 0
    return min(np.rot90(side, turns).tobytes() for side in (grid, grid.T) for turns in range(4))


def _chapter(theme: Theme, supply: _Supply) -> list[Entry]:
    def uses(puzzle: Puzzle) -> int:
        """Count the hints that call for the theme's technique, or return 0 if one needs a harder one."""
        techniques = Counter(step.technique or 0 for step in explain(Position.empty(puzzle)))
        return techniques[theme.technique] if max(techniques) == theme.technique else 0

    def tutorial(shows: Callable[[Puzzle], bool]) -> Entry:
        return supply.take(
            (5, 5),
            theme.difficulty,
            lambda puzzle: len(puzzle.islands) <= _TUTORIAL_ISLANDS and shows(puzzle) and uses(puzzle) > 0,
        )

    tutorials = list(map(tutorial, TUTORIALS.values())) if theme is THEMES[0] else []
    levels = [
        supply.take((side, side), theme.difficulty, lambda puzzle: uses(puzzle) > 0) for side in theme.sides
    ]
    return tutorials + sorted(
        levels, key=lambda entry: (entry.puzzle.width, uses(entry.puzzle), _order(entry))
    )


def _is_varied(puzzle: Puzzle) -> bool:
    """Tell whether reasoning alone solves it, and without the chain of exits that a decoy gives."""
    steps = list(reasoned_steps(Position.empty(puzzle)))
    return all(step.technique is not Technique.SEARCH for step, _ in steps) and not has_chain_of_exits(steps)


def _picked(theme: Theme, entries: list[Entry]) -> list[Entry]:
    """Pick, for each of the theme's sides, the puzzle that is left whose what-ifs have the fewest links."""

    def links(entry: Entry) -> int:
        return sum(len(step.chain) for step in explain(Position.empty(entry.puzzle)))

    picked: list[Entry] = []
    for side, wanted in Counter(theme.sides).items():
        square = (entry for entry in entries if entry.puzzle.width == entry.puzzle.height == side)
        picked += sorted(square, key=links)[:wanted]
    return picked


def _order(entry: Entry) -> tuple[int, int, int]:
    return entry.difficulty.rank, entry.puzzle.width * entry.puzzle.height, len(entry.puzzle.islands)

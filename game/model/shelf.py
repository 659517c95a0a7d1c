"""The shelf of the player's own and unfinished puzzles, and the statistics of those solved."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple

from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind
from game.model.origin import Source
from game.model.records import UNTOUCHED, PuzzleKey, Result, SavedData
from game.model.wording import clock_text, facts_text, grade_text, size_text
from solver.difficulty import Difficulty
from solver.messages import say

Kinds = Mapping[str, Kind[Any]]
LONGEST_NAME = 60


def shelf(data: SavedData, kinds: Kinds) -> list[ChosenPuzzle]:
    """Return the puzzles on the shelf, with the most recently played first."""

    def puzzle(key: PuzzleKey) -> ChosenPuzzle:
        return ChosenPuzzle(kinds[key[0]], key[1], data.attempts.get(key, UNTOUCHED).origin)

    def belongs(key: PuzzleKey) -> bool:
        attempt, shelved = data.attempts.get(key), data.puzzle(key).shelved
        # A campaign's level keeps its moves, and its place is on the map.
        if attempt and not puzzle(key).step and (attempt.moves or attempt.origin is Source.FREE):
            return True
        return shelved if shelved is not None else key in data.results and puzzle(key).level is None

    def last_played(key: PuzzleKey) -> float:
        return max(data.attempts.get(key, UNTOUCHED).played_at, data.puzzle(key).played_at)

    keys = filter(belongs, dict.fromkeys((*data.attempts, *data.puzzles, *data.results)))
    return [puzzle(key) for key in sorted(keys, key=last_played, reverse=True)]


def size_and_grade(data: SavedData, puzzle: ChosenPuzzle) -> tuple[str, str]:
    """Return a puzzle's size and grade. Either is empty while it is not known."""
    level, record = puzzle.level, data.puzzle(puzzle.key)
    return (level.size, level.difficulty) if level else (record.size, record.grade or "")


def is_unmeasured(data: SavedData, puzzle: ChosenPuzzle) -> bool:
    return puzzle.level is None and data.puzzle(puzzle.key).grade is None


def facts(data: SavedData, puzzle: ChosenPuzzle) -> str:
    size, grade = size_and_grade(data, puzzle)
    return facts_text(grade_text(grade), size_text(size))


def name_of(data: SavedData, puzzle: ChosenPuzzle) -> str:
    return data.puzzle(puzzle.key).name or puzzle.title


class Progress(NamedTuple):
    text: str = ""
    share: float = 0.0


def progress_of(kind: Kind[Any], code: str, line: Sequence[str]) -> Progress:
    """Say how much is done, unless it leads to no win. Slow: for the background process."""
    start = kind.from_code(code)
    position = reduce(kind.play, line, start)
    if kind.solutions(position, 1):
        share = kind.progress(start, position)
        return Progress(say("{share:.0%} done", share=share), share)
    return Progress(say("Dead end") if line and kind.solutions(start, 1) else say("No solution"))


class Tally(NamedTuple):
    size: str
    grade: str
    solved: int
    best_seconds: float | None


def statistics(data: SavedData, kind: Kind[Any]) -> list[Tally]:
    """Count the solved puzzles of each size and grade, from the smallest and easiest."""
    groups: defaultdict[tuple[str, str], list[Result]] = defaultdict(list)
    for (name, code), result in data.results.items():
        if name == kind.name:
            groups[size_and_grade(data, ChosenPuzzle(kind, code))].append(result)
    tallies = [
        Tally(
            size,
            grade,
            len(results),
            min((each.seconds for each in results if each.seconds is not None), default=None),
        )
        for (size, grade), results in groups.items()
    ]

    def order(tally: Tally) -> tuple[int, str, int]:
        cells = math.prod(map(int, re.findall("[0-9]+", tally.size)))
        return cells, tally.size, [*Difficulty, ""].index(tally.grade)

    return sorted(tallies, key=order)


def best_or_started(data: SavedData, key: PuzzleKey) -> str:
    """Tell a puzzle's best time, or else that it is started, or else nothing."""
    result = data.results.get(key)
    if result and result.seconds and data.settings.show_clock:
        return say("Best {time}", time=clock_text(result.seconds))
    return say("Started") if data.attempts.get(key, UNTOUCHED).moves else ""

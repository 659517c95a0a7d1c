"""Read the whole file. A row that cannot be read is reported, and costs no other row."""

import json
import math
import os
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from game.kinds.registry import KINDS
from game.model.afloat.sorts import VARIANTS, Sort
from game.model.origin import Origin, Source
from game.model.records import (
    DailyResult,
    ParClaim,
    PondThing,
    PuzzleKey,
    PuzzleRecord,
    Result,
    RunScore,
    SavedAttempt,
    SavedData,
    Score,
)
from game.model.settings import Settings
from game.model.stars import Help
from game.model.story import Beat
from game.storage import database
from solver.difficulty import Difficulty
from solver.messages import Message, say, say_counted, side_by_side

_DAILY = "daily:"
_MOST_STARS = 3
_LAST_TIME = 32_503_680_000
"""The greatest time that can be saved: the year 3000, in seconds."""


class _UnknownKind(Exception):
    """The row is of a kind of puzzle that this version does not have."""


class BadRow(NamedTuple):
    table: str
    rowid: int
    content: str


class Reading(NamedTuple):
    """What a file holds, with its rows that cannot be read and what the player is to be told."""

    data: SavedData
    bad_rows: list[BadRow]
    notices: list[str]


def read_file(path: Path) -> Reading:
    """Read without changing anything, and raise what `database.copy_in_memory` raises."""
    reading = Reading(SavedData(), [], [])
    if not path.exists():
        return reading
    with database.copy_in_memory(path) as connection:
        connection.text_factory = _decoded
        for table, (take, _) in _TABLES.items():
            for rowid, *row in connection.execute(f"SELECT rowid, * FROM {table}"):
                try:
                    take(reading.data, *row)
                except _UnknownKind:
                    continue  # It stays in the file, for the version that can play it.
                except (ValueError, TypeError, OverflowError, RecursionError):
                    reading.bad_rows.append(BadRow(table, rowid, ascii(row)))
    if counts := Counter(_TABLES[row.table][1] for row in reading.bad_rows):
        skipped = side_by_side((rows.of(count=count) for rows, count in counts.items()), ", ")
        reading.notices.append(
            say(
                "Some saved data cannot be read, and was skipped: {skipped}. All the rest is kept.",
                skipped=skipped,
            )
        )
    return reading


def read_or_set_aside(path: Path) -> Reading:
    """Read as the file's owner, who starts afresh if it is empty or damaged."""
    try:
        if not path.exists() or path.stat().st_size:
            return read_file(path)
        path.unlink()
        notice = say("Your saved data, {path}, is an empty file, so Millpond starts afresh.", path=path)
    except database.Damaged:
        aside = path.rename(path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.sqlite3"))
        notice = say(
            "Your saved data was damaged, so Millpond starts afresh. It is kept as {aside}", aside=aside
        )
    return Reading(SavedData(), [], [notice])


def origin_text(origin: Origin) -> str:
    """Return an attempt's origin as it is saved."""
    return _DAILY + origin.isoformat() if isinstance(origin, date) else origin.value


def _decoded(raw: bytes) -> str | bytes:
    """Decode text. What is not UTF-8 stays bytes, and so fails in its own row."""
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{value!r} is not text")
    return value


def _within(value: float, most: float) -> float:
    if not 0 <= value <= most:
        raise ValueError(f"{value!r} is not from 0 to {most}")
    return value


def _time(value: float) -> float:
    return float(_within(value, _LAST_TIME))


def _kind(name: str) -> str:
    """Check a row's kind. Do it first, since the rest of an unknown kind's row cannot be judged."""
    if _text(name) not in KINDS:
        raise _UnknownKind
    return name


def _key(kind: str, code: str) -> PuzzleKey:
    return _kind(kind), _text(code)


def _stars(value: int) -> int:
    return int(_within(value, _MOST_STARS))


def _day(text: str) -> str:
    return date.fromisoformat(text).isoformat()


def _story(letters: str) -> str:
    return "".join(map(Beat, letters))


def _setting(data: SavedData, name: str, text: str) -> None:
    """Take in a setting. One that has no meaning here keeps its default."""
    default, value = asdict(Settings()).get(name), json.loads(text)
    if isinstance(default, StrEnum):
        value = next((choice for choice in type(default) if choice == value), default)
    if default is not None and type(value) is type(default):
        data.settings = replace(data.settings, **{name: value})


def _assist(data: SavedData, name: str, enabled: int) -> None:
    data.assists[name] = bool(enabled)


def _result(data: SavedData, kind: str, code: str, stars: int, seconds: float | None) -> None:
    key = _key(kind, code)
    data.results[key] = Result(_stars(stars), seconds and _time(seconds))


def _attempt(data: SavedData, kind: str, code: str, *row: Any) -> None:
    key = _key(kind, code)
    origin, moves, cursor, seconds, aids, played_at, helped, begun, story = row
    moves, helped = tuple(map(_text, json.loads(moves))), json.loads(helped)
    if len(helped) != len(moves):
        helped = [()] * len(moves)
    on_every_move = frozenset(map(Help, json.loads(aids)))
    is_daily = _text(origin).startswith(_DAILY)
    data.attempts[key] = SavedAttempt(
        date.fromisoformat(origin.removeprefix(_DAILY)) if is_daily else Source(origin),
        moves,
        min(max(int(cursor), 0), len(moves)),
        _time(seconds),
        _time(played_at),
        tuple(on_every_move.union(map(Help, each)) for each in helped),
        None if begun is None else date.fromisoformat(begun),
        _story(story),
    )


def _claim(data: SavedData, kind: str, code: str, moves: int, stars: int) -> None:
    data.par_claims.add(ParClaim(*_key(kind, code), int(moves), _stars(stars)))


def _puzzle(data: SavedData, kind: str, code: str, *row: Any) -> None:
    key = _key(kind, code)
    name, size, grade, shelved, watched, played_at = row
    data.puzzles[key] = PuzzleRecord(
        _text(name),
        _text(size),
        grade and Difficulty(grade),
        None if shelved is None else bool(shelved),
        bool(watched),
        _time(played_at),
    )


def _draft(data: SavedData, kind: str, text: str) -> None:
    data.drafts[kind] = _text(text)


def _score(scores: dict[str, list[Score]], kind: str, points: int, solved: int, played_at: float) -> None:
    kind, score = _kind(kind), Score(int(points), int(solved), _time(played_at))
    scores.setdefault(kind, []).append(score)


def _daily_result(data: SavedData, day: str, kind: str, *row: Any) -> None:
    kind = _kind(kind)
    code, stars, moves, seconds, story = row
    result = DailyResult(_text(code), _stars(stars), int(moves), _time(seconds), _story(story))
    data.daily_results[_day(day), kind] = result


def _run(
    data: SavedData, played_at: float, points: int, chain: int, reach: int, slower: int, day: Any
) -> None:
    day = None if day is None else date.fromisoformat(day)
    data.runs[played_at] = RunScore(_time(played_at), int(points), int(chain), int(reach), bool(slower), day)


def _pond(data: SavedData, number: int, sort: str, x: float, y: float, angle: float, variant: int) -> None:
    data.pond[number] = PondThing(
        Sort(sort),
        _within(x, 1),
        _within(y, 1),
        _within(angle, math.tau),
        int(_within(variant, VARIANTS - 1)),
    )


_SETTINGS = say_counted("{count} setting", "{count} settings")
_RESULTS = say_counted("{count} result", "{count} results")
_UNFINISHED_PUZZLES = say_counted("{count} unfinished puzzle", "{count} unfinished puzzles")
_SHELF_RECORDS = say_counted("{count} shelf record", "{count} shelf records")
_DRAFTS = say_counted("{count} draft", "{count} drafts")
_HIGH_SCORES = say_counted("{count} high score", "{count} high scores")
_DAILY_RESULTS = say_counted("{count} daily result", "{count} daily results")
_FLOATING_THINGS = say_counted("{count} floating thing", "{count} floating things")
_TABLES: dict[str, tuple[Callable[..., None], Message]] = {
    "settings": (_setting, _SETTINGS),
    "assists": (_assist, _SETTINGS),
    "results": (_result, _RESULTS),
    "gift_results": (lambda data, *key: data.gift_results.add(key), _RESULTS),
    "par_claims": (_claim, _RESULTS),
    "attempts": (_attempt, _UNFINISHED_PUZZLES),
    "puzzles": (_puzzle, _SHELF_RECORDS),
    "drafts": (_draft, _DRAFTS),
    "scores": (lambda data, *row: _score(data.scores, *row), _HIGH_SCORES),
    "earlier_scores": (lambda data, *row: _score(data.earlier_scores, *row), _HIGH_SCORES),
    "dailies": (lambda data, day, kind: data.dailies.add((_day(day), _kind(kind))), _DAILY_RESULTS),
    "daily_results": (_daily_result, _DAILY_RESULTS),
    "runs": (_run, _HIGH_SCORES),
    "pond": (_pond, _FLOATING_THINGS),
}
"""The function that takes in a row of each table, and what the player would call such rows."""

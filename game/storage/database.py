"""The SQLite file: its schema, its migrations, and reading it whole."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date
from enum import StrEnum
from pathlib import Path

from game.model.origin import Origin, Source
from game.model.records import Result, SavedAttempt, SavedData, Score
from game.model.settings import Settings
from game.model.stars import Aid

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE assists (name TEXT PRIMARY KEY, enabled INTEGER NOT NULL)",
        """CREATE TABLE results (
            kind TEXT, puzzle TEXT, stars INTEGER NOT NULL, seconds REAL,
            PRIMARY KEY (kind, puzzle))""",
        """CREATE TABLE attempts (
            kind TEXT, puzzle TEXT, origin TEXT NOT NULL, moves TEXT NOT NULL, cursor INTEGER NOT NULL,
            seconds REAL NOT NULL, aids TEXT NOT NULL, played_at REAL NOT NULL,
            PRIMARY KEY (kind, puzzle))""",
        "CREATE TABLE drafts (kind TEXT PRIMARY KEY, text TEXT NOT NULL)",
        """CREATE TABLE scores (
            kind TEXT NOT NULL, points INTEGER NOT NULL, solved INTEGER NOT NULL, played_at REAL NOT NULL)""",
        "CREATE TABLE dailies (day TEXT, kind TEXT, PRIMARY KEY (day, kind))",
    ),
)
"""Entry n takes a file from version n to n + 1. A released entry is never edited: add another."""

_DAILY = "daily:"
_LOCK_WAIT_SECONDS = 5
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Damaged(Exception):
    """The file is not saved data that can be read."""


class TooNew(Exception):
    """The file was written by a later version."""


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)


@contextmanager
def writing(connection: sqlite3.Connection) -> Iterator[None]:
    """One transaction on a file of the current version. It locks first, as another copy may be migrating."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for version in range(_version(connection), len(MIGRATIONS)):
            for statement in MIGRATIONS[version]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version + 1}")
        yield


def load(connection: sqlite3.Connection) -> SavedData:
    """Raises Damaged or TooNew; any other sqlite3.Error is the disk's fault and not the file's."""
    try:
        if _version(connection) < len(MIGRATIONS):
            with writing(connection):
                pass
        (health,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if health != "ok":
            raise Damaged(health)
        return _read(connection)
    except sqlite3.Error as error:
        # Text that cannot be decoded raises an error without a code.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE_CODES:
            raise Damaged(str(error)) from error
        raise
    except (ValueError, TypeError) as error:
        raise Damaged(str(error)) from error


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise TooNew(f"the file is of version {version}")
    if version < 0:
        raise Damaged(f"version {version}")
    return version


def _read(connection: sqlite3.Connection) -> SavedData:
    rows = connection.execute
    data = SavedData(_settings({name: json.loads(value) for name, value in rows("SELECT * FROM settings")}))
    data.assists = {name: bool(enabled) for name, enabled in rows("SELECT * FROM assists")}
    for kind, puzzle, stars, seconds in rows("SELECT * FROM results"):
        data.results[kind, puzzle] = Result(int(stars), seconds and float(seconds))
    for kind, puzzle, origin, moves, cursor, seconds, aids, played_at in rows("SELECT * FROM attempts"):
        data.attempts[kind, puzzle] = SavedAttempt(
            _origin(origin),
            tuple(map(str, json.loads(moves))),
            int(cursor),
            float(seconds),
            tuple(map(Aid, json.loads(aids))),
            float(played_at),
        )
    data.drafts = dict(rows("SELECT * FROM drafts"))
    for kind, points, solved, played_at in rows("SELECT * FROM scores"):
        data.scores.setdefault(kind, []).append(Score(int(points), int(solved), float(played_at)))
    data.dailies = set(rows("SELECT * FROM dailies"))
    return data


def origin_text(origin: Origin) -> str:
    return _DAILY + origin.isoformat() if isinstance(origin, date) else origin.value


def _origin(text: str) -> Origin:
    return date.fromisoformat(text.removeprefix(_DAILY)) if text.startswith(_DAILY) else Source(text)


def _settings(stored: dict[str, object]) -> Settings:
    """A setting that is missing or has no meaning here keeps its default."""
    values = asdict(Settings())
    for name, default in values.items():
        value = stored.get(name)
        if isinstance(default, StrEnum):
            values[name] = next((choice for choice in type(default) if choice == value), default)
        elif type(value) is type(default):
            values[name] = value
    return Settings(**values)

"""The SQLite file: its schema and its migrations."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

FILE_NAME = "millpond.sqlite3"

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
    (
        "ALTER TABLE attempts ADD COLUMN helped TEXT NOT NULL DEFAULT '[]'",
        """CREATE TABLE puzzles (
            kind TEXT, puzzle TEXT, name TEXT NOT NULL DEFAULT '', size TEXT NOT NULL DEFAULT '', grade TEXT,
            shelved INTEGER, watched INTEGER NOT NULL DEFAULT 0, played_at REAL NOT NULL DEFAULT 0,
            PRIMARY KEY (kind, puzzle))""",
        "ALTER TABLE scores RENAME TO earlier_scores",
        """CREATE TABLE scores (
            kind TEXT NOT NULL, points INTEGER NOT NULL, solved INTEGER NOT NULL, played_at REAL NOT NULL)""",
        """CREATE TABLE daily_results (
            day TEXT, kind TEXT, puzzle TEXT NOT NULL, stars INTEGER NOT NULL, moves INTEGER NOT NULL,
            seconds REAL NOT NULL, PRIMARY KEY (day, kind))""",
        "CREATE TABLE unreadable (source TEXT NOT NULL, content TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE attempts ADD COLUMN begun TEXT",
        "UPDATE attempts SET begun = date(played_at, 'unixepoch', 'localtime')",
        "ALTER TABLE attempts ADD COLUMN story TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE daily_results ADD COLUMN story TEXT NOT NULL DEFAULT ''",
        "CREATE TABLE gift_results AS SELECT kind, puzzle FROM results",
        """CREATE TABLE par_claims (
            kind TEXT, puzzle TEXT, moves INTEGER, stars INTEGER,
            PRIMARY KEY (kind, puzzle, moves, stars))""",
        """CREATE TABLE runs (
            played_at REAL PRIMARY KEY, points INTEGER NOT NULL, longest_chain INTEGER NOT NULL,
            reach INTEGER NOT NULL, slower INTEGER NOT NULL, day TEXT)""",
        """CREATE TABLE pond (
            number INTEGER PRIMARY KEY, sort TEXT NOT NULL, x REAL NOT NULL, y REAL NOT NULL,
            angle REAL NOT NULL, variant INTEGER NOT NULL)""",
    ),
)
"""The statements that take a file from version n to n + 1. Never edit a released entry: add another."""

_LOCK_WAIT_SECONDS = 2
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Damaged(Exception):
    """The file is not saved data that can be read."""


class TooNew(Exception):
    """The file was written by a later version."""


TROUBLES = (sqlite3.Error, OSError, Damaged, TooNew)
"""Everything that reading or writing the file can raise."""


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)


@contextmanager
def writing(connection: sqlite3.Connection) -> Iterator[None]:
    """Open a transaction, which first brings the file up to the current version."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for version in range(_version(connection), len(MIGRATIONS)):
            for statement in MIGRATIONS[version]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version + 1}")
        yield


@contextmanager
def copy_in_memory(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a copy at the current version, so that an old file can be read where it cannot be written.

    It raises Damaged or TooNew. Any other sqlite3.Error is the fault of the disk or of a lock.
    """
    try:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            with closing(connect(path)) as connection:
                # The read takes the lock or gives up in time, whereas a backup would wait for ever.
                connection.execute("BEGIN")
                _version(connection)
                (health,) = connection.execute("PRAGMA quick_check(1)").fetchone()
                if health != "ok":
                    raise Damaged(health)
                connection.backup(copy)
            with writing(copy):
                yield copy
    except sqlite3.Error as error:
        # Text that cannot be decoded raises an error without a code.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE_CODES:
            raise Damaged(str(error)) from error
        raise


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise TooNew(f"the file is of version {version}")
    if version < 0:
        raise Damaged(f"version {version}")
    return version

"""All progress as one file, to take to another computer. It is a copy of the saved data's own file."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.storage import database
from game.storage.reading import read_file
from solver.errors import BadInput
from solver.messages import say

SUFFIX = ".millpond"
_MOST_MEGABYTES = 256


class Parcel(NamedTuple):
    """Saved data of the current version that has been read through without a fault."""

    content: bytes
    solved: int


def nothing() -> bytes:
    """Return saved data that holds no progress."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        with database.writing(connection):
            pass
        return connection.serialize()


def unpacked(path: Path) -> Parcel:
    """Read a file of progress, or raise BadInput with the reason why it cannot be trusted."""
    try:
        if path.stat().st_size > _MOST_MEGABYTES * 2**20:
            raise BadInput(
                say("It is over {size} MB, the limit for a file of progress.", size=_MOST_MEGABYTES)
            )
        with closing(database.connect(path)) as connection:
            if not connection.execute("PRAGMA user_version").fetchone()[0]:
                raise database.Damaged("it has no version")
        data, bad_rows, _ = read_file(path)
        if bad_rows:
            raise database.Damaged("a row cannot be read")
        return Parcel(packed(path), len(data.results))
    except database.TooNew as error:
        raise BadInput(say("It is from a newer version of Millpond.")) from error
    except (database.Damaged, sqlite3.Error) as error:
        raise BadInput(say("It is damaged, or is not progress that Millpond exported.")) from error
    except OSError as error:
        raise BadInput(say("It cannot be read: {reason}.", reason=error.strerror)) from error


def packed(path: Path) -> bytes:
    """Return the content of a file of saved data, at the current version."""
    if not path.exists():
        return nothing()
    with database.copy_in_memory(path) as copy:
        return copy.serialize()


def put_in_place(path: Path, content: bytes) -> Path | None:
    """Replace the saved data in one step, and return the copy that is kept of it, if there was any."""
    new, kept = path.with_suffix(".new"), None
    new.write_bytes(content)
    if path.exists():
        stamp = time.strftime("%Y%m%d-%H%M%S")
        number = len(list(path.parent.glob(f"replaced-{stamp}-*"))) + 1
        kept = Path(shutil.copyfile(path, path.with_name(f"replaced-{stamp}-{number}{SUFFIX}")))
    new.replace(path)
    return kept

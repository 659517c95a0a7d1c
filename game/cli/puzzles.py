"""A PUZZLE argument: a file, a pattern of files, `-` for standard input, or the code itself."""

# ruff: noqa: PTH110 - unlike a Path's method, os.path.exists never raises

import fnmatch
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from game.cli.status import complain
from levels.pieces import are_cells
from levels.reader import Titled, file_bytes, read_titled
from levels.text import MAX_BYTES
from solver.errors import BadInput
from solver.hashi.rules import Variant
from solver.messages import say, side_by_side

# A word, and none of the punctuation of the codes that have words.
_FILE_NAME = re.compile(r"(?!pzprv3/)(?=.*[a-wyz]{2})([a-z]:)?[^:?#\n]*", re.IGNORECASE)


def puzzles_in(argument: str, variant: Variant) -> Iterator[Titled]:
    """Yield an argument's puzzles, parsed one at a time. A message about a file begins with its name.

    A saved bridge that cannot be on the board is left out, with a warning: the puzzle itself is sound.
    """
    is_input, is_file = argument == "-", os.path.lexists(argument)
    name = say("standard input") if is_input else argument if is_file else ""
    try:
        data = _standard_input() if is_input else file_bytes(argument) if is_file else argument
        yield from read_titled(
            data, warn=lambda message: complain(side_by_side([name, message], ": ")), variant=variant
        )
    except BadInput as error:
        if name:
            raise BadInput(side_by_side([name, str(error)], ": ")) from error
        # Only now, because `?` is also an island: what reads as a code is never a pattern.
        if matches := _matching_files(argument):
            for match in matches:
                yield from puzzles_in(match, variant)
        elif _FILE_NAME.fullmatch(argument) and not _is_etude(argument):
            missing = say("{name}: There is no such file. Nor is it a code.", name=argument)
            raise BadInput(side_by_side([missing, str(error)])) from error
        else:
            raise


def is_read_from(path: Path, argument: str) -> bool:
    """Tell whether the argument reads that file: by any name, by a pattern or as standard input."""
    if not os.path.exists(path):
        return False
    if argument == "-":
        try:
            return os.path.samestat(path.stat(), os.fstat(0))
        except OSError:
            return False  # It is closed, which reading it reports.
    names = [argument] if os.path.exists(argument) else _matching_files(argument)
    return any(map(path.samefile, names))


def _is_etude(argument: str) -> bool:
    return not argument.isalpha() and all(map(are_cells, re.split("[ /]+", argument)))


def _matching_files(pattern: str) -> list[str]:
    """Expand `*` and `?`, which Windows leaves to the program. They count only in a path's last part."""
    folder, name = os.path.split(pattern)
    if "*" not in name and "?" not in name:
        return []
    try:
        files = [path for path in Path(folder).iterdir() if path.is_file()]
    except OSError:
        return []  # There is no such folder, so the argument is reported as what it then is: a faulty code.
    return sorted(str(path) for path in files if fnmatch.fnmatch(path.name, name.replace("[", "[[]")))


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise BadInput(say("It is closed."))
    return sys.stdin.buffer.read(MAX_BYTES + 1)

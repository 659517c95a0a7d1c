"""A PUZZLE argument: a file, `-` for standard input, or the code itself."""

import os
import re
import sys
from collections.abc import Iterator

from levels.reader import AnyPosition, file_bytes, read_each
from levels.text import MAX_BYTES
from solver.errors import BadInput

# A word, and none of the punctuation of the codes that have words.
_FILE_NAME = re.compile(r"(?!pzprv3/)(?=.*(?![ov]{2})[a-wyz]{2})([a-z]:)?[^:?#\n]*", re.IGNORECASE)


def positions(argument: str) -> Iterator[AnyPosition]:
    """Parsed one at a time. A message about a file begins with its name."""
    is_file = os.path.lexists(argument)
    try:
        if argument == "-":
            yield from read_each(_standard_input())
        else:
            yield from read_each(file_bytes(argument) if is_file else argument)
    except BadInput as error:
        if argument == "-":
            raise BadInput(f"standard input: {error}") from error
        if is_file:
            raise BadInput(f"{argument}: {error}") from error
        if _FILE_NAME.fullmatch(argument):
            raise BadInput(f"{argument}: There is no such file. Nor is it a code. {error}") from error
        raise


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise BadInput("It is closed.")
    return sys.stdin.buffer.read(MAX_BYTES + 1)

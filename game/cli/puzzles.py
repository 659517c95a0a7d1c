"""A PUZZLE argument: a file, `-` for standard input, or the code itself."""

import os
import re
import sys
from collections.abc import Iterator

from game.cli.status import complain
from levels.reader import AnyPosition, file_bytes, read_each
from levels.text import MAX_BYTES
from solver.errors import BadInput
from solver.hashi.rules import Variant

# A word, and none of the punctuation of the codes that have words.
_FILE_NAME = re.compile(r"(?!pzprv3/)(?=.*(?![ov]{2})[a-wyz]{2})([a-z]:)?[^:?#\n]*", re.IGNORECASE)


def positions(argument: str, variant: Variant) -> Iterator[AnyPosition]:
    """Parsed one at a time. A message about a file begins with its name.

    A saved bridge that cannot be on the board is left out, with a warning: the puzzle itself is sound.
    """
    is_input, is_file = argument == "-", os.path.lexists(argument)
    name = "standard input: " if is_input else f"{argument}: " if is_file else ""
    try:
        data = _standard_input() if is_input else file_bytes(argument) if is_file else argument
        yield from read_each(data, warn=lambda message: complain(name + message), variant=variant)
    except BadInput as error:
        if name:
            raise BadInput(f"{name}{error}") from error
        if _FILE_NAME.fullmatch(argument):
            raise BadInput(f"{argument}: There is no such file. Nor is it a code. {error}") from error
        raise


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise BadInput("It is closed.")
    return sys.stdin.buffer.read(MAX_BYTES + 1)

"""The exit statuses, and the two channels on which a command writes."""

import sys
from enum import IntEnum

from game.model.language import translated


class Status(IntEnum):
    DONE = 0
    NO_SOLUTION = 1
    BAD_INPUT = 2
    GAVE_UP = 3
    # What a shell reports for a program that these signals ended.
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def emit(text: str) -> None:
    """Print a result at once, so that the next program in a pipe gets each as it comes."""
    encoding = sys.stdout.encoding or "utf-8"
    print(translated(text).encode(encoding, "replace").decode(encoding), flush=True)


def complain(message: str) -> None:
    print(f"millpond: {translated(message)}", file=sys.stderr)

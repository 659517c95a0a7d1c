"""The failures a player may meet. Every message is a sentence fit to show as it is."""


class PuzzleError(Exception):
    """The base of the failures that are expected, and so are reported without a traceback."""


class BadInput(PuzzleError):
    """A puzzle, a file or a request that cannot be used."""


class IllegalMove(PuzzleError):
    """A move that the rules do not allow in this position."""


class GaveUp(PuzzleError):
    """A search reached its budget. This says nothing about whether a solution exists."""

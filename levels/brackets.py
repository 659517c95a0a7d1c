"""Find text in brackets, as JSON and Python write a matrix. Inside it, quotes and `#` are data."""

import re

MAX_LENGTH = 1_000_000
"""The most characters in a matrix: several times a 100x100 one with an indented line for each cell."""

OPENING = re.compile(
    r"""(?:\w{1,30}\ *=\ *)?(?:(?:np\.|numpy\.)?array\()?
    (?=[\[{]\s{0,200}["']|\[\s{0,200}[\[{(]|\(\s{0,200}[\[(])""",
    re.VERBOSE,
)
"""The text before a matrix's first bracket. A title such as `[1] Sunday` does not match."""

_TOKEN = re.compile(r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|[\[{(\]})]""")
_DEPTH_CHANGES = dict.fromkeys("[{(", 1) | dict.fromkeys("]})", -1)


def closing(text: str, start: int) -> int:
    """Return the index past the bracket that closes the one at `start`, or else where reading must end."""
    depth, end = 0, min(len(text), start + MAX_LENGTH)
    for token in _TOKEN.finditer(text, start, end):
        depth += _DEPTH_CHANGES.get(token[0], 0)
        if not depth:
            return token.end()
    return end

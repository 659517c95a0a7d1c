"""Find text in brackets, as JSON and Python write a matrix. Inside it, quotes and `#` are data."""

import re

MAX_LENGTH = 1_000_000
"""Several times a 100x100 matrix that has an indented line for each cell."""

OPENING = re.compile(
    r"""(?:\w{1,30}\ *=\ *)?(?:(?:np\.|numpy\.)?array\()?
    (?=[\[{]\s{0,200}["']|\[\s{0,200}[\[{(]|\(\s{0,200}[\[(])""",
    re.VERBOSE,
)
"""Up to the first bracket. A title such as `[1] Sunday` has neither a quote nor a second bracket there."""

_TOKEN = re.compile(r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|[\[{(\]})]""")
_DEPTH_CHANGES = dict.fromkeys("[{(", 1) | dict.fromkeys("]})", -1)


def closing(text: str, start: int) -> int:
    """Just past the bracket that closes the one at `start`. Without one, the end of what may be read."""
    depth, end = 0, min(len(text), start + MAX_LENGTH)
    for token in _TOKEN.finditer(text, start, end):
        depth += _DEPTH_CHANGES.get(token[0], 0)
        if not depth:
            return token.end()
    return end

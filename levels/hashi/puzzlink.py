"""The URLs of puzz.link and pzv.jp. They are only parsed, never fetched."""

import re

from levels.hashi.cells import check_size, check_usual, island_number, run_length_text
from levels.span import Span
from solver.hashi.rules import Island, Position, Puzzle
from solver.messages import say

NAMES = ("hashi", "hashikake", "bridges")
_WATER = "ghijklmnopqrstuvwxyz"
_HEX = "0123456789abcdef"
_PARAMETER = re.compile(r"[^&?#]+")
_SUFFIX = re.compile(r"_(edit|play)$")


def parse(url: Span) -> Position:
    width, height, cells = _fields(url)
    return Position.empty(Puzzle(width, height, _islands(cells, width, height)))


def missing_cells(url: Span) -> int:
    """Count the cells of the board that the link does not reach. It is negative for a link with too many."""
    width, height, cells = _fields(url)
    return width * height - sum(_WATER.find(symbol) + 1 or 1 for symbol in cells.text)


def _fields(url: Span) -> tuple[int, int, Span]:
    """Return the width, the height and the text of the cells."""
    name, *fields = _query(url).split("/")
    if not fields:
        raise url.fault(say("this link holds no puzzle. Expected https://puzz.link/p?hashi/COLS/ROWS/CELLS."))
    if _SUFFIX.sub("", name.text.lower()) not in NAMES:
        raise name.fault(
            say("this link is to a puzzle of the type {text}, not to a Hashi.", text=name.quoted)
        )
    if fields[0].text.startswith("v:"):
        raise fields[0].fault(say("this link is marked as a variant, with rules other than Hashi's."))
    if len(fields) < 2:
        raise url.fault(say("the link ends before its number of rows."), len(url.text))
    width = fields[0].number(say("the number of columns"))
    height = fields[1].number(say("the number of rows"))
    check_size(width, height, fields[0])
    for extra in fields[3:]:
        if extra.text:
            raise extra.fault(say("{text} follows the cells, where the link should end.", text=extra.quoted))
    return width, height, fields[2] if len(fields) > 2 else Span("")


def write(puzzle: Puzzle) -> str:
    check_usual(puzzle, say("A puzz.link address"))
    return f"https://puzz.link/p?hashi/{puzzle.width}/{puzzle.height}/{run_length_text(puzzle, _WATER)}"


def _query(url: Span) -> Span:
    """Return the part with the puzzle, without the options before it and the tracking after."""
    if "?" not in url.text and url.text.lower().startswith(NAMES):
        start = 0
    else:
        start = url.text.find("?") + 1 or len(url.text)
    parts = (url.cut(*match.span()) for match in _PARAMETER.finditer(url.text, start))
    # Some sites add = to a parameter that has no value.
    paths = (part for part in parts if "/" in part.text and "=" not in part.text[:-1])
    path = next(paths, Span(""))
    return path.cut(0, len(path.text.rstrip("=")))


def _islands(body: Span, width: int, height: int) -> tuple[Island, ...]:
    islands, place = [], 0
    for offset, symbol in enumerate(body.text):
        if symbol in _WATER:
            place += _WATER.index(symbol) + 1
        elif symbol in _HEX or symbol == ".":
            number = None if symbol == "." else island_number(int(symbol, 16), body, offset)
            islands.append(Island(*divmod(place, width), number))
            place += 1
        else:
            raise body.fault(
                say("{symbol!r} is not an island (1 to 8, or .) or water (g to z).", symbol=symbol), offset
            )
        if place > width * height:
            raise body.fault(
                say(
                    "the link holds more cells than a {width}x{height} board has.", width=width, height=height
                ),
                offset,
            )
    return tuple(islands)

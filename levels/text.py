"""The reader's first two stages: decode bytes, and clean away what editors and people add to a puzzle."""

import codecs
import re
from collections.abc import Iterator

from levels import brackets
from levels.hashi.island_list import HEADER as _LIST_HEADER
from levels.span import Span
from solver.errors import BadInput
from solver.hashi.rules import MAX_SIDE as HASHI_SIDE
from solver.logs.rules import MAX_SIDE as LOGS_SIDE

MAX_BYTES = 16 * 2**20
MAX_LINE = 200_000
"""Twice the longest puzzle, a 100x100 pzprv3 on one line."""
SIZE_LIMITS = f"Hashi is at most {HASHI_SIDE}x{HASHI_SIDE}, and Logs {LOGS_SIDE}x{LOGS_SIDE}"
QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"

# UTF-32 comes first: its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LOOKALIKES = {
    "\r\r\n": "\n",
    "\r\n": "\n",
    **dict.fromkeys("\r\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u2010\u2011\u2212", "-"),
    # The full-width forms, which East Asian keyboards type.
    **{chr(ord(plain) + 0xFEE0): plain for plain in "0123456789.-_?,xX"},
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", ""),
}
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f]")
# A spreadsheet's error cell, such as #DIV/0!, begins a row and not a comment. Nor is a list's header one.
_HASH = rf"(?!{_LIST_HEADER.pattern})#(?![A-Z/0]{{3,6}}[!?]?[,;\t])"
_COMMENT_OR_FENCE = rf"[ \t]*+(?:{_HASH}|```++(?![^\n]*`)|~~~)[^\n]*+\n"
# More empty rows than a board with an island can have.
_REST_OF_SPREADSHEET = rf"(?:[ \t,;]*+\n){{{HASHI_SIDE},}}+"
_SKIPPED_LINE = rf"{_REST_OF_SPREADSHEET}|{_COMMENT_OR_FENCE}|(?:[ {QUOTES}]*+\n)++"
_NEXT_LINE = re.compile(rf"(?P<skipped>(?:{_SKIPPED_LINE})*+)(?P<line>[^\n]*+)\n?")
_BREAK = re.compile(rf"^(?:[ \t,;{QUOTES}]*+$|[ \t]*+(?:```|~~~))", re.MULTILINE)
_COMMENT = re.compile(r"[ \t]#")


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise BadInput(f"This is over {MAX_BYTES // 2**20} MB, the limit for a file of puzzles.")


def decode(data: bytes | str) -> str:
    check_length(len(data))
    if isinstance(data, str):
        return data
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise BadInput(f"This is not text, or is damaged at byte {error.start}.") from error
    # The Windows code pages agree on dashes, quotes and spaces; their letters occur only in titles.
    return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def clean(text: str) -> Iterator[Span]:
    """The lines without comments, fences, quotes and outer spaces. An empty one stands for blank lines.

    Outer tabs stay, because they may be a spreadsheet's empty cells. A matrix in brackets stays whole,
    as one line.
    """
    for lookalike, plain in _LOOKALIKES.items():
        text = text.replace(lookalike, plain)
    text, start, number = text + "\n", 0, 0
    while start < len(text) and (match := _NEXT_LINE.match(text, start)):
        skipped, start = match["skipped"], match.end()
        number += skipped.count("\n") + 1
        if skipped and _BREAK.search(skipped, endpos=len(skipped) - 1):
            yield Span("", number - 1)
        if not match["line"]:
            continue
        indent = len(match["line"]) - len(match["line"].lstrip(" \t" + QUOTES))
        first = match.start("line") + indent
        if opening := brackets.OPENING.match(text, first):
            closed = brackets.closing(text, opening.end())
            start = text.index("\n", closed - 1) + 1
            rest = _COMMENT.split(text[closed:start], maxsplit=1)[0].rstrip(" \t\n,;" + QUOTES)
            yield Span(text[first:closed] + rest, number, indent + 1)
            number += text.count("\n", first, start - 1)
        else:
            yield _bare(Span(match["line"], number), indent)


def _unmarked(data: bytes) -> str:
    """Puzzles are mostly ASCII, so in UTF-16 most other bytes are zero."""
    head = data[:1024]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if 2 * high_bytes.count(0) > len(high_bytes):
            return encoding
    return "utf-8"


def _bare(line: Span, indent: int) -> Span:
    if control := _CONTROL.search(line.text):
        raise line.fault(f"this is not text: it holds the control code {control[0]!r}.", control.start())
    if comment := _COMMENT.search(line.text, indent if _LIST_HEADER.match(line.text, indent) else 0):
        line = line.cut(0, comment.start())
    line = line.stripped(" " + QUOTES)
    if len(line.text) > MAX_LINE:
        raise line.fault(f"this line is longer than any puzzle: {SIZE_LIMITS}.")
    return line

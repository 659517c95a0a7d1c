"""The reader's first two stages: decode bytes, and clean away what editors and people add to a puzzle."""

import re
from collections.abc import Iterator

from levels import brackets
from levels.hashi.island_list import HEADER as _LIST_HEADER
from levels.span import Span
from solver.errors import BadInput
from solver.hashi.rules import MAX_SIDE as HASHI_SIDE
from solver.logs.rules import MAX_SIDE as LOGS_SIDE
from solver.messages import say

MAX_BYTES = 16 * 2**20
MAX_LINE = 200_000
"""The most characters in a line: twice the longest puzzle, a 100x100 pzprv3 on one line."""
SIZE_LIMITS = say(
    "Hashi is at most {hashi_side}x{hashi_side}, and Logs {logs_side}x{logs_side}.",
    hashi_side=HASHI_SIDE,
    logs_side=LOGS_SIDE,
)
QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"

NAMED_TITLE = re.compile(r"Title: *")
"""The label after which anything is a title, even if it looks like cells or a comment."""

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
"""The encodings that are tried. In UTF-16 without its mark, a plain grid would pass for Indian script."""
_ANY_MESS = 100.0
"""A threshold that admits any text. To a library that expects prose, a grid is a mess."""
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
_LONE_ZERO = re.compile(r"\x00(?<!\x00\x00)(?!\x00)")
"""The zero byte that UTF-16 without its mark has beside each Latin letter."""
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f]")
_NUMBERED_LINK = r"#[0-9][^\n#]{0,200}?(?:https?://|[0-9]x[0-9]\w*:\w)"
_NUMBERED = re.compile(rf"[^\W\d_a-z][^\W\d_A-Z][^;/#]*? #[0-9]|[^:/#]*?{_NUMBERED_LINK}")
"""The start of a line as far as a `#` that numbers a puzzle, and so begins no comment."""
_ODD_ROWS = re.compile(rf"^(?:[ \t,;#~?1-9]{{3,{4 * HASHI_SIDE}}}+\n){{2,{HASHI_SIDE + 2}}}+", re.MULTILINE)
"""Lines that may be a grid with `#` or `~` for water."""
# A spreadsheet's error cell, such as #DIV/0!, begins a row and not a comment. Nor is a list's header one.
_HASH = rf"(?!{_LIST_HEADER.pattern}|{_NUMBERED_LINK})#(?![A-Z/0]{{3,6}}[!?]?[,;\t])"
# After a fence comes at most the name of a language. Anything else there is the puzzle's first line.
_COMMENT_OR_FENCE = rf"[ \t]*+(?:{_HASH}|```++ ?(?:[A-Za-z][A-Za-z0-9+]*+)?(?=[ \t]*+\n)|~~~)[^\n]*+\n"
# More empty rows than a board with an island can have.
_REST_OF_SPREADSHEET = rf"(?:[ \t,;]*+\n){{{HASHI_SIDE},}}+"
_SKIPPED_LINE = rf"{_REST_OF_SPREADSHEET}|{_COMMENT_OR_FENCE}|(?:[ {QUOTES}]*+\n)++"
_NEXT_LINE = re.compile(rf"(?P<skipped>(?:{_SKIPPED_LINE})*+)(?P<line>[^\n]*+)\n?")
_BREAK = re.compile(rf"^(?:[ \t,;{QUOTES}]*+$|[ \t]*+(?:```|~~~))", re.MULTILINE)
"""A skipped line that ends a grid, as a blank one or a fence does and a comment does not."""
_COMMENT = re.compile(r"[ \t]#")


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise BadInput(
            say("This is over {most} MB, the limit for a file of puzzles.", most=MAX_BYTES // 2**20)
        )


def decode(data: bytes | str) -> str:
    check_length(len(data))
    if isinstance(data, str):
        return data
    from charset_normalizer import from_bytes  # Not before it is needed: the game starts sooner.

    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS, preemptive_behaviour=False).best()
    if best is None:
        raise BadInput(say("This is not text in UTF-8, UTF-16, UTF-32 or Windows-1252. Save it as UTF-8."))
    return str(best)


def clean(text: str) -> Iterator[Span]:
    """Yield the lines without comments, fences, quotes and outer spaces, and an empty one for each gap.

    Outer tabs stay, because they may be a spreadsheet's empty cells. A matrix in brackets stays whole, as one
    line.
    """
    text = _LONE_ZERO.sub("", text)
    for lookalike, plain in _LOOKALIKES.items():
        text = text.replace(lookalike, plain)
    text, start, number = text + "\n", 0, 0
    if "#" in text or "~" in text:
        text = _ODD_ROWS.sub(_with_dots, text)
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


def _with_dots(rows: re.Match[str]) -> str:
    """Put dots for the water of a grid whose sign for it would begin a comment or a fence."""
    if "#" not in rows[0] and "~" not in rows[0]:
        return rows[0]
    lines = [line for line in rows[0].split("\n") if re.search("[1-9]", line)]
    signs = {sign for sign in "#~" if any(sign in line.strip()[1:] for line in lines)}
    return rows[0].replace(signs.pop(), ".") if len(lines) > 1 and len(signs) == 1 else rows[0]


def _comment_start(text: str, indent: int) -> int:
    """Return the length of the text before its comment. The `#3` of `Puzzle #3` is none."""
    if "#" not in text or NAMED_TITLE.match(text, indent):
        return len(text)
    if numbered := _NUMBERED.match(text, indent):
        start = numbered.end()
    else:
        start = indent if _LIST_HEADER.match(text, indent) else 0
    comment = _COMMENT.search(text, start)
    return comment.start() if comment else len(text)


def _bare(line: Span, indent: int) -> Span:
    """Return the line without its comment and quotes, or refuse it if it cannot be text."""
    if control := _CONTROL.search(line.text):
        raise line.fault(
            say("this is not text: it holds the control code {control!r}.", control=control[0]),
            control.start(),
        )
    line = line.cut(0, _comment_start(line.text, indent))
    line = line.stripped(" " if NAMED_TITLE.match(line.text) else " " + QUOTES)
    if len(line.text) > MAX_LINE:
        raise line.fault(say("this line is longer than any puzzle: {limits}", limits=SIZE_LIMITS))
    return line

"""Refuse a code that has been wrapped onto the next lines, before its first part passes for a puzzle."""

import re
from collections.abc import Callable, Sequence

from levels import hashi, logs, pieces, river
from levels.blocks import Block, Format
from levels.hashi import puzzlink
from levels.rows import PADDING
from levels.span import Span
from solver.errors import BadInput
from solver.logs.rules import MAX_SIDE
from solver.messages import say, side_by_side

_BRIDGE_ROWS = re.compile(r"(?=.*/)(?:-?[012](?![0-9])|[ /])++")
_ADVICE = say("Join the two, or put a blank line between them if they are separate.")


def refuse_wrapped(block: Block, line: Span, below: Sequence[Span]) -> None:
    """Refuse the block, which is all of `line`, if it goes on in the lines `below`."""
    if below and _goes_on(block, line.text, [each.text for each in below]):
        raise below[0].fault(
            side_by_side(
                [say("this seems to go on from the puzzle in line {line}.", line=line.line), _ADVICE]
            )
        )


def refuse_more_rules(code: Span, title: Span) -> None:
    """Refuse as a title what is a rule for the river crossing above it, even after a blank line."""
    if title.text.strip(PADDING) and _reads(river.from_code, f"{code.text}; {title.text}"):
        raise title.fault(
            say(
                "this may be a title, or a rule of the river crossing in line {line}. "
                'Join a rule to that line, or write "Title:" before a title.',
                line=code.line,
            )
        )


def _goes_on(block: Block, text: str, below: list[str]) -> bool:
    if block.format is Format.RIVER:
        return _river_goes_on(text, below)
    if block.format is Format.LINK:
        return link_goes_on(block.lines[0], below[0])
    if block.format is Format.PZPRV3:
        return bool(_BRIDGE_ROWS.fullmatch(below[0]))
    if block.format is Format.GRID and "/" in text + below[0]:
        return _rows_go_on(text, below)
    return block.format in (Format.GRID, Format.LOGS_CODE) and _etude_goes_on(text, below[0])


def link_goes_on(link: Span, rest: str) -> bool:
    """Tell whether the link ends before its board does, and the next word has more of its cells."""
    more = "".join(rest.split(maxsplit=1)[:1]).rstrip(".,;!?)")
    if not more or puzzlink.missing_cells(link) <= 0:
        return False
    joined = link._replace(text=link.text + more)
    # A word such as `two` is all water, so it counts only if it fills the board.
    return _reads(hashi.from_code, joined.text) and not (more.isalpha() and puzzlink.missing_cells(joined))


def _river_goes_on(text: str, below: list[str]) -> bool:
    if river.START.search(below[0]):
        return False
    ends = range(1, len(below) + 1)
    joined = (glue.join((text, *below[:end])) for glue in (" ", "", "; ") for end in ends)
    return river.has_rule(below[0]) or any(_reads(river.from_code, code) for code in joined)


def _rows_go_on(text: str, below: list[str]) -> bool:
    """Tell whether a slash is left open, and more rows follow. In a list, every code may end in one."""
    is_open = text.endswith("/") and not all(line.endswith("/") for line in below)
    *widths, last = (len(row.strip()) for row in (text + below[0]).split("/"))
    return (is_open or below[0].startswith("/")) and len(set(widths)) == 1 and last <= widths[0]


def _etude_goes_on(text: str, rest: str) -> bool:
    """Tell whether both are rows of one etude. The etudes of a list never are, if each has a log 1."""
    rows = f"{text} {rest}".split()
    is_code = 2 < len(rows) <= MAX_SIDE and pieces.has_mine(text + rest)
    return is_code and len(rows[0]) > 1 and _reads(logs.from_code, " ".join(rows))


def _reads(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except BadInput:
        return False
    return True

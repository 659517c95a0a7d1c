"""The reader's third stage: split clean lines into puzzles, and tell the format of each by its look."""

import re
from collections.abc import Iterable, Iterator

from levels import pieces, titles, wrapping

# Block and Format were released as names of this module.
from levels.blocks import Block as Block
from levels.blocks import Format as Format
from levels.codes import PZPRV3, PZPRV3_NOTES, codes_in, is_list_header
from levels.foreign import refuse_foreign
from levels.hashi import island_list, pzprv3, tatham
from levels.lookahead import Lines
from levels.rows import MOST_LINES_ABOVE, PADDING, SEPARATOR, SIDE_LINE, SIZE_LINE, is_tabbed
from levels.span import Span
from levels.text import NAMED_TITLE
from levels.titles import is_title
from solver.hashi.rules import MAX_SIDE
from solver.messages import say

MAX_TITLE_LINES = 5
MAX_HISTORY_LINES = 100_000
"""The most lines in the record of play in another program's file."""
_MOST_GAPS = 200
"""The most gaps in a row, after which a text is taken to hold nothing but separators."""
# Enough to show the parsers that a board is too large, without collecting all of it.
_MOST_GRID_LINES = MAX_SIDE + MOST_LINES_ABOVE + 1
_MOST_PZPRV3_LINES = pzprv3.HEADER_LINES + 3 * MAX_SIDE

_SAVE = re.compile(r"SAVEFILE *:")
_DIMENSIONS = re.compile(r"[0-9]+ ?[x×] ?[0-9]+")
_ANSWER = re.compile(r"(?:the )?(?:solution|answer)s?\W*[0-9]*\W*", re.IGNORECASE)


def split(cleaned: Iterable[Span]) -> Iterator[Block]:
    """Yield the puzzles' blocks. Every line ends up in one, as puzzle or as title, or else is refused."""
    lines = Lines(cleaned)
    above: list[Span] = []
    previous = None
    # In a bare list of codes, a line of words is a broken code rather than the next one's title.
    title_may_follow = True
    gaps = 0
    while lines.next is not None:
        line = lines.take()
        refuse_foreign(line)
        blocks = codes_in(line) or _listed(_file(line, lines))
        if not blocks and is_list_header(line.text):
            continue  # No list follows, so it is a comment.
        if not blocks and _is_title_here(line, lines, above):
            titles.refuse_noted_code(line)
            above.append(line)
            if not title_may_follow or len(above) > MAX_TITLE_LINES:
                break
        elif blocks := blocks or _listed(_grid(line, lines)):
            if blocks[-1].lines[-1].line == line.line:
                wrapping.refuse_wrapped(blocks[-1], line, lines.below)
            if blocks[-1].format is Format.RIVER and not lines.ahead and (after_gap := lines.beyond):
                wrapping.refuse_more_rules(blocks[-1].lines[0], after_gap)
            if above and blocks[0].format in (Format.GRID, Format.MATRIX):
                _check_title(above[-1], blocks[0], previous)
            yield blocks[0].under(*map(titles.text_of, above))
            yield from blocks[1:]
            previous = blocks[-1]
            title_may_follow, above, gaps = bool(above or previous.title), [], 0
        else:
            title_may_follow, gaps = True, gaps + 1
            if gaps > _MOST_GAPS:
                raise line.fault(say("there is no puzzle here, only separators."))
    if above:
        for line in lines.below:
            refuse_foreign(line)
        raise above[0].fault(
            say("{text} is not a puzzle in any format that Millpond reads.", text=above[0].quoted)
        )


def _listed(block: Block | None) -> list[Block]:
    return [block] if block else []


def _is_title_here(line: Span, lines: Lines, above: list[Span]) -> bool:
    if is_title(line.text):
        return not titles.is_first_row(line, lines.below, above)
    return _is_size_as_title(line, lines)


def _check_title(title: Span, block: Block, previous: Block | None) -> None:
    """Refuse a title which shows that the grid or matrix below it is not a whole new puzzle."""
    if previous and _ANSWER.fullmatch(titles.text_of(title)) and not NAMED_TITLE.match(title.text):
        raise title.fault(say("what follows seems to be an answer, and not another puzzle. Remove it."))
    if block.format is Format.GRID:
        titles.refuse_noted_row(title, block.lines)


def _is_size_as_title(line: Span, lines: Lines) -> bool:
    """Tell whether a line such as `7x7` is a title. It is also a row of an etude three cells wide."""
    text = line.text.strip(PADDING)
    return bool(_DIMENSIONS.fullmatch(text)) and len(lines.ahead) not in (0, len(text))


def _file(first: Span, lines: Lines) -> Block | None:
    """Take another program's file, if the first line names one."""
    first = first.stripped(PADDING)
    if _SAVE.match(first.text):
        records = [first] if tatham.RECORD.match(first.text) else []
        while tatham.RECORD.match(lines.ahead) and not _SAVE.match(lines.ahead):
            records.append(lines.take().stripped(PADDING))
            _check_history(first, records[-1])
        if not records:
            raise first.fault(say("this save file is damaged: its first record has no length."))
        return Block(Format.SAVE, records, tatham.title_in(records))
    if is_list_header(first.text):
        return _island_list(first, lines)
    if PZPRV3.match(first.text):
        return Block(Format.PZPRV3, _pzprv3_lines(first, lines), _pzprv3_title(first, lines))
    return None


def _island_list(header: Span, lines: Lines) -> Block | None:
    """Take the lines up to the next blank one, if the first has the three fields of an island."""
    if lines.next is not None and not lines.ahead:
        lines.take()
    if len(island_list.fields(Span(lines.ahead))) != 3:
        return None
    found = [header]
    while lines.next is not None and lines.ahead and not _starts_puzzle(lines.next):
        found.append(lines.take().stripped(PADDING))
        # One more than there are cells is sure to be refused.
        if len(found) > MAX_SIDE**2 + 1:
            break
    return Block(Format.ISLAND_LIST, found)


def _pzprv3_lines(first: Span, lines: Lines) -> list[Span]:
    found = [first]
    while lines.next is not None and len(found) <= _MOST_PZPRV3_LINES:
        if not lines.ahead and _awaits_blank_lines(found):
            lines.take()
        elif lines.ahead and not (PZPRV3_NOTES.match(lines.ahead) or _starts_puzzle(lines.next)):
            found.append(lines.take().stripped(PADDING))
        else:
            break
    return found


def _pzprv3_title(first: Span, lines: Lines) -> str:
    """Take puzz.link's notes and return their title. Each is JSON, and ends in a brace without indent."""
    if lines.next is not None and not lines.next.text and PZPRV3_NOTES.match((lines.beyond or first).text):
        lines.take()
    title = ""
    while PZPRV3_NOTES.match(lines.ahead):
        line = opening = lines.take()
        while True:
            _check_history(first, line)
            title = title or pzprv3.title_in(line.text)
            is_closed = line.text.endswith("}") and line.column == opening.column
            if is_closed or lines.next is None or not lines.next.text or _starts_file(lines.ahead):
                break
            line = lines.take()
    return title


def _check_history(first: Span, line: Span) -> None:
    if line.line - first.line > MAX_HISTORY_LINES:
        raise line.fault(
            say("this saved game is longer than the limit of {most:,} lines.", most=MAX_HISTORY_LINES)
        )


def _awaits_blank_lines(found: list[Span]) -> bool:
    """Tell whether this is a board of one column, read as far as its islands."""
    header, body = found[: pzprv3.HEADER_LINES], found[pzprv3.HEADER_LINES :]
    return [line.text for line in header[2:]] == [str(len(body)), "1"] and len(body) > 1


def _starts_file(text: str) -> bool:
    return bool(PZPRV3.match(text) or _SAVE.match(text) or is_list_header(text))


def _starts_puzzle(line: Span) -> bool:
    """Tell whether another puzzle begins here. A pzprv3's rows of marks only look like a Logs code."""
    is_code = any(
        code.format is not Format.LOGS_CODE or pieces.has_mine(line.text) for code in codes_in(line)
    )
    return is_code or _starts_file(line.text.strip(PADDING))


def _grid(first: Span, lines: Lines) -> Block | None:
    """Take the rows up to the next blank line. A line of tabs is blank, except among tab-separated rows."""
    if not first.text:
        return None
    rows = [first]
    if SIDE_LINE.fullmatch(first.text):
        rows += _after_side(first, lines)
    elif SIZE_LINE.fullmatch(first.text) and lines.next is not None and not lines.next.text:
        gap = lines.take()
        if lines.next is None or not lines.ahead or codes_in(lines.next) or _starts_file(lines.ahead):
            return Block(Format.GRID, rows)
        rows += gap, lines.take()
    while (line := lines.next) is not None and line.text and len(rows) < _MOST_GRID_LINES:
        above_blank, blank = rows[-1].text.isspace(), line.text.isspace()
        if above_blank != blank and not is_tabbed(line.text if above_blank else rows[-1].text):
            break
        if codes_in(line) or _starts_file(lines.ahead) or (_only_padding(rows) and is_title(line.text)):
            break
        refuse_foreign(line)
        rows.append(lines.take())
    return None if _only_padding(rows) else Block(Format.GRID, rows)


def _after_side(first: Span, lines: Lines) -> list[Span]:
    """Take what may follow a lone side: a second side, and a blank line with the grid's first row."""
    found = [lines.take()] if SIDE_LINE.fullmatch(lines.ahead) else []
    sides = {int(line.text.strip(PADDING)) for line in (first, *found)}
    if lines.next is not None and not lines.next.text and (row := lines.beyond) and not codes_in(row):
        text = row.text.strip(PADDING)
        if len(text) > 2 and sides & {len(text), len(SEPARATOR.split(row.text))} and not is_title(text):
            found += lines.take(), lines.take()
    return found


def _only_padding(rows: list[Span]) -> bool:
    return not any(row.text.strip(PADDING) for row in rows)

"""The reader's third stage: split clean lines into puzzles, and tell the format of each by its look."""

import re
from collections.abc import Iterable, Iterator
from copy import copy
from enum import Enum, auto
from itertools import takewhile, tee
from typing import NamedTuple

from levels import brackets, links, river
from levels.hashi import grid, island_list, pzprv3, tatham
from levels.rows import DASHES, MOST_LINES_ABOVE, PADDING, SEPARATOR, SIDE_LINE, SIZE_LINE, is_tabbed
from levels.span import Span
from solver.hashi.rules import MAX_SIDE

MAX_TITLE_LINES = 5
MAX_HISTORY_LINES = 100_000
"""Of the record of play in another program's file."""
_MOST_GAPS = 200
# Enough to show the parsers that a board is too large, without collecting all of it.
_MOST_GRID_LINES = MAX_SIDE + MOST_LINES_ABOVE + 1
_MOST_PZPRV3_LINES = pzprv3.HEADER_LINES + 3 * MAX_SIDE

_CLOCK_TIME = re.compile(r"[0-9]{1,2}:[0-9]{2}")
_PZPRV3 = re.compile(r"pzprv3(\.[0-9]+)?(?=/|$)")
_PZPRV3_NOTES = re.compile(r"(info|history):")
_SAVE = re.compile(r"SAVEFILE *:")
_LETTERS = re.compile(r"[^\W\d_]+")
_CELL = re.compile(r"[-_\d]|\.\S")
_ROW_OF_CELLS = re.compile(r"[,;\t]|(?: [-.*\d](?= |$)){4}")
_FAILED_CELL = re.compile(r"(?:^|[,;\t]) *(?:NaN|nan|inf|#[A-Z/0]{3,6}[!?]?) *(?:[,;\t]|$)")
"""What a spreadsheet or a data frame writes where it has no number."""
_HASHI_CELL = re.compile(r"1[0-6]|[^xX]")
_DIMENSIONS = re.compile(r"[0-9]+ ?[x×] ?[0-9]+")
_PIECES = "xov"
"""The letters of a Logs board: mines, rocks and reeds."""
_BOARD_SYMBOL = re.compile(rf"[-.{_PIECES}{DASHES}]", re.IGNORECASE)


class Format(Enum):
    GRID = auto()
    """Logs or Hashi, a row to each line."""
    LOGS_CODE = auto()
    GAME_ID = auto()
    SAVE = auto()
    LINK = auto()
    PZPRV3 = auto()
    RIVER = auto()
    FLAT_GRID = auto()
    """Width, height and cells on one line."""
    MATRIX = auto()
    ISLAND_LIST = auto()


class Block(NamedTuple):
    """The text of one puzzle."""

    format: Format
    lines: list[Span]
    title: str = ""


class _Lines:
    """An iterator with lookahead."""

    def __init__(self, lines: Iterable[Span]) -> None:
        (self._lines,) = tee(lines, 1)
        self.next = next(self._lines, None)

    def take(self) -> Span:
        line, self.next = self.next, next(self._lines, None)
        assert line is not None
        return line

    @property
    def beyond(self) -> Span | None:
        """The line after the next."""
        return next(copy(self._lines), None)

    @property
    def ahead(self) -> str:
        """The next line without padding: empty if it is blank, and at the end."""
        return "" if self.next is None else self.next.text.strip(PADDING)


def split(cleaned: Iterable[Span]) -> Iterator[Block]:
    lines = _Lines(cleaned)
    titles: list[Span] = []
    # In a bare list of codes, a line of words is a broken code rather than the next one's title.
    title_may_follow = True
    gaps = 0
    while lines.next is not None:
        line = lines.take()
        block = _code(line) or _file(line, lines)
        if block is None and _is_list_header(line.text):
            continue  # No list follows, so it is a comment.
        if block is None and (_is_title(line.text) or _is_size_as_title(line, lines)):
            titles.append(line)
            if not title_may_follow or len(titles) > MAX_TITLE_LINES:
                break
        elif block := block or _grid(line, lines):
            yield block._replace(title=titles[-1].text.strip(PADDING)) if titles else block
            title_may_follow, titles, gaps = bool(titles), [], 0
        else:
            title_may_follow, gaps = True, gaps + 1
            if gaps > _MOST_GAPS:
                raise line.fault("there is no puzzle here, only separators.")
    if titles:
        raise titles[0].fault(f"{titles[0].quoted} is not a puzzle in any format that Millpond reads.")


def _is_title(text: str) -> bool:
    """It has a word. A row with a typing mistake, or with a word in one cell, must not pass for a title."""
    if _FAILED_CELL.search(text):
        return False
    cells = [cell for cell in SEPARATOR.split(text) if cell]
    if len(cells) > 2 and sum(len(cell) > 1 for cell in cells) < 2 and _ROW_OF_CELLS.search(text):
        return False
    for match in _LETTERS.finditer(text):
        among_cells = _CELL.match(text, match.end()) or (
            match.start() and _CELL.match(text, match.start() - 1)
        )
        letters = set(match[0].lower())
        if not letters.issubset(_PIECES) and len(letters - {"x"}) >= (4 if among_cells else 2):
            return True
    return False


def _is_size_as_title(line: Span, lines: _Lines) -> bool:
    """`7x7` is also a row of a Logs board three cells wide."""
    text = line.text.strip(PADDING)
    return bool(_DIMENSIONS.fullmatch(text)) and len(lines.ahead) not in (0, len(text))


def _code(padded: Span) -> Block | None:
    """A whole puzzle on one line."""
    line = padded.stripped(PADDING)
    if _is_list_header(line.text):
        return None
    if brackets.OPENING.match(line.text):
        return Block(Format.MATRIX, [line])
    address = links.unescaped(line.stripped("<>"))
    if game_id := links.game_id(address):
        return Block(Format.GAME_ID, [game_id])
    if links.is_link(address.text):
        return Block(Format.LINK, [address])
    if links.GAME_ID.fullmatch(address.text) and not _CLOCK_TIME.fullmatch(address.text):
        return Block(Format.GAME_ID, [address])
    if grid.is_flat(line.text):
        return Block(Format.FLAT_GRID, [line])
    if river.START.match(line.text):
        return Block(Format.RIVER, [line])
    if "/" in line.text:
        parts = [part for part in line.split("/") if part.text]
        if _PZPRV3.match(line.text):
            return Block(
                Format.PZPRV3, list(takewhile(lambda part: not _PZPRV3_NOTES.match(part.text), parts))
            )
        return Block(Format.GRID, parts) if parts and not _is_title(line.text) else None
    return Block(Format.LOGS_CODE, [line]) if _is_logs_code(line.text) else None


def _is_logs_code(text: str) -> bool:
    """Its words are rows, whereas the words of a spaced grid's row are single cells."""
    words = text.split(maxsplit=MAX_SIDE)
    return (
        len(words) > 1
        and not any(separator in text for separator in ",;")
        and 2 * sum(len(word) > 1 for word in words) > len(words)
        and _BOARD_SYMBOL.search(text) is not None
        and not all(map(_HASHI_CELL.fullmatch, words))
        and not _is_title(text)
    )


def _file(first: Span, lines: _Lines) -> Block | None:
    """Another program's file, which names itself in its first line."""
    first = first.stripped(PADDING)
    if _SAVE.match(first.text):
        records = [first] if tatham.RECORD.match(first.text) else []
        while tatham.RECORD.match(lines.ahead) and not _SAVE.match(lines.ahead):
            records.append(lines.take().stripped(PADDING))
            _check_history(first, records[-1])
        if not records:
            raise first.fault("this save file is damaged: its first record has no length.")
        return Block(Format.SAVE, records)
    if _is_list_header(first.text):
        return _island_list(first, lines)
    return Block(Format.PZPRV3, _pzprv3_lines(first, lines)) if _PZPRV3.match(first.text) else None


def _is_list_header(text: str) -> bool:
    return bool(island_list.HEADER.match(text.strip(PADDING)))


def _island_list(header: Span, lines: _Lines) -> Block | None:
    """The lines up to the next blank one, if the first has the three fields of an island."""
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


def _pzprv3_lines(first: Span, lines: _Lines) -> list[Span]:
    found = [first]
    while lines.next is not None and len(found) <= _MOST_PZPRV3_LINES:
        if not lines.ahead and _awaits_blank_lines(found):
            lines.take()
        elif lines.ahead and not (_PZPRV3_NOTES.match(lines.ahead) or _starts_puzzle(lines.next)):
            found.append(lines.take().stripped(PADDING))
        else:
            break
    while lines.next is not None and not lines.next.text:
        lines.take()
    # puzz.link appends its notes as JSON, closed by a brace that is not indented.
    while _PZPRV3_NOTES.match(lines.ahead):
        opening = lines.take()
        _check_history(first, opening)
        while lines.next is not None and lines.next.text and not _starts_file(lines.ahead):
            line = lines.take()
            _check_history(first, line)
            if line.text == "}" and line.column == opening.column:
                break
    return found


def _check_history(first: Span, line: Span) -> None:
    if line.line - first.line > MAX_HISTORY_LINES:
        raise line.fault(f"this saved game is longer than the limit of {MAX_HISTORY_LINES:,} lines.")


def _awaits_blank_lines(found: list[Span]) -> bool:
    """Whether this is a board of one column, read as far as its islands."""
    header, body = found[: pzprv3.HEADER_LINES], found[pzprv3.HEADER_LINES :]
    return [line.text for line in header[2:]] == [str(len(body)), "1"] and len(body) > 1


def _starts_file(text: str) -> bool:
    return bool(_PZPRV3.match(text) or _SAVE.match(text) or _is_list_header(text))


def _starts_puzzle(line: Span) -> bool:
    """For ending a pzprv3, whose rows of marks look like a Logs code."""
    code = _code(line)
    is_code = code is not None and (code.format is not Format.LOGS_CODE or "x" in line.text.lower())
    return is_code or _starts_file(line.text.strip(PADDING))


def _grid(first: Span, lines: _Lines) -> Block | None:
    """The rows up to the next blank line. A line of tabs is blank, except among tab-separated rows."""
    if not first.text:
        return None
    rows = [first]
    if SIDE_LINE.fullmatch(first.text):
        rows += _after_side(first, lines)
    elif SIZE_LINE.fullmatch(first.text) and lines.next is not None and not lines.next.text:
        gap = lines.take()
        if lines.next is None or not lines.ahead or _code(lines.next) or _starts_file(lines.ahead):
            return Block(Format.GRID, rows)
        rows += gap, lines.take()
    while (line := lines.next) is not None and line.text and len(rows) < _MOST_GRID_LINES:
        above_blank, blank = rows[-1].text.isspace(), line.text.isspace()
        if above_blank != blank and not is_tabbed(line.text if above_blank else rows[-1].text):
            break
        if _code(line) or _starts_file(lines.ahead) or (_only_padding(rows) and _is_title(line.text)):
            break
        rows.append(lines.take())
    return None if _only_padding(rows) else Block(Format.GRID, rows)


def _after_side(first: Span, lines: _Lines) -> list[Span]:
    """A lone number may be a side of the grid, and so may a second. Then a blank line may follow them."""
    found = [lines.take()] if SIDE_LINE.fullmatch(lines.ahead) else []
    sides = {int(line.text.strip(PADDING)) for line in (first, *found)}
    if lines.next is not None and not lines.next.text and (row := lines.beyond) and not _code(row):
        text = row.text.strip(PADDING)
        if len(text) > 2 and sides & {len(text), len(SEPARATOR.split(row.text))} and not _is_title(text):
            found += lines.take(), lines.take()
    return found


def _only_padding(rows: list[Span]) -> bool:
    return not any(row.text.strip(PADDING) for row in rows)

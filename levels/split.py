"""The reader's third stage: split clean lines into puzzles, and tell the format of each by its look."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from levels import brackets, links, pieces, river, titles, wrapping
from levels.blocks import Block as Block
from levels.blocks import Format as Format
from levels.foreign import refuse_foreign
from levels.hashi import grid, island_list, pzprv3, tatham
from levels.rows import DASHES, MOST_LINES_ABOVE, PADDING, SEPARATOR, SIDE_LINE, SIZE_LINE, is_tabbed
from levels.span import Span
from levels.text import NAMED_TITLE
from levels.titles import is_title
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
_HASHI_CELL = re.compile(rf"1[0-6]|[^{pieces.MINES}]", re.IGNORECASE)
_DIMENSIONS = re.compile(r"[0-9]+ ?[x×] ?[0-9]+")
_BOARD_SYMBOL = re.compile(rf"[-.{pieces.LETTERS}{DASHES}]", re.IGNORECASE)
_LABELLED_ROW = re.compile(r"[0-9]{1,2}[.:)|]? +[-._*?0-9]{4,}")
_RIVER_IN_LINE = re.compile(r"\briver *:", re.IGNORECASE)
_ANSWER = re.compile(r"(?:the )?(?:solution|answer)s?\W*[0-9]*\W*", re.IGNORECASE)
_LOOKAHEAD = 12


class _Lines:
    """An iterator with lookahead."""

    def __init__(self, lines: Iterable[Span]) -> None:
        self._lines = iter(lines)
        self._waiting: deque[Span] = deque()
        self.next = next(self._lines, None)

    def take(self) -> Span:
        line, self.next = self.next, self._waiting.popleft() if self._waiting else next(self._lines, None)
        assert line is not None
        return line

    def _after_next(self, count: int) -> Iterator[Span]:
        self._waiting += islice(self._lines, max(0, count - len(self._waiting)))
        return islice(self._waiting, count)

    @property
    def beyond(self) -> Span | None:
        """The line after the next."""
        return next(self._after_next(1), None)

    @property
    def below(self) -> list[Span]:
        """The next few lines, as far as a blank one."""
        if self.next is None or not self.ahead:
            return []
        return [self.next, *takewhile(lambda line: line.text.strip(PADDING), self._after_next(_LOOKAHEAD))]

    @property
    def ahead(self) -> str:
        """The next line without padding: empty if it is blank, and at the end."""
        return "" if self.next is None else self.next.text.strip(PADDING)


def split(cleaned: Iterable[Span]) -> Iterator[Block]:
    """Every line ends up in a block, as part of its puzzle or of its title, or else is refused."""
    lines = _Lines(cleaned)
    above: list[Span] = []
    previous = None
    # In a bare list of codes, a line of words is a broken code rather than the next one's title.
    title_may_follow = True
    gaps = 0
    while lines.next is not None:
        line = lines.take()
        refuse_foreign(line)
        blocks = _codes(line) or _listed(_file(line, lines))
        if not blocks and _is_list_header(line.text):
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
                raise line.fault("there is no puzzle here, only separators.")
    if above:
        for line in lines.below:
            refuse_foreign(line)
        raise above[0].fault(f"{above[0].quoted} is not a puzzle in any format that Millpond reads.")


def _listed(block: Block | None) -> list[Block]:
    return [block] if block else []


def _is_title_here(line: Span, lines: _Lines, above: list[Span]) -> bool:
    if is_title(line.text):
        return not titles.is_first_row(line, lines.below, above)
    return _is_size_as_title(line, lines)


def _check_title(title: Span, block: Block, previous: Block | None) -> None:
    """For a block that does not name its format, and so is only guessed to be a whole puzzle."""
    if previous and _ANSWER.fullmatch(titles.text_of(title)) and not NAMED_TITLE.match(title.text):
        raise title.fault("what follows seems to be an answer, and not another puzzle. Remove it.")
    if block.format is Format.GRID:
        titles.refuse_noted_row(title, block.lines)


def _is_size_as_title(line: Span, lines: _Lines) -> bool:
    """`7x7` is also a row of a Logs board three cells wide."""
    text = line.text.strip(PADDING)
    return bool(_DIMENSIONS.fullmatch(text)) and len(lines.ahead) not in (0, len(text))


def _codes(padded: Span) -> list[Block]:
    """The whole puzzles on one line. Words beside a link, an ID or a river crossing are its title."""
    line = padded.stripped(PADDING)
    if _is_list_header(line.text) or brackets.OPENING.match(line.text):
        return [] if _is_list_header(line.text) else [Block(Format.MATRIX, [line])]
    blocks = []
    for word, note in links.among_words(line):
        if block := _address(word):
            rest = line.cut(word.column + len(word.text) - line.column).stripped()
            if block.format is Format.LINK and wrapping.link_goes_on(block.lines[0], rest.text):
                raise rest.fault("this seems to be the rest of the link before it. Join the two.")
            blocks.append(block.under(note))
    return blocks or _listed(_address(line.stripped("<>")) or _code(line))


def _address(word: Span) -> Block | None:
    address = links.unescaped(word)
    if game_id := links.game_id(address):
        return Block(Format.GAME_ID, [game_id])
    if links.is_link(address.text):
        return Block(Format.LINK, [address])
    if links.GAME_ID.fullmatch(address.text) and not _CLOCK_TIME.fullmatch(address.text):
        return Block(Format.GAME_ID, [address])
    return None


def _code(line: Span) -> Block | None:
    if NAMED_TITLE.match(line.text):
        return None
    if grid.is_flat(line.text):
        return Block(Format.FLAT_GRID, [line])
    if (start := _RIVER_IN_LINE.search(line.text)) and (not start.start() or river.has_rule(line.text)):
        note = line.text[: start.start()].strip(PADDING + ":-")
        return Block(Format.RIVER, [line.cut(start.start())], note)
    if "/" in line.text:
        parts = [part for part in line.split("/") if part.text]
        if _PZPRV3.match(line.text):
            return Block(
                Format.PZPRV3, list(takewhile(lambda part: not _PZPRV3_NOTES.match(part.text), parts))
            )
        is_grid = not is_title(line.text) or _are_rows_of_etude([part.text for part in parts])
        return Block(Format.GRID, parts) if parts and is_grid else None
    return Block(Format.LOGS_CODE, [line]) if _is_logs_code(line.text) else None


def _is_logs_code(text: str) -> bool:
    """Its words are rows, whereas the words of a spaced grid's row are single cells."""
    words = text.split(maxsplit=MAX_SIDE)
    return (
        len(words) > 1
        and not _LABELLED_ROW.fullmatch(text)
        and not any(separator in text for separator in ",;")
        and 2 * sum(len(word) > 1 for word in words) > len(words)
        and _BOARD_SYMBOL.search(text) is not None
        and not all(map(_HASHI_CELL.fullmatch, words))
        and (_are_rows_of_etude(words) or not is_title(text))
    )


def _are_rows_of_etude(words: list[str]) -> bool:
    """Even if currents spell a word in one of them."""
    text = "".join(words)
    is_board = pieces.has_mine(text) or ("-" in text and len({len(word) for word in words}) == 1)
    return is_board and all(map(pieces.are_cells, words)) and not text.isalpha()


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
        return Block(Format.SAVE, records, tatham.title_in(records))
    if _is_list_header(first.text):
        return _island_list(first, lines)
    if _PZPRV3.match(first.text):
        return Block(Format.PZPRV3, _pzprv3_lines(first, lines), _pzprv3_title(first, lines))
    return None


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
    return found


def _pzprv3_title(first: Span, lines: _Lines) -> str:
    """Take the notes that puzz.link appends as JSON, each closed by a brace that is not indented."""
    if lines.next is not None and not lines.next.text and _PZPRV3_NOTES.match((lines.beyond or first).text):
        lines.take()
    title = ""
    while _PZPRV3_NOTES.match(lines.ahead):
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
        raise line.fault(f"this saved game is longer than the limit of {MAX_HISTORY_LINES:,} lines.")


def _awaits_blank_lines(found: list[Span]) -> bool:
    """Whether this is a board of one column, read as far as its islands."""
    header, body = found[: pzprv3.HEADER_LINES], found[pzprv3.HEADER_LINES :]
    return [line.text for line in header[2:]] == [str(len(body)), "1"] and len(body) > 1


def _starts_file(text: str) -> bool:
    return bool(_PZPRV3.match(text) or _SAVE.match(text) or _is_list_header(text))


def _starts_puzzle(line: Span) -> bool:
    """For ending a pzprv3, whose rows of marks look like a Logs code."""
    is_code = any(code.format is not Format.LOGS_CODE or pieces.has_mine(line.text) for code in _codes(line))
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
        if lines.next is None or not lines.ahead or _codes(lines.next) or _starts_file(lines.ahead):
            return Block(Format.GRID, rows)
        rows += gap, lines.take()
    while (line := lines.next) is not None and line.text and len(rows) < _MOST_GRID_LINES:
        above_blank, blank = rows[-1].text.isspace(), line.text.isspace()
        if above_blank != blank and not is_tabbed(line.text if above_blank else rows[-1].text):
            break
        if _codes(line) or _starts_file(lines.ahead) or (_only_padding(rows) and is_title(line.text)):
            break
        refuse_foreign(line)
        rows.append(lines.take())
    return None if _only_padding(rows) else Block(Format.GRID, rows)


def _after_side(first: Span, lines: _Lines) -> list[Span]:
    """A lone number may be a side of the grid, and so may a second. Then a blank line may follow them."""
    found = [lines.take()] if SIDE_LINE.fullmatch(lines.ahead) else []
    sides = {int(line.text.strip(PADDING)) for line in (first, *found)}
    if lines.next is not None and not lines.next.text and (row := lines.beyond) and not _codes(row):
        text = row.text.strip(PADDING)
        if len(text) > 2 and sides & {len(text), len(SEPARATOR.split(row.text))} and not is_title(text):
            found += lines.take(), lines.take()
    return found


def _only_padding(rows: list[Span]) -> bool:
    return not any(row.text.strip(PADDING) for row in rows)

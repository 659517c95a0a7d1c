"""Tell by its look whether one line holds whole puzzles, and in which format."""

import re
from itertools import takewhile

from levels import brackets, links, pieces, river, wrapping
from levels.blocks import Block, Format
from levels.hashi import grid, island_list
from levels.rows import DASHES, PADDING
from levels.span import Span
from levels.text import NAMED_TITLE
from levels.titles import is_title
from solver.hashi.rules import MAX_SIDE
from solver.messages import say

PZPRV3 = re.compile(r"pzprv3(\.[0-9]+)?(?=/|$)")
PZPRV3_NOTES = re.compile(r"(info|history):")
_CLOCK_TIME = re.compile(r"[0-9]{1,2}:[0-9]{2}")
_HASHI_CELL = re.compile(rf"1[0-6]|[^{pieces.MINES}]", re.IGNORECASE)
_BOARD_SYMBOL = re.compile(rf"[-.{pieces.LETTERS}{DASHES}]", re.IGNORECASE)
_LABELLED_ROW = re.compile(r"[0-9]{1,2}[.:)|]? +[-._*?0-9]{4,}")
_RIVER_IN_LINE = re.compile(r"\briver *:", re.IGNORECASE)


def codes_in(padded: Span) -> list[Block]:
    """Return the whole puzzles on a line. Words beside a link, an ID or a river crossing are its title."""
    line = padded.stripped(PADDING)
    if is_list_header(line.text):
        return []
    if brackets.OPENING.match(line.text):
        return [Block(Format.MATRIX, [line])]
    blocks = []
    for word, note in links.among_words(line):
        if block := _address(word):
            rest = line.cut(word.column + len(word.text) - line.column).stripped()
            if block.format is Format.LINK and wrapping.link_goes_on(block.lines[0], rest.text):
                raise rest.fault(say("this seems to be the rest of the link before it. Join the two."))
            blocks.append(block.under(note))
    alone = None if blocks else _address(line.stripped("<>")) or _code(line)
    return [alone] if alone else blocks


def _address(word: Span) -> Block | None:
    """Recognise a link or a Tatham ID."""
    address = links.unescaped(word)
    if game_id := links.game_id(address):
        return Block(Format.GAME_ID, [game_id])
    if links.is_link(address.text):
        return Block(Format.LINK, [address])
    if links.GAME_ID.fullmatch(address.text) and not _CLOCK_TIME.fullmatch(address.text):
        return Block(Format.GAME_ID, [address])
    return None


def _code(line: Span) -> Block | None:
    """Recognise any other puzzle that fills a line."""
    if NAMED_TITLE.match(line.text):
        return None
    if grid.is_flat(line.text):
        return Block(Format.FLAT_GRID, [line])
    start = ":" in line.text and _RIVER_IN_LINE.search(line.text)
    if start and (not start.start() or river.has_rule(line.text)):
        note = line.text[: start.start()].strip(PADDING + ":-")
        return Block(Format.RIVER, [line.cut(start.start())], note)
    if "/" in line.text:
        parts = [part for part in line.split("/") if part.text]
        if PZPRV3.match(line.text):
            return Block(
                Format.PZPRV3, list(takewhile(lambda part: not PZPRV3_NOTES.match(part.text), parts))
            )
        is_grid = not is_title(line.text) or _are_rows_of_etude([part.text for part in parts])
        return Block(Format.GRID, parts) if parts and is_grid else None
    return Block(Format.LOGS_CODE, [line]) if _is_logs_code(line.text) else None


def _is_logs_code(text: str) -> bool:
    """Tell whether its words are an etude's rows. Those of a spaced grid's row are single cells."""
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
    """Tell whether the words make up an etude, even if currents spell a word in one of them."""
    text = "".join(words)
    is_board = pieces.has_mine(text) or ("-" in text and len({len(word) for word in words}) == 1)
    return is_board and all(map(pieces.are_cells, words)) and not text.isalpha()


def is_list_header(text: str) -> bool:
    return bool(island_list.HEADER.match(text.strip(PADDING)))

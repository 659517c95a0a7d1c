"""Pieces of text that remember where they stood, so that every message can name a line and a column."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.errors import BadInput
from solver.messages import say, say_counted, side_by_side

_WORD = re.compile(r"\S+")
_NUMBER = re.compile(r"[0-9]{1,9}")
_LONGEST_QUOTATION = 30


class Span(NamedTuple):
    text: str
    line: int = 1
    column: int = 1

    def cut(self, start: int, end: int | None = None) -> "Span":
        return Span(self.text[start:end], self.line, self.column + start)

    def stripped(self, characters: str | None = None) -> "Span":
        indent = len(self.text) - len(self.text.lstrip(characters))
        return Span(self.text.strip(characters), self.line, self.column + indent)

    def words(self) -> list["Span"]:
        text, line, column = self
        return [Span(word[0], line, column + word.start()) for word in _WORD.finditer(text)]

    def split(self, separator: str) -> list["Span"]:
        """Like `str.split`, with the blanks around each part removed."""
        parts, column = [], self.column
        for text in self.text.split(separator):
            parts.append(Span(text, self.line, column).stripped())
            column += len(text) + len(separator)
        return parts

    def number(self, what: str) -> int:
        if not _NUMBER.fullmatch(self.text):
            raise self.fault(say("expected {what}, but found {text}.", what=what, text=self.quoted))
        return int(self.text)

    @property
    def quoted(self) -> str:
        """Short and free of control characters, whatever the input held."""
        if len(self.text) > _LONGEST_QUOTATION:
            return repr(self.text[:_LONGEST_QUOTATION] + "...")
        return repr(self.text) if self.text else say("nothing")

    def fault(self, cause: str, offset: int = 0) -> BadInput:
        return BadInput(
            say(
                "Line {line}, column {column}: {cause}",
                line=self.line,
                column=self.column + offset,
                cause=cause,
            )
        )


class Row(NamedTuple):
    """One row of a board, with one character for each cell."""

    cells: str
    source: Span
    offsets: Sequence[int]
    """Where in `source` each cell stood."""

    @classmethod
    def unspaced(cls, source: Span) -> "Row":
        return cls(source.text, source, range(len(source.text)))

    def fault(self, cause: str, cell: int = 0) -> BadInput:
        """A cell past the last one points at the end of the row."""
        offset = self.offsets[cell] if cell < len(self.offsets) else len(self.source.text)
        return self.source.fault(cause, offset)


def check_rectangular(rows: Sequence[Row], advice: str = "") -> None:
    """Blame the row that differs from most, which may be the first."""
    lengths = [len(row.cells) for row in rows]
    width = max(dict.fromkeys(lengths), key=lengths.count)
    for number, (row, length) in enumerate(zip(rows, lengths, strict=True), 1):
        if length != width:
            cause = say_counted(
                "the rows differ in length: row {number} has {count} cell, not {width}.",
                "the rows differ in length: row {number} has {count} cells, not {width}.",
                number=number,
                count=length,
                width=width,
            )
            raise row.fault(side_by_side([cause, advice]), min(length, width))


OnFault = Callable[[BadInput], None]
"""Is given each fault that a parser can read past."""


def refuse(fault: BadInput) -> None:
    """The `OnFault` that reads past nothing."""
    raise fault

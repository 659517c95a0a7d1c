"""Pieces of text that remember where they stood, so that every message can name a line and a column."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.errors import BadInput
from solver.messages import say, say_counted, side_by_side

NUMBER = re.compile(r"[0-9]{1,9}")
"""A whole number, short enough to be harmless."""
_WORD = re.compile(r"\S+")
_LONGEST_QUOTATION = 30


class Span(NamedTuple):
    """A piece of text, with the line and the column at which it begins."""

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
        """Split it as `str.split` does, and remove the blanks around each part."""
        parts, column = [], self.column
        for text in self.text.split(separator):
            parts.append(Span(text, self.line, column).stripped())
            column += len(text) + len(separator)
        return parts

    def number(self, what: str) -> int:
        """Read it as a whole number. `what` is a noun phrase that names the number in a refusal."""
        if not NUMBER.fullmatch(self.text):
            raise self.fault(say("expected {what}, but found {text}.", what=what, text=self.quoted))
        return int(self.text)

    @property
    def quoted(self) -> str:
        """The text for a message: short and free of control characters, whatever the input held."""
        if len(self.text) > _LONGEST_QUOTATION:
            return repr(self.text[:_LONGEST_QUOTATION] + "...")
        return repr(self.text) if self.text else say("nothing")

    def fault(self, cause: str, offset: int = 0) -> BadInput:
        """Return the error that names the cause, with the line and the column of that offset."""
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
    """The place in `source` at which each cell stood."""

    @classmethod
    def unspaced(cls, source: Span) -> "Row":
        return cls(source.text, source, range(len(source.text)))

    def fault(self, cause: str, cell: int = 0) -> BadInput:
        """Return the error that points at a cell. One past the last points at the end of the row."""
        offset = self.offsets[cell] if cell < len(self.offsets) else len(self.source.text)
        return self.source.fault(cause, offset)


def check_rectangular(rows: Sequence[Row], advice: str = "") -> None:
    """Refuse rows of different lengths. Blame the one that differs from most, which may be the first."""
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
"""A function that is given each fault that a parser can read past."""


def refuse(fault: BadInput) -> None:
    """Raise the fault. This is the `OnFault` that reads past nothing."""
    raise fault

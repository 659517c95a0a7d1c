"""Lays puzzles out on pages, with their rules in front and their solutions at the back."""

import io
import random
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from reportlab.lib.pagesizes import A4, LETTER

from game.kinds.registry import kind_of
from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind, Order
from game.model.wording import size_text
from game.printing import hashi, logs
from game.printing.options import PER_PAGE, Options, Paper
from game.printing.page import BOLD, DISPLAY, PLAIN, Box, Pdf, paragraph, register_fonts
from solver.errors import BadInput, GaveUp

_DRAWERS: dict[str, Callable[[Pdf, Box, Any, Sequence[str]], None]] = {"hashi": hashi.draw, "logs": logs.draw}
_MARGIN, _GUTTER, _CAPTION = 46, 26, 20
_LONGEST_SIDE = {6: 8, 4: 13, 2: 16}
"""The most cells to a side with which so many puzzles to a page leave room for a pencil."""


class Entry(NamedTuple):
    kind: Kind[Any]
    start: Any
    title: str
    facts: str
    solution: Sequence[str]
    failure: str
    """Said in place of a solution that is missing."""


def booklet(positions: Sequence[object], options: Options, titles: Sequence[str] = ()) -> bytes:
    """Slow, since it grades and solves: for a command or the background process."""
    for kind in map(kind_of, positions):
        if kind.name not in _DRAWERS:
            raise BadInput(f"A {kind.title} puzzle has no board to print.")
    entries = [_entry(position, title) for position, title in zip_longest(positions, titles, fillvalue="")]
    if len(entries) > 1:
        entries = [
            entry._replace(title=f"{number}.  {entry.title}") for number, entry in enumerate(entries, 1)
        ]
    register_fonts()
    file = io.BytesIO()
    pages = _Pages(file, options.paper, " and ".join(dict.fromkeys(entry.kind.title for entry in entries)))
    longest = max(int(side) for entry in entries for side in entry.kind.size(entry.start).split("x"))
    roomy = next((count for count, side in _LONGEST_SIDE.items() if longest <= side), 1)
    per_page = options.per_page or min(count for count in PER_PAGE if count >= min(roomy, len(entries)))
    pages.add(entries, per_page, solved=False)
    if options.solutions:
        pages.add(entries, 6 if longest <= 20 else 2 if longest <= 40 else 1, solved=True)
    pages.pdf.save()
    return file.getvalue()


def fresh_booklet(kind: Kind[Any], order: Order, count: int, options: Options) -> bytes:
    assert kind.generator is not None
    return booklet([kind.generator.generate(order, random.getrandbits(32)) for _ in range(count)], options)


def _entry(position: object, title: str) -> Entry:
    """Bridges that were saved with a puzzle are not printed."""
    kind = kind_of(position)
    puzzle = ChosenPuzzle(kind, kind.to_code(position))
    start, grade, found, failure = kind.from_code(puzzle.code), None, [], "No solution."
    try:
        found = kind.solutions(start, 1)
        grade = kind.grade(start)
    except GaveUp as error:
        failure = str(error)
    par = f"par {len(found[0])}" if found and kind.has_par else ""
    facts = " · ".join(filter(None, (grade and grade.capitalize(), size_text(kind.size(start)), par)))
    name = title or (puzzle.title if puzzle.level else kind.noun)
    return Entry(kind, start, name, facts, found[0] if found else (), "" if found else failure)


class _Pages:
    def __init__(self, file: io.BytesIO, paper: Paper, title: str) -> None:
        width, height = A4 if paper is Paper.A4 else LETTER
        self.pdf, self._title = Pdf(file, (width, height)), title
        self.pdf.setTitle(title)
        self.pdf.setCreator("Millpond")
        self._told: set[str] = set()
        self._page = Box(_MARGIN, height - _MARGIN, width - 2 * _MARGIN, height - 2 * _MARGIN - 10)

    def add(self, entries: Sequence[Entry], per_page: int, *, solved: bool) -> None:
        columns, rows = PER_PAGE[per_page]
        for first in range(0, len(entries), per_page):
            shown = entries[first : first + per_page]
            room = self._heading("Solutions" if solved else self._title)
            if not solved:
                room = self._rules(shown, room)
            width, height = (room.width + _GUTTER) / columns, (room.height + _GUTTER) / rows
            for place, entry in enumerate(shown):
                row, column = divmod(place, columns)
                box = Box(
                    room.left + column * width, room.top - row * height, width - _GUTTER, height - _GUTTER
                )
                self._puzzle(box, entry, solved=solved)
            self.pdf.showPage()

    def _heading(self, text: str) -> Box:
        pdf, (left, top, width, _) = self.pdf, self._page
        pdf.setFont(DISPLAY, 24)
        pdf.drawString(left, top - 18, text)
        pdf.setLineWidth(2)
        pdf.line(left, top - 28, left + width, top - 28)
        pdf.setFont(PLAIN, 9)
        pdf.drawString(left, _MARGIN - 12, "Millpond")
        pdf.drawRightString(left + width, _MARGIN - 12, str(pdf.getPageNumber()))
        return self._page.below(38)

    def _rules(self, entries: Sequence[Entry], room: Box) -> Box:
        """Each rule is told once, on the first page that needs it. Returns the room that is left."""
        for kind in dict.fromkeys(entry.kind for entry in entries):
            needed = (rule for entry in entries if entry.kind is kind for rule in kind.rules_for(entry.start))
            if new := [rule for rule in dict.fromkeys(needed) if rule not in self._told]:
                self._told.update(new)
                room = room.below(paragraph(self.pdf, " ".join(new), room, 9.5) + 10)
        return room

    def _puzzle(self, box: Box, entry: Entry, *, solved: bool) -> None:
        pdf, right = self.pdf, box.left + box.width
        pdf.setFont(PLAIN, 10)
        pdf.drawRightString(right, box.top - 12, entry.facts)
        room = box.width - pdf.stringWidth(entry.facts, PLAIN, 10) - 8
        pdf.setFont(BOLD, min(13, room / pdf.stringWidth(entry.title, BOLD, 1)))
        pdf.drawString(box.left, box.top - 12, entry.title)
        pdf.setLineWidth(0.4)
        pdf.line(box.left, box.top - _CAPTION + 3, right, box.top - _CAPTION + 3)
        box = box.below(_CAPTION + 4)
        if remark := entry.kind.remark(entry.start):
            box = box.below(paragraph(pdf, remark, box, 10) + 4)
        if solved and entry.failure:
            paragraph(pdf, entry.failure, box, 10)
        else:
            _DRAWERS[entry.kind.name](pdf, box, entry.start, entry.solution if solved else ())

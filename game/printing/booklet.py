"""Lay puzzles out on pages, with their rules in front and their solutions at the back."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER, landscape

from game.model.wording import facts_text
from game.printing.boxes import Box
from game.printing.entries import Entry
from game.printing.fonts import BOLD, DISPLAY, PLAIN
from game.printing.options import PER_PAGE, Options, Paper
from game.printing.pdf import Pdf
from game.printing.registry import PRINTERS
from game.printing.sheets import Sheet, for_pencils, for_reading, of_count
from solver.messages import laid_out, say, say_counted, side_by_side

_MARGIN, _GUTTER, _CAPTION_HEIGHT = 46, 26, 20
_TEXT_SIZE = 10


class Booklet(NamedTuple):
    content: bytes
    warnings: list[str]
    """The things to know before it is handed out."""


def booklet(entries: Sequence[Entry], options: Options) -> Booklet:
    warnings: list[str] = [
        laid_out("{number}. {title}: {warning}" if len(entries) > 1 else "{title}: {warning}").of(
            number=number, title=entry.title, warning=entry.warning
        )
        for number, entry in enumerate(entries, 1)
        if entry.warning
    ]
    if len(entries) > 1:
        entries = [
            entry._replace(title=laid_out("{number}.  {title}", number=number, title=entry.title))
            for number, entry in enumerate(entries, 1)
        ]
    file = io.BytesIO()
    heading = options.heading or facts_text(*dict.fromkeys(entry.kind.title for entry in entries))
    pages = _Pages(file, options, heading)
    for sheet in of_count(entries, options.per_page) if options.per_page else for_pencils(entries):
        pages.add(sheet, solved=False)
    for sheet in for_reading(entries) if options.solutions else ():
        pages.add(sheet, solved=True)
    pages.pdf.save()
    if letters := pages.pdf.missing_letters("".join((heading, *(entry.title for entry in entries))), BOLD):
        warnings.append(
            say_counted(
                "This letter cannot be printed, and appears as ?: {letters}",
                "These letters cannot be printed, and appear as ?: {letters}",
                count=len(letters),
                letters=" ".join(letters),
            )
        )
    return Booklet(file.getvalue(), warnings)


class _Pages:
    """A document to which pages are being added. It remembers which rules it has told."""

    def __init__(self, file: io.BytesIO, options: Options, title: str) -> None:
        self._paper = A4 if options.paper is Paper.A4 else LETTER
        self.pdf, self._title = Pdf(file, self._paper, options.language), title
        self.pdf.setTitle(self.pdf.words(title))
        self.pdf.setCreator("Millpond")
        self._told: set[str] = set()

    def add(self, sheet: Sheet, *, solved: bool) -> None:
        page_size = landscape(self._paper) if sheet.is_turned else self._paper
        self.pdf.setPageSize(page_size)
        room = self._heading(say("Solutions") if solved else self._title, *page_size)
        if not solved:
            room = self._rules(sheet.entries, room)
        columns, rows = PER_PAGE[sheet.places]
        width, height = (room.width + _GUTTER) / columns, (room.height + _GUTTER) / rows
        for place, entry in enumerate(sheet.entries):
            row, column = divmod(place, columns)
            box = Box(room.left + column * width, room.top - row * height, width - _GUTTER, height - _GUTTER)
            self._puzzle(box, entry, solved=solved)
        self.pdf.showPage()

    def _heading(self, text: str, page_width: float, page_height: float) -> Box:
        """Write the page's heading and footer, and return the room between them."""
        page = Box(_MARGIN, page_height - _MARGIN, page_width - 2 * _MARGIN, page_height - 2 * _MARGIN - 10)
        pdf, (left, top, width, _) = self.pdf, page
        pdf.headline(text, page.below(18), DISPLAY, 24)
        pdf.setLineWidth(2)
        pdf.line(left, top - 28, left + width, top - 28)
        pdf.setFont(PLAIN, 9)
        pdf.drawString(left, _MARGIN - 12, "Millpond")
        pdf.drawRightString(left + width, _MARGIN - 12, str(pdf.getPageNumber()))
        return page.below(38)

    def _rules(self, entries: Sequence[Entry], room: Box) -> Box:
        """Tell each rule on the first page that needs it, and return the room that is left.

        A page with a variant tells them all again, since not all that was told before holds there.
        """
        for kind in dict.fromkeys(entry.kind for entry in entries):
            starts = [entry.start for entry in entries if entry.kind is kind]
            needed = dict.fromkeys(rule for start in starts for rule in kind.rules_for(start))
            has_variant = any(map(kind.remark, starts))
            if new := [rule for rule in needed if has_variant or rule not in self._told]:
                self._told.update(() if has_variant else new)
                room = room.below(self.pdf.paragraph(side_by_side(new), room, _TEXT_SIZE) + 10)
        return room

    def _puzzle(self, box: Box, entry: Entry, *, solved: bool) -> None:
        pdf, right = self.pdf, box.left + box.width
        pdf.setFont(PLAIN, _TEXT_SIZE)
        facts = pdf.words(entry.facts)
        pdf.drawRightString(right, box.top - 12, facts)
        room = box.width - pdf.stringWidth(facts, PLAIN, _TEXT_SIZE) - 8
        pdf.headline(entry.title, box.below(12)._replace(width=room), BOLD, 13)
        pdf.setLineWidth(0.4)
        pdf.line(box.left, box.top - _CAPTION_HEIGHT + 3, right, box.top - _CAPTION_HEIGHT + 3)
        box = box.below(_CAPTION_HEIGHT + 4)
        if remark := entry.kind.remark(entry.start):
            box = box.below(pdf.paragraph(remark, box, _TEXT_SIZE) + 4)
        if solved and not entry.solution:
            pdf.paragraph(entry.warning, box, _TEXT_SIZE)
        else:
            PRINTERS[entry.kind.name](pdf, box, entry.start, entry.solution if solved else ())

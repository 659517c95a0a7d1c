"""What every part of a page uses: boxes, fonts and text. Lengths are points, from the bottom left."""

import io
from functools import cache
from typing import NamedTuple

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen import canvas

from game.model.language import translations
from game.printing.fonts import BOLD, FILES, PLAIN
from solver.messages import in_words

LEADING = 1.3
_DIGIT_HEIGHT = 0.65
"""As a share of the size of the bold type."""


class Pdf(canvas.Canvas):
    """A document in one language, whichever the process that makes it speaks."""

    def __init__(self, file: io.BytesIO, page_size: tuple[float, float], language: str) -> None:
        super().__init__(file, page_size, lang=language)
        self._language = translations(language)

    def words(self, text: str) -> str:
        return in_words(text, self._language)


@cache
def register_fonts() -> dict[str, set[str]]:
    """Return the letters that each font has."""
    fonts = [TTFont(name, path) for name, path in FILES.items()]
    for font in fonts:
        pdfmetrics.registerFont(font)
    return {font.fontName: set(map(chr, font.face.charToGlyph)) for font in fonts}


def missing_letters(text: str, font: str) -> list[str]:
    return [letter for letter in dict.fromkeys(text) if letter not in register_fonts()[font]]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def below(self, height: float) -> "Box":
        """What is left under a strip of that height."""
        return Box(self.left, self.top - height, self.width, self.height - height)


class Cells(NamedTuple):
    """A board's square cells, as large as fit at the top of a box and in its middle."""

    frame: Box
    side: float
    margin: float
    """Between the cells and their frame, in cells."""

    @classmethod
    def within(cls, box: Box, width: int, height: int, largest: float, margin: float = 0) -> "Cells":
        across, down = width + 2 * margin, height + 2 * margin
        side = min(box.width / across, box.height / down, largest)
        return cls(
            Box(box.left + (box.width - across * side) / 2, box.top, across * side, down * side), side, margin
        )

    def centre(self, row: float, column: float) -> tuple[float, float]:
        return self.frame.left + (self.margin + column + 0.5) * self.side, self.frame.top - (
            self.margin + row + 0.5
        ) * self.side

    def draw_frame(self, pdf: Pdf) -> None:
        left, top, width, height = self.frame
        pdf.setLineWidth(1.2)
        pdf.rect(left, top - height, width, height)


def headline(pdf: Pdf, text: str, box: Box, font: str, size: float) -> None:
    """Write one line, with its foot at the box's top, in smaller type or cut short if it is too long."""
    text = pdf.words(text)
    font = BOLD if missing_letters(text, font) else font
    text = text.translate(dict.fromkeys(map(ord, missing_letters(text, font)), "?"))
    size = max(0.7 * size, min(size, box.width / pdf.stringWidth(text, font, 1)))
    text = text[: int(4 * box.width / size)]
    while pdf.stringWidth(text, font, size) > box.width + 0.01 and len(text) > 1:
        text = text[:-2] + "…"
    pdf.setFont(font, size)
    pdf.drawString(box.left, box.top, text)


def numeral(pdf: Pdf, text: str, centre: tuple[float, float], size: float) -> None:
    pdf.setFont(BOLD, size)
    pdf.drawCentredString(centre[0], centre[1] - _DIGIT_HEIGHT * size / 2, text)


def lines_of(text: str, size: float, width: float) -> list[str]:
    return list(simpleSplit(text, PLAIN, size, width))


def paragraph(pdf: Pdf, text: str, box: Box, size: float) -> float:
    """Returns its height."""
    lines = lines_of(pdf.words(text), size, box.width)
    pdf.setFont(PLAIN, size)
    for number, line in enumerate(lines):
        pdf.drawString(box.left, box.top - size - number * LEADING * size, line)
    return len(lines) * LEADING * size

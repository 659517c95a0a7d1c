"""reportlab's canvas, with Millpond's fonts and ways of writing."""

import io
from functools import cache

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen import canvas

from game.model.language import translations
from game.printing.boxes import Box
from game.printing.fonts import BOLD, FILES, PLAIN
from solver.messages import in_words

_LEADING = 1.3
"""The distance between lines, in sizes of the type."""
_DIGIT_HEIGHT = 0.65
"""The height of a bold digit, in sizes of the type."""
_NARROWEST_LETTER = 0.25
"""The least width that a letter is taken to have, in sizes of the type."""
_SMALLEST_HEADLINE = 0.7
"""The share of its size to which a long headline shrinks before it is cut."""


class Pdf(canvas.Canvas):
    """A document in one language, whichever the process that makes it speaks."""

    def __init__(self, file: io.BytesIO, page_size: tuple[float, float], language: str) -> None:
        super().__init__(file, page_size, lang=language)
        self._language, self._letters = translations(language), _register_fonts()

    def words(self, text: str) -> str:
        """Translate a message."""
        return in_words(text, self._language)

    def missing_letters(self, text: str, font: str) -> list[str]:
        return [letter for letter in dict.fromkeys(text) if letter not in self._letters[font]]

    def headline(self, text: str, box: Box, font: str, size: float) -> None:
        """Write one line, with its foot at the box's top, in smaller type or cut short if it is too long."""
        text = self.words(text)
        font = BOLD if self.missing_letters(text, font) else font
        text = text.translate(dict.fromkeys(map(ord, self.missing_letters(text, font)), "?"))
        if (width := self.stringWidth(text, font, size)) > box.width:
            size *= max(_SMALLEST_HEADLINE, box.width / width)
        text = text[: int(box.width / (_NARROWEST_LETTER * size))]
        # Type that was shrunk to fit exactly may be too wide by a rounding error.
        while self.stringWidth(text, font, size) > box.width + 0.01 and len(text) > 1:
            text = text[:-2] + "…"
        self.setFont(font, size)
        self.drawString(box.left, box.top, text)

    def numeral(self, text: str, centre: tuple[float, float], size: float) -> None:
        self.setFont(BOLD, size)
        self.drawCentredString(centre[0], centre[1] - _DIGIT_HEIGHT * size / 2, text)

    def paragraph(self, text: str, box: Box, size: float) -> float:
        """Write the text in lines from the top of the box, and return its height."""
        self.setFont(PLAIN, size)
        for number, line in enumerate(self._lines(text, box, size)):
            self.drawString(box.left, box.top - size - number * _LEADING * size, line)
        return self.paragraph_height(text, box, size)

    def paragraph_height(self, text: str, box: Box, size: float) -> float:
        return len(self._lines(text, box, size)) * _LEADING * size

    def frame(self, box: Box) -> None:
        self.setLineWidth(1.2)
        self.rect(box.left, box.top - box.height, box.width, box.height)

    def _lines(self, text: str, box: Box, size: float) -> list[str]:
        return list(simpleSplit(self.words(text), PLAIN, size, box.width))


@cache
def _register_fonts() -> dict[str, set[str]]:
    """Give the fonts to reportlab, and return the letters that each has."""
    fonts = [TTFont(name, path) for name, path in FILES.items()]
    for font in fonts:
        pdfmetrics.registerFont(font)
    return {font.fontName: set(map(chr, font.face.charToGlyph)) for font in fonts}

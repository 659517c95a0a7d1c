"""The game's two faces, and the system's fonts for the scripts that they lack."""

import io
import threading
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import font_fredoka_one
import font_source_sans_pro
import pygame

_BODY_LEADING = 1.24
_SMALLEST_SIZE = 4
_FALLBACKS = (
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "dejavusans"),  # Linux
    *("microsoftyahei", "malgungothic", "yugothic", "segoeui"),  # Windows
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode", "arialunicodems"),  # macOS
)
_finding = threading.Lock()


class Face(Enum):
    DISPLAY = font_fredoka_one.FredokaOne
    BODY = font_source_sans_pro.SourceSansProSemibold


def font_for(text: str, face: Face, size: int) -> pygame.Font:
    """The face itself, unless another font has more of the text's letters."""
    own = _own_font(face, max(size, _SMALLEST_SIZE))
    if text.isascii() or not _missing(own, text):
        return own
    others = (_system_font(path, max(size, _SMALLEST_SIZE)) for path in system_fonts())
    body = _own_font(Face.BODY, max(size, _SMALLEST_SIZE))
    return min((own, body, *filter(None, others)), key=lambda font: _missing(font, text))


@cache
def system_fonts() -> tuple[str, ...]:
    """Finding them waits for the disk, so the game asks once in the background as it starts."""
    with _finding:
        return tuple(dict.fromkeys(filter(None, map(pygame.font.match_font, _FALLBACKS))))


def _missing(font: pygame.Font, text: str) -> int:
    """A letter that the font lacks has the measures of its box, as does one that no font has."""
    box = font.metrics("\uffff")[0]
    return sum(measures in (box, None) for measures in font.metrics("".join(text.split())))


@cache
def _font_file(face: Face) -> bytes:
    return Path(face.value).read_bytes()


@lru_cache(maxsize=48)
def _own_font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(io.BytesIO(_font_file(face)), size)
    if face is Face.BODY:
        font.set_linesize(round(size * _BODY_LEADING))
    return font


@lru_cache(maxsize=24)
def _system_font(path: str, size: int) -> pygame.Font | None:
    try:
        return pygame.Font(path, size)
    except (OSError, pygame.error):
        return None  # A broken font is as good as none: its letters are drawn as boxes.

"""The game's two faces, and the system's fonts for the scripts that they lack."""

import io
import threading
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import font_fredoka_one
import font_source_sans_pro
import pygame
import pygame.freetype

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
    """Return the font of a face, or another if that has more of the text's letters."""
    size = max(size, _SMALLEST_SIZE)
    if text.isascii() or not _missing(face.value, text):
        return _own_font(face, size)
    best = min((face.value, Face.BODY.value, *system_fonts()), key=lambda path: _missing(path, text))
    return _own_font(Face(best), size) if best in (face.value, Face.BODY.value) else _system_font(best, size)


@cache
def system_fonts() -> tuple[str, ...]:
    """Find the fallback fonts. It waits for the disk, so the game asks in the background as it starts."""
    with _finding:
        return tuple(dict.fromkeys(filter(None, map(pygame.font.match_font, _FALLBACKS))))


def _missing(path: str, text: str) -> int:
    """Count the letters for which a font has no glyph. A broken font has none."""
    letters, font = "".join(text.split()), _inspected(path)
    return sum(not glyph for glyph in font.get_metrics(letters)) if font else len(letters)


@cache
def _inspected(path: str) -> "pygame.freetype.Font | None":
    """Open a font with FreeType, which unlike pygame.Font tells a missing letter from its stand-in."""
    pygame.freetype.init()
    try:
        return pygame.freetype.Font(path, _SMALLEST_SIZE, ucs4=True)
    except (OSError, pygame.error):
        return None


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
def _system_font(path: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path, size)

"""Find the puzzle in an address, among whatever browsers, mail and trackers have added to it."""

import re
from urllib.parse import unquote

from levels.hashi.puzzlink import NAMES
from levels.span import Span

GAME_ID = re.compile(r"[0-9]+(x[0-9]+)?([a-wyzL][0-9]*)*+[:#]\S*")

_LINK = re.compile(
    rf"https?://\S*|[\w./-]*[a-z]\?(?:\w+=[\w.-]*&)*\w+/\S*|(?:{'|'.join(NAMES)})(?:_edit|_play)?/[0-9]+/[0-9]\S*",
    re.IGNORECASE | re.ASCII,
)
_TATHAM_PAGE = re.compile(r"[\w:./~-]*/(?P<game>\w+)\.html(?:\?[^#\s]*)?#(?=[0-9])", re.ASCII)
_NAMED_ID = re.compile(r"(?:[\w:./-]*[:?])?(?P<game>bridges):(?=[0-9])", re.IGNORECASE | re.ASCII)
_ESCAPE = re.compile(r"%[2-7][0-9a-fA-F]")


def unescaped(line: Span) -> Span:
    """A link that has been passed on twice is escaped twice."""
    text = line.text
    if "%" in text and " " not in text:
        for _ in range(2):
            text = _ESCAPE.sub(lambda escape: unquote(escape[0]), text)
    return line._replace(text=text)


def is_link(text: str) -> bool:
    return bool(_LINK.fullmatch(text))


def game_id(line: Span) -> Span | None:
    """The ID in a link to Tatham's own page, or after the name of his game."""
    prefix = _TATHAM_PAGE.match(line.text) or _NAMED_ID.match(line.text)
    if prefix is None:
        return None
    found = line.cut(prefix.end()).split("&")[0]
    if not GAME_ID.fullmatch(found.text):
        return None
    if prefix["game"].lower() != "bridges":
        game = line.cut(*prefix.span("game"))
        raise game.fault(f"this link is to a game of {game.quoted}, not of Bridges.")
    return found

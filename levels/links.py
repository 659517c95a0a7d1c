"""Find a link or an ID in a line, among whatever people, mail and trackers have added to it."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from levels.hashi.puzzlink import NAMES, missing_cells
from levels.span import Span
from levels.text import QUOTES
from solver.messages import say

GAME_ID = re.compile(r"[0-9]+(x[0-9]+)?([a-wyzL][0-9]*)*+[:#]\S*")

_LINK = re.compile(
    rf"https?://\S*|[\w./-]*[a-z]\?(?:\w+=[\w.-]*&)*\w+/\S*|(?:{'|'.join(NAMES)})(?:_edit|_play)?/[0-9]+/[0-9]\S*",
    re.IGNORECASE | re.ASCII,
)
_TATHAM_PAGE = re.compile(r"[\w:./~-]*/(?P<game>\w+)\.html(?:\?[^#\s]*)?#(?=[0-9])", re.ASCII)
_NAMED_ID = re.compile(r"(?:[\w:./-]*[:?])?(?P<game>bridges):(?=[0-9])", re.IGNORECASE | re.ASCII)
_ESCAPE = re.compile(r"%[2-7][0-9a-fA-F]")
_WORD = re.compile(
    r"""(?:[^\s,;<>()\[\]|]{0,30}?(?=https?://)|[A-Za-z]{1,30}[:=](?=[0-9]))?"""
    r"""(?P<word>[^\s,;"'`<>()\[\]|*\u2018-\u201e]+)"""
)
"""A word that may be a link, without a label that is written up against it."""
_PUZZLE_IN_WORD = re.compile(
    rf"\bp(?:\.html)?\?(?:\S{{0,300}}&)?\w++/(?:v:/)?[0-9]+/[0-9]|\b(?:{'|'.join(NAMES)})(?:_edit|_play)?/[0-9]+/[0-9]+/\w"
    r"|(?:^|[#:?])[0-9]++x[0-9]\w*+(?::(?=\w*[0-9])(?=\w*[a-z])|(?<=[mdie][0-9])#)"
)
"""A link or an ID among words. It is strict, since a title may hold an address, a time or `7x7:easy`."""
_MARKUP = re.compile(r"</?a\b(?: href=)?|^[-*] ")


def among_words(line: Span) -> list[tuple[Span, str]]:
    """Return each link or ID that does not fill the line, with the note that goes with it.

    That is the note after it if the line begins with a link, and otherwise the one before.
    """
    found = [word for word in _words(line) if _PUZZLE_IN_WORD.search(unescaped(word).text)]
    if not found or line.text.rstrip(".?") == found[0].text.rstrip("."):
        return []
    edges = [edge for word in found for edge in (word.column, word.column + len(word.text))]
    cuts = [0, *(edge - line.column for edge in edges), None]
    notes = [_note(line.text[start:end]) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    if notes[0]:
        notes[-2:] = [" … ".join(filter(None, notes[-2:]))]
    else:
        del notes[0]
    # Markdown may give a link twice: as its text and as its target.
    noted: dict[str, tuple[Span, str]] = {}
    for word, note in zip(found, notes, strict=True):
        noted[word.text] = word, " ".join(filter(None, (noted.get(word.text, (word, ""))[1], note)))
    return list(noted.values())


def _words(line: Span) -> Iterator[Span]:
    """Yield the words that could be links, without the punctuation that ends a sentence."""
    for match in _WORD.finditer(line.text) if re.search("[:/%#]", line.text) else ():
        word = line.cut(match.start("word"), match.start("word") + len(match["word"].rstrip(".!?:")))
        yield _with_last_islands(word, match["word"])


def _with_last_islands(word: Span, whole: str) -> Span:
    """Give a puzz.link URL back its final dots, as ? islands, if its board needs them to be full."""
    dots = len(whole.rstrip("!?:")) - len(word.text)
    if dots > 0 and "/" in whole and "#" not in whole and _PUZZLE_IN_WORD.search(whole):
        missing = missing_cells(unescaped(word))
        return word._replace(text=word.text + "." * missing) if 0 < missing <= dots else word
    return word


def _note(text: str) -> str:
    """Return the words beside a link, without the markup and the punctuation around them."""
    note = _MARKUP.sub("", text).strip(" \t,;:.|*<>[]=-–\u2014" + QUOTES).removeprefix(")").removesuffix("(")
    note = note.strip(" \t,;:.|*<>[]-–\u2014")
    return note[1:-1] if re.fullmatch(r"\([^()]*\)", note) else note


def unescaped(line: Span) -> Span:
    """Decode a link's percent signs. One that has been passed on twice is escaped twice."""
    text = line.text
    if "%" in text and " " not in text:
        for _ in range(2):
            text = _ESCAPE.sub(lambda escape: unquote(escape[0]), text)
    return line._replace(text=text)


def is_link(text: str) -> bool:
    return bool(_LINK.fullmatch(text))


def game_id(line: Span) -> Span | None:
    """Return the ID in a link to Tatham's own page or after the name of his game, if there is one."""
    prefix = _TATHAM_PAGE.match(line.text) or _NAMED_ID.match(line.text)
    if prefix is None:
        return None
    found = line.cut(prefix.end()).split("&")[0]
    if not GAME_ID.fullmatch(found.text):
        return None
    if prefix["game"].lower() != "bridges":
        game = line.cut(*prefix.span("game"))
        raise game.fault(say("this link is to a game of {text}, not of Bridges.", text=game.quoted))
    return found

"""Forms that other programs write and Millpond does not read. They are refused by name."""

import re

from levels.span import Span

_FORMS = {
    r"\[(?:begin|setup|solution|end)\]$": "a file in sections such as [begin] and [problem]",
    r"(?:https?://|www\.)\S*penpa": "a Penpa+ link",
    r":- *[a-z]|[a-z]\w*\((?:.*\)\.|.*[,\[(]|)(?: *%.*)?$": "a Prolog file",
}
_ANY = re.compile("|".join(f"({pattern})" for pattern in _FORMS))


def refuse_foreign(line: Span) -> None:
    if match := _ANY.match(line.text):
        name = next(name for name, found in zip(_FORMS.values(), match.groups(), strict=True) if found)
        raise line.fault(f"Millpond does not read {name}. Give the grid's rows alone, or a puzz.link URL.")

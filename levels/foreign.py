"""Refuse by name the forms that other programs write and Millpond does not read."""

import re

from levels.span import Span
from solver.messages import say

_FORMS = {
    r"\[(?:begin|setup|solution|end)\]$": say("a file in sections such as [begin] and [problem]"),
    r"(?:https?://|www\.)\S*penpa": say("a Penpa+ link"),
    r":- *[a-z]|[a-z]\w*\((?:.*\)\.|.*[,\[(]|)(?: *%.*)?$": say("a Prolog file"),
}
_ANY = re.compile("|".join(f"({pattern})" for pattern in _FORMS))


def refuse_foreign(line: Span) -> None:
    if match := _ANY.match(line.text):
        name = next(name for name, found in zip(_FORMS.values(), match.groups(), strict=True) if found)
        raise line.fault(
            say("Millpond does not read {name}. Give the grid's rows alone, or a puzz.link URL.", name=name)
        )

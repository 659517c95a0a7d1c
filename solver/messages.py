"""Sentences for the player, as data: a whole template, and the values of its named placeholders.

A message is also its own English, so a program that takes it for a string is right. Only `in_words` puts it
into another language, and that is done where it is shown.
"""

from collections.abc import Iterable, Mapping
from gettext import NullTranslations
from typing import Any, NamedTuple


class Wording(NamedTuple):
    """What the catalogue knows a message by."""

    template: str
    plural: str = ""
    """If there is one, the value `count` chooses the form."""
    context: str = ""


_ENGLISH = NullTranslations()
_AS_IT_IS = "as it is"
"""The context of a template that has no words, and is in no catalogue."""


class Message(str):
    __slots__ = "values", "wording"
    wording: Wording
    values: Mapping[str, Any]

    def __new__(cls, wording: Wording, values: Mapping[str, Any]) -> "Message":
        message = super().__new__(cls, _filled(wording, values, _ENGLISH))
        message.wording, message.values = wording, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.wording, self.values)

    def __str__(self) -> str:
        """Stay a message, so that `str(error)` can still be translated."""
        return self


def say(template: str, /, **values: object) -> Message:
    return Message(Wording(template), values)


def say_in(context: str, template: str, /, **values: object) -> Message:
    """Make a message whose English has several meanings, such as the verb and the noun `Rock`."""
    return Message(Wording(template, context=context), values)


def say_counted(singular: str, plural: str, /, *, count: int, **values: object) -> Message:
    return Message(Wording(singular, plural), {"count": count, **values})


def side_by_side(parts: Iterable[str], between: str = " ") -> Message:
    """Put whole sentences, or separate facts, one after another. Empty ones are left out."""
    values = {f"part{number}": part for number, part in enumerate(parts) if part}
    return Message(Wording(between.join(f"{{{name}}}" for name in values), context=_AS_IT_IS), values)


def in_words(text: str, language: NullTranslations) -> str:
    """Put a message into a language. Any other text, such as a name that the player gave, stays as it is."""
    return _filled(text.wording, text.values, language) if isinstance(text, Message) else text


def _filled(wording: Wording, values: Mapping[str, Any], language: NullTranslations) -> str:
    template, plural, context = wording
    if plural:
        template = language.ngettext(template, plural, values["count"])
    elif context != _AS_IT_IS:
        template = language.pgettext(context, template) if context else language.gettext(template)
    return template.format_map(
        {
            name: in_words(value, language) if isinstance(value, str) else value
            for name, value in values.items()
        }
    )

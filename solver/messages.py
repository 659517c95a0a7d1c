"""Sentences for the player, as data: a whole template, and the values of its named placeholders.

A message is also its own English, so a program that takes it for a string is right. Only `in_words` puts it
into another language, and that is done where it is shown. docs/languages.md says what a template may hold.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from gettext import NullTranslations
from string import Formatter
from typing import Any, NamedTuple


class Wording(NamedTuple):
    """What the catalogue knows a message by."""

    template: str
    plural: str = ""
    """The template's plural, if it has one. The value `count` then chooses the form."""
    context: str = ""


class Field(NamedTuple):
    """A placeholder such as `{prey:case2 capital}`, and the text before it."""

    before: str
    name: str
    """The placeholder's name, which is empty for the text at the end."""
    quoted: bool
    case: int
    """Which of a noun phrase's forms it takes, from 1. With 0, it takes the case of the phrase around it."""
    capital: bool
    layout: str
    """The rest of the format, as Python's `format` reads it."""


ENGLISH = NullTranslations()
THOUSANDS = Wording(",", context="separator of thousands")
_AS_IT_IS = "as it is"
"""The context of a template that has no words, and is in no catalogue."""
_RETOLD = Wording("{english}", context="retold")


class Message(str):
    """A text in English that keeps its wording and its values, so that it can be translated later."""

    __slots__ = "values", "wording"
    wording: Wording
    values: Mapping[str, Any]

    def __new__(cls, wording: Wording, values: Mapping[str, Any]) -> "Message":
        message = super().__new__(cls, _filled(wording, values, ENGLISH))
        message.wording, message.values = wording, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.wording, self.values)

    def __str__(self) -> str:
        """Stay a message, so that `str(error)` can still be translated."""
        return self

    def of(self, **values: object) -> "Message":
        """Return the same message with these values in place of its own."""
        return Message(self.wording, {**self.values, **values})


def say(template: str, /, **values: object) -> Message:
    """Make a message. In a table of sentences, values may be left out and given later with `of`."""
    return Message(Wording(template), values)


def say_in(context: str, template: str, /, **values: object) -> Message:
    """Make a message whose English has several meanings, such as the verb and the noun `Rock`."""
    return Message(Wording(template, context=context), values)


def say_counted(singular: str, plural: str, /, *, count: int = 1, **values: object) -> Message:
    """Make a message whose form depends on `count`."""
    return Message(Wording(singular, plural), {"count": count, **values})


def laid_out(template: str, /, **values: object) -> Message:
    """Arrange messages and numbers in a template that has no words, such as `{name} ({count:,})`."""
    return Message(Wording(template, context=_AS_IT_IS), values)


def side_by_side(parts: Iterable[str], between: str = " ") -> Message:
    """Put whole sentences, or separate facts, one after another. Empty ones are left out."""
    values = {f"part{number}": part for number, part in enumerate(filter(None, parts))}
    return laid_out(between.join(f"{{{name}}}" for name in values), **values)


def retold(english: str, retelling: str) -> Message:
    """Keep released English that has too many cases for a table. Other languages give the retelling."""
    return Message(_RETOLD, {"english": english, "retelling": retelling})


def capitalised(text: str) -> Message:
    return laid_out("{text:capital}", text=text)


def in_words(text: str, language: NullTranslations) -> str:
    """Put a message into a language. Any other text, such as a name that the player gave, stays as it is."""
    if isinstance(text, Message) and language is not ENGLISH:
        return _filled(text.wording, text.values, language)
    return text


@cache
def fields_of(template: str) -> tuple[Field, ...]:
    fields = []
    for before, name, spec, conversion in Formatter().parse(template):
        words = (spec or "").split()
        cases = [int(word.removeprefix("case")) for word in words if word.startswith("case")]
        layout = "".join(word for word in words if word != "capital" and not word.startswith("case"))
        fields.append(
            Field(before, name or "", conversion == "r", max(cases, default=0), "capital" in words, layout)
        )
    return tuple(fields)


def _filled(wording: Wording, values: Mapping[str, Any], language: NullTranslations, case: int = 1) -> str:
    template = _template(wording, values.get("count", 1), language, case)
    if not any(f"{{{name}" in template for name in values):
        return template  # So the tables of sentences are not parsed at launch.
    return "".join([field.before + _value(field, values, language, case) for field in fields_of(template)])


def _template(wording: Wording, count: int, language: NullTranslations, case: int) -> str:
    template, plural, context = wording
    if context == _AS_IT_IS:
        return template
    if wording == _RETOLD:
        return template if language is ENGLISH else "{retelling}"
    if plural:
        template = language.ngettext(template, plural, int(count))
    else:
        template = language.pgettext(context, template) if context else language.gettext(template)
    return template.split("|")[:case][-1]


def _value(field: Field, values: Mapping[str, Any], language: NullTranslations, case: int) -> str:
    if field.name not in values:
        return f"{{{field.name}}}" if field.name else ""
    value = values[field.name]
    if isinstance(value, Message) and language is not ENGLISH:
        value = _filled(value.wording, value.values, language, field.case or case)
    text = format(repr(value) if field.quoted else value, field.layout)
    if "," in field.layout:
        text = text.replace(",", _template(THOUSANDS, 1, language, 1))
    return text[:1].upper() + text[1:] if field.capital else text

"""The languages that the game speaks, and the one in which this process shows its messages."""

import gettext
from functools import cache
from pathlib import Path

from solver.messages import ENGLISH, in_words

LANGUAGES = {"en": "English", "de": "Deutsch", "nl": "Nederlands"}
"""Each language's own name for itself, by its code."""
DOMAIN = "millpond"
LOCALES = Path(__file__).parents[1] / "locales"

_spoken = ENGLISH


@cache
def translations(code: str) -> gettext.NullTranslations:
    return ENGLISH if code == "en" else gettext.translation(DOMAIN, LOCALES, [code])


def speak(code: str) -> None:
    """Show every message in this language from now on."""
    global _spoken
    _spoken = translations(code)


def translated(text: str) -> str:
    """Return a message as the player reads it, and any other text as it is."""
    return in_words(text, _spoken)

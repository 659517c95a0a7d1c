"""The language that the player's system asks for."""

import os
import re
import sys

import pygame

from game.model.language import LANGUAGES

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG") if sys.platform == "linux" else ("LANGUAGE",)
"""The variables of which the first that is set decides. SDL would put LANG first, and ignore LC_ALL."""


def system_language() -> str:
    """Return the code of the first of the system's languages that the game speaks, or else English."""
    if named := next(filter(None, map(os.environ.get, _VARIABLES)), ""):
        wanted = [re.split("[_.@-]", each)[0] for each in named.split(":")]
    else:
        wanted = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((code for code in wanted if code in LANGUAGES), "en")

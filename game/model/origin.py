"""Where a puzzle came from, which decides its name and what follows it."""

from datetime import date
from enum import StrEnum


class Source(StrEnum):
    """These values are saved."""

    CAMPAIGN = "campaign"
    CATALOGUE = "catalogue"
    FREE = "free"
    """Generated, pasted, opened or edited."""


Origin = Source | date
"""A date stands for the daily puzzle of that day."""

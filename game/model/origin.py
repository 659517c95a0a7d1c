"""Where a puzzle came from, which decides its name and what follows it."""

from datetime import date
from enum import StrEnum


class Source(StrEnum):
    """Where a puzzle that is not a daily came from. These values are saved."""

    CAMPAIGN = "campaign"
    CATALOGUE = "catalogue"
    FREE = "free"
    """A puzzle that was generated, pasted, opened or edited."""


Origin = Source | date
"""Where any puzzle came from. A date stands for the daily puzzle of that day."""

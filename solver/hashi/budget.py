"""A bound on work that is the same on every machine, so that an answer never depends on the clock."""

from solver.errors import GaveUp
from solver.messages import say

SEARCH_WORK = 16_000_000
"""The budget for the answer to a puzzle: its solutions and its difficulty."""
ADVICE_WORK = 8_000_000
"""The budget for one hint or one explanation, once a solution is known."""


class Budget:
    """An allowance of work. The numbers given to `spend` are weights that make a unit about a microsecond."""

    def __init__(self, units: int) -> None:
        self.units = units
        self.spent = 0

    def __str__(self) -> str:
        return f"its budget of {self.units:,} units of work"

    @classmethod
    def for_search(cls) -> "Budget":
        return cls(SEARCH_WORK)

    @classmethod
    def for_advice(cls) -> "Budget":
        return cls(ADVICE_WORK)

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self.units:
            raise GaveUp(
                say("The search gave up at its budget of {units:,} units of work.", units=self.units)
            )

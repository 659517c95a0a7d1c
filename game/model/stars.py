"""What help costs, and what earns a star."""

from collections.abc import Set
from enum import StrEnum
from typing import NamedTuple

from solver.messages import say, side_by_side


class Help(StrEnum):
    """The marks that help leaves on an attempt. These values are saved."""

    HINT = "hint"
    """A hint, or a move made while the solver watches for dead ends, since its silence tells as much."""
    CHECK = "check"
    """A check, or a mistake that is shown in place of the solution."""
    SOLUTION = "solution"
    HEAD_START = "head start"
    """Moves from a file or a worked example. They cost no star, but leave no time to keep."""


class Goal(NamedTuple):
    """The rule for one star, and whether the attempt still keeps it."""

    text: str
    kept: bool


def par_goal(par: int | None, moves_made: int, *, won: bool) -> Goal:
    if par is None:
        return Goal(say("At par"), False)
    return Goal(say("At par"), moves_made <= par if won else moves_made < par)


def goals(help_taken: Set[Help], at_par: Goal | None, *, won: bool) -> list[Goal]:
    """Return the three stars' goals. Without `at_par`, the third is for doing without checks."""
    three = [
        Goal(say("Solved") if won else say("Solve it"), True),
        Goal(say("No hints"), Help.HINT not in help_taken),
        at_par or Goal(say("No checks"), Help.CHECK not in help_taken),
    ]
    return [Goal(goal.text, False) for goal in three] if Help.SOLUTION in help_taken else three


def rules_text(*, has_par: bool) -> str:
    if has_par:
        stars = say("Stars: one for solving, one without hints, one at par.")
    else:
        stars = say("Stars: one for solving, one without hints, one without a check.")
    costs = say(
        "Undo and restart are free. Help counts until you start over on a later visit; watching the "
        "solution earns none."
    )
    return side_by_side([stars, costs])

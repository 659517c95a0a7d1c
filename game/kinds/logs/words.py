"""What the player is told about the rules of Logs and Mines."""

from typing import NamedTuple

from solver.logs.pieces import Sort
from solver.logs.rules import Ending, Mishap
from solver.messages import say


class Told(NamedTuple):
    """The sentences about one sort of piece."""

    rule: str
    on_paper: str
    line: str
    """The short form, which stands beside the board at a first meeting."""


GOAL = say("Clear the board: every log must meet one mine, and both go.")
PUSHING = say("Push a log up, down, left or right. It never rotates, and slides until something stops it.")
STOPPING = say("Another log stops it, even if a mine is just as near.")
LOSING = (
    say("There are no walls. A log with nothing in its way drifts off, and the etude is lost."),
    say("Broadside, a log can reach two mines at once. That leaves a log over, and loses too."),
)
PAR = say("Par is the fewest moves that win.")

PIECES = {
    Sort.CURRENT: Told(
        say(
            "A current sends a log that enters it its own way. Two that disagree cancel out. "
            "A log that would go round for ever is lost."
        ),
        say(
            "A current, drawn as arrowheads, sends a log that enters it its own way. "
            "Two that disagree cancel out. A log that would go round for ever is lost."
        ),
        say("A current sends a sliding log the way that it flows."),
    ),
    Sort.BIG_MINE: Told(
        say(
            "A big mine sends waves up, right, down and left, in that order. Each throws the first log in "
            "line, unless a rock shelters it."
        ),
        say(
            "A big mine, drawn with four barbs, sends waves up, right, down and left, in that order. Each "
            "throws the first log in line, unless a rock shelters it. The whole chain is one move."
        ),
        say("A big mine's waves throw the logs in its row and its column."),
    ),
    Sort.ROCK: Told(
        say("A rock stops a log as another log does."),
        say("A rock, drawn in solid black, stops a log as another log does."),
        say("A rock stops a log, and never moves."),
    ),
    Sort.REEDS: Told(
        say("Reeds catch a log that runs onto them. From there it can be pushed on, in any direction."),
        say(
            "Reeds, drawn as a tuft, catch a log that runs onto them. From there it can be pushed on, "
            "in any direction."
        ),
        say("Reeds catch a log. From there it can be pushed on, in any direction."),
    ),
}
"""What is told of each piece, in the order in which the campaign and a Rush bring them in."""

LOSSES = {
    Mishap(Ending.ADRIFT, thrown=False): say("Nothing stopped that log: it drifted off the board."),
    Mishap(Ending.ADRIFT, thrown=True): say("The wave threw a log off the board."),
    Mishap(Ending.MINE, thrown=False): say("That log took more than one mine, so another log has none."),
    Mishap(Ending.MINE, thrown=True): say(
        "The wave threw a log onto more than one mine, so another log has none."
    ),
    Mishap(Ending.WHIRLPOOL, thrown=False): say(
        "The currents lead in a circle: that log sank in a whirlpool."
    ),
    Mishap(Ending.WHIRLPOOL, thrown=True): say("The wave threw a log into a whirlpool."),
}
UNEVEN = say("An etude needs as many logs as mines.")

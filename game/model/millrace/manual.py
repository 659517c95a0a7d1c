"""The rules and controls of Millrace, as the player reads them."""

from game.model.commands import Command, Usage
from game.model.millrace.run import CHAIN_FOR_A_LOG, CHAIN_FOR_A_PADDLE
from solver.messages import say

RULES = (
    say(
        "Mines float down to the mill. Each that reaches the wheel breaks a paddle. "
        "The last one ends the run."
    ),
    say("Throw a log at a mine, and both go. A slow log only nudges it."),
    say("A blast sets off the mines near it. Sparks join the mines that will go off together."),
    say("There are fewer logs than mines. Stir the water to herd the mines, and take many with one throw."),
    say(
        "Each mine of a chain scores more than the last. A bank shot, a long shot and a last-moment save "
        "each add the chain's points again."
    ),
    say("Each strike in a row lights a flame, which adds the points once more. A miss puts them out."),
    say(
        "A chain of {for_a_log} brings a log, and a chain of {for_a_paddle} mends a paddle. "
        "Keep the ducks out of your blasts.",
        for_a_log=CHAIN_FOR_A_LOG,
        for_a_paddle=CHAIN_FOR_A_PADDLE,
    ),
)
CONTROLS = (
    Usage(say("Throw it"), mouse=say("Drag a log and let go"), finger=say("Drag a log and let go")),
    Usage(say("Herd the mines"), mouse=say("Drag through the water"), finger=say("Drag through the water")),
    Usage(say("Move the hand"), (Command.STEER,)),
    Usage(say("Take the nearest log; throw it at the hand"), (Command.THROW,)),
    Usage(say("Stir the water, while it is held"), (Command.STIR,)),
    Usage(say("Pause"), (Command.PAUSE,)),
    Usage(say("Full screen"), (Command.FULL_SCREEN,)),
)

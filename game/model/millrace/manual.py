"""The rules and controls of Millrace, as the player reads them."""

from game.model.millrace.run import CHAIN_FOR_A_LOG, CHAIN_FOR_A_PADDLE

TITLE, TAGLINE = "Millrace", "Blast the mines, save the mill"
RULES = (
    "Mines float down to the mill. Each that reaches the wheel breaks a paddle. The last one ends the run.",
    "Throw a log at a mine, and both go. A slow log only nudges it.",
    "A blast sets off the mines near it. Sparks join the mines that will go off together.",
    "There are fewer logs than mines. Stir the water to herd the mines, and take many with one throw.",
    "Each mine of a chain scores more than the last. A bank shot, a long shot and a last-moment save "
    "each add the chain's points again.",
    "Each strike in a row lights a flame, which adds the points once more. A miss puts them out.",
    f"A chain of {CHAIN_FOR_A_LOG} brings a log, and a chain of {CHAIN_FOR_A_PADDLE} mends a paddle. "
    "Keep the ducks out of your blasts.",
)
CONTROLS = (
    ("Drag a log and let go", "Throw it"),
    ("Drag through the water", "Herd the mines"),
    ("Arrows or W, A, S, D", "Move the hand"),
    ("Space or Enter", "Take the nearest log; throw it at the hand"),
    ("Shift, held", "Stir the water"),
    ("Esc; F11", "Pause; full screen"),
)

"""How each kind of puzzle is drawn on paper. A kind that is not listed here is not printed."""

from collections.abc import Callable

from game.printing import hashi, logs

PRINTERS: dict[str, Callable[..., None]] = {"logs": logs.draw, "hashi": hashi.draw}
"""By a kind's name, the function that draws into a `Pdf` and a `Box` a start and the moves of its solution.

The game asks this table what it can print, so a printer must not load reportlab itself.
"""

"""Say what may be amiss in a text that can be read all the same. An empty remark means that nothing is."""

import re
from collections.abc import Sequence

from levels.blocks import Block, Format
from levels.grids import is_sound
from levels.hashi import puzzlink
from solver.errors import BadInput
from solver.hashi.obstacle import obstacle
from solver.hashi.rules import Position
from solver.messages import say, say_counted, side_by_side

_COMMENTED_LINK = re.compile(
    r"(?<!\S)# [^\n#]{0,200}?(?:\?hashi\w*/[0-9]|[0-9]x[0-9]+(?:[a-zL][0-9]*)*+:\w*[0-9])"
)


def on_comments(text: str) -> str:
    """Remark on a link or an ID that a comment hides."""
    if match := _COMMENTED_LINK.search(text):
        number = text.count("\n", 0, match.start()) + 1
        return say("Line {number}: the link or ID after # is in a comment, so it is not read.", number=number)
    return ""


def on_bad_bridges(faults: Sequence[BadInput]) -> str:
    """Name the first of the saved bridges that were left out, and count the others."""
    first, *more = faults
    outcome = say("It is left out, with {number} more like it.") if more else say("It is left out.")
    return side_by_side([str(first), outcome.of(number=len(more))])


def on_block(block: Block, position: object, previous: tuple[Block, object] | None) -> str:
    """Remark on a link that is cut short, or on a grid that may be the rest of the previous one."""
    first = block.lines[0]
    if block.format is Format.LINK and (missing := puzzlink.missing_cells(first)):
        cause = say_counted(
            "the link ends before the board does, so it may be cut short. {count} cell is taken as water.",
            "the link ends before the board does, so it may be cut short. {count} cells are taken as water.",
            count=missing,
        )
        return str(first.fault(cause, len(first.text)))
    if previous and _may_be_one_grid(*previous, block, position):
        return say(
            "Line {line}: this blank line may cut one grid in two. It is read as two puzzles.",
            line=first.line - 1,
        )
    return ""


def _may_be_one_grid(upper: Block, above: object, lower: Block, below: object) -> bool:
    """Tell whether two grids of one width, not both square, may be the halves of one.

    One of them must be unsolvable, and they must differ in height or have a solution together.
    """
    if not (isinstance(above, Position) and isinstance(below, Position)) or lower.title:
        return False
    are_rows = all(
        block.format is Format.GRID and len({line.line for line in block.lines}) == len(block.lines)
        for block in (upper, lower)
    )
    width, heights = above.puzzle.width, {above.puzzle.height, below.puzzle.height}
    if not are_rows or below.puzzle.width != width or heights == {width}:
        return False
    is_broken = obstacle(above.puzzle) or obstacle(below.puzzle)
    return bool(is_broken) and (len(heights) > 1 or is_sound(upper.lines + lower.lines))

"""What all the Hashi formats share: the limits, the islands' numbers, and runs of water."""

from collections.abc import Iterator

from levels.span import Span
from solver.errors import BadInput
from solver.hashi.rules import BRIDGE_LIMITS, MAX_SIDE, USUAL, Island, Puzzle, Variant
from solver.messages import say, say_counted, side_by_side

DIGITS = "0123456789ABCDEFG"
"""The one character that stands for each number."""


def check_size(width: int, height: int, where: Span) -> None:
    if max(width, height) > MAX_SIDE:
        raise where.fault(
            say(
                "a Hashi is at most {most}x{most}, and this one is {width}x{height}.",
                most=MAX_SIDE,
                width=width,
                height=height,
            )
        )
    if min(width, height) < 1:
        raise where.fault(say("a board of {width}x{height} has no cells.", width=width, height=height))


def island_number(number: int, where: Span, offset: int = 0, variant: Variant = USUAL) -> int:
    """Return the number, or refuse it if no island can have it."""
    if not 1 <= number <= variant.max_number:
        raise where.fault(
            say(
                "an island's number is 1 to {most}, but this one is {number}.",
                most=variant.max_number,
                number=number,
            ),
            offset,
        )
    return number


def typed_number(number: int, where: Span, offset: int, variant: Variant) -> int:
    """Do as `island_number` for a format that does not state its rules, and say which rules would fit."""
    try:
        return island_number(number, where, offset, variant)
    except BadInput as error:
        enough = [limit for limit in BRIDGE_LIMITS if 0 < number <= Variant(limit).max_number]
        if not enough:
            raise
        advice = say_counted(
            "For {count} bridge to a pair, give --bridges {count}.",
            "For {count} bridges to a pair, give --bridges {count}.",
            count=enough[0],
        )
        raise BadInput(side_by_side([str(error), advice])) from error


def check_usual(puzzle: Puzzle, format_name: str) -> None:
    """Refuse to write a variant in a format that cannot state its rules."""
    if puzzle.variant != USUAL:
        raise BadInput(
            say(
                "{format_name} holds only the usual rules, and this Hashi has {variant}.",
                format_name=format_name,
                variant=str(puzzle.variant),
            )
        )


def symbols(puzzle: Puzzle, unknown: str) -> list[list[str]]:
    """Return the board's rows, with `.` for water and `unknown` for a ? island."""
    rows = [["."] * puzzle.width for _ in range(puzzle.height)]
    for island in puzzle.islands:
        rows[island.row][island.column] = _symbol(island, unknown)
    return rows


def run_length_text(puzzle: Puzzle, letters: str, unknown: str = ".") -> str:
    """Write the cells in reading order, with the nth of `letters` for n cells of water."""
    parts = []
    for water, island in _runs(puzzle):
        full, rest = divmod(water, len(letters))
        parts.append(letters[-1] * full + (letters[rest - 1] if rest else ""))
        if island is not None:
            parts.append(_symbol(island, unknown))
    return "".join(parts)


def _symbol(island: Island, unknown: str) -> str:
    return DIGITS[island.number] if island.number else unknown


def _runs(puzzle: Puzzle) -> Iterator[tuple[int, Island | None]]:
    """Yield each island with the water before it, and then the water after the last."""
    covered = 0
    for island in puzzle.islands:
        place = island.row * puzzle.width + island.column
        yield place - covered, island
        covered = place + 1
    yield puzzle.width * puzzle.height - covered, None

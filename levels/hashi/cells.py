"""What all the Hashi formats share: the limits, the islands' numbers, and runs of water."""

from collections.abc import Iterator

from levels.span import Span
from solver.hashi.rules import MAX_NUMBER, MAX_SIDE, Island, Puzzle


def check_size(width: int, height: int, where: Span) -> None:
    if max(width, height) > MAX_SIDE:
        raise where.fault(f"a Hashi is at most {MAX_SIDE}x{MAX_SIDE}, and this one is {width}x{height}.")
    if min(width, height) < 1:
        raise where.fault(f"a board of {width}x{height} has no cells.")


def island_number(number: int, where: Span, offset: int = 0) -> int:
    if not 1 <= number <= MAX_NUMBER:
        raise where.fault(f"an island's number is 1 to {MAX_NUMBER}, but this one is {number}.", offset)
    return number


def symbols(puzzle: Puzzle, unknown: str) -> list[list[str]]:
    """The board's rows, with `.` for water."""
    rows = [["."] * puzzle.width for _ in range(puzzle.height)]
    for island in puzzle.islands:
        rows[island.row][island.column] = str(island.number or unknown)
    return rows


def run_length_text(puzzle: Puzzle, letters: str) -> str:
    """The cells in reading order: the nth of `letters` for n cells of water, and `.` for a `?` island."""
    parts = []
    for water, island in _runs(puzzle):
        full, rest = divmod(water, len(letters))
        parts.append(letters[-1] * full + (letters[rest - 1] if rest else ""))
        if island is not None:
            parts.append(str(island.number or "."))
    return "".join(parts)


def _runs(puzzle: Puzzle) -> Iterator[tuple[int, Island | None]]:
    """Each island with the water before it, then the water after the last."""
    covered = 0
    for island in puzzle.islands:
        place = island.row * puzzle.width + island.column
        yield place - covered, island
        covered = place + 1
    yield puzzle.width * puzzle.height - covered, None

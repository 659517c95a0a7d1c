"""The edits that can be made to a Hashi, and the verdict on it."""

from collections.abc import Callable, Iterable

from game.kinds.hashi.advice import why_unsolvable
from game.model.kind import Editing, Review, Size
from levels.hashi import WRITERS, file_text
from solver.grid import Cell
from solver.hashi.rules import MAX_SIDE, Island, Position, Puzzle
from solver.hashi.survey import survey


def number_at(draft: Position, cell: Cell) -> int:
    """0 for water, and for a `?` island."""
    index = draft.puzzle.island_at.get(cell)
    return 0 if index is None else draft.puzzle.islands[index].number or 0


def with_number(draft: Position, cell: Cell, number: int | None) -> Position:
    """Below 1 the island goes; None makes it a `?`."""
    islands = [island for island in draft.puzzle.islands if island.cell != cell]
    if number is None or number > 0:
        islands.append(Island(*cell, number and min(number, draft.puzzle.variant.max_number)))
    return _rebuilt(draft, (draft.puzzle.width, draft.puzzle.height), islands)


def _rebuilt(draft: Position, size: Size, islands: Iterable[Island]) -> Position:
    """Keep the bridges whose lanes survive and whose islands can still take them."""
    puzzle = Puzzle(*size, tuple(sorted(islands, key=lambda island: island.cell)), draft.puzzle.variant)
    bridges = [0] * len(puzzle.lanes)
    for old_lane, count in enumerate(draft.bridges):
        lane = puzzle.lane_between.get(draft.puzzle.ends(old_lane)) if count else None
        if lane is not None:
            bridges[lane] = count
    unchanged = set(draft.puzzle.islands)
    for index, island in enumerate(puzzle.islands):
        lanes = [lane for lane in puzzle.lanes_of[index] if bridges[lane] > 0]
        if island not in unchanged and sum(bridges[lane] for lane in lanes) > (
            island.number or puzzle.variant.max_number
        ):
            for lane in lanes:
                bridges[lane] = 0
    return Position(puzzle, tuple(bridges))


class HashiEditing(Editing[Position]):
    blank = Position.empty(Puzzle(9, 9, ()))
    sides = range(2, MAX_SIDE + 1)
    file_prefix = "HASHI!_"
    instructions = (
        "Click to add an island or raise its number; right click to lower it. "
        "Keys: arrows, then a digit or Delete. Ctrl+arrows resize; P plays."
    )

    def size(self, draft: Position) -> Size:
        return draft.puzzle.width, draft.puzzle.height

    def resized(self, draft: Position, size: Size) -> Position:
        width, height = size
        inside = (island for island in draft.puzzle.islands if island.row < height and island.column < width)
        return _rebuilt(draft, size, inside)

    def cleared(self, draft: Position) -> Position:
        return _rebuilt(draft, self.size(draft), ())

    def flaw(self, draft: Position) -> str | None:
        return None if draft.puzzle.islands else "Place some islands."

    def review(self, draft: Position) -> Review:
        found = survey(draft.puzzle)
        if found.solution is None:
            return Review(f"No solution. {why_unsolvable(draft.puzzle)}".strip(), good=False)
        if found.unique:
            return Review(f"One solution: {found.difficulty}.", good=True)
        return Review("Several solutions. They differ on the dotted lanes.", False, found.differing)

    def document(self, start: Position, position: Position) -> Position:
        return position

    def file_text(self, draft: Position) -> str:
        return file_text(draft)

    def copy_formats(self) -> dict[str, Callable[[Position], str]]:
        return {
            "puzz.link URL": WRITERS["puzzlink"],
            "Tatham game ID": WRITERS["tatham"],
            "Grid": WRITERS["grid"],
            "pzprv3, with bridges": WRITERS["pzprv3"],
        }

"""The edits that can be made to a Hashi."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.kinds.hashi.review import review
from game.model.commands import Device
from game.model.kind import Editing, Review, Size
from game.model.symmetry import Symmetry
from levels.hashi import WRITERS, file_text, to_code
from solver.grid import Cell
from solver.hashi.rules import BRIDGE_LIMITS, MAX_SIDE, USUAL, Island, Position, Puzzle, Variant, play
from solver.messages import say

_INSTRUCTIONS = {
    Device.DESK: say(
        "Click to add an island or raise its number; right click to lower it. "
        "Drag one to a neighbour for a bridge, or onto water to move it. "
        "Keys: arrows, a digit, Delete."
    ),
    Device.PAD: say(
        "Raise an empty cell to add an island, and raise an island to add to its number. "
        "Build towards a neighbour for a bridge."
    ),
    Device.FINGER: say(
        "Tap to add an island or raise its number; with Lower on, a tap lowers it. "
        "Drag one to a neighbour for a bridge, or onto water to move it."
    ),
}


def number_at(draft: Position, cell: Cell) -> int:
    """Return the number of the island on a cell, or 0 for water and for a `?` island."""
    index = draft.puzzle.island_at.get(cell)
    return 0 if index is None else draft.puzzle.islands[index].number or 0


def with_number(draft: Position, cell: Cell, number: int | None) -> Position:
    """Give a cell an island with this number. Below 1 the island goes, and None makes it a `?`."""
    islands = [island for island in draft.puzzle.islands if island.cell != cell]
    if number is None or number > 0:
        islands.append(Island(*cell, number and min(number, draft.puzzle.variant.max_number)))
    return _rebuilt(draft, (draft.puzzle.width, draft.puzzle.height), islands)


def with_bridges(draft: Position, lane: int, count: int) -> Position:
    """Set a lane's bridges, and let its islands' numbers follow. Raises IllegalMove for a crossing."""
    after = play(draft, ((lane, count),))
    islands = list(draft.puzzle.islands)
    for end in draft.puzzle.lanes[lane][:2]:
        islands[end] = islands[end]._replace(number=islands[end].number and max(1, after.built[end]))
    return Position(replace(draft.puzzle, islands=tuple(islands)), after.bridges)


def with_island_moved(draft: Position, start: Cell, end: Cell) -> Position:
    """Move an island onto a cell of open water."""
    return _mapped(
        draft, (draft.puzzle.width, draft.puzzle.height), lambda cell: end if cell == start else cell
    )


def turned(draft: Position, symmetry: Symmetry) -> Position:
    size = draft.puzzle.width, draft.puzzle.height
    return _mapped(draft, symmetry.size(*size), lambda cell: symmetry.cell(cell, *size))


def bridge_limits(draft: Position) -> list[int]:
    """Return the limits of bridges to a pair under which the draft's numbers can stand."""
    greatest = max((island.number or 0 for island in draft.puzzle.islands), default=0)
    return [limit for limit in BRIDGE_LIMITS if greatest <= Variant(limit).max_number]


def with_variant(draft: Position, variant: Variant) -> Position:
    bridges = tuple(min(count, variant.max_bridges) for count in draft.bridges)
    return Position(replace(draft.puzzle, variant=variant), bridges)


def _mapped(draft: Position, size: Size, place: Callable[[Cell], Cell]) -> Position:
    islands = (Island(*place(island.cell), island.number) for island in draft.puzzle.islands)
    return _rebuilt(draft, size, islands, place)


def _rebuilt(
    draft: Position, size: Size, islands: Iterable[Island], place: Callable[[Cell], Cell] = lambda cell: cell
) -> Position:
    """Keep the bridges whose lanes survive and whose islands can still take them.

    `place` says where each island has gone.
    """
    puzzle = Puzzle(*size, tuple(sorted(islands, key=lambda island: island.cell)), draft.puzzle.variant)
    bridges = [0] * len(puzzle.lanes)
    for old_lane, count in enumerate(draft.bridges):
        if count:
            first, second = sorted(map(place, draft.puzzle.ends(old_lane)))
            lane = puzzle.lane_between.get((first, second))
            if lane is not None and (
                count < 0 or all(bridges[other] <= 0 for other in puzzle.crossings[lane])
            ):
                bridges[lane] = count
    unchanged = {(*place(island.cell), island.number) for island in draft.puzzle.islands}
    for index, island in enumerate(puzzle.islands):
        lanes = [lane for lane in puzzle.lanes_of[index] if bridges[lane] > 0]
        room = island.number or puzzle.variant.max_number
        if island not in unchanged and sum(bridges[lane] for lane in lanes) > room:
            for lane in lanes:
                bridges[lane] = 0
    return Position(puzzle, tuple(bridges))


class HashiEditing(Editing[Position]):
    blank = Position.empty(Puzzle(9, 9, ()))
    sides = range(2, MAX_SIDE + 1)
    file_prefix = "HASHI!_"

    def instructions(self, device: Device) -> str:
        return _INSTRUCTIONS[device]

    def size(self, draft: Position) -> Size:
        return draft.puzzle.width, draft.puzzle.height

    def resized(self, draft: Position, size: Size) -> Position:
        width, height = size
        inside = (island for island in draft.puzzle.islands if island.row < height and island.column < width)
        return _rebuilt(draft, size, inside)

    def cleared(self, draft: Position) -> Position:
        return _rebuilt(draft, self.size(draft), ())

    def flaw(self, draft: Position) -> str | None:
        return None if draft.puzzle.islands else say("Place some islands.")

    def review(self, draft: Position) -> Review:
        return review(draft)

    def to_play(self, draft: Position) -> Position:
        """Keep the draft's bridges, unless they are the whole solution: the setter wants to solve it."""
        return Position.empty(draft.puzzle) if draft.won else draft

    def document(self, start: Position, position: Position) -> Position:
        return Position(position.puzzle, position.bridges)

    def file_text(self, draft: Position, title: str = "") -> str:
        return file_text(draft, title)

    def copy_formats(self, draft: Position) -> dict[str, Callable[[Position], str]]:
        puzzle = draft.puzzle
        suits_tatham = not puzzle.has_touching_islands and all(island.number for island in puzzle.islands)
        if puzzle.variant != USUAL:
            # Nothing else states the rules.
            return {say("Code"): lambda position: to_code(position.puzzle)}
        return {
            say("puzz.link URL"): WRITERS["puzzlink"],
            **({say("Tatham game ID"): WRITERS["tatham"]} if suits_tatham else {}),
            say("Grid"): WRITERS["grid"],
            say("pzprv3, with bridges"): WRITERS["pzprv3"],
        }

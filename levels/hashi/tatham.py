"""The game IDs and save files of Simon Tatham's Bridges."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from levels.hashi.cells import check_size, island_number, run_length_text
from levels.span import OnFault, Span, refuse
from solver.errors import BadInput
from solver.hashi.rules import MARK, MAX_BRIDGES, Island, Position, Puzzle

RECORD = re.compile(r"([A-Z]{1,8}) *:([0-9]{1,9}):")
"""The start of a line of a save file: its key, and the length of the value that follows."""

_PARAMS = re.compile(
    r"(?P<width>\d{1,9})(x(?P<height>\d{1,9}))?(i\d+)?(e\d+)?(m(?P<most>\d{1,9}))?(?P<no_loops>L)?(d\d+)?",
    re.ASCII,
)
_LANE_MOVE = re.compile(r"L(\d{1,3},){4}[0-2]|N(\d{1,3},){3}\d{1,3}", re.ASCII)
_IGNORED_MOVE = re.compile(r"S|M[0-9]+,[0-9]+|")
_HISTORY_KEYS = ("MOVE", "SOLVE", "RESTART")
_NEEDED_KEYS = ("GAME", "CPARAMS", "DESC", "STATEPOS")


def parse_id(game_id: Span) -> Position:
    params, *rest = game_id.split(":")
    if "#" in params.text:
        raise params.fault(
            "this is a random seed, which only Tatham's own generator can turn into a puzzle. "
            'Copy the ID under Game, "Specific" instead.',
            params.text.index("#"),
        )
    if len(rest) != 1:
        raise game_id.fault("a Tatham game ID has one colon, between its size and its cells.")
    return Position.empty(_puzzle(params, rest[0]))


def write(puzzle: Puzzle) -> str:
    for island in puzzle.islands:
        if island.number is None:
            raise BadInput(f"A Tatham ID cannot hold a ? island, and there is one at {_place(island)}.")
    for index, lane in enumerate(puzzle.lanes):
        if not puzzle.water_of(index):
            place = _place(puzzle.islands[lane.first])
            raise BadInput(f"A Tatham ID cannot hold islands that touch, as they do at {place}.")
    return f"{puzzle.width}x{puzzle.height}m{MAX_BRIDGES}:{run_length_text(puzzle, ascii_lowercase)}"


def parse_save(lines: Sequence[Span], on_bad_bridge: OnFault = refuse) -> Position:
    """`lines` all match RECORD."""
    values: dict[str, Span] = {}
    history: list[tuple[str, Span]] = []
    for line in lines:
        key, length, _ = line.text.split(":", 2)
        key, value = key.strip(), line.cut(len(key) + len(length) + 2)
        if key in _HISTORY_KEYS + _NEEDED_KEYS and len(value.text) != int(length):
            raise value.fault(f"the {key} record should hold {length} characters, but has {len(value.text)}.")
        if key in _HISTORY_KEYS:
            history.append((key, value))
        else:
            values[key] = value
    for key in _NEEDED_KEYS:
        if key not in values:
            raise lines[-1].fault(f"the save file ends without its {key} record.")
        if key == "GAME" and values[key].text != "Bridges":
            raise values[key].fault(f"this is a saved game of {values[key].quoted}, not of Bridges.")
    puzzle = _puzzle(values["CPARAMS"], values["DESC"])
    played = values["STATEPOS"].number("the number of the present position") - 1
    if not 0 <= played <= len(history):
        raise values["STATEPOS"].fault(f"the save file should hold {played} moves, but has {len(history)}.")
    return _replay(puzzle, history[:played], on_bad_bridge)


def _place(island: Island) -> str:
    return f"row {island.row + 1}, column {island.column + 1}"


def _puzzle(params: Span, cells: Span) -> Puzzle:
    match = _PARAMS.fullmatch(params.text)
    if match is None:
        raise params.fault(f"{params.quoted} is not the size and settings of a game of Bridges, like 7x7m2.")
    others = []
    if match["most"] and int(match["most"]) != MAX_BRIDGES:
        others.append(f"m{match['most']} (at most {match['most']} bridges per pair, not {MAX_BRIDGES})")
    if match["no_loops"]:
        others.append("L (no loops)")
    if others:
        offset = match.start("most") - 1 if others[0].startswith("m") else match.start("no_loops")
        raise params.fault(f"this game has other rules than Hashi: {' and '.join(others)}.", offset)
    width, height = int(match["width"]), int(match["height"] or match["width"])
    check_size(width, height, params)
    return Puzzle(width, height, _islands(cells, width, height))


def _islands(cells: Span, width: int, height: int) -> tuple[Island, ...]:
    islands, place = [], 0
    for offset, symbol in enumerate(cells.text):
        if symbol in ascii_lowercase:
            place += ascii_lowercase.index(symbol) + 1
        elif "0" <= symbol <= "9":
            islands.append(Island(*divmod(place, width), island_number(int(symbol), cells, offset)))
            place += 1
        else:
            raise cells.fault(f"{symbol!r} is not an island (1 to 8) or water (a to z).", offset)
        if place > width * height:
            raise cells.fault(f"the ID holds more cells than a {width}x{height} board has.", offset)
    if place < width * height:
        cause = f"the ID ends after {place} cells, but a {width}x{height} board has {width * height}."
        raise cells.fault(cause, len(cells.text))
    return tuple(islands)


def _replay(puzzle: Puzzle, history: list[tuple[str, Span]], on_bad_bridge: OnFault) -> Position:
    built: dict[int, tuple[int, Span]] = {}
    marked: set[int] = set()
    for key, value in history:
        if key == "RESTART":
            built, marked = {}, set()
            continue
        for move in value.split(";"):
            if _IGNORED_MOVE.fullmatch(move.text):
                continue
            try:
                lane = _lane(puzzle, move)
            except BadInput as fault:
                on_bad_bridge(fault)
                continue
            if move.text[0] == "L":
                built[lane] = int(move.text[-1]), move
            else:
                # Bridges writes the same move for taking a mark away.
                marked ^= {lane}
    bridges = [MARK if lane in marked else 0 for lane in range(len(puzzle.lanes))]
    for lane, (count, move) in built.items():
        if count and any(bridges[other] > 0 for other in puzzle.crossings[lane]):
            on_bad_bridge(move.fault("this bridge crosses another."))
        else:
            bridges[lane] = count or bridges[lane]
    return Position(puzzle, tuple(bridges))


def _lane(puzzle: Puzzle, move: Span) -> int:
    if not _LANE_MOVE.fullmatch(move.text):
        raise move.fault(f"{move.quoted} is not a move of Bridges.")
    x1, y1, x2, y2 = map(int, move.text[1:].split(",")[:4])
    first, second = sorted(((y1, x1), (y2, x2)))
    lane = puzzle.lane_between.get((first, second))
    if lane is None:
        raise move.fault(f"the move {move.quoted} does not join two neighbouring islands.")
    return lane

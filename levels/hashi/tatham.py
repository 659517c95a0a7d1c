"""The game IDs and save files of Simon Tatham's Bridges."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from urllib.parse import quote, unquote

from levels.hashi.cells import DIGITS, check_size, island_number, run_length_text
from levels.span import OnFault, Span, refuse
from solver.errors import BadInput
from solver.hashi.rules import BRIDGE_LIMITS, MARK, MAX_BRIDGES, USUAL, Island, Position, Puzzle, Variant
from solver.messages import say, say_counted

RECORD = re.compile(r"([A-Z]{1,8}) *:([0-9]{1,9}):")
"""The start of a line of a save file: its key, and the length of the value that follows."""

_PARAMS = re.compile(
    r"(?P<width>\d{1,9})(x(?P<height>\d{1,9}))?(i\d+)?(e\d+)?(m(?P<most>\d{1,9}))?(?P<no_loops>L)?(d\d+)?",
    re.ASCII,
)
_LANE_MOVE = re.compile(r"L(\d{1,3},){4}[0-4]|N(\d{1,3},){3}\d{1,3}", re.ASCII)
_IGNORED_MOVE = re.compile(r"S|M[0-9]+,[0-9]+|")
_HISTORY_KEYS = ("MOVE", "SOLVE", "RESTART")
_NEEDED_KEYS = ("GAME", "CPARAMS", "DESC", "STATEPOS")


def parse_id(game_id: Span) -> Position:
    params, *rest = game_id.split(":")
    if "#" in params.text:
        raise params.fault(
            say(
                "this is a random seed, which only Tatham's own generator can turn into a puzzle. "
                'Copy the ID under Game, "Specific" instead.'
            ),
            params.text.index("#"),
        )
    if len(rest) != 1:
        raise game_id.fault(say("a Tatham game ID has one colon, between its size and its cells."))
    return Position.empty(_puzzle(params, rest[0]))


def write(puzzle: Puzzle) -> str:
    """Write an ID that Tatham's game accepts, or raise BadInput with the reason why there is none."""
    for island in puzzle.islands:
        if island.number is None:
            raise BadInput(
                say("A Tatham ID cannot hold a ? island, and there is one at {place}.", place=_place(island))
            )
    for index, lane in enumerate(puzzle.lanes):
        if not puzzle.water_of(index):
            place = _place(puzzle.islands[lane.first])
            raise BadInput(
                say("A Tatham ID cannot hold islands that touch, as they do at {place}.", place=place)
            )
    return any_id(puzzle)


def any_id(puzzle: Puzzle) -> str:
    """Write an ID, even for a puzzle that Tatham's game would refuse. A `?` island is written as `?`."""
    bridges, no_loops = puzzle.variant
    cells = run_length_text(puzzle, ascii_lowercase, "?")
    return f"{puzzle.width}x{puzzle.height}m{bridges}{'L' * no_loops}:{cells}"


def write_save(position: Position, title: str = "") -> str:
    """Write a save file, with one move that sets all the bridges and marks."""
    puzzle, changes = position.puzzle, []
    for lane, count in enumerate(position.bridges):
        (top, left), (bottom, right) = puzzle.ends(lane)
        if count:
            ends = f"{left},{top},{right},{bottom}"
            changes.append(f"N{ends}" if count == MARK else f"L{ends},{count}")
    params, cells = any_id(puzzle).split(":")
    states = "2" if changes else "1"
    records = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "VERSION": "1",
        "GAME": "Bridges",
        "TITLE": quote(title),
        "PARAMS": params,
        "CPARAMS": params,
        "DESC": cells,
        "NSTATES": states,
        "STATEPOS": states,
        "MOVE": ";".join(changes),
    }
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records.items() if value)


def title_in(lines: Sequence[Span]) -> str:
    """Return the title that `write_save` put in a record of Millpond's own, which Tatham's game skips."""
    return next((unquote(line.text.split(":", 2)[2]) for line in lines if line.text.startswith("TITLE")), "")


def parse_save(lines: Sequence[Span], on_bad_bridge: OnFault = refuse) -> Position:
    """Replay a save file up to its present position. Each of its `lines` matches RECORD."""
    records = list(map(_record, lines))
    values, history = dict(records), [(key, value) for key, value in records if key in _HISTORY_KEYS]
    for key in _NEEDED_KEYS:
        if key not in values:
            raise lines[-1].fault(say("the save file ends without its {key} record.", key=key))
        if key == "GAME" and values[key].text != "Bridges":
            raise values[key].fault(
                say("this is a saved game of {text}, not of Bridges.", text=values[key].quoted)
            )
    puzzle = _puzzle(values["CPARAMS"], values["DESC"])
    played = values["STATEPOS"].number(say("the number of the present position")) - 1
    if not 0 <= played <= len(history):
        raise values["STATEPOS"].fault(
            say_counted(
                "the save file should hold {count} move, but has {found}.",
                "the save file should hold {count} moves, but has {found}.",
                count=played,
                found=len(history),
            )
        )
    return _replay(puzzle, history[:played], on_bad_bridge)


def _record(line: Span) -> tuple[str, Span]:
    """Return the key and the value. Only a record that is used must have the length that it gives."""
    padded, length, _ = line.text.split(":", 2)
    key, value = padded.strip(), line.cut(len(padded) + len(length) + 2)
    if key in _HISTORY_KEYS + _NEEDED_KEYS and len(value.text) != int(length):
        raise value.fault(
            say_counted(
                "the {key} record should hold {count} character, but has {found}.",
                "the {key} record should hold {count} characters, but has {found}.",
                key=key,
                count=int(length),
                found=len(value.text),
            )
        )
    return key, value


def _place(island: Island) -> str:
    return say("row {row}, column {column}", row=island.row + 1, column=island.column + 1)


def _puzzle(params: Span, cells: Span) -> Puzzle:
    match = _PARAMS.fullmatch(params.text)
    if match is None:
        raise params.fault(
            say("{text} is not the size and settings of a game of Bridges, like 7x7m2.", text=params.quoted)
        )
    variant = Variant(int(match["most"] or MAX_BRIDGES), bool(match["no_loops"]))
    if variant.max_bridges not in BRIDGE_LIMITS:
        cause = say(
            "a pair of islands takes from 1 to 4 bridges, but this game has m{max_bridges}.",
            max_bridges=variant.max_bridges,
        )
        raise params.fault(cause, match.start("most") - 1)
    width, height = int(match["width"]), int(match["height"] or match["width"])
    check_size(width, height, params)
    return Puzzle(width, height, _islands(cells, width, height, variant), variant)


def _islands(cells: Span, width: int, height: int, variant: Variant) -> tuple[Island, ...]:
    islands, place = [], 0
    for offset, symbol in enumerate(cells.text):
        if symbol in ascii_lowercase:
            place += ascii_lowercase.index(symbol) + 1
        elif symbol in DIGITS or (symbol == "?" and variant != USUAL):
            number = None if symbol == "?" else island_number(DIGITS.index(symbol), cells, offset, variant)
            islands.append(Island(*divmod(place, width), number))
            place += 1
        else:
            raise cells.fault(
                say(
                    "{symbol!r} is not an island (1 to {most}) or water (a to z).",
                    symbol=symbol,
                    most=DIGITS[variant.max_number],
                ),
                offset,
            )
        if place > width * height:
            raise cells.fault(
                say("the ID holds more cells than a {width}x{height} board has.", width=width, height=height),
                offset,
            )
    if place < width * height:
        cause = say_counted(
            "the ID ends after {count} cell, but a {width}x{height} board has {area}.",
            "the ID ends after {count} cells, but a {width}x{height} board has {area}.",
            count=place,
            width=width,
            height=height,
            area=width * height,
        )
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
            on_bad_bridge(move.fault(say("this bridge crosses another.")))
        else:
            bridges[lane] = count or bridges[lane]
    return Position(puzzle, tuple(bridges))


def _lane(puzzle: Puzzle, move: Span) -> int:
    """Return the lane that a move changes, or raise BadInput if the move is not possible."""
    if not _LANE_MOVE.fullmatch(move.text):
        raise move.fault(say("{text} is not a move of Bridges.", text=move.quoted))
    if move.text[0] == "L" and int(move.text[-1]) > puzzle.variant.max_bridges:
        raise move.fault(say("the move {text} builds more bridges than this game allows.", text=move.quoted))
    x1, y1, x2, y2 = map(int, move.text[1:].split(",")[:4])
    first, second = sorted(((y1, x1), (y2, x2)))
    lane = puzzle.lane_between.get((first, second))
    if lane is None:
        raise move.fault(say("the move {text} does not join two neighbouring islands.", text=move.quoted))
    return lane

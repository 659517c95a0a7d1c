"""pzprv3, the file format of puzz.link, and with it Millpond's own `HASHI!_` files."""

import json
import re
from collections.abc import Sequence

from levels.hashi.cells import check_size, check_usual, island_number, symbols
from levels.hashi.puzzlink import NAMES
from levels.span import OnFault, Span, refuse
from solver.grid import Cell
from solver.hashi.rules import MARK, Island, Position, Puzzle
from solver.messages import say, say_counted

_UNSAFE = re.compile(r"[^\w .,:!?()\U00010000-\U0010ffff-]")
_COMMENT = re.compile(r'comment" *: *"((?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+)')
HEADER_LINES = 4
_COUNTS = {"0": 0, "1": 1, "2": 2, "-1": MARK}

Segment = tuple[Cell, bool]
"""The step from a cell to the next one: the one below if upright, else the one to the right."""


def parse(lines: Sequence[Span], on_bad_bridge: OnFault = refuse) -> Position:
    """Parse the lines, none of which is blank. The bridges may be left out altogether."""
    if len(lines) < HEADER_LINES:
        raise lines[-1].fault(say("the pzprv3 text ends before its size."), len(lines[-1].text))
    _, name, rows, columns = lines[:HEADER_LINES]
    if name.text.lower() not in NAMES:
        raise name.fault(say("this is a puzzle of the type {text}, not a Hashi.", text=name.quoted))
    height, width = rows.number(say("the number of rows")), columns.number(say("the number of columns"))
    check_size(width, height, rows)
    # One column has no segments across: those lines are blank.
    across = height if width > 1 else 0
    table = _table(lines, [width] * height + [width - 1] * across + [width] * (height - 1), height)
    islands = tuple(
        Island(y, x, None if word.text == "-" else _number(word))
        for y, row in enumerate(table[:height])
        for x, word in enumerate(row)
        if word.text != "."
    )
    sections = {False: table[height : height + across], True: table[height + across :]}
    drawn = {
        ((y, x), upright): word
        for upright, section in sections.items()
        for y, row in enumerate(section)
        for x, word in enumerate(row)
        if word.text != "0"
    }
    return _with_bridges(Puzzle(width, height, islands), drawn, on_bad_bridge)


def write(position: Position) -> str:
    puzzle = position.puzzle
    check_usual(puzzle, say("The pzprv3 format"))
    across = [["0"] * (puzzle.width - 1) for _ in range(puzzle.height)]
    down = [["0"] * puzzle.width for _ in range(puzzle.height - 1)]
    for lane, count in enumerate(position.bridges):
        for (y, x), upright in _segments(puzzle, lane):
            (down if upright else across)[y][x] = str(count)
    rows = ("".join(f"{word} " for word in row) for row in (*symbols(puzzle, "-"), *across, *down))
    return "\n".join(("pzprv3", "hashikake", str(puzzle.height), str(puzzle.width), *rows, ""))


def title_note(title: str) -> str:
    """Return the lines that give a file a title, as the comment that puzz.link shows with the puzzle."""
    # Escaped further than JSON asks, so that no part is cleaned away as a comment or as quotes.
    text = _UNSAFE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", title)
    return f'info:{{\n "metadata": {{\n  "comment": "{text}"\n }}\n}}\n'


def title_in(note: str) -> str:
    """Return the comment in a line of puzz.link's notes, whose outer quotes may have been cleaned away."""
    match = _COMMENT.search(note)
    return json.loads(f'"{match[1]}"') if match else ""


def _table(lines: Sequence[Span], widths: list[int], height: int) -> list[list[Span]]:
    """Return the words of each row, which must have these `widths`. The first `height` rows may be all."""
    body = lines[HEADER_LINES:]
    if len(body) > len(widths):
        raise body[len(widths)].fault(
            say("this follows the last row of bridges, where the puzzle should end.")
        )
    for line, width in zip(body, widths, strict=False):
        if (entries := len(line.text.split())) != width:
            raise line.fault(
                say_counted(
                    "this row should have {count} entry, but has {found}.",
                    "this row should have {count} entries, but has {found}.",
                    count=width,
                    found=entries,
                )
            )
    if len(body) not in (height, len(widths)):
        cause = say_counted(
            "the pzprv3 text ends after {found} of its {count} row of islands and bridges.",
            "the pzprv3 text ends after {found} of its {count} rows of islands and bridges.",
            found=len(body),
            count=len(widths),
        )
        raise lines[-1].fault(cause, len(lines[-1].text))
    return [line.words() for line in body]


def _number(word: Span) -> int:
    return island_number(word.number(say("an island's number, - for a ? island or . for water")), word)


def _segments(puzzle: Puzzle, lane: int) -> list[Segment]:
    return [(cell, puzzle.lanes[lane].upright) for cell in (puzzle.ends(lane)[0], *puzzle.water_of(lane))]


def _with_bridges(puzzle: Puzzle, drawn: dict[Segment, Span], on_bad_bridge: OnFault) -> Position:
    """Join the segments that are drawn into whole bridges and marks."""
    for segment, word in list(drawn.items()):
        if word.text not in _COUNTS:
            on_bad_bridge(
                word.fault(
                    say("expected 0, 1 or 2 bridges, or -1 for a mark, but found {text}.", text=word.quoted)
                )
            )
            del drawn[segment]
    bridges = [0] * len(puzzle.lanes)
    for lane in range(len(bridges)):
        segments = _segments(puzzle, lane)
        words = [drawn.pop(segment) for segment in segments if segment in drawn]
        counts = {_COUNTS[word.text] for word in words}
        if not counts:
            continue
        if counts == {MARK}:
            # puzz.link lets the player put the cross on any one segment.
            bridges[lane] = MARK
        elif len(counts) > 1 or len(words) < len(segments):
            on_bad_bridge(words[0].fault(say("this bridge is not the same all the way between its islands.")))
        elif any(bridges[other] > 0 for other in puzzle.crossings[lane]):
            on_bad_bridge(words[0].fault(say("this bridge crosses another.")))
        else:
            bridges[lane] = counts.pop()
    for word in drawn.values():
        if _COUNTS[word.text] != MARK:
            on_bad_bridge(word.fault(say("this bridge does not run between two islands.")))
    return Position(puzzle, tuple(bridges))

"""The one reader of puzzles, in four stages: decode, clean, split, parse. It goes by content alone."""

import os
from collections.abc import Iterator
from pathlib import Path

from levels import logs, river
from levels.grids import parse_grid, parse_logs_code
from levels.hashi import puzzlink, pzprv3, tatham
from levels.split import Block, Format, split
from levels.text import MAX_BYTES, check_length, clean, decode
from solver.errors import BadInput
from solver.hashi.rules import Position as HashiPosition
from solver.logs.rules import Position as LogsPosition
from solver.river.rules import Position as RiverPosition

AnyPosition = LogsPosition | HashiPosition | RiverPosition


def read(data: bytes | str, *, drafts: bool = False) -> list[AnyPosition]:
    """Never empty. `drafts` admits what an editor can save: no islands, or unequal logs and mines."""
    return list(read_each(data, drafts=drafts))


def read_file(path: str | os.PathLike[str], *, drafts: bool = False) -> list[AnyPosition]:
    return read(file_bytes(path), drafts=drafts)


def read_each(data: bytes | str, *, drafts: bool = False) -> Iterator[AnyPosition]:
    """Like `read`, but a long list costs neither time nor memory until its puzzles are asked for."""
    block = None
    for block in split(clean(decode(data))):
        position = _parse(block)
        if not drafts:
            _check_playable(position, block)
        yield position
    if block is None:
        raise BadInput("There is no puzzle here: the text is empty, or all comments.")


def file_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        check_length(Path(path).stat().st_size)
        with Path(path).open("rb") as file:
            # A pipe or a device has no size to check beforehand.
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"The file cannot be read: {error.strerror}.") from error


def _parse(block: Block) -> AnyPosition:
    match block.format:
        case Format.GRID:
            return parse_grid(block.lines, block.title)
        case Format.LOGS_CODE:
            return parse_logs_code(block.lines[0])
        case Format.GAME_ID:
            return tatham.parse_id(block.lines[0])
        case Format.SAVE:
            return tatham.parse_save(block.lines)
        case Format.LINK:
            return puzzlink.parse(block.lines[0])
        case Format.PZPRV3:
            return pzprv3.parse(block.lines)
        case Format.RIVER:
            return river.parse(block.lines[0])


def _check_playable(position: AnyPosition, block: Block) -> None:
    if isinstance(position, LogsPosition):
        logs.check_playable(position, block.lines[0])
    elif isinstance(position, HashiPosition) and not position.puzzle.islands:
        raise block.lines[0].fault("this board has no islands.")

"""The one reader of puzzles, in four stages: decode, clean, split, parse. It goes by content alone."""

import os
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from levels import logs, remarks, river
from levels.blocks import Block, Format
from levels.fragments import whole
from levels.grids import parse_grid, parse_logs_code
from levels.hashi import grid, island_list, matrix, puzzlink, pzprv3, tatham
from levels.span import OnFault, refuse
from levels.split import split
from levels.text import MAX_BYTES, check_length, clean, decode
from solver.errors import BadInput
from solver.hashi.rules import USUAL, Variant
from solver.hashi.rules import Position as HashiPosition
from solver.logs.rules import Position as LogsPosition
from solver.messages import say
from solver.river.rules import Position as RiverPosition

AnyPosition = LogsPosition | HashiPosition | RiverPosition


class Titled(NamedTuple):
    position: AnyPosition
    title: str = ""


def read(data: bytes | str, *, drafts: bool = False, variant: Variant = USUAL) -> list[AnyPosition]:
    """Return the puzzles in a text, of which there is at least one, or raise BadInput.

    `drafts` admits what an editor can save: no islands, or unequal logs and mines. `variant` gives the rules
    of a typed Hashi, and one whose format states other rules is refused.
    """
    return list(read_each(data, drafts=drafts, variant=variant))


def read_file(
    path: str | os.PathLike[str], *, drafts: bool = False, variant: Variant = USUAL
) -> list[AnyPosition]:
    return read(file_bytes(path), drafts=drafts, variant=variant)


def read_each(
    data: bytes | str,
    *,
    drafts: bool = False,
    warn: Callable[[str], None] | None = None,
    variant: Variant = USUAL,
) -> Iterator[AnyPosition]:
    """Yield the puzzles of `read`, so that a long list costs nothing until they are asked for.

    With `warn`, saved bridges that cannot be on the board are left out, and it is told so. It is also told
    what may be amiss in a text that can be read.
    """
    return (found.position for found in read_titled(data, drafts=drafts, warn=warn, variant=variant))


def read_titled(
    data: bytes | str,
    *,
    drafts: bool = False,
    warn: Callable[[str], None] | None = None,
    variant: Variant = USUAL,
) -> Iterator[Titled]:
    """Yield the puzzles of `read_each`, each with its title."""
    text, previous = decode(data), None
    if warn and (remark := remarks.on_comments(text)):
        warn(remark)
    for block in whole(split(clean(text))):
        faults: list[BadInput] = []
        position, own_title = _parse(block, faults.append if warn else refuse, variant)
        if isinstance(position, HashiPosition):
            _check_rules(position.puzzle.variant, variant, block)
        if not drafts:
            _check_playable(position, block)
        if warn and faults:
            warn(remarks.on_bad_bridges(faults))
        if warn and (remark := remarks.on_block(block, position, previous)):
            warn(remark)
        previous = block, position
        yield Titled(position, _one_line(*block.title.split("\n"), own_title))
    if previous is None:
        raise BadInput(say("There is no puzzle here: the text is empty, or all comments."))


def file_bytes(path: str | os.PathLike[str]) -> bytes:
    """Read a file that is within the limit, or raise BadInput with the reason."""
    try:
        check_length(Path(path).stat().st_size)
        with Path(path).open("rb") as file:
            # A pipe or a device has no size to check beforehand.
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(say("The file cannot be read: {cause}.", cause=error.strerror)) from error


def _one_line(*titles: str) -> str:
    """Join the lines of a title, in characters that can be shown and saved."""
    printable = ("".join(sign if sign.isprintable() else " " for sign in title) for title in titles)
    lines = dict.fromkeys(" ".join(title.split()) for title in printable)
    return unicodedata.normalize("NFC", " · ".join(line for line in lines if line not in ("", logs.TITLE)))


def _parse(block: Block, on_bad_bridge: OnFault, variant: Variant) -> Titled:
    """Parse a block. Only a matrix has a title that cannot be found before it is parsed."""
    match block.format:
        case Format.GRID:
            return Titled(parse_grid(block.lines, block.title, variant))
        case Format.LOGS_CODE:
            return Titled(parse_logs_code(block.lines[0]))
        case Format.GAME_ID:
            return Titled(tatham.parse_id(block.lines[0]))
        case Format.SAVE:
            return Titled(tatham.parse_save(block.lines, on_bad_bridge))
        case Format.LINK:
            return Titled(puzzlink.parse(block.lines[0]))
        case Format.PZPRV3:
            return Titled(pzprv3.parse(block.lines, on_bad_bridge))
        case Format.RIVER:
            return Titled(river.parse(block.lines[0]))
        case Format.FLAT_GRID:
            return Titled(grid.parse_flat(block.lines[0], variant))
        case Format.MATRIX:
            return Titled(*matrix.parse_titled(block.lines[0], variant))
        case Format.ISLAND_LIST:
            return Titled(island_list.parse(block.lines, variant))


def _check_rules(stated: Variant, asked: Variant, block: Block) -> None:
    """Refuse a Hashi whose format states other rules than the unusual ones that were asked for."""
    if any(wish not in (usual, rule) for wish, usual, rule in zip(asked, USUAL, stated, strict=True)):
        raise block.lines[0].fault(
            say(
                "this format states its own rules, and this Hashi has {stated}. To have it with {asked}, "
                "convert it to a grid first.",
                stated=str(stated),
                asked=str(asked),
            )
        )


def _check_playable(position: AnyPosition, block: Block) -> None:
    if isinstance(position, LogsPosition):
        logs.check_playable(position, block.lines[0])
    elif isinstance(position, HashiPosition) and not position.puzzle.islands:
        raise block.lines[0].fault(say("this board has no islands."))

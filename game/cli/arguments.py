"""The grammar of the command line."""

import re
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

from game.cli.commands import WRITERS, Command, Convert, Generate, Levels, Play, Print, Solve, Version
from game.kinds.registry import KINDS
from game.model.kind import Generator, Size
from game.model.language import LANGUAGES
from game.model.settings import RendererChoice
from game.printing.options import PER_PAGE, Paper
from levels.pieces import LETTERS, MINES
from solver.difficulty import Difficulty
from solver.hashi.rules import BRIDGE_LIMITS, USUAL

_MOST_SOLUTIONS = 1000
_WINDOW_SIDES = range(600, 7680 + 1)
_MOST_WINDOW_PIXELS = 7680 * 4320
"""The pixels of an 8K screen. Each copy of a larger picture would take hundreds of megabytes."""
_PUZZLE_HELP = "a file, - for standard input, or the puzzle's code"
# No option begins with x, which is a mine, or consists of the cells of an etude.
_OPTION = re.compile(
    rf"--?(?![-./,;0-9{LETTERS}]*[./,;0-9{MINES}][-./,;0-9{LETTERS}]*$)(?:[a-wyz]\S*)?", re.IGNORECASE
)


def parse(argv: Sequence[str]) -> Command:
    """Return the command. After a usage error or --help, raise SystemExit as argparse does."""
    parser = _parser()
    argv = argv or ["play"]
    # A leading space hides a code such as `--x/11-` from argparse, which would take it for an option.
    shielded = [f" {word}" if word.startswith("-") and not _OPTION.fullmatch(word) else word for word in argv]
    arguments, extras = parser.parse_known_args(shielded)
    # argparse leaves over the puzzles that follow an option.
    if "puzzles" in arguments and not any(word != "-" and _OPTION.fullmatch(word) for word in extras):
        arguments.puzzles += map(_puzzle, extras)
    elif extras:
        parser.error(f"unrecognized arguments: {' '.join(extras)}")
    if "command" not in arguments:
        parser.error("a command is required")
    values = (getattr(arguments, field.name) for field in fields(arguments.command))
    command: Command = arguments.command(*values)
    return command


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="millpond", description="Three puzzles afloat on simulated water. With no command, the game."
    )
    parser.add_argument(
        "--version",
        action="store_const",
        dest="command",
        const=Version,
        default=SUPPRESS,
        help="show the version",
    )
    subparsers = parser.add_subparsers(metavar="COMMAND")

    play = subparsers.add_parser("play", help="play the game, or one puzzle")
    play.set_defaults(command=Play)
    play.add_argument("puzzle", nargs="?", type=_puzzle, metavar="PUZZLE", help=_PUZZLE_HELP)
    play.add_argument("--windowed", action="store_true", help="in a window, not full screen")
    play.add_argument("--size", type=_window_size, metavar="WxH", help="the window's size in pixels")
    play.add_argument("--mute", action="store_true", help="without sound")
    play.add_argument(
        "--renderer", choices=[choice.value for choice in RendererChoice], help="default: as in Settings"
    )

    solve = subparsers.add_parser("solve", help="solve puzzles")
    solve.set_defaults(command=Solve)
    solve.add_argument("puzzles", nargs="+", type=_puzzle, metavar="PUZZLE", help=_PUZZLE_HELP)
    solve.add_argument("--json", action="store_true", help="print one JSON object for each puzzle")
    solve.add_argument("--explain", action="store_true", help="give the steps, with their reasons")
    solve.add_argument(
        "--max-solutions", type=_solution_count, default=1, metavar="N", help="show up to N (default: 1)"
    )

    generate = subparsers.add_parser("generate", help="make new puzzles, one code a line")
    generate.set_defaults(command=Generate)
    kinds = generate.add_subparsers(dest="kind", required=True)
    for kind in KINDS.values():
        if kind.generator:
            _add_order(kinds.add_parser(kind.name, help=kind.title), kind.generator)

    convert = subparsers.add_parser("convert", help="write a puzzle in another format")
    convert.set_defaults(command=Convert)
    convert.add_argument("puzzle", type=_puzzle, metavar="PUZZLE", help=_PUZZLE_HELP)
    formats = dict.fromkeys(name for writers in WRITERS.values() for name in writers)
    convert.add_argument("--to", required=True, choices=list(formats), help="the format to write")

    printing = subparsers.add_parser("print", help="write puzzles to a PDF")
    printing.set_defaults(command=Print)
    printing.add_argument("puzzles", nargs="+", type=_puzzle, metavar="PUZZLE", help=_PUZZLE_HELP)
    printing.add_argument("--output", required=True, type=Path, metavar="FILE.pdf", help="the file to write")
    printing.add_argument(
        "--per-page", type=int, choices=list(PER_PAGE), help="default: as their size allows"
    )
    printing.add_argument("--solutions", action="store_true", help="with the solutions at the back")
    printing.add_argument(
        "--paper", choices=[paper.value for paper in Paper], default="a4", help="default: a4"
    )

    for reading in (play, solve, convert, printing):
        _add_variant(reading)
    play.add_argument("--language", choices=list(LANGUAGES), help="default: as in Settings")
    for writing in (solve, printing):
        writing.add_argument("--language", choices=list(LANGUAGES), default="en", help="default: en")

    levels = subparsers.add_parser("levels", help="list the shipped puzzles, one code a line")
    levels.set_defaults(command=Levels)
    levels.add_argument("kind", choices=list(KINDS))
    levels.add_argument("--campaign", action="store_true", help="those of the campaign, in order")
    return parser


def _add_variant(parser: ArgumentParser) -> None:
    """Add the flags for a typed Hashi's rules. Both go into the command's one `variant`."""
    add = partial(parser.add_argument, action=_SetRule, dest="variant", default=USUAL)
    add(
        "--bridges",
        type=int,
        choices=BRIDGE_LIMITS,
        help="a typed Hashi's most bridges to a pair (default: 2)",
    )
    add("--no-loops", nargs=0, help="a typed Hashi forbids loops")


class _SetRule(Action):
    def __call__(
        self, parser: ArgumentParser, given: Namespace, value: object, flag: str | None = None
    ) -> None:
        change = {"no_loops": True} if self.nargs == 0 else {"max_bridges": value}
        given.variant = given.variant._replace(**change)


class _SetExtra(Action):
    """The action of the flag for one of a generator's extras. `const` is its place in their tuple."""

    def __call__(
        self, parser: ArgumentParser, given: Namespace, count: object, flag: str | None = None
    ) -> None:
        count = 1 if self.nargs == 0 else count
        given.extras = (*given.extras[: self.const], count, *given.extras[self.const + 1 :])


def _add_order(parser: ArgumentParser, generator: Generator[Any]) -> None:
    """Add the flags of `generate` for one kind."""
    default = generator.default
    parser.set_defaults(pieces=default.pieces, extras=default.extras)
    width, height = default.size
    parser.add_argument(
        "--size",
        type=_size,
        default=default.size,
        metavar="WxH",
        help=f"in cells (default: {width}x{height})",
    )
    if generator.pieces:
        parser.add_argument(
            generator.pieces.flag,
            dest="pieces",
            type=int,
            metavar="N",
            help=f"how many (default: {default.pieces})",
        )
    for index, extra in enumerate(generator.extras):
        add = partial(parser.add_argument, extra.flag, action=_SetExtra, const=index, default=SUPPRESS)
        if extra.is_switch:
            add(nargs=0, help=f"with {extra.label.lower()}")
        else:
            add(type=int, metavar="N", help=f"how many (default: {default.extras[index]})")
    parser.add_argument(
        "--difficulty",
        choices=[grade.value for grade in Difficulty],
        help=f"default: {default.difficulty}, where there is such a puzzle",
    )
    parser.add_argument("--count", type=_count, default=1, metavar="N", help="how many puzzles (default: 1)")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same puzzles")


def _puzzle(word: str) -> str:
    """Take away the space with which `parse` has hidden a code from argparse."""
    return word[1:] if word.startswith(" -") else word


def _size(word: str) -> Size:
    match = re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", word)
    if match is None:
        raise ArgumentTypeError(f"{word.strip()!r} is not a size: write width, x and height, such as 8x8")
    return int(match[1]), int(match[2])


def _window_size(word: str) -> Size:
    size = _size(word)
    if not all(side in _WINDOW_SIDES for side in size):
        raise ArgumentTypeError(f"a window's sides are from {_WINDOW_SIDES[0]} to {_WINDOW_SIDES[-1]} pixels")
    if size[0] * size[1] > _MOST_WINDOW_PIXELS:
        raise ArgumentTypeError("a window has at most as many pixels as 7680x4320")
    return size


def _count(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", word) or not int(word):
        raise ArgumentTypeError(f"{word.strip()!r} is not a whole number from 1 to 999999999")
    return int(word)


def _solution_count(word: str) -> int:
    if _count(word) > _MOST_SOLUTIONS:
        raise ArgumentTypeError(f"at most {_MOST_SOLUTIONS} solutions are shown")
    return int(word)

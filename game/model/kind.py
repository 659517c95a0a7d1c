"""What a puzzle kind supplies. Scenes and commands know the kinds through this alone.

It knows nothing of the board that shows it, so the commands and the background process stay light.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from game.model.commands import Command, Device, Usage
from game.model.stars import Help
from game.model.symmetry import Symmetry
from levels.catalogue import Level
from solver.difficulty import Difficulty
from solver.messages import say

P = TypeVar("P")
"""A kind's immutable position."""

Size = tuple[int, int]
"""A width and a height."""


@dataclass(frozen=True)
class Hint:
    stages: tuple[str, ...]
    """The texts, which are told one at a time. Each gives more away."""
    move: str | None = None
    detail: object = None
    """What the kind's own board needs to draw it."""
    warning: bool = False
    rewind: int = 0
    """The number of moves to take back, in place of a move to play."""
    gist: int = 0
    """The stage at which a worked example opens it."""


@dataclass(frozen=True)
class HelpButton(Generic[P]):
    """A toolbar button that puts a question to the solver."""

    label: str
    icon: str
    command: Command
    tip: str
    gives: Help
    ask: Callable[[P], Hint]
    caution: str = ""
    """What the player has to agree to first. A button has this if its answer is played at once."""


class Assist(NamedTuple):
    """A switch in the settings and on the toolbar. `name` is stored, so it never changes."""

    name: str
    label: str
    icon: str
    command: Command
    tip: str
    default: bool


DEAD_END = Assist(
    "dead_end",
    say("Dead ends"),
    "warning",
    Command.DEAD_ENDS,
    say("Warn when a position cannot be won (counts as a hint)"),
    False,
)


class Novelty(NamedTuple):
    """A piece that not every puzzle has."""

    letters: str
    """The letters that stand for it in a code."""
    line: str
    """What it does, for a player who has not met it yet."""

    def is_in(self, code: str) -> bool:
        return any(letter in code for letter in self.letters)


class Order(NamedTuple):
    """What to generate."""

    size: Size
    pieces: int | None
    """The number of pieces, or None for a kind without `Generator.pieces`."""
    difficulty: Difficulty
    extras: tuple[int, ...] = ()
    """A count for each of the `Generator.extras`."""


class Extra(NamedTuple):
    """Something that a generated puzzle can have, or have a number of."""

    flag: str
    """The flag of the `generate` command, which never changes."""
    label: str
    counts: Sequence[int]
    is_switch: bool = False
    """Whether it is only off or on, which count as 0 and 1."""


@dataclass(frozen=True)
class Generator(Generic[P]):
    sizes: tuple[Size, ...]
    """The sizes that the game offers. The command may ask for any."""
    pieces: Extra | None
    """The main pieces, if their number can be chosen."""
    default: Order
    grades: Callable[..., tuple[Difficulty, ...]]
    """A function that gives the possible grades for a size, a number of pieces and each extra."""
    generate: Callable[[Order, int], P]
    """A function that makes a puzzle from an order and a seed. It raises BadInput if none can be made."""
    extras: tuple[Extra, ...] = ()
    sides: range | None = None
    """The widths and heights that the game also offers in any combination, if it does."""

    def grades_for(self, order: Order) -> tuple[Difficulty, ...]:
        """Return the grades in which the rest of an order can be had. Without any, it is not offered."""
        return self.grades(order.size, order.pieces, *order.extras)

    def nearest(self, order: Order) -> Order:
        """Give an order the nearest grade that exists for the rest of it."""
        grade = min(self.grades_for(order), key=lambda grade: abs(grade.rank - order.difficulty.rank))
        return order._replace(difficulty=grade)


class Remedy(NamedTuple):
    """A change that the solver offers to make to a draft."""

    label: str
    make: Callable[[], tuple[object, str]]
    """The new draft, and a sentence on what has changed. Slow: for the background process."""


@dataclass(frozen=True)
class Review:
    """The solver's verdict on a draft in the editor."""

    text: str
    good: bool
    detail: object = None
    remedy: Remedy | None = None


class Editing(ABC, Generic[P]):
    """The optional part of a kind that has an editor and files. A draft need not be well formed."""

    blank: P
    sides: range
    file_prefix: str
    """What the name of a saved file begins with. It may be empty."""

    @abstractmethod
    def instructions(self, device: Device) -> str: ...

    @abstractmethod
    def size(self, draft: P) -> Size: ...

    @abstractmethod
    def resized(self, draft: P, size: Size) -> P: ...

    @abstractmethod
    def cleared(self, draft: P) -> P: ...

    @abstractmethod
    def flaw(self, draft: P) -> str | None:
        """Say why the draft cannot be played yet, or return None if it can."""

    @abstractmethod
    def review(self, draft: P) -> Review:
        """Solve and judge a draft that has no flaw. Slow: for the background process."""

    @abstractmethod
    def document(self, start: P, position: P) -> P:
        """Return what there is to edit, save or copy while a puzzle is being played."""

    def to_play(self, draft: P) -> P:
        """Return the position at which a test of the draft begins."""
        return draft

    @abstractmethod
    def file_text(self, draft: P, title: str = "") -> str: ...

    @abstractmethod
    def copy_formats(self, draft: P) -> dict[str, Callable[[P], str]]:
        """Return the writers that can hold the draft, by the name that the player sees."""


class Kind(ABC, Generic[P]):
    name: str
    """The name on the command line, in saved data and of the level files."""
    title: str
    tagline: str
    noun: str
    """What one puzzle is called."""
    emblem: str = ""
    """A small position for the title screen, as text that the reader knows. By default, the first level."""
    position_type: type[P]
    rules: tuple[str, ...]
    controls: tuple[Usage, ...]
    has_par: bool = True
    """Whether the fewest moves earn the third star, and one best solution is shown.

    Otherwise doing without checks earns it, and the player can page through all solutions.
    """
    demonstrated_moves: int | None = None
    """How many moves of a lesson the pointing hand shows. None for all."""
    first_lessons_for_a_pad: tuple[str, ...] = ()
    """What a player with a pad reads in place of the campaign's first lessons, which speak of dragging."""
    has_worked_examples: bool = False
    """Whether every move of a chapter's first level is explained, unasked and at no cost."""
    novelties: tuple[Novelty, ...] = ()
    """The special pieces, in the order in which a Rush brings them in."""
    assists: tuple[Assist, ...] = ()
    help_buttons: tuple[HelpButton[P], ...] = ()
    generator: Generator[P] | None = None
    editing: Editing[P] | None = None

    @abstractmethod
    def to_code(self, start: P) -> str:
        """Write the puzzle as one line. Progress is keyed by it, so it never changes."""

    @abstractmethod
    def from_code(self, code: str) -> P: ...

    @abstractmethod
    def play(self, position: P, move: str) -> P:
        """Return the position after a move. Raises IllegalMove, with the reason."""

    @abstractmethod
    def won(self, position: P) -> bool: ...

    @abstractmethod
    def hint(self, position: P, in_view: frozenset[int] = frozenset()) -> Hint | None:
        """Find a hint, or None if the position cannot be won. Slow: for the background process.

        Among equally easy ones it may prefer one about the pieces that the board has `in_view`.
        """

    @abstractmethod
    def solutions(self, position: P, limit: int) -> list[list[str]]:
        """Find ways to win from here, as moves. Slow: for the background process."""

    @abstractmethod
    def progress(self, start: P, position: P) -> float:
        """Estimate how much is done, from 0 to 1."""

    def is_note(self, before: P, after: P) -> bool:
        """Tell whether a step changed only the player's notes, and so is not counted as a move."""
        return False

    def fewest_conceivable_moves(self, start: P) -> int:
        """Return a number that par cannot be below, so that a win in as many needs no search."""
        return 0

    def rules_for(self, start: P) -> Sequence[str]:
        """Return the rules that matter for this puzzle, to print beside it."""
        return self.rules

    def size(self, start: P) -> str:
        """Give the size as a catalogue does, such as `6x8`, or nothing for a kind without boards."""
        return ""

    def grade(self, start: P) -> Difficulty | None:
        """Grade the puzzle, if it can be graded. Slow: for the background process."""
        return None

    def why_unsolvable(self, start: P) -> str:
        """Say why a puzzle has no solution, if that is known. Slow: for the background process."""
        return ""

    def loss(self, position: P) -> str | None:
        """Say why the puzzle is lost, if it is."""
        return None

    def is_cornered(self, position: P) -> bool:
        """Tell whether every move that is left loses at once. Anyone can see that, so it is no hint."""
        return False

    def why_dead(self, position: P) -> Hint | None:
        """Find a short reason why a position cannot be won, if any. Slow: for the background process."""
        return None

    def remark(self, position: P) -> str:
        """Say what the player should have in view beside the board."""
        return ""

    def moves_to(self, position: P) -> list[str]:
        """Return the moves that lead from the bare puzzle to a position read from a file."""
        return []

    def rush_levels(self) -> Sequence[Level]:
        """Return a Rush's levels from the quickest to the slowest, or none for a kind without Rush.

        A Rush leaves out those of the campaign, so there have to be others.
        """
        return ()

    def turned(self, start: P, symmetry: Symmetry) -> P:
        """Turn or mirror the puzzle. A kind that has a Rush supplies this."""
        return start

    def daily_levels(self, day: date) -> Sequence[Level]:
        """Return those that the day's puzzle is drawn from, or none for a kind that has no daily.

        The draw moves on once a week, so each day of the week needs levels of its own.
        """
        return ()

    def first_daily_levels(self) -> Sequence[Level]:
        """Return the levels that dailies came from in version 1 of the saved data, which keeps only days."""
        return ()

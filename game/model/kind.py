"""What a puzzle kind supplies. Scenes and commands know the kinds through this alone.

It knows nothing of the board that shows it, so the commands and the background process stay light.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from game.model.commands import Command, Usage
from game.model.stars import Help
from game.model.symmetry import Symmetry
from levels.catalogue import Level
from solver.difficulty import Difficulty
from solver.messages import say

P = TypeVar("P")
"""A kind's immutable position."""

Size = tuple[int, int]
"""Width and height."""


@dataclass(frozen=True)
class Hint:
    stages: tuple[str, ...]
    """Told one at a time, each giving more away."""
    move: str | None = None
    detail: object = None
    """What the kind's own board needs to draw it."""
    warning: bool = False
    rewind: int = 0
    """Moves to take back, in place of a move to play."""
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
    """For one whose answer is played at once: what the player is told, and has to agree to, first."""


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
    """Those that stand for it in a code."""
    line: str
    """What it does, for a player who has not met it yet."""

    def is_in(self, code: str) -> bool:
        return any(letter in code for letter in self.letters)


class Order(NamedTuple):
    """What to generate."""

    size: Size
    pieces: int | None
    """None for a kind whose `Generator.pieces` is empty."""
    difficulty: Difficulty
    extras: tuple[int, ...] = ()
    """One count for each of the `Generator.extras`."""


class Extra(NamedTuple):
    """Something more that a generated puzzle can have, or have a number of."""

    label: str
    counts: Sequence[int]
    is_switch: bool = False
    """Then it is 0 for off and 1 for on."""


@dataclass(frozen=True)
class Generator(Generic[P]):
    sizes: tuple[Size, ...]
    """Those that the game offers. The command may ask for any."""
    pieces: tuple[int, ...]
    pieces_label: str
    default: Order
    grades: Callable[..., tuple[Difficulty, ...]]
    """From an order's size, pieces and each of its extras."""
    generate: Callable[[Order, int], P]
    """From a seed. Raises BadInput for an order that cannot be met."""
    extras: tuple[Extra, ...] = ()
    sides: range | None = None
    """If given, the game also offers any width and height among these."""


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
    instructions: str

    @abstractmethod
    def size(self, draft: P) -> Size: ...

    @abstractmethod
    def resized(self, draft: P, size: Size) -> P: ...

    @abstractmethod
    def cleared(self, draft: P) -> P: ...

    @abstractmethod
    def flaw(self, draft: P) -> str | None:
        """Why the draft cannot be played yet."""

    @abstractmethod
    def review(self, draft: P) -> Review:
        """For a draft without a flaw. Slow: for the background process."""

    @abstractmethod
    def document(self, start: P, position: P) -> P:
        """What there is to edit, save or copy while a puzzle is being played."""

    def to_play(self, draft: P) -> P:
        """Where play begins."""
        return draft

    @abstractmethod
    def file_text(self, draft: P, title: str = "") -> str: ...

    @abstractmethod
    def copy_formats(self, draft: P) -> dict[str, Callable[[P], str]]:
        """The writers that can hold the draft, by the name that the player sees."""


class Kind(ABC, Generic[P]):
    name: str
    """As on the command line, in saved data and in the level files' names."""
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
    """With a par, the fewest moves earn the third star and one best solution is shown.
    Without, doing without checks earns it and the player can page through all solutions."""
    demonstrated_moves: int | None = None
    """How many moves of a lesson the pointing hand shows. None for all."""
    has_worked_examples: bool = False
    """Whether every move of a chapter's first level is explained, unasked and at no cost."""
    novelties: tuple[Novelty, ...] = ()
    """In the order in which a Rush brings them in."""
    assists: tuple[Assist, ...] = ()
    help_buttons: tuple[HelpButton[P], ...] = ()
    generator: Generator[P] | None = None
    editing: Editing[P] | None = None

    @abstractmethod
    def to_code(self, start: P) -> str:
        """One line that stands for the puzzle. Progress is keyed by it, so it never changes."""

    @abstractmethod
    def from_code(self, code: str) -> P: ...

    @abstractmethod
    def play(self, position: P, move: str) -> P:
        """Raises IllegalMove, with the reason."""

    @abstractmethod
    def won(self, position: P) -> bool: ...

    @abstractmethod
    def hint(self, position: P) -> Hint | None:
        """None where the position cannot be won. Slow: for the background process."""

    @abstractmethod
    def solutions(self, position: P, limit: int) -> list[list[str]]:
        """Ways to win from here, as moves. Slow: for the background process."""

    @abstractmethod
    def progress(self, start: P, position: P) -> float:
        """Roughly how much is done, from 0 to 1."""

    def hint_in_view(self, position: P, in_view: frozenset[int]) -> Hint | None:
        """Return a hint that, among equally easy ones, is about the pieces that the board has in view."""
        return self.hint(position)

    def is_note(self, before: P, after: P) -> bool:
        """Whether a step changed only the player's notes, and so is not counted as a move."""
        return False

    def fewest_conceivable_moves(self, start: P) -> int:
        """Return a number that par cannot be below, so that a win in as many needs no search."""
        return 0

    def rules_for(self, start: P) -> Sequence[str]:
        """Those of the rules that matter for this puzzle, to print beside it."""
        return self.rules

    def size(self, start: P) -> str:
        """As in a catalogue: such as `6x8`, or empty for a kind without boards."""
        return ""

    def grade(self, start: P) -> Difficulty | None:
        """None for a puzzle that has none. Slow: for the background process."""
        return None

    def why_unsolvable(self, start: P) -> str:
        """For a puzzle without a solution: the reason, if one is known. Slow: for the background process."""
        return ""

    def loss(self, position: P) -> str | None:
        """Why the puzzle is lost, if it is."""
        return None

    def is_cornered(self, position: P) -> bool:
        """Whether every move that is left loses at once. Anyone can see that, so saying it is no hint."""
        return False

    def why_dead(self, position: P) -> Hint | None:
        """A short reason why a position cannot be won, if there is one. Slow: for the background process."""
        return None

    def remark(self, position: P) -> str:
        """What the player should have in view beside the board."""
        return ""

    def moves_to(self, position: P) -> list[str]:
        """The moves that lead from the bare puzzle to a position read from a file."""
        return []

    def rush_levels(self) -> Sequence[Level]:
        """From the quickest to the slowest. Empty for a kind that has no Rush."""
        return ()

    def turned(self, start: P, symmetry: Symmetry) -> P:
        """The same puzzle, turned or mirrored. A kind that has a Rush supplies it."""
        return start

    def daily_levels(self, day: date) -> Sequence[Level]:
        """Return those that the day's puzzle is drawn from, or none for a kind that has no daily."""
        return ()

    def first_daily_levels(self) -> Sequence[Level]:
        """What dailies were drawn from in version 1 of the saved data, which names only their days."""
        return ()

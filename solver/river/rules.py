"""The plain rules of a river crossing. The game plays by these, and they check the search."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from solver.errors import IllegalMove
from solver.messages import say
from solver.phrases import chained
from solver.river.figures import LIVERIED as LIVERIED
from solver.river.figures import LIVERIES as LIVERIES
from solver.river.figures import nouns_for
from solver.river.figures import spoken as spoken

MAX_FIGURES = 16
MAX_SEATS = 6

Move = frozenset[int]
"""One crossing: its passengers, as indices of `Puzzle.figures`."""

Place = Literal["near bank", "boat", "far bank"]

Verb = Literal["eats", "scolds", "robs", "courts"]
"""What one figure does to another. All lose alike: they differ in how they are told and shown."""


class Role(NamedTuple):
    """Figures that are all alike."""

    name: str
    number: int = 1
    rows: bool = True
    weight: int = 1


class Threat(NamedTuple):
    """Who is unsafe with whom, on a bank or in the boat. All are names of roles."""

    eater: str
    prey: str
    by_outnumbering: bool = False
    guards: tuple[str, ...] = ()
    """The roles of which any one keeps the peace."""

    def strikes(self, present: Counter[str]) -> bool:
        eaters_needed = present[self.prey] + 1 if self.by_outnumbering else 1
        guarded = any(present[guard] for guard in self.guards)
        return present[self.prey] > 0 and present[self.eater] >= eaters_needed and not guarded


class Meal(NamedTuple):
    """Who ate whom, as indices of `Puzzle.figures`."""

    threat: Threat
    eaters: tuple[int, ...]
    eaten: tuple[int, ...]
    place: Place


@dataclass(frozen=True)
class Puzzle:
    roles: tuple[Role, ...]
    seats: int
    max_weight: int | None = None
    threats: tuple[Threat, ...] = ()
    verbs: tuple[Verb, ...] = ()
    """The verb of each threat, or none where all of them are "eats"."""

    @cached_property
    def figures(self) -> tuple[Role, ...]:
        """The role of each figure. Those of one role are neighbours."""
        return tuple(role for role in self.roles for _ in range(role.number))

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The name of each figure, numbered where it has a like: `farmer`, `goat1`, `goat2`."""
        return tuple(
            role.name if role.number == 1 else f"{role.name}{number}"
            for role in self.roles
            for number in range(1, role.number + 1)
        )

    @cached_property
    def everyone(self) -> frozenset[int]:
        return frozenset(range(len(self.figures)))

    def names(self, group: Iterable[int]) -> Counter[str]:
        return Counter(self.figures[figure].name for figure in sorted(group))

    def verb_of(self, threat: Threat) -> Verb:
        return self.verbs[self.threats.index(threat)] if self.verbs else "eats"

    def meal_among(self, group: frozenset[int], place: Place) -> Meal | None:
        present = self.names(group)
        for threat in self.threats:
            if threat.strikes(present):
                eaters, eaten = (
                    tuple(figure for figure in sorted(group) if self.figures[figure].name == name)
                    for name in (threat.eater, threat.prey)
                )
                return Meal(threat, eaters, eaten, place)
        return None


Level = Puzzle
"""The released name of `Puzzle`. Elsewhere a level is an entry of a catalogue."""


@dataclass(frozen=True)
class Position:
    level: Puzzle
    across: frozenset[int] = frozenset()
    """The figures on the far bank."""
    boat_across: bool = False
    meal: Meal | None = None
    """What the last crossing led to, if it was unsafe."""

    @property
    def with_boat(self) -> frozenset[int]:
        """The figures on the bank where the boat lies."""
        return self.across if self.boat_across else self.level.everyone - self.across

    @property
    def lost(self) -> bool:
        return self.meal is not None

    @property
    def won(self) -> bool:
        return self.across == self.level.everyone and not self.lost


def cross(position: Position, move: Move) -> Position:
    """Row to the other bank. An unsafe crossing is made, and loses; a boat that will not go raises."""
    check_boat(position, move)
    level = position.level
    here: Place = "far bank" if position.boat_across else "near bank"
    there: Place = "near bank" if position.boat_across else "far bank"
    staying = position.with_boat - move
    meal = (
        level.meal_among(staying, here)
        or level.meal_among(move, "boat")
        or level.meal_among(level.everyone - staying, there)
    )
    return Position(level, position.across ^ move, not position.boat_across, meal)


def check_boat(position: Position, move: Move) -> None:
    """Raise IllegalMove with the reason, if the boat will not go."""
    level = position.level
    if position.meal:
        if level.verb_of(position.meal.threat) == "eats":
            raise IllegalMove(say("Someone has been eaten. Undo the last crossing first."))
        raise IllegalMove(say("The peace has been broken. Undo the last crossing first."))
    if not move:
        raise IllegalMove(say("The boat never crosses empty."))
    if stranded := move - position.with_boat:
        who = nouns_for(level.figures[min(stranded)].name).the_one
        raise IllegalMove(say("{who:capital} is on the other bank.", who=who))
    aboard = [level.figures[figure] for figure in move]
    weight = sum(role.weight for role in aboard)
    if level.max_weight is not None and weight > level.max_weight:
        raise IllegalMove(
            say(
                "Too heavy: they weigh {weight}, and the boat carries {most}.",
                weight=weight,
                most=level.max_weight,
            )
        )
    if len(aboard) > level.seats:
        raise IllegalMove(say("Too many aboard: the boat has room for {seats}.", seats=level.seats))
    if not any(role.rows for role in aboard):
        rowers = chained(_rowers(level), "or")
        raise IllegalMove(say("Nobody aboard can row. It takes {rowers}.", rowers=rowers))


def _rowers(level: Puzzle) -> list[str]:
    return [
        nouns_for(role.name).the_one if role.number == 1 else nouns_for(role.name).whichever
        for role in level.roles
        if role.rows
    ]


def move_text(level: Puzzle, move: Move) -> str:
    """Write a move, such as `farmer+goat` or `goat1+wolf3`."""
    return "+".join(level.labels[figure] for figure in sorted(move))


def parse_move(level: Puzzle, text: str) -> Move:
    labels = text.split("+") if text else []
    for label in labels:
        if label not in level.labels:
            raise IllegalMove(say("There is no {label!r} in this level.", label=label))
        if labels.count(label) > 1:
            raise IllegalMove(say("{label!r} is named twice.", label=label))
    return frozenset(map(level.labels.index, labels))

"""A river crossing in plain sentences: its rules, its hints, and who ate whom."""

# ruff: noqa: E501

from collections.abc import Iterable
from typing import Literal, NamedTuple

from solver.messages import Message, retold, say, say_counted, side_by_side
from solver.phrases import listed
from solver.river.figures import nouns_for
from solver.river.figures import plural as plural
from solver.river.rules import Meal, Move, Position, Puzzle, Threat, Verb

_MOST_ROLES_NAMED = 2
"""The most roles that a hint lists as safely across. With more, it only counts the figures."""

Rivals = Literal["only", "larger", "smaller", "part", "same size"]
"""The crews that an example stands for: it alone, those of such a size, or every part of the right crew."""


class _Statement(NamedTuple):
    """Threats that are told together: any of these eaters harms all of this prey."""

    eaters: str
    several: bool
    verb: Verb
    prey: str
    by_outnumbering: bool

    @property
    def english(self) -> str:
        clause = f"{self.eaters} {verb_for(self.verb, several=self.several)} {self.prey}"
        return f"{clause} if they outnumber them" if self.by_outnumbering else clause


def verb_for(verb: Verb, *, several: bool) -> str:
    """Return the verb in English, to go with one figure or with several."""
    return verb.removesuffix("s") if several else verb


def group_text(level: Puzzle, group: Iterable[int]) -> str:
    """Name some figures, as in `the farmer, a goat and 2 wolves`."""
    return listed([_some(level, name, count) for name, count in level.names(group).items()], "and")


def meal_text(level: Puzzle, meal: Meal) -> str:
    """Tell who harmed whom, and where."""
    return _about_meal(
        _MEALS[level.verb_of(meal.threat), meal.threat.by_outnumbering, meal.place], level, meal
    )


def danger_text(level: Puzzle, meal: Meal) -> str:
    """Return a clause in English only, such as `the wolf would eat the goat on the near bank`."""
    eaters, prey = group_text(level, meal.eaters), group_text(level, meal.eaten)
    verb, at = verb_for(level.verb_of(meal.threat), several=True), "in" if meal.place == "boat" else "on"
    return f"{eaters} would {verb} {prey} {at} the {meal.place}"


def rules_text(level: Puzzle) -> str:
    """Tell all that the player must know, in a line or two."""
    by_guards: dict[tuple[str, ...], list[Threat]] = {}
    for threat in level.threats:
        by_guards.setdefault(threat.guards, []).append(threat)
    return side_by_side([_boat(level), _rowers(level), *(_rule(level, each) for each in by_guards.values())])


def nudge_text(position: Position, move: Move) -> str:
    """Tell how many should cross, but not who."""
    if position.boat_across:
        return say_counted(
            "Someone goes back alone this time.", "Send {count} back this time.", count=len(move)
        )
    return say_counted(
        "Someone goes across alone this time.", "Send {count} across this time.", count=len(move)
    )


def order_text(position: Position, move: Move) -> str:
    """Tell who should cross."""
    sentence = say("Send {crew} back.") if position.boat_across else say("Send {crew} across.")
    return sentence.of(crew=group_text(position.level, move))


def crossings_left_text(crossings: int) -> str:
    if not crossings:
        return say("That is the last crossing.")
    return say_counted(
        "One more crossing will do after that.", "{count} more crossings will do after that.", count=crossings
    )


ALL_CAN_CROSS = say("All who are left can cross together.")


def rival_text(level: Puzzle, move: Move, rivals: Rivals, example: Move, meal: Meal) -> str:
    """Tell that the rivals of a crossing lose, by the meal that one of them leads to."""
    sentence = _RIVALS[rivals, len(example) == 1 < len(move), level.verb_of(meal.threat), meal.place]
    return _about_meal(sentence, level, meal).of(crew=group_text(level, example))


def return_text(level: Puzzle, returning: Move, staying: frozenset[int]) -> str:
    """Tell who can row back after a crossing, and who then stays across."""
    if not staying:
        sentence = say("That lets {crew} bring the boat back.")
    elif len(level.names(staying)) <= _MOST_ROLES_NAMED:
        sentence = say("That lets {crew} bring the boat back, and leaves {who} safely across.")
    else:
        sentence = say("That lets {crew} bring the boat back, and leaves {number} safely across.")
    return sentence.of(crew=group_text(level, returning), who=group_text(level, staying), number=len(staying))


def departure_text(level: Puzzle, leaving: Move) -> str:
    """Tell who needs the boat that is rowed back."""
    sentence = say("The boat is needed on the near bank, so that {crew} can cross next.")
    return sentence.of(crew=group_text(level, leaving))


def _about_meal(sentence: Message, level: Puzzle, meal: Meal) -> Message:
    eaters, prey = group_text(level, meal.eaters), group_text(level, meal.eaten)
    return sentence.of(eaters=eaters, prey=prey, count=len(meal.eaters))


def _is_single(level: Puzzle, name: str) -> bool:
    return any(role.name == name and role.number == 1 for role in level.roles)


def _some(level: Puzzle, name: str, count: int = 1) -> str:
    nouns = nouns_for(name)
    return nouns.the_one if count == 1 and _is_single(level, name) else nouns.some.of(count=count)


def _all(level: Puzzle, name: str) -> str:
    nouns = nouns_for(name)
    return nouns.the_one if _is_single(level, name) else nouns.all_of_them


def _boat(level: Puzzle) -> str:
    if level.max_weight is None:
        return say("The boat holds {seats}.", seats=level.seats)
    lightest = sorted(role.weight for role in level.figures)
    if len(lightest) > level.seats and sum(lightest[: level.seats + 1]) <= level.max_weight:
        load = say("The boat holds {seats} and carries a weight of {most}.")
    else:
        load = say("The boat carries a weight of {most}.")
    load = load.of(seats=level.seats, most=level.max_weight)
    english, sentences = zip(*_weights(level), strict=True)
    return retold(f"{load.removesuffix('.')}: {', '.join(english)}.", side_by_side([load, *sentences]))


def _weights(level: Puzzle) -> list[tuple[str, str]]:
    """Return what each role weighs, both as an item of the English list and as a sentence."""
    weighs = say("{who:capital} weighs {weight}.")
    heavy = [(_some(level, role.name), role.weight) for role in level.roles if role.weight > 1]
    light = [_some(level, role.name) for role in level.roles if role.weight == 1]
    weights: list[tuple[str, str]] = [
        (f"{who} weighs {weight}", weighs.of(who=who, weight=weight)) for who, weight in heavy
    ]
    if len(light) == 1:
        weights.append((f"{light[0]} 1", weighs.of(who=light[0], weight=1)))
    elif light and heavy:
        weights.append(("the rest 1", say("Each of the rest weighs 1.")))
    elif light:
        weights.append(("each weighs 1", say("Each weighs 1.")))
    return weights


def _rowers(level: Puzzle) -> str:
    rowers = [role for role in level.roles if role.rows]
    if len(rowers) == len(level.roles):
        return say("Anyone can row.")
    who = listed([_all(level, role.name) for role in rowers], "and")
    return say_counted(
        "Only {who} can row.", "Only {who} can row.", count=sum(role.number for role in rowers), who=who
    )


def _rule(level: Puzzle, threats: list[Threat]) -> str:
    """Tell threats that have the same guards. English lists them; other languages give each a sentence."""
    guard = listed([_some(level, name) for name in threats[0].guards], "or")
    statements = _statements(level, threats)
    harms = listed((each.english for each in statements), "and")
    opening = harms[0].upper() + harms[1:]
    if not guard:
        guarding, english = "never", f"{opening}."
    elif len(threats) > 1 and len({threat.prey for threat in threats}) == 1:
        # In front, the guard would read as the first in the list of eaters.
        guarding, english = "unless", f"{opening}, unless {guard} is there."
    else:
        guarding, english = "without", f"Without {guard}, {harms}."
    sentences = [
        _RULES[guarding, verb, by_outnumbering].of(guard=guard, eaters=eaters, prey=prey, count=1 + several)
        for eaters, several, verb, prey, by_outnumbering in statements
    ]
    return sentences[0] if len(sentences) == 1 else retold(english, side_by_side(sentences))


def _statements(level: Puzzle, threats: list[Threat]) -> list[_Statement]:
    prey_of: dict[tuple[str, Verb, bool], list[str]] = {}
    for threat in threats:
        key = threat.eater, level.verb_of(threat), threat.by_outnumbering
        prey_of.setdefault(key, []).append(_all(level, threat.prey))
    eaters_of: dict[tuple[Verb, str, str], list[str]] = {}
    for (eater, verb, by_outnumbering), prey in prey_of.items():
        # Each kind outnumbers by itself, so those rules never share a statement.
        eaters_of.setdefault((verb, listed(prey, "and"), eater if by_outnumbering else ""), []).append(eater)
    return [
        _Statement(
            eaters=listed([_all(level, eater) for eater in eaters], "or"),
            several=not _is_single(level, eaters[-1]),
            verb=verb,
            prey=prey,
            by_outnumbering=bool(outnumbering),
        )
        for (verb, prey, outnumbering), eaters in eaters_of.items()
    ]


# In these tables the count is that of the eaters, with which the verb agrees in other languages too.
# fmt: off

_RULES = {
    ("never", "eats", False):
        say_counted("{eaters:capital} eats {prey}.",
                    "{eaters:capital} eat {prey}."),
    ("never", "eats", True):
        say_counted("{eaters:capital} eats {prey} if they outnumber them.",
                    "{eaters:capital} eat {prey} if they outnumber them."),
    ("never", "scolds", False):
        say_counted("{eaters:capital} scolds {prey}.",
                    "{eaters:capital} scold {prey}."),
    ("never", "scolds", True):
        say_counted("{eaters:capital} scolds {prey} if they outnumber them.",
                    "{eaters:capital} scold {prey} if they outnumber them."),
    ("never", "robs", False):
        say_counted("{eaters:capital} robs {prey}.",
                    "{eaters:capital} rob {prey}."),
    ("never", "robs", True):
        say_counted("{eaters:capital} robs {prey} if they outnumber them.",
                    "{eaters:capital} rob {prey} if they outnumber them."),
    ("never", "courts", False):
        say_counted("{eaters:capital} courts {prey}.",
                    "{eaters:capital} court {prey}."),
    ("never", "courts", True):
        say_counted("{eaters:capital} courts {prey} if they outnumber them.",
                    "{eaters:capital} court {prey} if they outnumber them."),
    ("without", "eats", False):
        say_counted("Without {guard}, {eaters} eats {prey}.",
                    "Without {guard}, {eaters} eat {prey}."),
    ("without", "eats", True):
        say_counted("Without {guard}, {eaters} eats {prey} if they outnumber them.",
                    "Without {guard}, {eaters} eat {prey} if they outnumber them."),
    ("without", "scolds", False):
        say_counted("Without {guard}, {eaters} scolds {prey}.",
                    "Without {guard}, {eaters} scold {prey}."),
    ("without", "scolds", True):
        say_counted("Without {guard}, {eaters} scolds {prey} if they outnumber them.",
                    "Without {guard}, {eaters} scold {prey} if they outnumber them."),
    ("without", "robs", False):
        say_counted("Without {guard}, {eaters} robs {prey}.",
                    "Without {guard}, {eaters} rob {prey}."),
    ("without", "robs", True):
        say_counted("Without {guard}, {eaters} robs {prey} if they outnumber them.",
                    "Without {guard}, {eaters} rob {prey} if they outnumber them."),
    ("without", "courts", False):
        say_counted("Without {guard}, {eaters} courts {prey}.",
                    "Without {guard}, {eaters} court {prey}."),
    ("without", "courts", True):
        say_counted("Without {guard}, {eaters} courts {prey} if they outnumber them.",
                    "Without {guard}, {eaters} court {prey} if they outnumber them."),
    ("unless", "eats", False):
        say_counted("{eaters:capital} eats {prey}, unless {guard} is there.",
                    "{eaters:capital} eat {prey}, unless {guard} is there."),
    ("unless", "eats", True):
        say_counted("{eaters:capital} eats {prey} if they outnumber them, unless {guard} is there.",
                    "{eaters:capital} eat {prey} if they outnumber them, unless {guard} is there."),
    ("unless", "scolds", False):
        say_counted("{eaters:capital} scolds {prey}, unless {guard} is there.",
                    "{eaters:capital} scold {prey}, unless {guard} is there."),
    ("unless", "scolds", True):
        say_counted("{eaters:capital} scolds {prey} if they outnumber them, unless {guard} is there.",
                    "{eaters:capital} scold {prey} if they outnumber them, unless {guard} is there."),
    ("unless", "robs", False):
        say_counted("{eaters:capital} robs {prey}, unless {guard} is there.",
                    "{eaters:capital} rob {prey}, unless {guard} is there."),
    ("unless", "robs", True):
        say_counted("{eaters:capital} robs {prey} if they outnumber them, unless {guard} is there.",
                    "{eaters:capital} rob {prey} if they outnumber them, unless {guard} is there."),
    ("unless", "courts", False):
        say_counted("{eaters:capital} courts {prey}, unless {guard} is there.",
                    "{eaters:capital} court {prey}, unless {guard} is there."),
    ("unless", "courts", True):
        say_counted("{eaters:capital} courts {prey} if they outnumber them, unless {guard} is there.",
                    "{eaters:capital} court {prey} if they outnumber them, unless {guard} is there."),
}
"""The rules, by how the guard is told, the verb, and whether it takes outnumbering."""

_MEALS = {
    ("eats", False, "near bank"):
        say_counted("On the near bank, {eaters} ate {prey}.",
                    "On the near bank, {eaters} ate {prey}."),
    ("eats", False, "boat"):
        say_counted("In the boat, {eaters} ate {prey}.",
                    "In the boat, {eaters} ate {prey}."),
    ("eats", False, "far bank"):
        say_counted("On the far bank, {eaters} ate {prey}.",
                    "On the far bank, {eaters} ate {prey}."),
    ("eats", True, "near bank"):
        say_counted("On the near bank, {eaters} outnumbered and ate {prey}.",
                    "On the near bank, {eaters} outnumbered and ate {prey}."),
    ("eats", True, "boat"):
        say_counted("In the boat, {eaters} outnumbered and ate {prey}.",
                    "In the boat, {eaters} outnumbered and ate {prey}."),
    ("eats", True, "far bank"):
        say_counted("On the far bank, {eaters} outnumbered and ate {prey}.",
                    "On the far bank, {eaters} outnumbered and ate {prey}."),
    ("scolds", False, "near bank"):
        say_counted("On the near bank, {eaters} scolded {prey}.",
                    "On the near bank, {eaters} scolded {prey}."),
    ("scolds", False, "boat"):
        say_counted("In the boat, {eaters} scolded {prey}.",
                    "In the boat, {eaters} scolded {prey}."),
    ("scolds", False, "far bank"):
        say_counted("On the far bank, {eaters} scolded {prey}.",
                    "On the far bank, {eaters} scolded {prey}."),
    ("scolds", True, "near bank"):
        say_counted("On the near bank, {eaters} outnumbered and scolded {prey}.",
                    "On the near bank, {eaters} outnumbered and scolded {prey}."),
    ("scolds", True, "boat"):
        say_counted("In the boat, {eaters} outnumbered and scolded {prey}.",
                    "In the boat, {eaters} outnumbered and scolded {prey}."),
    ("scolds", True, "far bank"):
        say_counted("On the far bank, {eaters} outnumbered and scolded {prey}.",
                    "On the far bank, {eaters} outnumbered and scolded {prey}."),
    ("robs", False, "near bank"):
        say_counted("On the near bank, {eaters} robbed {prey}.",
                    "On the near bank, {eaters} robbed {prey}."),
    ("robs", False, "boat"):
        say_counted("In the boat, {eaters} robbed {prey}.",
                    "In the boat, {eaters} robbed {prey}."),
    ("robs", False, "far bank"):
        say_counted("On the far bank, {eaters} robbed {prey}.",
                    "On the far bank, {eaters} robbed {prey}."),
    ("robs", True, "near bank"):
        say_counted("On the near bank, {eaters} outnumbered and robbed {prey}.",
                    "On the near bank, {eaters} outnumbered and robbed {prey}."),
    ("robs", True, "boat"):
        say_counted("In the boat, {eaters} outnumbered and robbed {prey}.",
                    "In the boat, {eaters} outnumbered and robbed {prey}."),
    ("robs", True, "far bank"):
        say_counted("On the far bank, {eaters} outnumbered and robbed {prey}.",
                    "On the far bank, {eaters} outnumbered and robbed {prey}."),
    ("courts", False, "near bank"):
        say_counted("On the near bank, {eaters} courted {prey}.",
                    "On the near bank, {eaters} courted {prey}."),
    ("courts", False, "boat"):
        say_counted("In the boat, {eaters} courted {prey}.",
                    "In the boat, {eaters} courted {prey}."),
    ("courts", False, "far bank"):
        say_counted("On the far bank, {eaters} courted {prey}.",
                    "On the far bank, {eaters} courted {prey}."),
    ("courts", True, "near bank"):
        say_counted("On the near bank, {eaters} outnumbered and courted {prey}.",
                    "On the near bank, {eaters} outnumbered and courted {prey}."),
    ("courts", True, "boat"):
        say_counted("In the boat, {eaters} outnumbered and courted {prey}.",
                    "In the boat, {eaters} outnumbered and courted {prey}."),
    ("courts", True, "far bank"):
        say_counted("On the far bank, {eaters} outnumbered and courted {prey}.",
                    "On the far bank, {eaters} outnumbered and courted {prey}."),
}
"""The harm that was done, by the verb, whether it took outnumbering, and the place."""

_RIVALS = {
    ("only", False, "eats", "near bank"):
        say_counted("If {crew} went instead, {eaters} would eat {prey} on the near bank.",
                    "If {crew} went instead, {eaters} would eat {prey} on the near bank."),
    ("only", False, "eats", "boat"):
        say_counted("If {crew} went instead, {eaters} would eat {prey} in the boat.",
                    "If {crew} went instead, {eaters} would eat {prey} in the boat."),
    ("only", False, "eats", "far bank"):
        say_counted("If {crew} went instead, {eaters} would eat {prey} on the far bank.",
                    "If {crew} went instead, {eaters} would eat {prey} on the far bank."),
    ("only", False, "scolds", "near bank"):
        say_counted("If {crew} went instead, {eaters} would scold {prey} on the near bank.",
                    "If {crew} went instead, {eaters} would scold {prey} on the near bank."),
    ("only", False, "scolds", "boat"):
        say_counted("If {crew} went instead, {eaters} would scold {prey} in the boat.",
                    "If {crew} went instead, {eaters} would scold {prey} in the boat."),
    ("only", False, "scolds", "far bank"):
        say_counted("If {crew} went instead, {eaters} would scold {prey} on the far bank.",
                    "If {crew} went instead, {eaters} would scold {prey} on the far bank."),
    ("only", False, "robs", "near bank"):
        say_counted("If {crew} went instead, {eaters} would rob {prey} on the near bank.",
                    "If {crew} went instead, {eaters} would rob {prey} on the near bank."),
    ("only", False, "robs", "boat"):
        say_counted("If {crew} went instead, {eaters} would rob {prey} in the boat.",
                    "If {crew} went instead, {eaters} would rob {prey} in the boat."),
    ("only", False, "robs", "far bank"):
        say_counted("If {crew} went instead, {eaters} would rob {prey} on the far bank.",
                    "If {crew} went instead, {eaters} would rob {prey} on the far bank."),
    ("only", False, "courts", "near bank"):
        say_counted("If {crew} went instead, {eaters} would court {prey} on the near bank.",
                    "If {crew} went instead, {eaters} would court {prey} on the near bank."),
    ("only", False, "courts", "boat"):
        say_counted("If {crew} went instead, {eaters} would court {prey} in the boat.",
                    "If {crew} went instead, {eaters} would court {prey} in the boat."),
    ("only", False, "courts", "far bank"):
        say_counted("If {crew} went instead, {eaters} would court {prey} on the far bank.",
                    "If {crew} went instead, {eaters} would court {prey} on the far bank."),
    ("only", True, "eats", "near bank"):
        say_counted("If {crew} went alone, {eaters} would eat {prey} on the near bank.",
                    "If {crew} went alone, {eaters} would eat {prey} on the near bank."),
    ("only", True, "eats", "boat"):
        say_counted("If {crew} went alone, {eaters} would eat {prey} in the boat.",
                    "If {crew} went alone, {eaters} would eat {prey} in the boat."),
    ("only", True, "eats", "far bank"):
        say_counted("If {crew} went alone, {eaters} would eat {prey} on the far bank.",
                    "If {crew} went alone, {eaters} would eat {prey} on the far bank."),
    ("only", True, "scolds", "near bank"):
        say_counted("If {crew} went alone, {eaters} would scold {prey} on the near bank.",
                    "If {crew} went alone, {eaters} would scold {prey} on the near bank."),
    ("only", True, "scolds", "boat"):
        say_counted("If {crew} went alone, {eaters} would scold {prey} in the boat.",
                    "If {crew} went alone, {eaters} would scold {prey} in the boat."),
    ("only", True, "scolds", "far bank"):
        say_counted("If {crew} went alone, {eaters} would scold {prey} on the far bank.",
                    "If {crew} went alone, {eaters} would scold {prey} on the far bank."),
    ("only", True, "robs", "near bank"):
        say_counted("If {crew} went alone, {eaters} would rob {prey} on the near bank.",
                    "If {crew} went alone, {eaters} would rob {prey} on the near bank."),
    ("only", True, "robs", "boat"):
        say_counted("If {crew} went alone, {eaters} would rob {prey} in the boat.",
                    "If {crew} went alone, {eaters} would rob {prey} in the boat."),
    ("only", True, "robs", "far bank"):
        say_counted("If {crew} went alone, {eaters} would rob {prey} on the far bank.",
                    "If {crew} went alone, {eaters} would rob {prey} on the far bank."),
    ("only", True, "courts", "near bank"):
        say_counted("If {crew} went alone, {eaters} would court {prey} on the near bank.",
                    "If {crew} went alone, {eaters} would court {prey} on the near bank."),
    ("only", True, "courts", "boat"):
        say_counted("If {crew} went alone, {eaters} would court {prey} in the boat.",
                    "If {crew} went alone, {eaters} would court {prey} in the boat."),
    ("only", True, "courts", "far bank"):
        say_counted("If {crew} went alone, {eaters} would court {prey} on the far bank.",
                    "If {crew} went alone, {eaters} would court {prey} on the far bank."),
    ("larger", False, "eats", "near bank"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would eat {prey} on the near bank.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would eat {prey} on the near bank."),
    ("larger", False, "eats", "boat"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would eat {prey} in the boat.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would eat {prey} in the boat."),
    ("larger", False, "eats", "far bank"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would eat {prey} on the far bank.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would eat {prey} on the far bank."),
    ("larger", False, "scolds", "near bank"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would scold {prey} on the near bank.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would scold {prey} on the near bank."),
    ("larger", False, "scolds", "boat"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would scold {prey} in the boat.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would scold {prey} in the boat."),
    ("larger", False, "scolds", "far bank"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would scold {prey} on the far bank.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would scold {prey} on the far bank."),
    ("larger", False, "robs", "near bank"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would rob {prey} on the near bank.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would rob {prey} on the near bank."),
    ("larger", False, "robs", "boat"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would rob {prey} in the boat.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would rob {prey} in the boat."),
    ("larger", False, "robs", "far bank"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would rob {prey} on the far bank.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would rob {prey} on the far bank."),
    ("larger", False, "courts", "near bank"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would court {prey} on the near bank.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would court {prey} on the near bank."),
    ("larger", False, "courts", "boat"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would court {prey} in the boat.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would court {prey} in the boat."),
    ("larger", False, "courts", "far bank"):
        say_counted("No larger crew is safe: if {crew} went instead, {eaters} would court {prey} on the far bank.",
                    "No larger crew is safe: if {crew} went instead, {eaters} would court {prey} on the far bank."),
    ("smaller", False, "eats", "near bank"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would eat {prey} on the near bank.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would eat {prey} on the near bank."),
    ("smaller", False, "eats", "boat"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would eat {prey} in the boat.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would eat {prey} in the boat."),
    ("smaller", False, "eats", "far bank"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would eat {prey} on the far bank.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would eat {prey} on the far bank."),
    ("smaller", False, "scolds", "near bank"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would scold {prey} on the near bank.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would scold {prey} on the near bank."),
    ("smaller", False, "scolds", "boat"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would scold {prey} in the boat.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would scold {prey} in the boat."),
    ("smaller", False, "scolds", "far bank"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would scold {prey} on the far bank.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would scold {prey} on the far bank."),
    ("smaller", False, "robs", "near bank"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would rob {prey} on the near bank.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would rob {prey} on the near bank."),
    ("smaller", False, "robs", "boat"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would rob {prey} in the boat.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would rob {prey} in the boat."),
    ("smaller", False, "robs", "far bank"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would rob {prey} on the far bank.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would rob {prey} on the far bank."),
    ("smaller", False, "courts", "near bank"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would court {prey} on the near bank.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would court {prey} on the near bank."),
    ("smaller", False, "courts", "boat"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would court {prey} in the boat.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would court {prey} in the boat."),
    ("smaller", False, "courts", "far bank"):
        say_counted("No smaller crew is safe: if {crew} went instead, {eaters} would court {prey} on the far bank.",
                    "No smaller crew is safe: if {crew} went instead, {eaters} would court {prey} on the far bank."),
    ("smaller", True, "eats", "near bank"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would eat {prey} on the near bank.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would eat {prey} on the near bank."),
    ("smaller", True, "eats", "boat"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would eat {prey} in the boat.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would eat {prey} in the boat."),
    ("smaller", True, "eats", "far bank"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would eat {prey} on the far bank.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would eat {prey} on the far bank."),
    ("smaller", True, "scolds", "near bank"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would scold {prey} on the near bank.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would scold {prey} on the near bank."),
    ("smaller", True, "scolds", "boat"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would scold {prey} in the boat.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would scold {prey} in the boat."),
    ("smaller", True, "scolds", "far bank"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would scold {prey} on the far bank.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would scold {prey} on the far bank."),
    ("smaller", True, "robs", "near bank"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would rob {prey} on the near bank.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would rob {prey} on the near bank."),
    ("smaller", True, "robs", "boat"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would rob {prey} in the boat.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would rob {prey} in the boat."),
    ("smaller", True, "robs", "far bank"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would rob {prey} on the far bank.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would rob {prey} on the far bank."),
    ("smaller", True, "courts", "near bank"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would court {prey} on the near bank.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would court {prey} on the near bank."),
    ("smaller", True, "courts", "boat"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would court {prey} in the boat.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would court {prey} in the boat."),
    ("smaller", True, "courts", "far bank"):
        say_counted("No smaller crew is safe: if {crew} went alone, {eaters} would court {prey} on the far bank.",
                    "No smaller crew is safe: if {crew} went alone, {eaters} would court {prey} on the far bank."),
    ("part", False, "eats", "near bank"):
        say_counted("None can stay: if {crew} went instead, {eaters} would eat {prey} on the near bank.",
                    "None can stay: if {crew} went instead, {eaters} would eat {prey} on the near bank."),
    ("part", False, "eats", "boat"):
        say_counted("None can stay: if {crew} went instead, {eaters} would eat {prey} in the boat.",
                    "None can stay: if {crew} went instead, {eaters} would eat {prey} in the boat."),
    ("part", False, "eats", "far bank"):
        say_counted("None can stay: if {crew} went instead, {eaters} would eat {prey} on the far bank.",
                    "None can stay: if {crew} went instead, {eaters} would eat {prey} on the far bank."),
    ("part", False, "scolds", "near bank"):
        say_counted("None can stay: if {crew} went instead, {eaters} would scold {prey} on the near bank.",
                    "None can stay: if {crew} went instead, {eaters} would scold {prey} on the near bank."),
    ("part", False, "scolds", "boat"):
        say_counted("None can stay: if {crew} went instead, {eaters} would scold {prey} in the boat.",
                    "None can stay: if {crew} went instead, {eaters} would scold {prey} in the boat."),
    ("part", False, "scolds", "far bank"):
        say_counted("None can stay: if {crew} went instead, {eaters} would scold {prey} on the far bank.",
                    "None can stay: if {crew} went instead, {eaters} would scold {prey} on the far bank."),
    ("part", False, "robs", "near bank"):
        say_counted("None can stay: if {crew} went instead, {eaters} would rob {prey} on the near bank.",
                    "None can stay: if {crew} went instead, {eaters} would rob {prey} on the near bank."),
    ("part", False, "robs", "boat"):
        say_counted("None can stay: if {crew} went instead, {eaters} would rob {prey} in the boat.",
                    "None can stay: if {crew} went instead, {eaters} would rob {prey} in the boat."),
    ("part", False, "robs", "far bank"):
        say_counted("None can stay: if {crew} went instead, {eaters} would rob {prey} on the far bank.",
                    "None can stay: if {crew} went instead, {eaters} would rob {prey} on the far bank."),
    ("part", False, "courts", "near bank"):
        say_counted("None can stay: if {crew} went instead, {eaters} would court {prey} on the near bank.",
                    "None can stay: if {crew} went instead, {eaters} would court {prey} on the near bank."),
    ("part", False, "courts", "boat"):
        say_counted("None can stay: if {crew} went instead, {eaters} would court {prey} in the boat.",
                    "None can stay: if {crew} went instead, {eaters} would court {prey} in the boat."),
    ("part", False, "courts", "far bank"):
        say_counted("None can stay: if {crew} went instead, {eaters} would court {prey} on the far bank.",
                    "None can stay: if {crew} went instead, {eaters} would court {prey} on the far bank."),
    ("part", True, "eats", "near bank"):
        say_counted("None can stay: if {crew} went alone, {eaters} would eat {prey} on the near bank.",
                    "None can stay: if {crew} went alone, {eaters} would eat {prey} on the near bank."),
    ("part", True, "eats", "boat"):
        say_counted("None can stay: if {crew} went alone, {eaters} would eat {prey} in the boat.",
                    "None can stay: if {crew} went alone, {eaters} would eat {prey} in the boat."),
    ("part", True, "eats", "far bank"):
        say_counted("None can stay: if {crew} went alone, {eaters} would eat {prey} on the far bank.",
                    "None can stay: if {crew} went alone, {eaters} would eat {prey} on the far bank."),
    ("part", True, "scolds", "near bank"):
        say_counted("None can stay: if {crew} went alone, {eaters} would scold {prey} on the near bank.",
                    "None can stay: if {crew} went alone, {eaters} would scold {prey} on the near bank."),
    ("part", True, "scolds", "boat"):
        say_counted("None can stay: if {crew} went alone, {eaters} would scold {prey} in the boat.",
                    "None can stay: if {crew} went alone, {eaters} would scold {prey} in the boat."),
    ("part", True, "scolds", "far bank"):
        say_counted("None can stay: if {crew} went alone, {eaters} would scold {prey} on the far bank.",
                    "None can stay: if {crew} went alone, {eaters} would scold {prey} on the far bank."),
    ("part", True, "robs", "near bank"):
        say_counted("None can stay: if {crew} went alone, {eaters} would rob {prey} on the near bank.",
                    "None can stay: if {crew} went alone, {eaters} would rob {prey} on the near bank."),
    ("part", True, "robs", "boat"):
        say_counted("None can stay: if {crew} went alone, {eaters} would rob {prey} in the boat.",
                    "None can stay: if {crew} went alone, {eaters} would rob {prey} in the boat."),
    ("part", True, "robs", "far bank"):
        say_counted("None can stay: if {crew} went alone, {eaters} would rob {prey} on the far bank.",
                    "None can stay: if {crew} went alone, {eaters} would rob {prey} on the far bank."),
    ("part", True, "courts", "near bank"):
        say_counted("None can stay: if {crew} went alone, {eaters} would court {prey} on the near bank.",
                    "None can stay: if {crew} went alone, {eaters} would court {prey} on the near bank."),
    ("part", True, "courts", "boat"):
        say_counted("None can stay: if {crew} went alone, {eaters} would court {prey} in the boat.",
                    "None can stay: if {crew} went alone, {eaters} would court {prey} in the boat."),
    ("part", True, "courts", "far bank"):
        say_counted("None can stay: if {crew} went alone, {eaters} would court {prey} on the far bank.",
                    "None can stay: if {crew} went alone, {eaters} would court {prey} on the far bank."),
    ("same size", False, "eats", "near bank"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would eat {prey} on the near bank.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would eat {prey} on the near bank."),
    ("same size", False, "eats", "boat"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would eat {prey} in the boat.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would eat {prey} in the boat."),
    ("same size", False, "eats", "far bank"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would eat {prey} on the far bank.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would eat {prey} on the far bank."),
    ("same size", False, "scolds", "near bank"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would scold {prey} on the near bank.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would scold {prey} on the near bank."),
    ("same size", False, "scolds", "boat"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would scold {prey} in the boat.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would scold {prey} in the boat."),
    ("same size", False, "scolds", "far bank"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would scold {prey} on the far bank.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would scold {prey} on the far bank."),
    ("same size", False, "robs", "near bank"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would rob {prey} on the near bank.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would rob {prey} on the near bank."),
    ("same size", False, "robs", "boat"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would rob {prey} in the boat.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would rob {prey} in the boat."),
    ("same size", False, "robs", "far bank"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would rob {prey} on the far bank.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would rob {prey} on the far bank."),
    ("same size", False, "courts", "near bank"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would court {prey} on the near bank.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would court {prey} on the near bank."),
    ("same size", False, "courts", "boat"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would court {prey} in the boat.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would court {prey} in the boat."),
    ("same size", False, "courts", "far bank"):
        say_counted("No other crew of this size is safe: if {crew} went instead, {eaters} would court {prey} on the far bank.",
                    "No other crew of this size is safe: if {crew} went instead, {eaters} would court {prey} on the far bank."),
}
"""The harm that another crew would do, by whom it stands for, whether it is alone, the verb and the place."""

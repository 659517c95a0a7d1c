"""A river crossing in plain sentences: its rules, a crossing, and who ate whom."""

from collections.abc import Iterable

from solver.messages import Message, laid_out, say, say_counted, side_by_side
from solver.phrases import listed
from solver.river.figures import nouns_for
from solver.river.figures import plural as plural
from solver.river.rules import Meal, Place, Puzzle, Threat, Verb

_PLACES: dict[Place, str] = {
    "near bank": say("on the near bank"),
    "boat": say("in the boat"),
    "far bank": say("on the far bank"),
}
# These tables go by the verb, and by whether it takes outnumbering. The count is that of the eaters.
_HARM_DONE: dict[tuple[Verb, bool], Message] = {
    ("eats", False): say_counted(
        "{place:capital}, {eaters} ate {prey}.", "{place:capital}, {eaters} ate {prey}."
    ),
    ("eats", True): say_counted(
        "{place:capital}, {eaters} outnumbered and ate {prey}.",
        "{place:capital}, {eaters} outnumbered and ate {prey}.",
    ),
    ("scolds", False): say_counted(
        "{place:capital}, {eaters} scolded {prey}.", "{place:capital}, {eaters} scolded {prey}."
    ),
    ("scolds", True): say_counted(
        "{place:capital}, {eaters} outnumbered and scolded {prey}.",
        "{place:capital}, {eaters} outnumbered and scolded {prey}.",
    ),
    ("robs", False): say_counted(
        "{place:capital}, {eaters} robbed {prey}.", "{place:capital}, {eaters} robbed {prey}."
    ),
    ("robs", True): say_counted(
        "{place:capital}, {eaters} outnumbered and robbed {prey}.",
        "{place:capital}, {eaters} outnumbered and robbed {prey}.",
    ),
    ("courts", False): say_counted(
        "{place:capital}, {eaters} courted {prey}.", "{place:capital}, {eaters} courted {prey}."
    ),
    ("courts", True): say_counted(
        "{place:capital}, {eaters} outnumbered and courted {prey}.",
        "{place:capital}, {eaters} outnumbered and courted {prey}.",
    ),
}
_HARMS: dict[tuple[Verb, bool], Message] = {
    ("eats", False): say_counted("{eaters} eats {prey}", "{eaters} eat {prey}"),
    ("eats", True): say_counted(
        "{eaters} eats {prey} if they outnumber them", "{eaters} eat {prey} if they outnumber them"
    ),
    ("scolds", False): say_counted("{eaters} scolds {prey}", "{eaters} scold {prey}"),
    ("scolds", True): say_counted(
        "{eaters} scolds {prey} if they outnumber them", "{eaters} scold {prey} if they outnumber them"
    ),
    ("robs", False): say_counted("{eaters} robs {prey}", "{eaters} rob {prey}"),
    ("robs", True): say_counted(
        "{eaters} robs {prey} if they outnumber them", "{eaters} rob {prey} if they outnumber them"
    ),
    ("courts", False): say_counted("{eaters} courts {prey}", "{eaters} court {prey}"),
    ("courts", True): say_counted(
        "{eaters} courts {prey} if they outnumber them", "{eaters} court {prey} if they outnumber them"
    ),
}


def verb_for(verb: Verb, *, several: bool) -> str:
    """Return the verb in English, to go with one figure or with several."""
    return verb.removesuffix("s") if several else verb


def group_text(level: Puzzle, group: Iterable[int]) -> str:
    """For example `the farmer, a goat and 2 wolves`."""
    return listed([_some(level, name, count) for name, count in level.names(group).items()], "and")


def meal_text(level: Puzzle, meal: Meal) -> str:
    return about_meal(_HARM_DONE[level.verb_of(meal.threat), meal.threat.by_outnumbering], level, meal)


def about_meal(sentence: Message, level: Puzzle, meal: Meal) -> Message:
    """Fill in a sentence's `eaters`, `prey` and `place`."""
    eaters, prey = group_text(level, meal.eaters), group_text(level, meal.eaten)
    return sentence.of(eaters=eaters, prey=prey, place=_PLACES[meal.place], count=len(meal.eaters))


def danger_text(level: Puzzle, meal: Meal) -> str:
    """For example `the wolf would eat the goat on the near bank`, in English only."""
    eaters, prey = group_text(level, meal.eaters), group_text(level, meal.eaten)
    return f"{eaters} would {verb_for(level.verb_of(meal.threat), several=True)} {prey} {_PLACES[meal.place]}"


def rules_text(level: Puzzle) -> str:
    """All that the player must know, in a line or two."""
    return side_by_side([_boat(level), _rowers(level), *_threats(level)])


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
        load = say("The boat holds {seats} and carries a weight of {most}: {weights}.", seats=level.seats)
    else:
        load = say("The boat carries a weight of {most}: {weights}.")
    weights = [
        say("{who} weighs {weight}", who=_some(level, role.name), weight=role.weight)
        for role in level.roles
        if role.weight > 1
    ]
    light = [role.name for role in level.roles if role.weight == 1]
    if len(light) == 1:
        weights.append(laid_out("{who} 1", who=_some(level, light[0])))
    elif light:
        weights.append(say("the rest 1") if weights else say("each weighs 1"))
    return load.of(most=level.max_weight, weights=side_by_side(weights, ", "))


def _rowers(level: Puzzle) -> str:
    rowers = [role for role in level.roles if role.rows]
    if len(rowers) == len(level.roles):
        return say("Anyone can row.")
    who = listed([_all(level, role.name) for role in rowers], "and")
    return say_counted(
        "Only {who} can row.", "Only {who} can row.", count=sum(role.number for role in rowers), who=who
    )


def _threats(level: Puzzle) -> list[str]:
    by_guards: dict[tuple[str, ...], list[Threat]] = {}
    for threat in level.threats:
        by_guards.setdefault(threat.guards, []).append(threat)
    sentences: list[str] = []
    for guards, threats in by_guards.items():
        if not guards:
            sentence = laid_out("{harm:capital}.")
        elif len(threats) > 1 and len({threat.prey for threat in threats}) == 1:
            sentence = say(
                "{harm:capital}, unless {guard} is there."
            )  # Else the guard would join their list.
        else:
            sentence = say("Without {guard}, {harm}.")
        guard = listed([_some(level, name) for name in guards], "or")
        sentences.append(sentence.of(guard=guard, harm=_who_harms_whom(level, threats)))
    return sentences


def _who_harms_whom(level: Puzzle, threats: list[Threat]) -> str:
    """List the threats, each as a statement that could stand alone."""
    prey_of: dict[tuple[str, Verb, bool], list[str]] = {}
    for threat in threats:
        key = threat.eater, level.verb_of(threat), threat.by_outnumbering
        prey_of.setdefault(key, []).append(_all(level, threat.prey))
    eaters_of: dict[tuple[Verb, str, str], list[str]] = {}
    for (eater, verb, by_outnumbering), prey in prey_of.items():
        # Each kind outnumbers by itself, so those rules never share a statement.
        eaters_of.setdefault((verb, listed(prey, "and"), eater if by_outnumbering else ""), []).append(eater)
    statements = (
        _HARMS[verb, bool(outnumbering)].of(
            eaters=listed([_all(level, eater) for eater in eaters], "or"),
            prey=whom,
            count=1 if _is_single(level, eaters[-1]) else 2,
        )
        for (verb, whom, outnumbering), eaters in eaters_of.items()
    )
    return listed(statements, "and")

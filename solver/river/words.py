"""A river crossing in plain sentences: its rules, a crossing, and who ate whom."""

from collections.abc import Iterable

from solver.phrases import listed
from solver.river.rules import Meal, Puzzle, Threat, Verb, spoken

_PLURALS = {
    "wolf": "wolves",
    "child": "children",
    "goose": "geese",
    "corn": "sacks of corn",
    "sheep": "sheep",
    "man": "men",
    "woman": "women",
    "mouse": "mice",
    "thief": "thieves",
}
_PAST: dict[Verb, str] = {"eats": "ate", "scolds": "scolded", "robs": "robbed", "courts": "courted"}


def plural(name: str) -> str:
    if name in _PLURALS:
        return _PLURALS[name]
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return name[:-1] + "ies"
    return name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s")


def verb_for(verb: Verb, *, several: bool) -> str:
    return verb.removesuffix("s") if several else verb


def group_text(level: Puzzle, group: Iterable[int]) -> str:
    """For example `the farmer, a goat and 2 wolves`."""
    return listed([_some(level, name, count) for name, count in level.names(group).items()], "and")


def meal_text(level: Puzzle, meal: Meal) -> str:
    eaters, eaten = group_text(level, meal.eaters), group_text(level, meal.eaten)
    verb = ("outnumbered and " if meal.threat.by_outnumbering else "") + _PAST[level.verb_of(meal.threat)]
    return f"{'In' if meal.place == 'boat' else 'On'} the {meal.place}, {eaters} {verb} {eaten}."


def danger_text(level: Puzzle, meal: Meal) -> str:
    """For example `the wolf would eat the goat on the near bank`."""
    eaters, eaten = group_text(level, meal.eaters), group_text(level, meal.eaten)
    verb = verb_for(level.verb_of(meal.threat), several=True)
    return f"{eaters} would {verb} {eaten} {'in' if meal.place == 'boat' else 'on'} the {meal.place}"


def rules_text(level: Puzzle) -> str:
    """All that the player must know, in a line or two."""
    sentences = [_boat(level), _rowers(level), *_threats(level)]
    return " ".join(sentence[0].upper() + sentence[1:] + "." for sentence in sentences)


def _is_single(level: Puzzle, name: str) -> bool:
    return any(role.name == name and role.number == 1 for role in level.roles)


def _some(level: Puzzle, name: str, count: int = 1) -> str:
    if count > 1:
        return f"{count} {plural(spoken(name))}"
    if _is_single(level, name):
        return f"the {spoken(name)}"
    return "a sack of corn" if name == "corn" else f"{'an' if name[0] in 'aeiou' else 'a'} {spoken(name)}"


def _all(level: Puzzle, name: str) -> str:
    if _is_single(level, name):
        return f"the {spoken(name)}"
    return name if name == "corn" else plural(spoken(name))


def _boat(level: Puzzle) -> str:
    if level.max_weight is None:
        return f"the boat holds {level.seats}"
    lightest = sorted(role.weight for role in level.figures)
    seats_matter = len(lightest) > level.seats and sum(lightest[: level.seats + 1]) <= level.max_weight
    weights = [f"{_some(level, role.name)} weighs {role.weight}" for role in level.roles if role.weight > 1]
    if light := [role.name for role in level.roles if role.weight == 1]:
        who = _some(level, light[0]) if len(light) == 1 else "the rest" if weights else "each weighs"
        weights.append(f"{who} 1")
    seats = f"holds {level.seats} and " if seats_matter else ""
    return f"the boat {seats}carries a weight of {level.max_weight}: {', '.join(weights)}"


def _rowers(level: Puzzle) -> str:
    rowers = [_all(level, role.name) for role in level.roles if role.rows]
    return "anyone can row" if len(rowers) == len(level.roles) else f"only {listed(rowers, 'and')} can row"


def _threats(level: Puzzle) -> list[str]:
    by_guards: dict[tuple[str, ...], list[Threat]] = {}
    for threat in level.threats:
        by_guards.setdefault(threat.guards, []).append(threat)
    sentences = []
    for guards, threats in by_guards.items():
        guard, harm = listed([_some(level, name) for name in guards], "or"), _who_harms_whom(level, threats)
        if not guards:
            sentences.append(harm)
        elif len(threats) > 1 and len({threat.prey for threat in threats}) == 1:
            sentences.append(f"{harm}, unless {guard} is there")  # Else the guard would join their list.
        else:
            sentences.append(f"without {guard}, {harm}")
    return sentences


def _who_harms_whom(level: Puzzle, threats: list[Threat]) -> str:
    prey_of: dict[tuple[str, Verb, bool], list[str]] = {}
    for threat in threats:
        key = threat.eater, level.verb_of(threat), threat.by_outnumbering
        prey_of.setdefault(key, []).append(_all(level, threat.prey))
    eaters_of: dict[tuple[Verb, str, str], list[str]] = {}
    for (eater, verb, by_outnumbering), prey in prey_of.items():
        # Each kind outnumbers by itself, so those rules never share a clause.
        eaters_of.setdefault((verb, listed(prey, "and"), eater if by_outnumbering else ""), []).append(eater)
    clauses = []
    for (verb, whom, outnumbering), eaters in eaters_of.items():
        who = listed([_all(level, eater) for eater in eaters], "or")
        several = not _is_single(level, eaters[-1])
        condition = " if they outnumber them" if outnumbering else ""
        clauses.append(f"{who} {verb_for(verb, several=several)} {whom}{condition}")
    return listed(clauses, "and")

"""A river crossing as one line: the cast, then clauses about the boat and about who eats whom.

river: farmer, wolf, goat; seats 2; rowers farmer; wolf eats goat unless farmer
"""

import re
from typing import cast, get_args

from levels.span import Span
from solver.messages import say, side_by_side
from solver.phrases import chained
from solver.river.rules import MAX_FIGURES, MAX_SEATS, Position, Puzzle, Role, Threat, Verb
from solver.river.words import meal_text

START = re.compile(r"\s*river\s*:", re.IGNORECASE)
MAX_WEIGHT = 999
MAX_THREATS = 64

_VERBS = get_args(Verb)
_NAME = r"[a-z]{1,12}"
_NAMES = rf"(?!or\b){_NAME}(?:(?:\s*,\s*|\s+or\s+){_NAME})*"
_ROLE, _SEATS, _LOAD, _ROWERS, _WEIGHS, _EATS = (
    re.compile(pattern.replace(" ", r"\s+"), re.IGNORECASE | re.ASCII)
    for pattern in (
        rf"(?:(?P<number>\d+) )?(?P<name>{_NAME})",
        r"seats (?P<number>\d+)",
        r"load (?P<number>\d+)",
        rf"rowers (?P<names>{_NAMES})",
        rf"(?P<name>{_NAME}) weighs (?P<number>\d+)",
        rf"(?P<eater>{_NAME}) (?P<verb>{'|'.join(_VERBS)}) (?P<prey>{_NAME})(?P<more> by outnumbering)?"
        rf"(?: unless (?P<names>{_NAMES}))?",
    )
)

_NOT_A_RULE = say(
    '{text} is not a rule. Write one like "seats 2", "load 3", "goat weighs 2", "rowers farmer" '
    'or "wolf eats goat unless farmer". In place of "eats" it may say {verbs}.',
    verbs=chained(_VERBS[1:], "or"),
)


def from_code(code: str) -> Position:
    return parse(Span(code))


def to_code(position: Position) -> str:
    level = position.level
    clauses = [
        ", ".join(role.name if role.number == 1 else f"{role.number} {role.name}" for role in level.roles)
    ]
    if level.max_weight is None or level.seats != MAX_SEATS:
        clauses.append(f"seats {level.seats}")
    if level.max_weight is not None:
        clauses.append(f"load {level.max_weight}")
    clauses += [f"{role.name} weighs {role.weight}" for role in level.roles if role.weight != 1]
    if not all(role.rows for role in level.roles):
        clauses.append("rowers " + ", ".join(role.name for role in level.roles if role.rows))
    for threat in level.threats:
        how = " by outnumbering" if threat.by_outnumbering else ""
        unless = f" unless {' or '.join(threat.guards)}" if threat.guards else ""
        clauses.append(f"{threat.eater} {level.verb_of(threat)} {threat.prey}{how}{unless}")
    return "river: " + "; ".join(clauses)


def has_rule(text: str) -> bool:
    """Tell whether any part of it between semicolons has the form of a rule."""
    rules = _SEATS, _LOAD, _ROWERS, _WEIGHS, _EATS
    return any(rule.fullmatch(part.strip()) for part in text.split(";") for rule in rules)


def parse(code: Span) -> Position:
    start = START.match(code.text)
    if start is None:
        raise code.fault(say('a river code begins with "river:".'))
    figures, *clauses = code.cut(start.end()).split(";")
    builder = _Builder(figures)
    for clause in clauses:
        if clause.text:
            builder.add(clause)
    return Position(builder.level(code))


class _Builder:
    """A level that is being collected, clause by clause."""

    def __init__(self, figures: Span) -> None:
        self.roles: dict[str, Role] = {}
        self.seats: int | None = None
        self.max_weight: int | None = None
        self.threats: dict[Threat, Span] = {}
        self.verbs: dict[Threat, Verb] = {}
        self.subjects: set[str] = set()
        for part in figures.split(","):
            self._add_role(part)

    def add(self, clause: Span) -> None:
        if match := _SEATS.fullmatch(clause.text):
            self._once("seats", clause, say("the number of seats is given twice."))
            self.seats = _number(_group(clause, match, "number"), say("the number of seats"), MAX_SEATS)
        elif match := _LOAD.fullmatch(clause.text):
            self._once("load", clause, say("the load is given twice."))
            self.max_weight = _number(_group(clause, match, "number"), say("the load"), MAX_WEIGHT)
        elif match := _WEIGHS.fullmatch(clause.text):
            name = self._known(_group(clause, match, "name"))
            self._once(f"{name} weighs", clause, say("the weight of the {name} is given twice.", name=name))
            weight = _number(_group(clause, match, "number"), say("a weight"), MAX_WEIGHT)
            self.roles[name] = self.roles[name]._replace(weight=weight)
        elif match := _EATS.fullmatch(clause.text):
            self._add_threat(clause, match)
        elif match := _ROWERS.fullmatch(clause.text):
            self._once("rowers", clause, say("who rows is given twice."))
            rowers = self._all_known(_group(clause, match, "names"))
            self.roles = {name: role._replace(rows=name in rowers) for name, role in self.roles.items()}
        else:
            raise clause.fault(_NOT_A_RULE.of(text=clause.quoted))

    def level(self, code: Span) -> Puzzle:
        if self.max_weight is None:
            if self.seats is None:
                raise code.fault(say('the boat is missing. Add "; seats 2" or "; load 3".'), len(code.text))
            if any(role.weight != 1 for role in self.roles.values()):
                raise code.fault(
                    say('there are weights, but no limit. Add one like "; load 3".'), len(code.text)
                )
        verbs = tuple(self.verbs.values()) if set(self.verbs.values()) != {"eats"} else ()
        level = Puzzle(
            tuple(self.roles.values()), self.seats or MAX_SEATS, self.max_weight, tuple(self.threats), verbs
        )
        if meal := level.meal_among(level.everyone, "near bank"):
            raise self.threats[meal.threat].fault(
                side_by_side([say("the level is lost before it begins."), meal_text(level, meal)])
            )
        return level

    def _add_role(self, part: Span) -> None:
        match = _ROLE.fullmatch(part.text)
        if match is None:
            raise part.fault(
                say(
                    'expected a figure like "farmer" or "3 goat", with a name of up to 12 letters a to z, '
                    "but found {text}.",
                    text=part.quoted,
                )
            )
        name = match["name"].lower()
        if name == "or":
            raise part.fault(say('"or" cannot be a name.'))
        if name in self.roles:
            raise part.fault(say("the {name} is given twice.", name=name))
        number = _group(part, match, "number").number(say("a number of figures")) if match["number"] else 1
        if number < 1:
            raise part.fault(say("there must be at least one {name}.", name=name))
        if number + sum(role.number for role in self.roles.values()) > MAX_FIGURES:
            raise part.fault(say("a level has at most {most} figures.", most=MAX_FIGURES))
        self.roles[name] = Role(name, number)

    def _add_threat(self, clause: Span, match: re.Match[str]) -> None:
        eater, prey = (self._known(_group(clause, match, part)) for part in ("eater", "prey"))
        guards = self._all_known(_group(clause, match, "names")) if match["names"] else ()
        if eater == prey or {eater, prey} & set(guards):
            raise clause.fault(say("the eater, its prey and the guards must all be different."))
        threat, verb = Threat(eater, prey, bool(match["more"]), guards), cast(Verb, match["verb"].lower())
        if self.verbs.setdefault(threat, verb) != verb:
            raise clause.fault(say('this rule is given already, with "{verb}".', verb=self.verbs[threat]))
        self.threats[threat] = clause
        if len(self.threats) > MAX_THREATS:
            raise clause.fault(say("a level has at most {most} rules about who eats whom.", most=MAX_THREATS))

    def _once(self, subject: str, clause: Span, refusal: str) -> None:
        """Refuse a second clause about the same subject."""
        if subject in self.subjects:
            raise clause.fault(refusal)
        self.subjects.add(subject)

    def _known(self, name: Span) -> str:
        if name.text.lower() not in self.roles:
            raise name.fault(
                say("there is no {text} in the cast: {names}.", text=name.quoted, names=", ".join(self.roles))
            )
        return name.text.lower()

    def _all_known(self, names: Span) -> tuple[str, ...]:
        words = (word for part in names.split(",") for word in part.words() if word.text.lower() != "or")
        return tuple(dict.fromkeys(map(self._known, words)))


def _group(clause: Span, match: re.Match[str], name: str) -> Span:
    return clause.cut(*match.span(name))


def _number(word: Span, what: str, most: int) -> int:
    number = word.number(what)
    if not 1 <= number <= most:
        raise word.fault(
            say("{what} must be from 1 to {most}, not {number}.", what=what, most=most, number=number)
        )
    return number

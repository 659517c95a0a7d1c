"""What the figures of a river crossing are called. A name that a player has made up is only quoted."""

from typing import NamedTuple

from solver.messages import Message, say, say_counted

LIVERIES = ("red", "blue", "green", "gold", "black")
LIVERIED = {colour + rank: (colour, rank) for colour in LIVERIES for rank in ("knight", "lady")}
"""Names such as `redknight`, which tell couples apart."""


class Nouns(NamedTuple):
    the_one: Message
    """The name of a role's only figure."""
    some: Message
    """The name of so many figures of a role that has several."""
    all_of_them: Message
    whichever: Message


_NOUNS = {
    "adult": Nouns(
        say("the adult"), say_counted("an adult", "{count} adults"), say("adults"), say("any adult")
    ),
    "cabbage": Nouns(
        say("the cabbage"), say_counted("a cabbage", "{count} cabbages"), say("cabbages"), say("any cabbage")
    ),
    "child": Nouns(
        say("the child"), say_counted("a child", "{count} children"), say("children"), say("any child")
    ),
    "corn": Nouns(
        say("the corn"), say_counted("a sack of corn", "{count} sacks of corn"), say("corn"), say("any corn")
    ),
    "daughter": Nouns(
        say("the daughter"),
        say_counted("a daughter", "{count} daughters"),
        say("daughters"),
        say("any daughter"),
    ),
    "dog": Nouns(say("the dog"), say_counted("a dog", "{count} dogs"), say("dogs"), say("any dog")),
    "farmer": Nouns(
        say("the farmer"), say_counted("a farmer", "{count} farmers"), say("farmers"), say("any farmer")
    ),
    "father": Nouns(
        say("the father"), say_counted("a father", "{count} fathers"), say("fathers"), say("any father")
    ),
    "fox": Nouns(say("the fox"), say_counted("a fox", "{count} foxes"), say("foxes"), say("any fox")),
    "goat": Nouns(say("the goat"), say_counted("a goat", "{count} goats"), say("goats"), say("any goat")),
    "goose": Nouns(say("the goose"), say_counted("a goose", "{count} geese"), say("geese"), say("any goose")),
    "knight": Nouns(
        say("the knight"), say_counted("a knight", "{count} knights"), say("knights"), say("any knight")
    ),
    "lady": Nouns(say("the lady"), say_counted("a lady", "{count} ladies"), say("ladies"), say("any lady")),
    "mother": Nouns(
        say("the mother"), say_counted("a mother", "{count} mothers"), say("mothers"), say("any mother")
    ),
    "officer": Nouns(
        say("the officer"), say_counted("an officer", "{count} officers"), say("officers"), say("any officer")
    ),
    "son": Nouns(say("the son"), say_counted("a son", "{count} sons"), say("sons"), say("any son")),
    "thief": Nouns(
        say("the thief"), say_counted("a thief", "{count} thieves"), say("thieves"), say("any thief")
    ),
    "wolf": Nouns(say("the wolf"), say_counted("a wolf", "{count} wolves"), say("wolves"), say("any wolf")),
    "redknight": Nouns(
        say("the red knight"),
        say_counted("a red knight", "{count} red knights"),
        say("red knights"),
        say("any red knight"),
    ),
    "redlady": Nouns(
        say("the red lady"),
        say_counted("a red lady", "{count} red ladies"),
        say("red ladies"),
        say("any red lady"),
    ),
    "blueknight": Nouns(
        say("the blue knight"),
        say_counted("a blue knight", "{count} blue knights"),
        say("blue knights"),
        say("any blue knight"),
    ),
    "bluelady": Nouns(
        say("the blue lady"),
        say_counted("a blue lady", "{count} blue ladies"),
        say("blue ladies"),
        say("any blue lady"),
    ),
    "greenknight": Nouns(
        say("the green knight"),
        say_counted("a green knight", "{count} green knights"),
        say("green knights"),
        say("any green knight"),
    ),
    "greenlady": Nouns(
        say("the green lady"),
        say_counted("a green lady", "{count} green ladies"),
        say("green ladies"),
        say("any green lady"),
    ),
    "goldknight": Nouns(
        say("the gold knight"),
        say_counted("a gold knight", "{count} gold knights"),
        say("gold knights"),
        say("any gold knight"),
    ),
    "goldlady": Nouns(
        say("the gold lady"),
        say_counted("a gold lady", "{count} gold ladies"),
        say("gold ladies"),
        say("any gold lady"),
    ),
    "blackknight": Nouns(
        say("the black knight"),
        say_counted("a black knight", "{count} black knights"),
        say("black knights"),
        say("any black knight"),
    ),
    "blacklady": Nouns(
        say("the black lady"),
        say_counted("a black lady", "{count} black ladies"),
        say("black ladies"),
        say("any black lady"),
    ),
}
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


def plural(name: str) -> str:
    """Return a name's plural in English."""
    if name in _PLURALS:
        return _PLURALS[name]
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return name[:-1] + "ies"
    return name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s")


def spoken(name: str) -> str:
    """Return a role's name as it stands in an English sentence."""
    return " ".join(LIVERIED.get(name, (name,)))


def nouns_for(name: str) -> Nouns:
    if name in _NOUNS:
        return _NOUNS[name]
    some = (
        say_counted("an {name}", "{count} {names}")
        if name[0] in "aeiou"
        else say_counted("a {name}", "{count} {names}")
    )
    nouns = say("the {name}"), some, say_counted("{name}", "{names}", count=2), say("any {name}")
    return Nouns(*(noun.of(name=name, names=plural(name)) for noun in nouns))

import json
import pickle
from gettext import NullTranslations

import pytest

from game.model.language import translations
from levels.reader import read
from solver.errors import BadInput
from solver.messages import in_words, say, say_counted, side_by_side
from solver.phrases import listed
from solver.river.words import rules_text
from tools import translate


class Shouting(NullTranslations):
    def gettext(self, message):
        return f"{message}!"

    def ngettext(self, singular, plural, count):
        return f"{singular if count == 1 else plural}!"


MESSAGE = side_by_side(
    [say("Open {name}", name="{mine}"), "", say_counted("{count} log", "{count} logs", count=2)], " · "
)


def test_a_message_is_its_english_to_a_program():
    assert (MESSAGE, json.loads(json.dumps(MESSAGE))) == ("Open {mine} · 2 logs",) * 2


def test_it_can_be_translated_after_an_error_has_carried_it_from_another_process():
    error = pickle.loads(pickle.dumps(BadInput(MESSAGE)))
    assert in_words(str(error), Shouting()) == "Open {mine}! · 2 logs!"


class Declining(NullTranslations):
    WORDS = (
        ("the wolf", "der Wolf|den Wolf"),
        ("the goat", "die Ziege"),
        ("{others} and {last}", "{others} und {last}"),
        ("{who} sees {whom}.", "{who:capital} sieht {whom:case2}."),
        ("{points:,} points, {name}", "{points:,} Punkte, {name}"),
    )

    def gettext(self, message):
        return dict(self.WORDS)[message]

    def pgettext(self, context, message):
        return "." if message == "," else message


def test_a_translation_chooses_the_case_of_every_noun_in_a_list():
    both = listed([say("the goat"), say("the wolf")], "and")
    sentence = say("{who} sees {whom}.", who=say("the wolf"), whom=both)
    assert in_words(sentence, Declining()) == "Der Wolf sieht die Ziege und den Wolf."


def test_thousands_follow_the_language_and_a_players_text_stays_as_it_is():
    score = say("{points:,} points, {name}", points=1234567, name="1,5|{the wolf}")
    assert score == "1,234,567 points, 1,5|{the wolf}"
    assert in_words(score, Declining()) == "1.234.567 Punkte, 1,5|{the wolf}"


def test_no_message_of_a_solver_is_the_start_or_the_end_of_a_sentence():
    entries = translate.entries(translate.read("de")).items()
    templates = [key.template for key, entry in entries if entry.locations[0][0].startswith("solver/")]
    assert len(templates) > 500
    assert [each for each in templates if each[-1] == ":" or (each[0].islower() and each[-1] == ".")] == []


@pytest.mark.parametrize(
    ("language", "rules"),
    [
        (
            "en",
            "The boat carries a weight of 3: the farmer weighs 2, the rest 1. Only the farmer can row. "
            "Without the farmer, the wolf eats the goat and the goat eats the cabbage.",
        ),
        (
            "de",
            "Das Boot trägt ein Gewicht von 3. Der Bauer wiegt 2. Alle anderen wiegen je 1. "
            "Nur der Bauer kann rudern. "
            "Ohne den Bauern frisst der Wolf die Ziege. Ohne den Bauern frisst die Ziege den Kohlkopf.",
        ),
    ],
)
def test_the_rules_that_english_lists_are_whole_sentences_in_a_translation(language, rules):
    [position] = read(
        "river: farmer, wolf, goat, cabbage; load 3; farmer weighs 2; rowers farmer; "
        "wolf eats goat unless farmer; goat eats cabbage unless farmer"
    )
    assert in_words(rules_text(position.level), translations(language)) == rules

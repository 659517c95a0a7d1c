import json
import pickle
from gettext import NullTranslations

from solver.errors import BadInput
from solver.messages import in_words, say, say_counted, side_by_side
from solver.phrases import listed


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
